import pytest

from bot.api import Obj
from handlers.shared.admission.injectors import INJECTORS, ask_of, was_injected
from sandbox.cluster import objects
from sandbox.cluster.backends import AdmissionWebhook
from sandbox.incidents.webhooks import VaultInjector, deploy_asker
from sandbox.waiting import wait_for


@pytest.fixture
def injector(cluster, namespace, declared_rights):
    with VaultInjector(cluster, namespace) as served:
        yield served


def register(injector, namespace):
    """The API server counts calls by webhook name, so each test has its own."""
    configuration = injector.register(namespace, f"{namespace}.vault.hashicorp.com")
    injector.await_calls(namespace)
    return configuration["metadata"]["name"]


def await_later_second(pod):
    wait_for(lambda: objects.timestamp() > pod["metadata"]["creationTimestamp"], "the clock to move on")


def root(unstuck, namespace, name="billing"):
    answer = unstuck.why("deploy", f"{namespace}/{name}")
    assert answer["verdict"] == "stuck", answer
    return answer["findings"][0]


def test_on_private_gke_a_silent_timeout_gets_the_firewall_rule(cluster, namespace, injector, private_gke, unstuck):
    for name, port in (("otel", 9443), ("cert-manager", 10250)):
        cluster.create(objects.service(name, namespace, target_port=port))
        cluster.create(objects.validating_webhook(f"{namespace}-{name}", objects.service_config(name, namespace), []))
    cluster.create(objects.service("converter", namespace, target_port=8443))
    crd = objects.crd("Widget", f"{namespace}.example.com")
    converter = {"conversionReviewVersions": ["v1"], "clientConfig": objects.service_config("converter", namespace)}
    crd["spec"]["conversion"] = {"strategy": "Webhook", "webhook": converter}
    cluster.create(crd)
    injector.hang()
    configuration = register(injector, namespace)
    pod = deploy_asker(cluster, "billing", namespace)
    assert [container["name"] for container in pod["spec"]["containers"]] == ["app"]

    finding = root(unstuck, namespace)

    assert (finding["cause"], finding["certainty"], finding["plan"]) == ("control-plane-firewall", "likely", None)
    assert finding["culprit"]["name"] == configuration
    assert any("fail_open_count" in line for line in finding["evidence"])
    advice = finding["advice"]
    assert f"--rules tcp:8443,tcp:9443,tcp:{injector.port} " in advice
    assert f'ports    = ["8443", "9443", "{injector.port}"]' in advice
    assert "--project example-project" in advice
    assert "^gke-shop-prod" in advice
    assert "recreate the pods" in advice
    assert unstuck.why("webhook", configuration)["findings"][0]["cause"] == "control-plane-firewall"
    assert "control-plane-firewall" in [row["cause"] for row in unstuck.json("triage", namespace)["rows"]]


def test_a_restart_is_offered_only_once_the_injector_is_seen_to_work(cluster, namespace, injector, unstuck):
    register(injector, namespace)
    injector.scale(0)
    pod = deploy_asker(cluster, "billing", namespace)
    down = root(unstuck, namespace)
    assert (down["cause"], down["culprit"]["name"], down["plan"]) == ("webhook-backend-down", injector.name, None)

    await_later_second(pod)
    injector.scale(1)
    unproven = root(unstuck, namespace)
    assert (unproven["cause"], unproven["certainty"], unproven["plan"]) == ("injector-was-down", "likely", None)

    deploy_asker(cluster, "later", namespace)
    assert unstuck.why("deploy", f"{namespace}/later")["verdict"] == "healthy"
    assert (root(unstuck, namespace)["cause"], root(unstuck, namespace)["certainty"]) == (
        "injector-was-down",
        "confirmed",
    )
    assert unstuck.fix("why-stuck", "deploy", f"{namespace}/billing")["state"] == "fixed"
    [replacement] = cluster.list("Pod", namespace, {"app": "billing"})
    assert replacement["spec"]["containers"][-1]["name"] == "vault-agent"


def test_an_injector_that_refuses_connections_is_unreachable_now(cluster, namespace, injector, unstuck):
    register(injector, namespace)
    injector.stop()
    deploy_asker(cluster, "billing", namespace)

    finding = root(unstuck, namespace)

    assert (finding["cause"], finding["plan"]) == ("injector-unreachable", None)


