"""Flux's kinds, the sources that they draw on, and where they deploy."""

from bot.api import Affected, Investigation, Kind, Obj, Ref, Refusal, Scope, quote

_SOURCES = "source.toolkit.fluxcd.io"
RESOURCES = {
    "kustomize.toolkit.fluxcd.io": ("kustomizations",),
    "helm.toolkit.fluxcd.io": ("helmreleases",),
    _SOURCES: ("gitrepositories", "ocirepositories", "helmrepositories", "helmcharts", "buckets"),
    "image.toolkit.fluxcd.io": ("imagerepositories", "imageupdateautomations"),
}


def deploys(obj: Obj) -> bool:
    return obj.kind in ("Kustomization", "HelmRelease")


def is_static(obj: Obj) -> bool:
    """No controller reconciles it: each chart is pulled from the registry on its own."""
    return obj.kind == "HelmRepository" and obj.spec.get("type") == "oci"


def sources_of(investigation: Investigation, obj: Obj) -> list[Obj]:
    """The furthest first, as they have to be reconciled."""
    reference = obj.spec.get("chartRef") or obj.spec.get("sourceRef")
    if not reference and obj.kind == "HelmRelease":
        namespace = obj.dig("spec", "chart", "spec", "sourceRef", "namespace")
        reference = {"kind": "HelmChart", "name": f"{obj.namespace}-{obj.name}", "namespace": namespace}
    if not reference:
        return []
    kind, name = Kind(_SOURCES, reference.get("kind", "GitRepository")), reference["name"]
    namespace = reference.get("namespace") or obj.namespace
    source = investigation.reader.get(kind, name, namespace)
    if source is None:
        raise Refusal(f"The source of {obj.ref}, {investigation.reader.ref(kind, name, namespace)}, does not exist.")
    return [*(sources_of(investigation, source) if deploys(obj) else ()), source]


def inventory_of(obj: Obj) -> list[Ref]:
    """An entry's id is namespace_name_group_kind."""
    ids = (entry["id"].split("_") for entry in obj.dig("status", "inventory", "entries", default=()))
    return [
        Ref(cluster=obj.cluster, group=group, kind=kind, namespace=namespace or None, name="_".join(name))
        for namespace, *name, group, kind in ids
    ]


def reach(obj: Obj) -> tuple[Affected, ...]:
    """The places outside its own namespace that it deploys to. Another cluster counts as all of this one."""
    if obj.spec.get("kubeConfig"):
        return (Affected(text="the cluster that it deploys to", scope=Scope(cluster=obj.cluster)),)
    places = {each.name if each.kind == "Namespace" else each.namespace or "" for each in inventory_of(obj)}
    places.add(obj.spec.get("targetNamespace") or obj.namespace or "")
    if "" in places:
        return (Affected(text="the cluster-wide objects that it deploys", scope=Scope(cluster=obj.cluster)),)
    return tuple(
        Affected(text=f"what it deploys in `{quote(name)}`", scope=Scope(cluster=obj.cluster, namespace=name))
        for name in sorted(places - {obj.namespace})
    )
