"""Asks a cluster whether the bot's own identity has each right that the enabled handlers declare."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from bot.api import kinds, listing, plural, quote
from bot.app.config import Config
from bot.app.doctor.checks import Check, fault, ok, warning
from bot.app.doctor.settings import Settings
from bot.app.rights import MARK_VERBS, Permission, Switch, is_allowed, permissions
from bot.kube.client import KubeClient
from bot.kube.transport import ApiError, Identity

_MAX_NAMESPACES = 100
_UPGRADE = "Upgrade the chart in this cluster with the bot's version and `config`"
_LOST_WITHOUT: dict[tuple[Switch, ...], str] = {
    ("secrets",): "Secrets can't be read, so Helm releases and certificates are checked only in part",
    ("wildcardList",): "Not every kind can be listed, so what holds a namespace may stay unseen",
    ("writes", "secrets"): "A fix that changes a Secret, such as a Helm release's record, gets no button",
    (
        "writes",
        "wildcardPatch",
    ): "A fix to a kind that no handler names, such as removing its finalizer, gets no button",
    ("writes", "exec"): "A fix that runs a command in a pod, such as Rancher's password reset, gets no button",
}


def check_rights(settings: Settings, client: KubeClient) -> Iterator[Check]:
    """Raises `ApiError`."""
    config, catalog = settings.config_or_default, client.discovery.catalog()
    groups = {"", "*", *(each.group for each in catalog.served), *(v.rpartition("/")[0] for v in catalog.failing)}
    declared = [each for each in permissions(settings.registry.handlers) if each.group in groups]
    denied = _denied(client, declared)
    yield from _check_set("reads", [each for each in declared if not each.writes], denied, config)
    writes = [each for each in declared if each.writes]
    held = [each for each in writes if each not in denied]
    if settings.only == "front":
        mend = "Give the front an identity of its own that only reads, as the chart does."
        yield warning(f"The front may write: {_named(held)}.", mend) if held else ok("The front has no write right.")
    elif config.read_only:
        yield warning("Fixes are switched off.", "Set `rights.grants` in the chart, or else `read_only: false`.")
    else:
        # A family of fixes that is not granted everywhere is a choice, and no fault.
        whole = {each.family for each in held}
        if whole:
            yield from _check_set("writes", [each for each in writes if each.family in whole], denied, config)
        yield from _check_families(client, [each for each in writes if each.family not in whole], any_whole=bool(whole))
        yield _check_marks(client, config)
        yield from _check_impersonation(client, config)


def _check_set(what: str, wanted: Sequence[Permission], denied: set[Permission], config: Config) -> Iterator[Check]:
    lacking: dict[tuple[Switch, ...], list[Permission]] = {}
    for each in filter(denied.__contains__, wanted):
        lacking.setdefault(each.switches, []).append(each)
    if basic := [each for switches, group in lacking.items() if switches not in _LOST_WITHOUT for each in group]:
        # A fix that lacks its right gets no button, and says so.
        severity = warning if what == "writes" else fault
        yield severity(f"The handlers need {what} that are not granted: {_named(basic)}.", f"{_UPGRADE}.")
    else:
        yield ok(f"{plural(len(set(wanted) - denied), 'right')} for the handlers' {what} granted.")
    # The reader lists what it may not get.
    lists_all = any(each.target == "*.*" and not each.writes and each not in denied for each in wanted)
    for switches, lost in _LOST_WITHOUT.items():
        moot = (switches == ("secrets",) and lists_all) or ("exec" in switches and "exec" in config.disabled_actions)
        if switches in lacking and not moot:
            mend = f"If you want that, read docs/security.md and set `rights.{switches[-1]}: true` in the chart."
            yield warning(f"{lost}.", mend)


def _check_families(client: KubeClient, lacking: Sequence[Permission], *, any_whole: bool) -> Iterator[Check]:
    """Finds the namespaces in which they are granted, by one right of each family."""
    samples = {each.family: each for each in lacking if each.switches == ("writes",)}
    names: list[str] = []
    with suppress(ApiError):
        listed = client.scan(client.resource(kinds.NAMESPACE), metadata_only=True) if samples else iter(())
        names = [each["metadata"]["name"] for each in islice(listed, _MAX_NAMESPACES)]
    own = client.source.namespace
    granted: dict[str, list[str]] = {}
    for name in names:
        for each in sorted(set(samples.values()) - _denied(client, [*samples.values()], name)):
            if (name, each.resource) != (own, "configmaps"):  # that right is for the marks
                granted.setdefault(each.family, []).append(f"`{name}`")
    for family, places in granted.items():
        yield ok(f"Fixes of the family `{family}` are granted in {listing(places, 8)}.")
    if not granted and not any_whole:
        mend = f"{_UPGRADE}, and `rights.grants`; or set `read_only: true`."
        if len(names) == _MAX_NAMESPACES:
            yield warning(f"No write is granted in the first {_MAX_NAMESPACES} namespaces.", mend)
        else:
            yield fault(f"The handlers need writes that are not granted: {_named(lacking)}.", mend)
    elif off := [f"`{family}`" for family in samples if family not in granted]:
        yield ok(f"Fixes of these families get no button: {listing(off, 20)}.")


def _check_marks(client: KubeClient, config: Config) -> Check:
    namespace = config.worker.marks_namespace or client.source.namespace or "default"
    if denied := _denied(client, [Permission("", "configmaps", verb) for verb in MARK_VERBS], namespace):
        text = f"The worker can't keep its marks in namespace `{namespace}`, as it may not {_named(denied)} there."
        return fault(text, "Make the chart's namespace that of the kubeconfig's context, or `worker.marks_namespace`.")
    return ok(f"The worker can keep its marks in namespace `{namespace}`.")


def _check_impersonation(client: KubeClient, config: Config) -> Iterator[Check]:
    for entry in config.worker.impersonate:
        try:
            client.impersonating(Identity(entry.user, entry.groups)).send("GET", "/version")
        except ApiError as error:
            yield fault(f"The worker can't act as `{quote(entry.user)}`: {error.message}", f"{_UPGRADE}.")
        else:
            yield ok(f"The worker can act as `{quote(entry.user)}`.")


def _denied(client: KubeClient, wanted: Sequence[Permission], namespace: str | None = None) -> set[Permission]:
    answers = client.pool.map(lambda each: is_allowed(client, each, namespace), wanted)
    return {each for each, allowed in zip(wanted, answers, strict=True) if not allowed}


def _named(found: Iterable[Permission]) -> str:
    verbs: dict[str, list[str]] = {}
    for each in sorted(found):
        verbs.setdefault(each.target, []).append(each.verb)
    return listing((f"`{','.join(dict.fromkeys(listed))} {target}`" for target, listed in verbs.items()), 12)
