"""Which admission webhooks a request goes through, worked out as the API server does."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.api import Investigation, Json, Obj, Reader, Resource, Right, dig, kinds, selects

CONFIGURATION_KINDS = (kinds.MUTATING_WEBHOOKS, kinds.VALIDATING_WEBHOOKS)
GROUP = "admissionregistration.k8s.io"
CONFIGURATIONS = ("mutatingwebhookconfigurations", "validatingwebhookconfigurations")

RIGHTS = (
    Right(GROUP, CONFIGURATIONS, ("get", "list"), "find the webhooks that a request goes through"),
    Right("", ("namespaces",), ("get",), "match a webhook's namespace selector"),
)


@dataclass(frozen=True)
class ServicePort:
    namespace: str
    name: str
    port: int

    @classmethod
    def of(cls, reference: Json | None) -> "ServicePort | None":
        """From the `service` of a `clientConfig` or of an APIService."""
        return cls(reference["namespace"], reference["name"], reference.get("port") or 443) if reference else None


@dataclass(frozen=True)
class Webhook:
    """One entry of a configuration."""

    configuration: Obj
    entry: Json

    @property
    def name(self) -> str:
        return str(self.entry["name"])

    @property
    def mutating(self) -> bool:
        return self.configuration.type == kinds.MUTATING_WEBHOOKS

    @property
    def fails_closed(self) -> bool:
        return self.entry.get("failurePolicy") != "Ignore"

    @property
    def conditional(self) -> bool:
        """It has `matchConditions`, which only the API server can evaluate."""
        return bool(self.entry.get("matchConditions"))

    @property
    def client_config(self) -> Json:
        return self.entry.get("clientConfig") or {}

    @property
    def service(self) -> ServicePort | None:
        """None for a webhook that is called by URL."""
        return ServicePort.of(self.client_config.get("service"))

    @property
    def rules(self) -> list[Json]:
        return self.entry.get("rules") or []

    def __str__(self) -> str:
        return f"webhook `{self.name}`"


@dataclass(frozen=True)
class Request:
    operation: str
    resource: Resource
    version: str
    served_versions: Collection[str]
    subresource: str | None
    labels: dict[str, str]
    namespace_labels: dict[str, str] | None
    """None where the namespace selector does not apply."""


def webhooks_of(configuration: Obj) -> list[Webhook]:
    return [Webhook(configuration, entry) for entry in configuration.get("webhooks") or []]


def all_webhooks(reader: Reader) -> list[Webhook]:
    """In the order of calling: mutating ones first."""
    return reader.remember(
        "webhooks", lambda: [hook for kind in CONFIGURATION_KINDS for c in reader.list(kind) for hook in webhooks_of(c)]
    )


def matching_webhooks(
    investigation: Investigation, operation: str, obj: Obj, subresource: str | None = None
) -> list[Webhook]:
    """The webhooks that CREATE, UPDATE, DELETE or CONNECT would call, whatever their failure policy.

    `obj` needs only its type, namespace and labels. `matchConditions` are taken to hold: see `Webhook.conditional`.
    """
    reader = investigation.reader
    # The API server exempts its own admission settings, so that a broken one can always be removed.
    if obj.type.group == GROUP or not (webhooks := all_webhooks(reader)):
        return []
    request = _request(reader, operation, obj, subresource)
    return [webhook for webhook in webhooks if matches(webhook, request)]


def matches(webhook: Webhook, request: Request) -> bool:
    entry = webhook.entry
    versions = [request.version] if entry.get("matchPolicy") == "Exact" else request.served_versions
    return (
        any(_rule_matches(rule, request, versions) for rule in webhook.rules)
        and selects(entry.get("objectSelector"), request.labels)
        and (request.namespace_labels is None or selects(entry.get("namespaceSelector"), request.namespace_labels))
    )


def _request(reader: Reader, operation: str, obj: Obj, subresource: str | None) -> Request:
    resource = reader.resource(obj.type)
    version = str(obj["apiVersion"]).rpartition("/")[2]
    served = reader.remember(
        ("versions", obj.type), lambda: {each.version for each in reader.catalog().served if each.type == obj.type}
    )
    namespace_labels = obj.labels if obj.type == kinds.NAMESPACE else None
    if resource.namespaced and obj.namespace:
        namespace = reader.get(kinds.NAMESPACE, obj.namespace)
        namespace_labels = dig(namespace, "metadata", "labels", default={"kubernetes.io/metadata.name": obj.namespace})
    return Request(operation.upper(), resource, version, {version, *served}, subresource, obj.labels, namespace_labels)


def _rule_matches(rule: Json, request: Request, versions: Collection[str]) -> bool:
    def lists(field: str, *values: str) -> bool:
        return not {"*", *values}.isdisjoint(rule.get(field) or [])

    return (
        lists("operations", request.operation)
        and lists("apiGroups", request.resource.group)
        and lists("apiVersions", *versions)
        and rule.get("scope", "*") in ("*", "Namespaced" if request.resource.namespaced else "Cluster")
        and any(_names_resource(pattern, request) for pattern in rule.get("resources") or [])
    )


def _names_resource(pattern: str, request: Request) -> bool:
    """`*` is every resource but no subresource; `pods/*` is pods and all of their subresources."""
    resource, _, subresource = pattern.partition("/")
    return resource in ("*", request.resource.plural) and subresource in ("*", request.subresource or "")
