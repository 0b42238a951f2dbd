"""Who manages an object, and whether they would put a change to it back."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, Literal

from bot.api import Investigation, Json, Kind, Obj, Reader, Ref, Right, dig, quote
from handlers.shared.ownership.helm_releases import RELEASE

APPLICATION = Kind("argoproj.io", "Application")
KUSTOMIZATION = Kind("kustomize.toolkit.fluxcd.io", "Kustomization")
HELM_RELEASE = Kind("helm.toolkit.fluxcd.io", "HelmRelease")
BUNDLE_DEPLOYMENT = Kind("fleet.cattle.io", "BundleDeployment")
HELM_CHART = Kind("helm.cattle.io", "HelmChart")

TRACKING_ID = "argocd.argoproj.io/tracking-id"
INSTANCE_LABELS = ("argocd.argoproj.io/instance", "app.kubernetes.io/instance")
SKIP_RECONCILE = "argocd.argoproj.io/skip-reconcile"
IN_CLUSTER = ("https://kubernetes.default.svc", "in-cluster")

RIGHTS = tuple(
    Right(kind.group, (f"{kind.kind.lower()}s",), ("get", "list"), "see whether a change would be reverted")
    for kind in (APPLICATION, KUSTOMIZATION, HELM_RELEASE, BUNDLE_DEPLOYMENT, HELM_CHART)
)

Path = Sequence[str | int]
Tool = Literal["owner", "argocd", "flux", "fleet", "k3s", "helm", "addon"]

_APPLIERS = ("argocd-controller", "kustomize-controller")


@dataclass(frozen=True)
class Manager:
    tool: Tool
    ref: Ref
    describe: str
    """A noun phrase: "Argo CD Application `argocd/shop`"."""
    source: str
    """Where a lasting change is made: "in `https://git.example/shop`, path `prod`"."""
    enforces: bool = False
    """It puts manual changes back by itself, and not only at its next deployment."""
    ignores: Callable[[Path], bool] = lambda _: False

    def advice(self, change: str) -> str:
        """`change` is an imperative clause: "set `replicas: 3`"."""
        when = "would revert a direct change" if self.enforces else "can overwrite a direct change when it next deploys"
        return f"{self.describe} {when}. Make it {self.source}: {change.rstrip('.')}."


def manager_of(investigation: Investigation, obj: Obj) -> Manager | None:
    """The closest manager. One that can't be read is reported as unchecked."""
    return next(iter(_managers(investigation, obj)), None)


def would_revert(investigation: Investigation, obj: Obj, path: Path = ()) -> Manager | None:
    """The manager that would undo a change to the field at `path`, or without one, to anything in the object."""
    for manager in _managers(investigation, obj):
        if manager.enforces and not manager.ignores(path) and (manager.tool == "owner" or _is_declared(obj, path)):
            return manager
    return None


def sources_of(app: Obj) -> list[Json]:
    """An Application's sources. `sources` wins over `source`."""
    return app.spec.get("sources") or ([app.spec["source"]] if app.spec.get("source") else [])


def automation_of(app: Obj) -> Json | None:
    """An Application's automated sync policy, which may be empty, or None if it has none or has it switched off."""
    automated: Json | None = app.dig("spec", "syncPolicy", "automated")
    return None if automated is None or automated.get("enabled") is False else automated


def self_heals(app: Obj) -> bool:
    return bool(dig(automation_of(app), "selfHeal")) and not skips_reconcile(app) and not app.deleting_since


def skips_reconcile(app: Obj) -> bool:
    return app.annotations.get(SKIP_RECONCILE, "").lower() in ("true", "t", "1")


def is_in_cluster(app: Obj) -> bool:
    """Whether an Application deploys to the cluster that it is in."""
    names = (app.dig("spec", "destination", key, default="").rstrip("/") for key in ("server", "name"))
    return any(name.removesuffix(":443").removesuffix(".cluster.local") in IN_CLUSTER for name in names)


def deploys_here(investigation: Investigation, app: Obj) -> bool:
    """Whether an Application's destination is the cluster that is being read."""
    names = [app.dig("spec", "destination", key) for key in ("server", "name")]
    cluster = app.cluster if is_in_cluster(app) else investigation.cluster_known_as(*names)
    return cluster == investigation.reader.cluster


def tracked_by(obj: Obj) -> str | None:
    """The app in the object's tracking annotation. Controllers copy annotations, so it must name the object itself."""
    instance, _, rest = obj.annotations.get(TRACKING_ID, "").partition(":")
    kind, _, place = rest.partition(":")
    namespace, _, name = place.partition("/")
    itself = kind == f"{obj.type.group}/{obj.kind}" and name == obj.name and obj.namespace in (None, namespace)
    return instance if itself else None


