"""What stands behind a Service: ready pods, a workload that is down, or nothing at all."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from bot.api import (
    Condition,
    Investigation,
    Json,
    Obj,
    Outcome,
    Reader,
    Ref,
    Right,
    RunContext,
    conditions,
    dig,
    kinds,
    listing,
    parse_time,
    plural,
    predicate,
)
from handlers.shared.pods.workloads import (
    is_finished,
    is_ready,
    pod_labels,
    pod_spec,
    pods_of,
    ready_replicas,
    sends_to,
    wanted_replicas,
    workloads_in,
)

State = Literal["ready", "down", "wrong-port", "missing", "orphaned"]

NAME_LABELS = ("app.kubernetes.io/name", "app", "k8s-app")
_ROLE_WORDS = re.compile(
    r"service|svc|webhooks?|admissions?|controller|manager|operator|server|validat(ing|ion|or)|mutating|conversion"
)

RIGHTS = (
    Right("", ("services", "pods", "namespaces"), ("get", "list"), "see what stands behind a Service"),
    Right("discovery.k8s.io", ("endpointslices",), ("list",), "see whether a Service has ready endpoints"),
    Right("apps", ("deployments", "statefulsets", "daemonsets"), ("get", "list"), "find a Service's workload"),
)


@dataclass(frozen=True)
class Backend:
    ref: Ref
    """The Service, which may not exist."""
    port: int | str | None
    state: State
    """`orphaned`: the Service exists, but no pod or workload is left that could serve it."""
    service: Obj | None = None
    pods: tuple[Obj, ...] = ()
    workloads: tuple[Obj, ...] = ()
    """Those that the Service selects; failing that, those that look made for it."""
    target_port: int | None = None
    """The pods' port, which is the one that the control plane dials."""
    doomed: bool = False
    """Its namespace is being deleted or is gone, so no new pod can start."""
    labels: Mapping[str, str] | None = None
    """The caller's labels that helped to look for the workload."""

    @property
    def gone(self) -> bool:
        """It does not answer, and nothing is left that could bring it back."""
        return self.state != "ready" and (self.doomed or (self.state in ("missing", "orphaned") and not self.workloads))

    @property
    def serves(self) -> bool:
        """It answers, and is not about to go."""
        return self.state == "ready" and not self.doomed

    @property
    def describe(self) -> str:
        """A clause that starts with the Service."""
        if self.state == "missing":
            return f"{self.ref} no longer exists"
        if self.state == "orphaned":
            return f"{self.ref} has no pods, and no workload is left to start any"
        if self.state == "wrong-port":
            return f"{self.ref} has no port {self.port}"
        if self.state == "down":
            return f"{self.ref} has no ready pod" + (", and its namespace is being deleted" if self.doomed else "")
        return f"{self.ref} has ready endpoints"

    @property
    def evidence(self) -> list[str]:
        lines = [describe_workload(workload) for workload in self.workloads[:3]]
        if self.service and self.state == "wrong-port":
            ports = [entry["port"] for entry in self.service.spec.get("ports") or []]
            lines.append(f"The Service's ports: {listing(ports) or 'none'}")
        if self.pods and not self.workloads:
            lines.append(f"{sum(map(is_ready, self.pods))} of {plural(len(self.pods), 'pod')} ready")
        if self.doomed:
            lines.append(f"Namespace `{self.ref.namespace}` is deleted or Terminating, so its pods can't come back")
        elif self.gone:
            lines.append(f"No workload in `{self.ref.namespace}` belongs to that Service")
        return lines

    def still_gone(self) -> Condition:
        """The guard for a step that removes whatever calls this backend. List `is_gone` in the operations."""
        call = is_gone(namespace=self.ref.namespace, name=self.ref.name, port=self.port, labels=self.labels)
        return conditions.holds(call, f"nothing serves {self.ref}")


def inspect_service(
    investigation: Investigation,
    namespace: str,
    name: str,
    port: int | str | None = None,
    labels: Mapping[str, str] | None = None,
) -> Backend:
    """`port` is a number or a name; None takes any. `labels` are those of the object that names the Service."""
    names = {key: value for key, value in (labels or {}).items() if key in NAME_LABELS}
    reader = investigation.reader
    key = ("backend", namespace, name, port, tuple(sorted(names.items())))
    return reader.remember(key, lambda: _inspect(reader, namespace, name, port, names))


@predicate("backends.gone")
def is_gone(
    run: RunContext, namespace: str, name: str, port: int | str | None, labels: dict[str, str] | None
) -> Outcome:
    backend = _inspect(run.reader, namespace, name, port, labels or {})
    return Outcome(True) if backend.gone else Outcome(False, f"{backend.ref} or its workload is back.")


def ready_since(backend: Backend) -> datetime | None:
    """When the first of its ready pods became so."""
    times = (parse_time(pod.condition("Ready").get("lastTransitionTime")) for pod in filter(is_ready, backend.pods))
    return min(filter(None, times), default=None)


