from concurrent.futures import ThreadPoolExecutor

import pytest

from handlers.storage import HANDLER
from sandbox.cluster import objects, pod_status
from sandbox.cluster.objects import manifest
from sandbox.waiting import wait_for
from tests.handlers.shared.declared_rights import use_rights_of


class Disks:
    """Cluster-scoped objects are named after the test's namespace."""

    def __init__(self, cluster, namespace, unstuck):
        self.cluster, self.namespace, self.unstuck = cluster, namespace, unstuck
        self.driver = f"{namespace}.csi.example.com"

    def claim(self, name="data", size="1Gi", **spec):
        request = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": size}}}
        spec = {"storageClassName": self.namespace, **request, **spec}
        return self.cluster.create(manifest("v1", "PersistentVolumeClaim", name, self.namespace, spec=spec))

    def volume(self, size="1Gi", **spec):
        own = {"storageClassName": self.namespace, "accessModes": ["ReadWriteOnce"], "capacity": {"storage": size}}
        spec = {**own, "csi": {"driver": self.driver, "volumeHandle": "disk-1"}, **spec}
        self.cluster.create(manifest("v1", "PersistentVolume", self.namespace, spec=spec))
        self.await_phase("PersistentVolume", self.namespace, "Available")

    def bound(self, **spec):
        self.volume(**spec)
        self.claim()
        return self.await_phase("PersistentVolumeClaim", "data", "Bound")

    def await_phase(self, kind, name, phase):
        def reached():
            live = self.cluster.require(kind, name, self.namespace if kind.endswith("Claim") else None)
            return live if live["status"].get("phase") == phase else None

        return wait_for(reached, f"{kind} {name} to be {phase}")

    def pod(self, name="user", **spec):
        volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]
        return self.cluster.create(objects.pod(name, self.namespace, volumes=volumes, **spec))

    def why(self, name="data"):
        return self.unstuck.why("pvc", f"{self.namespace}/{name}")

    def root(self, name="data"):
        answer = self.why(name)
        assert answer["verdict"] == "stuck", answer
        return answer["findings"][0]


@pytest.fixture
def disks(cluster, namespace, unstuck, monkeypatch):
    use_rights_of(HANDLER, cluster, monkeypatch)
    return Disks(cluster, namespace, unstuck)


def test_a_released_volume_is_bound_to_its_recreated_claim(cluster, namespace, disks, unstuck):
    disks.bound()
    cluster.delete("PersistentVolumeClaim", "data", namespace)
    disks.await_phase("PersistentVolume", namespace, "Released")

    disks.claim(volumeName=namespace)
    assert disks.root()["plan"]["risk"] == "high"
    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(unstuck.fix, "why-stuck", "pvc", f"{namespace}/data")
        wait_for(lambda: cluster.require("PersistentVolume", namespace)["status"]["phase"] != "Released", "the fix")
        # A change makes the volume controller look at the claim now, and not up to 15 s later.
        cluster.patch("PersistentVolumeClaim", "data", {"metadata": {"labels": {"look": "again"}}}, namespace)
    assert result.result()["state"] == "fixed"
    assert cluster.require("PersistentVolume", namespace)["spec"]["claimRef"]["name"] == "data"


def test_finished_pods_hold_a_deleted_claim_and_a_running_one_keeps_it(cluster, kubelet, namespace, disks, unstuck):
    disks.bound()
    kubelet.behave(namespace, {"app": "done"}, pod_status.finished)
    disks.pod("done")
    cluster.wait_condition(disks.pod("busy"), "Ready")
    wait_for(lambda: cluster.require("Pod", "done", namespace)["status"]["phase"] == "Succeeded", "the pod to finish")
    cluster.delete("PersistentVolumeClaim", "data", namespace)
    plans = [finding["plan"] for finding in disks.why()["findings"] if finding["plan"]]
    assert {step["object"]["name"] for plan in plans for step in plan["steps"]} <= {"done"}

    cluster.delete("Pod", "busy", namespace, grace=0)
    steps = disks.root()["plan"]["steps"]

    assert [(step["op"], step["object"]["name"]) for step in steps if step["op"] != "wait"] == [("delete", "done")]
    assert unstuck.fix("why-stuck", "pvc", f"{namespace}/data")["state"] == "fixed"
    assert cluster.get("PersistentVolumeClaim", "data", namespace) is None


def test_a_filling_claim_is_expanded(disks, cluster, namespace):
    growing = {"provisioner": disks.driver, "allowVolumeExpansion": True}
    cluster.create(manifest("storage.k8s.io/v1", "StorageClass", namespace, **growing))
    cluster.event(disks.bound(), "VolumeConditionAbnormal", "The volume is almost full")

    def resize_once_asked():
        def asked():
            return cluster.require("PersistentVolumeClaim", "data", namespace)["spec"]["resources"]["requests"]

        wait_for(lambda: asked() == {"storage": "2Gi"}, "the larger request")
        cluster.patch("PersistentVolumeClaim", "data", {"status": {"capacity": asked()}}, namespace, "status")

    with ThreadPoolExecutor() as driver:
        driver.submit(resize_once_asked)
        result = disks.unstuck.fix("why-stuck", "pvc", f"{namespace}/data")
    assert (result["state"], "has 2Gi" in result["message"]) == ("fixed", True)
