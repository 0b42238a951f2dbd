"""Who can approve, and what one approval sets off."""

import re
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from sandbox.cluster import objects
from sandbox.incidents import namespaces, workloads
from sandbox.slack import ALERTS, GUEST, LEAD_A, LEAD_B, OUTSIDER, RESPONDER, VIEWER
from sandbox.waiting import wait_for
from tests.e2e.held_objects import FINALIZER, card_for, held_config_map, writes_to
from tests.e2e.installation import ROLES, Installation

SHOP_LEAD, GROUP_LEAD, LEADS = "U0SHOPLEAD", "U0GROUPLEAD", "S0LEADS"


@pytest.fixture(scope="module")
def bot(control_plane, tmp_path_factory):
    roles = [
        *ROLES,
        {"role": "viewer", "everyone": True},
        {"role": "lead", "users": [SHOP_LEAD], "namespaces": ["shop-*"]},
        {"role": "lead", "groups": [LEADS], "users": [GUEST, OUTSIDER]},
    ]
    config = {"roles": roles, "approval": {"break_glass": True}, "protected_namespaces": ["guarded-*"]}
    with Installation(control_plane.kubeconfig, tmp_path_factory.mktemp("bot"), config=config) as installation:
        installation.slack.add_user(SHOP_LEAD)
        installation.slack.set_group(LEADS, [installation.slack.add_user(GROUP_LEAD)])
        yield installation


@pytest.fixture
def held(bot, cluster, namespace):
    return card_for(bot, cluster, namespace)


def test_a_lead_approves_and_the_fix_is_verified(bot, cluster, control_plane, namespace, held):
    name, card = held
    assert FINALIZER in card.plain
    assert "confirm" not in card.buttons["approve"]
    assert LEAD_A in card.mentions
    assert not writes_to(control_plane, namespace)

    ended = bot.approve(card)

    assert cluster.get("ConfigMap", name, namespace) is None
    assert not {"approve", "deny", "stop"} & set(ended.buttons)
    assert LEAD_A in bot.slack.wait_for_message("Fixed:", thread_ts=card.ts).notified
    own = [entry for entry in bot.audit() if entry["request"] == card.buttons["approve"]["value"]]
    assert [entry["event"] for entry in own] == ["requested", "approved", "running", "fixed"]
    assert own[1]["actor"] == LEAD_A
    assert "kubectl patch configmap" in own[1]["steps"][0]


@pytest.mark.parametrize(
    ("person", "why"),
    [
        (VIEWER, "It takes a lead"),
        (RESPONDER, "It takes a lead"),
        (SHOP_LEAD, "It takes a lead over namespace"),
        (GUEST, "Guests have no access"),
        (OUTSIDER, "other workspaces have no access"),
    ],
)
def test_others_are_refused_and_told_who_can(bot, control_plane, namespace, held, person, why):
    _, card = held
    for action in ("approve", "deny"):
        refusal = bot.press(person, card, action)
        assert why in refusal.plain
        assert {LEAD_A, LEAD_B} <= set(refusal.mentions)
    assert bot.audit("refused")[-1]["actor"] == person
    assert "approve" in bot.slack.refresh(card).buttons
    assert not writes_to(control_plane, namespace)


def test_a_scoped_lead_and_a_group_member_approve_what_is_theirs(bot, cluster, cleanup):
    for lead, prefix in ((SHOP_LEAD, "shop"), (GROUP_LEAD, "other")):
        namespace = cluster.namespace(prefix)
        bot.approve(bot.ask(lead, f"why-stuck configmap {held_config_map(cluster, namespace)} -n {namespace}"), lead)


def test_a_lead_of_the_namespace_cannot_approve_a_cluster_scoped_step(bot, stage):
    name = namespaces.dead_operator_webhooks(stage, f"shop-{secrets.token_hex(3)}")
    card = bot.ask(SHOP_LEAD, f"why-stuck ns {name}")
    assert SHOP_LEAD not in card.plain.split("Needs")[1].split("Expires")[0]
    assert "over all of cluster" in bot.press(SHOP_LEAD, card, "approve").plain


def test_fifty_racing_clicks_run_one_job(bot, control_plane, namespace, held):
    name, card = held
    dialogs = [bot.slack.tap_approve(lead, card)[1] for lead in [LEAD_A, LEAD_B] * 25]
    with ThreadPoolExecutor(50) as pool:
        acks = list(pool.map(lambda dialog: bot.slack.confirm(dialog.user, dialog), dialogs))
    assert all(ack.ok for ack in acks)
    assert "Fixed." in bot.ended(card).plain

    def too_late():
        return [
            m
            for lead in (LEAD_A, LEAD_B)
            for m in bot.slack.ephemerals(lead)
            if m.ts > card.ts and "already" in m.plain
        ]

    wait_for(lambda: len(too_late()) == 49, "the other 49 clicks to be answered")
    own = [entry["event"] for entry in bot.audit() if entry["request"] == card.buttons["approve"]["value"]]
    assert own == ["requested", "approved", "running", "fixed"]
    assert len(writes_to(control_plane, namespace, name)) == 1