def describe_workload(workload: Obj) -> str:
    if workload.type == kinds.POD:
        return f"{workload.ref} is {'ready' if is_ready(workload) else 'not ready'}"
    if is_scaled_to_zero(workload):
        return f"{workload.ref} is scaled to zero"
    return f"{workload.ref} has {ready_replicas(workload)} of {plural(wanted_replicas(workload), 'pod')} ready"


def is_scaled_to_zero(workload: Obj) -> bool:
    return workload.spec.get("replicas") == 0


def is_doomed(reader: Reader, namespace: str | None) -> bool:
    """Whether the namespace is Terminating or gone."""
    found = reader.get(kinds.NAMESPACE, namespace or "")
    return found is None or found.deleting_since is not None


def is_terminating(reader: Reader, namespace: str | None) -> bool:
    found = reader.get(kinds.NAMESPACE, namespace or "")
    return found is not None and found.deleting_since is not None


def name_stem(name: str) -> tuple[str, ...]:
    """The words of a name that say which product it is, not which part of it."""
    return tuple(word for word in re.split(r"[-._]", name.lower()) if word and not _ROLE_WORDS.fullmatch(word))


def _inspect(reader: Reader, namespace: str, name: str, port: int | str | None, labels: dict[str, str]) -> Backend:
    ref = reader.ref(kinds.SERVICE, name, namespace)
    service = reader.fetch(ref)
    backend = Backend(ref, port, "missing", service, doomed=is_doomed(reader, namespace), labels=labels)
    if service is None:
        return backend if backend.doomed else replace(backend, workloads=_made_for(reader, ref, labels))
    if service.spec.get("type") == "ExternalName":
        return replace(backend, state="ready")
    pods = tuple(pod for pod in pods_of(reader, service) if not is_finished(pod))
    workloads = tuple(w for w in pod_makers(reader, namespace) if sends_to(service, w))
    entry = _port_entry(service, port)
    backend = replace(backend, pods=pods, workloads=workloads, target_port=_target_port(entry, pods))
    if any(map(is_ready, pods)) or any(map(ready_endpoints, endpoint_slices(reader, service.ref))):
        return replace(backend, state="ready" if entry or port is None else "wrong-port")
    workloads = workloads or _made_for(reader, ref, labels)
    # Whoever writes the endpoints of a Service without a selector can't be seen from here.
    if workloads or any(not pod.deleting_since for pod in pods) or not service.spec.get("selector"):
        return replace(backend, state="down", workloads=workloads)
    return replace(backend, state="orphaned")


def pod_makers(reader: Reader, namespace: str | None) -> list[Obj]:
    return [obj for obj in workloads_in(reader, namespace) if not obj.deleting_since]


def _made_for(reader: Reader, service: Ref, labels: Mapping[str, str]) -> tuple[Obj, ...]:
    """Without a selector to go by: the same product name, the caller's own label, or a setting that names it."""
    mention = re.compile(rf"(^|=){re.escape(service.name)}(-(server-|serving-)?(certs?|tls))?$")

    def belongs(workload: Obj) -> bool:
        own = {**workload.labels, **pod_labels(workload)}
        return (
            name_stem(workload.name) == name_stem(service.name)
            or any(own.get(key) == service.name for key in NAME_LABELS)
            or any(own.get(key) == value for key, value in labels.items())
            or any(mention.search(text) for text in _settings(workload))
        )

    return tuple(filter(belongs, pod_makers(reader, service.namespace)))


def _settings(workload: Obj) -> Iterator[str]:
    spec = pod_spec(workload)
    for container in spec.get("containers") or []:
        yield from container.get("args") or []
        yield from (variable.get("value", "") for variable in container.get("env") or [])
    yield from (dig(volume, "secret", "secretName", default="") for volume in spec.get("volumes") or [])


def _port_entry(service: Obj, port: int | str | None) -> Json | None:
    entries: list[Json] = service.spec.get("ports") or []
    return next((entry for entry in entries if port is None or port in (entry["port"], entry.get("name"))), None)


def target_of_port(entry: Json) -> int | str:
    """The pods' port that a Service's port sends to, by its number or its name."""
    target: int | str = entry.get("targetPort") or entry["port"]
    return target


def _target_port(entry: Json | None, pods: tuple[Obj, ...]) -> int | None:
    target = target_of_port(entry) if entry else None
    if not isinstance(target, str):
        return target
    declared = (port for pod in pods for each in pod.spec["containers"] for port in each.get("ports") or [])
    return next((port["containerPort"] for port in declared if port.get("name") == target), None)


def endpoint_slices(reader: Reader, service: Ref) -> list[Obj]:
    return reader.list(kinds.ENDPOINT_SLICE, service.namespace, labels=f"kubernetes.io/service-name={service.name}")


def ready_endpoints(endpoint_slice: Obj) -> int:
    return sum(dig(each, "conditions", "ready", default=True) for each in endpoint_slice.get("endpoints") or [])
