"""One finalizer and the objects that carry it: the words for them, and the plan that takes it off."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.api import Cause, Certainty, Condition, Finding, Obj, Plan, Risk, Step, goals, steps, yes
from handlers.shared.deletion.blockers import MAX_STEPS, REMOVE_FINALIZER, Blockers, list_objects, name_objects
from handlers.shared.deletion.cleanup_errors import Complaints
from handlers.shared.deletion.finalizer_clues import Clues
from handlers.shared.deletion.finalizer_owners import Owner
from handlers.shared.deletion.finalizer_table import ANYTHING


@dataclass(frozen=True)
class Held:
    """One finalizer, and the objects that carry it."""

    finalizer: str
    objects: Sequence[Obj]
    clues: Clues

    @property
    def link(self) -> str:
        verb = "waits" if len(self.objects) == 1 else "wait"
        return f"{name_objects(self.objects)} {verb} for finalizer `{self.finalizer}`"

    @property
    def leaves(self) -> str:
        known = self.clues.known
        if known and known.own_kinds_leave and self.clues.custom_resources:
            return f"{known.leaves}, and {known.own_kinds_leave}"
        return known.leaves if known else ANYTHING

    @property
    def caution(self) -> str:
        known = self.clues.known
        return (known and known.while_installed) or f"Don't remove the finalizer: that can leave behind {self.leaves}."

    @property
    def must_stay(self) -> str:
        """Advice, if one of the objects must never lose the finalizer."""
        kept = self.clues.known.never_from if self.clues.known else {}
        return next(filter(None, (kept.get(f"{obj.kind}/{obj.name}") for obj in self.objects)), "")

    @property
    def is_released_promptly(self) -> bool:
        return self.clues.known is not None and self.objects[0].kind in self.clues.known.prompt_on

    def owner_name(self, owner: Owner) -> str:
        known = self.clues.known
        if owner.workload:
            return f"{known.owner} ({owner.workload.ref})" if known else f"its operator, {owner.workload.ref},"
        return known.owner if known else "its operator"

    def finding(
        self,
        cause: Cause,
        summary: str,
        advice: str,
        *,
        evidence: Sequence[str] = (),
        complaints: Complaints | None = None,
        culprit: Obj | None = None,
        certainty: Certainty,
    ) -> Finding:
        return cause.finding(
            (culprit or self.objects[0]).ref,
            summary,
            chain=[self.link],
            evidence=[list_objects(self.objects), *evidence, *(complaints.evidence if complaints else ())],
            log_excerpt=complaints.log_excerpt if complaints else (),
            advice=advice,
            certainty=certainty,
        )


def removal_plan(held: Held, into: Blockers, guard: Callable[[int, Obj], Condition | None], risk: Risk) -> Plan:
    changes: list[Step] = []
    for index, obj in enumerate(held.objects[:MAX_STEPS]):
        removed = into.removed.setdefault(obj.uid, [])
        guards = tuple(filter(None, [guard(index, obj)]))
        changes.append(steps.remove_finalizers(obj, [held.finalizer], already_removed=removed, guards=guards))
        removed.append(held.finalizer)
    plan = Plan(
        title=f"Remove finalizer `{held.finalizer}` from {name_objects(held.objects[:MAX_STEPS])}",
        action=REMOVE_FINALIZER,
        risk=risk,
        consequences=f"The finalizer's cleanup is skipped, which may leave behind {held.leaves}.",
        steps=tuple(changes),
        goal=goals.done(),
    )
    into.beyond[plan.identity] = len(held.objects[MAX_STEPS:])
    # Said outright, since the gate can't read an object behind a dead conversion webhook.
    since = min(filter(None, (obj.deleting_since or obj.created for obj in held.objects)), default=None)
    return plan.given(cures=yes("it takes off the finalizer that holds them"), since=since)
