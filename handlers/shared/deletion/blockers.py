"""The things that hold up a deletion, and the one ordered plan that clears them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from bot.api import Assessment, Finding, Investigation, Obj, Plan, combine, goals, kinds, listing, plural
from handlers.shared.admission import api_services, conversion, webhook_removal
from handlers.shared.admission.webhook_faults import (
    BACKEND_GONE,
    SERVICE_MISSING,
    blocking_webhooks,
    distinct,
    fault_key,
)

REMOVE_FINALIZER = "remove-finalizer"
FORCE_DELETE_PODS = "force-delete-pod"
DELETE_FINISHED_PODS = "delete-finished-pod"
# Each clears the way for those after it.
_ORDER = (
    webhook_removal.ACTION,
    api_services.ACTION,
    conversion.ACTION,
    FORCE_DELETE_PODS,
    DELETE_FINISHED_PODS,
    REMOVE_FINALIZER,
)

PATIENCE = timedelta(minutes=5)
"""How long a deletion may take without anything being wrong."""
MAX_STEPS = 500
"""For one cause. What is left over is found when the result is checked."""
_MAX_FINDINGS = 12


@dataclass
class Blockers:
    stuck: list[Finding] = field(default_factory=list)
    slow: list[Finding] = field(default_factory=list)
    """What is still being worked on."""
    notes: list[str] = field(default_factory=list)
    partial: bool = False
    """Some of what must go could not be listed."""
    removed: dict[str, list[str]] = field(default_factory=dict)
    """By UID, the finalizers that the plans so far take off."""

    def add_fix(self, finding: Finding, gates: Sequence[Finding]) -> None:
        """`gates` are the webhook faults that would reject the finding's plan. Unless they go too, it must wait."""
        rejects = [gate for gate in gates if gate.certainty == "confirmed" or gate.cause == SERVICE_MISSING.id]
        if shut := [gate for gate in rejects if not is_combinable(gate)]:
            advice = f"A webhook would reject the fix. Mend that first ({shut[0].culprit}), then ask again."
            self.stuck += [*gates, finding.model_copy(update={"plan": None, "advice": advice})]
        else:
            self.stuck += [finding, *gates]

    def add_delay(self, investigation: Investigation, objects: Iterable[Obj], finding: Finding) -> None:
        """For what is normal at first: it counts as stuck only when it has lasted."""
        (self.stuck if is_overdue(investigation, objects) else self.slow).append(finding)


def is_overdue(investigation: Investigation, objects: Iterable[Obj]) -> bool:
    return any(obj.deleting_since and investigation.now - obj.deleting_since > PATIENCE for obj in objects)


def is_combinable(finding: Finding) -> bool:
    """Plans of other handlers have goals of their own, so they stay with their findings."""
    return finding.plan is not None and set(finding.plan.actions) <= set(_ORDER)


def name_objects(objects: Sequence[Obj]) -> str:
    """For a sentence: the object itself, or how many there are."""
    if len(objects) == 1:
        return str(objects[0].ref)
    types = {obj.kind for obj in objects}
    return plural(len(objects), f"{types.pop()} object" if len(types) == 1 else "object")


def list_objects(objects: Sequence[Obj]) -> str:
    """An evidence line that names a group, or nothing for a single object, which the summary names."""
    return listing((obj.ref for obj in objects), 8) if len(objects) > 1 else ""


def rejecting(investigation: Investigation, operation: str, objects: Sequence[Obj], consequence: str) -> list[Finding]:
    """The dead webhooks in the way of this operation. `consequence` continues the objects' name: "can't be deleted"."""
    alike: dict[object, list[Obj]] = {}
    for obj in objects:
        alike.setdefault((obj.type, obj.namespace, frozenset(obj.labels.items())), []).append(obj)
    found: dict[object, tuple[Finding, list[Obj]]] = {}
    for group in alike.values():
        for finding in blocking_webhooks(investigation, operation, group[0]):
            found.setdefault(fault_key(finding), (finding, []))[1].extend(group)
    return [finding.via(f"{name_objects(held)} {consequence}") for finding, held in found.values()]


def conclude(investigation: Investigation, target: Obj, blockers: Blockers, state: str) -> Assessment:
    findings = _merged(blockers.stuck)
    if not findings and blockers.partial:
        return Assessment("unknown", f"{state}, and not all that it holds could be read", notes=blockers.notes)
    if not findings:
        return Assessment("progressing", state, _merged(blockers.slow)[:_MAX_FINDINGS], blockers.notes)
    notes = [*blockers.notes, *(f"Also waiting: {finding.summary}." for finding in blockers.slow[:3])]
    if fixable := [finding for finding in findings if is_combinable(finding)]:
        rest = [finding for finding in findings if not is_combinable(finding)]
        plan = _combined(target, [each.plan for each in blockers.stuck if each.plan and is_combinable(each)], rest)
        findings = [fixable[0].with_plan(plan), *(each.with_plan(None) for each in fixable[1:]), *rest]
    if len(findings) > _MAX_FINDINGS:
        notes.append(f"{plural(len(findings) - _MAX_FINDINGS, 'more blocker')} not shown.")
    return Assessment("stuck", state, findings[:_MAX_FINDINGS], notes)


def _merged(findings: Sequence[Finding]) -> list[Finding]:
    """Each cause once, though an object that several finalizers hold keeps a finding for each."""
    best = {fault_key(finding): finding for finding in distinct(findings)}
    merged = (each if each.cause.startswith("finalizer-") else best.pop(fault_key(each), None) for each in findings)
    return [_retitled(finding) for finding in merged if finding]


def _retitled(finding: Finding) -> Finding:
    dead = finding.cause in (SERVICE_MISSING.id, BACKEND_GONE.id)
    return finding.model_copy(update={"title": "a dead webhook blocks a deletion"}) if dead else finding


def _combined(target: Obj, plans: Sequence[Plan], unfixed: Sequence[Finding]) -> Plan:
    def rank(plan: Plan) -> tuple[int, bool]:
        # Once its own finalizer is off, the target may vanish.
        return max(map(_ORDER.index, plan.actions)), target.ref in plan.touched

    ordered = sorted(plans, key=rank)
    titles = {plan.title for plan in ordered}
    plan = combine(
        ordered, goals.gone(target), title=f"Clear {plural(len(titles), 'blocker')}" if len(titles) > 3 else None
    )
    if target.type == kinds.NAMESPACE:
        plan = plan.model_copy(update={"deadline_seconds": max(plan.deadline_seconds, 180)})
    caveat = f"This alone may not finish the deletion, as {unfixed[0].title}." if unfixed else ""
    caveat = caveat or f"{target.ref} then goes for good."
    return plan.model_copy(update={"consequences": f"{plan.consequences} {caveat}"})
