"""The chat commands about the bot itself: `whoami`, `pending`, `audit`, `pause` and `resume`."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from bot.api import EVERYWHERE, Argument, Invocation, Option, UsageError, listing, plural, quote
from bot.approvals.audit import AuditEntry
from bot.approvals.config import Grant
from bot.approvals.decisions import Decisions, Refused, lacking
from bot.approvals.guardrails import Pause
from bot.approvals.request import Request
from bot.commands.announcing import announce
from bot.commands.conversation import ChatCommand, Conversation
from bot.model.base import utc_now
from bot.model.messages import Line, Mention, Notice, moment, person, user

_MAX_LINES = 50
_MAX_SEARCHED = 5000
_MAY = {
    "viewer": "diagnose",
    "responder": "diagnose, read logs, ask for actions, be the second approver",
    "lead": "diagnose, read logs, ask for actions, approve, deny, stop",
}
_STANDING = {
    "guest": "a guest of this workspace",
    "outsider": "from another workspace",
    "unverified": "of this workspace, though Slack did not say whether as a full member",
}


@dataclass(frozen=True)
class BotCommands:
    decisions: Decisions

    @property
    def all(self) -> list[ChatCommand]:
        return [
            ChatCommand("pending", "list the requests that wait or run", self._pending),
            ChatCommand(
                "audit",
                "show who did what",
                self._audit,
                [Argument("search word", required=False)],
                [Option("limit", f"how many entries, at most {_MAX_LINES}", "number")],
            ),
            ChatCommand("whoami", "show your roles", self._whoami, role=None),
            ChatCommand(
                "pause", "stop all writes", self._pause, [Argument("reason", "text", required=False)], role="lead"
            ),
            ChatCommand("resume", "allow writes again", self._resume, role="lead"),
        ]

    def _whoami(self, talk: Conversation, _: Invocation) -> Notice:
        actor = talk.actor
        standing = _STANDING.get(actor.standing, "a member of this workspace")
        grants = [(_describe(grant),) for grant in talk.rights.grants]
        nothing = [("You have no role. Roles are granted under `roles` in the config.",)]
        return Notice(lines=(("You are ", user(actor.id), f" (`{actor.id}`), {standing}."), *(grants or nothing)))

    def _pending(self, talk: Conversation, _: Invocation) -> Notice:
        mine = [
            request
            for request in self.decisions.ledger.open_requests()
            if talk.rights.sees(request.ask.diagnosis.target.scope) or talk.rights.has("viewer", request.plan.scopes)
        ]
        pause = self.decisions.pause.current()
        title = f"{plural(len(mine), 'open request')}:" if mine else "No request is waiting or running."
        return Notice(
            lines=(
                *([pause.line] if pause else []),
                (title,),
                *(_request_line(talk, each) for each in mine[-_MAX_LINES:]),
            )
        )

    def _audit(self, talk: Conversation, invocation: Invocation) -> Notice:
        word = invocation["search_word"] or ""
        limit = 15 if invocation["limit"] is None else invocation["limit"]
        if not 1 <= limit <= _MAX_LINES:
            raise UsageError(f"`--limit` is from 1 to {_MAX_LINES}. In a terminal, `unstuck audit` exports it all.")
        lines = list(islice(self._audit_lines(talk, word.lower().lstrip("@")), limit))
        title = "The audit log, newest first:" if lines else "The audit log has no such entry within your scope."
        return Notice(lines=((title,), *lines))

    def _audit_lines(self, talk: Conversation, word: str) -> Iterator[Line]:
        for entry, sealed in islice(self.decisions.audit.entries(), _MAX_SEARCHED):
            searched = f"{entry.event} {entry.actor} {entry.actor_name} {entry.text} {entry.request}".lower()
            if word in searched and talk.rights.has("viewer", entry.scopes or [EVERYWHERE]):
                marks = (f" (`{entry.request[:8]}`)" if entry.request else "") + ("" if sealed else " [seal broken]")
                yield (
                    moment(entry.at),
                    " · ",
                    person(entry.actor),
                    f" · `{quote(entry.event, 40)}` {entry.text[:200]}{marks}",
                )

    def _pause(self, talk: Conversation, invocation: Invocation) -> Notice | None:
        if current := self.decisions.pause.current():
            return Notice.of(*current.line)
        channel = talk.place.channel if talk.room == "open" else None
        pause = Pause(by=talk.actor.id, at=utc_now(), reason=quote(invocation["reason"], 200), channel=channel)
        self.decisions.pause.pause(pause)
        after = " Running plans stop at their next step, and still put back what they set aside."
        return self._announce(talk, "paused", pause.reason or "All writes", (*pause.line, after))

    def _resume(self, talk: Conversation, _: Invocation) -> Notice | None:
        switch = self.decisions.pause
        if not switch.on:
            return Notice.of("Writes are not paused.")
        current = switch.current()
        if not (current and current.by == talk.actor.id) and not talk.rights.has("lead", [EVERYWHERE]):
            raise Refused(
                *lacking(self.decisions.policy, talk.rights, "lead", [EVERYWHERE], "end someone else's pause")
            )
        switch.resume(talk.place.channel)
        return self._announce(talk, "resumed", "All writes", (user(talk.actor.id), " resumed writes."))

    def _announce(self, talk: Conversation, event: str, text: str, line: Line) -> Notice | None:
        self.decisions.audit.record(AuditEntry.of(event, talk.actor, text, [EVERYWHERE]))
        return announce(self.decisions.presenter.outbox, talk, line)


def _describe(grant: Grant) -> str:
    def named(patterns: tuple[str, ...], noun: str) -> str:
        return (
            f"every {noun}"
            if "*" in patterns
            else f"{noun} {listing((f'`{each}`' for each in patterns), 10) or 'none'}"
        )

    scope = f"{named(grant.namespaces, 'namespace')} of {named(grant.clusters, 'cluster')}"
    return f"• {grant.role} over {scope}: {_MAY[grant.role]}"


def _request_line(talk: Conversation, request: Request) -> Line:
    plan, target = request.plan, request.ask.diagnosis.target
    subject = f", for {target} on `{target.cluster}`" if talk.rights.sees(target.scope) else ""
    text = f"• {request.state}, {plan.risk} risk: {plan.title[:120]}{subject} · "
    return (text, Mention(kind="message", id=request.ask.card))
