"""Slack's commands, mentions and clicks. Each is acknowledged first, and answered from a bounded pool.

Slack never sends a click again, so a decision's acknowledgement waits, briefly, until the decision is stored.
"""

import json
import logging
import re
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import structlog
from slack_bolt import Ack, App
from slack_bolt.authorization import AuthorizeResult

from bot.api import Json, dig
from bot.approvals.decisions import Refused
from bot.commands.answering import always_answer
from bot.commands.chat import Chat
from bot.commands.conversation import Conversation
from bot.commands.lanes import Busy, Lane
from bot.model.messages import Content, Place, Room
from bot.slack import markup
from bot.slack.burst_delay import BurstDelay
from bot.slack.cards import Cards
from bot.slack.modals import BREAK_GLASS, REASON, REVEAL, Modals
from bot.slack.replies import DirectReplier
from bot.slack.workspace import Workspace
from bot.store.connection import StoreDown
from bot.store.values import Values

DECISION_SECONDS = 1.0
"""The longest that an acknowledgement waits. Slack allows three."""
_DECISIONS = ("approve", "deny", "stop")
# Fewer than a transport has threads, so that waiting clicks never hold up other acknowledgements.
_MAX_WAITING_DECISIONS = 8
_EVENT_MEMORY_SECONDS = 3600

log = structlog.get_logger()


@dataclass(frozen=True)
class Origin:
    user_id: str
    team_id: str | None
    place: Place
    response_url: str | None = None
    external: bool = False


