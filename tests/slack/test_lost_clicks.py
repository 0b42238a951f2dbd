"""A click that was acknowledged is answered, once, whatever then happens to the front."""

import time

import pytest

from bot.approvals.ledger import Change
from bot.execution.plan_runner import Result
from bot.model.actor import SYSTEM
from bot.model.base import utc_now
from bot.model.messages import Place
from bot.slack.clicks import Click, Origin
from bot.slack.modals import TAP
from bot.slack.replies import UNCONFIRMED
from bot.store import click_inbox
from bot.store.click_inbox import ClickInbox
from sandbox.slack import LEAD_A, LEAD_B, RESPONDER, UNJOINED
from sandbox.waiting import wait_for

pytestmark = pytest.mark.slow


def answered(front):
    wait_for(lambda: not front.redis.exists("unstuck:clicks") and not front.redis.exists("unstuck:outbox"), "answers")


def events(front, card):
    return [entry["event"] for entry in front.audit() if entry["request"] == card.buttons["approve"]["value"]]


def notes(front, card):
    return [message for message in front.slack.messages(card.channel) if UNCONFIRMED in message.plain]


def left_behind(front, card, user, action, at):
    """As a front leaves it that dies when it has acted on the click, but not yet crossed it off."""
    place = Place(channel=card.channel)
    origin = Origin(user_id=user, team_id=None, place=place, private_place=place, on_public_card=True)
    click = Click(at=at, origin=origin, action=action, value=card.buttons["approve"]["value"])
    assert ClickInbox(front.core.store).put(click.id, click.model_dump_json())
    return click


def run_out(front):
    front.redis.zadd("unstuck:clicks", dict.fromkeys(front.redis.zrange("unstuck:clicks", 0, -1), 0), xx=True)


def test_clicks_outlive_a_front_that_dies_after_acknowledging_them(front):
    slack = front.slack
    lead, nobody = slack.add_user("U0NEWLEAD"), slack.add_user("U0NOBODY")
    slack.set_group("S0LEADS", [lead])
    front.processes[0].kill()  # it and Redis may remember the group as empty
    for key in front.redis.keys("unstuck:value:members:*"):
        front.redis.delete(key)
    front.processes[0].start().wait_ready()
    approved, denied, refused, alone = front.card(), front.card(), front.card(), front.card(risk="high")
    slack.click(lead, alone, "break_glass")
    dialog = slack.wait_for_view(lead)
    _, confirmation = slack.tap_approve(lead, approved)
    answered(front)
    front.processes[0].kill()  # it looked the lead up for the dialog, and must forget that
    front.processes[0].start().wait_ready()

    with slack.withholding("users.info"):  # so nothing can be decided
        acks = [
            slack.confirm(lead, confirmation),
            slack.click(lead, denied, "deny"),
            slack.click(nobody, refused, "approve"),
            slack.submit(lead, dialog, {"reason": "Nobody else is awake"}),
        ]
        assert all(ack.ok for ack in acks)
        front.processes[0].kill()
    assert [events(front, card) for card in (approved, denied, refused, alone)] == [["requested"]] * 4
    front.processes[0].start().wait_ready()

    front.until(approved, "Queued")
    front.until(denied, "Denied.")
    front.until(alone, "alone, by break-glass")
    slack.wait_for_message("You have no role", refused.channel, user=nobody)


def test_a_decision_that_was_made_already_is_not_refused_or_made_again(front):
    card, before = front.card(risk="high"), utc_now()
    front.slack.approve(LEAD_A, card)
    front.until(card, "Needs 1 more")

    left_behind(front, card, LEAD_A, TAP, before)
    left_behind(front, card, LEAD_A, "approve", before)
    left_behind(front, card, LEAD_A, "deny", before)
    run_out(front)
    answered(front)

    assert events(front, card) == ["requested", "approval", "denied"]
    assert not front.slack.ephemerals(LEAD_A, card.channel)


def test_a_click_that_is_answered_twice_posts_once(front):
    card = front.card()
    request_id = card.buttons["approve"]["value"]
    finish_with_a_write(front, request_id)
    click = left_behind(front, card, RESPONDER, "undo", utc_now())
    for _ in range(2):
        ClickInbox(front.core.store).put(click.id, click.model_dump_json())
        run_out(front)
        answered(front)
    assert len([message for message in front.slack.messages(card.channel, None) if "Undo:" in message.plain]) == 1


@pytest.mark.parametrize("took_effect", [False, True])
@pytest.mark.parametrize("fault", ["hangs up", "internal_error", 504])
def test_a_private_answer_that_may_have_arrived_is_not_sent_again(front, fault, took_effect):
    card = front.card()
    if fault == "hangs up":
        front.slack.drop_next("response_url", after_effect=took_effect)
    else:
        front.slack.fail_next("response_url", fault, after_effect=took_effect)
    front.slack.drop_next("chat.postMessage", after_effect=True)
    front.slack.click(RESPONDER, card, "approve")
    answered(front)

    assert len(front.slack.ephemerals(RESPONDER, card.channel)) == took_effect
    (note,) = notes(front, card)
    assert (note.thread_ts, note.notified) == (card.ts, {RESPONDER})


