"""Going back to an earlier revision: the plan, and when a stuck rollout should be offered it."""

import re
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
    all_of,
    conditions,
    digest,
    goals,
    kinds,
    no,
    predicate,
    steps,
    transform,
)
from handlers.shared.ownership.gitops import manager_of
from handlers.shared.pods.workloads import is_ready, template_pod
from handlers.workloads import causes
from handlers.workloads.facts import amended
from handlers.workloads.references import needs_of, reference_findings
from handlers.workloads.release_blame import CALLS_FAIL, could_explain, is_to_blame
from handlers.workloads.releases import Release
from handlers.workloads.revisions import Revision, changes, current_of, describe
from handlers.workloads.rollback_safety import has_no_known_flaw, is_seen_to_work

TEMPLATE = ("spec", "template")
# Only likely by themselves. Once they are tied to the release, that is their cause.
_BARE = (causes.CRASHING.id, causes.INIT_FAILING.id, causes.READINESS.id)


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


def partition(workload: Obj) -> int:
    return int(workload.dig("spec", "updateStrategy", "rollingUpdate", "partition", default=0))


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
    """Why going back can't work at all."""
    if workload.spec.get("paused") or updates_on_delete(workload):
        summary = f"{workload.ref} is paused or updates `OnDelete`, so a rollback would replace no pod"
        return causes.POINTLESS.finding(workload.ref, summary, advice="Let it roll out first.", certainty="confirmed")
    if missing := reference_findings(investigation, template_pod(investigation, workload, target.template)):
        summary = f"the pods of revision {target.number} could not start: {missing[0].summary}"
        advice = f"Revision {target.number} can't start: {missing[0].summary}."
        return causes.POINTLESS.finding(missing[0].culprit, summary, advice=advice, certainty="confirmed")
    return None


def rollback_plan(workload: Obj, target: Revision, pods: Sequence[Obj]) -> Plan:
    ref = workload.ref
    restore = steps.transform(
        workload,
        restore_template(record=target.record.ref.model_dump(), template_digest=digest(target.template)),
        f"Give {ref} the pod template of revision {target.number}",
        steps.kubectl("rollout undo", ref, f"--to-revision={target.number}"),
        fields=[TEMPLATE],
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


def release_of(
    investigation: Investigation, workload: Obj, target: Revision, revisions: Sequence[Revision], pods: Sequence[Obj]
) -> Release:
    current = current_of(workload, revisions)
    new_pods = [pod for pod in pods if not any(each.made(pod) for each in revisions if each is not current)]
    return Release(investigation, workload, target, pods, new_pods)


def with_history(
    investigation: Investigation,
    workload: Obj,
    root: Finding,
    revisions: Sequence[Revision],
    pods: Sequence[Obj],
    stuck: Sequence[Obj],
) -> Finding:
    """Says what changed, and proposes the rollback wherever a person would think of it."""
    current = current_of(workload, revisions)
    target, proven = last_good([each for each in revisions if each is not current], workload.spec["template"], pods)
    if target is None:
        return root
    release = release_of(investigation, workload, target, revisions, pods)
    name = f"revision {target.number}{', whose pods are ready' if proven else ''}"
    root = amended(root, f"Changed since {name}: {describe(release.changed)}")
    # A failed call may be that of another workload, further down the chain.
    its_setting = any(need.name == root.culprit.name for need in needs_of(release.template["spec"]))
    own = root.culprit == workload.ref or (root.cause in CALLS_FAIL and its_setting)
    if root.plan or not own or not could_explain(root, release.changed):
        return root
    if stuck and not any(pod in release.new_pods for pod in stuck):
        return amended(root, "Only pods of an earlier revision show this fault, so going back would not help")
    if blocked := obstacle(investigation, workload, target):
        return amended(root, advice=blocked.advice)
    blamed = is_to_blame(release, root)
    plan = rollback_plan(workload, target, pods).given(
        proved=blamed,
        cures=all_of(has_no_known_flaw(release, revisions), is_seen_to_work(release)),
        since=release.since,
        command=f"rollback {workload.kind.lower()} {workload.ref.path}",
    )
    advice = lasting_advice(investigation, workload, "revert or mend that change") if blamed.value != "no" else ""
    if blamed.is_yes and root.cause in _BARE:
        root = root.model_copy(update={"certainty": "confirmed"})
    return amended(root, advice=advice).with_plan(plan, advice)


def asked_for(
    investigation: Investigation, workload: Obj, target: Revision, revisions: Sequence[Revision], pods: Sequence[Obj]
) -> Plan:
    """The rollback that someone has typed, with what speaks against it."""
    plan, present = rollback_plan(workload, target, pods), investigation.follow(workload)
    if present.plan and present.plan.identity == plan.identity:
        return present.plan
    release = release_of(investigation, workload, target, revisions, pods)
    root = next(iter(present.findings), None)
    elsewhere = None
    if root and root.culprit != workload.ref and root.culprit.name not in _brought_by(release):
        elsewhere = no(f"its root cause is not the release: {root.summary}")
    return plan.given(proved=elsewhere, cures=has_no_known_flaw(release, revisions))


def _brought_by(release: Release) -> set[str]:
    """The strings that only the new template has, such as the name of a Secret."""
    old, new = (set(re.findall(r"[\w.-]+", str(each))) for each in (release.earlier.template, release.template))
    return new - old
