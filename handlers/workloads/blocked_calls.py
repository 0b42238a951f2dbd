"""Whether a NetworkPolicy drops a pod's call to a Service."""

from dataclasses import dataclass

from bot.api import Finding, Json, Kind, Obj, Reader, kinds, listing, selector_text, selects
from handlers.shared.pods.add_ons import add_ons
from handlers.shared.pods.backends import inspect_service
from handlers.shared.pods.ports import opens_port, port_numbers
from handlers.workloads import causes
from handlers.workloads.facts import PodFacts


@dataclass(frozen=True)
class _Side:
    direction: str
    guarded: Obj
    other: Obj
    peers: str
    """The key under which a rule lists the other end."""


def policy_finding(facts: PodFacts, service: Obj, port: int | None, *, certain: bool) -> Finding | None:
    reader = facts.investigation.reader
    backend = inspect_service(facts.investigation, service.namespace or "", service.name, port)
    if not backend.pods or not backend.target_port or facts.pod.spec.get("hostNetwork"):
        return None
    called, target = backend.pods[0], backend.target_port
    for side in (_Side("Egress", facts.pod, called, "to"), _Side("Ingress", called, facts.pod, "from")):
        if policies := _closed_by(reader, side, target, port_numbers(called)):
            labels = {key: value for key, value in side.other.labels.items() if not key.endswith("-hash")}
            rule = f"an {side.direction.lower()} rule for port {target} {side.peers} the pods labelled "
            rule += f"`{selector_text({'matchLabels': labels})}` in namespace `{side.other.namespace}`"
            alone = not any(reader.serves(Kind(*each)) for each in add_ons().network_policies)
            return causes.CALL_BLOCKED.finding(
                policies[0].ref,
                f"under {listing((each.ref for each in policies), 3)}, it may not reach {service.ref}",
                evidence=[f"{backend.describe}, and no rule admits the call"],
                advice=f"Add {rule}{', for UDP and TCP' if port == 53 else ''}.",
                certainty="confirmed" if certain and alone else "likely",
            )
    return None


def _closed_by(reader: Reader, side: _Side, port: int, names: dict[str, int]) -> list[Obj]:
    isolating = [
        policy
        for policy in reader.list(kinds.NETWORK_POLICY, side.guarded.namespace)
        if side.direction in policy.spec.get("policyTypes", ["Ingress"])
        and selects(policy.spec.get("podSelector"), side.guarded.labels)
    ]
    rules = (rule for policy in isolating for rule in policy.spec.get(side.direction.lower()) or [])
    opened = any(
        opens_port(rule, port, names) and any(_admits(reader, side, peer) for peer in rule.get(side.peers) or [{}])
        for rule in rules
    )
    return [] if opened else isolating


def _admits(reader: Reader, side: _Side, peer: Json) -> bool:
    """An address block may hold a pod's address, so it counts."""
    if "podSelector" not in peer and "namespaceSelector" not in peer:
        return True
    near = side.other.namespace == side.guarded.namespace
    if "namespaceSelector" in peer:
        namespace = reader.get(kinds.NAMESPACE, side.other.namespace or "")
        labels = {"kubernetes.io/metadata.name": side.other.namespace or "", **(namespace.labels if namespace else {})}
        near = selects(peer["namespaceSelector"], labels)
    return near and selects(peer.get("podSelector") or {}, side.other.labels)
