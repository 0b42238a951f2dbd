"""What the tests of Helm releases share."""

import json

from sandbox.cluster import objects
from sandbox.incidents.argocd import hook_job


def root(answer):
    """The cause of the first finding, with its culprit's kind and name."""
    finding = answer["findings"][0]
    return finding["cause"], finding["culprit"]["kind"], finding["culprit"]["name"]


def why(unstuck, helm, name="web"):
    return unstuck.why("release", f"{helm.namespace}/{name}")


def explained(unstuck, helm, error):
    """The one live diagnosis that `explain` gives. Other tests' releases may linger in their own namespaces."""
    (diagnosis,) = unstuck.json("explain", "-n", helm.namespace, stdin=error)["diagnoses"]
    return diagnosis


def statuses(helm, name="web"):
    """Of each revision, by Helm's own word."""
    return [entry["status"] for entry in json.loads(helm("history", name, "-o", "json"))]


def settings_chart(helm, name="web", **options):
    return helm.chart(objects.config_map(name, helm.namespace, {"colour": "blue"}), **options)


def hook(name, namespace, event):
    job = hook_job(name, namespace)
    job["metadata"]["annotations"] = {"helm.sh/hook": event}
    return job
