"""Flux's actions and a runbook's fix, on the real API server."""

import threading

import pytest

from sandbox.cluster import objects
from sandbox.waiting import wait_for

pytestmark = pytest.mark.slow
SOURCES, RELEASES = "source.toolkit.fluxcd.io", "helm.toolkit.fluxcd.io"
MARK = "reconcile.fluxcd.io/"


class Flux:
    """Follows the controllers' documented contract: a new generation or request is reconciled, unless suspended."""

    def __init__(self, cluster, namespace):
        self.cluster, self.namespace = cluster, namespace
        self.runs = []
        self.stopped = threading.Event()

    def run(self):
        while not self.stopped.wait(0.1):
            for kind, name in (("HelmRelease", "web"), ("OCIRepository", "chart")):
                self.reconcile(self.cluster.get(kind, name, self.namespace))

    def reconcile(self, obj):
        marks, status, generation = (
            obj["metadata"].get("annotations", {}),
            obj.get("status", {}),
            obj["metadata"]["generation"],
        )
        request = marks.get(f"{MARK}requestedAt")
        unchanged = (request, generation) == (status.get("lastHandledReconcileAt"), status.get("observedGeneration"))
        if obj["spec"].get("suspend") or unchanged:
            return
        reset = request and marks.get(f"{MARK}resetAt") == request
        stalled = obj["kind"] == "HelmRelease" and not (
            reset or objects.condition(obj, "Ready").get("status") == "True"
        )
        ready = {"status": "False", "message": "install failed"} if stalled else {"status": "True", "message": "done"}
        conditions = [{"type": "Ready", "observedGeneration": generation, **ready}]
        self.runs.append(obj["kind"])
        status = {"observedGeneration": generation, "lastHandledReconcileAt": request, "conditions": conditions}
        self.cluster.set_status(obj, status)


@pytest.fixture
def flux(cluster, namespace):
    cluster.create(objects.crd("HelmRelease", RELEASES, ["v2"], status=True))
    cluster.create(objects.crd("OCIRepository", SOURCES, plural="ocirepositories", status=True))
    chart = {"chartRef": {"kind": "OCIRepository", "name": "chart"}}
    cluster.create(objects.manifest(f"{SOURCES}/v1", "OCIRepository", "chart", namespace, spec={"url": "oci://x/y"}))
    cluster.create(objects.manifest(f"{RELEASES}/v2", "HelmRelease", "web", namespace, spec=chart))
    stand_in = Flux(cluster, namespace)
    thread = threading.Thread(target=stand_in.run)
    thread.start()
    wait_for(lambda: cluster.get("OCIRepository", "chart", namespace).get("status"), "the first run")
    yield stand_in
    stand_in.stopped.set()
    thread.join()


def test_a_stalled_release_is_reset_suspended_and_resumed(unstuck, cluster, namespace, flux):
    release = [f"helmrelease.{RELEASES}", f"{namespace}/web"]
    plain = unstuck.fix("flux", "reconcile", *release)
    assert plain["state"] == "still-stuck"
    assert "install failed" in plain["message"]

    flux.runs.clear()
    assert unstuck.fix("flux", "reconcile", *release, "--reset", "--with-source")["state"] == "fixed"
    assert flux.runs == ["OCIRepository", "HelmRelease"]

    assert unstuck.fix("flux", "suspend", *release)["state"] == "fixed"
    assert cluster.get("HelmRelease", "web", namespace)["spec"]["suspend"] is True
    assert "is suspended, so Flux would ignore" in unstuck("flux", "reconcile", *release).stderr

    assert unstuck.fix("flux", "resume", *release)["state"] == "fixed"
    resumed = cluster.get("HelmRelease", "web", namespace)
    assert "suspend" not in resumed["spec"]
    assert resumed["status"]["observedGeneration"] == resumed["metadata"]["generation"]

    assert unstuck("flux", "suspend", "namespace", namespace).status == 2
    assert unstuck("flux", "reconcile", "ocirepository", f"{namespace}/chart", "--force").status == 2


def test_the_guides_runbook_is_captured_and_its_fix_runs(unstuck, cluster, namespace, example, world, tmp_path):
    (tmp_path / "queues.yaml").write_text(example)
    cluster.create(objects.crd("Queue", "messaging.example.com"))
    cluster.create(objects.deployment("worker", namespace, replicas=0))
    cluster.create(world["objects"][0] | {"metadata": {"name": "orders", "namespace": namespace}})
    wait_for(
        lambda: cluster.get("Deployment", "worker", namespace)["status"].get("observedGeneration"), "its controller"
    )
    unstuck.travel(hours=1)
    question = ["why-stuck", "queue", f"{namespace}/orders", "--runbooks", tmp_path / "queues.yaml"]
    live = unstuck.json(*question, "--capture", tmp_path / "incident.yaml")
    assert unstuck.json(*question, "--from", tmp_path / "incident.yaml")["findings"] == live["findings"]

    unstuck.fix(*question)
    assert cluster.get("Deployment", "worker", namespace)["spec"]["replicas"] == 1
