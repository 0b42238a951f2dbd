"""`restart`, `rollback` and `scale`."""

from collections.abc import Sequence

from bot.api import (
    Answer,
    Argument,
    Command,
    Diagnosis,
    FieldPath,
    Finding,
    Investigation,
    Invocation,
    Json,
    Kind,
    Obj,
    Option,
    Outcome,
    Plan,
    Ref,
    Refusal,
    RunContext,
    UsageError,
    conditions,
    goals,
    kinds,
    listing,
    no,
    plural,
    predicate,
    steps,
    unknown,
    yes,
)
from handlers.shared.admission.webhook_faults import blocking_webhooks
from handlers.shared.ownership.gitops import would_revert
from handlers.shared.pods.copies import DUPLICATE_WORK, autoscaler_for, copies_are_safe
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
from handlers.workloads import causes, rollback
from handlers.workloads.facts import claim_names
from handlers.workloads.references import needs_are_visible, reference_findings
from handlers.workloads.revisions import Revision, changes, describe, revisions_of

_MOST_REPLICAS = 1000
_LARGE_JUMP = 20


def _target(investigation: Investigation, invocation: Invocation, verb: str, allowed: Sequence[Kind]) -> Obj:
    obj = investigation.find(invocation["workload"])
    if obj.type not in allowed:
        raise UsageError(f"`{verb}` takes a {listing((kind.kind for kind in allowed), word='or')}, not {obj.ref}.")
    if obj.deleting_since:
        raise Refusal(f"{obj.ref} is being deleted.")
    return obj


def _pointless(obj: Obj, summary: str, advice: str = "") -> Finding:
    return causes.POINTLESS.finding(obj.ref, summary, advice=advice, certainty="confirmed")


def _would_not_last(investigation: Investigation, obj: Obj, plan: Plan, by: Ref, why: str, advice: str) -> Diagnosis:
    plan = plan.given(kept=no(why))
    finding = causes.WOULD_REVERT.finding(by, plan.title, advice=advice, plan=plan, certainty="confirmed")
    return investigation.decline(obj, finding)


def _offer(
    investigation: Investigation, workload: Obj, plan: Plan, path: FieldPath, change: str, *evidence: str
) -> Diagnosis:
    """The gate tells the approver that a manager would revert it. This says where the change belongs."""
    if manager := would_revert(investigation, workload, path):
        finding = causes.WOULD_REVERT.finding(
            manager.ref, plan.title, evidence=evidence, advice=manager.advice(change), plan=plan, certainty="confirmed"
        )
        return investigation.decline(workload, finding)
    advice = rollback.lasting_advice(investigation, workload, change)
    return investigation.propose(workload, plan, evidence=evidence, advice=advice)


def _restart(investigation: Investigation, invocation: Invocation) -> Diagnosis:
    obj = _target(investigation, invocation, "restart", (*WORKLOAD_KINDS, kinds.POD))
    if objection := _restart_objection(investigation, obj):
        return investigation.decline(obj, objection)
    starts = _would_start(investigation, obj if obj.type == kinds.POD else template_pod(investigation, obj))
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
        return _would_not_last(investigation, obj, plan, manager.ref, why, advice)
    evidence = [f"{ready_replicas(obj)} of {wanted_replicas(obj)} ready now"]
    return investigation.propose(obj, plan, evidence=evidence)


def _restart_objection(investigation: Investigation, obj: Obj) -> Finding | None:
    if obj.type == kinds.POD:
        if not obj.controller or obj.controller["kind"] in ("Node", "Job") or is_finished(obj):
            return _pointless(obj, f"nothing is sure to recreate {obj.ref}, so a restart would only delete it")
    elif obj.spec.get("paused") or rollback.updates_on_delete(obj):
        summary = f"{obj.ref} is paused or updates `OnDelete`, so a restart would replace no pod"
        return _pointless(obj, summary, "`restart pod <name>` replaces one pod.")
    elif obj.dig("spec", "updateStrategy", "rollingUpdate", "partition"):
        summary = f"{obj.ref} has an update `partition`, so a restart would replace only some of its pods"
        return _pointless(obj, summary, "`restart pod <name>` replaces one pod.")
    elif not wanted_replicas(obj):
        return _pointless(obj, f"{obj.ref} has no pods to restart")
    pod = obj if obj.type == kinds.POD else template_pod(investigation, obj)
    if missing := reference_findings(investigation, pod):
        return missing[0].with_plan(None).via("a new pod could not start")
    refusals = [each for each in blocking_webhooks(investigation, "CREATE", pod) if each.certainty == "confirmed"]
    return refusals[0].with_plan(None).via("a new pod could not be created") if refusals else None