@pytest.mark.parametrize("refusal", [429, 503])
def test_a_private_answer_that_slack_turned_away_is_sent_again(front, refusal):
    card = front.card()
    front.slack.fail_next("response_url", refusal)
    front.slack.fail_next("chat.postEphemeral", refusal)
    front.slack.click(RESPONDER, card, "approve")
    answered(front)

    (answer,) = front.slack.ephemerals(RESPONDER, card.channel)
    assert "It takes a lead" in answer.plain
    assert not notes(front, card)


def test_a_refusal_is_not_repeated_by_the_front_that_takes_the_click_over(front):
    card = front.card()
    click = left_behind(front, card, RESPONDER, "approve", utc_now())
    for _ in range(3):
        ClickInbox(front.core.store).put(click.id, click.model_dump_json())
        run_out(front)
        answered(front)
    assert len(front.slack.ephemerals(RESPONDER, card.channel)) == 1
    assert len(notes(front, card)) == 1


def finish_with_a_write(front, request_id):
    result = Result(state="fixed", message="Done.", written=(0,))
    front.core.ledger.change(request_id, lambda _: Change("fixed", SYSTEM, "", {"state": "fixed", "result": result}))


def test_a_slow_click_stays_with_its_living_front(front):
    card, taken_before = front.card(), front.logs().count("taken over")
    with front.slack.withholding("users.info"):
        front.slack.click(front.slack.add_user("U0SLOW"), card, "approve")
        ((click, first_lease),) = front.redis.zrange("unstuck:clicks", 0, -1, withscores=True)
        wait_for(lambda: front.redis.zscore("unstuck:clicks", click) > first_lease, "the lease to be renewed")
    answered(front)
    assert front.logs().count("taken over") == taken_before


def test_a_click_that_is_neither_stored_nor_answered_is_not_acknowledged(front):
    card = front.card()
    waiting = {f"other-{number}": (time.time() + 3600) * 1000 for number in range(click_inbox.MAX_WAITING)}
    front.redis.zadd("unstuck:clicks", waiting)
    try:
        with front.slack.withholding("users.info"):
            assert not front.slack.click(front.slack.add_user("U0UNSTORED"), card, "approve").ok
        assert front.slack.click(LEAD_B, card, "deny").ok
        assert "denied" in events(front, card)
    finally:
        front.redis.zrem("unstuck:clicks", *waiting)


def test_a_front_that_is_behind_takes_no_click_over(core):
    inbox = ClickInbox(core.store)
    inbox.put("left", "{}")
    with core.store.redis() as client:
        client.zadd("unstuck:clicks", {"left": 0})
    assert inbox.claim([f"busy-{number}" for number in range(200)]) == {}
    assert inbox.claim(["busy"]) == {"left": "{}"}


def test_a_click_ends_an_open_card_that_redis_and_every_process_have_forgotten(front):
    running, denied = front.card(), front.card()
    start = Change("running", SYSTEM, "", {"state": "running", "started_at": utc_now()})
    front.core.ledger.change(running.buttons["approve"]["value"], lambda _: start)
    front.slack.click(LEAD_A, denied, "deny")
    running, denied = front.until(running, "Running"), front.until(denied, "Denied.")
    assert "press Details to refresh it" in running.plain
    front.press(LEAD_A, running, "details")
    answered(front)
    assert "stop" in front.slack.refresh(running).buttons
    front.processes[0].kill()
    front.redis.flushall()
    front.processes[0].start().wait_ready()

    for card in (denied, running):
        assert "no longer on record" in front.press(LEAD_A, card, "details").plain

    ended = front.until(running, "Outcome unknown.")
    assert "Delete ConfigMap" in ended.plain
    assert "Details" not in ended.plain
    assert not ended.buttons
    answered(front)
    assert front.slack.refresh(denied).plain == denied.plain


def test_a_forged_click_is_dropped(front):
    card = front.card()
    click = left_behind(front, card, LEAD_A, "approve", utc_now())
    front.redis.set(f"unstuck:click:{click.id}", click.model_dump_json())
    run_out(front)
    answered(front)
    assert events(front, card) == ["requested"]


def test_a_refusal_of_break_glass_reaches_a_channel_that_the_bot_is_not_in(front):
    card = front.card(UNJOINED, risk="high")
    front.slack.click(RESPONDER, card, "break_glass")
    front.slack.wait_for_message("It takes a lead", UNJOINED, user=RESPONDER)


def test_a_refusal_after_the_dialog_reaches_such_a_channel_too(front):
    card = front.card(UNJOINED, risk="high")
    front.slack.click(LEAD_A, card, "break_glass")
    front.slack.submit(LEAD_A, front.slack.wait_for_view(LEAD_A, "Break glass"), {"reason": " " * 20})
    front.slack.wait_for_message("needs a reason", UNJOINED, user=LEAD_A)
