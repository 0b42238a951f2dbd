"""`helm releases`: every release with its manager, and how it differs from a helmfile."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.api import Argument, Command, Investigation, Invocation, Obj, Option, Query, Ref, Report, Row, listing, plural
from handlers.products.deployers.helm_releases import RELEASE, Revision, histories, number_of, revision
from handlers.products.helm.helmfile import Declared, Drift, declared_releases, drifts
from handlers.products.helm.managers import managers_of
from handlers.shared.ownership.gitops import Manager

_SETTLED = ("deployed", "uninstalled")


@dataclass
class _Entry:
    ref: Ref
    record: Obj | None = None
    latest: Revision | None = None
    managers: Sequence[Manager] = ()
    drift: list[Drift] = field(default_factory=list)

    @property
    def status(self) -> str | None:
        return self.latest.status if self.latest else self.record.labels.get("status") if self.record else None

    @property
    def is_live(self) -> bool:
        return self.status not in (None, "uninstalled")

    @property
    def is_contested(self) -> bool:
        return self.is_live and (len(self.managers) > 1 or any(each.tool == "argocd" for each in self.managers))


def _releases(investigation: Investigation, invocation: Invocation) -> Report:
    reader, file = investigation.reader, invocation["helmfile"]
    declared = None if file is None else declared_releases(file)
    typed = invocation["namespace_name"]
    namespace = investigation.find(Query("namespace", typed)).name if typed else invocation.namespace
    entries = [_entry(investigation, ref, history[-1]) for ref, history in histories(reader, namespace).items()]
    place = f"namespace `{namespace}`" if namespace else f"cluster `{reader.cluster}`"
    title = f"{plural(len(entries), 'Helm release')} in {place}"
    notes = ["What Argo CD alone renders from a chart is no Helm release, and is not listed."]
    if declared is not None:
        entries = _compared(investigation, entries, declared, namespace)
        differences = sum(len(entry.drift) for entry in entries)
        title += f"; {plural(differences, 'difference') if differences else 'no drift'} from the helmfile"
        notes = ["Values are not compared: `helmfile diff` does that. The list is taken to be for this cluster."]
    rows = sorted((_row(entry, declared is not None) for entry in entries), key=lambda row: (not row.flagged, row.text))
    unread = any(entry.record and not entry.latest for entry in entries)
    return Report(title=title, rows=tuple(rows), notes=tuple(notes), inconclusive=unread)


def _entry(investigation: Investigation, ref: Ref, record: Obj) -> _Entry:
    entry = _Entry(ref, record)
    with investigation.checking(str(ref)):
        entry.latest = revision(investigation.reader, record)
        entry.managers = managers_of(investigation, entry.latest)
    return entry


def _compared(
    investigation: Investigation, entries: list[_Entry], declared: list[Declared], namespace: str | None
) -> list[_Entry]:
    by_ref, seen = {entry.ref: entry for entry in entries}, set()
    placed = {(each.namespace, each.name) for each in declared}
    for release in (each for each in declared if not namespace or each.namespace in ("", namespace)):
        refs = [investigation.reader.ref(RELEASE, release.name, release.namespace or namespace)]
        if not refs[0].namespace:
            refs = [
                ref for ref in by_ref if ref.name == release.name and (ref.namespace, ref.name) not in placed
            ] or refs
        seen.update(refs)
        for ref in refs:
            entry = by_ref.setdefault(ref, _Entry(ref))
            if len(refs) > 1:
                entry.drift.append(Drift("ambiguous", "the helmfile gives it no namespace; say which with `-n`"))
            elif entry.latest or not entry.record:
                entry.drift += drifts(release, entry.latest if entry.is_live else None)
    for entry in entries:
        run_by_a_controller = any(manager.tool != "argocd" for manager in entry.managers)
        if entry.ref not in seen and entry.is_live and not run_by_a_controller:
            entry.drift.append(Drift("extra", "it is not in the helmfile"))
    return [entry for entry in by_ref.values() if entry.record or entry.drift]


def _row(entry: _Entry, compared: bool) -> Row:
    latest, troubled = entry.latest, entry.record is not None and entry.status not in _SETTLED
    chart = f"`{latest.chart}` {latest.chart_version}, " if latest else ""
    number = number_of(entry.record) if entry.record else None
    state = f"{chart}revision {number}, {entry.status}" if entry.record else "not installed"
    details = [f"{drift.text[0].upper()}{drift.text[1:]}." for drift in entry.drift]
    if latest and (entry.managers or not compared):
        details.append(_managed_by(entry))
    return Row(
        text=f"`{entry.ref.path}`: {state}",
        subject=entry.ref,
        details=tuple(details),
        flagged=bool(entry.drift) or troubled or entry.is_contested,
        diagnosable=troubled,
        data={
            "name": entry.ref.name,
            "namespace": entry.ref.namespace,
            "status": entry.status,
            "revision": number,
            "chart": latest.chart if latest else None,
            "version": latest.chart_version if latest else None,
            "managers": ([manager.tool for manager in entry.managers] or ["helm"]) if latest else [],
            "drift": [drift.id for drift in entry.drift],
        },
    )


def _managed_by(entry: _Entry) -> str:
    managers = entry.managers
    if not managers:
        return "No manager but Helm was found: change it with `helm` or helmfile."
    if not entry.is_contested:
        return f"Deployed by {managers[0].describe}: change it {managers[0].source}."
    names = [*(["Helm"] if len(managers) == 1 else []), *(manager.describe for manager in managers)]
    healing = any(manager.tool == "argocd" and manager.enforces for manager in managers)
    effect = "Self-heal overwrites what Helm changes" if healing else "Each overwrites what the other changes"
    return f"Two sources of truth: {listing(names)}. {effect}."


RELEASES = Command(
    "helm releases",
    "list the releases, with what manages each",
    _releases,
    [Argument("namespace name", required=False, shown_as="[namespace]")],
    [Option("helmfile", "compare with this output of `helmfile list --output json`; `-` is a pipe", "file")],
    role="viewer",
)