def force_finalize_card(bot, cluster, namespace):
    held_config_map(cluster, namespace)
    cluster.delete("Namespace", namespace)
    return bot.ask(RESPONDER, f"force-finalize {namespace}")


def test_one_person_cannot_count_twice(bot, cluster, namespace):
    card = force_finalize_card(bot, cluster, namespace)
    assert "two different people" in card.plain
    bot.slack.approve(LEAD_A, card)
    bot.until(card, "Needs 1 more")
    assert "a different person" in bot.press(LEAD_A, card, "approve").plain
    assert "It takes a responder" in bot.press(VIEWER, card, "approve").plain
    assert cluster.get("Namespace", namespace)
    bot.approve(card, RESPONDER)


def test_break_glass_takes_a_lead_and_a_reason_and_is_announced(bot, cluster, namespace):
    card = force_finalize_card(bot, cluster, namespace)
    reason = {"reason": "Nobody else is awake <!channel>"}
    earlier = bot.slack.views(RESPONDER)
    assert "It takes a lead" in bot.press(RESPONDER, card, "break_glass").plain
    assert bot.slack.views(RESPONDER) == earlier

    bot.slack.click(LEAD_B, card, "break_glass")
    bot.slack.submit(LEAD_B, bot.slack.wait_for_view(LEAD_B, "Break glass"), reason)

    assert "alone, by break-glass" in bot.ended(card).plain
    announcement = bot.slack.wait_for_message("Break-glass:")
    assert announcement.thread_ts is None
    assert set(announcement.notified) == {LEAD_B}
    assert "Nobody else is awake" in bot.audit("break-glass")[-1]["text"]


def test_a_denied_request_cannot_be_approved(bot, control_plane, namespace, held):
    _, card = held
    bot.slack.click(LEAD_B, card, "deny")
    assert "approve" not in bot.until(card, "Denied.").buttons
    assert "already ended: denied" in bot.press(LEAD_A, card, "approve").plain
    assert not writes_to(control_plane, namespace)


def test_asking_twice_makes_one_request(bot, namespace, held):
    name, card = held
    again = bot.ask(RESPONDER, f"why-stuck cm {namespace}/{name}")
    assert "already waiting for approval" in again.plain
    assert "approve" not in again.buttons

    elsewhere = bot.ask(RESPONDER, f"why-stuck cm {namespace}/{name}", ALERTS)
    assert elsewhere.buttons["approve"]["value"] == card.buttons["approve"]["value"]
    assert bot.ask(VIEWER, "pending").plain.count(f"for ConfigMap {namespace}/{name}") == 1
    bot.approve(elsewhere)
    assert "Fixed." in bot.ended(card).plain
    assert "waiting" not in bot.until(again, "Fixed.").plain


def test_a_different_plan_for_the_same_object_supersedes_the_pending_one(bot, cluster, namespace):
    cluster.create(objects.deployment("web", namespace))
    first = bot.ask(RESPONDER, f"scale deploy {namespace}/web 30")
    second = bot.ask(RESPONDER, f"scale deploy {namespace}/web 3")
    assert "approve" not in bot.until(first, "No longer applies.").buttons
    assert "approve" in second.buttons


def test_a_replaced_object_is_left_alone(bot, cluster, control_plane, namespace, held):
    name, card = held
    cluster.patch("ConfigMap", name, {"metadata": {"finalizers": None}}, namespace)
    cluster.wait_gone("ConfigMap", name, namespace)
    cluster.create(objects.config_map(name, namespace, finalizers=[FINALIZER]))

    ended = bot.approve(card, expect="No longer applies.")

    assert "was replaced" in ended.plain
    assert cluster.get("ConfigMap", name, namespace)["metadata"]["finalizers"] == [FINALIZER]
    assert not writes_to(control_plane, namespace)


def test_a_protected_namespace_gets_no_buttons(bot, cluster, cleanup):
    namespace = cluster.namespace("guarded")
    card = bot.ask(LEAD_A, f"why-stuck cm {namespace}/{held_config_map(cluster, namespace)}")
    assert "protected_namespaces" in card.plain
    assert "approve" not in card.buttons


