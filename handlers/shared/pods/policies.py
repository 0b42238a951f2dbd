"""What NetworkPolicies make of one connection, as the API defines them."""

from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from typing import Literal

from bot.api import Investigation, Json, Kind, Obj, Reader, kinds, selector_text, selects
from handlers.shared.pods.add_ons import add_ons
from handlers.shared.pods.backends import NAME_LABELS
from handlers.shared.pods.workloads import container_specs

Direction = Literal["Ingress", "Egress"]
Maybe = bool | None

_PER_POD = ("-hash", "pod-name", "pod-index", "controller-uid", "job-name", "pod-template-generation")
_NAMESPACE_NAME = "kubernetes.io/metadata.name"


@dataclass(frozen=True)
class End:
    """A pod, or an address outside the cluster."""

    pod: Obj | None
    addresses: tuple[str, ...] = ()

    @classmethod
    def of(cls, pod: Obj) -> "End":
        listed = [each["ip"] for each in pod.status.get("podIPs") or []] or [pod.status.get("podIP")]
        return cls(pod, tuple(filter(None, listed)))

    @classmethod
    def outside(cls, host: str) -> "End":
        """A name is never looked up, so it has no address."""
        try:
            return cls(None, (str(ip_address(host)),))
        except ValueError:
            return cls(None)

    @property
    def on_host(self) -> bool:
        return bool(self.pod and self.pod.spec.get("hostNetwork"))

    @property
    def as_peer(self) -> str:
        """How a rule would name it."""
        if self.pod is None:
            known = self.addresses
            return f"`ipBlock: {{cidr: {ip_network(known[0])}}}`" if known else "an `ipBlock` with its addresses"
        labels = {key: value for key, value in self.pod.labels.items() if not key.endswith(_PER_POD)}
        labels = next(({key: labels[key]} for key in NAME_LABELS if key in labels), labels)
        pods = f"the pods labelled `{selector_text({'matchLabels': labels})}`" if labels else "the pods"
        return f"{pods} in namespace `{self.pod.namespace}`"


@dataclass(frozen=True)
class Connection:
    source: End
    target: End
    port: int
    protocol: str = "TCP"


@dataclass(frozen=True)
class Ruling:
    """Of the policies at one end."""

    direction: Direction
    allowed: Maybe
    policies: tuple[Obj, ...] = ()
    """The one that admits the connection, or else all that select this end."""
    doubt: str = ""

    def missing_rule(self, connection: Connection) -> str:
        port = f"port {connection.port}{'' if connection.protocol == 'TCP' else f'/{connection.protocol}'}"
        if self.direction == "Egress":
            return f"an egress rule for {port} to {connection.target.as_peer}"
        return f"an ingress rule for {port} from {connection.source.as_peer}"


def rulings(reader: Reader, connection: Connection) -> tuple[Ruling, Ruling]:
    """The caller's egress, then the callee's ingress. Both must allow it."""
    return _ruling(reader, connection, "Egress"), _ruling(reader, connection, "Ingress")


def isolating(reader: Reader, pod: Obj, direction: Direction) -> list[Obj]:
    """A Service stands for the pods that it selects."""
    labels = pod.spec["selector"] if pod.type == kinds.SERVICE else pod.labels
    return [
        policy
        for policy in reader.list(kinds.NETWORK_POLICY, pod.namespace)
        if direction in (policy.spec.get("policyTypes") or ["Ingress", *["Egress"] * bool(policy.spec.get("egress"))])
        and selects(policy.spec.get("podSelector"), labels)
    ]


def foreign_policies(investigation: Investigation, *namespaces: str | None) -> list[Obj]:
    """Those of a network plugin's own kinds, which can admit or drop what no NetworkPolicy mentions."""
    reader, found = investigation.reader, []
    for kind in (Kind(*each) for each in add_ons().network_policies):
        if reader.serves(kind):
            places = set(filter(None, namespaces)) if reader.resource(kind).namespaced else {None}
            found += [each for place in sorted(places, key=str) for each in reader.list(kind, place)]
    return found


def named_ports(pod: Obj) -> dict[tuple[str, str], int]:
    """By name and protocol."""
    declared = (port for each in container_specs(pod.spec) for port in each.get("ports") or [] if port.get("name"))
    return {(port["name"], port.get("protocol", "TCP")): port["containerPort"] for port in declared}


def opens_port(rule: Json, port: int, protocol: str, named: Mapping[tuple[str, str], int]) -> bool:
    """`named` are the ports of the pod that is called."""

    def covers(entry: Json) -> bool:
        if entry.get("protocol", "TCP") != protocol:
            return False
        if isinstance(first := entry.get("port"), str):
            return named.get((first, protocol)) == port
        return first is None or bool(first <= port <= (entry.get("endPort") or first))

    return not rule.get("ports") or any(map(covers, rule["ports"]))


def _ruling(reader: Reader, connection: Connection, direction: Direction) -> Ruling:
    source, target = connection.source, connection.target
    own, other, key = (source, target, "to") if direction == "Egress" else (target, source, "from")
    policies = isolating(reader, own.pod, direction) if own.pod else []
    if not own.pod or not policies:
        return Ruling(direction, True)
    named, doubt = named_ports(target.pod) if target.pod else {}, ""
    for policy in policies:
        for rule in policy.spec.get(direction.lower()) or []:
            if opens_port(rule, connection.port, connection.protocol, named):
                matches = [_matches(reader, peer, policy, other) for peer in rule.get(key) or []] or [True]
                if any(matches):
                    return Ruling(direction, True, (policy,))
                if None in matches:
                    doubt = f"{policy.ref} admits a range of addresses, and the other end's address is not known"
    if own.on_host or other.on_host:
        doubt = "a pod is on the host's network, where each network plugin treats policies in its own way"
    return Ruling(direction, None if doubt else False, tuple(policies), doubt)


def _matches(reader: Reader, peer: Json, policy: Obj, end: End) -> Maybe:
    if block := peer.get("ipBlock"):
        return _within(block, end.addresses)
    if end.pod is None:
        return False
    near = end.pod.namespace == policy.namespace
    if peer.get("namespaceSelector") is not None:
        namespace = reader.get(kinds.NAMESPACE, end.pod.namespace or "")
        labels = {_NAMESPACE_NAME: end.pod.namespace or "", **(namespace.labels if namespace else {})}
        near = selects(peer["namespaceSelector"], labels)
    return near and selects(peer.get("podSelector"), end.pod.labels)


def _within(block: Json, addresses: tuple[str, ...]) -> Maybe:
    inside, holes = ip_network(block["cidr"], strict=False), block.get("except") or []
    if not addresses:
        return True if inside.prefixlen == 0 and not holes else None
    return any(
        address in inside and not any(address in ip_network(hole, strict=False) for hole in holes)
        for address in map(ip_address, addresses)
    )
