"""Pod statuses as a kubelet writes them, for `Kubelet.behave` or `Cluster.set_status`.

Each is a function of the pod alone, so asking twice gives the same answer. Where a `container` is named,
the others are healthy; it may be an init container.
"""

import ipaddress
import itertools
from collections.abc import Callable

from sandbox.cluster.api import Obj

# Endpoints refuse loopback addresses. This range is reserved for tests, and nothing dials it.
_POD_RANGE = ipaddress.ip_network("198.18.0.0/15")
_next_address = itertools.count(2)
_addresses: dict[str, str] = {}


def running(pod: Obj, ready: bool = True) -> Obj:
    """Every container runs; `ready=False` is a failing readiness probe."""
    return _status(pod, "Running", None, lambda _: {**_up(pod), "ready": ready})


def waiting(pod: Obj, reason: str, message: str = "", container: str | None = None) -> Obj:
    """Containers can't start, for a reason such as ImagePullBackOff or ContainerCreating."""
    state = {"reason": reason, "message": message} if message else {"reason": reason}
    return _status(pod, "Pending", container, lambda _: {"state": {"waiting": state}})


def crash_looping(pod: Obj, exit_code: int = 1, reason: str = "Error") -> Obj:
    """Containers are in CrashLoopBackOff; pass 137 and "OOMKilled" for a memory limit."""
    meta = pod["metadata"]

    def crashed(name: str) -> Obj:
        who = f"container={name} pod={meta['name']}_{meta['namespace']}({meta['uid']})"
        back_off = {"reason": "CrashLoopBackOff", "message": f"back-off 5m0s restarting failed {who}"}
        last = _ended(pod, exit_code, reason)["state"]
        return {"state": {"waiting": back_off}, "lastState": last, "restartCount": 6}

    return _status(pod, "Running", None, crashed)


def finished(pod: Obj, exit_code: int = 0) -> Obj:
    """Every container has exited for good: the pod has Succeeded, or Failed."""
    ended = _ended(pod, exit_code, "Error" if exit_code else "Completed")
    return _status(pod, "Failed" if exit_code else "Succeeded", None, lambda _: ended)


def _up(pod: Obj) -> Obj:
    return {"state": {"running": {"startedAt": _born(pod)}}, "ready": True, "started": True}


def _ended(pod: Obj, exit_code: int, reason: str) -> Obj:
    times = {"startedAt": _born(pod), "finishedAt": _born(pod)}
    return {"state": {"terminated": {"exitCode": exit_code, "reason": reason, **times}}}


def _born(pod: Obj) -> str:
    return str(pod["metadata"]["creationTimestamp"])


def _status(pod: Obj, phase: str, only: str | None, state: Callable[[str], Obj]) -> Obj:
    inits: list[Obj] = []
    blocked: list[str] = []
    not_yet = {"state": {"waiting": {"reason": "PodInitializing"}}}
    for spec in pod["spec"].get("initContainers", []):
        is_sidecar = spec.get("restartPolicy") == "Always"
        done = _up(pod) if is_sidecar else {**_ended(pod, 0, "Completed"), "ready": True}
        if blocked or spec["name"] == only:
            done = not_yet if blocked else state(spec["name"])
            blocked.append(spec["name"])
        inits.append(_container(spec, done))
    mains = [
        _container(spec, not_yet if blocked else state(spec["name"]) if only in (None, spec["name"]) else _up(pod))
        for spec in pod["spec"]["containers"]
    ]
    address = _address(pod)
    return {
        "phase": "Pending" if blocked else phase,
        "conditions": _conditions(pod, phase, blocked, [c["name"] for c in mains if not c["ready"]]),
        "hostIP": "127.0.0.1",
        "podIP": address,
        "podIPs": [{"ip": address}],
        "startTime": _born(pod),
        "initContainerStatuses": inits,
        "containerStatuses": mains,
    }


def _address(pod: Obj) -> str:
    uid = pod["metadata"]["uid"]
    if uid not in _addresses:
        _addresses[uid] = str(_POD_RANGE[next(_next_address) % _POD_RANGE.num_addresses])
    return _addresses[uid]


def _container(spec: Obj, state: Obj) -> Obj:
    base = {"name": spec["name"], "image": spec["image"], "imageID": ""}
    return {**base, "ready": False, "started": False, "restartCount": 0, **state}


def _conditions(pod: Obj, phase: str, uninitialized: list[str], unready: list[str]) -> list[Obj]:
    def problem(reason: str, adjective: str, names: list[str]) -> Obj:
        message = f"containers with {adjective} status: [{' '.join(names)}]"
        return {"status": "False", "reason": reason, "message": message} if names else {"status": "True"}

    ready = problem("ContainersNotReady", "unready", unready)
    if phase in ("Succeeded", "Failed"):
        ready = {"status": "False", "reason": "PodCompleted" if phase == "Succeeded" else "PodFailed"}
    conditions = {
        "Initialized": problem("ContainersNotInitialized", "incomplete", uninitialized),
        "Ready": ready,
        "ContainersReady": ready,
        "PodScheduled": {"status": "True"},
    }
    return [{"type": type, "lastTransitionTime": _born(pod), **rest} for type, rest in conditions.items()]
