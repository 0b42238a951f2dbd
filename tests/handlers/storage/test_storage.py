from concurrent.futures import ThreadPoolExecutor

import pytest

from handlers.shared.pods.quantities import quantity
from handlers.storage import HANDLER
from sandbox.cluster import objects, pod_status
from sandbox.cluster.objects import manifest
from sandbox.waiting import wait_for
from tests.handlers.shared.declared_rights import use_rights_of

STORAGE = "storage.k8s.io/v1"


class Disks:
    """Cluster-scoped objects are named after the test's namespace."""

    def __init__(self, cluster, namespace, unstuck):
        self.cluster, self.namespace, self.unstuck = cluster, namespace, unstuck
        self.driver = f"{namespace}.csi.example.com"

    def storage_class(self, provisioner=None, **fields):
        body = manifest(STORAGE, "StorageClass", self.namespace, provisioner=provisioner or self.driver, **fields)
        return self.cluster.create(body)

    def register_driver(self):
        self.cluster.create(manifest(STORAGE, "CSIDriver", self.driver, spec={"attachRequired": False}))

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


def test_a_built_in_provisioner_needs_a_csi_driver_that_is_not_installed(cluster, namespace, disks, unstuck):
    disks.storage_class("kubernetes.io/aws-ebs")
    disks.claim()
    disks.pod()
    [event] = wait_for(
        lambda: [each for each in cluster.list("Event", namespace) if each["reason"] == "ExternalProvisioning"][:1],
        "the volume controller's event",
    )

    finding = disks.root()

    assert (finding["cause"], finding["certainty"], finding["plan"]) == ("csi-driver-missing", "confirmed", None)
    assert finding["culprit"]["name"] == "ebs.csi.aws.com"
    assert "aws-ebs-csi-driver" in finding["advice"]
    assert any("ExternalProvisioning" in line for line in finding["evidence"])
    assert unstuck.why("pod", f"{namespace}/user")["findings"][0]["cause"] == "csi-driver-missing"
    assert unstuck.json("explain", event["message"])["rows"][0]["cause"] == "csi-driver-missing"
    assert [row["cause"] for row in unstuck.json("triage", namespace)["rows"]] == ["csi-driver-missing"]


def test_a_missing_class_and_a_missing_default(namespace, disks):
    disks.storage_class()
    disks.claim("typo", storageClassName=f"{namespace}x")
    disks.claim("unnamed", storageClassName=None)

    typo = disks.root("typo")

    assert (typo["cause"], typo["culprit"]["kind"], typo["plan"]) == ("storage-class-missing", "StorageClass", None)
    assert f"Did you mean `{namespace}`" in typo["evidence"][0]
    assert disks.root("unnamed")["cause"] == "storage-class-no-default"


def test_an_installed_driver_that_is_slow_failing_or_down(cluster, namespace, disks, unstuck):
    disks.storage_class()
    disks.register_driver()
    claim = disks.claim()
    assert disks.why()["verdict"] == "progressing"
    unstuck.travel(minutes=10)
    assert (disks.root()["cause"], disks.root()["certainty"]) == ("provisioner-silent", "likely")

    cluster.event(claim, "ProvisioningFailed", "rpc error: code = Internal desc = UnauthorizedOperation")
    assert disks.root()["cause"] == "pvc-provisioning-failed"
    assert "cloud identity" in disks.root()["advice"]

    container = {"name": "csi-provisioner", "args": [f"--driver={disks.driver}"]}
    cluster.create(objects.deployment("disk-controller", namespace, replicas=0, container=container))
    assert (disks.root()["cause"], disks.root()["culprit"]["name"]) == ("csi-driver-down", "disk-controller")

    disks.claim("copy", dataSource={"kind": "PersistentVolumeClaim", "name": "gone"})
    assert disks.root("copy")["cause"] == "pvc-source-missing"


def test_waiting_for_a_first_consumer_is_normal_until_the_pod_is_the_problem(cluster, namespace, disks, unstuck):
    disks.storage_class(volumeBindingMode="WaitForFirstConsumer")
    disks.register_driver()
    disks.claim()
    unstuck.travel(days=3)
    assert disks.why()["verdict"] == "progressing"

    cluster.wait_condition(disks.pod("picky", nodeSelector={"disk": namespace}), "PodScheduled", "False")
    assert disks.root()["culprit"]["name"] == "picky"

    cluster.delete("Pod", "picky", namespace, grace=0)
    disks.pod("pinned", nodeName="node-1")
    assert disks.root()["cause"] == "pvc-scheduler-bypassed"


def test_a_local_claim_lacks_a_volume_only_once_a_pod_wants_it(disks):
    disks.storage_class("kubernetes.io/no-provisioner", volumeBindingMode="WaitForFirstConsumer")
    disks.claim()
    assert disks.why()["verdict"] == "progressing"

    disks.pod()

    assert disks.root()["cause"] == "pvc-no-matching-volume"


