import pytest

from bot.api import Obj
from handlers.shared.admission.firewall import Gke, admits_outsiders, control_plane_range, describe_gke, gke_advice
from sandbox.cluster import objects


def test_a_port_that_gke_opens_gets_no_rule(cluster, namespace, private_gke, unstuck):
    cluster.create(objects.service("webhook", namespace, target_port=10250))
    backend = cluster.wait_condition(cluster.create(objects.deployment("webhook", namespace)), "Available")
    cluster.create(objects.validating_webhook(namespace, objects.service_config("webhook", namespace), []))
    error = f'failed calling webhook "{namespace}.sandbox.example": Post "https://webhook": dial tcp: i/o timeout'
    cluster.event(backend, "SyncFailed", error)

    [finding] = unstuck.why("webhook", namespace)["findings"]

    assert finding["cause"] == "control-plane-cannot-reach"
    assert "gcloud" not in finding["advice"]


def test_what_a_node_tells_of_its_cluster():
    metadata = {
        "name": "gke-shop-prod-general-purpose--1a2b3c4d-x9k2",
        "labels": {"cloud.google.com/gke-nodepool": "general-purpose-e2"},
    }
    node = {"metadata": metadata, "spec": {"providerID": "gce://acme-1/europe-west1-b/x"}}

    assert describe_gke(Obj(node)) == Gke(private=True, project="acme-1", cluster="shop-prod")
    assert not describe_gke(Obj({**node, "status": {"addresses": [{"type": "ExternalIP"}]}})).private


@pytest.mark.parametrize(
    ("address", "expected"), [("172.16.0.34", "172.16.0.32/28"), ("34.1.2.3", None), ("127.0.0.1", None), ("::1", None)]
)
def test_only_a_private_address_gives_the_source_range(address, expected):
    source = control_plane_range([address])

    assert source == expected
    assert f"--source-ranges {expected or 'CONTROL_PLANE_CIDR'} " in gke_advice(Gke(private=True), [8080], source)


@pytest.mark.parametrize(
    ("rule", "admitted"),
    [
        ({}, True),
        ({"ports": [{"port": 9443}]}, True),
        ({"ports": [{"port": 9000, "endPort": 9500}]}, True),
        ({"ports": [{"port": 8080}]}, False),
        ({"from": [{"podSelector": {}}]}, False),
        ({"from": [{"namespaceSelector": {}}]}, True),
        ({"from": [{"ipBlock": {"cidr": "172.16.0.0/28"}}]}, True),
    ],
)
def test_which_policies_may_admit_the_api_server(rule, admitted):
    assert admits_outsiders(Obj({"spec": {"ingress": [rule]}}), 9443) is admitted
