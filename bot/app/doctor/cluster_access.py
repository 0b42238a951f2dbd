"""Checks that each cluster answers, how it is reached, and what the bot may do there."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from bot.api import UsageError, did_you_mean, dig, kinds, quote
from bot.app.clusters import every_context, source_of
from bot.app.config import Config
from bot.app.doctor.checks import Check, fault, not_checked, ok, warning
from bot.app.doctor.cluster_rights import check_rights
from bot.app.doctor.settings import Settings
from bot.app.doctor.unread_kinds import check_custom_kinds
from bot.kube.client import KubeClient
from bot.kube.credentials import Source, find_contexts
from bot.kube.transport import ApiError
from bot.model.globs import matches

_RANCHER_PROXY = "/k8s/clusters/"
_USE_TOKENS = "`deploy/add-cluster.sh` makes kubeconfigs with ServiceAccount tokens: see docs/install.md."


def find_sources(config: Config | None) -> tuple[dict[str, Source], list[Check]]:
    """The clusters that have credentials, and what is wrong with the others or with how the config names them."""
    sources: dict[str, Source] = {}
    checks = []
    listed = config.clusters if config else ()
    for cluster in listed:
        try:
            sources[cluster.name] = source_of(cluster, alone=len(listed) == 1)
        except UsageError as error:
            checks.append(fault(str(error), "Correct its entry under `clusters`, or add its context."))
    if not listed:
        try:
            contexts = find_contexts()
            current = contexts.named(None)
        except UsageError as error:
            return {}, [fault(str(error), f"Set KUBECONFIG. {_USE_TOKENS}")]
        # An invalid config may have been meant to leave the kubeconfig's other contexts alone.
        sources = contexts.sources if config else {contexts.current or "": current}
    if config is None:
        return sources, [not_checked("any cluster but the current context", "there is no valid config")]
    return sources, [*checks, *(() if listed else _check_contexts(config, [*sources]))]


def _check_contexts(config: Config, names: Sequence[str]) -> Iterator[Check]:
    """With `clusters`, the config itself is refused for these faults."""
    if len(names) > 1:
        yield warning(every_context(names), "Name those that the bot may reach under `clusters` in the config.")
    for at, why, pattern in config.unknown_clusters(names):
        yield fault(f"`{at[0]}` in the config names `{quote(pattern)}`, but {why}", "Correct it.")


def check_cluster(settings: Settings, name: str, source: Source) -> Iterator[Check]:
    if _RANCHER_PROXY in urlsplit(source.server).path:
        yield warning(
            "It is reached through Rancher's proxy, so the bot loses it when Rancher or its agent is down.",
            "Use a context with the cluster's own API address, such as Rancher's authorized cluster endpoint.",
        )
    client = KubeClient(name, source)
    try:
        version = client.send("GET", "/version")
        client.send("GET", "/api")  # unlike the version, it is not open to anonymous callers
    except ApiError as error:
        yield fault(f"It can't be used: {error.message.rstrip('.')}.", _mend(error))
        return
    yield ok(f"Kubernetes {quote(dig(version, 'gitVersion'))} answers.")
    try:
        yield from check_rights(settings, client)
        yield check_custom_kinds(client)
        yield from _check_protected(settings.config_or_default, client)
    except ApiError as error:
        yield fault(f"Its rights could not be checked: {error.message.rstrip('.')}.", _mend(error))


def _check_protected(config: Config, client: KubeClient) -> Iterator[Check]:
    """A misspelt name is well formed, so only the cluster can show that it guards nothing."""
    patterns = config.protected_namespaces
    if not config.read_only and not matches("kube-system", patterns):
        yield warning("`kube-system` is not protected.", "`protected_namespaces` replaces the default: add it there.")
    with suppress(ApiError):  # the check of the rights has named that
        names = [each["metadata"]["name"] for each in client.scan(client.resource(kinds.NAMESPACE), metadata_only=True)]
        for pattern in (each for each in patterns if not any(fnmatchcase(name, each) for name in names)):
            if hint := did_you_mean(pattern, (name for name in names if name not in patterns)):
                yield warning(f"The protected `{pattern}` matches no namespace here.{hint}", "Correct it if it should.")


def _mend(error: ApiError) -> str:
    if error.status in (401, 403):
        return f"Renew its credentials. A credential plugin must be installed where the bot runs. Or: {_USE_TOKENS}"
    return "Check the server's address and certificate authority in the kubeconfig, and the network on the way to it."