def test_hand_made_volumes_that_do_not_fit(namespace, disks):
    disks.volume(size="1Gi")
    disks.claim("big", size="5Gi", accessModes=["ReadWriteMany"])
    disks.claim("named", volumeName="no-such-volume")

    big = disks.root("big")

    assert big["cause"] == "pvc-no-matching-volume"
    assert "holds only 1Gi and lacks access mode ReadWriteMany" in big["evidence"][0]
    assert disks.root("named")["cause"] == "pvc-volume-missing"


def test_a_released_volume_is_offered_only_to_its_recreated_claim(cluster, namespace, disks, unstuck):
    disks.bound()
    assert disks.why()["verdict"] == unstuck.why("pv", namespace)["verdict"] == "healthy"
    disks.claim("rival", volumeName=namespace)
    assert disks.root("rival")["cause"] == "pvc-volume-taken"
    cluster.delete("PersistentVolumeClaim", "data", namespace)
    disks.await_phase("PersistentVolume", namespace, "Released")

    assert (disks.root("rival")["cause"], disks.root("rival")["plan"]) == ("pv-released", None)
    assert unstuck.why("pv", namespace)["findings"][0]["plan"] is None

    disks.claim(volumeName=namespace)
    assert disks.root()["plan"]["risk"] == "high"
    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(unstuck.fix, "why-stuck", "pvc", f"{namespace}/data")
        wait_for(lambda: cluster.require("PersistentVolume", namespace)["status"]["phase"] != "Released", "the fix")
        # A change makes the volume controller look at the claim now, and not up to 15 s later.
        cluster.patch("PersistentVolumeClaim", "data", {"metadata": {"labels": {"look": "again"}}}, namespace)
    assert result.result()["state"] == "fixed"
    assert cluster.require("PersistentVolume", namespace)["spec"]["claimRef"]["name"] == "data"


def test_a_lost_claim_is_never_recreated(cluster, namespace, disks):
    disks.bound()
    cluster.delete("PersistentVolume", namespace)
    cluster.patch("PersistentVolume", namespace, {"metadata": {"finalizers": None}})
    disks.await_phase("PersistentVolumeClaim", "data", "Lost")

    finding = disks.root()

    assert (finding["cause"], finding["culprit"]["kind"], finding["plan"]) == ("pvc-lost", "PersistentVolume", None)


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


def test_a_resize_that_waits_or_fails(cluster, namespace, disks, unstuck):
    disks.storage_class(allowVolumeExpansion=True)
    disks.register_driver()
    claim = disks.bound()
    cluster.patch("PersistentVolumeClaim", "data", {"spec": {"resources": {"requests": {"storage": "2Gi"}}}}, namespace)
    assert disks.why()["verdict"] == "progressing"

    def report(kind, message=""):
        condition = {"type": kind, "status": "True", "message": message, "lastTransitionTime": objects.timestamp()}
        cluster.set_status(claim, {**claim["status"], "conditions": [condition]})

    unstuck.travel(minutes=10)
    report("FileSystemResizePending")
    assert disks.why()["verdict"] == "progressing"
    disks.pod()
    assert disks.root()["cause"] == "pvc-resize-needs-restart"

    report("ControllerResizeError", "quota exceeded")
    assert (disks.root()["cause"], disks.root()["plan"]) == ("pvc-resize-failed", None)


def test_volumes_that_no_node_can_use_or_that_cannot_be_reclaimed(cluster, namespace, disks, unstuck):
    rule = {"key": "kubernetes.io/hostname", "operator": "In", "values": ["retired"]}
    affinity = {"required": {"nodeSelectorTerms": [{"matchExpressions": [rule]}]}}
    disks.bound(nodeAffinity=affinity)
    spec = {"attacher": disks.driver, "nodeName": "node-1", "source": {"persistentVolumeName": namespace}}
    attachment = cluster.create(manifest(STORAGE, "VolumeAttachment", namespace, spec=spec))
    cluster.set_status(attachment, {"attached": False, "attachError": {"message": "disk is in another zone"}})

    findings = disks.why()["findings"]

    assert [(each["cause"], each["plan"]) for each in findings] == [("pv-attach-failed", None), ("pv-node-gone", None)]


def test_a_disk_that_cannot_be_deleted(cluster, namespace, disks, unstuck):
    disks.bound(persistentVolumeReclaimPolicy="Delete")
    cluster.delete("PersistentVolumeClaim", "data", namespace)
    cluster.wait_gone("PersistentVolumeClaim", "data", namespace)
    wait_for(lambda: cluster.require("PersistentVolume", namespace)["status"]["phase"] != "Bound", "the release")
    disks.register_driver()
    cluster.event(cluster.require("PersistentVolume", namespace), "VolumeFailedDelete", "AccessDenied")

    [finding] = unstuck.why("pv", namespace)["findings"]

    assert (finding["cause"], finding["plan"]) == ("pv-reclaim-failed", None)


@pytest.mark.parametrize(("text", "value"), [("1Gi", 2**30), ("1G", 10**9), ("1500m", 1.5), ("1e3", 1000), (None, 0)])
def test_quantities(text, value):
    assert quantity(text) == value