def _managers(investigation: Investigation, obj: Obj) -> Iterable[Manager]:
    finders = (_owner, _application, _kustomization, _flux_release, _fleet_bundle, _k3s_chart, _helm_release, _add_on)
    for find in finders:
        manager = None
        with investigation.checking(f"what manages {obj.ref}", essential=False):
            manager = find(investigation, obj)
        if manager:
            yield manager


def _owner(investigation: Investigation, obj: Obj) -> Manager | None:
    owner = investigation.reader.owner(obj) if obj.controller else None
    if owner is None:
        return None
    return Manager("owner", owner.ref, f"Its owner {owner.ref}", f"on {owner.ref}", not owner.deleting_since)


def _application(investigation: Investigation, obj: Obj) -> Manager | None:
    reader, annotated = investigation.reader, tracked_by(obj)
    instances = [annotated] if annotated else [obj.labels[key] for key in INSTANCE_LABELS if obj.labels.get(key)]
    for instance in instances if instances and reader.serves(APPLICATION) else ():
        namespace, _, name = instance.rpartition("_")
        for app in reader.named(APPLICATION, name):
            # Helm charts set the instance label too, so the app must confirm a label.
            claimed = annotated or _lists(app, obj)
            if claimed and namespace in ("", app.namespace) and deploys_here(investigation, app):
                return _argo_manager(app, obj)
    if annotated:
        why = f"it is tracked by Argo CD Application `{quote(annotated)}`, which is not in this cluster"
        investigation.not_checked(f"whether a change to {obj.ref} would be reverted", why, essential=False)
    return None


def _lists(app: Obj, obj: Obj) -> bool:
    if not app.status.get("resources"):
        return obj.namespace in (None, app.dig("spec", "destination", "namespace")) and not obj.controller
    return bool(_entries(app, obj))


def _entries(app: Obj, obj: Obj) -> list[Json]:
    wanted = (obj.type.group, obj.kind, obj.name)
    return [
        entry
        for entry in app.status.get("resources") or []
        if (entry.get("group", ""), entry.get("kind"), entry.get("name")) == wanted
        and obj.namespace in (None, entry.get("namespace"))
    ]


def _argo_manager(app: Obj, obj: Obj) -> Manager:
    rules = [rule for rule in app.spec.get("ignoreDifferences") or [] if _rule_covers(rule, obj)]
    pointers = [pointer for rule in rules for pointer in rule.get("jsonPointers") or []]
    pointers += [query.replace(".", "/") for rule in rules for query in rule.get("jqPathExpressions") or []]
    describe = f"Argo CD {app.ref}"
    # What has left the source is still tracked, but nothing is left to restore it from.
    enforces = self_heals(app) and not any(entry.get("requiresPruning") for entry in _entries(app, obj))
    return Manager("argocd", app.ref, describe, _argo_source(app), enforces, lambda path: _under(path, pointers))


def _argo_source(app: Obj) -> str:
    sources = sources_of(app)
    if in_git := next((source for source in sources if source.get("path")), None):
        return f"in `{quote(in_git.get('repoURL'))}`, path `{quote(in_git['path'])}`"
    if values := next((source for source in sources if source.get("ref")), None):
        return f"in the Helm values in `{quote(values.get('repoURL'))}`"
    return "in that Application's Helm values" if sources else "in that Application's source"


def _rule_covers(rule: Json, obj: Obj) -> bool:
    return (
        fnmatchcase(obj.type.group, rule.get("group", ""))
        and fnmatchcase(obj.kind, rule.get("kind", ""))
        and rule.get("name", "") in ("", obj.name)
        and rule.get("namespace", "") in ("", obj.namespace)
    )


def _under(path: Path, pointers: Iterable[str]) -> bool:
    """Whether a field lies at or below one of these JSON pointers."""
    field = "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in path)
    return any(f"{field}/".startswith(f"{pointer.rstrip('/')}/") for pointer in pointers)


def _flux_object(reader: Reader, obj: Obj, kind: Kind) -> Obj | None:
    name, namespace = (obj.labels.get(f"{kind.group}/{key}") for key in ("name", "namespace"))
    return reader.get(kind, name, namespace) if name and namespace and reader.serves(kind) else None


def _flux_setting(obj: Obj, key: str) -> str:
    return (obj.annotations.get(key) or obj.labels.get(key) or "").lower()


def _kustomization(investigation: Investigation, obj: Obj) -> Manager | None:
    found = _flux_object(investigation.reader, obj, KUSTOMIZATION)
    if found is None:
        return None
    exempt = _flux_setting(obj, f"{KUSTOMIZATION.group}/reconcile") == "disabled"
    exempt |= _flux_setting(obj, f"{KUSTOMIZATION.group}/ssa") in ("ignore", "ifnotpresent")
    origin, path = found.dig("spec", "sourceRef", "name", default="?"), found.spec.get("path") or "."
    source = f"in the repository `{quote(origin)}`, path `{quote(path)}`"
    return Manager("flux", found.ref, f"Flux {found.ref}", source, not (exempt or found.spec.get("suspend")))


