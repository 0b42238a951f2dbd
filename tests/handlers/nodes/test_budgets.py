from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.api import Obj
from handlers.nodes import HANDLER
from handlers.nodes.budgets import replicas_for_one_eviction
from sandbox.cluster.objects import manifest
from sandbox.incidents.nodes import add_budget, add_pool_node, blocked_drain, run_in_pool
from sandbox.waiting import wait_for
from tests.handlers.shared.declared_rights import use_rights_of


def test_one_replica_under_a_budget_gets_a_second_and_then_drains(
    cluster, kubelet, namespace, pool, unstuck, monkeypatch
):
    node = blocked_drain(cluster, kubelet, namespace, pool)
    [pod] = cluster.list("Pod", namespace)
    with pytest.raises(RuntimeError, match="disruption budget") as refused:
        cluster.kubectl("drain", node, "--timeout=1s")
    use_rights_of(HANDLER, cluster, monkeypatch)

    [finding] = unstuck.why("node", node)["findings"]
    assert (finding["cause"], finding["culprit"]["kind"]) == ("pdb-allows-no-eviction", "PodDisruptionBudget")
    assert [(step["op"], step["object"]["kind"]) for step in finding["plan"]["steps"]] == [("patch", "Deployment")]
    assert unstuck.json("explain", str(refused.value))["diagnoses"][0]["findings"][0]["cause"] == finding["cause"]
    [refusal] = unstuck.json("drain", node)["findings"]
    assert (refusal["cause"], refusal["plan"]) == ("pdb-allows-no-eviction", None)

    assert unstuck.fix("why-stuck", "node", node)["state"] == "fixed"
    assert unstuck.fix("drain", node)["state"] == "fixed"

    assert cluster.get("Pod", pod["metadata"]["name"], namespace) is None
    assert cluster.get("PodDisruptionBudget", "gateway", namespace)["spec"]["minAvailable"] == 1


def test_an_autoscalers_minimum_is_raised_in_place_of_the_count(cluster, kubelet, namespace, pool, unstuck):
    run_in_pool(cluster, "scaled", namespace, pool)
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "scaled"}
    spec = {"scaleTargetRef": target, "minReplicas": 1, "maxReplicas": 2}
    cluster.create(manifest("autoscaling/v2", "HorizontalPodAutoscaler", "scaled", namespace, spec=spec))
    add_budget(cluster, "scaled", namespace, minAvailable=1)
    add_pool_node(kubelet, f"{pool}-2", pool)

    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(unstuck.fix, "why-stuck", "pdb", f"{namespace}/scaled")
        raised = {**spec, "minReplicas": 2, "maxReplicas": 2}
        wait_for(
            lambda: raised.items() <= cluster.require("HorizontalPodAutoscaler", "scaled", namespace)["spec"].items(),
            "the autoscaler's minimum to be raised",
        )
        # The autoscaler would do this at its next pass, up to 15 s later.
        cluster.patch("Deployment", "scaled", {"spec": {"replicas": 2}}, namespace)
    assert result.result()["state"] == "fixed"


@pytest.mark.parametrize(
    ("rule", "replicas", "needed"),
    [
        ({"minAvailable": 1}, 1, 2),
        ({"minAvailable": 3}, 2, 4),
        ({"minAvailable": "80%"}, 2, 5),
        ({"minAvailable": "100%"}, 3, None),
        ({"maxUnavailable": 0}, 3, None),
        ({"maxUnavailable": "0%"}, 3, None),
    ],
)
def test_how_many_replicas_let_one_go(rule, replicas, needed):
    assert replicas_for_one_eviction(Obj({"spec": rule}), replicas) == needed
