"""How a pod asks a well-known injector for a sidecar, and how one sees that it got it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bot.api import Kind, Obj, Reader, kinds, quote
from handlers.shared.admission.matching import Webhook, all_webhooks
from handlers.shared.pods.workloads import container_specs, is_finished

_NO = ("", "false", "f", "0", "no", "n", "off", "disabled")
_SYSTEM_NAMESPACES = ("kube-system", "kube-public", "kube-node-lease")
_OTEL_LANGUAGES = ("java", "nodejs", "python", "dotnet", "go", "apache-httpd", "nginx", "sdk")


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


@dataclass(frozen=True)
class Ask:
    key: str
    value: str
    by_namespace: bool

    def __str__(self) -> str:
        return f"`{self.key}: {quote(self.value, 80)}`"


_INSTRUMENT = tuple(f"instrumentation.opentelemetry.io/inject-{language}" for language in _OTEL_LANGUAGES)
_OTEL_WEBHOOK = "opentelemetry|otel"
INJECTORS = (
    Injector(
        "Vault",
        "the Vault agent",
        "vault.hashicorp.com|vault.*injector",
        ("vault.hashicorp.com/agent-inject",),
        "vault-agent(-init)?|(open)?bao-agent(-init)?",
        "vault.hashicorp.com/agent-inject-status",
    ),
    Injector(
        "Istio",
        "the Istio sidecar",
        "sidecar-injector.istio.io|istio-sidecar-injector|istiod",
        ("sidecar.istio.io/inject",),
        "istio-proxy",
        "sidecar.istio.io/status",
        ("istio-injection", "istio.io/rev"),
        mesh=True,
        off_in=(("istio-injection", "disabled"), ("istio.io/dataplane-mode", "ambient")),
    ),
    Injector(
        "Linkerd",
        "the Linkerd proxy",
        "linkerd-proxy-injector",
        ("linkerd.io/inject",),
        "linkerd-proxy",
        "linkerd.io/proxy-version",
        ("linkerd.io/inject",),
        mesh=True,
    ),
    Injector(
        "OpenTelemetry",
        "OpenTelemetry instrumentation",
        _OTEL_WEBHOOK,
        _INSTRUMENT,
        "opentelemetry-auto-instrumentation.*|otel-(agent|apache|nginx).*|OTEL_RESOURCE_ATTRIBUTES_POD_NAME|OTEL_POD_IP",
        namespace_keys=_INSTRUMENT,
        configured_by=Kind("opentelemetry.io", "Instrumentation"),
    ),
    Injector(
        "OpenTelemetry",
        "the OpenTelemetry sidecar",
        _OTEL_WEBHOOK,
        ("sidecar.opentelemetry.io/inject",),
        "otc-container",
        namespace_keys=("sidecar.opentelemetry.io/inject",),
        configured_by=Kind("opentelemetry.io", "OpenTelemetryCollector"),
    ),
    Injector("Dapr", "the Dapr sidecar", "dapr", ("dapr.io/enabled",), "daprd"),
    Injector(
        "Consul",
        "the Consul sidecar",
        "consul.*connect-injector",
        ("consul.hashicorp.com/connect-inject",),
        "consul-dataplane.*|consul-connect-inject-init.*|envoy-sidecar",
        "consul.hashicorp.com/connect-inject-status",
    ),
    Injector(
        "Kuma",
        "the Kuma sidecar",
        "kuma-injector",
        ("kuma.io/sidecar-injection",),
        "kuma-sidecar",
        "kuma.io/sidecar-injected",
        ("kuma.io/sidecar-injection",),
        mesh=True,
    ),
    Injector(
        "Azure Workload Identity",
        "an Azure identity token",
        "azure-workload-identity|azure-wi-webhook",
        ("azure.workload.identity/use",),
        "azure-identity-token|AZURE_FEDERATED_TOKEN_FILE",
    ),
)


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
    # An Istio gateway declares the sidecar's name itself, with the image `auto` for the injector to fill in.
    parts = [container for container in containers if container.get("image") != "auto"]
    parts += [
        *(pod.spec.get("volumes") or []),
        *(each for container in containers for each in container.get("env") or []),
    ]
    return any(re.fullmatch(injector.adds, part.get("name", "")) for part in parts)


def is_webhook_of(injector: Injector, webhook: Webhook) -> bool:
    resources = {resource for rule in webhook.rules for resource in rule.get("resources") or []}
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
