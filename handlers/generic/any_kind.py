"""A diagnosis for kinds that no handler knows, from status, events, owners and owned objects."""

from collections.abc import Sequence
from datetime import timedelta

from bot.api import Assessment, Cause, Finding, Investigation, Obj, event_time, kinds, listing, quote
from handlers.generic.signals import Signal, signals_of
from handlers.shared.admission.conversion import conversion_findings
from handlers.shared.admission.webhook_faults import admission_error_findings, distinct
from handlers.shared.deletion.assessment import assess_deletion, contents
from handlers.shared.deletion.finalizer_clues import is_custom
from handlers.shared.deletion.finalizer_owners import find_controller

REPORTS_FAILURE = Cause("status-reports-failure", "its status reports a failure")
NOT_SETTLING = Cause("status-not-settling", "it has not settled")
WARNINGS = Cause("warning-events", "its controller keeps warning about it")
CONTROLLER_DOWN = Cause("controller-down", "the controller for its kind is down")

_PATIENCE = timedelta(minutes=15)
_RECENTLY = timedelta(minutes=15)
_MAX_CHILDREN = 5
# Nothing can be wrong with these that their owner's status would not show.
_INERT = (
    "ConfigMap",
    "Secret",
    "ServiceAccount",
    "Role",
    "RoleBinding",
    "ControllerRevision",
    "EndpointSlice",
    "Lease",
)


def diagnose(investigation: Investigation, obj: Obj) -> Assessment:
    if obj.deleting_since:
        return assess_deletion(investigation, obj)
    if obj.type == kinds.CRD and (faults := conversion_findings(investigation, obj)):
        return Assessment("stuck", "can't convert between its versions", faults)
    signals, warnings = signals_of(obj), _warnings(investigation, obj)
    troubles = sorted((signal for signal in signals if signal.level != "good"), key=lambda each: each.level != "bad")
    notes = _notes(investigation, obj)
    if troubles:
        return _troubled(investigation, obj, troubles, warnings, notes)
    if signals:
        return Assessment("healthy", f"is healthy: {signals[0].text}", notes=[*notes, *warnings])
    return _silent(investigation, obj, warnings, notes)


def _troubled(
    investigation: Investigation, obj: Obj, troubles: Sequence[Signal], warnings: list[str], notes: list[str]
) -> Assessment:
    worst = troubles[0]
    since = worst.since or obj.created
    failed, overdue = worst.level == "bad", since is not None and investigation.now - since > _PATIENCE
    deeper = _deeper_causes(investigation, obj, worst.text, [*(each.message for each in troubles), *warnings])
    state = "is not ready" if worst.since is None else f"has not been ready for {investigation.age(since)}"
    if not (failed or overdue or deeper):
        return Assessment("progressing", f"is being worked on: {worst.text}", notes=[*notes, *warnings])
    own = (REPORTS_FAILURE if failed else NOT_SETTLING).finding(
        obj.ref,
        _sentence(worst),
        evidence=[*map(_sentence, troubles[1:4]), *warnings],
        advice=f"unstuck has no runbook for {obj.kind}. Start from that message, then read its controller's log.",
        certainty="confirmed" if failed else "likely",
    )
    return Assessment("stuck", state, [*deeper, own], notes)


def _silent(investigation: Investigation, obj: Obj, warnings: list[str], notes: list[str]) -> Assessment:
    deeper = _deeper_causes(investigation, obj, "it reports no state", warnings) if is_custom(obj.type.group) else []
    if warnings:
        advice = f"unstuck has no runbook for {obj.kind}. Start from that message."
        own = WARNINGS.finding(obj.ref, warnings[-1], evidence=warnings[:-1], advice=advice, certainty="likely")
        deeper = distinct([*deeper, *admission_error_findings(investigation, " ".join(warnings)), own])
    if deeper:
        return Assessment("stuck", "has a problem", deeper, notes)
    phase = obj.status.get("phase") or obj.status.get("state")
    if isinstance(phase, str):
        return Assessment("unknown", f"is in the state `{quote(phase, 80)}`, whose meaning is not known", notes=notes)
    lack = "Its status has nothing that tells its health" if obj.status else "It has no status"
    return Assessment(
        "healthy", "shows no fault", notes=[f"{lack}, so this means only that nothing says otherwise.", *notes]
    )


def _sentence(signal: Signal) -> str:
    return f"{signal.text}: {quote(signal.message)}" if signal.message else signal.text


def _deeper_causes(investigation: Investigation, obj: Obj, link: str, messages: Sequence[str]) -> list[Finding]:
    found = [fault.via(link) for message in messages for fault in admission_error_findings(investigation, message)]
    if is_custom(obj.type.group):
        with investigation.checking(f"the controller of {obj.kind}", essential=False):
            found += _controller_down(investigation, obj, link)
    if obj.namespace:
        with investigation.checking(f"the objects that {obj.ref} owns", essential=False):
            owned = [each for each in contents(investigation, obj.namespace).objects if each.owned_by(obj)]
            for child in [each for each in owned if each.kind not in _INERT][:_MAX_CHILDREN]:
                found += investigation.causes(child.ref, f"it owns {child.ref}")
    return distinct(found)


def _controller_down(investigation: Investigation, obj: Obj, link: str) -> list[Finding]:
    owner = find_controller(investigation.reader, obj, investigation.now)
    if owner.state != "down" or owner.workload is None:
        return []
    summary = f"its controller, {owner.workload.ref}, has no ready pod"
    own = CONTROLLER_DOWN.finding(
        owner.workload.ref, summary, evidence=owner.evidence, advice="Get it running again.", certainty="likely"
    )
    return [finding.via(link) for finding in [*investigation.causes(owner.workload, summary), own]]


def _warnings(investigation: Investigation, obj: Obj) -> list[str]:
    """The recent warnings that no ordinary event has followed."""
    standing: list[str] = []
    with investigation.checking(f"the events of {obj.ref}", essential=not obj.status):
        for event in investigation.reader.events(obj):
            if event.get("type") != "Warning":
                standing = []
            elif investigation.now - event_time(event) < _RECENTLY:
                standing.append(f"Event {quote(event.get('reason', ''), 80)}: {quote(event.get('message', ''))}")
    return list(dict.fromkeys(standing))[-3:]


def _notes(investigation: Investigation, obj: Obj) -> list[str]:
    notes = []
    if obj.spec.get("suspend") is True or obj.spec.get("paused") is True:
        notes.append("It is suspended, so its controller leaves it as it is.")
    with investigation.checking(f"the owner of {obj.ref}", essential=False):
        if obj.owners:
            owner = investigation.reader.owner(obj)
            notes.append(f"It belongs to {owner.ref}." if owner else "Its owner no longer exists.")
    if obj.finalizers:
        notes.append(f"Its deletion would wait for {listing(f'`{name}`' for name in obj.finalizers)}.")
    return notes
