"""One incident in one channel: what keeps it open, what is known of it, and what people have done about it."""

import re
from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel

from bot.api import Diagnosis, Finding, Ref, Scope, shorten
from bot.incidents.contents import AlertText, Entry, FixState, Happening, IncidentCard, Mark, State
from bot.incidents.payloads import CONFINING_LABELS, Alert
from bot.model.base import Frozen
from bot.model.messages import Place, Priority

MAX_LABEL_VALUES = 50

_MAX_MEMBERS = 10_000
_MAX_SCOPES = 100
_MAX_HISTORY = 120
_MAX_TEXTS = 5
_MAX_GRAPHS = 2
_ALIKE_WITHIN = timedelta(minutes=1)
_BRIEFLY = re.compile(r"(has been|has not been|has had) (.+?) for (?:a moment|\d+ (?:second|minute)s?)\b")
_PRESENT_TENSE = {"has been": "is", "has not been": "is not", "has had": "has"}


class Member(Frozen):
    """A firing alert, or an object that the patrol found stuck."""

    subject: Ref | None
    heard_at: datetime
    patrol: bool = False
    degraded: bool = False
    """The patrol has never seen it stuck."""
    explained: bool = False
    """Its root cause was found. Until then, each repeat is diagnosed again."""
    silenceable: bool = False


class Proposal(Frozen):
    """A diagnosis that waits to be put into the thread."""

    diagnosis: Diagnosis
    asked_for: bool = False


class Undrawn(Frozen):
    """An alert whose graph is still to be asked for."""

    alert: Alert
    subject: Ref | None


class Silenceable(BaseModel):
    """The values that each label has among the alerts of one Alertmanager. A missing label counts as empty."""

    cluster: str | None
    values: dict[str, list[str]]

    def add(self, labels: dict[str, str]) -> None:
        for name in {*labels, *self.values}:
            known, value = self.values.setdefault(name, [""]), labels.get(name, "")
            if (len(known) <= MAX_LABEL_VALUES or name in CONFINING_LABELS) and value not in known:
                known.append(value)


