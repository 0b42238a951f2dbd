"""The pods on a node, sorted by what a drain would do to them."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.api import Obj, Reader, kinds, listing
from handlers.shared.pods.add_ons import add_ons
from handlers.shared.pods.workloads import is_finished


@dataclass(frozen=True)
class Occupants:
    movable: list[Obj]
    staying: list[Obj]
    """DaemonSet and static pods, which belong to the node."""
    terminating: list[Obj]

    @property
    def bare(self) -> list[Obj]:
        return [pod for pod in self.movable if not pod.controller]

    @property
    def with_scratch_data(self) -> list[Obj]:
        return [pod for pod in self.movable if volumes_of(pod, "emptyDir")]

    @property
    def with_host_data(self) -> list[Obj]:
        return [pod for pod in self.movable if _writes_to_host(pod)]


def pods_on(reader: Reader, node: Obj, *, finished: bool = False) -> list[Obj]:
    pods = reader.list(kinds.POD, fields=f"spec.nodeName={node.name}")
    return [pod for pod in pods if finished or not is_finished(pod)]


def occupants_of(reader: Reader, node: Obj) -> Occupants:
    found = Occupants([], [], [])
    for pod in pods_on(reader, node):
        if is_daemon(pod) or "kubernetes.io/config.mirror" in pod.annotations:
            found.staying.append(pod)
        else:
            (found.terminating if pod.deleting_since else found.movable).append(pod)
    return found


def is_daemon(pod: Obj) -> bool:
    return (pod.controller or {}).get("kind") == "DaemonSet"


def volumes_of(pod: Obj, source: str) -> list[str]:
    return [volume["name"] for volume in pod.spec.get("volumes") or [] if source in volume]


def opt_out(pod: Obj) -> str | None:
    """The annotation by which a pod asks autoscalers to leave it alone."""
    marks = add_ons().do_not_evict.items()
    return next((f"{key}: {value}" for key, value in marks if pod.annotations.get(key) == value), None)


def names(pods: Iterable[Obj], limit: int = 10) -> str:
    return listing((f"`{pod.ref.path}`" for pod in pods), limit)


def _writes_to_host(pod: Obj) -> bool:
    host = volumes_of(pod, "hostPath")
    mounts = [mount for container in pod.spec.get("containers") or [] for mount in container.get("volumeMounts") or []]
    return any(mount["name"] in host and not mount.get("readOnly") for mount in mounts)