@dataclass(frozen=True)
class Listeners:
    workspace: Workspace
    chat: Chat
    cards: Cards
    modals: Modals
    values: Values
    # Clicks have their own threads, so that an approval never waits behind commands.
    commands: Lane = field(default_factory=lambda: Lane("commands", threads=6, waiting=200))
    clicks: Lane = field(default_factory=lambda: Lane("clicks", threads=8, waiting=200))
    waiting_decisions: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(_MAX_WAITING_DECISIONS))
    burst_delay: BurstDelay = field(default_factory=BurstDelay)

    def app(self, signing_secret: str | None) -> App:
        app = App(
            client=self.workspace.api.client,
            authorize=lambda: AuthorizeResult(enterprise_id=None, team_id=None),
            signing_secret=signing_secret or secrets.token_hex(),
            # The listeners only hand work on, so Bolt need not run them on its own small pool.
            process_before_response=True,
            ssl_check_enabled=False,
            logger=logging.getLogger("slack_bolt"),
        )
        app.command(re.compile(".*"))(self._command)
        app.event("app_mention")(self._mention)
        app.action(re.compile(".*"))(self._click)
        app.view(BREAK_GLASS)(self._break_glass)
        return app

    def close(self) -> None:
        self.commands.close()
        self.clicks.close()

    def _command(self, ack: Ack, command: Json) -> None:
        origin = Origin(
            command["user_id"], command.get("team_id"), Place(channel=command["channel_id"]), command["response_url"]
        )
        arrived = self.burst_delay.note_arrival()

        def answer() -> None:
            self.burst_delay.wait(arrived)
            self.chat.say(self._conversation(origin, origin.place), markup.typed(command.get("text", "")))

        try:
            self._later_with(origin, origin.place, answer, self.commands)
        except Busy as busy:
            ack(str(busy))
        else:
            ack()

    def _mention(self, body: Json, event: Json) -> None:
        if event.get("bot_id") or event.get("edited") or not event.get("user"):
            return
        place = Place(channel=event["channel"], thread_ts=event.get("thread_ts") or event["ts"])
        team = event.get("user_team") or event.get("team") or body.get("team_id")
        origin = Origin(event["user"], team, place, external=bool(body.get("is_ext_shared_channel")))

        def answer(talk: Conversation) -> None:
            if self._first_delivery(body.get("event_id") or f"{place.channel}:{event['ts']}"):
                own = re.escape(self.workspace.identity["user_id"])
                before, *after = re.split(rf"<@{own}(?:\|[^>]*)?>[:,]?", event.get("text", ""), maxsplit=1)
                self.chat.say(talk, markup.typed("".join(after).strip() or before))

        # A top-level mention has no thread yet, in which Slack would show a private answer to nobody.
        self._later(
            self.commands, origin, answer, private_place=Place(channel=place.channel, thread_ts=event.get("thread_ts"))
        )

    def _click(self, ack: Ack, body: Json, action: Json) -> None:
        ack()  # Bolt sends it when this listener returns
        channel = dig(body, "container", "channel_id") or dig(body, "channel", "id")
        value = action.get("value") or dig(action, "selected_option", "value")
        if not channel or not value:
            return  # a link button, which only needs its acknowledgement
        own_thread = dig(body, "message", "thread_ts")
        message_ts = dig(body, "container", "message_ts")
        place = Place(channel=channel, thread_ts=own_thread or message_ts)
        private_place = Place(channel=channel, thread_ts=own_thread if own_thread != message_ts else None)
        origin = Origin(body["user"]["id"], body["user"].get("team_id"), place, body.get("response_url"))
        name, trigger = action["action_id"], body.get("trigger_id", "")
        if name == REVEAL:
            self._later_with(origin, private_place, lambda: self._reveal(origin, private_place, trigger, value))
        elif name == BREAK_GLASS:
            self._later_with(origin, private_place, lambda: self.modals.open_break_glass(trigger, value, private_place))
        elif name in _DECISIONS:
            self._decide(origin, private_place, lambda talk: self.chat.buttons[name](talk, value))
        else:
            self._later(self.clicks, origin, lambda talk: self.chat.click(talk, name, value), private_place)

    def _break_glass(self, ack: Ack, body: Json, view: Json) -> None:
        ack()
        about = json.loads(view["private_metadata"])
        origin = Origin(body["user"]["id"], body["user"].get("team_id"), Place.model_validate(about["place"]))
        reason = dig(view, "state", "values", REASON, REASON, "value", default="")
        self._decide(origin, origin.place, lambda talk: self.modals.break_glass(talk, about["request"], reason))

    def _decide(self, origin: Origin, private_place: Place, decide: Callable[[Conversation], Content | None]) -> None:
        """Returns once the decision is stored or refused, or the person has been told that it is neither."""
        settled = threading.Event()

        def work() -> Content | None:
            try:
                # A decision shows no findings, so it need not ask Slack who reads the channel.
                return decide(self._conversation(origin, private_place, room="unknown"))
            except Refused:
                settled.set()
                raise

        self._later_with(origin, private_place, work, answered=settled.set)
        if self.waiting_decisions.acquire(blocking=False):
            settled.wait(DECISION_SECONDS)
            self.waiting_decisions.release()

    def _reveal(self, origin: Origin, private_place: Place, trigger: str, request_id: str) -> None:
        view_id = self.modals.open_reveal(trigger)
        self.modals.fill_reveal(self._conversation(origin, private_place), request_id, view_id)

    def _later(
        self,
        lane: Lane,
        origin: Origin,
        work: Callable[[Conversation], Content | None],
        private_place: Place | None = None,
    ) -> None:
        place = private_place or origin.place
        self._later_with(origin, place, lambda: work(self._conversation(origin, place)), lane)

    def _later_with(
        self,
        origin: Origin,
        private_place: Place,
        work: Callable[[], Content | None],
        lane: Lane | None = None,
        answered: Callable[[], None] = lambda: None,
    ) -> None:
        def answer() -> None:
            always_answer(self._replier(origin, private_place), work)
            answered()

        with structlog.contextvars.bound_contextvars(trace_id=secrets.token_hex(6), user=origin.user_id):
            (lane or self.clicks).submit(answer)

    def _conversation(self, origin: Origin, private_place: Place, room: Room | None = None) -> Conversation:
        rights = self.cards.policy.rights(self.workspace.actor(origin.user_id, origin.team_id))
        room = "external" if origin.external else room or self.workspace.room(origin.place.channel)
        return Conversation(rights, origin.place, room, self._replier(origin, private_place), origin.response_url)

    def _replier(self, origin: Origin, place: Place) -> DirectReplier:
        return DirectReplier(self.workspace.api, self.cards, origin.user_id, place, origin.response_url)

    def _first_delivery(self, event_id: str) -> bool:
        with suppress(StoreDown):
            return self.values.claim(f"event:{event_id}", _EVENT_MEMORY_SECONDS)
        return True
