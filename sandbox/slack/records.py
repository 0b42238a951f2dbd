"""Immutable snapshots of what was said and done. JSON is kept as text, so each reader gets its own copy."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sandbox.slack import markup
from sandbox.slack.workspace import APP, BOT, BOT_USER, TEAM

Json = dict[str, Any]


@dataclass(frozen=True)
class File:
    id: str
    name: str
    title: str
    data: bytes
    channel: str | None = None
    thread_ts: str | None = None
    alt_text: str = ""

    @property
    def is_image(self) -> bool:
        return self.data.startswith(b"\x89PNG")

    @property
    def content(self) -> str:
        return self.alt_text if self.is_image else self.data.decode(errors="replace")


@dataclass(frozen=True, repr=False)
class Message:
    ts: str
    channel: str
    user: str
    body: str  # JSON: text, blocks, metadata
    names: Mapping[str, str] = field(compare=False)
    thread_ts: str | None = None
    visible_to: str | None = None  # set on an ephemeral message
    broadcast: bool = False  # a reply that the channel shows too
    files: tuple[File, ...] = ()
    edits: int = 0
    mentions: frozenset[str] = frozenset()  # user ids, group ids, "here", "channel", "everyone"
    notified: frozenset[str] = frozenset()  # the mentions as first posted: edits and ephemerals ping nobody

    @property
    def text(self) -> str:
        return str(json.loads(self.body).get("text", ""))

    @property
    def blocks(self) -> list[Json]:
        return list(json.loads(self.body).get("blocks", []))

    @property
    def metadata(self) -> Json | None:
        metadata: Json | None = json.loads(self.body).get("metadata")
        return metadata

    @cached_property
    def plain(self) -> str:
        """What a person reads. Next to blocks, `text` shows only in notifications, so it is left out."""
        text = "" if self.blocks else markup.as_read(self.text, self.names)
        parts = [text, markup.blocks_as_read(self.blocks, self.names), *(file.title for file in self.files)]
        return "\n".join(part for part in parts if part)

    @cached_property
    def controls(self) -> list[tuple[str, Json]]:
        """Each button and menu, with the id of its block."""
        return [
            (block["block_id"], element)
            for block in self.blocks
            for element in markup.objects(block)
            if "action_id" in element
        ]

    @property
    def buttons(self) -> dict[str, Json]:
        """Buttons and menus by `action_id`; the first, where several blocks use one id."""
        first: dict[str, Json] = {}
        for _, element in self.controls:
            first.setdefault(element["action_id"], element)
        return first

    def to_json(self) -> Json:
        message = {"type": "message", "ts": self.ts, "user": self.user, "team": TEAM, "text": ""}
        optional = {
            "bot_id": self.user == BOT_USER and BOT,
            "app_id": self.user == BOT_USER and APP,
            "thread_ts": self.thread_ts,
            "subtype": self.broadcast and "thread_broadcast",
            "edited": self.edits and {"user": self.user, "ts": self.ts},
            "files": [{"id": file.id, "name": file.name, "title": file.title} for file in self.files],
        }
        return {**message, **json.loads(self.body), **{key: item for key, item in optional.items() if item}}

    def __repr__(self) -> str:
        return f"<Message {self.channel} {self.ts} {self.plain!r}>"


@dataclass(frozen=True, repr=False)
class View:
    """A modal."""

    id: str
    user: str
    body: str  # JSON, as the app sent it
    names: Mapping[str, str] = field(compare=False)
    edits: int = 0
    is_open: bool = True

    @property
    def hash(self) -> str:
        return f"{self.id}.{self.edits}"

    @property
    def title(self) -> str:
        return str(self.to_json()["title"]["text"])

    @property
    def blocks(self) -> list[Json]:
        return list(self.to_json()["blocks"])

    @property
    def plain(self) -> str:
        return f"{self.title}\n{markup.blocks_as_read(self.blocks, self.names)}"

    def to_json(self) -> Json:
        defaults = {"callback_id": "", "private_metadata": "", "state": {"values": {}}}
        identity = {"id": self.id, "hash": self.hash, "team_id": TEAM, "app_id": APP, "bot_id": BOT}
        return {**defaults, **json.loads(self.body), **identity}

    def __repr__(self) -> str:
        return f"<View {self.id} {self.plain!r}>"


@dataclass(frozen=True)
class Ack:
    """How the app took a command, a click, a submission or an event."""

    kind: str
    latency: float  # seconds
    payload: Json | None = None
    error: str | None = None

    @property
    def ok(self) -> bool:
        return self.error is None


@dataclass(frozen=True)
class Call:
    """One request from the app. Posts to a response URL have the method `response_url`."""

    time: float
    method: str
    arguments: Json
    error: str | None = None
    detail: str = ""
    injected: bool = False  # the error was a fault that a test asked for
