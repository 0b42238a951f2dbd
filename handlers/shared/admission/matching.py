"""Which admission webhooks a request goes through, worked out as the API server does."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from bot.api import Investigation, Json, Obj, Reader, Right, dig, kinds, selects
from handlers.shared.pods.backends import Backend, inspect_service

CONFIGURATION_KINDS = (kinds.MUTATING_WEBHOOKS, kinds.VALIDATING_WEBHOOKS)
GROUP = "admissionregistration.k8s.io"
CONFIGURATIONS = ("mutatingwebhookconfigurations", "validatingwebhookconfigurations")

RIGHTS = (
    Right(GROUP, CONFIGURATIONS, ("get", "list"), "find the webhooks that a request goes through"),
    Right("", ("namespaces",), ("get",), "match a webhook's namespace selector"),
)


class ServicePort(NamedTuple):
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

    def named_in_rules(self, field: str) -> set[str]:
        """All the `resources` or `apiGroups` of its rules."""
        return {name for rule in self.rules for name in rule.get(field) or []}

    def calls(self, namespace: str | None, name: str) -> bool:
        return self.service is not None and (self.service.namespace, self.service.name) == (namespace, name)

    def may_be_meant_by(self, error: str) -> bool:
        """Several configurations may use one webhook name, so the address in the error decides."""
        address = re.search(r"https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc[:/]", error)
        return not (address and self.service) or self.calls(address[2], address[1])

    def backend(self, investigation: Investigation) -> Backend | None:
        return backend_of(investigation, self.configuration, self.client_config)

    def __str__(self) -> str:
        return f"webhook `{self.name}`"


def backend_of(investigation: Investigation, registration: Obj, client_config: Json) -> Backend | None:
    """None for what is called by URL."""
    service = ServicePort.of(client_config.get("service"))
    return inspect_service(investigation, *service, registration.labels) if service else None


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
    resource, version = reader.resource(obj.type), str(obj["apiVersion"]).rpartition("/")[2]
    served = reader.remember(
        ("versions", obj.type), lambda: {each.version for each in reader.catalog().served if each.type == obj.type}
    )
    namespace_labels = obj.labels if obj.type == kinds.NAMESPACE else None
    if resource.namespaced and obj.namespace:
        namespace = reader.get(kinds.NAMESPACE, obj.namespace)
        namespace_labels = dig(namespace, "metadata", "labels", default={"kubernetes.io/metadata.name": obj.namespace})

    def covers(rule: Json, webhook: Webhook) -> bool:
        versions = [version] if webhook.entry.get("matchPolicy") == "Exact" else [version, *served]
        wanted = {"operations": [operation.upper()], "apiGroups": [resource.group], "apiVersions": versions}
        # `*` is every resource but no subresource; `pods/*` is pods and all of their subresources.
        named = (pattern.partition("/") for pattern in rule.get("resources") or [])
        return (
            all({"*", *values}.intersection(rule.get(field) or []) for field, values in wanted.items())
            and rule.get("scope", "*") in ("*", "Namespaced" if resource.namespaced else "Cluster")
            and any(name in ("*", resource.plural) and below in ("*", subresource or "") for name, _, below in named)
        )

    return [
        webhook
        for webhook in webhooks
        if any(covers(rule, webhook) for rule in webhook.rules)
        and selects(webhook.entry.get("objectSelector"), obj.labels)
        and (namespace_labels is None or selects(webhook.entry.get("namespaceSelector"), namespace_labels))
    ]
