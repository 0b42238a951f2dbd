from contextlib import ExitStack

import pytest

from handlers.workloads import HANDLER
from sandbox.cluster import objects
from sandbox.cluster.kubelet import HOLD
from sandbox.incidents import Stage
from tests.handlers.shared.declared_rights import act_with, chosen


class Scene:
    """One namespace, and short ways to stage and diagnose things in it."""

    def __init__(self, stage, namespace, unstuck):
        self.stage, self.namespace, self.unstuck = stage, namespace, unstuck
        self.cluster, self.kubelet = stage.cluster, stage.kubelet

    def path(self, name):
        return f"{self.namespace}/{name}"

    def make(self, api_version, kind, name, **fields):
        return self.cluster.create(objects.manifest(api_version, kind, name, self.namespace, **fields))

    def deployment(self, name, replicas=1, **spec):
        return self.cluster.create(objects.deployment(name, self.namespace, replicas, **spec))

    def workload(self, kind, name, fields=None, **spec):
        """A StatefulSet, DaemonSet or Job; `fields` go into its own spec, and `spec` into its pods'."""
        template = {"metadata": {"labels": {"app": name}}, "spec": objects.pod_spec(**spec)}
        selector = {} if kind == "Job" else {"selector": {"matchLabels": {"app": name}}}
        body = {"template": template, **selector, **(fields or {})}
        return self.make("batch/v1" if kind == "Job" else "apps/v1", kind, name, spec=body)

    def pod(self, name, status=None, annotations=None, **spec):
        """With `status`, a function of the pod, it sits on `node-1` and keeps that status."""
        if status is None:
            return self.cluster.create(objects.pod(name, self.namespace, annotations=annotations, **spec))
        held = {HOLD: "true", **(annotations or {})}
        pod = self.cluster.create(objects.pod(name, self.namespace, annotations=held, **{"nodeName": "node-1", **spec}))
        return self.cluster.set_status(pod, status(pod))

    def pods(self, app):
        return self.cluster.list("Pod", self.namespace, {"app": app})

    def behave(self, app, status):
        self.stage.running.callback(self.kubelet.behave(self.namespace, {"app": app}, status))

    def node(self, name, labels=None, **options):
        """A node of this scene's pool, which `self.pool` selects."""
        name = f"{self.namespace}-{name}"
        self.kubelet.add_node(name, {**self.pool, **(labels or {})}, **options)
        self.stage.running.callback(self.kubelet.remove_node, name)
        return name

    @property
    def pool(self):
        return {"pool": self.namespace}

    def why(self, kind, name):
        return self.unstuck.why(kind, self.path(name))

    def text(self, *words):
        return self.unstuck(*words, "-n", self.namespace).stdout

    def act_with_rights(self, monkeypatch, choices=()):
        """From now on, commands run with just the rights that the handler declares."""
        act_with(self.cluster, monkeypatch, chosen(HANDLER, *choices))


@pytest.fixture
def scene(cluster, kubelet, namespace, unstuck):
    with ExitStack() as running:
        yield Scene(Stage(cluster, kubelet, running), namespace, unstuck)
