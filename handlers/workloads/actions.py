"""`restart` and `rollback`, and the grammar of all actions on workloads."""

from bot.api import (
    Argument,
    Command,
    Diagnosis,
    Investigation,
    Invocation,
    Obj,
    Option,
    Plan,
    UsageError,
    conditions,
    goals,
    kinds,
    listing,
    plural,
    steps,
    unknown,
)
from handlers.shared.admission.webhook_faults import blocking_webhooks
from handlers.shared.ownership.gitops import would_revert
from handlers.shared.pods.workloads import (
    WORKLOAD_KINDS,
    is_finished,
    is_ready,
    pods_of,
    ready_replicas,
    restart_manner,
    restart_steps,
    template_pod,
    wanted_replicas,
    workload_of,
)
from handlers.workloads import rollback
from handlers.workloads.autoscaler_ceiling import raise_max_replicas
from handlers.workloads.memory import raise_memory
from handlers.workloads.offers import offer, pointless, target_of, would_not_last
from handlers.workloads.references import needs_are_visible, reference_findings
from handlers.workloads.reruns import run_job
from handlers.workloads.revisions import Revision, changes, describe, revisions_of
from handlers.workloads.scaling import scale


def _restart(investigation: Investigation, invocation: Invocation) -> Diagnosis:
    obj = target_of(investigation, invocation, "restart", (*WORKLOAD_KINDS, kinds.POD))
    pod = obj if obj.type == kinds.POD else template_pod(investigation, obj)
    if declined := _useless_restart(investigation, obj):
        return declined
    if missing := reference_findings(investigation, pod):
        return investigation.decline(obj, missing[0].with_plan(None).via("a new pod could not start"))
    starts = needs_are_visible(investigation, pod)
    if refusals := blocking_webhooks(investigation, "CREATE", pod):
        if sure := next((each for each in refusals if each.certainty == "confirmed"), None):
            return investigation.decline(obj, sure.with_plan(None).via("a new pod could not be created"))
        starts = unknown(f"a new pod may be refused: {refusals[0].summary}")
    if obj.type == kinds.POD:
        return investigation.propose(obj, _pod_restart(workload_of(investigation.reader, obj), obj).given(cures=starts))
    patch, wait = restart_steps(obj, investigation.now)
    guarded = patch.model_copy(update={"guards": (conditions.unchanged(obj, *rollback.TEMPLATE, "spec"),)})
    pods = pods_of(investigation.reader, obj)
    plan = Plan(
        title=f"Restart {obj.ref}",
        action="restart",
        risk="medium",
        consequences=f"{restart_manner(obj)} What the pods hold in memory or in `emptyDir` volumes is lost.",
        steps=(guarded, *rollback.unblocking_steps(obj, pods), wait),
        goal=goals.done(),
    ).given(cures=starts)
    # GitOps tools leave the restart annotation alone, because they did not set it. An operator rewrites the template.
    if (manager := would_revert(investigation, obj, rollback.TEMPLATE)) and manager.tool == "owner":
        why = f"{manager.ref} owns its pod template, and would put it back"
        advice = f"Restart it through {manager.ref}, or one pod at a time with `restart pod <name>`."
        return would_not_last(investigation, obj, plan, manager.ref, why, advice)
    evidence = [f"{ready_replicas(obj)} of {wanted_replicas(obj)} ready now"]
    return investigation.propose(obj, plan, evidence=evidence)


def _useless_restart(investigation: Investigation, obj: Obj) -> Diagnosis | None:
    if obj.type == kinds.POD:
        if not obj.controller or obj.controller["kind"] in ("Node", "Job") or is_finished(obj):
            summary = f"nothing is sure to recreate {obj.ref}, so a restart would only delete it"
            return pointless(investigation, obj, summary)
    elif obj.spec.get("paused") or rollback.updates_on_delete(obj):
        summary = f"{obj.ref} is paused or updates `OnDelete`, so a restart would replace no pod"
        return pointless(investigation, obj, summary, "`restart pod <name>` replaces one pod.")
    elif rollback.partition(obj):
        summary = f"{obj.ref} has an update `partition`, so a restart would replace only some of its pods"
        return pointless(investigation, obj, summary, "`restart pod <name>` replaces one pod.")
    elif not wanted_replicas(obj):
        return pointless(investigation, obj, f"{obj.ref} has no pods to restart")
    return None


