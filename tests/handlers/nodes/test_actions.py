from concurrent.futures import ThreadPoolExecutor

from sandbox.cluster import objects, pod_status
from sandbox.cluster.objects import manifest
from sandbox.incidents.nodes import add_budget, add_pool_node, in_pool, run_in_pool
from sandbox.waiting import wait_for


def pods_on(cluster, namespace, node):
    return [pod for pod in cluster.list("Pod", namespace) if pod["spec"].get("nodeName") == node]


def test_cordon_and_uncordon(cluster, namespace, pool, unstuck):
    node = f"{pool}-1"
    assert unstuck.json("uncordon", node)["findings"][0]["cause"] == "node-already-so"
    assert unstuck.json("cordon", node)["findings"][0]["plan"]["risk"] == "medium"
    assert not cluster.require("Node", node)["spec"].get("unschedulable")

    assert unstuck.fix("cordon", node)["state"] == "fixed"
    assert cluster.require("Node", node)["spec"]["unschedulable"]
    assert unstuck.json("cordon", node)["findings"][0]["plan"] is None

    assert unstuck.fix("uncordon", f"node/{node}")["state"] == "fixed"
    assert not cluster.require("Node", node)["spec"].get("unschedulable")
    assert unstuck("drain", "no-such-node").status == 3


def test_losses_need_explicit_options_and_node_pods_stay(cluster, kubelet, control_plane, namespace, pool, unstuck):
    node = f"{pool}-1"
    agent = objects.deployment("agent", namespace, **in_pool(pool))["spec"]
    del agent["replicas"]
    cluster.create(manifest("apps/v1", "DaemonSet", "agent", namespace, spec=agent))
    mirror = {"kubernetes.io/config.mirror": "1"}
    cluster.create(objects.pod("static", namespace, annotations=mirror, nodeName=node))
    cluster.create(objects.pod("debug", namespace, nodeName=node))
    run_in_pool(cluster, "cache", namespace, pool, volumes=[{"name": "scratch", "emptyDir": {}}])
    wait_for(lambda: len(pods_on(cluster, namespace, node)) == 4, "all pods")
    add_pool_node(kubelet, f"{pool}-2", pool)

    refusals = unstuck.json("drain", node)["findings"]
    assert [(each["cause"], each["plan"]) for each in refusals] == [
        ("drain-bare-pods", None),
        ("drain-local-data", None),
    ]
    assert f"{namespace}/debug" in refusals[0]["summary"]
    assert unstuck.json("drain", node, "--force")["findings"][0]["cause"] == "drain-local-data"

    words = ("drain", node, "--force", "--delete-emptydir-data", "--ignore-daemonsets")
    plan = unstuck.json(*words)["findings"][0]["plan"]
    assert plan["risk"] == "high"
    assert plan["consequences"].startswith(f"Lost for good, as nothing recreates them: `{namespace}/debug`")
    assert [step["op"] for step in plan["steps"]] == ["patch", "evict", "evict"]
    assert unstuck.fix(*words)["state"] == "fixed"

    assert {pod["metadata"]["labels"]["app"] for pod in pods_on(cluster, namespace, node)} == {"agent", "static"}
    writes = [event["objectRef"] for event in control_plane.audit_events() if "objectRef" in event]
    assert {each.get("subresource") for each in writes if each.get("namespace") == namespace} == {"eviction"}


def test_a_drain_waits_for_the_budget(cluster, kubelet, control_plane, namespace, pool, unstuck):
    node = f"{pool}-1"
    run_in_pool(cluster, "api", namespace, pool, replicas=2)
    add_budget(cluster, "api", namespace, maxUnavailable=1)
    add_pool_node(kubelet, f"{pool}-2", pool)
    release = kubelet.behave(
        namespace,
        {"app": "api"},
        lambda pod: None if pod["spec"]["nodeName"] == node else pod_status.running(pod, ready=False),
    )
    assert unstuck.json("drain", node)["findings"][0]["plan"]["risk"] == "medium"

    def was_refused():
        events = control_plane.audit_events()
        return any(namespace in each["requestURI"] and each["responseStatus"]["code"] == 429 for each in events)

    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(unstuck.fix, "drain", node)
        try:
            wait_for(was_refused, "the second eviction to be refused")
            left = [pod for pod in pods_on(cluster, namespace, node) if "deletionTimestamp" not in pod["metadata"]]
        finally:
            release()
            kubelet.behave(namespace, {"app": "api"}, lambda _: None)

    assert len(left) == 1
    assert result.result()["state"] == "fixed"
    assert pods_on(cluster, namespace, node) == []


def test_draining_a_dead_node_does_not_wait_for_its_pods_to_stop(cluster, kubelet, namespace, pool, unstuck):
    node = f"{pool}-1"
    run_in_pool(cluster, "web", namespace, pool)
    kubelet.kill_node(node)
    assert "will stay Terminating" in unstuck.json("drain", node)["findings"][0]["plan"]["consequences"]

    result = unstuck.fix("drain", node)

    assert result["state"] == "fixed"
    assert "Still terminating" in result["message"]
