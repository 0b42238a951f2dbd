"""Changes that Kubernetes records for any object, and for nodes."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import partial

from bot.api import (
    Change,
    ChangeSource,
    Investigation,
    Kind,
    Obj,
    Period,
    event_time,
    kinds,
    parse_time,
    quote,
    writes_to,
)
from bot.changes.neighbours import pods_of

_WATCHED = (
    *(kinds.DEPLOYMENT, kinds.STATEFUL_SET, kinds.DAEMON_SET, kinds.CRON_JOB, kinds.HPA),
    *(kinds.CONFIG_MAP, kinds.SECRET, kinds.SERVICE, kinds.INGRESS, kinds.NETWORK_POLICY),
)
_CONTENT = ("spec", "data", "binaryData", "stringData", "rules", "subjects", "webhooks")
# Kubernetes fills these in by itself.
_OWN_WRITERS = ("`kube-controller-manager`", "`kube-apiserver`", "`kube-scheduler`", "`k3s`", "`kubelet`")
_WITH_CREATION = timedelta(seconds=2)
_NODE_EVENTS = {"Rebooted": "rebooted", "RemovingNode": "was removed", "NodeSchedulable": "was uncordoned"}


def _edits_of_kind(kind: Kind, investigation: Investigation, period: Period) -> Iterator[Change]:
    if period.objects is None:
        yield from _edits(period.of(investigation.reader, kind, metadata_only=True))


def _edits_of_objects(_: Investigation, period: Period) -> Iterator[Change]:
    return _edits(obj for obj in period.objects or () if obj.type not in (kinds.POD, kinds.NODE))


def _edits(objects: Iterable[Obj]) -> Iterator[Change]:
    """`managedFields` keeps each program's last write, and not what it wrote."""
    for obj in objects:
        if obj.labels.get("owner") == "helm" or obj.name == "kube-root-ca.crt" or not obj.created:
            continue
        writes = sorted({each for field in _CONTENT for each in writes_to(obj, field) if each[1] not in _OWN_WRITERS})
        makers = [name for at, name in writes if at <= obj.created + _WITH_CREATION]
        yield Change(obj.created, obj.ref, "creation", "was created", makers[0] if makers else "")
        for at, name in writes:
            if at > obj.created + _WITH_CREATION:
                yield Change(at, obj.ref, "edit", "was edited", name)


def _node_changes(investigation: Investigation, period: Period) -> Iterator[Change]:
    """For less than a cluster, those of the nodes that its pods are on."""
    reader, wanted = investigation.reader, None
    if period.objects is not None:
        pods = [pod for obj in period.objects for pod in pods_of(reader, obj)]
        wanted = {pod.spec.get("nodeName") for pod in pods} | {obj.name for obj in period.of(reader, kinds.NODE)}
    elif period.namespace:
        wanted = {pod.spec.get("nodeName") for pod in reader.scan(kinds.POD, period.namespace)}
    if wanted is not None and not any(wanted):
        return
    for node in reader.scan(kinds.NODE):
        if wanted is None or node.name in wanted:
            yield from _of_node(node)
    for event in reader.scan(kinds.EVENT, fields="involvedObject.kind=Node"):
        name, text = event.dig("involvedObject", "name"), _NODE_EVENTS.get(event.get("reason", ""))
        if text and (wanted is None or name in wanted):
            yield Change(event_time(event), reader.ref(kinds.NODE, name), "node", text)


def _of_node(node: Obj) -> Iterator[Change]:
    if not node.created:
        return
    version = quote(node.dig("status", "nodeInfo", "kubeletVersion", default="unknown"), 40)
    yield Change(node.created, node.ref, "node", "joined", "its kubelet", [f"kubelet {version}"])
    for at, name in writes_to(node, "spec", "unschedulable") if node.spec.get("unschedulable") else ():
        yield Change(at, node.ref, "node", "was cordoned", name)
    for condition in node.conditions:
        since, status = parse_time(condition.get("lastTransitionTime")), condition.get("status")
        name = quote(condition.get("type"), 60)
        is_well = (status == "True") == (name == "Ready") and status != "Unknown"
        settling_in = is_well and since and since < node.created + timedelta(minutes=5)
        if since and not settling_in and (name == "Ready" or not is_well):
            by = "the node controller" if status == "Unknown" else "its kubelet"
            yield Change(since, node.ref, "node", f"turned `{name}={quote(status, 10)}`", by)


SOURCES = (
    *(ChangeSource(f"edits of {kind.kind} objects", partial(_edits_of_kind, kind)) for kind in _WATCHED),
    ChangeSource("edits", _edits_of_objects),
    ChangeSource("node changes", _node_changes, on_cards=False),
)
