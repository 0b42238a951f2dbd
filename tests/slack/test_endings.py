"""What cards, rows and notifications say at each way a request can go."""

import pytest

from bot.api import EVERYWHERE, REQUESTED, goals, steps
from bot.approvals.audit import AuditEntry
from bot.approvals.decisions import Refused
from bot.approvals.presenter import Presentation
from bot.commands.bot_commands import _audit_line, _request_line
from bot.commands.conversation import Conversation
from bot.model.messages import Notice, Place, user
from bot.store.request_records import RequestRecords
from bot.worker.lost_cards import LostCards
from sandbox.slack import INCIDENTS, LEAD_A, LEAD_B
from tests.samples import CAUSE, diagnosis, plan
from tests.slack.random_events import LEAD, World


@pytest.fixture
def world(core):
    return World(core, "web")


def offer(world, cause=CAUSE, place=None, **fields):
    """Opens a request, and returns it."""
    ref = world.object.ref
    fix = plan(steps.delete(world.object), goal=goals.healthy(ref), **fields)
    found = diagnosis(cause.finding(ref, "it is held", plan=fix), target=ref, requested=cause is REQUESTED)
    request_id = world.core.presenter.present(Presentation(found, LEAD, place or Place(channel=INCIDENTS)))
    world.settle()
    return world.core.ledger.get(request_id)


def words(world, key):
    world.settle()
    return world.shown[key][0]


def test_a_card_that_never_ran_does_not_end_as_approved(world):
    request = offer(world, risk="high")
    world.core.decisions.approve(request.id, LEAD)
    world.core.decisions.deny(request.id, LEAD)
    assert "Denied" in (said := words(world, request.ask.card))
    assert "Approved by" not in said


def test_a_pause_shows_on_the_card_and_a_stale_click_hears_that_it_did_not_count(world):
    request = offer(world)
    world.pause_or_resume(None)
    assert "All writes were paused by" in words(world, request.ask.card)
    with pytest.raises(Refused, match="not kept"):
        world.core.decisions.approve(request.id, LEAD)


def test_a_fix_by_hand_withdraws_the_waiting_fix_and_gives_the_bot_no_credit(world):
    request = offer(world)
    world.core.presenter.withdraw_if_healed(diagnosis(target=world.object.ref, verdict="healthy", state="is well"))
    assert "has recovered without this fix" in words(world, request.ask.card)
    assert "No longer stuck" in words(world, world.report)
    assert "fixed" not in [entry.event for entry, _ in world.core.audit.entries()]


def test_denying_an_action_in_an_alerts_thread_says_nothing_of_the_alerts_own_fix(world):
    world.fire(None)
    world.settle()
    action = offer(world, REQUESTED, world.incident.thread, title="Restart", action="restart")
    world.core.decisions.deny(action.id, LEAD)
    assert "A fix is waiting" in words(world, world.incident.key)


def test_pending_cuts_no_title_inside_a_code_span(world):
    request = offer(world, title=f"Delete `{'web-' * 40}`")
    talk = Conversation(world.core.policy.rights(LEAD), request.ask.place, "open", None)
    assert _request_line(talk, request)[0].count("`") % 2 == 0


def test_a_card_ends_when_redis_loses_its_request_and_no_worker_is_left(world):
    core, running = world.core, offer(world)
    core.decisions.approve(running.id, LEAD)
    assert "Queued" in words(world, running.ask.card)
    watch, ts = LostCards(RequestRecords(core.store), core.outbox), core.outbox.get(running.ask.card).ts
    watch.look()
    with core.store.redis() as client:
        client.flushall()

    watch.look()

    assert core.outbox.get(running.ask.card).ts == ts
    assert "Outcome unknown. Redis has lost this request" in words(world, running.ask.card)
    assert not {"approve", "stop"} & world.shown[running.ask.card][1].keys()
    assert "Its fix" not in words(world, world.report)


def test_an_alerts_first_message_ends_when_redis_loses_its_fix(world):
    world.fire(None)
    assert "A fix is waiting" in words(world, key := world.incident.key)
    watch = LostCards(RequestRecords(world.core.store), world.core.outbox)
    watch.look()
    with world.core.store.redis() as client:
        client.flushall()

    watch.look()

    assert "Redis has lost this incident" in (said := words(world, key))
    assert "A fix is waiting" not in said
    assert not world.shown[key][1]


def test_a_card_with_no_fix_follows_its_object_there_and_back(world):
    ref, place = world.object.ref, Place(channel=INCIDENTS)
    stuck = diagnosis(CAUSE.finding(ref, "it is held"), target=ref)
    world.core.presenter.present(first := Presentation(stuck, LEAD, place))
    for now, start in ((diagnosis(target=ref, verdict="healthy", state="is well"), "No longer stuck"), (stuck, ":red")):
        world.core.presenter.present(Presentation(now, LEAD, place))
        assert start in words(world, first.key).splitlines()[0]


def test_a_card_that_ended_as_usual_is_not_called_lost(world):
    core, request = world.core, offer(world)
    watch = LostCards(RequestRecords(core.store), core.outbox)
    watch.look()
    core.decisions.deny(request.id, LEAD)
    watch.look()
    assert "Denied" in words(world, request.ask.card)


def test_a_notification_names_people_and_other_text_stays_text(world):
    (page,) = world.cards.render(Notice.of(user(LEAD_A), " approved `<!here>`. It needs ", user(LEAD_B), "."))
    assert page.arguments["text"] == f"<@{LEAD_A}> approved &lt;!here&gt;. It needs <@{LEAD_B}>."


def test_a_refusal_in_the_audit_log_shows_people_by_name():
    entry = AuditEntry.of("refused", LEAD, f"You can't approve this. Who can: {LEAD_B}.", [EVERYWHERE])
    assert user(LEAD_B) in _audit_line(entry, sealed=True)
