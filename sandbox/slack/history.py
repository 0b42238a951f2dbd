"""Everything that has been said, under one lock, with a way to wait for more."""

import itertools
import json
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from sandbox.slack.content import Content
from sandbox.slack.errors import Refusal
from sandbox.slack.records import Ack, Call, File, Json, Message, View
from sandbox.slack.workspace import BOT_USER, Workspace

T = TypeVar("T")


class History:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._changed = threading.Condition()
        self._serial = itertools.count(1)
        self._last_microsecond = 0
        self._messages: dict[str, Message] = {}
        self._by_channel: defaultdict[str, dict[str, Message]] = defaultdict(dict)
        self._views: dict[str, View] = {}
        self._message_versions: list[Message] = []
        self._view_versions: list[View] = []
        self.revision = 0
        # These only grow, so they can be copied without the lock.
        self.files: list[File] = []
        self.calls: list[Call] = []
        self.acks: list[Ack] = []

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self._changed:
            yield
            self.revision += 1
            self._changed.notify_all()

    def wait_for(self, find: Callable[[], T | None], timeout: float) -> T | None:
        """Call `find` after each change until it gives something. It runs without the lock."""
        deadline = time.monotonic() + timeout
        while True:
            seen = self.revision
            if (found := find()) is not None:
                return found
            if (left := deadline - time.monotonic()) <= 0:
                return None
            with self._changed:
                if self.revision == seen:
                    self._changed.wait(left)

    def new_id(self, prefix: str) -> str:
        return f"{prefix}{next(self._serial):08d}"

    def new_ts(self) -> str:
        with self._changed:
            self._last_microsecond = max(self._last_microsecond + 1, time.time_ns() // 1000)
            return "{}.{:06d}".format(*divmod(self._last_microsecond, 1_000_000))

    def post(
        self,
        channel: str,
        content: Content,
        *,
        user: str = BOT_USER,
        thread_ts: str | None = None,
        visible_to: str | None = None,
        files: tuple[File, ...] = (),
        ts: str | None = None,
        broadcast: bool = False,
    ) -> Message:
        with self.changing():
            message = Message(
                ts=ts or self.new_ts(),
                channel=channel,
                user=user,
                body=json.dumps(content.body, ensure_ascii=False),
                names=self._workspace.names(),
                thread_ts=self._thread_root(channel, thread_ts),
                visible_to=visible_to,
                broadcast=broadcast and thread_ts is not None,
                files=files,
                mentions=content.mentions,
                notified=frozenset() if visible_to else content.mentions,
            )
            return self._keep(message)

    def _thread_root(self, channel: str, thread_ts: str | None) -> str | None:
        """A reply to a reply joins its thread; a reply to nothing lands in the channel."""
        parent = self._messages.get(thread_ts or "")
        if parent is None or parent.channel != channel or parent.visible_to:
            return None
        return parent.thread_ts or parent.ts

    def edit(self, channel: str, ts: str, content: Content) -> Message:
        with self.changing():
            old = self.message(channel, ts)
            kept = {"metadata": old.metadata} if old.metadata else {}
            body = json.dumps(kept | content.body, ensure_ascii=False)
            names = self._workspace.names()
            return self._keep(replace(old, body=body, names=names, mentions=content.mentions, edits=old.edits + 1))

    def _keep(self, message: Message) -> Message:
        self._messages[message.ts] = self._by_channel[message.channel][message.ts] = message
        self._message_versions.append(message)
        return message

    def delete(self, channel: str, ts: str) -> None:
        with self.changing():
            del self._messages[self.message(channel, ts).ts], self._by_channel[channel][ts]

    def message(self, channel: str, ts: str) -> Message:
        message = self._messages.get(ts)
        if message is None or message.channel != channel:
            raise Refusal("message_not_found", f"{ts} in {channel}")
        return message

    def messages(self, reader: str | None = None, channel: str | None = None) -> list[Message]:
        """The public messages and the reader's ephemeral ones, oldest first."""
        with self._changed:
            messages = self._by_channel[channel] if channel else self._messages
            return [each for each in messages.values() if each.visible_to in (None, reader)]

    def open_view(self, user: str, body: Json) -> View:
        view = View(self.new_id("V"), user, json.dumps(body, ensure_ascii=False), self._workspace.names())
        with self.changing():
            self._views[view.id] = view
            self._view_versions.append(view)
        return view

    def update_view(self, view_id: str, body: Json) -> View:
        with self.changing():
            old = self.view(view_id)
            view = replace(old, body=json.dumps(body, ensure_ascii=False), edits=old.edits + 1)
            self._views[view_id] = view
            self._view_versions.append(view)
            return view

    def close_view(self, view_id: str) -> None:
        with self.changing():
            self._views[view_id] = replace(self._views[view_id], is_open=False)

    def view(self, view_id: str) -> View:
        view = self._views.get(view_id)
        if view is None or not view.is_open:
            raise Refusal("not_found", f"no open view {view_id}")
        return view

    def views(self, user: str) -> list[View]:
        with self._changed:
            return [view for view in self._views.values() if view.user == user]

    def transcript(self, *, raw: bool) -> str:
        entries = [
            f"{self._heading(message)}\n{message.plain}" + (f"\n{message.body}" if raw else "")
            for message in list(self._message_versions)
        ]
        entries += [f"[file {file.name}] {file.title}\n{file.content}" for file in list(self.files)]
        return "\n\n".join(entries)

    def modal_transcript(self) -> str:
        versions = list(self._view_versions)
        return "\n\n".join(f"[modal for {view.user}]\n{view.plain}\n{view.body}" for view in versions)

    @staticmethod
    def _heading(message: Message) -> str:
        names = message.names
        parts = [
            f"#{names[message.channel]} {message.ts} {names[message.user]}",
            message.thread_ts and f"in thread {message.thread_ts}",
            message.visible_to and f"only for {names[message.visible_to]}",
            f"edit {message.edits}" if message.edits else None,
        ]
        return f"[{', '.join(part for part in parts if part)}]"
