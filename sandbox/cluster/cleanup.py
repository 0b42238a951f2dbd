"""Removal of a staged incident, so that nothing stays stuck for the rest of the run."""

from sandbox.cluster.api import Api, ApiError, Obj, Resource
from sandbox.cluster.control_plane import ControlPlane
from sandbox.waiting import wait_for

# These get in the way of other removals, so they go first.
_GATES = (
    "ValidatingWebhookConfiguration",
    "MutatingWebhookConfiguration",
    "ValidatingAdmissionPolicyBinding",
    "APIService",
)
# Where etcd's name for a kind is not its plural.
_PLURALS = {"specs": "services", "ingress": "ingresses", "controllers": "replicationcontrollers"}
_CRD = "CustomResourceDefinition"
_METADATA_ONLY = {"Accept": "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"}
_MERGE = {"Content-Type": "application/merge-patch+json"}
_AT_ONCE = {"gracePeriodSeconds": 0, "propagationPolicy": "Background"}


def remove_all(plane: ControlPlane, made: list[tuple[Resource, Obj]]) -> None:
    """Delete objects and strip the finalizers that would hold them."""
    namespaces = {obj["metadata"]["name"] for resource, obj in made if resource.kind == "Namespace"}
    outside = [(r, obj) for r, obj in reversed(made) if obj["metadata"].get("namespace") not in namespaces]
    outside.sort(key=lambda entry: (entry[0].kind not in _GATES, entry[0].kind != _CRD))
    for resource, obj in outside:
        path = resource.path(obj["metadata"].get("namespace"), obj["metadata"]["name"])
        if resource.kind == "Namespace":
            _remove_namespace(plane, path, obj["metadata"]["name"])
        elif resource.kind == _CRD:
            _remove_crd(plane.api, path, obj["metadata"]["name"])
        else:
            _insist(plane.api, "DELETE", path, _AT_ONCE)
            _release(plane.api, path)


def _remove_crd(api: Api, path: str, name: str) -> None:
    crd = _insist(api, "PATCH", path, {"spec": {"conversion": {"strategy": "None", "webhook": None}}})
    finalizers = crd.get("metadata", {}).get("finalizers", [])
    if foreign := [f for f in finalizers if not f.endswith(".apiextensions.k8s.io")]:
        _insist(api, "PATCH", path, {"metadata": {"finalizers": [f for f in finalizers if f not in foreign]}})
    for resource in _listable(api):
        if f"{resource.plural}.{resource.group}" == name:
            _release_each(api, resource, _items(api, resource, None))
    _insist(api, "DELETE", path, _AT_ONCE)
    # The next test may create the same CRD again.
    wait_for(lambda: not api.answers(path), f"the CRD {name} to go")
    api.discover()


def _remove_namespace(plane: ControlPlane, path: str, name: str) -> None:
    """Does the namespace controller's work, as that would wait 5 s and then ask each kind twice to delete nothing."""
    api = plane.api
    _insist(api, "DELETE", path, {})
    if not _insist(api, "PATCH", path, {"metadata": {"finalizers": None}}):
        return
    namespaced = [resource for resource in _listable(api) if resource.namespaced]

    def emptied() -> bool:
        plurals = {_PLURALS.get(each, each) for each in plane.stored_in(name)}
        return not sum(_empty(api, resource, name) for resource in namespaced if resource.plural in plurals)

    # A controller may have been about to make or to hold one more.
    wait_for(emptied, f"the contents of {name} to go")
    _insist(api, "PUT", f"{path}/finalize", {"metadata": {"name": name}, "spec": {"finalizers": []}})


def _empty(api: Api, resource: Resource, namespace: str) -> int:
    """Deletes the objects of a kind, and returns how many there were."""
    items = _items(api, resource, namespace)
    if items:
        _insist(api, "DELETE", resource.path(namespace), _AT_ONCE)
        _release_each(api, resource, items)
    return len(items)


def _listable(api: Api) -> list[Resource]:
    preferred = {(r.group, r.plural): r for r in reversed(api.discover()) if {"list", "delete"} <= {*r.verbs}}
    return list(preferred.values())


def _items(api: Api, resource: Resource, namespace: str | None) -> list[Obj]:
    return _insist(api, "GET", resource.path(namespace), headers=_METADATA_ONLY).get("items") or []


def _release_each(api: Api, resource: Resource, items: list[Obj]) -> None:
    for item in items:
        if item["metadata"].get("finalizers"):
            _release(api, resource.path(item["metadata"].get("namespace"), item["metadata"]["name"]))


def _release(api: Api, path: str) -> None:
    _insist(api, "PATCH", path, {"metadata": {"finalizers": None}})


def _insist(api: Api, method: str, path: str, body: Obj | None = None, headers: dict[str, str] | None = None) -> Obj:
    """The answer, or {} if the object is gone. Retries, as a deleted webhook is still called for a moment."""
    answer: Obj = {}
    refusals: list[ApiError] = []

    def accepted() -> bool:
        try:
            answer.update(api.call(method, path, body, headers=_MERGE if method == "PATCH" else headers))
        except ApiError as error:
            refusals.append(error)
            return error.status == 404
        return True

    try:
        wait_for(accepted, path, timeout=15)
    except TimeoutError:
        raise RuntimeError(f"Could not clean up: {method} {path}: {refusals[-1]}") from None
    return answer
