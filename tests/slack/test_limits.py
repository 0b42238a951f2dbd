"""The cap on open requests, and the life of a secret."""

from datetime import timedelta

import pytest

from bot.approvals.decisions import Secret, secret_name
from bot.approvals.ledger import Change
from bot.execution.plan_runner import Result
from bot.model.actor import SYSTEM
from bot.model.base import utc_now
from bot.store.timers import Timer
from bot.worker.aftercare import CONCEAL
from sandbox.slack import LEAD_A
from sandbox.waiting import wait_for
from tests.chaos.faults import frozen

pytestmark = pytest.mark.slow


def test_a_reveal_ends_at_its_time_even_if_the_secret_and_its_button_are_still_there(front):
    card, core = front.card(), front.core
    request_id = card.buttons["approve"]["value"]
    core.values.put(secret_name(request_id), Secret(text="hunter2"), 600)

    def reveal_until(until):
        status = {"state": "fixed", "result": Result(state="fixed", message="Done."), "reveal_until": until}
        core.ledger.change(request_id, lambda _: Change("fixed", SYSTEM, "", status))

    reveal_until(utc_now() + timedelta(minutes=10))
    offered = front.slack.wait_for_message(lambda message: "reveal" in message.buttons, card.channel)
    reveal_until(utc_now())

    front.slack.click(LEAD_A, offered, "reveal")
    front.slack.wait_for_view(LEAD_A, "10 minutes are over")
    assert "hunter2" not in front.slack.modal_transcript()

    core.timers.set(Timer(CONCEAL, request_id), utc_now())
    wait_for(lambda: front.audit("concealed"), "the audit entry")
    wait_for(lambda: "reveal" not in front.slack.refresh(card).buttons, "the button to go")


def test_past_500_open_requests_a_card_has_no_buttons_until_one_ends(front):
    ledger, crowd, channel = front.core.ledger, front.channel(), front.channel()
    earlier = {request.id for request in ledger.open_requests()}
    with frozen(front.processes[0]):  # so that it does not post all their cards
        opened = [front.present(crowd) for _ in range(500 - len(earlier))]
        front.redis.delete("unstuck:outbox")
    try:
        assert None not in opened
        assert front.present(channel) is None
        assert not front.slack.wait_for_message("500 requests are open already", channel).buttons.get("approve")

        ledger.end(opened.pop(), "denied", "To make room.", only_from=("pending",))
        opened.append(front.card(channel).buttons["approve"]["value"])
        assert ledger.open_count() == 500
    finally:
        front.redis.zrem("unstuck:open", *opened)
