"""Objects held by an operator's finalizer: is that operator gone, down, failing or merely slow?"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.api import (
    Cause,
    Certainty,
    Condition,
    Finding,
    Investigation,
    Obj,
    Plan,
    Risk,
    Step,
    conditions,
    goals,
    kinds,
    listing,
    parse_time,
    quote,
    steps,
)
from handlers.shared.admission.webhook_faults import admission_error_findings
from handlers.shared.deletion.blockers import (
    MAX_STEPS,
    PATIENCE,
    REMOVE_FINALIZER,
    Blockers,
    is_overdue,
    list_objects,
    name_objects,
    rejecting,
)
from handlers.shared.deletion.cleanup_errors import Complaints, complaints_about
from handlers.shared.deletion.finalizer_clues import Clues, is_custom
from handlers.shared.deletion.finalizer_owners import Owner, clues_for, find_owner, owner_absent
from handlers.shared.deletion.finalizer_table import ANYTHING, RANCHER
from handlers.shared.deletion.owned_claims import claims_going_with
from handlers.shared.pods.backends import is_doomed, is_scaled_to_zero

ORPHANED = Cause("finalizer-orphaned", "a finalizer outlived its operator")
OWNER_DOWN = Cause("finalizer-owner-down", "the operator that must clean up is down")
CLEANUP_FAILING = Cause("finalizer-cleanup-failing", "an operator's cleanup keeps failing")
DEADLOCK = Cause("finalizer-deadlock", "a cleanup needs to create something in the Terminating namespace")
OWNER_RUNNING = Cause("finalizer-owner-running", "a running operator has not released its finalizer yet")
OWNER_UNKNOWN = Cause("finalizer-owner-unknown", "it waits for a finalizer whose owner can't be seen")

CANNOT_CHANGE = "can't be changed, so no finalizer can come off"
_RECENTLY = timedelta(minutes=10)
# The search for an owner reads the whole cluster, so a long plan repeats it only this often.
_GUARD_EVERY = 10
# These clean nothing up: they are there to stop the deletion.
_SAFEGUARD = re.compile(r"(disaster|deletion|delete)-protection|do-not-delete|prevent-delet")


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
        if known is RANCHER and any(obj.type.group.endswith("cattle.io") for obj in self.objects):
            return f"{known.leaves}, and any machines that it provisioned"
        return known.leaves if known else ANYTHING

    @property
    def caution(self) -> str:
        known = self.clues.known
        return (known and known.while_installed) or f"Don't remove the finalizer: that can leave behind {self.leaves}."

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
        certainty: Certainty = "confirmed",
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


def examine_finalizer(investigation: Investigation, finalizer: str, objects: Sequence[Obj], into: Blockers) -> None:
    """`objects` may include some whose deletion is still to come."""
    reader, owner = investigation.reader, None
    held = Held(finalizer, objects, clues_for(reader, finalizer, objects))
    gates = rejecting(investigation, "UPDATE", objects, CANNOT_CHANGE)
    with investigation.checking(f"whether the owner of finalizer `{finalizer}` is running"):
        owner = find_owner(reader, held.clues, investigation.now)
    deleting = replace(held, objects=[obj for obj in objects if obj.deleting_since])
    if owner and owner.state == "gone":
        _gone(investigation, held, owner, gates, into)
        return
    into.stuck += gates
    if owner is None:
        advice = f"Give unstuck the rights that it lacks, and ask again. {held.caution}"
        summary = "whether its owner is running could not be checked"
        into.stuck.append(held.finding(OWNER_UNKNOWN, summary, advice, certainty="likely"))
    elif owner.state == "down" and owner.workload:
        _down(investigation, held, owner, owner.workload, into)
    elif deleting.objects:
        _present(investigation, deleting, owner, gates, into)


def removal_plan(held: Held, into: Blockers, guard: Callable[[int, Obj], Condition | None], risk: Risk) -> Plan:
    changes: list[Step] = []
    for index, obj in enumerate(held.objects[:MAX_STEPS]):
        removed = into.removed.setdefault(obj.uid, [])
        guards = tuple(filter(None, [guard(index, obj)]))
        changes.append(steps.remove_finalizers(obj, [held.finalizer], already_removed=removed, guards=guards))
        removed.append(held.finalizer)
    return Plan(
        title=f"Remove finalizer `{held.finalizer}` from {name_objects(held.objects[:MAX_STEPS])}",
        action=REMOVE_FINALIZER,
        risk=risk,
        consequences=f"The finalizer's cleanup is skipped, which may leave behind {held.leaves}.",
        steps=tuple(changes),
        goal=goals.done(),
    )


def _gone(investigation: Investigation, held: Held, owner: Owner, gates: list[Finding], into: Blockers) -> None:
    known = held.clues.known
    complaints = complaints_about(investigation, held.objects[:1], None)
    signs = filter(None, [complaints.latest, *(() if known else map(_last_report, held.objects))])
    if not owner.traced and any(investigation.now - sign < _RECENTLY for sign in signs):
        summary = "no workload looks like its owner, yet something still reports on the deletion"
        advice = f"Its operator may run outside this cluster. Look at what it reports. {held.caution}"
        into.stuck += [*gates, held.finding(OWNER_UNKNOWN, summary, advice, complaints=complaints, certainty="likely")]
        return
    if any(obj.name == "local" and obj.kind == "Cluster" for obj in held.objects) and known is RANCHER:
        advice = "Cluster `local` is Rancher's own. Install Rancher again, or remove it with its cleanup job."
        into.stuck.append(
            held.finding(ORPHANED, "Rancher is gone", advice, evidence=owner.evidence, certainty="confirmed")
        )
        return
    if held.clues.anonymous and not owner.traced:
        into.stuck += [*gates, _anonymous(held)]
        return
    # An error that nothing has cleared may come from an operator that the search can't see.
    proven = bool(known or owner.traced or (held.clues.custom_resources and not complaints))
    name = known.owner if known else "the operator"
    advice = f"If {name} is still wanted, install it again instead: it then does the cleanup itself."
    if not proven:
        advice = f"Make sure that nothing outside this cluster owns the finalizer. {advice}"
    summary = f"{held.owner_name(owner)} would remove it, but is no longer installed"
    finding = held.finding(
        ORPHANED,
        summary,
        advice,
        evidence=owner.evidence,
        complaints=complaints,
        certainty="confirmed" if proven else "likely",
    )
    if known:
        finding = finding.model_copy(update={"title": f"{known.owner} is gone, but its finalizer remains"})
    absent = owner_absent(held.clues)
    plan = removal_plan(held, into, lambda n, _: absent if n < _GUARD_EVERY or not n % _GUARD_EVERY else None, "medium")
    if warning := _data_at_risk(investigation, held):
        plan = plan.model_copy(update={"risk": "high", "consequences": f"{warning} {plan.consequences}"})
    into.add_fix(finding.with_plan(plan), gates)


def _last_report(obj: Obj) -> datetime | None:
    """When a controller last wrote a custom resource's status, if that was after the deletion began."""
    entries = obj.metadata.get("managedFields") or [] if is_custom(obj.type.group) else []
    times = (parse_time(entry.get("time")) for entry in entries if entry.get("subresource") == "status")
    return max((time for time in times if time and obj.deleting_since and time > obj.deleting_since), default=None)


def _data_at_risk(investigation: Investigation, held: Held) -> str:
    warnings = []
    if _SAFEGUARD.search(held.finalizer):
        warnings.append("This finalizer guards against deletion: what goes with it may be needed to recover data.")
    if claims := claims_going_with(investigation, held.objects):
        warnings.append(
            f"Kubernetes then also deletes {listing(each.ref for each in claims)}, and the data may go too."
        )
    return " ".join(warnings)


def _anonymous(held: Held) -> Finding:
    line = steps.remove_finalizers(held.objects[0], [held.finalizer]).kubectl
    return held.finding(
        OWNER_UNKNOWN,
        "every operator that is built on that framework uses this finalizer, so its owner can't be told",
        f"Find the operator that watches such objects, and read its log. Only if it is gone for good: `{line}`",
        certainty="likely",
    )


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
    if investigation.follow(workload).verdict == "progressing" and not is_scaled_to_zero(workload):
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
        into.add_delay(investigation, held.objects, held.finding(OWNER_UNKNOWN, summary, advice, certainty="likely"))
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
    # Rancher lets go of a namespace within moments, so there is nothing to wait for.
    at_once = held.clues.known is RANCHER and held.objects[0].type == kinds.NAMESPACE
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
