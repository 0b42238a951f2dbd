"""Commands and mentions as people type them, over both transports."""

import json

import pytest
import urllib3

from sandbox.cluster import objects
from sandbox.slack import ALERTS, GUEST, INCIDENTS, LEAD_A, OUTSIDER, RESPONDER, SHARED, UNJOINED, VIEWER
from sandbox.waiting import wait_for
from tests.e2e.held_objects import held_config_map
from tests.e2e.installation import ROLES, Installation

SHOP_RESPONDER, COLLEAGUE = "U0SHOPPER", "U0COLLEAGUE"


@pytest.fixture(scope="module", params=["socket", "http"])
def bot(request, control_plane, tmp_path_factory):
    config = {
        "roles": [*ROLES, {"role": "responder", "users": SHOP_RESPONDER, "namespaces": "shop-*"}],
        "channels": [{"id": ALERTS, "namespaces": "shop-*"}],
    }
    directory = tmp_path_factory.mktemp("bot")
    with Installation(control_plane.kubeconfig, directory, transport=request.param, config=config) as installation:
        installation.slack.add_user(SHOP_RESPONDER)
        installation.slack.add_user(COLLEAGUE)
        yield installation
        assert not installation.slack.failures


def test_commands_work_as_people_type_them(bot, cluster, namespace):
    cluster.create(objects.config_map("app.example.com", namespace))
    for text in (
        f"Why-Stuck NS {namespace.capitalize()}?",
        f"`why-stuck ns/{namespace}`",
        f"why stuck\u00a0namespaces “{namespace}”",
        f"why-stuck cm app.example.com —namespace {namespace}",
        f"-n {namespace} why-stuck configmap/app.example.com —cluster Sandbox",
    ):
        answer = bot.ask(VIEWER, text)
        assert answer.plain.startswith(":white_check_mark:"), (text, answer.plain)
        assert namespace in answer.plain


def test_mistakes_get_a_private_suggestion(bot, namespace):
    for text, suggestion in (
        ("why-stuk ns x", "Did you mean why-stuck?"),
        ("why-stuck namespce x", "Did you mean namespace"),
        (f"why-stuck ns {namespace[:-1]}", f"Did you mean {namespace}"),
        ("why-stuck ns x --clutser a", "Did you mean --cluster?"),
        ("why-stuck ns x --cluster sandbx", "Did you mean sandbox?"),
        ("why-stuck ns", "Usage: why-stuck"),
        ("explain " + "x" * 65_536, "65,536"),
        ("", "argocd sync"),
        ("help logs", "--previous"),
        ("help undo", "as its Undo button does"),
        ("help", "whose Approve button to press"),
    ):
        answer = bot.ask(VIEWER, text)
        assert suggestion in answer.plain
        assert answer in bot.slack.ephemerals(VIEWER)


def test_a_mention_is_answered_once_in_its_thread_and_there_needs_no_target(bot, cluster, namespace):
    name = held_config_map(cluster, namespace)
    mention = bot.slack.mention(VIEWER, f"why-stuck cm {namespace}/{name}")
    bot.slack.retry_event(mention)
    card = bot.slack.wait_for_message(lambda message: "approve" in message.buttons, thread_ts=mention.ts)
    bot.approve(card)

    bot.slack.mention(VIEWER, "why-stuck", thread_ts=mention.ts)
    assert name in bot.slack.wait_for_message("was not found", user=VIEWER, after=card).plain
    assert sum("Terminating" in message.plain for message in bot.slack.messages(INCIDENTS, mention.ts)) == 1


def test_people_without_a_role_learn_nothing(bot, namespace):
    for person in (COLLEAGUE, GUEST):
        assert "You can't" in bot.ask(person, f"why-stuck ns {namespace}").plain
    assert "You have no role" in bot.ask(COLLEAGUE, "whoami").plain
    assert "You can't" in bot.ask(COLLEAGUE, "audit").plain
    bot.slack.mention(OUTSIDER, f"why-stuck ns {namespace}", SHARED)
    bot.slack.wait_for_message("other workspaces have no access", user=OUTSIDER)
    assert "It takes a responder" in bot.ask(VIEWER, f"logs {namespace}/web").plain
    assert "lead over every namespace of every cluster" in bot.ask(LEAD_A, "whoami").plain


