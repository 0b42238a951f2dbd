"""The clusters that the config names, or else all of the kubeconfig's."""

from collections.abc import Sequence

from bot.api import UsageError, listing
from bot.app.config import ClusterConfig
from bot.kube.clusters import Clusters
from bot.kube.credentials import Source, find_contexts, own_cluster


def configured_clusters(listed: Sequence[ClusterConfig]) -> Clusters:
    if not listed:
        return Clusters.from_kubeconfig()
    default = next((cluster for cluster in listed if cluster.default), listed[0])
    sources = {cluster.name: source_of(cluster, alone=len(listed) == 1) for cluster in listed}
    return Clusters(sources, default.name, {cluster.name: cluster.aliases for cluster in listed})


def every_context(names: Sequence[str]) -> str:
    shown = listing((f"`{name}`" for name in names), 10)
    return f"The config has no `clusters`, so ALL {len(names)} contexts of the kubeconfig are served: {shown}."


def source_of(cluster: ClusterConfig, *, alone: bool) -> Source:
    if cluster.in_cluster:
        return own_cluster()
    try:
        contexts = find_contexts(cluster.kubeconfig)
        # Two names must never fall back on one context: a grant on either would then reach both.
        unambiguous = len(contexts.sources) == 1 and (alone or cluster.kubeconfig)
        return contexts.named(cluster.context or (next(iter(contexts.sources)) if unambiguous else cluster.name))
    except UsageError as error:
        raise UsageError(f"Cluster `{cluster.name}` of the config: {error}") from None
