"""The fixes for stuck rollouts work, with the real controllers."""

from sandbox.cluster import objects, pod_status
from sandbox.incidents.workloads import (
    BAD_IMAGE,
    GOOD_IMAGE,
    bad_release,
    crash_on_bad_image,
    set_container,
    wait_rolled_out,
)
from sandbox.waiting import wait_for


def is_observed(workload):
    status = workload["status"]
    return status["observedGeneration"] == workload["metadata"]["generation"] and status.get("readyReplicas") == 1


def images(scene, app):
    return {
        pod["spec"]["containers"][0]["image"] for pod in scene.pods(app) if "deletionTimestamp" not in pod["metadata"]
    }


def test_a_release_that_crashes_is_rolled_back(scene, monkeypatch):
    bad_release(scene.stage, scene.namespace)
    scene.act_with_rights(monkeypatch)

    assert scene.unstuck.fix("why-stuck", "deploy", scene.path("checkout"))["state"] == "fixed"
    assert images(scene, "checkout") == {GOOD_IMAGE}
    assert len(scene.cluster.list("ReplicaSet", scene.namespace)) == 2
    wait_rolled_out(scene.cluster, "Deployment", "checkout", scene.namespace)
    assert "is the release that was rolled back" in scene.text("rollback", "checkout")


def test_a_stateful_set_is_rolled_back_or_unblocked_by_deleting_its_broken_pod(scene):
    scene.behave("db", crash_on_bad_image)
    scene.workload("StatefulSet", "db", {"replicas": 2}, image=GOOD_IMAGE)
    wait_rolled_out(scene.cluster, "StatefulSet", "db", scene.namespace)
    scene.kubelet.set_logs(scene.namespace, "db", "panic: index out of range\n", previous=True)

    def release(image):
        set_container(scene.cluster, "StatefulSet", "db", scene.namespace, image=image)
        wait_for(lambda: "CrashLoopBackOff" in str(scene.pods("db")), "a crash")
        wait_for(lambda: is_observed(scene.cluster.require("StatefulSet", "db", scene.namespace)), "the controller")

    release(BAD_IMAGE)
    assert scene.unstuck.fix("why-stuck", "sts", scene.path("db"))["state"] == "fixed"
    assert images(scene, "db") == {GOOD_IMAGE}

    release(BAD_IMAGE)
    release("registry.example/mended:1")
    assert scene.why("sts", "db")["findings"][0]["cause"] == "statefulset-pod-outdated"
    assert scene.unstuck.fix("why-stuck", "sts", scene.path("db"))["state"] == "fixed"
    assert images(scene, "db") == {"registry.example/mended:1"}


def test_a_rolling_update_that_deadlocks_on_its_volume_is_switched_to_recreate(scene):
    cluster, first, second = scene.cluster, scene.node("a"), scene.node("b")
    shape = {"accessModes": ["ReadWriteOnce"], "storageClassName": ""}
    disk = {**shape, "capacity": {"storage": "1Gi"}, "hostPath": {"path": "/data"}}
    cluster.create(objects.manifest("v1", "PersistentVolume", scene.namespace, spec=disk))
    wanted = {**shape, "volumeName": scene.namespace, "resources": {"requests": {"storage": "1Gi"}}}
    claim = scene.make("v1", "PersistentVolumeClaim", "data", spec=wanted)
    scene.deployment("web", nodeName=first, volumes=[{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}])
    wait_rolled_out(cluster, "Deployment", "web", scene.namespace)

    def attach(pod):
        taken = pod["spec"]["nodeName"] == second and any(p["spec"]["nodeName"] == first for p in scene.pods("web"))
        return pod_status.waiting(pod, "ContainerCreating") if taken else None

    scene.behave("web", attach)
    cluster.patch("Deployment", "web", {"spec": {"template": {"spec": {"nodeName": second}}}}, scene.namespace)
    (new,) = wait_for(lambda: [pod for pod in scene.pods("web") if "ContainerCreating" in str(pod)], "the new pod")
    error = f'Multi-Attach error for volume "{scene.namespace}" Volume is already used by pod(s) web-7f4bf-l9ln9'
    cluster.event(new, "FailedAttachVolume", error)

    assert scene.unstuck.fix("why-stuck", "deploy", scene.path("web"))["state"] == "fixed"
    assert [pod["spec"]["nodeName"] for pod in scene.pods("web")] == [second]
    kept = cluster.require("PersistentVolumeClaim", "data", scene.namespace)["metadata"]
    assert (kept["uid"], kept.get("deletionTimestamp")) == (claim["metadata"]["uid"], None)
