"""One real Prometheus, with six hours of history."""

import math
import time

import pytest

from bot.graphs.config import PrometheusConfig
from bot.graphs.prometheus import Prometheus, Window
from sandbox.monitoring import servers
from sandbox.monitoring.endpoint import endpoint
from sandbox.waiting import wait_for

MIB = 2**20
MINUTES = 350
# Mebibytes by the minute of a container's life, and the minutes for which one lives. The limit is 512.
MEMORY = {
    "leaky": (lambda age: 150 + 3 * age + 25 * (age % 4), 100),
    "spiky": (lambda age: 490 if age < 3 else 200 + age % 5, 120),
    "tight": (lambda age: 470 + 8 * (age % 4), MINUTES),
    "bursty": (lambda age: 500 if age == 200 else 200 + age % 5, MINUTES),
    "cached": (lambda age: 300 - 200 * math.exp(-age / 40), MINUTES),
}


def history(now):
    def series(name, labels, values, first=0):
        text = ",".join(f'{key}="{value}"' for key, value in labels.items())
        for minute, value in enumerate(values, start=first):
            yield now - 60 * (MINUTES - 1 - minute), f"{name}{{{text}}} {value}"

    def container(name, **more):
        return {"namespace": "shop", "pod": f"{name}-7d9f8b6c5d-x2k4p", "container": "app", **more}

    for name, (used, life) in MEMORY.items():
        for born in range(0, MINUTES, life):
            values = [used(age) * MIB for age in range(min(life, MINUTES - born))]
            yield from series("container_memory_working_set_bytes", container(name, id=born), values, born)
    for other in (container("cached", namespace="bank"), container("cached", pod="cached-api-x2k4p")):
        yield from series("container_memory_working_set_bytes", other, [9000 * MIB] * MINUTES)
    for name, rate in (("usage_seconds", 6), ("cfs_periods", 600), ("cfs_throttled_periods", 240)):
        yield from series(f"container_cpu_{name}_total", container("tight"), range(0, rate * MINUTES, rate))
    claim = {"namespace": "shop", "persistentvolumeclaim": "data"}
    yield from series("kubelet_volume_stats_used_bytes", claim, [(500 + each) * MIB for each in range(MINUTES)])
    yield from series("kubelet_volume_stats_available_bytes", claim, [(524 - each) * MIB for each in range(MINUTES)])
    for namespace, last in (("shop", 9), ("bank", 777)):
        yield from series("queue_length", {"namespace": namespace}, [1] * (MINUTES - 10) + [last] * 10)


@pytest.fixture(scope="session")
def prometheus(tmp_path_factory):
    now = int(time.time())
    page = "".join(f"{line} {at * 1000}\n" for at, line in sorted(history(now)))
    with (
        endpoint(lambda _: page) as target,
        servers.Prometheus(tmp_path_factory.mktemp("prometheus"), target) as server,
    ):
        server.wait_ready()
        client = Prometheus(PrometheusConfig(url=server.url), {})
        wait_for(lambda: client.range("queue_length", Window(now, now)), "the first scrape")
        server.filled_at = now
        yield server
