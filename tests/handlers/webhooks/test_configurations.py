import pytest

from sandbox.cluster import objects
from sandbox.cluster.backends import AdmissionWebhook
from sandbox.cluster.client import ApiError
from sandbox.waiting import wait_for

pytestmark = pytest.mark.usefixtures("declared_rights")
KINDS = ("ValidatingWebhookConfiguration", "MutatingWebhookConfiguration")


@pytest.fixture
def hook(cluster, namespace):
    with AdmissionWebhook(cluster, "guard", namespace) as served:
        yield served


def register(cluster, namespace, client_config, resource="configmaps", build=objects.validating_webhook, **fields):
    """It guards the test's namespace, is named after it, and is called only for what is labelled `app=guarded`."""
    rules, only = [objects.rule(resource, operations=["CREATE"])], {"matchLabels": {"app": "guarded"}}
    return cluster.create(build(namespace, client_config, rules, namespace, objectSelector=only, **fields))


def attempt(cluster, namespace):
    """The API server's error for a guarded request, or None."""
    body = objects.config_map("probe", namespace, labels={"app": "guarded"})
    try:
        cluster.api.call("POST", f"/api/v1/namespaces/{namespace}/configmaps", body, query={"dryRun": "All"})
    except ApiError as error:
        return str(error)
    return None


def refusal(cluster, namespace):
    return wait_for(lambda: attempt(cluster, namespace), "the webhook to refuse a request")


def root(unstuck, name, kind="webhook"):
    answer = unstuck.why(kind, name)
    assert answer["verdict"] == "stuck", answer
    return answer["findings"][0]


def test_a_leftover_pair_of_configurations_is_removed_together_and_comes_back_on_undo(cluster, namespace, unstuck):
    for build in (objects.validating_webhook, objects.mutating_webhook):
        register(cluster, namespace, objects.service_config("removed", namespace), build=build)
    explained = unstuck.json("explain", refusal(cluster, namespace))
    assert explained["rows"][0]["cause"] == "webhook-service-missing"
    assert unstuck.why("mutatingwebhookconfiguration", namespace)["target"]["kind"] == "MutatingWebhookConfiguration"
    assert len(root(unstuck, namespace)["plan"]["steps"]) == 2

    before = [cluster.require(kind, namespace)["webhooks"] for kind in KINDS]

    fixed = unstuck.fix("why-stuck", "webhook", namespace)

    assert fixed["state"] == "fixed"
    wait_for(lambda: attempt(cluster, namespace) is None, "requests to go through")
    assert unstuck.why("webhook", namespace)["verdict"] == "not-found"
    try:
        assert unstuck("undo", fixed["run"], "--yes").status == 0
        assert [cluster.require(kind, namespace)["webhooks"] for kind in KINDS] == before
        assert "removed" in refusal(cluster, namespace)
    finally:
        for kind in KINDS:
            cluster.delete(kind, namespace)


def test_a_wrong_ca_shows_in_the_counters_and_then_in_a_controllers_error(cluster, namespace, hook, unstuck):
    hook.use_unrelated_certificate()
    register(cluster, namespace, hook.client_config(), "*")
    error = refusal(cluster, namespace)

    guess = root(unstuck, namespace)
    assert (guess["cause"], guess["certainty"]) == ("webhook-call-failing", "likely")
    assert unstuck.json("explain", error)["rows"][0]["cause"] == "webhook-certificate-invalid"

    cluster.wait_condition(cluster.create(objects.deployment("guarded", namespace)), "ReplicaFailure")
    finding = root(unstuck, namespace)
    assert (finding["cause"], finding["plan"]) == ("webhook-certificate-invalid", None)
    assert "not signed by its `caBundle`" in finding["summary"]


def test_a_webhook_that_guards_its_own_pods_is_set_aside_while_they_start(cluster, namespace, unstuck):
    cluster.create(objects.service("guarded", namespace))
    made = register(cluster, namespace, objects.service_config("guarded", namespace), "*")
    refusal(cluster, namespace)
    cluster.wait_condition(cluster.create(objects.deployment("guarded", namespace)), "ReplicaFailure")

    finding = root(unstuck, f"{namespace}/guarded", "deploy")

    assert (finding["cause"], finding["culprit"]["name"]) == ("webhook-deadlock", namespace)
    assert finding["plan"]["risk"] == "high"
    try:
        assert unstuck.fix("why-stuck", "webhook", namespace)["state"] == "fixed"
        assert cluster.list("Pod", namespace)
        assert cluster.require(made["kind"], namespace)["webhooks"] == made["webhooks"]
    finally:
        cluster.delete(made["kind"], namespace)


def test_real_timeouts_show_in_the_counters_and_in_the_error(cluster, namespace, hook, unstuck):
    hook.hang()
    register(cluster, namespace, hook.client_config(), timeoutSeconds=1)
    error = refusal(cluster, namespace)

    finding = root(unstuck, namespace)
    assert (finding["cause"], finding["certainty"], finding["plan"]) == ("control-plane-firewall", "likely", None)
    assert f"port {hook.port}" in finding["advice"]
    assert "gcloud" not in finding["advice"]
    assert unstuck.json("explain", error)["rows"][0]["cause"] == "control-plane-firewall"
