"""Rancher's incidents, from the slash command to the verified fix."""

import json

import pytest

from sandbox.cluster import pod_status
from sandbox.incidents import rancher
from sandbox.incidents.rancher import FLEET, MANAGEMENT, PROVISIONING, rejection
from sandbox.slack import LEAD_A, LEAD_B, RESPONDER, VIEWER
from sandbox.standins.rancher_admin import USER, password_hash
from sandbox.standins.rancher_webhook import CONFIGURATION, NAME, NAMESPACE
from sandbox.waiting import wait_for
from tests.e2e.installation import ROLES, Installation

CLUSTER_LEAD = "U0CLUSTERLEAD"
KINDS = ("MutatingWebhookConfiguration", "ValidatingWebhookConfiguration")


@pytest.fixture(scope="module")
def bot(control_plane, cluster, tmp_path_factory):
    config = {"roles": [*ROLES, {"role": "lead", "users": [CLUSTER_LEAD], "clusters": ["sandbox"]}]}
    directory = tmp_path_factory.mktemp("bot")
    with (
        cluster.tracking(),
        Installation(control_plane.kubeconfig, directory, parts=("front", "worker"), config=config) as installation,
    ):
        rancher.install(cluster)
        cluster.ensure_namespace("fleet-local")
        installation.slack.add_user(CLUSTER_LEAD)
        yield installation


def entries(cluster):
    return [(cluster.get(kind, CONFIGURATION) or {}).get("webhooks") for kind in KINDS]


def test_a_cluster_stuck_in_removing_is_forgotten(bot, stage, cluster):
    lost = rancher.lost_import(stage)
    card = bot.ask(VIEWER, f"why-stuck cluster {lost.name}")
    assert "has been Removing" in card.plain

    bot.approve(card, LEAD_A, RESPONDER)

    assert [cluster.list(kind) for kind in (PROVISIONING, MANAGEMENT, FLEET)] == [[], [], []]
    assert cluster.get("Namespace", lost.fleet_namespace) is None


@pytest.mark.parametrize("command", ["rancher reset-password", "rancher ensure-admin"])
def test_only_a_lead_over_all_clusters_may_ask_about_the_admin(bot, command):
    for person in (VIEWER, RESPONDER, CLUSTER_LEAD):
        refusal = bot.ask(person, command)
        assert (refusal.visible_to, refusal.buttons) == (person, {})
        assert "all clusters" in refusal.plain


def test_the_new_password_is_seen_once_by_the_asker_and_is_kept_nowhere(bot, stage, cluster, kubelet):
    commands, earlier = rancher.lost_password(stage), len(kubelet.exec_calls(NAMESPACE))
    card = bot.ask(LEAD_A, "rancher reset-password")
    assert "Only @Lead A can reveal" in card.plain
    assert "all clusters" in bot.press(CLUSTER_LEAD, card, "approve").plain

    ended = bot.approve(card, LEAD_A, LEAD_B)

    (password,) = commands.printed
    assert len(kubelet.exec_calls(NAMESPACE)) == earlier + 1
    assert cluster.require(USER, "user-b7x2k")["password"] == password_hash(password)
    waiting_in_redis = bot.redis_dump()
    assert 0 < bot.redis.ttl(f"unstuck:value:secret:{card.buttons['approve']['value']}") <= 600

    def reveal(person):
        before = {view.id for view in bot.slack.views(person)}
        assert bot.slack.click(person, ended, "reveal").ok
        return bot.slack.wait_for_view(person, lambda view: view.id not in before and view.edits).plain

    assert password not in reveal(LEAD_B)
    shown = reveal(LEAD_A)
    assert password in shown
    assert "change it" in shown.lower()
    assert password not in reveal(LEAD_A)
    wait_for(lambda: "reveal" not in bot.slack.refresh(card).buttons, "the Reveal button to go")
    assert [entry["actor"] for entry in bot.audit("revealed")] == [LEAD_A]

    assert [call.method for call in bot.slack.calls if password in json.dumps(call.arguments)] == ["views.update"]
    for place in (bot.slack.transcript(), bot.logs(), json.dumps(bot.audit()), waiting_in_redis, bot.redis_dump()):
        assert "reset" in place.lower()
        assert password not in place


def test_a_command_runs_as_the_impersonated_lead_and_not_as_the_worker(bot, stage, kubelet):
    rancher.lost_password(stage)
    earlier, worker = len(kubelet.exec_calls(NAMESPACE)), {"lease_seconds": 4}
    powerless = [{"slack_user": lead, "user": "powerless"} for lead in (LEAD_A, LEAD_B)]
    stage.running.callback(bot.reconfigure, {"worker": worker})
    bot.reconfigure({"worker": worker | {"impersonate": powerless}})

    ended = bot.approve(bot.ask(LEAD_A, "rancher reset-password"), LEAD_A, LEAD_B, expect="Failed.")

    assert "powerless" in ended.plain
    assert len(kubelet.exec_calls(NAMESPACE)) == earlier


def test_a_refusing_webhook_is_restarted(bot, stage, cluster):
    rancher.refusing_webhook(stage)
    card = bot.ask(VIEWER, f"why-stuck webhook {CONFIGURATION}")
    assert "Rancher's webhook does not answer" in card.plain

    bot.approve(card, LEAD_A, LEAD_B)

    assert all(entries(cluster))
    assert rejection(cluster) is None


def test_the_webhooks_come_back_when_the_worker_is_killed_halfway(bot, stage, cluster, kubelet):
    wait_for(lambda: not cluster.list("Pod", NAMESPACE, {"app": NAME}), "the last test's pods to go")
    webhook = rancher.refusing_webhook(stage)
    webhook.writes_configurations = False  # so only the bot can bring them back
    before = entries(cluster)
    release = kubelet.behave(NAMESPACE, {"app": NAME}, lambda pod: pod_status.running(pod, ready=False))
    card = bot.ask(VIEWER, "why-stuck cluster local")
    for lead in (LEAD_A, LEAD_B):
        assert bot.slack.approve(lead, card).ok
    wait_for(lambda: len(cluster.list("Pod", NAMESPACE, {"app": NAME})) == 2, "the restart to begin")

    (worker,) = bot.workers
    worker.kill()

    assert entries(cluster) == [None, None]
    release()
    bot.start("worker")
    assert "Fixed." in bot.ended(card).plain
    assert entries(cluster) == before
    assert rejection(cluster) is None
