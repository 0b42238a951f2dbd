"""Going back to an earlier revision: the plan, and when a stuck rollout should be offered it."""

from collections.abc import Sequence

from bot.api import (
    Condition,
    Finding,
    Investigation,
    Json,
    Obj,
    Plan,
    Ref,
    Refusal,
    RunContext,
    Step,
    conditions,
    digest,
    goals,
    kinds,
    predicate,
    steps,
    transform,
)
from handlers.shared.ownership.gitops import manager_of, would_revert
from handlers.shared.ownership.in_flight import deployment_under_way
from handlers.shared.pods.workloads import is_ready, template_pod
from handlers.workloads import causes
from handlers.workloads.alibis import alibi
from handlers.workloads.facts import amended
from handlers.workloads.references import reference_findings
from handlers.workloads.revisions import Change, Revision, changes, describe

TEMPLATE = ("spec", "template")
_PLACEMENT = {"nodeSelector", "affinity", "tolerations", "topologySpreadConstraints", "schedulerName"}
_FROM_THE_TEMPLATE = {
    cause.id
    for cause in (
        *(causes.CRASHING, causes.EXITS, causes.OUT_OF_MEMORY, causes.CANNOT_START, causes.INIT_FAILING),
        causes.POST_START,
        *(causes.LIVENESS, causes.READINESS, causes.POD_SECURITY, causes.LIMIT_RANGE, causes.QUOTA_NEEDS_RESOURCES),
    )
}


@transform("workloads.restore-template")
def restore_template(obj: Obj, run: RunContext, record: Json, template_digest: str) -> None:
    """The template may hold secrets, so it is read when the step runs and never stored in the plan."""
    if digest(obj.dig(*TEMPLATE)) == template_digest:
        return
    ref = Ref.model_validate(record)
    live = run.reader.fetch(ref)
    if live is None or digest(Revision(live).template) != template_digest:
        raise Refusal(f"{ref}, which held the revision to go back to, is gone or has changed.")
    obj["spec"]["template"] = Revision(live).template


@predicate("workloads.observed")
def observed(run: RunContext, workload: Json) -> bool:
    live = run.reader.fetch(Ref.model_validate(workload))
    return live is not None and is_observed(live)


@predicate("workloads.unready")
def unready(run: RunContext, pod: Json) -> bool:
    live = run.reader.fetch(Ref.model_validate(pod))
    return live is not None and not is_ready(live)


def is_observed(workload: Obj) -> bool:
    return bool(workload.status.get("observedGeneration", 0) >= workload.metadata.get("generation", 0))


def waits_for_each_pod(workload: Obj) -> bool:
    """Such a StatefulSet never replaces a pod that is not ready, even once its template is mended."""
    return workload.type == kinds.STATEFUL_SET and workload.spec.get("podManagementPolicy") != "Parallel"


def updates_on_delete(workload: Obj) -> bool:
    return bool(workload.dig("spec", "updateStrategy", "type") == "OnDelete")


def replace_step(pod: Obj, *guards: Condition) -> Step:
    still_unready = conditions.holds(unready(pod=pod.ref.model_dump()), f"{pod.ref} is still not ready")
    return steps.delete(pod, f"Delete {pod.ref}, so that it is made anew", when=still_unready, guards=guards)


def unblocking_steps(workload: Obj, pods: Sequence[Obj]) -> list[Step]:
    """To follow a change of the template: removes the broken pods that a StatefulSet would wait for."""
    broken = [pod for pod in pods if not is_ready(pod) and not pod.deleting_since]
    if not broken or not waits_for_each_pod(workload):
        return []
    ref = workload.ref
    seen = conditions.holds(observed(workload=ref.model_dump()), f"the controller has seen the change to {ref}")
    return [steps.wait(ref, seen), *map(replace_step, broken)]


def last_good(revisions: Sequence[Revision], template: Json, pods: Sequence[Obj]) -> tuple[Revision | None, bool]:
    """The revision to go back to, and whether ready pods prove that it works."""
    earlier = [each for each in revisions if changes(each.template, template)]
    serving = [each for each in earlier if any(each.made(pod) and is_ready(pod) for pod in pods)]
    return next(iter(serving or earlier), None), bool(serving)