def test_no_injector_then_one_that_skips_the_pod_then_one_that_came_late(cluster, namespace, injector, unstuck):
    pod = deploy_asker(cluster, "billing", namespace)
    assert root(unstuck, namespace)["cause"] == "injector-not-installed"

    injector.register("elsewhere", f"{namespace}.vault.hashicorp.com")
    assert root(unstuck, namespace)["cause"] == "injection-not-selected"

    await_later_second(pod)
    register(injector, namespace)
    late = root(unstuck, namespace)
    assert (late["cause"], late["plan"]["action"]) == ("injection-pod-too-old", "restart")


def test_a_removed_injector_is_not_mended_by_deleting_its_webhook(cluster, namespace, unstuck):
    cluster.patch("Namespace", namespace, {"metadata": {"labels": {"istio-injection": "enabled"}}})
    cluster.wait_condition(cluster.create(objects.deployment("billing", namespace)), "Available")
    assert unstuck.why("deploy", f"{namespace}/billing")["verdict"] == "healthy", "a leftover label asks nobody"
    rules = [objects.rule("pods", operations=["CREATE"])]
    client = objects.service_config("istiod", namespace)
    cluster.create(objects.mutating_webhook(namespace, client, rules, namespace, failurePolicy="Ignore"))

    finding = root(unstuck, namespace)

    assert (finding["cause"], finding["plan"]) == ("webhook-service-missing", None)
    assert "Istio sidecar" in finding["chain"][-1]


def test_an_operator_that_answers_but_has_no_instrumentation(cluster, namespace, unstuck):
    cluster.create(objects.crd("Instrumentation", "opentelemetry.io"))
    with AdmissionWebhook(cluster, "opentelemetry-operator", namespace) as operator:
        rules = [objects.rule("pods", operations=["CREATE"])]
        cluster.create(objects.mutating_webhook(namespace, operator.client_config(), rules, namespace))
        asks = {"instrumentation.opentelemetry.io/inject-java": "true"}
        cluster.wait_condition(
            cluster.create(objects.deployment("billing", namespace, pod_annotations=asks)), "Available"
        )

        assert root(unstuck, namespace)["cause"] == "injection-not-configured"


@pytest.mark.parametrize(
    ("own", "namespace_settings", "spec", "missing"),
    [
        ({"vault.hashicorp.com/agent-inject": "false"}, {}, {}, []),
        ({"vault.hashicorp.com/agent-inject": "true"}, {}, {"initContainers": [{"name": "vault-agent-init"}]}, []),
        ({}, {"istio.io/rev": "1-24"}, {}, ["Istio"]),
        ({"sidecar.istio.io/inject": "false"}, {"istio-injection": "enabled"}, {}, []),
        ({"sidecar.istio.io/inject": "true"}, {"istio-injection": "disabled"}, {}, []),
        ({}, {"istio-injection": "enabled"}, {"hostNetwork": True}, []),
        ({}, {"istio-injection": "enabled"}, {"initContainers": [{"name": "istio-proxy"}]}, []),
        ({}, {"istio-injection": "enabled"}, {"containers": [{"name": "istio-proxy", "image": "auto"}]}, ["Istio"]),
        ({"linkerd.io/inject": "disabled"}, {"linkerd.io/inject": "enabled"}, {}, []),
        ({"linkerd.io/inject": "ingress", "dapr.io/enabled": "true"}, {}, {}, ["Linkerd", "Dapr"]),
    ],
)
def test_who_asks_and_who_got_it(own, namespace_settings, spec, missing):
    pod = Obj({"metadata": {"name": "a", "namespace": "shop", "annotations": own}, "spec": spec})

    found = [each.name for each in INJECTORS if ask_of(each, pod, namespace_settings) and not was_injected(each, pod)]

    assert found == missing


def test_a_restart_for_a_sidecar_names_its_outage_and_spares_an_operators_workload(
    cluster, namespace, injector, unstuck
):
    pod = deploy_asker(cluster, "billing", namespace)
    recreate = {"spec": {"strategy": {"type": "Recreate", "rollingUpdate": None}}}
    cluster.patch("Deployment", "billing", recreate, namespace)
    await_later_second(pod)
    register(injector, namespace)
    deploy_asker(cluster, "later", namespace)
    plan = root(unstuck, namespace)["plan"]
    owner = objects.owner_reference(cluster.create(objects.config_map("operator", namespace)))
    cluster.patch("Deployment", "billing", {"metadata": {"ownerReferences": [owner]}}, namespace)

    assert (root(unstuck, namespace)["plan"], "it is down meanwhile" in plan["consequences"]) == (None, True)