def _would_start(investigation: Investigation, pod: Obj) -> Answer:
    """What may keep a new pod from starting, short of an objection."""
    if refusals := blocking_webhooks(investigation, "CREATE", pod):
        return unknown(f"a new pod may be refused: {refusals[0].summary}")
    return needs_are_visible(investigation, pod)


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
    workload = _target(investigation, invocation, "rollback", WORKLOAD_KINDS)
    revisions, pods = revisions_of(investigation.reader, workload), pods_of(investigation.reader, workload)
    target = _chosen(workload, revisions, pods, invocation["to_revision"])
    if target is None:
        return investigation.decline(
            workload, _pointless(workload, f"{workload.ref} has no earlier revision that differs")
        )
    changed = changes(workload.spec["template"], target.template)
    if not changed:
        return investigation.decline(
            workload, _pointless(workload, f"{workload.ref} is at revision {target.number} already")
        )
    if blocked := rollback.obstacle(investigation, workload, target):
        return investigation.decline(workload, blocked)
    ready = sum(target.made(pod) and is_ready(pod) for pod in pods)
    evidence = [
        f"It changes {describe(changed)}",
        f"Revision {target.number} has {plural(ready, 'ready pod')}" if ready else "",
    ]
    plan = rollback.asked_for(investigation, workload, target, revisions, pods)
    return _offer(investigation, workload, plan, rollback.TEMPLATE, f"change {describe(changed)}", *evidence)


def _chosen(workload: Obj, revisions: list[Revision], pods: list[Obj], number: int | None) -> Revision | None:
    if not number:
        return rollback.last_good(revisions, workload.spec["template"], pods)[0]
    if found := next((each for each in revisions if each.number == number), None):
        return found
    kept = listing((each.number for each in revisions), 12) or "none"
    raise UsageError(f"{workload.ref} has no revision {number}. It keeps: {kept}.")


def _replicas(invocation: Invocation) -> int:
    given = {str(value) for value in (invocation["count"], invocation["replicas"]) if value is not None}
    if len(given) != 1:
        raise UsageError("Say once how many replicas, as in `scale deploy shop/web 3`.")
    text = given.pop()
    if not text.isdecimal() or len(text) > 9 or int(text) > _MOST_REPLICAS:
        raise UsageError(f"The number of replicas must be a whole number from 0 to {_MOST_REPLICAS:,}.")
    return int(text)


def _scale(investigation: Investigation, invocation: Invocation) -> Diagnosis:
    replicas = _replicas(invocation)
    workload = _target(investigation, invocation, "scale", (kinds.DEPLOYMENT, kinds.STATEFUL_SET, kinds.REPLICA_SET))
    present = wanted_replicas(workload)
    if replicas == present:
        summary = f"{workload.ref} asks for {plural(replicas, 'replica')} already"
        return investigation.decline(workload, _pointless(workload, summary))
    doubles = workload.type == kinds.DEPLOYMENT and present <= 1 < replicas
    plan = _scale_plan(workload, replicas, copies_are_safe(investigation, workload) if doubles else yes())
    autoscaler = None
    with investigation.checking(f"whether an autoscaler controls {workload.ref}"):
        autoscaler = autoscaler_for(investigation.reader, workload)
    # Zero switches an autoscaler off, unless something stands behind it; leaving zero switches it on.
    if autoscaler and (0 not in (present, replicas) or autoscaler.controller):
        undone, advice = _left_to_autoscaler(investigation, autoscaler, present, replicas)
        return _would_not_last(investigation, workload, plan, autoscaler.ref, undone, advice)
    return _offer(investigation, workload, plan, ("spec", "replicas"), f"set `replicas: {replicas}`")


