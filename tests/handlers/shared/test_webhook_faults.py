"""Which webhooks a request meets, checked against the API server."""

import pytest

from bot.api import Kind, kinds
from bot.diagnosis.engine import Engine
from bot.diagnosis.registry import Registry
from bot.kube.clusters import Clusters
from handlers.shared.admission.matching import matching_webhooks
from handlers.shared.admission.webhook_faults import split_errors
from sandbox.cluster import objects
from sandbox.cluster.backends import AdmissionWebhook
from sandbox.waiting import wait_for
from tests.handlers.shared.staging import unique


@pytest.fixture
def investigate(control_plane):
    return Engine(Registry.load(), Clusters.from_kubeconfig(str(control_plane.kubeconfig))).investigate


def rule(resource, **fields):
    return {"rules": [{**objects.rule(resource), **fields}]}


def test_matching_agrees_with_the_api_server(cluster, namespace, investigate):
    group = f"{unique('match')}.io"
    cluster.create(objects.crd("Thing", group, ("v1", "v2"), status=True))
    cluster.create(objects.manifest(f"{group}/v2", "Thing", "one", namespace, labels={"tier": "gold"}))
    ours = {"apiGroups": [group]}
    variants = {
        "plain": rule("things", **ours),
        "wildcard": rule("*", apiGroups=["*"]),
        "everything": rule("*/*", **ours),
        "subresources": rule("things/*", **ours),
        "status": rule("*/status", **ours),
        "create-only": rule("things", operations=["CREATE"], **ours),
        "cluster-scope": rule("*", scope="Cluster", apiGroups=["*"]),
        "equivalent": rule("things", apiVersions=["v1"], **ours),
        "exact": {**rule("things", apiVersions=["v1"], **ours), "matchPolicy": "Exact"},
        "gold": {**rule("things", **ours), "objectSelector": {"matchLabels": {"tier": "gold"}}},
        "silver": {**rule("things", **ours), "objectSelector": {"matchLabels": {"tier": "silver"}}},
        "elsewhere": {**rule("*", apiGroups=["", group]), "namespaceSelector": {"matchLabels": {group: "x"}}},
    }
    with AdmissionWebhook(cluster, "witness", namespace) as witness:
        called = set()
        answer = witness.answer
        witness.answer = lambda path, body: (called.add((path[1:], body["request"]["uid"])), answer(path, body))[1]
        configuration = objects.validating_webhook(unique("variants"), {}, [])
        configuration["webhooks"] = []
        for name, fields in variants.items():
            entry = objects.validating_webhook(name, witness.client_config(f"/{name}"), [], namespace)["webhooks"][0]
            label = {"matchExpressions": [{"key": "probe", "operator": "In", "values": [namespace]}]}
            configuration["webhooks"].append({**entry, "objectSelector": label, **fields})
        probe = {"metadata": {"labels": {"probe": namespace}}}
        cluster.patch(f"Thing.{group}", "one", probe, namespace)
        cluster.patch("Namespace", namespace, probe)
        cluster.create(configuration)

        def really_called(kind, name, place, subresource):
            called.clear()
            cluster.patch(kind, name, {"metadata": {"annotations": {"n": unique("")}}}, place, subresource)
            return {name for name, _ in called}

        wait_for(lambda: really_called(f"Thing.{group}", "one", namespace, None), "the webhooks to be called")
        investigation = investigate()
        for kind, name, place, subresource in [
            (Kind(group, "Thing"), "one", namespace, None),
            (Kind(group, "Thing"), "one", namespace, "status"),
            (kinds.NAMESPACE, namespace, None, None),
        ]:
            real = really_called(f"{kind.kind}.{kind.group}".rstrip("."), name, place, subresource)
            matched = matching_webhooks(
                investigation, "UPDATE", investigation.reader.get(kind, name, place), subresource
            )
            assert {each.name.partition(".")[0] for each in matched} & set(variants) == real != set()
        itself = investigation.reader.get(kinds.VALIDATING_WEBHOOKS, configuration["metadata"]["name"])
        assert matching_webhooks(investigation, "DELETE", itself) == []
        cluster.delete("ValidatingWebhookConfiguration", itself.name)


def test_a_message_is_split_into_its_errors():
    first, second = 'failed calling webhook "a.io": i/o timeout', 'admission webhook "b.io" denied the request: no'
    assert split_errors(f"2 remaining: {second}, Internal error occurred: {first}") == [second, first]
    assert split_errors("nothing of the kind") == []
