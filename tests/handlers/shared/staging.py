"""Operators, webhooks and held objects, for the tests of deletions."""

import secrets

from sandbox.cluster import objects
from sandbox.incidents.namespaces import uninstalled_operator
from sandbox.waiting import wait_for

RBAC = "rbac.authorization.k8s.io/v1"


def unique(word):
    return f"{word}{secrets.token_hex(3)}"


def causes(answer):
    return [finding["cause"] for finding in answer["findings"]]


def changes(answer):
    """The operation, kind and name of each step of the first finding's plan."""
    return [(s["op"], s["object"]["kind"], s["object"]["name"]) for s in answer["findings"][0]["plan"]["steps"]]


def has_no_plan(answer):
    return all(finding["plan"] is None for finding in answer["findings"])


def run(cluster, deployment):
    """Creates a Deployment, and waits until its pods are ready."""
    meta = cluster.create(deployment)["metadata"]

    def ready():
        live = cluster.require("Deployment", meta["name"], meta["namespace"])
        return live if live["status"].get("readyReplicas", 0) == live["spec"]["replicas"] else None

    return wait_for(ready, f"{meta['name']} to be ready")


def held(cluster, namespace, name, *finalizers):
    """A ConfigMap that is being deleted, and whose finalizers' operators were uninstalled unless they run."""
    for finalizer in finalizers:
        uninstalled_operator(cluster, finalizer)
    made = cluster.create(objects.config_map(name, namespace, finalizers=finalizers))
    cluster.delete("ConfigMap", name, namespace)
    return made


def hook(cluster, namespace, client_config, resource="configmaps", operations=("UPDATE", "DELETE"), **fields):
    """Registers a webhook for one namespace, and returns its configuration's name."""
    rules = [objects.rule(resource, operations=operations)]
    made = cluster.create(objects.validating_webhook(unique("hook"), client_config, rules, namespace, **fields))
    return made["metadata"]["name"]


def claim_pod(name, namespace, claim, **spec):
    volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": claim}}]
    return objects.pod(name, namespace, volumes=volumes, nodeName="node-1", restartPolicy="Never", **spec)


def claim(name, namespace):
    spec = {"accessModes": ["ReadWriteOnce"], "storageClassName": "", "resources": {"requests": {"storage": "1Gi"}}}
    return objects.manifest("v1", "PersistentVolumeClaim", name, namespace, spec=spec)
