"""Whether more than one copy of a workload may run at once."""

import re

from bot.api import Answer, Investigation, Obj, Reader, Right, kinds, no, unknown, yes
from handlers.shared.pods import prospects
from handlers.shared.pods.workloads import container_specs, pod_spec, pods_of, wanted_replicas

RIGHTS = (
    Right("autoscaling", ("horizontalpodautoscalers",), ("list",), "see whether a workload is meant to scale"),
    Right("coordination.k8s.io", ("leases",), ("list",), "see whether a workload's copies elect a leader"),
    *prospects.RIGHTS,
)
DUPLICATE_WORK = "Work that two copies both do, such as sending or billing, can't be taken back."

_ELECTS = re.compile(r"--(?:enable-)?leader-elect(?:ion)?(?:=true)?")
_RUNS_ALONE = re.compile(
    r"(?<![a-z])(scheduler|cron|crond|beat|celerybeat|clock|clockwork|singleton|migrat[a-z]+)(?![a-z])", re.IGNORECASE
)


def autoscaler_for(reader: Reader, workload: Obj) -> Obj | None:
    for autoscaler in reader.list(kinds.HPA, workload.namespace):
        target = autoscaler.spec.get("scaleTargetRef") or {}
        if (target.get("kind"), target.get("name")) == (workload.kind, workload.name):
            return autoscaler
    return None


def copies_are_safe(investigation: Investigation, workload: Obj) -> Answer:
    """Yes only on its owner's word or deed. A Service in front of it proves nothing: web apps run timers too."""
    if wanted_replicas(workload) > 1:
        return yes("it runs several copies already")
    spec = pod_spec(workload)
    if any("persistentVolumeClaim" in each for each in spec.get("volumes") or []):
        return no("its copies would share a volume")
    words = [word for each in container_specs(spec) for key in ("command", "args") for word in each.get(key) or []]
    if any(map(_ELECTS.fullmatch, words)):
        return yes("its copies elect a leader")
    with investigation.checking(f"whether {workload.ref} is meant to run several copies", essential=False):
        if proof := _proof(investigation.reader, workload):
            return yes(proof)
    if sign := _RUNS_ALONE.search(" ".join([workload.name, *words])):
        return no(f"{workload.ref} seems made to run alone (`{sign[1]}`), and two would do the same work twice")
    if workload.dig("spec", "strategy", "type") == "Recreate":
        return no("its `Recreate` strategy suggests that two must not run at once")
    return unknown(f"nothing shows that two copies of {workload.ref} can run at once without doing the same work twice")


def _proof(reader: Reader, workload: Obj) -> str:
    if (autoscaler := autoscaler_for(reader, workload)) and autoscaler.spec["maxReplicas"] > 1:
        return f"{autoscaler.ref} allows {autoscaler.spec['maxReplicas']} copies"
    pods = {pod.name for pod in pods_of(reader, workload)}
    for lease in reader.list(kinds.LEASE, workload.namespace):
        # A lease that is named after its holder is a heartbeat, not an election.
        if (holder := str(lease.spec.get("holderIdentity")).partition("_")[0]) in pods and holder not in lease.name:
            return f"its copies elect a leader through {lease.ref}"
    return ""
