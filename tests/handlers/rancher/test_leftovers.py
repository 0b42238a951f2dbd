"""`rancher leftovers`."""

from sandbox.cluster import objects

AUTH = "controller.cattle.io/namespace-auth"


def leave_behind(cluster):
    """Dead webhooks, a dead API, and finalizers. Returns a Terminating namespace, and one in use."""
    stuck, in_use = cluster.namespace("stuck"), cluster.namespace("in-use")
    for name in (stuck, in_use):
        cluster.patch("Namespace", name, {"metadata": {"finalizers": [AUTH]}})
    for name, finalizer in (("ranchers", "wrangler.cattle.io/auth-prov-v2-role"), ("foreign", "example.com/audit")):
        cluster.create(objects.manifest("rbac.authorization.k8s.io/v1", "Role", name, in_use, finalizers=[finalizer]))
        cluster.delete("Role", name, in_use)
    cluster.delete("Namespace", stuck)
    client = objects.service_config("rancher-webhook", "cattle-system")
    rules = [objects.rule("namespaces", operations=["UPDATE"])]
    for build in (objects.validating_webhook, objects.mutating_webhook):
        cluster.create(build("rancher.cattle.io", client, rules, stuck))
    api = cluster.create(objects.api_service("ext.cattle.io", "v1", "imperative-api-extension", "cattle-system"))
    cluster.wait_condition(api, "Available", "False")
    return stuck, in_use


def test_only_what_blocks_is_removed(stage, cluster, unstuck, uninstall, as_handler):
    stuck, in_use = leave_behind(cluster)
    uninstall()

    listed = unstuck("rancher", "leftovers")
    assert listed.status == 1
    assert all(text in listed.stdout for text in ("v1.ext.cattle.io", "management.cattle.io", "rancher-cleanup"))

    assert unstuck.fix("rancher", "leftovers", *as_handler("wildcard"))["state"] == "fixed"

    assert cluster.get("Namespace", stuck) is None
    assert cluster.get("APIService", "v1.ext.cattle.io") is None
    assert cluster.get("ValidatingWebhookConfiguration", "rancher.cattle.io") is None
    assert cluster.require("Namespace", in_use)["metadata"]["finalizers"] == [AUTH]
    assert [role["metadata"]["name"] for role in cluster.list("Role", in_use)] == ["foreign"]
    assert cluster.get("CustomResourceDefinition", "users.management.cattle.io")
    after = unstuck.json("rancher", "leftovers")
    assert after["rows"]
    assert after["diagnoses"] == []
