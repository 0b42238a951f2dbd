"""With a real Alertmanager: from an alert to its fix, and silences."""

import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest

from bot.incidents.silences import SILENCED
from sandbox.processes import closed_port
from sandbox.slack import ALERTS, LEAD_A, LEAD_B, RESPONDER, VIEWER
from sandbox.waiting import wait_for
from tests.e2e.installation import Installation
from tests.incidents import alerts, staging
from tests.incidents.alertmanager import PACKAGE, Alertmanager
from tests.incidents.threads import choose, drained, fix_card, parent, parents
from tests.programs import installed


@pytest.fixture(scope="module")
def alertmanager(tmp_path_factory):
    with ExitStack() as stack:
        server = Alertmanager(tmp_path_factory.mktemp("alertmanager"))
        stack.callback(server.kill)
        yield server


def alerts_section(url):
    return {"alerts": {"channel": ALERTS, "hold_seconds": 0.1, "alertmanager": {"url": url}}}


@pytest.fixture(scope="module")
def bot(control_plane, alertmanager, tmp_path_factory):
    """Lead A's week on call ended a minute ago, when Lead B's began."""
    start = f"{datetime.now(UTC) - timedelta(days=7, minutes=1):%Y-%m-%d %H:%M:%S}"
    config = {
        "roles": [
            {"role": "viewer", "everyone": True},
            {"role": "responder", "users": RESPONDER},
            {"role": "lead", "rotations": "platform"},
        ],
        "rotations": [{"name": "platform", "shifts": {"users": [LEAD_A, LEAD_B], "start": start, "timezone": "UTC"}}],
        **alerts_section(alertmanager.url),
    }
    options = {"config": config, "env": {"UNSTUCK_ALERT_TOKEN": alerts.TOKEN}}
    with Installation(control_plane.kubeconfig, tmp_path_factory.mktemp("bot"), **options) as installation:
        alertmanager.deliver_to(installation.fronts[0].url)
        yield installation


def test_amtool_accepts_the_snippet_and_other_receivers_still_get_their_alerts():
    amtool, snippet = installed(PACKAGE, "amtool"), alerts.SNIPPETS / "alertmanager.yaml"
    subprocess.run([amtool, "check-config", snippet], check=True, capture_output=True, timeout=60)
    routing = [amtool, "config", "routes", "test", f"--config.file={snippet}", "alertname=KubePodCrashLooping"]
    assert subprocess.check_output(routing, text=True, timeout=60).strip() == "unstuck,default"


def test_an_alert_is_diagnosed_fixed_by_the_lead_on_call_and_resolved(bot, alertmanager, cluster, namespace):
    (name,) = staging.deployments_behind_a_dead_webhook(cluster, namespace, count=1, replicas=1)
    exporter = {"job": "kube-state-metrics", "pod": "kube-state-metrics-0", "service": "kube-state-metrics"}
    labels = {"alertname": "KubeDeploymentReplicasMismatch", "namespace": namespace, "deployment": name, **exporter}
    alertmanager.fire(labels, summary="Replicas are missing.")

    thread = parent(bot, f"Firing: Deployment {namespace}/{name} has 0 of 1 pod ready: a dead webhook")
    card = fix_card(bot, thread)
    assert f"{namespace}/policy" in thread.plain
    assert card.notified == {LEAD_B}
    assert "It takes a lead" in bot.press(LEAD_A, card, "approve").plain
    assert cluster.get("ValidatingWebhookConfiguration", namespace)

    bot.approve(card, LEAD_B)
    cluster.wait_condition(cluster.require("Deployment", name, namespace), "Available")
    bot.until(thread, "The fix worked.")
    alertmanager.resolve(labels)
    assert not bot.until(thread, f"Resolved: Deployment {namespace}/{name}").buttons
    assert len(parents(bot, namespace)) == 1

    bot.slack.mention(VIEWER, "timeline", ALERTS, thread.ts)
    (file,) = wait_for(lambda: bot.slack.files, "the timeline")
    story = [
        "Replicas are missing.",
        "Diagnosed:",
        "Fix proposed",
        f"Approved by Lead B ({LEAD_B})",
        "Fixed",
        "Resolved.",
    ]
    places = [file.content.index(words) for words in story]
    assert places == sorted(places)
    assert "kubectl delete validatingwebhookconfiguration" in file.content


