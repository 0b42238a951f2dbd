"""The clusters as they are now."""

from dataclasses import dataclass
from datetime import datetime

from bot.kube.clusters import Clusters
from bot.kube.reads import Reads
from bot.model.base import utc_now


@dataclass(frozen=True)
class Live:
    clusters: Clusters

    def reads(self, cluster: str) -> Reads:
        return self.clusters[cluster]

    def known_as(self, *names: str | None) -> str | None:
        return self.clusters.known_as(*names)

    def names(self) -> list[str]:
        return list(self.clusters)

    def now(self) -> datetime:
        return utc_now()
