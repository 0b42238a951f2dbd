"""`why-stuck cluster`: removals that really run."""

from datetime import timedelta

from sandbox.cluster import objects
from sandbox.incidents import rancher
from sandbox.incidents.rancher import FLEET, MANAGEMENT, PROVISIONING, WORKSPACE, condition, connected, disconnected

REMOVING = [*disconnected(), condition("Removed", "Unknown", "Waiting", ago=timedelta(hours=5))]


def pools():
    every = {"etcdRole": True, "controlPlaneRole": True, "workerRole": True}
    pool = {"name": "pool", "quantity": 1, "machineConfigRef": {"kind": "VmwarevsphereConfig", "name": "pool"}}
    return {"rkeConfig": {"machinePools": [{**pool, **every}]}}


def register(cluster, name, conditions, spec=None, **management_spec):
    return rancher.register(cluster, name, conditions, spec, management_spec, fleet=False)


def machine(cluster, name, **status):
    held = ["machine.cluster.x-k8s.io"]
    body = objects.manifest("cluster.x-k8s.io/v1beta1", "Machine", f"{name}-pool-1", WORKSPACE, finalizers=held)
    return cluster.set_status(cluster.create({**body, "spec": {"clusterName": name}}), status)


def root(answer):
    finding = answer["findings"][0]
    return answer["verdict"], finding["cause"], finding["culprit"]["name"], finding["plan"] is not None


def test_a_lost_import_is_forgotten_and_its_neighbour_is_not(stage, cluster, unstuck, as_handler):
    lost = rancher.lost_import(stage)
    neighbour = rancher.register(cluster, "old-edge-2", connected())

    assert unstuck.fix("why-stuck", "cluster", lost.name, *as_handler())["state"] == "fixed"

    for kind in (PROVISIONING, MANAGEMENT, FLEET):
        assert [each["metadata"]["name"] for each in cluster.list(kind)] in ([neighbour.name], [neighbour.id])
    assert cluster.get("Namespace", lost.fleet_namespace) is None
    assert "deletionTimestamp" not in cluster.require("Namespace", neighbour.fleet_namespace)["metadata"]


def test_a_dead_webhook_that_guards_the_finalizers_goes_first(stage, cluster, unstuck, uninstall):
    rancher.remove(cluster, register(cluster, "guarded", REMOVING))
    uninstall()
    client, rule = objects.service_config("rancher-webhook", "cattle-system"), objects.rule("clusters", "*")
    cluster.create(objects.validating_webhook("rancher.cattle.io", client, [rule]))
    answer = unstuck.json("why-stuck", "cluster", "guarded", "--fix", "--yes")
    assert root(answer) == ("stuck", "webhook-service-missing", "rancher.cattle.io", True)
    assert [step["op"] for step in answer["findings"][0]["plan"]["steps"]] == ["delete", "patch", "patch"]
    assert (answer["result"]["state"], cluster.list(PROVISIONING)) == ("fixed", [])


def test_machines_that_may_exist_need_a_persons_word(stage, cluster, unstuck):
    names = rancher.remove(cluster, register(cluster, "vms", REMOVING, pools()))
    machine(cluster, "vms", phase="Deleting")

    answer = unstuck.json("rancher", "finish-removal", "vms", "--machines-gone", "--fix", "--yes")

    assert (answer["findings"][0]["plan"]["risk"], answer["result"]["state"]) == ("high", "fixed")
    assert (cluster.get(PROVISIONING, "vms", WORKSPACE), cluster.get(MANAGEMENT, names.id)) == (None, None)


def test_local_live_and_kept_clusters_are_not_forgotten_even_on_request(stage, cluster, unstuck):
    rancher.remove(cluster, register(cluster, "local", disconnected()))
    rancher.remove(cluster, register(cluster, "live", connected()))
    register(cluster, "kept", disconnected())
    for name, why in (("local", "never removed"), ("live", "still connected"), ("kept", "not being removed")):
        assert why in unstuck("rancher", "finish-removal", name, "--machines-gone", "--fix", "--yes").stderr


def test_a_cluster_that_reconnects_before_the_run_is_left_alone(stage, cluster, unstuck, monkeypatch):
    names = rancher.remove(cluster, register(cluster, "back", REMOVING))
    reconnect = {"status": {"conditions": connected()}}
    monkeypatch.setattr("bot.cli.terminal.confirm", lambda *_: cluster.patch(MANAGEMENT, names.id, reconnect))
    assert unstuck.json("why-stuck", "cluster", "back", "--fix")["result"]["state"] == "obsolete"
    assert cluster.require(PROVISIONING, "back", WORKSPACE)["metadata"]["finalizers"]
