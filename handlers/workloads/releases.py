"""A workload's present template and pods, held against an earlier revision."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from bot.api import Investigation, Json, Obj
from handlers.shared.pods.workloads import is_ready
from handlers.workloads.facts import Container, PodFacts, containers_of, oldest, trouble_since
from handlers.workloads.revisions import Change, Revision, changes


@dataclass
class Release:
    investigation: Investigation
    workload: Obj
    earlier: Revision
    pods: Sequence[Obj]
    new_pods: Sequence[Obj]

    @property
    def template(self) -> Json:
        return dict(self.workload.spec["template"])

    @cached_property
    def changed(self) -> list[Change]:
        return changes(self.earlier.template, self.template)

    @cached_property
    def fields(self) -> set[str]:
        return {change.field for change in self.changed}

    @cached_property
    def old_pods(self) -> list[Obj]:
        return [pod for pod in self.pods if self.earlier.made(pod) and not pod.deleting_since]

    @cached_property
    def failing(self) -> list[Obj]:
        return [pod for pod in self.new_pods if not runs_well(pod) and not pod.deleting_since]

    @cached_property
    def since(self) -> datetime | None:
        return oldest(*map(trouble_since, self.failing))

    @cached_property
    def culprit(self) -> tuple[PodFacts, Container] | None:
        """A new container that has run and failed."""
        ran = (
            (PodFacts(self.investigation, pod), each)
            for pod in self.failing
            for each in containers_of(pod)
            if each.last_exit.get("exitCode") or each.restarts or (each.running and not each.ready)
        )
        return min(ran, key=lambda found: found[1].ready, default=None)

    @cached_property
    def log(self) -> list[str]:
        return self.culprit[0].log(self.culprit[1]) if self.culprit else []

    @property
    def old_pod_started_since(self) -> bool:
        """The earlier revision has come up in today's world, and not only stayed up."""
        starts = (started_at(pod) for pod in self.old_pods if is_ready(pod))
        return any(start and self.since and start > self.since for start in starts)


def runs_well(pod: Obj) -> bool:
    return is_ready(pod) and not any(each.restarts for each in containers_of(pod))


def started_at(pod: Obj) -> datetime | None:
    return oldest(*(each.running_since for each in containers_of(pod)))
