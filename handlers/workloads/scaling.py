"""`scale`."""

from bot.api import (
    Answer,
    Diagnosis,
    Investigation,
    Invocation,
    Json,
    Obj,
    Outcome,
    Plan,
    Ref,
    RunContext,
    UsageError,
    conditions,
    goals,
    kinds,
    listing,
    plural,
    predicate,
    steps,
    yes,
)
from handlers.shared.ownership.gitops import would_revert
from handlers.shared.pods.copies import DUPLICATE_WORK, autoscaler_for, copies_are_safe
from handlers.shared.pods.workloads import claim_names, ready_replicas, wanted_replicas
from handlers.workloads import rollback
from handlers.workloads.offers import offer, pointless, target_of, would_not_last

MOST_REPLICAS = 1000
_LARGE_JUMP = 20


def _replicas(invocation: Invocation) -> int:
    given = {str(value) for value in (invocation["count"], invocation["replicas"]) if value is not None}
    if len(given) != 1:
        raise UsageError("Say once how many replicas, as in `scale deploy shop/web 3`.")
    text = given.pop()
    if not text.isdecimal() or len(text) > 9 or int(text) > MOST_REPLICAS:
        raise UsageError(f"The number of replicas must be a whole number from 0 to {MOST_REPLICAS:,}.")
    return int(text)


def scale(investigation: Investigation, invocation: Invocation) -> Diagnosis:
    replicas = _replicas(invocation)
    workload = target_of(investigation, invocation, "scale", (kinds.DEPLOYMENT, kinds.STATEFUL_SET, kinds.REPLICA_SET))
    present = wanted_replicas(workload)
    if replicas == present:
        return pointless(investigation, workload, f"{workload.ref} asks for {plural(replicas, 'replica')} already")
    doubles = workload.type == kinds.DEPLOYMENT and present <= 1 < replicas
    plan = _scale_plan(workload, replicas, copies_are_safe(investigation, workload) if doubles else yes())
    autoscaler = None
    with investigation.checking(f"whether an autoscaler controls {workload.ref}"):
        autoscaler = autoscaler_for(investigation.reader, workload)
    # Zero switches an autoscaler off, unless something stands behind it; leaving zero switches it on.
    if autoscaler and (0 not in (present, replicas) or autoscaler.controller):
        undone, advice = _left_to_autoscaler(investigation, autoscaler, present, replicas)
        return would_not_last(investigation, workload, plan, autoscaler.ref, undone, advice)
    return offer(investigation, workload, plan, ("spec", "replicas"), f"set `replicas: {replicas}`")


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
