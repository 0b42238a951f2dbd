"""The plan that reverses what a run changed, from its backups."""

from collections.abc import Collection

from bot.api import Affected, Plan, Step, goals, steps
from bot.model.steps import BackupRef, CreateStep, DeleteStep, PatchStep


def undo_plan(plan: Plan, run_id: str, written: Collection[int]) -> Plan | None:
    if plan.undoable == "no":
        return None
    changes = [(index, step) for index, step in enumerate(plan.steps) if index in written and not step.optional]
    reversals = [_reverse(step, BackupRef(run=run_id, step=index)) for index, step in changes[::-1] if step.reversible]
    reverse_steps = tuple(step for step in reversals if step)
    if not reverse_steps:
        return None
    partly = " The fix's other steps can't be undone." if len(reverse_steps) < len(changes) else ""
    return Plan(
        title=f"Undo: {plan.title}",
        action="undo",
        risk=plan.risk,
        consequences=f"The objects go back to how they were before the fix, and the trouble may return.{partly}",
        steps=reverse_steps,
        goal=goals.done(),
        affects=tuple(Affected(text=f"the reverse of “{each.text}”", scope=each.scope) for each in plan.affects),
    )


def _reverse(step: Step, backup: BackupRef) -> Step | None:
    ref = step.object
    if isinstance(step, DeleteStep):
        line = "kubectl create -f backup.json"
        return CreateStep(object=ref, summary=f"Recreate {ref} from its backup", kubectl=line, from_backup=backup)
    if isinstance(step, PatchStep):
        return PatchStep(
            object=ref,
            uid=step.uid,
            summary=f"Put back the fields of {ref} that the fix changed",
            kubectl=steps.kubectl("edit", ref),
            from_backup=backup,
            subresource=step.subresource,
        )
    return None
