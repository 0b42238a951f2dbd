"""Objects held by an operator's finalizer: is that operator gone, down or at work?"""

from collections.abc import Sequence
from dataclasses import replace

from bot.api import Cause, Investigation, Obj, Unreadable, kinds, steps
from handlers.shared.admission.arrivals import starting
from handlers.shared.deletion.absent_owners import OWNER_UNKNOWN, Absence
from handlers.shared.deletion.blockers import Blockers, is_overdue, rejecting
from handlers.shared.deletion.cleanup_errors import complaints_about
from handlers.shared.deletion.finalizer_owners import Owner, clues_for, find_owner
from handlers.shared.deletion.held import Held
from handlers.shared.deletion.working_owners import examine_work
from handlers.shared.pods.backends import is_scaled_to_zero
from handlers.shared.pods.workloads import pods_of

OWNER_DOWN = Cause("finalizer-owner-down", "the operator that must clean up is down")

CANNOT_CHANGE = "can't be changed, so no finalizer can come off"


def examine_finalizer(investigation: Investigation, finalizer: str, objects: Sequence[Obj], into: Blockers) -> None:
    """`objects` may include some whose deletion is still to come."""
    reader = investigation.reader
    held = Held(finalizer, objects, clues_for(reader, finalizer, objects))
    gates = rejecting(investigation, "UPDATE", objects, CANNOT_CHANGE)
    try:
        owner = find_owner(reader, held.clues, investigation.now)
        absence = Absence(investigation, held, owner) if owner.state == "gone" else None
    except Unreadable as error:
        into.stuck += gates
        _unchecked(investigation, held, error, into)
        return
    if absence:
        complaints = complaints_about(investigation, held.objects[:1], None)
        if not (absence.is_at_work and complaints):
            absence.judge(complaints, gates, into)
            return
    into.stuck += gates
    if owner.state == "down" and owner.workload:
        _down(investigation, held, owner, owner.workload, into)
    elif deleting := [obj for obj in objects if obj.deleting_since]:
        examine_work(investigation, replace(held, objects=deleting), owner, gates, into)


def _unchecked(investigation: Investigation, held: Held, error: Unreadable, into: Blockers) -> None:
    investigation.not_checked(f"whether the owner of finalizer `{held.finalizer}` is running", error.why)
    refused = error.status == 403
    cure = "Give unstuck the rights that it lacks, and ask again" if refused else "A read failed, so ask again"
    summary = "whether its owner is running could not be checked"
    finding = held.finding(OWNER_UNKNOWN, summary, f"{cure}. {held.caution}", certainty="likely")
    (into.stuck if is_overdue(investigation, held.objects) else into.unsure).append(finding)


def _down(investigation: Investigation, held: Held, owner: Owner, workload: Obj, into: Blockers) -> None:
    summary = f"{held.owner_name(owner)} has no ready pod"
    advice = f"Get {workload.ref} running again; it then finishes the deletion."
    if is_scaled_to_zero(workload):
        advice = f"Start it again: `{steps.kubectl('scale', workload.ref, '--replicas=1')}`."
    finding = held.finding(
        OWNER_DOWN,
        summary,
        f"{advice} {held.caution}",
        evidence=owner.evidence,
        culprit=workload,
        certainty="confirmed" if owner.sure else "likely",
    )
    pods = [workload] if workload.type == kinds.POD else pods_of(investigation.reader, workload)
    if coming := starting(investigation, [workload], pods):
        waiting = {"title": "the operator that must clean up is being restarted", "summary": f"{summary}: {coming}"}
        into.slow.append(finding.model_copy(update=waiting))
    elif investigation.follow(workload).verdict == "progressing" and not is_scaled_to_zero(workload):
        into.add_delay(investigation, held.objects, finding)
    else:
        into.stuck += [*(cause.via(held.link) for cause in investigation.causes(workload, summary)), finding]