def test_silence_makes_one_silence_for_these_alerts_alone_and_their_end_is_still_seen(bot, alertmanager):
    name = alerts.unique()
    ours = [{"alertname": name, "namespace": "shop", "path": path} for path in ("/a.b", 'c:\\"d" (é)|,')]
    for labels in (*ours, ours[0] | {"namespace": "blog"}):
        alertmanager.fire(labels)
    thread = bot.until(parent(bot, f"{name} in namespace shop"), "2 alerts firing")

    choose(bot, VIEWER, thread, "silence", "4 hours")
    bot.slack.wait_for_message("You can't silence this. It takes a responder", user=VIEWER)
    assert alertmanager.silences() == []

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(lambda _: choose(bot, RESPONDER, thread, "silence", "4 hours"), range(5)))
    assert "silence" not in bot.until(thread, "Silenced by").buttons
    wait_for(lambda: len([each for each in bot.slack.ephemerals(RESPONDER) if "already" in each.plain]) == 4, "answers")
    (silence,) = alertmanager.silences()
    lasts = datetime.fromisoformat(silence["endsAt"]) - datetime.fromisoformat(silence["startsAt"])
    assert round(lasts / timedelta(hours=1)) == 4
    assert RESPONDER in silence["createdBy"]
    assert [(entry["actor"], silence["id"] in entry["text"]) for entry in bot.audit("silenced")] == [(RESPONDER, True)]
    alertmanager.fire(ours[0] | {"path": "/axb"})
    assert sorted(alertmanager.silenced_labels(), key=str) == sorted(ours, key=str)

    alertmanager.resolve(ours[0] | {"path": "/axb"})
    look_now(bot, times=2)
    assert "Firing:" in bot.slack.refresh(thread).plain
    for labels in ours:
        alertmanager.resolve(labels)
    wait_for(lambda: look_now(bot) or "Resolved:" in bot.slack.refresh(thread).plain, "the incident to resolve")


def test_a_silenced_alert_is_found_whatever_its_labels_hold_and_outlasts_a_restart(bot, alertmanager):
    labels = {"alertname": (name := alerts.unique()), "error": 'a\tb\r\n"c" \\t \x1b'}
    alertmanager.fire(labels)
    thread = parent(bot, name)
    choose(bot, RESPONDER, thread, "silence", "1 hour")
    bot.until(thread, "Silenced by")
    look_now(bot, times=2)
    alertmanager.resolve(labels)  # to the watch, as an Alertmanager that has just started
    look_now(bot)
    ((_, next_look),) = bot.redis.zscan_iter("unstuck:timers", f"{SILENCED}*")
    assert next_look > time.time() + 180
    alertmanager.fire(labels)
    look_now(bot, times=2)
    assert "Firing:" in bot.slack.refresh(thread).plain


def test_an_alertmanager_that_did_not_send_the_alert_gets_no_silence(bot, alertmanager):
    alerts.fire(bot, alerts.alert(name := alerts.unique()))
    choose(bot, RESPONDER, parent(bot, name), "silence", "1 hour")
    bot.slack.wait_for_message("Alertmanager has none of these alerts", user=RESPONDER)
    assert name not in str(alertmanager.silences())


def test_an_alert_resolves_though_a_second_prometheus_has_moved_its_start_back(bot, alertmanager):
    labels = {"alertname": (name := alerts.unique())}
    alertmanager.fire(labels)
    thread = parent(bot, name)
    alertmanager.fire(labels, since=datetime.now(UTC) - timedelta(minutes=1))
    alertmanager.resolve(labels)
    bot.until(thread, "Resolved:")


def look_now(bot, times=1):
    """Brings the next look at the silenced alerts forward, and waits for it."""
    for _ in range(times):
        for timer in [name for name in bot.redis.zrange("unstuck:timers", 0, -1) if name.startswith(SILENCED)]:
            bot.redis.zadd("unstuck:timers", {timer: 0})
            wait_for(lambda timer=timer: bot.redis.zscore("unstuck:timers", timer) != 0, "the timer to fire")
    drained(bot)


def test_a_silence_that_could_not_be_made_says_so_and_can_be_tried_again(bot, alertmanager):
    alertmanager.fire({"alertname": (name := alerts.unique())})
    thread, before = parent(bot, name), len(alertmanager.silences())
    bot.reconfigure(alerts_section(f"http://127.0.0.1:{closed_port()}"))
    choose(bot, RESPONDER, thread, "silence", "1 hour")
    bot.slack.wait_for_message("Alertmanager can't be reached", user=RESPONDER)

    bot.reconfigure(alerts_section(alertmanager.url))
    bot.slack.mention(RESPONDER, "silence 90m", ALERTS, thread.ts)
    bot.slack.wait_for_message("Silenced for 90 minutes.", user=RESPONDER)
    bot.until(thread, "Silenced by")
    assert len(alertmanager.silences()) == before + 1
    (silence,) = [each for each in alertmanager.silences() if name in str(each["matchers"])]
    lasts = datetime.fromisoformat(silence["endsAt"]) - datetime.fromisoformat(silence["startsAt"])
    assert round(lasts / timedelta(minutes=10)) == 9
