"""What people type in a thread in place of pressing a button."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import islice

from bot.api import Argument, Invocation, UsageError, duration, plural
from bot.approvals.decisions import Decisions
from bot.approvals.request import Request
from bot.approvals.standing import LABELS, standing
from bot.commands.conversation import ChatCommand, Conversation
from bot.commands.plain.sentence import length_of_time
from bot.incidents.actions import IncidentActions
from bot.incidents.contents import ACKNOWLEDGE, SILENCE_HOURS, SNOOZE_HOURS, IncidentCard
from bot.model.base import utc_now
from bot.model.messages import Content, DiagnosisCard, Line, Mention, Notice, moment, user

_MAX_SEARCHED = 5000
_HOW_LONG = [Argument("how long", "text", required=False, shown_as="[1h]")]


@dataclass(frozen=True)
class ThreadCommands:
    decisions: Decisions
    actions: IncidentActions
    run: Callable[[Conversation, str], Content | None]
    """Runs another command, and shows which."""

    @property
    def all(self) -> list[ChatCommand]:
        return [
            ChatCommand("status", "in a thread: how its alert and its fixes stand; elsewhere, `triage`", self._status),
            ChatCommand(
                "undo",
                "ask to reverse a thread's fix, as its Undo button does",
                self._undo,
                [Argument("request", required=False)],
                role="responder",
            ),
            ChatCommand("approve", "find the card whose Approve button to press", self._pointer("Approve")),
            ChatCommand("deny", "find the card whose Deny or Stop button to press", self._pointer("Deny")),
            ChatCommand("ack", "in an alert's thread: say that you are on it", self._ack, role="responder"),
            ChatCommand("silence", "in an alert's thread: silence it", self._silence, _HOW_LONG, role="responder"),
            ChatCommand("snooze", "in a patrol's thread: put it aside", self._snooze, _HOW_LONG, role="responder"),
        ]

    def _status(self, talk: Conversation, _: Invocation) -> Content | None:
        contents = self._contents(talk)
        lines = [line for card in self._incidents(talk) for line in _standing(card)]
        lines += [_request_line(request) for request in self._requests(talk)]
        if not lines:
            return self.run(talk, "why-stuck" if any(each.subject for each in contents) else "triage")
        pause = self.decisions.pause.current()
        return Notice(lines=(*lines, *([pause.line] if pause else []), ("`why-stuck` looks at the cluster again.",)))

    def _undo(self, talk: Conversation, invocation: Invocation) -> Content | None:
        typed = (invocation["request"] or "").lower()
        found = self._by_id(talk, typed) if typed else self._requests(talk)
        done = [each for each in found if typed or _can_be_undone(each)]
        if not done:
            raise UsageError(
                f"There is no {'such request' if typed else 'fix to undo here'} within your scope. Mention me in the "
                "fix's thread, or type `undo <request>` with the id on its card. `rollback` undoes a deploy."
            )
        if len(done) > 1:
            named = ((f"• `undo {each.id[:8]}`: {each.plan.title}",) for each in reversed(done))
            return Notice(lines=(("Several fixes have run here, so say which:",), *named))
        self.decisions.propose_undo(done[0].id, talk.actor, talk.place)
        return None

    def _pointer(self, button: str) -> Callable[[Conversation, Invocation], Content]:
        def point(talk: Conversation, _: Invocation) -> Content:
            here = [each for each in self._requests(talk) if each.is_open]
            waiting = here or [each for each in self.decisions.ledger.open_requests() if self._shows(talk, each)]
            how = f"Press the {button} button on the card, which commits to exactly the plan that it shows."
            none = "No request is waiting within your scope."
            return Notice(lines=((how if waiting else f"{none} {how}",), *map(_request_line, waiting[-10:])))

        return point

    def _ack(self, talk: Conversation, _: Invocation) -> Content | None:
        return self.actions.buttons[ACKNOWLEDGE](talk, self._incident(talk, "ack")) or Notice.of("Acknowledged.")

    def _silence(self, talk: Conversation, invocation: Invocation) -> Content | None:
        span = _span(invocation, max(SILENCE_HOURS))
        refusal = self.actions.silence(talk, self._incident(talk, "silence"), span, _exactly(span))
        return refusal or Notice.of(f"Silenced for {_exactly(span)}.")

    def _snooze(self, talk: Conversation, invocation: Invocation) -> Content:
        span = _span(invocation, max(SNOOZE_HOURS))
        self.actions.snooze(talk, self._incident(talk, "snooze"), span, _exactly(span))
        return Notice.of(f"Snoozed for {_exactly(span)}.")

    def _incident(self, talk: Conversation, words: str) -> str:
        card = next((each for each in self._contents(talk) if isinstance(each, IncidentCard)), None)
        if card is None:
            raise UsageError(f"`{words}` needs an alert's thread: mention me there. `incidents` lists the open ones.")
        return card.id

    def _incidents(self, talk: Conversation) -> list[IncidentCard]:
        cards = (each for each in self._contents(talk) if isinstance(each, IncidentCard))
        return [card for card in cards if talk.may_see(self.decisions.policy, card.scopes)]

    def _requests(self, talk: Conversation) -> list[Request]:
        cards = (each for each in self._contents(talk) if isinstance(each, DiagnosisCard))
        return self._read(talk, [card.request_id or card.follows for card in cards])

    def _by_id(self, talk: Conversation, start: str) -> list[Request]:
        """A card shows only the start of an id, and the audit log has the rest."""
        here = [each for each in self._requests(talk) if each.id.startswith(start)]
        ids = (entry.request or "" for entry, _ in islice(self.decisions.audit.entries(), _MAX_SEARCHED))
        return here or self._read(talk, [each for each in ids if each.startswith(start)])

    def _read(self, talk: Conversation, ids: Sequence[str | None]) -> list[Request]:
        return [request for request in self.decisions.ledger.readable(ids) if self._shows(talk, request)]

    def _contents(self, talk: Conversation) -> list[Content]:
        outbox, place = self.decisions.presenter.outbox, talk.place
        return [each.post.content for each in outbox.thread(place.channel, place.thread_ts)] if place.thread_ts else []

    def _shows(self, talk: Conversation, request: Request) -> bool:
        return talk.may_see(self.decisions.policy, [request.ask.diagnosis.target.scope])


def _span(invocation: Invocation, most_hours: int) -> timedelta:
    typed, longest = invocation["how_long"], timedelta(hours=most_hours)
    vague = set(typed.lower().split()) <= {"it", "this", "that", "the", "alert", "alerts", "please", "pls"}
    span = timedelta(hours=1) if vague else length_of_time(typed)
    if span is None or not timedelta(minutes=1) <= span <= longest:
        raise UsageError(f"Say for how long, from a minute to {duration(longest)}, as in `30m`, `4h` or `2d`.")
    return span


def _can_be_undone(request: Request) -> bool:
    result = request.status.result
    return bool(result and result.written) and not request.plan.undoes and not request.event("undone")


def _exactly(span: timedelta) -> str:
    minutes = int(span.total_seconds()) // 60
    unit, size = next(each for each in (("day", 1440), ("hour", 60), ("minute", 1)) if minutes % each[1] == 0)
    return plural(minutes // size, unit)


def _standing(card: IncidentCard) -> list[Line]:
    lasted = duration((card.ended_at or utc_now()) - card.since)
    lines: list[Line] = [(f"{card.state.capitalize()} {'after' if card.ended_at else 'for'} {lasted}: {card.title}",)]
    lines += [(card.cause,)] if card.cause else []
    lines += [("Acknowledged by ", user(card.acknowledged.by), ".")] if card.acknowledged else []
    for word, mark in (("Silenced", card.silenced), ("Snoozed", card.snoozed)):
        lines += [(f"{word} by ", user(mark.by), " until ", moment(mark.time), ".")] if mark else []
    return lines


def _request_line(request: Request) -> Line:
    return (f"• {LABELS[standing(request)]}: {request.plan.title} · ", Mention(kind="message", id=request.ask.card))
