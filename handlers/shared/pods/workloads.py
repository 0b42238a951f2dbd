"""Pods and the workloads that own them: readiness, ownership, and restarting."""

import re
from collections.abc import Iterator
from datetime import datetime

from bot.api import (
    Investigation,
    Json,
    Obj,
    Outcome,
    Reader,
    Ref,
    RunContext,
    Step,
    conditions,
    dig,
    format_time,
    kinds,
    parse_time,
    plural,
    predicate,
    selector_text,
    steps,
)

WORKLOAD_KINDS = (kinds.DEPLOYMENT, kinds.STATEFUL_SET, kinds.DAEMON_SET)
RESTARTED_AT = "kubectl.kubernetes.io/restartedAt"
_MAX_OWNERS = 6


def workloads_in(reader: Reader, namespace: str | None = None) -> list[Obj]:
    return [each for kind in WORKLOAD_KINDS for each in reader.list(kind, namespace)]


def pod_spec(obj: Obj) -> Json:
    """A pod's own, or that of a workload's template."""
    return obj.spec if obj.type == kinds.POD else obj.dig("spec", "template", "spec", default={})


def container_specs(spec: Json) -> list[Json]:
    """Of a pod's spec, the init containers first."""
    return [*(spec.get("initContainers") or []), *(spec.get("containers") or [])]


def container_statuses(pod: Obj) -> list[Json]:
    return [*(pod.status.get("initContainerStatuses") or []), *(pod.status.get("containerStatuses") or [])]


def waiting_reasons(pod: Obj) -> set[str]:
    return {reason for each in container_statuses(pod) if (reason := dig(each, "state", "waiting", "reason"))}


def claim_names(pod: Obj) -> list[str]:
    claims = (volume.get("persistentVolumeClaim") for volume in pod.spec.get("volumes") or [])
    return [claim["claimName"] for claim in claims if claim]


def generated_claim_names(pod: Obj) -> list[str]:
    return [f"{pod.name}-{each['name']}" for each in pod.spec.get("volumes") or [] if "ephemeral" in each]


def pods_using(reader: Reader, claim: Obj) -> list[Obj]:
    """Finished ones included."""
    pods = reader.list(kinds.POD, claim.namespace)
    return [pod for pod in pods if claim.name in (*claim_names(pod), *generated_claim_names(pod))]


def volume_of(reader: Reader, claim: Obj | None) -> Obj | None:
    name = claim and claim.spec.get("volumeName")
    return reader.get(kinds.PV, name) if name else None


def bound_volumes(reader: Reader, pod: Obj) -> Iterator[tuple[Obj, Obj]]:
    """Each of its claims that has a volume, with that volume."""
    for name in claim_names(pod):
        if (claim := reader.get(kinds.PVC, name, pod.namespace)) and (volume := volume_of(reader, claim)):
            yield claim, volume


def is_ready(pod: Obj) -> bool:
    return pod.is_true("Ready") and not pod.deleting_since


def is_finished(pod: Obj) -> bool:
    return pod.status.get("phase") in ("Succeeded", "Failed")


def wanted_replicas(workload: Obj) -> int:
    if workload.type == kinds.DAEMON_SET:
        return int(workload.status.get("desiredNumberScheduled", 0))
    return int(workload.spec.get("replicas", 1))


def ready_replicas(workload: Obj) -> int:
    return int(workload.status.get("numberReady" if workload.type == kinds.DAEMON_SET else "readyReplicas", 0))


def last_write(obj: Obj) -> datetime | None:
    times = (parse_time(entry.get("time")) for entry in obj.metadata.get("managedFields") or [])
    return max(filter(None, times), default=obj.created)


def pods_of(reader: Reader, obj: Obj) -> list[Obj]:
    """The pods that a workload's or a Service's selector matches, those being deleted included."""
    selector = obj.spec.get("selector")
    labels = selector_text({"matchLabels": selector} if obj.type == kinds.SERVICE else selector)
    return reader.list(kinds.POD, obj.namespace, labels=labels) if labels else []


def pod_labels(obj: Obj) -> dict[str, str]:
    return obj.labels if obj.type == kinds.POD else obj.dig("spec", "template", "metadata", "labels", default={})


def sends_to(service: Obj, obj: Obj) -> bool:
    """Whether it selects that pod, or that workload's pods."""
    selector = service.spec.get("selector") or {}
    return bool(selector) and selector.items() <= pod_labels(obj).items()


def workload_of(reader: Reader, obj: Obj) -> Obj:
    """The highest built-in workload above a pod (a Deployment, not its ReplicaSet), or the pod itself."""
    for _ in range(_MAX_OWNERS):
        entry = obj.controller
        built_in = entry and entry["apiVersion"].startswith(("apps/", "batch/"))
        if not built_in or not (owner := reader.owner(obj)):
            break
        obj = owner
    return obj


def repository_of(container: Json) -> str:
    """Its image, without the tag or digest."""
    return re.sub(r"[:@][^/]*$", "", str(container.get("image")))


def template_pod(investigation: Investigation, owner: Obj, template: Json | None = None) -> Obj:
    """The pod that an owner would create."""
    template = template or owner.spec.get("template") or {}
    metadata = {**(template.get("metadata") or {}), "name": owner.name, "namespace": owner.namespace}
    return investigation.reader.wrap(
        {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": template.get("spec") or {}}
    )


def restart_manner(workload: Obj) -> str:
    replicas = wanted_replicas(workload)
    if workload.dig("spec", "strategy", "type") == "Recreate":
        return "All its pods stop before the new ones start, so it is down meanwhile."
    if replicas == 1 and workload.type != kinds.DEPLOYMENT:
        return "Its only pod stops before the new one starts, so it is down meanwhile."
    return f"Its {plural(replicas, 'pod is', 'pods are')} replaced in a rolling update."


def restart_steps(workload: Obj, now: datetime, timeout_seconds: int = 300) -> tuple[Step, Step]:
    """A rolling restart, and a wait until no old pod is left. The handler must list `restarted` in its operations."""
    ref, stamp = workload.ref, format_time(now)
    body = {"spec": {"template": {"metadata": {"annotations": {RESTARTED_AT: stamp}}}}}
    until = conditions.holds(
        restarted(workload=ref.model_dump(), stamp=stamp), f"every old pod of {ref} is gone and the new ones are ready"
    )
    return (
        steps.patch(workload, body, f"Restart {ref}", line=steps.kubectl("rollout restart", ref)),
        steps.wait(ref, until, timeout_seconds=timeout_seconds, line=steps.kubectl("rollout status", ref)),
    )


@predicate("workloads.restarted")
def restarted(run: RunContext, workload: dict[str, str], stamp: str) -> Outcome:
    ref = Ref.model_validate(workload)
    live = run.reader.fetch(ref)
    if live is None:
        return Outcome(False, f"{ref} no longer exists.", hopeless=True)
    # Someone else's later restart replaces the pods just as well.
    current = {stamp, live.dig("spec", "template", "metadata", "annotations", RESTARTED_AT, default=stamp)}
    pods = [pod for pod in pods_of(run.reader, live) if not is_finished(pod)]
    old = [pod for pod in pods if pod.annotations.get(RESTARTED_AT) not in current]
    ready = sum(is_ready(pod) for pod in pods)
    if old or ready < wanted_replicas(live):
        return Outcome(False, f"{plural(len(old), 'old pod')} left; {ready} of {wanted_replicas(live)} ready.")
    return Outcome(True)
