"""What an object of any kind shows of itself: its health, its warnings and its owner."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot.api import Finding, Investigation, Obj, event_time, listing, quote
from handlers.shared.admission.webhook_faults import admission_error_findings, distinct, logged_webhook_faults
from handlers.shared.health import Health, health_of
from handlers.shared.health.events import telling_events
from handlers.shared.health.vocabulary import tells_of_fault
from handlers.shared.tracing import trace
from handlers.shared.tracing.causes import REFERENCE_MISSING
from handlers.shared.tracing.logs import is_lasting_fault, log_about

PATIENCE = timedelta(minutes=15)
_RECENTLY = timedelta(minutes=15)


@dataclass(frozen=True)
class Examination:
    investigation: Investigation
    obj: Obj
    health: Health
    warnings: list[str]
    """The newest first."""
    notes: list[str]

    @property
    def overdue(self) -> bool:
        return is_overdue(self.investigation, self.obj, self.health)

    @property
    def events(self) -> list[str]:
        """The warnings as a card shows them, the oldest first."""
        return [f"Event {quote(warning, 480)}" for warning in reversed(self.warnings)]

    @property
    def notes_and_events(self) -> list[str]:
        return [*self.notes, *self.events]

    def causes(self, messages: Sequence[str], *, troubled: bool) -> list[Finding]:
        investigation, obj = self.investigation, self.obj
        refused = distinct(fault for message in messages for fault in admission_error_findings(investigation, message))
        for line in [] if refused else log_about(investigation, obj, standing=health_of(obj).state == "healthy"):
            refused += logged_webhook_faults(investigation, line)
        return [*refused, *trace(investigation, obj, messages, troubled=troubled)]


def examine(investigation: Investigation, obj: Obj) -> Examination:
    health = health_of(obj)
    return Examination(investigation, obj, health, _warnings(investigation, obj, health), _notes(investigation, obj))


def is_overdue(investigation: Investigation, obj: Obj, health: Health) -> bool:
    since = max(filter(None, (health.since, obj.created)), default=None)  # a CRD's default condition is dated 1970
    return since is not None and investigation.now - since > PATIENCE


def is_absence(finding: Finding) -> bool:
    return finding.cause == REFERENCE_MISSING.id and not finding.chain


def _warnings(investigation: Investigation, obj: Obj, health: Health) -> list[str]:
    """Unless the status bears them out, only the recent ones that no ordinary event has followed."""
    standing: list[str] = []
    with investigation.checking(f"the events of {obj.ref}"):
        for event in telling_events(investigation.reader, obj):
            reason, seen = str(event.get("reason", "")), event_time(event)
            # Some controllers record every event as Normal.
            complains = tells_of_fault(reason) or (health.troubles and is_lasting_fault(str(event.get("message"))))
            if event.get("type") != "Warning" and not complains:
                standing = standing if health.troubles else []
            elif investigation.now - seen < _RECENTLY or (
                health.troubles and seen >= (health.since or seen) - _RECENTLY
            ):
                standing.append(f"{reason}: {event.get('message', '')}")
    return list(dict.fromkeys(standing))[::-1][:3]


def _notes(investigation: Investigation, obj: Obj) -> list[str]:
    notes = []
    with investigation.checking(f"the owner of {obj.ref}", essential=False):
        if obj.owners:
            owner = investigation.reader.owner(obj)
            notes.append(f"It belongs to {owner.ref}." if owner else "Its owner no longer exists.")
    if obj.finalizers:
        notes.append(f"Its deletion would wait for {listing(f'`{name}`' for name in obj.finalizers)}.")
    return notes
