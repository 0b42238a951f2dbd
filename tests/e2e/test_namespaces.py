"""From the slash command to the real namespace controller finishing, over both of Slack's transports."""

import pytest

from sandbox.cluster import objects
from sandbox.incidents import namespaces
from sandbox.slack import LEAD_A, LEAD_B, RESPONDER, VIEWER
from tests.e2e.installation import Installation
from tests.handlers.shared.staging import held, hook, unique

WEBHOOKS = "ValidatingWebhookConfiguration"


@pytest.fixture(scope="module")
def http_bot(control_plane, tmp_path_factory):
    with Installation(control_plane.kubeconfig, tmp_path_factory.mktemp("bot"), transport="http") as installation:
        yield installation


def test_ranchers_leftovers_go_with_one_approval(bot, stage, cluster):
    name = namespaces.rancher_leftovers(stage, unique("cattle"))

    card = bot.ask(VIEWER, f"why-stuck ns {name}")
    assert "Rancher is gone" in card.plain
    assert namespaces.RANCHER_FINALIZER in card.plain
    done = bot.approve(card)

    assert cluster.get("Namespace", name) is None
    assert cluster.get(WEBHOOKS, f"rancher.cattle.io-{name}") is None
    bot.slack.click(RESPONDER, done, "undo")
    undo = bot.slack.wait_for_message(lambda message: "approve" in message.buttons, thread_ts=card.ts)
    assert f"{WEBHOOKS} rancher.cattle.io-{name}: absent → created" in undo.plain
    assert undo.plain.count("Also affects: the reverse of") == undo.plain.count("Also affects") > 0


def test_an_orphaned_api_service_goes_with_one_approval(http_bot, stage, cluster):
    name = namespaces.orphaned_api_service(stage, unique("reports"))

    card = http_bot.ask(VIEWER, f"why-stuck ns {name}")
    assert f"v1.{name}.sandbox.example" in card.plain
    http_bot.approve(card)

    assert cluster.get("Namespace", name) is None
    assert cluster.get("APIService", f"v1.{name}.sandbox.example") is None


def test_a_removed_operators_finalizers_go_with_one_approval(bot, stage, cluster):
    name = namespaces.orphaned_finalizers(stage, unique("tunnels"))

    card = bot.ask(VIEWER, f"why-stuck ns/{name}")
    assert f"Ingress {name}/shop" in card.plain.replace("`", "")
    assert "outside the cluster" in card.plain
    bot.approve(card)

    assert cluster.get("Namespace", name) is None


def test_two_dead_webhooks_go_with_one_approval_and_a_third_stays(http_bot, stage, cluster, namespace):
    unrelated = hook(cluster, namespace, objects.service_config("unrelated", namespace))
    name = namespaces.dead_operator_webhooks(stage, unique("vault"))
    cluster.wait_condition(cluster.require("Namespace", name), "NamespaceDeletionContentFailure")

    card = http_bot.ask(VIEWER, f"why-stuck ns {name}")
    assert "a dead webhook blocks a deletion" in card.plain
    http_bot.approve(card)

    assert cluster.get("Namespace", name) is None
    left = {each["metadata"]["name"] for each in cluster.list(WEBHOOKS)}
    assert unrelated in left
    assert not {f"externalsecret-validate-{name}", f"secretstore-validate-{name}"} & left


def test_force_finalize_takes_two_people(bot, cluster, namespace):
    held(cluster, namespace, "ledger", f"{unique('vendor')}.io/cleanup")
    cluster.delete("Namespace", namespace)

    card = bot.ask(RESPONDER, f"force-finalize {namespace}")
    assert "ledger" in card.plain
    assert bot.slack.approve(LEAD_A, card).ok
    bot.until(card, "Needs 1 more")
    assert cluster.require("Namespace", namespace)["spec"]["finalizers"] == ["kubernetes"]
    bot.approve(card, LEAD_B)

    assert cluster.get("Namespace", namespace) is None
    assert cluster.get("ConfigMap", "ledger", namespace) is not None, "the orphan that the card named"
    cluster.ensure_namespace(namespace)  # without its namespace, the orphan could not be cleaned up
