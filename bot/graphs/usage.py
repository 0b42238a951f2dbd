"""Usage against the limit, from the kubelet's own metrics. Limits come from the cluster."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from bot.api import Json, Obj, Reader, dig, kinds, quantity, quote
from bot.changes.neighbours import pods_of, template_of
from bot.graphs.prometheus import NoData, Prometheus, Series, Window, literal
from bot.graphs.shapes import Run, memory_shape, volume_advice
from bot.model.graphs import Graph, amount

THROTTLED = 0.25
"""The share of periods at which the stock alert fires."""
_MOST_LINES = 60
# Generated names have no vowels, which keeps `web-api-x7k2p` from passing for a pod of `web`.
_RANDOM = "[bcdfghjklmnpqrstvwxz2456789]"
_POD_ENDINGS = {
    "Pod": "",
    "Deployment": f"-{_RANDOM}{{1,10}}-{_RANDOM}{{5}}",
    "StatefulSet": "-[0-9]+",
    "CronJob": f"-[0-9]+-{_RANDOM}{{5}}",
}
_LONGEST_STEM = 58


@dataclass(frozen=True)
class Usage:
    """Of a pod, or of all the pods that a workload has had. Each graph is of the container nearest to its limit."""

    server: Prometheus
    reader: Reader
    workload: Obj
    window: Window

    def memory(self) -> Graph:
        metric = "container_memory_working_set_bytes"

        def query(window: Window) -> str:
            samples = f"{metric}{self._selector}"
            # Each start of a container has an `id` of its own. A peak between two steps must not be lost.
            peaks = f"max_over_time({samples}[{window.step}s]) or " if window.step >= 30 else ""
            return f"max by (pod, container, id) ({peaks}{samples})"

        found, window = self._history(query, metric)
        killed = set(self._killed())
        name, series, limit = self._tightest([each for each in found if _container(each) in killed] or found, "memory")
        runs = sorted((_without_echo(each.points, window) for each in series), key=lambda run: (run[-1][0], -run[0][0]))
        shape = memory_shape(runs, limit, killed=name in killed, since=window.start + window.step)
        peak = max(value for run in runs for _, value in run)
        against = f"its limit is {amount(limit, 'bytes')}" if limit else "it has no limit"
        reading = f"Memory of container `{name}` peaked at {amount(peak, 'bytes')}; {against}."
        lines = [line for run in runs for line in Series({}, run).stretches(window.step)]
        return self._graph("Memory", reading, shape.advice, lines, window, limit)

    def cpu(self) -> tuple[Graph, float]:
        """With the largest share of periods in which that container has lately been throttled."""

        def rate(metric: str) -> str:
            span = max(300, self.window.step)
            return f"sum by (pod, container) (rate(container_cpu_{metric}_total{self._selector}[{span}s]))"

        found, window = self._history(lambda _: rate("usage_seconds"), "container_cpu_usage_seconds_total")
        lately = Window(window.end - min(900, window.end - window.start), window.end)
        shares = self.server.range(f"{rate('cfs_throttled_periods')} / {rate('cfs_periods')}", lately)
        worst = max(shares, key=_peak, default=None)
        held = [each for each in found if worst and _peak(worst) >= THROTTLED and _container(each) == _container(worst)]
        name, series, limit = self._tightest(held or found, "cpu")
        share = max((_peak(each) for each in shares if _container(each) == name), default=None)
        peak = max(map(_peak, series))
        against = f"its limit is {amount(limit, 'cores')}" if limit else "it has no limit"
        reading, advice = f"CPU of container `{name}` peaked at {amount(peak, 'cores')}; {against}.", ""
        if share is not None:
            reading += f" Lately it was throttled in up to {share:.0%} of its periods."
        if limit and share and share >= THROTTLED:
            advice = "It needs all that its limit allows. Raise the limit, or add replicas."
            if peak < 0.7 * limit:
                advice = "It is throttled in bursts, though its average is low. Raise or remove the CPU limit."
        lines = [line for each in series for line in each.stretches(window.step)]
        return self._graph("CPU", reading, advice, lines, window, limit), share or 0

    def _graph(
        self, what: str, reading: str, advice: str, lines: Sequence[Run], window: Window, limit: float | None
    ) -> Graph:
        longest = sorted(lines, key=len)[-_MOST_LINES // 2 :]
        return Graph(
            title=f"{what} of {self.workload.ref}",
            reading=reading,
            advice=advice,
            unit="cores" if what == "CPU" else "bytes",
            start=window.start,
            end=window.end,
            lines=tuple(dict.fromkeys(map(tuple, [*longest, *lines[-_MOST_LINES // 2 :]]))),
            level=limit,
            level_name="limit now",
        )

    @property
    def _selector(self) -> str:
        name, kind = self.workload.name, self.workload.kind
        pattern = re.escape(name) + _POD_ENDINGS.get(kind, f"(-[0-9]+)?-{_RANDOM}{{5}}")
        if kind not in ("Pod", "StatefulSet") and len(name) > _LONGEST_STEM - 12:  # the pod's name is then cut short
            pattern = f"{re.escape(f'{name}-'[:_LONGEST_STEM])}({_RANDOM}|[0-9-])+"
        matchers = (f"pod=~{literal(pattern)}", 'container!=""', 'container!="POD"')
        return self.server.selector(*matchers, namespace=self.workload.namespace or "")

    def _history(self, query: Callable[[Window], str], metric: str) -> tuple[list[Series], Window]:
        found, window = self.server.history(query, self.window)
        if not found:
            raise NoData(f"Prometheus has no `{metric}` for {self.workload.ref}")
        return found, window

    def _tightest(self, found: Sequence[Series], resource: str) -> tuple[str, list[Series], float | None]:
        def closeness(series: Series) -> tuple[float, float]:
            limit = self._limit(_container(series), resource)
            return _peak(series) / limit if limit else 0, _peak(series)

        name = _container(max(found, key=closeness))
        return name, [each for each in found if _container(each) == name], self._limit(name, resource)

    def _limit(self, name: str, resource: str) -> float | None:
        """A LimitRange or an injector sets it on the pod alone."""
        pods = sorted(pods_of(self.reader, self.workload), key=lambda pod: str(pod.created))
        for template in (template_of(self.workload), *pods[-1:]):
            for container in _containers(template["spec"], "initContainers", "containers"):
                if container.get("name") == name and (limit := dig(container, "resources", "limits", resource)):
                    return float(quantity(str(limit))) or None
        return None

    def _killed(self) -> Iterator[str]:
        for pod in pods_of(self.reader, self.workload):
            for status in _containers(pod.status, "initContainerStatuses", "containerStatuses"):
                if "OOMKilled" in (dig(status, state, "terminated", "reason") for state in ("state", "lastState")):
                    yield status["name"]


def volume_graph(server: Prometheus, namespace: str, claim: str, window: Window) -> Graph:
    selector = server.selector(namespace=namespace, persistentvolumeclaim=claim)
    name = f"{kinds.PVC.kind} `{namespace}/{claim}`"
    found, window = server.history(lambda _: f"max(kubelet_volume_stats_used_bytes{selector})", window)
    # A file system keeps some blocks back, so it is full before `capacity_bytes` is reached.
    usable = f"max(kubelet_volume_stats_used_bytes{selector} + kubelet_volume_stats_available_bytes{selector})"
    if not found or not (sizes := server.range(usable, window)) or not (size := sizes[0].points[-1][1]):
        raise NoData(f"Prometheus has no `kubelet_volume_stats_used_bytes` for {name}")
    used = found[0].points
    return Graph(
        title=f"Volume `{namespace}/{claim}`",
        reading=f"{name} holds {amount(used[-1][1], 'bytes')} of {amount(size, 'bytes')} ({used[-1][1] / size:.0%}).",
        advice=volume_advice(used, size),
        unit="bytes",
        start=window.start,
        end=window.end,
        lines=tuple(found[0].stretches(window.step)),
        level=size,
        level_name="size",
    )


def _without_echo(points: Run, window: Window) -> Run:
    """Prometheus repeats a dead container's last sample for five minutes, which would pass for levelling off."""
    last, end = points[-1], len(points)
    while last[0] < window.end - window.step and end > 1 and points[end - 2][1] == last[1]:
        if last[0] - points[end - 2][0] > 300:
            break
        end -= 1
    return points[:end]


def _containers(holder: Json, *fields: str) -> list[Json]:
    return [each for field in fields for each in holder.get(field) or []]


def _container(series: Series) -> str:
    return quote(series.labels.get("container", ""), 63)


def _peak(series: Series) -> float:
    return max(value for _, value in series.points)
