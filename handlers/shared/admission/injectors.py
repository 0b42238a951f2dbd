"""How a pod asks a well-known injector for a sidecar, and how one sees that it got it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bot.api import Kind, Obj, Reader, kinds, quote
from handlers.shared.admission.matching import Webhook, all_webhooks
from handlers.shared.pods.workloads import container_specs, is_finished
from handlers.shared.product_tables import product_table

_NO = ("", "false", "f", "0", "no", "n", "off", "disabled")
_SYSTEM_NAMESPACES = ("kube-system", "kube-public", "kube-node-lease")


@dataclass(frozen=True)
class Injector:
    name: str
    gives: str
    webhook: str
    """A pattern for its webhook's, configuration's or Service's name."""
    pod_keys: tuple[str, ...]
    """Labels or annotations that ask for it, or with a value such as `false`, opt out."""
    adds: str
    """A pattern for the name of a container, volume or variable that it adds."""
    mark: str | None = None
    """An annotation that it leaves."""
    namespace_keys: tuple[str, ...] = ()
    mesh: bool = False
    """Pods on the host's network are never injected."""
    off_in: tuple[tuple[str, str], ...] = ()
    """Namespace labels that switch it off."""
    configured_by: Kind | None = None
    placeholder_image: str | None = None
    """A pod may declare the sidecar itself, with this image for the injector to fill in."""


@dataclass(frozen=True)
class Ask:
    key: str
    value: str
    by_namespace: bool

    def __str__(self) -> str:
        return f"`{self.key}: {quote(self.value, 80)}`"


INJECTORS = product_table("injectors", tuple[Injector, ...])


def settings_of(obj: Obj | None) -> Mapping[str, str]:
    return {**obj.annotations, **obj.labels} if obj else {}


def ask_of(injector: Injector, pod: Obj, namespace: Mapping[str, str]) -> Ask | None:
    """`namespace` holds its labels and annotations. The pod's own word wins over its namespace's."""
    own = settings_of(pod)
    if (injector.mesh and pod.spec.get("hostNetwork")) or any(namespace.get(k) == v for k, v in injector.off_in):
        return None
    if key := next((key for key in injector.pod_keys if own.get(key, "").lower() not in _NO), None):
        return Ask(key, own[key], by_namespace=False)
    declined = {key for key in injector.pod_keys if own.get(key)}
    if pod.namespace in _SYSTEM_NAMESPACES or (declined and injector.mesh):
        return None
    keys = (key for key in injector.namespace_keys if key not in declined)
    key = next((key for key in keys if namespace.get(key, "").lower() not in _NO), None)
    return Ask(key, namespace[key], by_namespace=True) if key else None


def was_injected(injector: Injector, pod: Obj) -> bool:
    if injector.mark and injector.mark in pod.annotations:
        return True
    containers = container_specs(pod.spec)
    parts = [container for container in containers if container.get("image", "") != injector.placeholder_image]
    parts += [
        *(pod.spec.get("volumes") or []),
        *(each for container in containers for each in container.get("env") or []),
    ]
    return any(re.fullmatch(injector.adds, part.get("name", "")) for part in parts)


def is_webhook_of(injector: Injector, webhook: Webhook) -> bool:
    resources = webhook.named_in_rules("resources")
    names = f"{webhook.name} {webhook.configuration.name} {webhook.service.name if webhook.service else ''}"
    return webhook.mutating and bool({"pods", "*"} & resources) and bool(re.search(injector.webhook, names))


def webhooks_for(reader: Reader, injector: Injector) -> list[Webhook]:
    return [webhook for webhook in all_webhooks(reader) if is_webhook_of(injector, webhook)]


@dataclass(frozen=True)
class Census:
    """The pods that asked, newest first."""

    missed: list[Obj]
    served: list[Obj]
    """Perhaps metadata only."""


def census(reader: Reader, injector: Injector, namespace: str | None = None) -> Census:
    """Reads whole pods only in namespaces where the metadata leaves a doubt."""

    def take() -> Census:
        found = Census([], [])
        for pod in _askers(reader, injector, namespace):
            if was_injected(injector, pod):
                found.served.append(pod)
            elif not is_finished(pod) and not pod.deleting_since:
                found.missed.append(pod)
        for pods in (found.missed, found.served):
            pods.sort(key=lambda pod: (pod.metadata.get("creationTimestamp", ""), pod.name), reverse=True)
        return found

    return reader.remember(("injection census", injector, namespace), take)


def namespace_settings(reader: Reader, name: str | None) -> Mapping[str, str]:
    return settings_of(reader.get(kinds.NAMESPACE, name)) if name else {}


def _askers(reader: Reader, injector: Injector, namespace: str | None) -> Iterator[Obj]:
    spaces = [reader.get(kinds.NAMESPACE, namespace)] if namespace else reader.list(kinds.NAMESPACE, metadata_only=True)
    settings = {space.name: settings_of(space) for space in spaces if space}

    def asks(pod: Obj) -> bool:
        return ask_of(injector, pod, settings.get(pod.namespace or "", {})) is not None

    briefs = list(filter(asks, reader.scan(kinds.POD, namespace, metadata_only=True)))
    doubtful = {pod.namespace for pod in briefs if not was_injected(injector, pod)}
    yield from (pod for pod in briefs if pod.namespace not in doubtful)
    for each in doubtful:
        yield from filter(asks, reader.scan(kinds.POD, each))