def _flux_release(investigation: Investigation, obj: Obj) -> Manager | None:
    found = _flux_object(investigation.reader, obj, HELM_RELEASE)
    if found is None:
        return None
    drift = found.spec.get("driftDetection") or {}
    exempt = _flux_setting(obj, f"{HELM_RELEASE.group}/driftDetection") == "disabled" or found.spec.get("suspend")
    pointers = [
        pointer
        for rule in drift.get("ignore") or []
        if dig(rule, "target", "kind") in (None, obj.kind) and dig(rule, "target", "name") in (None, obj.name)
        for pointer in rule.get("paths") or []
    ]
    enforces = drift.get("mode") == "enabled" and not exempt
    source = "in that HelmRelease's values"
    return Manager("flux", found.ref, f"Flux {found.ref}", source, enforces, lambda path: _under(path, pointers))


def release_of(obj: Obj) -> tuple[str, str] | None:
    name, namespace = (obj.annotations.get(f"meta.helm.sh/release-{key}") for key in ("name", "namespace"))
    return (namespace, name) if name and namespace else None


def _fleet_bundle(investigation: Investigation, obj: Obj) -> Manager | None:
    """Fleet deploys Helm releases whose objects carry an object set's id, but no owner."""
    reader, release = investigation.reader, release_of(obj)
    marks = {key.removeprefix("objectset.rio.cattle.io/") for key in obj.annotations}
    if not release or "id" not in marks or "owner-gvk" in marks:
        return None
    deployments = reader.list(BUNDLE_DEPLOYMENT) if reader.serves(BUNDLE_DEPLOYMENT) else []
    source = "in the bundle's Git repository"
    for found in deployments:
        if str(found.status.get("release")).partition(":")[0] == "/".join(release):
            corrects = found.dig("spec", "correctDrift", "enabled") or found.dig(
                "spec", "options", "correctDrift", "enabled"
            )
            return Manager("fleet", found.ref, f"Fleet {found.ref}", source, bool(corrects))
    return Manager("fleet", reader.ref(BUNDLE_DEPLOYMENT, release[1]), f"Fleet bundle `{quote(release[1])}`", source)


def _k3s_chart(investigation: Investigation, obj: Obj) -> Manager | None:
    reader, release = investigation.reader, release_of(obj)
    if not release or not reader.serves(HELM_CHART):
        return None
    for chart in reader.named(HELM_CHART, release[1]):
        if (chart.spec.get("targetNamespace") or chart.namespace) == release[0]:
            return Manager("k3s", chart.ref, f"The k3s {chart.ref}", f"in a HelmChartConfig named `{chart.name}`")
    return None


def _helm_release(investigation: Investigation, obj: Obj) -> Manager | None:
    release = release_of(obj)
    if release is None:
        return None
    ref = investigation.reader.ref(RELEASE, quote(release[1]), quote(release[0]))
    return Manager("helm", ref, f"Helm release `{ref.path}`", "in the release's values")


def _add_on(_: Investigation, obj: Obj) -> Manager | None:
    """What GKE, AKS, k3s and their like install themselves. Some charts copy the label without meaning it."""
    reconciled = obj.labels.get("addonmanager.kubernetes.io/mode") == "Reconcile"
    packaged = obj.annotations.get("objectset.rio.cattle.io/owner-gvk") == "k3s.cattle.io/v1, Kind=Addon"
    if release_of(obj) or not (packaged or (reconciled and obj.namespace in (None, "kube-system"))):
        return None
    return Manager("addon", obj.ref, "The cluster's add-on manager", "in the cluster's add-on settings", enforces=True)


def _is_declared(obj: Obj, path: Path) -> bool:
    """A field that the source does not set is left alone. Without a record of what it sets, assume that it does."""
    for entry in obj.metadata.get("managedFields") or []:
        if entry.get("manager") in _APPLIERS and entry.get("operation") == "Apply":
            return _holds(entry.get("fieldsV1"), path, "f:")
    try:
        return _holds(json.loads(obj.annotations["kubectl.kubernetes.io/last-applied-configuration"]), path, "")
    except (KeyError, ValueError):
        return True


def _holds(tree: Any, path: Path, prefix: str) -> bool:
    for part in path:
        # A list, or a field that is owned as a whole, is put back as a whole.
        if isinstance(part, int) or not isinstance(tree, dict) or (prefix and not tree):
            return True
        if prefix + part not in tree:
            return False
        tree = tree[prefix + part]
    return True
