"""Objects held by an operator's finalizer: is that operator gone, down, failing or merely slow?"""

from collections.abc import Sequence
from dataclasses import replace

from bot.api import (
    Cause,
    Finding,
    Investigation,
    Obj,
    conditions,
    kinds,
    quote,
    steps,
)
from handlers.shared.admission.arrivals import starting
from handlers.shared.admission.webhook_faults import admission_error_findings
from handlers.shared.deletion.absent_owners import OWNER_UNKNOWN, Absence
from handlers.shared.deletion.blockers import (
    PATIENCE,
    Blockers,
    is_overdue,
    rejecting,
)
from handlers.shared.deletion.cleanup_errors import Complaints, complaints_about
from handlers.shared.deletion.finalizer_owners import Owner, clues_for, find_owner
from handlers.shared.deletion.held import Held, removal_plan
from handlers.shared.pods.backends import is_doomed, is_scaled_to_zero
from handlers.shared.pods.workloads import pods_of

OWNER_DOWN = Cause("finalizer-owner-down", "the operator that must clean up is down")
CLEANUP_FAILING = Cause("finalizer-cleanup-failing", "an operator's cleanup keeps failing")
DEADLOCK = Cause("finalizer-deadlock", "a cleanup needs to create something in the Terminating namespace")
OWNER_RUNNING = Cause("finalizer-owner-running", "a running operator has not released its finalizer yet")

CANNOT_CHANGE = "can't be changed, so no finalizer can come off"


def examine_finalizer(investigation: Investigation, finalizer: str, objects: Sequence[Obj], into: Blockers) -> None:
    """`objects` may include some whose deletion is still to come."""
    reader, owner = investigation.reader, None
    held = Held(finalizer, objects, clues_for(reader, finalizer, objects))
    gates = rejecting(investigation, "UPDATE", objects, CANNOT_CHANGE)
    absence = None
    # A gap here leaves this finalizer alone, and says nothing against the other blockers.
    with investigation.checking(f"whether the owner of finalizer `{finalizer}` is running", beside=True):
        found = find_owner(reader, held.clues, investigation.now)
        absence = Absence(investigation, held, found) if found.state == "gone" else None
        owner = found
    deleting = replace(held, objects=[obj for obj in objects if obj.deleting_since])
    if absence:
        complaints = complaints_about(investigation, held.objects[:1], None)
        if not (absence.is_at_work and complaints):
            absence.judge(complaints, gates, into)
            return
    into.stuck += gates
    if owner is None:
        advice = f"Give unstuck the rights that it lacks, and ask again. {held.caution}"
        summary = "whether its owner is running could not be checked"
        finding = held.finding(OWNER_UNKNOWN, summary, advice, certainty="likely")
        (into.stuck if is_overdue(investigation, objects) else into.unsure).append(finding)
    elif owner.state == "down" and owner.workload:
        _down(investigation, held, owner, owner.workload, into)
    elif deleting.objects:
        _present(investigation, deleting, owner, gates, into)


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
        certainty="confirmed",
    )
    pods = [workload] if workload.type == kinds.POD else pods_of(investigation.reader, workload)
    if coming := starting(investigation, [workload], pods):
        waiting = {"title": "the operator that must clean up is being restarted", "summary": f"{summary}: {coming}"}
        into.slow.append(finding.model_copy(update=waiting))
    elif investigation.follow(workload).verdict == "progressing" and not is_scaled_to_zero(workload):
        into.add_delay(investigation, held.objects, finding)
    else:
        into.stuck += [*(cause.via(held.link) for cause in investigation.causes(workload, summary)), finding]


def _present(investigation: Investigation, held: Held, owner: Owner, gates: list[Finding], into: Blockers) -> None:
    complaints = complaints_about(investigation, held.objects, owner.workload)
    locked = [obj for obj in complaints.deadlocked() if is_doomed(investigation.reader, obj.namespace or "")]
    if locked:
        _deadlock(replace(held, objects=locked), owner, complaints, gates, into)
    elif explained := _own_handler(investigation, held):
        into.stuck += explained
    elif complaints:
        _failing(investigation, held, owner, complaints, into)
    elif owner.state == "outside":
        summary = f"it belongs to {held.owner_name(owner)}, which can't be seen from inside the cluster"
        advice = f"Read that controller's log, at your provider if it runs there. {held.caution}"
        finding = held.finding(OWNER_UNKNOWN, summary, advice, certainty="likely")
        (into.unsure if is_overdue(investigation, held.objects) else into.slow).append(finding)
    else:
        _silent(investigation, held, owner, into)


def _own_handler(investigation: Investigation, held: Held) -> list[Finding]:
    """A kind with a handler of its own may know more about why its operator holds on."""
    first = held.objects[0]
    causes = investigation.causes(first.ref, held.link) if held.clues.custom_resources else []
    return [] if any(cause.cause.startswith("finalizer-") for cause in causes) else causes


def _deadlock(held: Held, owner: Owner, complaints: Complaints, gates: list[Finding], into: Blockers) -> None:
    finding = held.finding(
        DEADLOCK,
        f"{held.owner_name(owner)} must create something to clean up, and a Terminating namespace takes nothing new",
        "Waiting won't help. Do that cleanup by hand. Next time, delete these objects before their namespace.",
        evidence=[*owner.evidence, "The API server refuses the operator's request, as the namespace is Terminating"],
        complaints=complaints,
        certainty="confirmed",
    )
    plan = removal_plan(held, into, lambda _, obj: conditions.unchanged(obj, "metadata", "deletionTimestamp"), "high")
    into.add_fix(finding.with_plan(plan), gates)


def _failing(investigation: Investigation, held: Held, owner: Owner, complaints: Complaints, into: Blockers) -> None:
    for _, text in complaints.said:
        into.stuck += [finding.via(held.link) for finding in admission_error_findings(investigation, text)]
    said = f": {quote(complaints.said[-1][1], 200)}" if complaints.said else ""
    logged = ["Its log has errors about the cleanup"] if complaints.log_excerpt else []
    where = "" if complaints.said else " in its log"
    into.stuck.append(
        held.finding(
            CLEANUP_FAILING,
            f"{held.owner_name(owner)} is at work, but its cleanup fails{said}",
            f"Mend what the error{where} names; the deletion then finishes by itself. {held.caution}",
            evidence=[*owner.evidence, *logged],
            complaints=complaints,
            culprit=next((obj for obj, _ in [*complaints.said, *complaints.logged]), None),
            certainty="confirmed" if complaints.said or complaints.logged else "likely",
        )
    )


def _silent(investigation: Investigation, held: Held, owner: Owner, into: Blockers) -> None:
    at_once = held.clues.known is not None and held.objects[0].kind in held.clues.known.prompt_on
    overdue = at_once or is_overdue(investigation, held.objects)
    advice = "Read its log, and check that it watches this namespace and still has its rights."
    if not overdue:
        advice = f"Give it time; after {PATIENCE.seconds // 60} minutes this counts as stuck."
    finding = held.finding(
        OWNER_RUNNING,
        f"{held.owner_name(owner)} is running, and no error was seen",
        f"{held.caution} Otherwise, read its log." if at_once else f"{advice} {held.caution}",
        evidence=owner.evidence,
        culprit=owner.workload,
        certainty="confirmed",
    )
    (into.stuck if overdue else into.slow).append(finding)
