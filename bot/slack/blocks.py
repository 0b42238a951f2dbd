"""Block Kit pieces that keep within Slack's limits. Text arguments are mrkdwn, made by `markup`."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.model.base import Json
from bot.model.messages import Line
from bot.model.text import printable, shorten
from bot.slack import markup

MAX_BLOCKS = 50
MAX_TEXT = 3000
# Slack documents no total, but rejects messages from about 11,000 characters.
MAX_JSON = 10_000


@dataclass(frozen=True)
class Rendered:
    text: str | Line
    """For notifications, in plain words."""
    blocks: Sequence[Json]

    @property
    def arguments(self) -> Json:
        text = markup.notification((self.text,) if isinstance(self.text, str) else self.text) or "unstuck"
        return {"text": text, "blocks": list(self.blocks), "mrkdwn": False, "parse": "none"}


def section(text: str, accessory: Json | None = None) -> Json:
    return {"type": "section", "text": _mrkdwn(text), **({"accessory": accessory} if accessory else {})}


def sections(lines: Iterable[str]) -> list[Json]:
    """As few sections as hold the lines."""
    return [section(text) for text in _packed(lines)]


def context(lines: Iterable[str]) -> list[Json]:
    return [{"type": "context", "elements": [_mrkdwn(text)]} for text in _packed(lines)]


def plain(text: str, limit: int) -> Json:
    return {
        "type": "plain_text",
        "text": shorten(printable(text).replace("`", "").replace("<", "‹"), limit),
        "emoji": False,
    }


def button(action: str, label: str, value: str, style: Literal["primary", "danger"] | None = None) -> Json:
    styled = {"style": style} if style else {}
    return {"type": "button", "action_id": action, "text": plain(label, 75), "value": value, **styled}


def actions(buttons: Sequence[Json], block_id: str = "") -> list[Json]:
    named = {"block_id": block_id} if block_id else {}
    return [{"type": "actions", "elements": list(buttons), **named}] if buttons else []


def fits(blocks: Sequence[Json]) -> bool:
    return len(blocks) <= MAX_BLOCKS and len(json.dumps(blocks)) <= MAX_JSON


def shrunk(build: Callable[[float], list[Json]]) -> list[Json]:
    """The fullest version that fits. `build` takes the share of its usual lengths that it may use."""
    for share in (1, 0.6, 0.35, 0.2, 0.1, 0.04):
        if fits(blocks := build(share)):
            break
    return blocks


def pages(text: str | Line, blocks: Iterable[Json], most: int, rest: str) -> list[Rendered]:
    """Spreads blocks over at most `most` messages; the last ends with `rest` if some are left out."""
    filled: list[list[Json]] = [[]]
    ending = context([rest])
    for block in blocks:
        if filled[-1] and not fits([*filled[-1], block, *ending]):
            if len(filled) == most:
                filled[-1] += ending
                break
            filled.append([])
        filled[-1].append(block)
    return [Rendered(text, page) for page in filled]


def _mrkdwn(text: str) -> Json:
    return {"type": "mrkdwn", "text": _clipped(text) if text.strip() else "…", "verbatim": True}


def _clipped(text: str) -> str:
    """Slack counts escaped characters too, so text that is not ASCII must be shorter."""
    while len(text) > MAX_TEXT or len(json.dumps(text)) > MAX_JSON * 0.8:
        text = text[: min(len(text) * 9 // 10, MAX_TEXT - 1)]
        text = (text[: text.rfind("<")] if text.rfind("<") > text.rfind(">") else text) + "…"
    return text


def _packed(lines: Iterable[str]) -> Iterator[str]:
    held = ""
    for line in filter(None, lines):
        if held and len(json.dumps(held)) + len(json.dumps(line)) > MAX_TEXT:
            yield held
            held = ""
        held = f"{held}\n{line}" if held else line
    if held:
        yield held