def obstacle(investigation: Investigation, workload: Obj, target: Revision) -> Finding | None:
    """Why going back would not work or not last."""
    if manager := would_revert(investigation, workload, TEMPLATE):
        undone = describe(changes(target.template, workload.spec["template"]))
        summary = f"{manager.describe} would revert a rollback"
        return causes.WOULD_REVERT.finding(
            manager.ref, summary, advice=manager.advice(f"revert the change of {undone}"), certainty="confirmed"
        )
    if workload.spec.get("paused") or updates_on_delete(workload):
        summary = f"{workload.ref} is paused or updates `OnDelete`, so a rollback would replace no pod"
        return causes.POINTLESS.finding(workload.ref, summary, advice="Let it roll out first.", certainty="confirmed")
    if missing := reference_findings(investigation, template_pod(investigation, workload, target.template)):
        summary = f"the pods of revision {target.number} could not start: {missing[0].summary}"
        return causes.POINTLESS.finding(
            missing[0].culprit,
            summary,
            advice=f"Revision {target.number} can't start: {missing[0].summary}.",
            certainty="confirmed",
        )
    return None


def rollback_plan(workload: Obj, target: Revision, pods: Sequence[Obj]) -> Plan:
    ref = workload.ref
    restore = steps.transform(
        workload,
        restore_template(record=target.record.ref.model_dump(), template_digest=digest(target.template)),
        f"Give {ref} the pod template of revision {target.number}",
        steps.kubectl("rollout undo", ref, f"--to-revision={target.number}"),
        guards=(conditions.unchanged(workload, *TEMPLATE),),
        reversible=True,
    )
    return Plan(
        title=f"Roll {ref} back to revision {target.number}",
        action="rollback",
        risk="medium",
        consequences="Its newer pods are replaced. Only the pod template goes back: ConfigMaps, Secrets and what the "
        "newer version did to data, such as a migration, stay as they are.",
        steps=(restore, *unblocking_steps(workload, [pod for pod in pods if not target.made(pod)])),
        goal=goals.healthy(ref),
        deadline_seconds=300,
    )


def lasting_advice(investigation: Investigation, workload: Obj, change: str) -> str:
    manager = manager_of(investigation, workload)
    return manager.advice(change) if manager else ""


def could_explain(finding: Finding, changed: Sequence[Change]) -> bool:
    """Whether the fault can come from these changes to the template."""
    fields = {change.field for change in changed} - {"restart"}
    if finding.cause.startswith("image-"):
        return bool(fields & {"image", "imagePullSecrets", "imagePullPolicy"})
    if finding.cause == causes.NO_ROOM.id:
        return "resources" in fields
    if finding.cause.startswith("schedul"):
        return bool(fields & _PLACEMENT) and finding.cause != causes.NODES_CLOSED.id
    # A changed checksum annotation stands for a ConfigMap that a rollback would not bring back.
    return bool(fields - {"annotations", "labels"}) and finding.cause in _FROM_THE_TEMPLATE


def with_history(
    investigation: Investigation,
    workload: Obj,
    root: Finding,
    earlier: Sequence[Revision],
    pods: Sequence[Obj],
    stuck: Sequence[Obj],
) -> Finding:
    """Says what changed. Offers the rollback only when the template is at fault and the old one is seen to work."""
    template = workload.spec["template"]
    target, proven = last_good(earlier, template, pods)
    if target is None:
        return root
    changed = changes(target.template, template)
    name = f"revision {target.number}{', whose pods are ready' if proven else ''}"
    root = amended(root, f"Changed since {name}: {describe(changed)}")
    if root.plan or root.culprit != workload.ref or not could_explain(root, changed):
        return root
    new = [pod for pod in pods if not any(each.made(pod) for each in earlier)]
    if stuck and not any(pod in new for pod in stuck):
        return amended(root, "Only pods of an earlier revision show this fault, so going back would not help")
    if blocked := obstacle(investigation, workload, target):
        return amended(root, advice=blocked.advice)
    command = f"`rollback {workload.kind.lower()} {workload.ref.path}`"
    doubt = alibi(root, target.template, template, new)
    if doubt or not proven or root.certainty == "likely":
        advice = f"If the trouble began with that change, {command} goes back."
        return amended(root, *filter(None, [doubt]), advice=advice)
    if run := deployment_under_way(investigation, workload):
        advice = f"{run}, and would take a rollback for its own success. Once it has ended, {command} goes back."
        return amended(root, advice=advice)
    advice = lasting_advice(investigation, workload, "revert or mend that change")
    return amended(root, advice=advice).with_plan(rollback_plan(workload, target, pods))
