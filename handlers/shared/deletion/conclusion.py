"""From a deletion's blockers to its verdict, and to one ordered plan of the parts that are proved."""

from collections.abc import Sequence

from bot.api import Answer, Assessment, Finding, Investigation, Obj, Plan, all_of, combine, goals, kinds, no, plural
from handlers.shared.admission import conversion
from handlers.shared.admission.call_faults import STARTING
from handlers.shared.admission.webhook_faults import BACKEND_GONE, SERVICE_MISSING, distinct, fault_key
from handlers.shared.deletion.blockers import ORDER, Blockers, is_combinable

_MAX_FINDINGS = 12
_NAMESPACE_DEADLINE = 180
# Where the target is likely to stay, the card that says what is left should not wait long.
_PARTIAL_DEADLINE = 20


def conclude(investigation: Investigation, target: Obj, blockers: Blockers, state: str) -> Assessment:
    stuck = [each for each in blockers.stuck if each.cause != STARTING.id]
    slow = [*(each for each in blockers.stuck if each.cause == STARTING.id), *blockers.slow]
    fix, notes = _Fix(investigation, target, blockers), list(blockers.notes)
    if not stuck and not blockers.unsure:
        if blockers.partial:
            return Assessment("unknown", f"{state}, and not all that it holds could be read", notes=notes)
        return Assessment("progressing", state, fix.carried_by(slow)[:_MAX_FINDINGS], notes)
    notes += [f"Also waiting: {finding.summary}." for finding in _merged(slow)[:3]]
    findings = fix.carried_by([*stuck, *blockers.unsure], waiting=slow)
    if len(findings) > _MAX_FINDINGS:
        notes.append(f"{plural(len(findings) - _MAX_FINDINGS, 'more blocker')} not shown.")
    return Assessment("stuck" if stuck else "unknown", state, findings[:_MAX_FINDINGS], notes)


class _Fix:
    def __init__(self, investigation: Investigation, target: Obj, blockers: Blockers) -> None:
        self._investigation, self._target, self._blockers = investigation, target, blockers
        self._answers: dict[tuple[str, str], Answer] = {}

    def carried_by(self, found: Sequence[Finding], waiting: Sequence[Finding] = ()) -> list[Finding]:
        """The parts that would each pass the gate alone make the plan. Only if there is none do the doubtful ones."""
        findings = _merged(found)
        parts = [each for each in findings if is_combinable(each)]
        if not parts:
            return findings
        if sound := [each for each in parts if self._answer(each).is_yes]:
            rest = [each for each in findings if each not in sound]
            first = sound[0].with_plan(self._combined(sound, [*rest, *waiting]))
            return [first, *(each.with_plan(None) for each in sound[1:]), *map(self._left_out, rest)]
        rest = [each for each in findings if each not in parts]
        plan = self._combined(parts, [*rest, *waiting]).given(root=all_of(*map(self._way_is_clear, parts)))
        if any(each.certainty != "confirmed" for each in parts) and not plan.grounds.on("proved"):
            plan = plan.given(proved=all_of(*map(self._answer, parts)))
        return [each.with_plan(plan if each is parts[0] else None) if each in parts else each for each in findings]

    def _answer(self, part: Finding) -> Answer:
        if (key := fault_key(part)) not in self._answers:
            self._answers[key] = all_of(self._way_is_clear(part), self._investigation.would_pass(part))
        return self._answers[key]

    def _way_is_clear(self, part: Finding) -> Answer:
        """A part is no better than the removal of the webhooks that would reject it."""
        assert part.plan is not None
        groups = {ref.group for ref in part.plan.touched}
        conversions = [
            each
            for each in self._blockers.stuck
            if each.culprit.type == kinds.CRD and each.culprit.name.partition(".")[2] in groups
            if each.cause in (STARTING.id, *(cause.id for cause in conversion.CAUSES))
        ]
        for gate in [*self._blockers.gates.get(part.plan.identity, ()), *conversions]:
            if not is_combinable(gate) or not self._answer(gate).is_yes:
                return no(f"a webhook would reject it; mend that first ({gate.culprit})")
        return all_of()

    def _left_out(self, finding: Finding) -> Finding:
        if not is_combinable(finding):
            return finding
        advice = f"The fix leaves this alone, because {self._answer(finding).why}. {finding.advice}"
        return finding.model_copy(update={"plan": None, "advice": advice.strip()})

    def _combined(self, parts: Sequence[Finding], unfixed: Sequence[Finding]) -> Plan:
        target = self._target

        def rank(plan: Plan) -> tuple[int, bool]:
            # Once its own finalizer is off, the target may vanish.
            return max(map(ORDER.index, plan.actions)), target.ref in plan.touched

        ordered = sorted((each.plan for each in parts if each.plan), key=rank)
        titles = {plan.title for plan in ordered}
        title = f"Clear {plural(len(titles), 'blocker')}" if len(titles) > 3 else None
        plan = combine(ordered, goals.gone(target), title=title)
        deadline = max(plan.deadline_seconds, _NAMESPACE_DEADLINE if target.type == kinds.NAMESPACE else 0)
        if beyond := sum(self._blockers.beyond.get(each.identity, 0) for each in ordered):
            outlook = f"{target.ref} stays, as {plural(beyond, 'more object')} must follow in further fixes."
            deadline = _PARTIAL_DEADLINE
        elif unfixed:
            outlook = f"This alone may not finish the deletion, as {unfixed[0].title}."
            deadline = _PARTIAL_DEADLINE
        elif self._blockers.partial:
            outlook = f"{target.ref} then goes for good, unless something that could not be read holds it too."
        else:
            outlook = f"{target.ref} then goes for good."
        return plan.model_copy(update={"consequences": f"{plan.consequences} {outlook}", "deadline_seconds": deadline})


def _merged(findings: Sequence[Finding]) -> list[Finding]:
    """Each cause once, though an object that several finalizers hold keeps a finding for each."""
    best = {fault_key(finding): finding for finding in distinct(findings)}
    merged = (each if each.cause.startswith("finalizer-") else best.pop(fault_key(each), None) for each in findings)
    return [_retitled(finding) for finding in merged if finding]


def _retitled(finding: Finding) -> Finding:
    dead = finding.cause in (SERVICE_MISSING.id, BACKEND_GONE.id)
    return finding.model_copy(update={"title": "a dead webhook blocks a deletion"}) if dead else finding
