"""A tap on Approve leads to a refusal, a dialog, or a private message in the dialog's place."""

import pytest
from playwright.sync_api import expect

from bot.api import no, steps
from bot.approvals.directory import DECIDING_SECONDS, STALE_SECONDS, Members
from bot.model.base import utc_now
from bot.model.checks import Checked
from sandbox.slack import INCIDENTS, LEAD_A, LEAD_B, RESPONDER, VIEWER, Message, View
from tests.browser import browser_page
from tests.e2e.phone import PHONE
from tests.samples import obj
from tests.slack.test_lost_clicks import answered, events, left_behind, run_out

pytestmark = pytest.mark.slow

LONG = " ".join(f"Volume {number} and its data go for good." for number in range(120))
DOUBTS = (
    Checked(check="kept", answer=no("Argo CD will put it back" + ", and again" * 40)),
    Checked(check="at-rest", answer=no("A rollout is under way")),
)


def words(shown):
    return " ".join(shown.plain.split())


def refusal(front, user, card):
    """What a tap is answered with, having opened no dialog."""
    earlier = front.slack.views(user)
    answer = front.press(user, card, "approve")
    answered(front)
    assert front.slack.views(user) == earlier
    assert not answer.buttons
    return answer.plain


def test_whoever_can_be_refused_is_refused_at_the_tap(front):
    card = front.card(risk="high")
    assert "confirm" not in card.buttons["approve"]
    assert "It takes a responder" in refusal(front, VIEWER, card)
    front.slack.approve(RESPONDER, card)
    front.until(card, "Needs 1 more")
    assert "approved this already" in refusal(front, RESPONDER, card)
    front.slack.click(LEAD_B, card, "deny")
    front.until(card, "Denied.")
    assert "already ended: denied" in refusal(front, LEAD_A, card)


def test_someone_who_has_just_joined_is_not_refused_from_the_cache(front):
    card, newcomer = front.card(), front.slack.add_user("U0JOINER")
    assert "You have no role" in refusal(front, newcomer, card)
    front.slack.set_group("S0LEADS", [newcomer])
    front.processes[0].kill()  # it keeps its own copy, which can't be aged
    (name,) = (key.removeprefix("unstuck:value:") for key in front.redis.keys("unstuck:value:members:*"))
    front.processes[0].start().wait_ready()
    aged = Members(members=(), fetched_at=utc_now().timestamp() - DECIDING_SECONDS - 1)
    front.core.values.put(name, aged, STALE_SECONDS)
    assert isinstance(front.slack.tap_approve(newcomer, card)[1], View)


@pytest.mark.parametrize("doubts", [(), DOUBTS[1:]])
def test_a_low_risk_plan_is_approved_at_the_tap_unless_it_is_doubted(front, doubts):
    harmless = (
        steps.patch(obj(), {"metadata": {"annotations": {"a": "b"}}}, f"Annotate it, with {len(doubts)} doubts"),
    )
    card = front.card(steps=harmless, doubts=doubts)
    assert "low risk" in card.plain
    _, asked = front.slack.tap_approve(LEAD_A, card)
    assert (bool(asked), "approved" in events(front, card)) == (bool(doubts), not doubts)


@pytest.mark.parametrize("way", [View, Message])
def test_a_lead_reads_every_doubt_and_consequence_whole(front, way):
    card = front.card(risk="medium", title="Delete the volumes", consequences=LONG, doubts=DOUBTS)
    if way is Message:
        front.slack.fail_next("views.open", "expired_trigger_id")
    _, asked = front.slack.tap_approve(LEAD_A, card)
    assert isinstance(asked, way)
    for part in ("Medium risk on c", "Delete the volumes", LONG, *(doubt.answer.why for doubt in DOUBTS)):
        assert part in words(asked).replace("*", "").replace("`", "")
    answered(front)
    assert events(front, card) == ["requested"]
    front.slack.confirm(LEAD_A, asked)
    front.until(card, "Queued")


def test_closing_the_dialog_approves_nothing(front):
    card = front.card()
    front.slack.close_view(LEAD_A, front.slack.tap_approve(LEAD_A, card)[1])
    answered(front)
    assert events(front, card) == ["requested"]
    assert not front.slack.ephemerals(LEAD_A, card.channel)


def test_a_plan_that_is_denied_while_the_dialog_is_open_is_refused_on_submit(front):
    card = front.card()
    _, dialog = front.slack.tap_approve(LEAD_A, card)
    front.slack.click(LEAD_B, card, "deny")
    front.until(card, "Denied.")
    front.slack.confirm(LEAD_A, dialog)
    front.slack.wait_for_message("already ended: denied", card.channel, user=LEAD_A)
    assert events(front, card) == ["requested", "denied"]


def test_a_front_that_dies_between_tap_and_dialog_leaves_a_message_whose_button_approves(front):
    card, slack, earlier = front.card(), front.slack, front.slack.views(LEAD_B)
    front.processes[0].kill()  # it may remember the lead
    front.processes[0].start().wait_ready()
    with slack.withholding("users.info"):
        assert slack.click(LEAD_B, card, "approve").ok
        front.processes[0].kill()
    front.processes[0].start().wait_ready()

    asked = slack.wait_for_message("You have NOT approved this yet", card.channel, user=LEAD_B)
    assert (asked.visible_to, slack.views(LEAD_B), events(front, card)) == (LEAD_B, earlier, ["requested"])
    slack.confirm(LEAD_B, asked)
    front.until(card, "Queued")
    answered(front)
    assert not slack.ephemerals(LEAD_B, card.channel)


def test_a_dialog_that_was_used_although_slack_gave_no_answer_is_not_asked_for_again(front):
    card = front.card(risk="high")
    front.slack.fail_next("views.open", "internal_error", after_effect=True)
    with front.slack.withholding("views.open"):
        front.slack.approve(LEAD_A, card)
        front.until(card, "Needs 1 more")
    answered(front)
    assert front.slack.rejected[-1].method == "views.open"
    assert not front.slack.ephemerals(LEAD_A, card.channel)


def test_a_click_that_an_earlier_release_stored_was_confirmed_and_approves(front):
    card = front.card(risk="medium")
    left_behind(front, card, LEAD_A, "approve", utc_now())
    run_out(front)
    front.until(card, "Queued")


def test_the_dialog_and_the_message_work_on_a_phone(front, tmp_path):
    consequences = "Its 3 volumes go for good, with their data. Pods that mount them will not start again. " * 4
    card = front.card(INCIDENTS, "medium", consequences=consequences, doubts=DOUBTS[1:])
    for left_open in front.slack.views(LEAD_A):
        front.slack.close_view(LEAD_A, left_open)
    with browser_page(front.slack.page_url) as page:
        find = page.get_by_test_id
        find("person").select_option(LEAD_A)
        page.set_viewport_size(PHONE)
        approve = (
            find("message").filter(has_text=card.buttons["approve"]["value"][:8]).get_by_text("Approve", exact=True)
        )
        approve.click()
        expect(find("modal-submit")).to_be_in_viewport()
        page.screenshot(path=tmp_path / "dialog.png")
        find("modal-close").click()
        front.slack.fail_next("views.open", "expired_trigger_id")
        approve.click()
        expect(page.get_by_text("You have NOT approved this yet")).to_be_in_viewport()
        page.screenshot(path=tmp_path / "message.png")
        page.locator("[data-action-id=confirm]").click()
        expect(page.get_by_text("You have NOT approved this yet")).to_have_count(0)
    front.until(card, "Queued")