def _left_to_autoscaler(investigation: Investigation, autoscaler: Obj, present: int, replicas: int) -> tuple[str, str]:
    """Why the count would not stay, and what to do instead."""
    low, high = autoscaler.spec.get("minReplicas", 1), autoscaler.spec["maxReplicas"]
    bounds = [f"`minReplicas: {replicas}`"] if replicas > present or replicas < low else []
    bounds += [f"`maxReplicas: {replicas}`"] if replicas < present or replicas > high else []
    change = f"set {listing(bounds)} on {autoscaler.ref}" if replicas else f"pause {autoscaler.ref}"
    manager = would_revert(investigation, autoscaler, ("spec",))
    undone = f"{autoscaler.ref} keeps it between {low} and {high} replicas, and would undo this"
    return undone, manager.advice(change) if manager else f"Instead, {change}."


def _scale_plan(workload: Obj, replicas: int, copies: Answer) -> Plan:
    ref, present = workload.ref, wanted_replicas(workload)
    retention = ("spec", "persistentVolumeClaimRetentionPolicy")
    deletes_claims = (
        bool(workload.spec.get("volumeClaimTemplates")) and workload.dig(*retention, "whenScaled") == "Delete"
    )
    loses_data = deletes_claims and replicas < present
    effects = [
        f"{plural(abs(replicas - present), 'pod is', 'pods are')} {'added' if replicas > present else 'stopped'}."
    ]
    if not replicas:
        effects.append("None is left, so it is down until it is scaled up again.")
    if loses_data:
        effects.append("Their claims are deleted too (`whenScaled: Delete`), and that data can't be brought back.")
    if replicas > max(present, 1) and claim_names(Obj(workload.spec["template"])):
        effects.append("All its pods share one claim, which the app and the volume must allow.")
    if not copies.is_yes:
        effects.append(DUPLICATE_WORK)
    # Whoever types the count is taken to know the app, unless something speaks against copies.
    harmful = copies.value == "no"
    guards = (conditions.equals(ref, ("spec", "replicas"), present), conditions.unchanged(workload, *retention))
    step = steps.patch(
        workload,
        {"spec": {"replicas": replicas}},
        f"Scale {ref} from {present} to {replicas}",
        line=steps.kubectl("scale", ref, f"--current-replicas={present}", f"--replicas={replicas}"),
        guards=guards if workload.type == kinds.STATEFUL_SET else guards[:1],
        reversible=not deletes_claims and not harmful,
    )
    reached = scaled(workload=ref.model_dump(), replicas=replicas, ready=replicas > present)
    return Plan(
        title=step.summary,
        action="scale",
        risk="high" if loses_data or harmful or replicas > max(10 * present, _LARGE_JUMP) else "medium",
        consequences=" ".join(effects),
        steps=(step,),
        goal=goals.holds(conditions.holds(reached, f"{ref} runs {plural(replicas, 'pod')}")),
        deadline_seconds=300,
    ).given(cures=copies if harmful else None)


@predicate("workloads.scaled")
def scaled(run: RunContext, workload: Json, replicas: int, ready: bool) -> Outcome:
    live = run.reader.fetch(Ref.model_validate(workload))
    if live is None or wanted_replicas(live) != replicas:
        return Outcome(False, "Something else has changed or deleted it since.", hopeless=True)
    running = live.status.get("replicas", 0)
    if rollback.is_observed(live) and (ready_replicas(live) >= replicas if ready else running <= replicas):
        return Outcome(True)
    refused = ready and rollback.is_observed(live) and live.is_true("ReplicaFailure")
    return Outcome(False, f"It has {plural(running, 'pod')}, {ready_replicas(live)} ready.", hopeless=refused)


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
        _scale,
        [_WORKLOAD, Argument("count", required=False)],
        [Option("replicas", "the count, as kubectl spells it", "number")],
    ),
)
