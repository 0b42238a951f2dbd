"""Checks that each configured Prometheus answers, and has the series that usage graphs need."""

import os
import time
from collections.abc import Iterator

from bot.app.doctor.checks import Check, fault, ok, warning
from bot.graphs.config import PrometheusConfig
from bot.graphs.prometheus import NoGraph, Prometheus, Window

_NEEDED = {"container_memory_working_set_bytes": "memory and CPU", "kubelet_volume_stats_used_bytes": "volumes"}


def check_prometheus(config: PrometheusConfig) -> Iterator[Check]:
    server, now = Prometheus(config, os.environ), time.time()
    try:
        has = {name: server.range(f"count({name}{server.selector()})", Window(now, now)) for name in _NEEDED}
    except NoGraph as error:
        yield fault(
            f"There will be no graphs: {error.why}.", "Correct `prometheus` in the config. See docs/changes.md."
        )
        return
    yield ok("It answers queries.")
    for name, what in _NEEDED.items():
        if not has[name]:
            labelled = " with these `labels`" if config.labels else ""
            yield warning(f"It has no `{name}`{labelled}, so {what} can't be drawn.", "Have it scrape the kubelets.")
