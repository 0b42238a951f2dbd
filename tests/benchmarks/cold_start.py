"""`why-stuck` on one Deployment in a terminal, which is mostly the time that the program takes to start."""

import sys
from contextlib import ExitStack
from statistics import median

from sandbox.cluster.kubelet import Kubelet
from sandbox.incidents import Stage, workloads
from tests.benchmarks.figures import Figure, check, duration

ROUNDS = 7
_TIMES = 2.5
_LIBRARIES = "from pydantic import BaseModel; import urllib3, yaml, kubernetes.config"
_TARGET = ("deploy", "checkout", "-n", "shop")


def run(rig):
    with Kubelet(rig.cluster) as kubelet, rig.cluster.tracking(), ExitStack() as running:
        workloads.bad_release(Stage(rig.cluster, kubelet, running))
        # The first round fills Python's bytecode cache and kubectl's discovery cache.
        _, *rounds = [(_unstuck(rig), _kubectl(rig), _libraries(rig)) for _ in range(1 + ROUNDS)]
        rig.profile_terminal("start", "why-stuck", *_TARGET)
    ours, theirs, floor = map(median, zip(*rounds, strict=True))
    return [
        Figure(
            "`why-stuck` on a Deployment from a cold terminal",
            f"{duration(ours)}: {ours / theirs:.1f}× as long",
            f"one `kubectl get` of it {duration(theirs)}; only importing the libraries {duration(floor)}",
            f"within {_TIMES}×",
            ours <= _TIMES * theirs,
        )
    ]


def _unstuck(rig):
    done = rig.unstuck("why-stuck", *_TARGET)
    check(done.status == 1 and "adyen-v2" in done.stdout, done)
    return done.seconds


def _libraries(rig):
    done = rig.run(sys.executable, "-c", _LIBRARIES)
    check(done.status == 0, done)
    return done.seconds


def _kubectl(rig):
    done = rig.run("kubectl", "get", *_TARGET, "-o", "yaml")
    check(done.status == 0 and workloads.BAD_IMAGE in done.stdout, done)
    return done.seconds
