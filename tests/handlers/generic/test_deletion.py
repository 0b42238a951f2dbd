"""That the fixes for objects which are stuck deleting work, and stop when they should."""

import pytest

from bot.cli import fix
from sandbox.cluster import objects, pod_status
from sandbox.cluster.backends import AdmissionWebhook
from sandbox.cluster.kubelet import HOLD
from sandbox.incidents.namespaces import wait_until_rejected
from tests.handlers.shared.staging import (
    causes,
    claim,
    claim_pod,
    held,
    run,
    unique,
)


@pytest.fixture
def vendor():
    return unique("vendor")


def test_only_the_orphaned_finalizer_is_removed(cluster, unstuck, namespace, vendor, monkeypatch):
    living = unique("living")
    run(cluster, objects.deployment(f"{living}-operator", namespace))
    held(cluster, namespace, "thing", f"{living}.io/keep", f"{vendor}.io/cleanup")

    monkeypatch.setattr("handlers.shared.deletion.conclusion._PARTIAL_DEADLINE", 1)

    result = unstuck.fix("why-stuck", "configmap", f"{namespace}/thing")

    assert causes(result["diagnosis"]) == ["finalizer-owner-running"]
    assert cluster.require("ConfigMap", "thing", namespace)["metadata"]["finalizers"] == [f"{living}.io/keep"]


def test_the_plan_stops_if_the_operator_is_installed_before_it_runs(cluster, unstuck, namespace, vendor, monkeypatch):
    held(cluster, namespace, "thing", f"{vendor}.io/cleanup")
    meanwhile(monkeypatch, lambda: cluster.create(objects.deployment(f"{vendor}-operator", namespace)))

    result = unstuck.fix("why-stuck", "configmap", f"{namespace}/thing")

    assert result["state"] == "obsolete"
    assert cluster.require("ConfigMap", "thing", namespace)["metadata"]["finalizers"]


def test_live_entries_of_a_configuration_survive(cluster, unstuck, namespace, vendor):
    held(cluster, namespace, "thing", f"{vendor}.io/cleanup")
    with AdmissionWebhook(cluster, "live", namespace) as live:
        name, rules = unique("mixed"), [objects.rule("configmaps")]
        configuration = objects.validating_webhook(name, live.client_config(), rules, namespace)
        for dead in ("first", "second"):
            entry = objects.validating_webhook(dead, objects.service_config(dead, namespace), rules, namespace)
            configuration["webhooks"] += entry["webhooks"]
        cluster.create(configuration)
        wait_until_rejected(cluster, "PATCH", "ConfigMap", "thing", namespace)

        result = unstuck.fix("why-stuck", "configmap", f"{namespace}/thing")

    assert result["state"] == "fixed"
    left = cluster.require("ValidatingWebhookConfiguration", name)["webhooks"]
    assert [entry["name"] for entry in left] == [f"{name}.sandbox.example"]


def test_a_finished_pod_is_deleted_to_free_a_claim(cluster, unstuck, namespace):
    cluster.create(claim("data", namespace))
    pod = cluster.create(claim_pod("done", namespace, "data", annotations={HOLD: "true"}))
    cluster.set_status(pod, pod_status.finished(pod))
    cluster.delete("PersistentVolumeClaim", "data", namespace)

    assert unstuck.fix("why-stuck", "pvc", f"{namespace}/data")["state"] == "fixed"


def test_a_pod_on_a_dead_node_is_forced_only_while_the_node_stays_down(
    cluster, kubelet, unstuck, namespace, monkeypatch
):
    node = unique("dead")
    taints = [{"key": node, "effect": "NoSchedule"}]
    made = kubelet.add_node(node, taints=taints)
    cluster.wait_condition(cluster.create(objects.pod("web", namespace, nodeName=node)), "Ready")
    kubelet.kill_node(node)
    cluster.delete("Pod", "web", namespace)

    answer = unstuck.why("pod", f"{namespace}/web")
    meanwhile(monkeypatch, lambda: cluster.set_status(made, made["status"]))
    result = unstuck.fix("why-stuck", "pod", f"{namespace}/web")

    root = answer["findings"][0]
    assert (root["cause"], root["culprit"]["name"], root["plan"]["risk"]) == ("pod-on-dead-node", node, "high")
    assert result["state"] == "obsolete"
    assert causes(result["diagnosis"]) == ["pod-not-stopped"]


def meanwhile(monkeypatch, change):
    """Changes the cluster between the diagnosis and the run of its plan."""
    run_plan = fix.run_plan
    monkeypatch.setattr(fix, "run_plan", lambda *arguments: (change(), run_plan(*arguments))[1])
