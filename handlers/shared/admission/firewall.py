"""A backend that is ready, yet can't be reached from the control plane: which rule would let it through."""

import ipaddress
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bot.api import Cause, Finding, Investigation, Json, Obj, Reader, Ref, Right, dig, kinds, listing, selects

FIREWALL = Cause("control-plane-firewall", "a firewall blocks the API server's calls")
NETWORK_POLICY = Cause("control-plane-network-policy", "a NetworkPolicy blocks the API server's calls")
UNREACHABLE = Cause("control-plane-cannot-reach", "the API server can't reach pods that look ready")
CAUSES = (FIREWALL, NETWORK_POLICY, UNREACHABLE)

_PURPOSE = "Fill in the firewall rule that lets the control plane reach webhooks"
_READ = ("get", "list")
RIGHTS = (
    Right("", ("nodes", "services"), _READ, _PURPOSE),
    Right("discovery.k8s.io", ("endpointslices",), _READ, _PURPOSE),
    Right("networking.k8s.io", ("networkpolicies",), _READ, _PURPOSE),
    Right("apiregistration.k8s.io", ("apiservices",), _READ, _PURPOSE),
    Right("apiextensions.k8s.io", ("customresourcedefinitions",), _READ, _PURPOSE),
    Right(
        "admissionregistration.k8s.io",
        ("mutatingwebhookconfigurations", "validatingwebhookconfigurations"),
        _READ,
        _PURPOSE,
    ),
)

OPEN_ON_GKE = (443, 10250)
_POOL = "cloud.google.com/gke-nodepool"
_RULE = "allow-control-plane-to-webhooks"
_PLAIN = re.compile(r"[a-z0-9][a-z0-9:.-]*")


@dataclass(frozen=True)
class Gke:
    private: bool
    project: str | None = None
    cluster: str | None = None
    """As it appears in node names, where a long name is cut short."""


def firewall_finding(investigation: Investigation, culprit: Ref, port: int, evidence: Iterable[str] = ()) -> Finding:
    """For a webhook, CRD or APIService whose pods are ready while calls to them time out. `port` is the pod's."""
    seen = list(evidence)
    if policies := _closed_policies(investigation, culprit, port):
        return _policy_finding(policies, port, seen)
    gke = gke_of(investigation)
    summary = f"the pods behind `{culprit.name}` are ready, but the API server gets no answer on their port {port}"
    if gke and port in OPEN_ON_GKE:
        seen.append(f"GKE's own firewall rule admits the control plane on port {port}, so no rule is missing.")
        advice = (
            "Look for a deny rule of higher priority, a network policy of the CNI, failing `konnectivity-agent` pods "
            "in `kube-system`, or pods too busy to answer."
        )
        return UNREACHABLE.finding(culprit, summary, evidence=seen, advice=advice, certainty="likely")
    if gke:
        seen.append(
            f"This is {'a private' if gke.private else 'a'} GKE cluster. With private nodes, GKE's firewall admits "
            "the control plane on ports 443 and 10250 only, and it is the pod's port that counts, not the Service's."
        )
        advice = gke_advice(gke, _blocked_ports(investigation, port), _control_plane_range(investigation))
    else:
        advice = (
            f"Allow TCP from the control plane to the nodes on port {port}: the pod's port, not the Service's. On EKS "
            "that is the nodes' security group; on a private GKE cluster, a VPC firewall rule. If the control plane "
            "has no route to pod addresses (an overlay CNI), run the backend with `hostNetwork: true`."
        )
    return FIREWALL.finding(culprit, summary, evidence=seen, advice=advice, certainty="likely")


def closed_by_default(investigation: Investigation, port: int) -> bool:
    """Whether this is a private GKE cluster, and the pod port one that its firewall does not open."""
    gke = gke_of(investigation) if port not in OPEN_ON_GKE else None
    return bool(gke and gke.private)