def test_undo_needs_its_own_approval_and_restores_the_backup(bot, cluster, namespace):
    cluster.create(objects.deployment("web", namespace))
    done = bot.approve(bot.ask(RESPONDER, f"scale deploy {namespace}/web 3"))
    assert "It takes a responder" in bot.press(VIEWER, done, "undo").plain

    assert "in the thread" in bot.press(RESPONDER, done, "undo").plain
    undo = bot.slack.wait_for_message(lambda message: "approve" in message.buttons, thread_ts=done.ts)
    assert cluster.get("Deployment", "web", namespace)["spec"]["replicas"] == 3
    assert "replicas: 1 → 3" in done.plain
    assert "replicas: 3 → 1" in undo.plain
    assert f"Deployment {namespace}/web has" in bot.approve(undo, expect="Undone.").plain
    assert cluster.get("Deployment", "web", namespace)["spec"]["replicas"] == 1
    assert "undo" not in bot.until(done, "Undone.").buttons
    assert "undone already" in bot.press(RESPONDER, done, "undo").plain
    hits = (f"put-back -n {namespace}", "undo --cluster sandbox", f"<@{LEAD_A}>", "@lead-a")
    for words in (*hits, "undo -n other", "undo --cluster other", f"<@{LEAD_B}>"):
        found = f"undo of Deployment {namespace}/web" in bot.ask(LEAD_A, f"audit {words}").plain
        assert found is (words in hits), words


def test_a_change_that_somebody_else_has_made_is_not_claimed(bot, cluster, control_plane, namespace):
    cluster.create(objects.deployment("web", namespace))
    card = bot.ask(RESPONDER, f"scale deploy {namespace}/web 2")
    cluster.patch("Deployment", "web", {"spec": {"replicas": 2}}, namespace)

    assert "undo" not in bot.approve(card, expect="No longer applies.").buttons
    assert not writes_to(control_plane, namespace)


def test_a_plan_that_has_gone_stale_says_what_changed(bot, cluster, namespace):
    cluster.create(objects.deployment("web", namespace))
    card = bot.ask(RESPONDER, f"scale deploy {namespace}/web 2")
    restart = bot.ask(RESPONDER, f"restart deploy {namespace}/web")
    by_hand = {"replicas": 5, "template": {"spec": {"terminationGracePeriodSeconds": 1}}}
    cluster.patch("Deployment", "web", {"spec": by_hand}, namespace)

    ended = bot.approve(card, expect="No longer applies.")

    assert f"spec.replicas of Deployment {namespace}/web is no longer 1" in ended.plain
    assert f"{namespace}/web has changed." in bot.approve(restart, expect="No longer applies.").plain
    assert "in the thread" in bot.press(RESPONDER, ended, "again").plain


def test_a_thread_about_several_objects_asks_which(bot, cluster, namespace):
    names = [held_config_map(cluster, namespace, f"held-{digit}") for digit in (1, 2)]
    cards = [bot.ask(VIEWER, f"why-stuck cm {namespace}/{name}") for name in names]
    for name in names:
        bot.slack.mention(VIEWER, f"why-stuck cm {namespace}/{name}", thread_ts=cards[0].ts)
        bot.slack.wait_for_message(lambda m, name=name: name in m.plain and "already" in m.plain, thread_ts=cards[0].ts)

    bot.slack.mention(RESPONDER, "events", thread_ts=cards[0].ts)

    which = bot.slack.wait_for_message("several objects", user=RESPONDER)
    assert all(f"events configmap {namespace}/{name}" in which.plain for name in names)
    assert which.thread_ts == cards[0].ts


def test_a_triage_row_follows_its_fix_and_a_rollback_reads_forwards(bot, stage, namespace):
    workloads.bad_release(stage, namespace)
    checkout = f"{namespace}/checkout"
    untouched, report = (bot.ask(VIEWER, f"triage {namespace}") for _ in range(2))
    assert bot.press(VIEWER, report, "diagnose").thread_ts is None
    card = bot.slack.wait_for_message(lambda message: "approve" in message.buttons, thread_ts=report.ts)
    assert re.search(r"image: \S+1.42.0 → \S+1.41.0", card.plain)
    assert bot.press(VIEWER, card, "approve").thread_ts == report.ts
    bot.until(report, "waiting for approval")

    bot.slack.mention(RESPONDER, "restart", thread_ts=report.ts)
    which = bot.slack.wait_for_message("several objects", user=RESPONDER, after=card)
    assert [each["value"].partition("|")[2] for each in which.buttons.values()] == [f"restart deploy {checkout}"]

    done = bot.approve(card)

    assert f"rollback of Deployment {checkout}" in bot.ask(VIEWER, "audit rollback fixed").plain
    assert all(":red_circle:" not in bot.until(each, "Fixed").plain for each in (report, untouched))
    bot.slack.click(RESPONDER, done, "undo")
    undo = bot.slack.wait_for_message(lambda message: "approve" in message.buttons, thread_ts=report.ts, after=card)
    assert re.search(r"image: \S+1.41.0 → \S+1.42.0", undo.plain)
    assert "stuck rolling out" in bot.approve(undo, expect="Undone.").plain
    assert not re.search("Fixed|ready", bot.until(done, "Undone.").plain.partition("At the time")[0])
    bot.until(report, ":red_circle:")
