"""The Helm release that an object belongs to, and whether `helm` is at work on it."""

from collections.abc import Iterator

from bot.api import Investigation, Kind, Obj, Ref, Unreadable, kinds, quote
from handlers.products.deployers.helm_manifests import HOOK
from handlers.products.deployers.helm_releases import PENDING, RELEASE, records, written_at
from handlers.shared.ownership.fields import last_edit
from handlers.shared.ownership.gitops import Manager
from handlers.shared.ownership.in_flight import is_recent

_USUALLY_CHANGED = (kinds.DEPLOYMENT, kinds.STATEFUL_SET, kinds.DAEMON_SET, kinds.CONFIG_MAP, kinds.SERVICE)


def release_of(obj: Obj) -> tuple[str, str] | None:
    name, namespace = (obj.annotations.get(f"meta.helm.sh/release-{key}") for key in ("name", "namespace"))
    return (namespace, name) if name and namespace else None


def manager(investigation: Investigation, obj: Obj) -> Manager | None:
    release = release_of(obj)
    if release is None:
        return None
    ref = investigation.reader.ref(RELEASE, quote(release[1]), quote(release[0]))
    describe, source = f"Helm release `{ref.path}`", "in the release's values"
    return Manager("helm", ref, describe, source, under_way=lambda: _under_way(investigation, obj, ref))


def _under_way(investigation: Investigation, obj: Obj, release: Ref) -> str:
    """Helm's records are Secrets, which most accounts may not read, so they are asked only where a run left a trace."""
    namespace = investigation.reader.get(kinds.NAMESPACE, release.namespace or "")
    trace = _trace_of_a_run(investigation, obj, release) if namespace and not namespace.deleting_since else ""
    if not trace:
        return ""
    try:
        history = records(investigation.reader, release.namespace, release.name)
    except Unreadable as error:
        if error.status != 403:
            raise
        why = f"{trace}, and only Helm's Secrets tell if a run is on; the chart's `rights.secrets` would settle it"
        raise Unreadable(error.what, why, error.status) from None
    if not history or (status := history[-1].labels.get("status")) not in PENDING:
        return ""
    run = f"Helm release `{release.path}` has been `{status}` for {investigation.age(history[-1].created)}"
    return run if is_recent(investigation, written_at(history[-1])) else ""


def _trace_of_a_run(investigation: Investigation, obj: Obj, release: Ref) -> str:
    """A run begins with its hooks, if it has any, and then writes what it changes within seconds."""
    if last_edit(obj) is None:
        return f"nothing records when {obj.ref} was last written"

    def helms(kind: Kind, labels: str | None = "app.kubernetes.io/managed-by=Helm") -> list[Obj]:
        return investigation.reader.list(kind, release.namespace, labels=labels, metadata_only=True)

    def members() -> Iterator[Obj]:
        yield obj
        yield from (job for job in helms(kinds.JOB, None) if HOOK in job.annotations)
        yield from (each for kind in _USUALLY_CHANGED for each in helms(kind) if release_of(each) == release_of(obj))

    for member in members():
        if is_recent(investigation, written := last_edit(member) or member.created):
            return f"{member.ref} was written {investigation.age(written)} ago"
    return ""
