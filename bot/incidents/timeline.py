"""`timeline`: a thread's record in Markdown, for the post-mortem."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.api import Diagnosis, Invocation, Scope, UsageError, duration, plural, printable, redact
from bot.approvals.decisions import Refused
from bot.approvals.ledger import RequestLost, RequestUnreadable
from bot.approvals.presenter import Presenter
from bot.approvals.request import Request
from bot.commands.conversation import ChatCommand, Conversation
from bot.incidents.contents import Digest, IncidentCard
from bot.model.actor import Actor
from bot.model.base import utc_now
from bot.model.messages import Content, DiagnosisCard, Document, Post, ReportCard
from bot.store.outbox import Message, new_key

_EVENTS = {
    "requested": "Fix proposed",
    "approval": "Approved, with more approvals needed",
    "break-glass": "Approved alone, by break-glass",
    "joined": "Asked for again",
    "obsolete": "Withdrawn",
    "unknown": "Outcome unknown",
}


@dataclass(frozen=True)
class Timeline:
    presenter: Presenter

    @property
    def command(self) -> ChatCommand:
        return ChatCommand("timeline", "in a thread: its record in Markdown, for the post-mortem", self._run)

    def _run(self, talk: Conversation, _: Invocation) -> Content | None:
        place = talk.place
        messages = list(self.presenter.outbox.thread(place.channel, place.thread_ts)) if place.thread_ts else []
        if not messages:
            raise UsageError("`timeline` needs one of my threads. Mention me there, as slash commands can't be used.")
        record = _Record(self.presenter, talk)
        for message in messages:
            record.add(message)
        if not record.events:
            raise Refused("This thread has no alert, finding or request within your scope.")
        document = Document(filename=f"timeline-{utc_now():%Y-%m-%d-%H%M}.md", text=record.markdown())
        if talk.room != "open" and not self.presenter.policy.config().channel(place.channel).allow_external:
            return document
        self.presenter.outbox.put(Post(key=new_key("timeline"), place=place, content=document, asker=talk.asker))
        return None


class _Record:
    def __init__(self, presenter: Presenter, talk: Conversation) -> None:
        self.events: list[tuple[datetime, str]] = []
        self._presenter = presenter
        self._talk = talk
        self._title = ""
        self._facts: list[str] = []
        self._findings: dict[str, list[str]] = {}
        self._fixes: dict[str, list[str]] = {}
        self._left_out = False

    def add(self, message: Message) -> None:
        content, at = message.post.content, datetime.fromtimestamp(float(message.ts or 0), UTC)
        if isinstance(content, IncidentCard):
            self._incident(content)
        elif isinstance(content, DiagnosisCard) and self._visible([content.diagnosis.target.scope]):
            request = None
            with suppress(RequestLost, RequestUnreadable):
                request = self._presenter.ledger.get(content.request_id) if content.request_id else None
            if request and request.ask.card == message.post.key:
                at = request.ask.created_at  # the card may have waited in the outbox
            self._diagnosis(self._presenter.screened(content.diagnosis, self._talk.actor, self._talk.place), at)
            if request:
                self._request(request)
        elif isinstance(content, Digest):
            self._title = self._title or content.title
            shown = [entry for entry in content.entries if self._visible(entry.scopes)]
            self.events += [(content.at, f"{entry.title} (now {entry.state})") for entry in shown]
        elif isinstance(content, ReportCard):
            rows = [row for row in content.report.rows if row.subject and self._visible([row.subject.scope])]
            self.events += [(at, row.text) for row in rows]

    def markdown(self) -> str:
        ordered = sorted(self.events, key=lambda event: event[0])
        events = [f"- **{_clock(at)}** {_literal(text)}" for at, text in ordered]
        note = ["Entries beyond your rights or this channel's scope are left out."] if self._left_out else []
        parts = [
            [f"# {_literal(self._title or 'Timeline')}"],
            [f"- {_literal(fact)}" for fact in self._facts],
            note,
            ["## Timeline (UTC)", "", *events],
            *_section("Findings", self._findings),
            *_section("Fixes", self._fixes),
        ]
        return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"

    def _visible(self, scopes: Sequence[Scope]) -> bool:
        channel = self._presenter.policy.config().channel(self._talk.place.channel)
        visible = self._talk.rights.has("viewer", scopes) and all(map(channel.covers, scopes))
        self._left_out |= not visible
        return visible

    def _incident(self, card: IncidentCard) -> None:
        if self._visible(card.scopes):
            self._title = card.title
            lasted = f", after {duration(card.ended_at - card.since)}" if card.ended_at else ""
            self._facts += [f"State: {card.state}{lasted}", f"Began: {_clock(card.since)} UTC"]
            self._facts += filter(None, [card.cluster and f"Cluster: `{card.cluster}`", card.cause, *card.remarks])
        for each in card.history:
            if self._visible([each.scope] if each.scope else card.scopes):
                text = f"{each.text} ({each.count:,} in all)" if each.count > 1 else each.text
                self.events.append((each.at, f"{each.actor}: {text}" if each.actor else text))

    def _diagnosis(self, diagnosis: Diagnosis, at: datetime) -> None:
        self._title = self._title or diagnosis.headline
        if diagnosis.requested:
            return
        self.events.append((at, f"Diagnosed: {diagnosis.headline}"))
        for finding in diagnosis.findings:
            self._findings[finding.key] = [
                f"### {_literal(finding.title)} (`{finding.cause}`, {finding.certainty})",
                "",
                _literal(" → ".join([*finding.chain, finding.summary])),
                "",
                *(f"- {_literal(line)}" for line in finding.evidence),
            ]

    def _request(self, request: Request) -> None:
        if request.id in self._fixes:
            return
        plan, result = request.plan, request.status.result
        for event in request.status.history:
            what = _EVENTS.get(event.event, event.event.replace("-", " ").capitalize())
            by = "" if event.actor.standing == "system" else f" by {_person(event.actor)}"
            self.events.append((event.at, f"{what}{by}: {event.text}"))
        approvers = ", ".join(_person(approval.actor) for approval in request.status.approvals)
        self._fixes[request.id] = [
            f"### {_literal(plan.title)}",
            "",
            f"- Request `{request.id[:8]}`, {plan.risk} risk, {plural(len(plan.all_steps), 'step')}",
            f"- Approved by: {_literal(approvers or 'nobody')}",
            f"- Result: {request.state}{f'. {_literal(result.message)}' if result else ''}",
            "",
            "```sh",
            *(redact(step.kubectl).replace("```", "'''") for step in plan.all_steps),
            "```",
        ]


def _section(title: str, entries: dict[str, list[str]]) -> Iterator[list[str]]:
    if entries:
        yield [f"## {title}"]
        yield from entries.values()


def _person(actor: Actor) -> str:
    return f"{actor.name} ({actor.id})" if actor.name else actor.id


def _clock(at: datetime) -> str:
    return f"{at.astimezone(UTC):%Y-%m-%d %H:%M:%S}"


def _literal(text: str) -> str:
    """On one line, and unable to make a link, an image or HTML."""
    return " ".join(redact(printable(text)).split()).replace("<", "&lt;").replace("](", "]\\(")
