"""Whether a Service's target ports are ones that its pods listen on."""

import json
import re
from collections.abc import Sequence

from bot.api import Finding, Json, Obj, dig, listing, similar
from handlers.network import causes
from handlers.shared.pods.add_ons import add_ons
from handlers.shared.pods.backends import target_of_port
from handlers.shared.pods.workloads import container_specs

_PROBES = ("readinessProbe", "livenessProbe", "startupProbe")


def port_findings(service: Obj, pods: Sequence[Obj]) -> list[Finding]:
    """A port name must be declared. A number need not be, so it is doubted only if nothing in the pods mentions it."""
    containers = [each for pod in pods for key in ("containers", "initContainers") for each in pod.spec.get(key) or []]
    declared = [port for container in containers for port in container.get("ports") or []]
    entries = service.spec.get("ports") or []
    names = {port.get("name") for port in declared}
    by_name = [entry for entry in entries if isinstance(target_of_port(entry), str)]
    if unnamed := [entry for entry in by_name if target_of_port(entry) not in names]:
        return [_finding(service, entry, declared, confirmed=True) for entry in unnamed[:3]]
    if crossed := [entry for entry in entries if _protocol_differs(entry, declared)]:
        return [_protocol_finding(service, entry) for entry in crossed[:3]]
    apps = [container for container in containers if container.get("name") not in add_ons().sidecars]
    own = [port for container in apps for port in container.get("ports") or []] or _probed(apps)
    if not own or any(_is_known(target_of_port(entry), containers) for entry in entries):
        return []
    return [_finding(service, entry, own, confirmed=False) for entry in entries[:1]]


def may_listen(service: Obj, pod: Obj) -> bool:
    """True for a named port too, since a pod that lacks it gets no traffic."""
    return any(_is_known(target_of_port(entry), container_specs(pod.spec)) for entry in service.spec.get("ports") or [])


def _protocol_differs(entry: Json, declared: Sequence[Json]) -> bool:
    """Kubernetes looks a named port up by its name and its protocol."""
    protocols = {port.get("protocol", "TCP") for port in declared if port.get("name") == target_of_port(entry)}
    return bool(protocols) and entry.get("protocol", "TCP") not in protocols


def _protocol_finding(service: Obj, entry: Json) -> Finding:
    return causes.WRONG_PORT.finding(
        service.ref,
        f"{service.ref} sends {entry.get('protocol', 'TCP')} port {entry['port']} to the pods' port "
        f"`{target_of_port(entry)}`, which has another protocol",
        advice="Give that port the same `protocol` in the Service and in the pods.",
        certainty="confirmed",
    )


def _probed(containers: Sequence[Json]) -> list[Json]:
    ports = (
        dig(each, probe, way, "port") for each in containers for probe in _PROBES for way in ("httpGet", "tcpSocket")
    )
    return [{"containerPort": port} for port in ports if isinstance(port, int)]


def _is_known(target: int | str, containers: Sequence[Json]) -> bool:
    if isinstance(target, str) or any(port["containerPort"] == target for port in _probed(containers)):
        return True
    settings = json.dumps([[each.get(key) for key in ("ports", "args", "command", "env")] for each in containers])
    return re.search(rf"(?<![\w.]){target}(?![\w.])", settings) is not None


def _finding(service: Obj, entry: Json, declared: Sequence[Json], *, confirmed: bool) -> Finding:
    target = target_of_port(entry)
    numbers = {port["containerPort"]: port.get("name") for port in declared}
    offered = listing(f"{number} (`{name}`)" if name else number for number, name in numbers.items())
    close = similar(str(target), filter(None, numbers.values())) if confirmed else []
    meant = close[0] if close else next(iter(numbers)) if len(numbers) == 1 else None
    change = f"`targetPort: {meant}`" if meant else "`targetPort` to the port that the app listens on"
    return causes.WRONG_PORT.finding(
        service.ref,
        f"{service.ref} sends port {entry['port']} to the pods' port `{target}`, "
        + (f"but they have {offered}" if offered else "but they declare no port"),
        evidence=["" if confirmed else "A pod can listen on a port that it does not declare, so this is not certain."],
        advice=f"Set {change} for port {entry['port']} of the Service.",
        certainty="confirmed" if confirmed else "likely",
    )