def gke_of(investigation: Investigation) -> Gke | None:
    reader = investigation.reader
    with investigation.checking("whether this is a GKE cluster", essential=False):
        return reader.remember("gke", lambda: _read_gke(reader))
    return None


def _read_gke(reader: Reader) -> Gke | None:
    gke = None
    for node in reader.scan(kinds.NODE, labels=_POOL):
        if (gke := describe_gke(node)).private:
            break
    return gke


def describe_gke(node: Obj) -> Gke:
    external = any(entry.get("type") == "ExternalIP" for entry in node.status.get("addresses") or [])
    project = re.match(r"gce://([^/]+)/", node.spec.get("providerID") or "")
    # Nodes are named gke-<cluster>-<pool>-<hash>-<id>, with the cluster and the pool cut to fit.
    stem = re.fullmatch(r"gk[e3]-(.+)-[0-9a-f]{8}-[a-z0-9]{4}", node.name)
    pool = node.labels.get(_POOL, "")
    endings = [f"-{pool[:length]}" for length in range(len(pool), 2, -1)]
    cluster = next((stem[1].removesuffix(end) for end in endings if stem and stem[1].endswith(end)), None)
    return Gke(
        private=node.labels.get("cloud.google.com/private-node") == "true" or not external,
        project=project[1] if project and _PLAIN.fullmatch(project[1]) else None,
        cluster=cluster,
    )


def gke_advice(gke: Gke, ports: Sequence[int], source: str | None) -> str:
    project = f" --project {gke.project}" if gke.project else ""
    known = f" `{source}` is inferred from the control plane's address." if source else ""
    source = source or "CONTROL_PLANE_CIDR"
    terraform_project = f'  project       = "{gke.project}"\n' if gke.project else ""
    quoted = ", ".join(f'"{port}"' for port in ports)
    covers = " It covers every webhook and aggregated API here that needs it." if len(ports) > 1 else ""
    return (
        f"Add one firewall rule for TCP {listing(ports, limit=50)}.{covers}{known} "
        "Take the words in capitals from GKE's own rule:\n"
        f"```\ngcloud compute firewall-rules list{project} --filter 'name~^gke-{gke.cluster or ''}.*-master$' "
        "--format 'table(network,sourceRanges.list(),targetTags.list())'\n"
        f"gcloud compute firewall-rules create {_RULE}{project} --network NETWORK --direction INGRESS "
        f"--action ALLOW --rules {','.join(f'tcp:{port}' for port in ports)} "
        f"--source-ranges {source} --target-tags NODE_TAG\n```\n"
        "Or in Terraform (on a Shared VPC, use the host project):\n"
        '```\nresource "google_compute_firewall" "control_plane_to_webhooks" {\n'
        f'  name          = "{_RULE}"\n{terraform_project}'
        '  network       = "NETWORK"\n'
        '  direction     = "INGRESS"\n'
        f'  source_ranges = ["{source}"]\n'
        '  target_tags   = ["NODE_TAG"]\n'
        f'  allow {{\n    protocol = "tcp"\n    ports    = [{quoted}]\n  }}\n}}\n```'
    )


def control_plane_range(addresses: Iterable[str]) -> str | None:
    """A private control plane lives in a /28 of its own. A public address says nothing about that range."""
    for text in addresses:
        try:
            address = ipaddress.IPv4Address(text)
        except ValueError:
            continue
        if address.is_private and not address.is_loopback:
            return str(ipaddress.IPv4Network((address, 28), strict=False))
    return None


def _control_plane_range(investigation: Investigation) -> str | None:
    with investigation.checking("the control plane's address", essential=False):
        slices = _slices(investigation.reader, "default", "kubernetes")
        endpoints = [endpoint for each in slices for endpoint in each.get("endpoints") or []]
        return control_plane_range(address for endpoint in endpoints for address in endpoint.get("addresses") or [])
    return None


