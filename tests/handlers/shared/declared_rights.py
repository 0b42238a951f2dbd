"""Runs the terminal program with no rights but those that a handler declares."""

import secrets
from dataclasses import replace

from handlers import workloads
from handlers.products import deployers
from sandbox.cluster.objects import manifest
from sandbox.waiting import wait_for

_RBAC = "rbac.authorization.k8s.io"
_REVIEWS = "/apis/authorization.k8s.io/v1/subjectaccessreviews"


def chosen(handler, *choices):
    """A handler's rights with the gate's, which can't be switched off, and of the optional ones only these."""
    return [right for right in (*handler.rights, *deployers.HANDLER.rights) if right.choice in (None, *choices)]


def kubeconfig_with(cluster, rights):
    """That of a new user who has just these rights, once they apply."""
    name = f"limited-{secrets.token_hex(3)}"
    cluster.create(manifest(f"{_RBAC}/v1", "ClusterRole", name, rules=[_rule(right) for right in rights]))
    role, subjects = {"kind": "ClusterRole", "name": name}, [{"kind": "User", "name": name}]
    cluster.create(manifest(f"{_RBAC}/v1", "ClusterRoleBinding", name, roleRef=role, subjects=subjects))
    one = next(right for right in rights if right.resources)
    asked = {"verb": one.verbs[0], "group": one.group, "resource": one.resources[0]}
    review = {"spec": {"user": name, "resourceAttributes": asked}}
    wait_for(lambda: cluster.api.call("POST", _REVIEWS, review)["status"]["allowed"], "the role to take effect")
    return cluster.control_plane.kubeconfig_for_user(name)


def act_with(cluster, monkeypatch, rights):
    monkeypatch.setenv("KUBECONFIG", str(kubeconfig_with(cluster, rights)))


def use_rights_of(handler, cluster, monkeypatch):
    """Chains lead into workloads, so their handler's reads are granted too."""
    own = [right for right in handler.rights if right.choice != "wildcard"]
    reads = [
        replace(right, verbs=verbs)
        for right in chosen(workloads.HANDLER)
        if (verbs := [verb for verb in right.verbs if verb in ("get", "list")])
    ]
    act_with(cluster, monkeypatch, [*own, *reads])


def _rule(right):
    target = (
        {"nonResourceURLs": [right.url]} if right.url else {"apiGroups": [right.group], "resources": right.resources}
    )
    return {**target, "verbs": right.verbs}
