"""That the fixes free a namespace from the real namespace controller, and that a capture gives the same answer."""

import pytest

from handlers.namespace import HANDLER
from handlers.products import deployers
from sandbox.cluster import objects
from sandbox.cluster.backends import ConversionWebhook
from sandbox.incidents import namespaces
from tests.handlers.shared.declared_rights import act_with, chosen
from tests.handlers.shared.staging import causes, changes, held, hook, run, unique

VALIDATING, MUTATING = "ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"


@pytest.fixture
def why(unstuck, tmp_path):
    """The live answer, once a replay of its capture has agreed with it."""

    def ask(kind, name):
        live = unstuck.why(kind, name, "--capture", tmp_path / "capture.yaml")
        assert unstuck.why(kind, name, "--from", tmp_path / "capture.yaml")["findings"] == live["findings"]
        return live

    return ask


def test_ranchers_leftovers_go_without_any_wildcard_right(stage, cluster, unstuck, monkeypatch):
    name = namespaces.rancher_leftovers(stage, unique("cattle"))
    act_with(cluster, monkeypatch, [*chosen(HANDLER), *chosen(deployers.HANDLER)])

    answer = unstuck.json("why-stuck", "ns", name, "--fix", "--yes")

    assert changes(answer)[:3] == [
        ("delete", MUTATING, f"rancher.cattle.io-{name}"),
        ("delete", VALIDATING, f"rancher.cattle.io-{name}"),
        ("patch", "Namespace", name),
    ]
    assert answer["result"]["state"] == "fixed"
    assert cluster.get("Namespace", name) is None


def test_every_blocker_is_cleared_by_one_ordered_plan(cluster, unstuck, namespace, why):
    group = f"config.{unique('mesh')}.io"
    with ConversionWebhook(cluster, "bootstrap", namespace) as webhook:
        crd = objects.crd("MeshConfig", group, ("v1alpha1", "v1"))
        crd["spec"]["conversion"] = webhook.conversion()
        cluster.create(crd)
        mesh = objects.manifest(f"{group}/v1alpha1", "MeshConfig", "mesh", namespace, finalizers=[f"{group}/cleanup"])
        cluster.create(mesh)
    cluster.delete("Service", "bootstrap", namespace)
    gate = hook(cluster, namespace, objects.service_config("gone", namespace))
    api = cluster.create(objects.api_service(f"{namespace}.example", "v1", "gone", namespace))
    cluster.wait_condition(api, "Available", "False")
    cluster.delete("Namespace", namespace)

    assert changes(why("ns", namespace)) == [
        ("delete", VALIDATING, gate),
        ("delete", "APIService", api["metadata"]["name"]),
        ("patch", "CustomResourceDefinition", f"meshconfigs.{group}"),
        ("patch", "MeshConfig", "mesh"),
        ("patch", "Namespace", namespace),
    ]
    assert unstuck.fix("why-stuck", "ns", namespace)["state"] == "fixed"
    kept = cluster.require("CustomResourceDefinition", f"meshconfigs.{group}")
    assert kept["spec"]["conversion"] == {"strategy": "None"}


def test_a_cleanup_that_can_never_start_is_skipped(cluster, kubelet, unstuck, namespace):
    vendor, doomed = unique("ray"), cluster.namespace()
    run(cluster, objects.deployment(f"{vendor}-operator", namespace))
    held(cluster, doomed, "ray-cluster", f"{vendor}.io/redis-cleanup")
    cluster.delete("Namespace", doomed)
    refusal = f"unable to create new content in namespace {doomed} because it is being terminated"
    kubelet.set_logs(namespace, vendor, f'ERROR jobs.batch "ray-cluster-redis-cleanup" is forbidden: {refusal}\n')

    answer = unstuck.json("why-stuck", "configmap", f"{doomed}/ray-cluster", "--fix", "--yes")

    assert (causes(answer), answer["result"]["state"]) == (["finalizer-deadlock"], "fixed")


def test_force_finalize_leaves_orphans_that_say_so(cluster, unstuck, namespace, why):
    held(cluster, namespace, "ledger", f"{unique('vendor')}.io/cleanup")
    cluster.delete("Namespace", namespace)

    result = unstuck.fix("force-finalize", "-n", namespace)
    orphan = why("configmap", f"{namespace}/ledger")
    cluster.ensure_namespace(namespace)

    assert (result["state"], causes(orphan)) == ("fixed", ["namespace-missing"])
    assert unstuck("force-finalize").status == unstuck("force-finalize", "a", "b").status == 2