def _blocked_ports(investigation: Investigation, port: int) -> list[int]:
    reader, ports = investigation.reader, {port}
    for kind in (kinds.MUTATING_WEBHOOKS, kinds.VALIDATING_WEBHOOKS, kinds.API_SERVICE, kinds.CRD):
        with investigation.checking(f"the ports that other {kind.kind} objects need", essential=False):
            for caller in reader.scan(kind) if kind == kinds.CRD else reader.list(kind):
                ports.update(each for target in _called_services(caller) for each in _pod_ports(reader, target))
    return sorted(ports.difference(OPEN_ON_GKE))


def _called_services(caller: Obj) -> list[Json]:
    targets = [dig(hook, "clientConfig", "service") for hook in caller.get("webhooks") or []]
    targets += [caller.spec.get("service"), caller.dig("spec", "conversion", "webhook", "clientConfig", "service")]
    return [target for target in targets if target]


def _pod_ports(reader: Reader, target: Json) -> Iterator[int]:
    service = reader.get(kinds.SERVICE, target["name"], target["namespace"])
    for entry in (service.spec.get("ports") or []) if service else []:
        if entry.get("port") != (target.get("port") or 443):
            continue
        if isinstance(wanted := entry.get("targetPort") or entry["port"], int):
            yield wanted
            continue
        for each in _slices(reader, target["namespace"], target["name"]):
            named = [port for port in each.get("ports") or [] if (port.get("name") or "") == entry.get("name", "")]
            yield from (port["port"] for port in named if port.get("port"))


def _slices(reader: Reader, namespace: str, service: str) -> list[Obj]:
    return reader.list(kinds.ENDPOINT_SLICE, namespace, labels=f"kubernetes.io/service-name={service}")


def _closed_policies(investigation: Investigation, culprit: Ref, port: int) -> list[Obj]:
    """The policies that isolate the backend's pods, if none of them can admit the control plane."""
    reader = investigation.reader
    with investigation.checking("NetworkPolicies in front of the backend", essential=False):
        caller = reader.fetch(culprit)
        for target in _called_services(caller) if caller else []:
            service = reader.get(kinds.SERVICE, target["name"], target["namespace"])
            if not service or not service.spec.get("selector") or port not in _pod_ports(reader, target):
                continue
            isolating = [
                policy
                for policy in reader.list(kinds.NETWORK_POLICY, service.namespace)
                if "Ingress" in (policy.spec.get("policyTypes") or ["Ingress"])
                and selects(policy.spec.get("podSelector"), service.spec["selector"])
            ]
            if isolating and not any(admits_outsiders(policy, port) for policy in isolating):
                return isolating
    return []


def admits_outsiders(policy: Obj, port: int) -> bool:
    """Whether it may admit the API server, which is no pod, though a Konnectivity agent in another namespace is."""
    for rule in policy.spec.get("ingress") or []:
        peers, ports = rule.get("from") or [], rule.get("ports") or []
        anyone = not peers or any("ipBlock" in peer or _reaches_kube_system(peer) for peer in peers)
        if anyone and (not ports or any(_covers(entry, port) for entry in ports)):
            return True
    return False


def _reaches_kube_system(peer: Json) -> bool:
    selector = peer.get("namespaceSelector")
    return selector is not None and selects(selector, {"kubernetes.io/metadata.name": "kube-system"})


def _covers(entry: Json, port: int) -> bool:
    first = entry.get("port")
    return not isinstance(first, int) or first <= port <= (entry.get("endPort") or first)


def _policy_finding(policies: Sequence[Obj], port: int, seen: list[str]) -> Finding:
    first = policies[0]
    return NETWORK_POLICY.finding(
        first.ref,
        f"the backend is ready, but {first.ref} lets nothing from outside the cluster reach its port {port}",
        evidence=[*seen, f"Policies that select the pods: {listing(f'`{policy.name}`' for policy in policies)}."],
        advice=f"Add an ingress rule for TCP port {port} with no `from`, or with the control plane's range as an "
        f"`ipBlock`. If calls still time out, open port {port} from the control plane in the cloud's firewall too.",
        certainty="likely",
    )
