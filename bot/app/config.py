"""The config file's shape. Each package declares its own sections."""

from collections.abc import Iterator, Sequence
from fnmatch import filter as matching
from typing import Annotated, Self

from pydantic import Field, HttpUrl, model_validator

from bot.api import did_you_mean
from bot.app.vocabulary import idle_ignore_rules, unknown_actions, unknown_handlers
from bot.approvals.config import Bounds
from bot.incidents.config import IgnoreRule, IncidentsConfig
from bot.model.base import Problem, Strict, refuse
from bot.model.config_types import Lowercase, Many, Names, Words
from bot.model.globs import matches_in_any_case
from bot.net.endpoint import Endpoint
from bot.slack.config import SlackConfig
from bot.slack.links import Link
from bot.worker.config import WorkerConfig


class ClusterConfig(Strict):
    name: str = Field(pattern=r"^[^\s*`]+$")
    context: str | None = None
    """By default the context of the same name, or the only one."""
    kubeconfig: str | None = None
    in_cluster: bool = False
    default: bool = False
    aliases: Names = ()
    """What Argo CD, Rancher and alert labels call it: names, ids, server URLs."""


class HandlersConfig(Strict):
    disabled: Words[Annotated[str, Lowercase]] = ()
    runbooks: Many[str] = ()
    """Files or folders of your own runbooks."""


class HeartbeatConfig(Strict):
    url: HttpUrl
    seconds: float = Field(default=60, ge=1)


class Config(IncidentsConfig):
    clusters: Many[ClusterConfig] = ()
    handlers: HandlersConfig = HandlersConfig()
    slack: SlackConfig = SlackConfig()
    links: Many[Link] = ()
    worker: WorkerConfig = WorkerConfig()
    heartbeat: HeartbeatConfig | None = None

    @model_validator(mode="after")
    def _clusters_are_distinct(self) -> Self:
        names = [cluster.name.lower() for cluster in self.clusters]
        if len(set(names)) < len(names):
            raise ValueError("`clusters` names one cluster twice")
        if sum(cluster.default for cluster in self.clusters) > 1:
            raise ValueError("`clusters` has more than one default")
        return self

    @model_validator(mode="after")
    def _names_only_what_exists(self) -> Self:
        clusters = [cluster.name for cluster in self.clusters]
        refuse(
            [
                *unknown_actions(self.disabled_actions),
                *unknown_handlers(self.handlers.disabled),
                *idle_ignore_rules(self.patrol.ignore, self.handlers.runbooks),
                *(self.unknown_clusters(clusters) if clusters else ()),
                *self._shadowed(),
            ]
        )
        return self

    def _shadowed(self) -> Iterator[Problem]:
        """In these lists only the first entry that fits is used."""
        lists: dict[tuple[str, ...], list[Sequence[str]]] = {
            ("channels",): [[each.id] for each in self.channels],
            ("worker", "impersonate"): [[each.slack_user] for each in self.worker.impersonate],
            ("alerts", "alertmanager"): [each.clusters for each in self.alerts.alertmanager],
            ("prometheus",): [each.clusters for each in self.prometheus],
        }
        for section, entries in lists.items():
            for number, names in enumerate(entries):
                earlier = [pattern for each in entries[:number] for pattern in each]
                if names and all(matches_in_any_case(name, earlier) for name in names):
                    why = f"it would never be used, as an earlier entry covers `{names[0]}`; merge or reorder them"
                    yield (*section, number), why, None

    def unknown_clusters(self, names: Sequence[str]) -> Iterator[Problem]:
        """Each name or pattern of a cluster that matches none of these."""
        lists: dict[tuple[str, ...], Sequence[Bounds | IgnoreRule | Endpoint | Link]] = {
            ("roles",): self.roles,
            ("channels",): self.channels,
            ("patrol", "ignore"): self.patrol.ignore,
            ("alerts", "alertmanager"): self.alerts.alertmanager,
            ("prometheus",): self.prometheus,
            ("links",): self.links,
        }
        used: list[tuple[tuple[str | int, ...], str | None]] = [
            ((*section, number, "clusters", index), pattern)
            for section, entries in lists.items()
            for number, entry in enumerate(entries)
            for index, pattern in enumerate(entry.clusters)
        ]
        used += [(("channels", n, "default_cluster"), each.default_cluster) for n, each in enumerate(self.channels)]
        aliases = [alias for cluster in self.clusters for alias in cluster.aliases]
        tokens = [(n, each.cluster) for n, each in enumerate(self.alerts.tokens) if each.cluster not in aliases]
        used += [(("alerts", "tokens", n, "cluster"), cluster) for n, cluster in tokens if "://" not in cluster]
        for at, pattern in used:
            if pattern and not matching(map(str.lower, names), pattern.lower()):
                hint = did_you_mean(pattern, names) or f" There are: {', '.join(names)}."
                yield at, f"it matches no cluster.{hint}", pattern
