"""Roles that follow a rotation, and what happens when nobody answers."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.incidents.contents import ACKNOWLEDGE
from sandbox.slack import ALERTS, GUEST, LEAD_A, LEAD_B, RESPONDER, VIEWER
from sandbox.waiting import wait_for
from tests.approvals.pagerduty_server import ROUTING_KEY, TOKEN, serving_pagerduty
from tests.e2e.held_objects import card_for, held_config_map
from tests.incidents import alerts
from tests.incidents.threads import fix_card, parent

BACKUP, OWNER = "U0BACKUP", "U0OWNER"


@pytest.fixture
def pagerduty():
    with serving_pagerduty() as server:
        yield server


def test_the_role_follows_the_shift_and_its_handover(launch, cluster, namespace):
    a_minute_ago = datetime.now(UTC) - timedelta(minutes=1)
    start = (a_minute_ago - timedelta(days=7) + timedelta(hours=9)).strftime("%Y-%m-%d %H:%M:%S")
    shifts = {"users": [LEAD_A, LEAD_B], "start": start, "timezone": "Asia/Tokyo"}
    roles = [{"role": "viewer", "everyone": True}, {"role": "lead", "rotations": "platform", "namespaces": "test-*"}]
    bot = launch(config={"roles": roles, "rotations": [{"name": "platform", "shifts": shifts}]})

    card = card_for(bot, cluster, namespace)[1]
    assert LEAD_B in card.notified
    assert LEAD_A not in card.notified
    assert LEAD_B in bot.press(LEAD_A, card, "approve").mentions
    assert set(bot.ask(VIEWER, "oncall").mentions) == {LEAD_B}

    assert "It takes a lead" in bot.ask(LEAD_A, f"oncall handover <@{RESPONDER}> 4h").plain
    assert "full member" in bot.ask(LEAD_B, f"oncall handover <@{GUEST}> 4h").plain
    assert "up to 72" in bot.ask(LEAD_B, f"oncall handover <@{RESPONDER}> 400").plain
    assert RESPONDER in bot.ask(LEAD_B, f"oncall handover <@{RESPONDER}> 4h").notified
    assert RESPONDER in bot.press(LEAD_B, card, "approve").mentions
    assert RESPONDER in bot.terminal("oncall").stdout
    bot.approve(card, RESPONDER)

    assert "ended the handover" in bot.ask(LEAD_B, "oncall handback").plain
    assert set(bot.ask(VIEWER, "oncall").mentions) == {LEAD_B}
    assert [entry["actor"] for entry in bot.audit("handover")] == [LEAD_B]


def pagerduty_bot(launch, pagerduty, **config):
    roles = [{"role": "viewer", "users": VIEWER}, {"role": "lead", "rotations": "storage"}]
    users = [{"email": "primary@sandbox.example", "slack_user": LEAD_A}]
    defaults = {
        "roles": roles,
        "rotations": [{"name": "storage", "pagerduty_policy": "P0POLICY"}],
        "pagerduty": {"url": pagerduty.url, "users": users, "events_url": pagerduty.url, "note_from": "bot@a.example"},
    }
    env = {"PAGERDUTY_TOKEN": TOKEN, "PAGERDUTY_ROUTING_KEY": ROUTING_KEY, "UNSTUCK_ALERT_TOKEN": alerts.TOKEN}
    bot = launch(config=defaults | config, env=env)
    bot.slack.add_user(BACKUP, email="backup@sandbox.example")
    return bot


def test_an_unanswered_card_reminds_then_escalates_and_pages(launch, pagerduty, cluster, namespace):
    pagerduty.on_call = [("Primary@sandbox.example", 1, None), ("backup@sandbox.example", 2, None)]
    bot = pagerduty_bot(launch, pagerduty)
    early = card_for(bot, cluster, namespace)[1]
    assert BACKUP not in early.mentions
    assert "It takes a lead" in bot.press(BACKUP, early, "approve").plain

    escalation = {"remind_minutes": 0.01, "escalate_minutes": 0.03, "webhook_url": f"{pagerduty.url}/page"}
    bot.reconfigure({"escalation": escalation})
    card = card_for(bot, cluster, namespace)[1]

    assert LEAD_A in bot.slack.wait_for_message("Still waiting", thread_ts=card.ts).notified
    assert BACKUP in bot.slack.wait_for_message("Escalating", thread_ts=card.ts).notified
    (page,) = wait_for(lambda: pagerduty.pages, "a page")
    assert (page["request"], page["level"]) == (card.buttons["approve"]["value"], 2)
    assert "You can approve it" in bot.slack.wait_for_message("Escalating", f"D{BACKUP[1:]}").plain
    bot.approve(card, BACKUP)
    assert "It takes a lead" in bot.press(BACKUP, early, "approve").plain

    bot.reconfigure({"alerts": {"channel": ALERTS, "hold_seconds": 0, "subjects": [alerts.HELD_RULE]}})
    name = held_config_map(cluster, namespace)
    alerts.fire(bot, alerts.alert("ConfigMapHeld", namespace=namespace, configmap=name))
    thread = parent(bot, name)
    card = fix_card(bot, thread)
    key = f"unstuck-{card.buttons['approve']['value']}"
    [note] = wait_for(lambda: pagerduty.incidents.get(key, {}).get("notes"), "the incident's note")
    assert name in note["content"]
    assert bot.slack.click(LEAD_A, bot.slack.refresh(thread), ACKNOWLEDGE).ok
    wait_for(lambda: pagerduty.incidents[key]["events"] == ["trigger", "acknowledge"], "the acknowledgement")
    bot.approve(card, LEAD_A)
    wait_for(lambda: pagerduty.incidents[key]["events"] == ["trigger", "acknowledge", "resolve"], "its resolution")
    assert ROUTING_KEY not in bot.logs()


def test_without_the_provider_a_cached_shift_serves_until_it_ends_then_only_named_leads(
    launch, pagerduty, cluster, namespace
):
    roles = [{"role": "viewer", "everyone": True}, {"role": "lead", "rotations": "storage", "users": OWNER}]
    bot = pagerduty_bot(launch, pagerduty, roles=roles)
    bot.slack.add_user(OWNER)
    end = datetime.now(UTC) + timedelta(seconds=6)
    pagerduty.on_call = [("primary@sandbox.example", 1, None), ("backup@sandbox.example", 1, end.isoformat())]
    first, second = card_for(bot, cluster, namespace)[1], card_for(bot, cluster, namespace)[1]
    pagerduty.down = True
    wait_for(lambda: datetime.now(UTC) > end, "the shift's end")

    assert "It takes a lead" in bot.press(BACKUP, first, "approve").plain
    assert "It takes a lead" in bot.press(VIEWER, first, "approve").plain
    bot.approve(first, LEAD_A)
    bot.approve(second, OWNER)
    assert TOKEN not in bot.logs()
