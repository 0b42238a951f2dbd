import pytest

from bot.api import Obj
from handlers.products.gke.firewall_rule import Gke, control_plane_range, describe_gke, gke_advice
from handlers.shared.admission.firewall import admits_outsiders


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
