"""The real scheduler's and API server's words are the ones that the rules expect."""

from sandbox.waiting import wait_for


def asks(cpu):
    return {"resources": {"requests": {"cpu": cpu}}}


def test_the_schedulers_refusals(scene):
    scene.node("only", capacity={"cpu": "2"})
    term = {"labelSelector": {"matchLabels": {"app": "apart"}}, "topologyKey": "kubernetes.io/hostname"}
    apart = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
    scene.deployment("apart", 2, nodeSelector=scene.pool, affinity=apart)
    scene.deployment("port", 2, nodeSelector=scene.pool, container={"ports": [{"containerPort": 80, "hostPort": 80}]})
    scene.deployment("big", nodeSelector=scene.pool, container=asks("3"))
    expected = {
        "apart": "scheduling-pod-affinity",
        "port": "scheduling-host-port",
        "big": "scheduling-insufficient-resources",
    }

    for name, cause in expected.items():
        wait_for(lambda name=name: "Unschedulable" in str(scene.pods(name)), "the refusal")
        assert scene.why("deploy", name)["findings"][0]["cause"] == cause


def test_the_api_servers_refusals(scene):
    label = {"metadata": {"labels": {"pod-security.kubernetes.io/enforce": "baseline"}}}
    scene.cluster.patch("Namespace", scene.namespace, label)
    scene.make("v1", "LimitRange", "bounds", spec={"limits": [{"type": "Container", "max": {"memory": "1Gi"}}]})
    scene.deployment("agent", hostNetwork=True)
    scene.deployment("large", container={"resources": {"limits": {"memory": "2Gi"}}})
    scene.deployment("urgent", priorityClassName="absent")
    expected = {"agent": "pod-security-rejected", "large": "limit-range-violated", "urgent": "pod-class-missing"}

    for name, cause in expected.items():
        scene.cluster.wait_condition(scene.cluster.require("Deployment", name, scene.namespace), "ReplicaFailure")
        assert scene.why("deploy", name)["findings"][0]["cause"] == cause
