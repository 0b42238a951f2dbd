"""Keeps a card's buttons on the first screen of a phone, by choosing what stands above them."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from bot.api import Json
from bot.model.text import abridge
from bot.slack import blocks

# At 390 by 700: the pixels that the chat's own bars, the sender's name and one row of buttons leave.
_ROOM = 500
_GAP = 8
_USUAL, _SMALL = (41, 22), (47, 19)
"""Characters in a line, and its height."""
_FOR_GOOD = re.compile(r"for good|for ever|\blos[est]|\bgone\b|can't be|irreversibl|\bdata\b|orphan|behind")


@dataclass(frozen=True)
class Part:
    """Lines of mrkdwn that stay together."""

    lines: Sequence[str]
    rank: int = 0
    """0 always stands above the buttons. The others get what room is left, the lowest first."""
    small: bool = False

    @property
    def height(self) -> int:
        width, each = _SMALL if self.small else _USUAL
        shown = [re.sub(r"<[^>]*>|:\w+: ", "x" * 3, line).replace("*", "") for line in self.lines if line]
        return sum(each * len(textwrap.wrap(line, width)) for line in shown) + (_GAP if shown else 0)


def room_left(parts: Sequence[Part]) -> int:
    return _ROOM - sum(part.height for part in parts if not part.rank)


def arranged(parts: Sequence[Part], controls: Sequence[Json]) -> list[Json]:
    """Nothing is dropped: what finds no room follows the controls, in small print."""
    room, below = room_left(parts), []
    for part in sorted((part for part in parts if part.rank), key=lambda part: part.rank):
        if part.height <= room:
            room -= part.height
        else:
            below.append(part)
    above = ((blocks.context if part.small else blocks.sections)(part.lines) for part in parts if part not in below)
    rest = blocks.context(line for part in below for line in part.lines)
    return [*(block for each in above for block in each), *controls, *rest]


def gist(text: str, limit: int) -> str:
    """The whole sentences that fit, in their order. Those about what is gone for good are the last to be left out."""
    sentences = list(dict.fromkeys(re.split(r"(?<=\.)\s+", text.strip())))
    kept, room = set(), limit + 1
    by_weight = sorted(sentences, key=lambda each: ("for good" not in each, not _FOR_GOOD.search(each)))
    if len(by_weight[0]) > limit:
        return abridge(by_weight[0], limit)
    for sentence in by_weight:
        if len(sentence) < room:
            kept.add(sentence)
            room -= len(sentence) + 1
    return " ".join(sentence for sentence in sentences if sentence in kept)
