"""The objects that one object runs on, and those that depend on it."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.api import Investigation, Json, Kind, Obj, Reader, dig, kinds, listing, quote, selector_text, selects

_HTTP_ROUTE = Kind("gateway.networking.k8s.io", "HTTPRoute")
_WORKLOADS = (kinds.DEPLOYMENT, kinds.STATEFUL_SET, kinds.DAEMON_SET)
_MAX_OWNERS = 4
_MAX_SETTINGS = 20
_NAMED_BY = {
    **dict.fromkeys(("configMap", "configMapRef", "configMapKeyRef"), kinds.CONFIG_MAP),
    **dict.fromkeys(("secret", "secretRef", "secretKeyRef", "imagePullSecrets"), kinds.SECRET),
    "persistentVolumeClaim": kinds.PVC,
}


def owners_above(reader: Reader, obj: Obj) -> Iterator[Obj]:
    """The built-in workloads that it is part of, the nearest first."""
    for _ in range(_MAX_OWNERS):
        built_in = (obj.controller or {}).get("apiVersion", "").startswith(("apps/", "batch/"))
        if not built_in or not (owner := reader.owner(obj)):
            return
        yield owner
        obj = owner


def template_of(obj: Obj) -> Json:
    """A pod, or what pods it makes. Empty for any other object."""
    template = obj if obj.type == kinds.POD else dig(obj.dig("spec", "jobTemplate") or obj, "spec", "template")
    return template if dig(template, "spec", "containers") else {}


def pods_of(reader: Reader, obj: Obj) -> list[Obj]:
    if obj.type == kinds.POD:
        return [obj]
    selector = obj.spec.get("selector") if obj.type.group in ("apps", "batch") else None
    return reader.list(kinds.POD, obj.namespace, labels=selector_text(selector)) if selector else []


def used_by(obj: Obj) -> list[tuple[Kind, str]]:
    """The ConfigMaps, Secrets and claims that its pods name."""

    def walk(value: Any, key: str = "") -> Iterator[tuple[Kind, str]]:
        if isinstance(value, list):
            for each in value:
                yield from walk(each, key)
        elif isinstance(value, dict):
            name = value.get("name") or value.get("secretName") or value.get("claimName")
            if key in _NAMED_BY and name:
                yield _NAMED_BY[key], name
            for field, each in value.items():
                yield from walk(each, field)

    return list(dict.fromkeys(walk(template_of(obj).get("spec"))))


def workloads_behind(reader: Reader, obj: Obj) -> list[Obj]:
    """Those that it is part of, that it sends traffic to or scales, or that use it."""
    if template_of(obj):
        return [obj, *owners_above(reader, obj)][-1:]
    if obj.type not in (kinds.SERVICE, kinds.HPA, *_NAMED_BY.values()):
        return []
    workloads = [each for kind in _WORKLOADS for each in reader.list(kind, obj.namespace)]
    if obj.type == kinds.SERVICE:
        return [each for each in workloads if _serves(obj, each)]
    if obj.type == kinds.HPA:
        return [each for each in workloads if _scales(obj, each)]
    return [each for each in workloads if (obj.type, obj.name) in used_by(each)]


def surroundings(investigation: Investigation, obj: Obj) -> list[Obj]:
    """It, and the objects of its namespace whose change could break it. Secrets are metadata only."""
    reader, found = investigation.reader, [obj]
    with investigation.checking("the workloads behind it"):
        found += [] if obj.type in _NAMED_BY.values() else workloads_behind(reader, obj)
    for workload in [each for each in found if template_of(each)]:
        for kind, name in used_by(workload)[:_MAX_SETTINGS]:
            with investigation.checking(f"the {kind.kind}s that it uses"):
                found += filter(None, [reader.get(kind, name, obj.namespace, metadata_only=True)])
        with investigation.checking("its Services"):
            found += [each for each in reader.list(kinds.SERVICE, obj.namespace) if _serves(each, workload)]
        with investigation.checking("its autoscaler"):
            found += [each for each in reader.list(kinds.HPA, obj.namespace) if _scales(each, workload)]
        with investigation.checking("its NetworkPolicies"):
            policies = reader.list(kinds.NETWORK_POLICY, obj.namespace)
            found += [each for each in policies if selects(each.spec.get("podSelector"), _pod_labels(workload))]
    return list({each.ref: each for each in found}.values())


def dependents(investigation: Investigation, broken: Obj) -> str:
    """A sentence that names the Services and hosts which lead to it, or nothing."""
    reader, namespace = investigation.reader, broken.namespace
    services, hosts = [], []
    if broken.type != kinds.SERVICE and (workloads := workloads_behind(reader, broken)):
        listed = reader.list(kinds.SERVICE, namespace)
        services = [each.name for each in listed if any(_serves(each, workload) for workload in workloads)]
    if backends := [broken.name] if broken.type == kinds.SERVICE else services:
        with investigation.checking("Ingresses"):
            hosts += [host for each in reader.list(kinds.INGRESS, namespace) for host in _ingress_hosts(each, backends)]
        with investigation.checking("HTTPRoutes"):
            routes = reader.list(_HTTP_ROUTE, namespace) if reader.serves(_HTTP_ROUTE) else []
            hosts += [host for each in routes for host in _route_hosts(each, backends)]
    parts = [
        f"{noun}{'s' * (len(names) > 1)} {listing((f'`{quote(name, 80)}`' for name in names), 3)}"
        for noun, names in (("Service", services), ("host", sorted(set(hosts))))
        if names
    ]
    return f"Depending on it: {'; '.join(parts)}." if parts else ""


def _pod_labels(workload: Obj) -> dict[str, str]:
    return dict(dig(template_of(workload), "metadata", "labels", default={}))


def _serves(service: Obj, workload: Obj) -> bool:
    selector = service.spec.get("selector")
    return bool(selector) and selects({"matchLabels": selector}, _pod_labels(workload))


def _scales(autoscaler: Obj, workload: Obj) -> bool:
    target = autoscaler.spec.get("scaleTargetRef") or {}
    return (target.get("kind"), target.get("name")) == (workload.kind, workload.name)


def _ingress_hosts(ingress: Obj, services: Sequence[str]) -> Iterator[str]:
    for rule in ingress.spec.get("rules") or []:
        backends = [path.get("backend") for path in dig(rule, "http", "paths", default=[])]
        reached = backends or [ingress.spec.get("defaultBackend")]
        if rule.get("host") and any(dig(each, "service", "name") in services for each in reached):
            yield rule["host"]


def _route_hosts(route: Obj, services: Sequence[str]) -> Sequence[str]:
    backends = [each for rule in route.spec.get("rules") or [] for each in rule.get("backendRefs") or []]
    local = (each for each in backends if each.get("namespace", route.namespace) == route.namespace)
    reached = any(each.get("kind", "Service") == "Service" and each.get("name") in services for each in local)
    return route.spec.get("hostnames") or [] if reached else []
