"""What the answers to `restart`, `rollback` and `scale` have in common."""

from collections.abc import Sequence

from bot.api import (
    Diagnosis,
    FieldPath,
    Investigation,
    Invocation,
    Kind,
    Obj,
    Plan,
    Ref,
    Refusal,
    UsageError,
    listing,
    no,
)
from handlers.shared.ownership.gitops import would_revert
from handlers.workloads import causes, rollback


def target_of(investigation: Investigation, invocation: Invocation, verb: str, allowed: Sequence[Kind]) -> Obj:
    obj = investigation.find(invocation["workload"])
    if obj.type not in allowed:
        raise UsageError(f"`{verb}` takes a {listing((kind.kind for kind in allowed), word='or')}, not {obj.ref}.")
    if obj.deleting_since:
        raise Refusal(f"{obj.ref} is being deleted.")
    return obj


def pointless(investigation: Investigation, obj: Obj, summary: str, advice: str = "") -> Diagnosis:
    return investigation.decline(obj, causes.POINTLESS.finding(obj.ref, summary, advice=advice, certainty="confirmed"))


def would_not_last(investigation: Investigation, obj: Obj, plan: Plan, by: Ref, why: str, advice: str) -> Diagnosis:
    plan = plan.given(kept=no(why))
    finding = causes.WOULD_REVERT.finding(by, plan.title, advice=advice, plan=plan, certainty="confirmed")
    return investigation.decline(obj, finding)


def offer(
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
