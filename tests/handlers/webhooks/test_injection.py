import pytest

from bot.api import Obj
from handlers.shared.admission.injectors import INJECTORS, ask_of, was_injected
from sandbox.cluster import objects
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


def test_a_silent_timeout_shows_in_the_api_servers_counters(cluster, namespace, injector, unstuck):
    injector.hang()
    configuration = register(injector, namespace)
    deploy_asker(cluster, "billing", namespace)

    finding = root(unstuck, namespace)

    assert (finding["cause"], finding["culprit"]["name"]) == ("control-plane-firewall", configuration)
    assert any("fail_open_count" in line for line in finding["evidence"])


def test_a_restart_brings_the_sidecar_once_the_injector_is_back(cluster, namespace, injector, unstuck):
    register(injector, namespace)
    injector.scale(0)
    await_later_second(deploy_asker(cluster, "billing", namespace))
    injector.scale(1)
    deploy_asker(cluster, "later", namespace)

    assert unstuck.fix("why-stuck", "deploy", f"{namespace}/billing")["state"] == "fixed"
    [replacement] = cluster.list("Pod", namespace, {"app": "billing"})
    assert replacement["spec"]["containers"][-1]["name"] == "vault-agent"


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