def _pod_restart(workload: Obj, pod: Obj) -> Plan:
    """An eviction, so that disruption budgets hold."""
    gone = steps.wait(pod.ref, conditions.gone(pod))
    removal = steps.evict(pod, timeout_seconds=30) if is_ready(pod) else steps.delete(pod, f"Delete {pod.ref}")
    owned = workload.type != kinds.POD
    alone = " It is the only one, so the app is down meanwhile." if owned and wanted_replicas(workload) == 1 else ""
    return Plan(
        title=f"Restart {pod.ref}",
        action="restart",
        consequences=f"The pod goes, with its logs and `emptyDir` data, and its owner makes another.{alone}",
        steps=(removal, gone),
        goal=goals.healthy(workload.ref) if owned else goals.done(),
        deadline_seconds=300,
    )


def _rollback(investigation: Investigation, invocation: Invocation) -> Diagnosis:
    workload = target_of(investigation, invocation, "rollback", WORKLOAD_KINDS)
    revisions, pods = revisions_of(investigation.reader, workload), pods_of(investigation.reader, workload)
    target = _chosen(workload, revisions, pods, invocation["to_revision"])
    if target is None:
        return pointless(investigation, workload, f"{workload.ref} has no earlier revision that differs")
    changed = changes(workload.spec["template"], target.template)
    if not changed:
        return pointless(investigation, workload, f"{workload.ref} is at revision {target.number} already")
    if blocked := rollback.obstacle(investigation, workload, target):
        return investigation.decline(workload, blocked)
    ready = sum(target.made(pod) and is_ready(pod) for pod in pods)
    evidence = [
        f"It changes {describe(changed)}",
        f"Revision {target.number} has {plural(ready, 'ready pod')}" if ready else "",
    ]
    plan = rollback.asked_for(investigation, workload, target, revisions, pods)
    return offer(investigation, workload, plan, rollback.TEMPLATE, f"change {describe(changed)}", *evidence)


def _chosen(workload: Obj, revisions: list[Revision], pods: list[Obj], number: int | None) -> Revision | None:
    if not number:
        return rollback.last_good(revisions, workload.spec["template"], pods)[0]
    if found := next((each for each in revisions if each.number == number), None):
        return found
    kept = listing((each.number for each in revisions), 12) or "none"
    raise UsageError(f"{workload.ref} has no revision {number}. It keeps: {kept}.")


_WORKLOAD = Argument("workload", "object", kind="deploy", shown_as="[kind] [namespace/]<name>")
COMMANDS = (
    Command("restart", "replace the pods of a workload, or one pod", _restart, [_WORKLOAD]),
    Command(
        "rollback",
        "go back to a workload's last good revision",
        _rollback,
        [_WORKLOAD],
        [Option("to-revision", "the revision to go back to", "number")],
    ),
    Command(
        "scale",
        "set the number of a workload's pods",
        scale,
        [_WORKLOAD, Argument("count", required=False)],
        [Option("replicas", "the count, as kubectl spells it", "number")],
    ),
    Command(
        "raise-memory",
        "raise a container's memory limit; without one, double it",
        raise_memory,
        [_WORKLOAD, Argument("limit", required=False)],
        [Option("container", "the container, if not the one that was OOMKilled", "text", short="c")],
    ),
    Command(
        "raise-max-replicas",
        "let an autoscaler add more pods",
        raise_max_replicas,
        [Argument("autoscaler", "object", kind="hpa", shown_as=_WORKLOAD.shown_as), Argument("count", required=False)],
    ),
    Command(
        "run-job",
        "run a CronJob now, or a failed Job again",
        run_job,
        [Argument("workload", "object", kind="cronjob", shown_as=_WORKLOAD.shown_as)],
    ),
)
