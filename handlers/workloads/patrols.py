"""Cheap looks for `triage`. Owners sum up their pods in their status, so most pods are never read."""

from collections.abc import Iterator
from datetime import datetime

from bot.api import Investigation, Obj, Patrol, Suspect, kinds
from handlers.shared.pods.workloads import WORKLOAD_KINDS, is_finished, is_ready, last_write, pods_of, workload_of
from handlers.workloads.autoscalers import fault_of
from handlers.workloads.facts import changed_at, oldest, trouble_since
from handlers.workloads.jobs import failure_of, has_succeeded
from handlers.workloads.rollouts import failing_since, is_settled

# The API server leaves out the pods of Deployments, StatefulSets, DaemonSets and Jobs by their labels.
_OTHER_PODS = "!pod-template-hash,!controller-revision-hash,!job-name"


def _workloads(investigation: Investigation, namespace: str | None) -> Iterator[Suspect]:
    for kind in WORKLOAD_KINDS:
        with investigation.checking(f"{kind.kind}s"):
            for workload in investigation.reader.scan(kind, namespace):
                if not is_settled(workload) or workload.is_true("ReplicaFailure"):
                    yield Suspect(workload, failing_since(workload) or _unready_since(investigation, workload))


def _unready_since(investigation: Investigation, workload: Obj) -> datetime | None:
    """Only a Deployment has conditions, and it calls itself available with a few pods down."""
    unready = [pod for pod in pods_of(investigation.reader, workload) if not is_ready(pod) and not is_finished(pod)]
    return oldest(*map(trouble_since, unready)) or last_write(workload)


def _jobs(investigation: Investigation, namespace: str | None) -> Iterator[Suspect]:
    """A CronJob answers for its runs, so that an old failure does not count once a later run has worked."""
    for job in investigation.reader.scan(kinds.JOB, namespace):
        failure = failure_of(job)
        busy = job.status.get("ready") and job.status["ready"] >= job.status.get("active", 0)
        if failure or not (has_succeeded(job) or busy or job.spec.get("suspend")):
            owner = workload_of(investigation.reader, job)
            if owner is job or not owner.spec.get("suspend"):
                yield Suspect(owner, changed_at(failure) or job.created)


def _other_pods(investigation: Investigation, namespace: str | None) -> Iterator[Suspect]:
    for pod in investigation.reader.scan(kinds.POD, namespace, labels=_OTHER_PODS, fields="status.phase!=Succeeded"):
        # A failed pod that has an owner is the owner's record of an attempt.
        if not is_ready(pod) and not (is_finished(pod) and pod.controller):
            yield Suspect(workload_of(investigation.reader, pod), pod.deleting_since or trouble_since(pod))


def _autoscalers(investigation: Investigation, namespace: str | None) -> Iterator[Suspect]:
    for autoscaler in investigation.reader.scan(kinds.HPA, namespace):
        if fault := fault_of(autoscaler):
            yield Suspect(autoscaler, changed_at(fault))


PATROLS = (
    Patrol("workloads", _workloads),
    Patrol("Jobs", _jobs),
    Patrol("pods without a workload", _other_pods),
    Patrol("autoscalers", _autoscalers),
)