class Incident(BaseModel):
    format: Literal[1] = 1
    id: str
    channel: str
    cluster: str | None
    since: datetime
    title: str = ""
    cause_key: str = ""
    cause: str = ""
    epitaph: str = ""
    """The title once it has ended, when "has been down for 5 minutes" is no longer true."""
    subject: Ref | None = None
    has_plan: bool = False
    fix: FixState | None = None
    """How its latest request stands. A plan that may not be approved here has none."""
    folded_into: str | None = None
    """The digest that lists it. It then has no thread until someone opens one."""
    has_thread: bool = False
    members: dict[str, Member] = {}
    scopes: list[Scope] = []
    texts: list[AlertText] = []
    remarks: list[str] = []
    history: list[Happening] = []
    ended_at: datetime | None = None
    ending: str = ""
    """Why it was closed without being seen to resolve."""
    reopened: int = 0
    acknowledged: Mark | None = None
    snoozed: Mark | None = None
    silenced: Mark | None = None
    silenceable: Silenceable | None = None
    silences: int = 0
    silencing_since: datetime | None = None
    missed: bool = False
    """While it is silenced: Alertmanager had none of its alerts at the last look."""
    proposal: Proposal | None = None
    cards: int = 0
    illustrated: int = 0
    """How many of its cards have been offered a graph."""
    drawn: list[str] = []
    """The names of the alerts that have, or will get, a graph."""
    undrawn: list[Undrawn] = []
    requests: list[str] = []
    withdrawal: str = ""
    """Set until its pending requests have been withdrawn for this reason."""

    @property
    def key(self) -> str:
        return f"incident-{self.id}"

    @property
    def thread(self) -> Place:
        return Place(channel=self.channel, parent=self.key)

    @property
    def is_open(self) -> bool:
        return self.ended_at is None

    @property
    def firing(self) -> int:
        return sum(not member.patrol for member in self.members.values())

    @property
    def patrolled(self) -> dict[str, Ref]:
        return {name: member.subject for name, member in self.members.items() if member.patrol and member.subject}

    @property
    def affected(self) -> list[Ref]:
        return list(dict.fromkeys(member.subject for member in self.members.values() if member.subject))

    @property
    def state(self) -> State:
        if self.is_open:
            mild = self.members and all(member.degraded for member in self.members.values())
            return "firing" if self.firing else "degraded" if mild else "stuck"
        return "closed" if self.ending else "resolved"

    @property
    def heading(self) -> str:
        return self.title if self.is_open else self.epitaph or self.title

    def log(self, at: datetime, text: str, scope: Scope | None = None, *, actor: str = "", like: str = "") -> None:
        for position in range(len(self.history) - 1, -1, -1) if like else ():
            earlier = self.history[position]
            if not earlier.like or abs(at - earlier.at) > _ALIKE_WITHIN:
                break
            if (earlier.like, earlier.scope) == (like, scope):
                self.history[position] = earlier.model_copy(update={"count": earlier.count + 1})
                return
        self.history.append(Happening(at=at, text=shorten(text, 900), scope=scope, actor=actor, like=like))
        if len(self.history) > _MAX_HISTORY:
            # The beginning and the end are what a post-mortem needs most.
            gap, dropped = _MAX_HISTORY // 3, self.history.pop(_MAX_HISTORY // 3 + 1)
            left_out = self.history[gap].count + dropped.count
            self.history[gap] = Happening(at=dropped.at, text="Entries left out here", count=left_out)

    def add(self, name: str, member: Member, scope: Scope) -> None:
        self.members[name] = member
        if len(self.members) > _MAX_MEMBERS:
            del self.members[next(iter(self.members))]
        wanted = scope if len(self.scopes) < _MAX_SCOPES else Scope(cluster=scope.cluster)
        if scope not in self.scopes and wanted not in self.scopes:
            self.scopes.append(wanted)

    def admit_to_silence(self, alert: Alert) -> bool:
        """Whether Silence would cover the alert, which takes that it comes from the same Alertmanager as the first."""
        if alert.source != "alertmanager":
            return False
        own = {name: [value] for name, value in alert.labels.items()}
        self.silenceable = self.silenceable or Silenceable(cluster=alert.cluster, values=own)
        if self.silenceable.cluster == alert.cluster:
            self.silenceable.add(alert.labels)
        return self.silenceable.cluster == alert.cluster

    def show(self, text: AlertText, *, explained: bool) -> None:
        """Alerts of one name and one known cause say the same. Of others, the latest texts are shown."""
        if text in self.texts or (explained and any(each.name == text.name for each in self.texts)):
            return
        self.texts.append(text)
        if len(self.texts) > _MAX_TEXTS:
            names = [each.name for each in self.texts]
            del self.texts[next((place for place, name in enumerate(names) if names.count(name) > 1), -1)]

    def want_graph(self, alert: Alert, subject: Ref | None) -> None:
        """For the first alert of a name, so that a burst or a flapping alert is drawn once."""
        drawable = alert.expression or alert.source == "grafana"
        if self.has_thread and drawable and alert.name not in self.drawn and len(self.drawn) < _MAX_GRAPHS:
            self.drawn.append(alert.name)
            self.undrawn.append(Undrawn(alert=alert, subject=subject))

    def remark(self, text: str) -> None:
        if text and text not in self.remarks and len(self.remarks) < 3:
            self.remarks.append(text)

    def adopt(self, diagnosis: Diagnosis, at: datetime, *, asked_for: bool = False) -> None:
        """Makes this the diagnosis that the thread shows."""
        self.subject, self.has_plan = diagnosis.target, diagnosis.plan is not None and self.has_thread
        self.fix = "waiting" if self.has_plan else None
        self.remarks = [remark for remark in self.remarks if not remark.startswith("Not diagnosed")]
        self.proposal = Proposal(diagnosis=diagnosis, asked_for=asked_for) if self.has_thread else None
        if diagnosis.findings:
            root = diagnosis.findings[0]
            self.title = _timeless(diagnosis).headline if self.firing else diagnosis.headline
            self.cause_key = root.key
            self.cause, self.epitaph = _cause(root), f"{diagnosis.target} ({root.title})"
        elif not self.cause_key:
            self.cause = f"No cause found: {diagnosis.headline}."
        if not self.has_thread:  # otherwise its card is the record
            self.log(at, f"Diagnosed: {diagnosis.headline}", diagnosis.target.scope)

    def forget_cause(self) -> None:
        self.title = self.cause = self.cause_key = self.epitaph = ""

    def end(self, at: datetime, ending: str = "") -> None:
        self.ended_at, self.ending, self.proposal = at, ending, None
        self.withdrawal = (ending or "The incident is resolved.") if self.cards else ""
        self.log(at, f"Closed. {ending}" if ending else "Resolved.")

    def reopen(self, at: datetime) -> None:
        self.ended_at, self.ending, self.withdrawal = None, "", ""
        self.acknowledged = self.silenced = self.silenceable = self.fix = None
        self.remarks, self.texts, self.has_plan = [], [], False
        self.reopened += 1
        self.log(at, "Reopened.")

    def next_due(self, now: datetime, quiet: timedelta) -> datetime | None:
        """When it next needs upkeep. A silenced alert is not repeated, so it is not expected to be."""
        if self.proposal or self.withdrawal or self.undrawn:
            return now
        if self.silenced:
            return self.silenced.time
        return min((member.heard_at + quiet for member in self.members.values() if not member.patrol), default=None)

    def card(self, *, has_alertmanager: bool) -> IncidentCard:
        affected = self.affected
        return IncidentCard(
            id=self.id,
            subject=self.subject,
            state=self.state,
            title=self.heading,
            cause=self.cause,
            cluster=self.cluster,
            scopes=tuple(self.scopes),
            alerts=tuple(self.texts),
            firing=self.firing,
            affected=tuple(affected[:3]),
            affected_count=len(affected),
            remarks=tuple(self.remarks),
            fix=self.fix,
            since=self.since,
            ended_at=self.ended_at,
            ending=self.ending,
            reopened=self.reopened,
            acknowledged=self.acknowledged,
            silenced=self.silenced,
            snoozed=self.snoozed,
            can_silence=has_alertmanager and self.state == "firing" and not self.silenced,
            history=tuple(self.history),
        )

    def entry(self) -> Entry:
        return Entry(
            id=self.id,
            state=self.state,
            title=self.heading,
            scopes=tuple(self.scopes),
            urgent=any(text.severity == "critical" for text in self.texts),
            thread=self.key if self.has_thread else None,
        )

    @property
    def priority(self) -> Priority:
        """An edit that shows what a person has just done goes ahead of alert traffic."""
        return Priority.UPDATE if self.history and self.history[-1].actor else Priority.ALERT


def _timeless(diagnosis: Diagnosis) -> Diagnosis:
    """A title stays up for hours, when "for 4 seconds" would mislead. The card says since when its alert fires."""
    state = _BRIEFLY.sub(lambda found: f"{_PRESENT_TENSE[found[1]]} {found[2]}", diagnosis.state, count=1)
    return diagnosis.model_copy(update={"state": state})


def _cause(root: Finding) -> str:
    return f"{'Probable' if root.certainty == 'likely' else 'Root'} cause: {' → '.join(root.in_short)}"
