"""A finalizer whose owner runs: what keeps it from letting go?"""

from collections.abc import Sequence
from dataclasses import replace

from bot.api import Cause, Finding, Investigation, Obj, conditions, listing, quote, steps
from handlers.shared import tracing
from handlers.shared.admission.webhook_faults import admission_error_findings
from handlers.shared.deletion.absent_owners import OWNER_UNKNOWN
from handlers.shared.deletion.blockers import PATIENCE, Blockers, is_overdue
from handlers.shared.deletion.cleanup_errors import Complaints, complaints_about
from handlers.shared.deletion.finalizer_owners import Owner, account_of, lacks_rights
from handlers.shared.deletion.held import Held, removal_plan
from handlers.shared.health import health_of
from handlers.shared.messages import with_meaning
from handlers.shared.pods.backends import is_doomed

CLEANUP_FAILING = Cause("finalizer-cleanup-failing", "an operator's cleanup keeps failing", "broad")
DEADLOCK = Cause("finalizer-deadlock", "a cleanup needs to create something in the Terminating namespace")
OWNER_FORBIDDEN = Cause("finalizer-owner-forbidden", "the operator has no right to take its finalizer off")
OWNER_RUNNING = Cause("finalizer-owner-running", "a running operator has not released its finalizer yet", "symptom")


def examine_work(investigation: Investigation, held: Held, owner: Owner, gates: list[Finding], into: Blockers) -> None:
    complaints = complaints_about(investigation, held.objects, owner.workload)
    locked = [obj for obj in complaints.deadlocked() if is_doomed(investigation.reader, obj.namespace)]
    if locked:
        _deadlock(replace(held, objects=locked), owner, complaints, gates, into)
        return
    if explained := _own_handler(investigation, held):
        into.stuck += explained
        return
    own = _failing(held, owner, complaints) if complaints else _silent(investigation, held, owner)
    reasons = [each.via(held.link) for each in _reasons(investigation, held, owner, complaints)]
    if complaints or any(each.precision == "exact" for each in reasons):
        into.stuck += [*reasons, own]
    elif not (held.is_released_promptly or is_overdue(investigation, held.objects)):
        into.slow += [*reasons, own]
    else:
        (into.unsure if owner.state == "outside" and not reasons else into.stuck).extend([*reasons, own])


def _own_handler(investigation: Investigation, held: Held) -> list[Finding]:
    """A kind with a handler of its own may know more about why its operator holds on."""
    first = held.objects[0]
    causes = investigation.causes(first.ref, held.link) if held.clues.custom_resources else []
    return [] if any(cause.cause.startswith("finalizer-") for cause in causes) else causes


def _reasons(investigation: Investigation, held: Held, owner: Owner, complaints: Complaints) -> list[Finding]:
    subject = complaints.subject or held.objects[0]
    obj = investigation.reader.fetch(subject.ref) or subject
    said = [text for about, text in reversed(complaints.said) if about.uid == obj.uid]
    found = [*_refused_writes(investigation, complaints), *tracing.referrers(investigation, obj)]
    if pause := health_of(obj).pause:
        found.append(tracing.paused(obj, pause))
    # Without an error to go by, what an object refers to may simply have been deleted along with it.
    if said or (held.clues.custom_resources and (complaints or is_overdue(investigation, [obj]))):
        traced = tracing.trace(investigation, obj, said)
        found += [
            _beyond_repair(investigation, held, obj, each)
            for each in traced
            if complaints or not _is_lost(investigation, each)
        ]
    if owner.workload and owner.sure and lacks_rights(investigation.reader, held.clues, owner.workload):
        found.append(_forbidden(held, owner.workload))
    return found


def _refused_writes(investigation: Investigation, complaints: Complaints) -> list[Finding]:
    found = [fault for _, text in complaints.said for fault in admission_error_findings(investigation, text)]
    for _, line in complaints.logged[-3:]:
        for fault in admission_error_findings(investigation, line):
            # A log's words go to a responder alone.
            summary = f"the operator's log says that a write fails at {fault.culprit}"
            found.append(fault.model_copy(update={"summary": summary, "evidence": (), "log_excerpt": (quote(line),)}))
    return found


def _is_lost(investigation: Investigation, finding: Finding) -> bool:
    """Its culprit is in a Terminating namespace."""
    return bool(finding.culprit.namespace) and is_doomed(investigation.reader, finding.culprit.namespace)


def _beyond_repair(investigation: Investigation, held: Held, obj: Obj, finding: Finding) -> Finding:
    if finding.culprit == obj.ref or not _is_lost(investigation, finding):
        return finding
    line = steps.remove_finalizers(obj, [held.finalizer]).kubectl
    advice = (
        f"{finding.advice} A Terminating namespace takes nothing new. If that rules this out, do the cleanup by "
        f"hand, and only then: `{line}`"
    )
    return finding.model_copy(update={"advice": advice.strip()})


def _forbidden(held: Held, workload: Obj) -> Finding:
    resources = listing(f"`{plural}`" for _, plural, _ in held.clues.resources)
    account = "/".join(account_of(workload))
    return OWNER_FORBIDDEN.finding(
        workload.ref,
        f"no role of ServiceAccount `{account}`, which {workload.ref} runs as, lets it update {resources}",
        advice=f"Give it `update` and `patch` on {resources}; a RoleBinding goes with its namespace, so use a "
        f"ClusterRoleBinding. {held.caution}",
        certainty="likely",
        precision="broad",
    )


def _deadlock(held: Held, owner: Owner, complaints: Complaints, gates: Sequence[Finding], into: Blockers) -> None:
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


def _failing(held: Held, owner: Owner, complaints: Complaints) -> Finding:
    said = f": {quote(complaints.said[-1][1], 200)}" if complaints.said else ""
    evidence = list(owner.evidence) if owner.state == "running" else []
    if complaints.log_excerpt:
        evidence.append("Its log has errors about the cleanup")
    where = "" if complaints.said else " in its log"
    failing = held.finding(
        CLEANUP_FAILING,
        f"{held.owner_name(owner)} is at work, but its cleanup fails{said}",
        f"Mend what the error{where} names; the deletion then finishes by itself. {held.caution}",
        evidence=evidence,
        complaints=complaints,
        culprit=complaints.subject,
        certainty="confirmed" if complaints.subject else "likely",
    )
    return with_meaning(failing, complaints.said[-1][1] if complaints.said else complaints.log_excerpt[-1])


def _silent(investigation: Investigation, held: Held, owner: Owner) -> Finding:
    name = held.owner_name(owner)
    if owner.state != "running":
        summary = f"it belongs to {name}, which can't be seen from inside the cluster"
        advice = f"Read that controller's log, at your provider if it runs there. {held.caution}"
        return held.finding(OWNER_UNKNOWN, summary, advice, certainty="likely")
    advice = f"Read its log, and check that it watches this namespace. {held.caution}"
    if held.is_released_promptly:
        advice = f"{held.caution} Otherwise, read its log."
    elif not is_overdue(investigation, held.objects):
        advice = f"Give it time; after {PATIENCE.seconds // 60} minutes this counts as stuck. {held.caution}"
    summary = f"{name} is running, and no error was seen"
    return held.finding(
        OWNER_RUNNING, summary, advice, evidence=owner.evidence, culprit=owner.workload, certainty="likely"
    )