def test_scopes_bound_answers_suggestions_and_the_audit_log(bot, cluster, namespace):
    name = held_config_map(cluster, namespace)
    card = bot.ask(VIEWER, f"why-stuck cm {namespace}/{name}")

    assert "You can't" in bot.ask(SHOP_RESPONDER, f"why-stuck ns {namespace}").plain
    for text in (f"why-stuck cm {name}", f"why-stuck ns {namespace[:-1]}", "pending", f"audit {name}"):
        assert namespace not in bot.ask(SHOP_RESPONDER, text).plain
    assert "You can't" in bot.press(SHOP_RESPONDER, card, "details").plain
    assert "see the details" in bot.audit("refused")[-1]["text"]
    assert "beyond this channel's scope" in bot.ask(LEAD_A, f"why-stuck ns {namespace}", ALERTS).plain
    assert "requested" in bot.ask(VIEWER, f"audit {name}").plain
    assert "kubectl patch" in bot.press(VIEWER, card, "details").plain
    assert "approve" in bot.slack.refresh(card).buttons


@pytest.mark.parametrize(
    ("channel", "why"), [(SHARED, "shared with another organisation"), (UNJOINED, "can't post here")]
)
def test_where_no_card_may_go_the_caller_alone_gets_the_answer(bot, cluster, namespace, channel, why):
    name = held_config_map(cluster, namespace)
    answer = bot.ask(LEAD_A, f"why-stuck cm {namespace}/{name}", channel)
    assert why in answer.plain
    assert name in answer.plain
    assert not answer.buttons
    assert not [message for message in bot.slack.messages(channel) if name in message.plain]
    assert name not in bot.ask(LEAD_A, "pending").plain


def test_text_from_the_cluster_stays_text(bot, cluster, namespace):
    hostile = f"<!channel> <@{LEAD_A}> *bold* <https://evil.example|click> ``` password=hunter2hunter2"
    obj = cluster.create(objects.config_map("noisy", namespace))
    cluster.event(obj, "Failed", hostile)
    answer = bot.ask(RESPONDER, f"events cm {namespace}/noisy")
    assert "<!channel>" in answer.plain
    assert set(answer.mentions) <= {RESPONDER}
    assert "<https" not in json.dumps(answer.blocks)
    assert "hunter2" not in bot.slack.transcript()


def test_slack_errors_and_throttling_only_delay_an_answer(bot, namespace):
    bot.slack.fail_next("chat.postMessage", 500)
    bot.slack.throttle("chat.postMessage", retry_after=1)
    assert namespace in bot.ask(VIEWER, f"why-stuck ns {namespace}").plain
    *_, throttled, sent = [call for call in bot.slack.calls if call.method == "chat.postMessage"]
    assert throttled.error == "ratelimited"
    assert sent.time - throttled.time >= 1


def test_a_private_answer_outlasts_a_response_url_that_reports_an_error(bot):
    bot.slack.fail_next("response_url", "service_unavailable")
    assert VIEWER in bot.ask(VIEWER, "whoami").plain
    bot.slack.fail_next("response_url", "internal_error")  # it may have arrived all the same
    assert "If you see none, try again" in bot.ask(VIEWER, "whoami").plain


def test_the_http_routes(bot):
    front = bot.fronts[0]
    assert front.get("/healthz").status == 200
    wait_for(lambda: b"unstuck_commands_total" in front.get("/metrics").data, "metrics")
    unsigned = urllib3.request("POST", f"{front.url}/slack/events", body="command=%2Fk8s", timeout=10, retries=False)
    assert unsigned.status == (401 if "SLACK_SIGNING_SECRET" in bot.environment else 404)
    assert not [value for name, value in bot.environment.items() if "TOKEN" in name and value in bot.logs()]
