"""Rotations, groups, paging and the pause, in this process, on a real Redis and the stand-ins."""

import secrets
from datetime import timedelta

import pytest
import redis
import yaml

from bot.app.core import Core
from bot.app.environment import Environment
from bot.approvals.guardrails import Pause
from bot.approvals.request import Ask
from bot.model.actor import Actor
from bot.model.base import utc_now
from bot.model.messages import Place, as_text
from sandbox.slack import INCIDENTS, LEAD_A, LocalSlack
from tests.approvals.pagerduty_server import ROUTING_KEY, TOKEN, serving_pagerduty
from tests.samples import CAUSE, diagnosis, obj, plan

GROUPS = [f"S0GROUP{number}" for number in range(12)]


@pytest.fixture(scope="module")
def slack():
    with LocalSlack() as slack:
        yield slack


@pytest.fixture
def pagerduty():
    with serving_pagerduty() as server:
        yield server


@pytest.fixture
def process(redis_url, slack, pagerduty, tmp_path, monkeypatch):
    """Makes what one of the bot's processes holds. `said` collects what it posts."""
    config = {
        "roles": [{"role": "lead", "groups": GROUPS}],
        "rotations": [{"name": "storage", "pagerduty_schedule": "P0LONELY"}],
        "pagerduty": {"url": pagerduty.url, "events_url": pagerduty.url, "note_from": "bot@sandbox.example"},
    }
    (path := tmp_path / "config").write_text(yaml.safe_dump(config))
    own = {"REDIS_URL": redis_url, "UNSTUCK_CONFIG": str(path), "UNSTUCK_SECRET_KEY": secrets.token_hex(24)}
    for name, value in (slack.environment() | own | {"PAGERDUTY_TOKEN": TOKEN}).items():
        monkeypatch.setenv(name, value)

    def start(routing_key=ROUTING_KEY):
        monkeypatch.setenv("PAGERDUTY_ROUTING_KEY", routing_key)
        core = Core(Environment.read())
        put = core.outbox.put
        core.outbox.put = lambda *posts, **options: start.said.extend(posts) or put(*posts, **options)
        return core

    start.said = []
    return start


def said(process):
    return [(post.place.channel, as_text(post.content.lines[0])) for post in process.said]


def test_a_pause_outlives_a_wiped_redis_and_says_so(process, redis_url):
    front, worker = process(), process()
    front.pause.pause(Pause(by=LEAD_A, at=utc_now(), reason="freeze", channel=INCIDENTS))
    assert worker.pause.on
    redis.Redis.from_url(redis_url).flushall()
    assert worker.pause.on
    assert process().pause.current().reason == "freeze"
    [(channel, text)] = said(process)
    assert channel == INCIDENTS
    assert "I have put the pause back" in text

    process().pause.resume()
    assert not front.pause.on
    assert not worker.pause.on
    assert said(process)[1] == (INCIDENTS, "The pause was ended from a terminal, so writes are allowed again.")


def test_a_dozen_groups_cost_one_call(process, slack):
    for group in GROUPS:
        slack.set_group(group, [LEAD_A] if group == GROUPS[-1] else [])
    assert process().policy.rights(Actor(id=LEAD_A), deciding=True).has_somewhere("lead")
    assert not process().policy.rights(Actor(id="U0OTHER")).grants
    assert [call.method for call in slack.calls if call.method.startswith("usergroups")] == ["usergroups.list"]


def test_a_schedule_that_no_policy_uses_has_its_on_call(process, pagerduty, slack):
    hours = [(utc_now() + timedelta(hours=hour)).replace(microsecond=0) for hour in (-1, 1, 2)]
    pagerduty.shifts = [
        (name, hours[n].isoformat(), hours[n + 1].isoformat()) for n, name in enumerate(("now", "next"))
    ]
    for name in ("now", "next"):
        slack.add_user(f"U0{name.upper()}", email=f"{name}@sandbox.example")
    assert [(each.user, each.until) for each in process().policy.roster.on_call("storage")] == [("U0NOW", hours[1])]


def waiting_request(core):
    times = {"created_at": utc_now(), "expires_at": utc_now() + timedelta(minutes=30)}
    stuck = diagnosis(CAUSE.finding(obj().ref, "it is in the way", plan=plan()))
    ask = Ask(diagnosis=stuck, requester=Actor(id=LEAD_A), place=Place(channel=INCIDENTS), card="c", **times)
    return core.ledger.open(ask, lambda _: [], {})


@pytest.mark.parametrize(("ending", "events"), [("expired", ["trigger"]), ("denied", ["trigger", "resolve"])])
def test_a_page_gets_through_after_an_outage_and_stays_open_if_nobody_answers(process, pagerduty, ending, events):
    request = waiting_request(core := process())
    pagerduty.down = True
    core.pager.follow(request)
    assert said(process) == [(INCIDENTS, "PagerDuty answered 503, so nobody has been paged. I keep trying.")]
    pagerduty.down = False
    core.pager.follow(request)
    core.pager.follow(request)
    core.ledger.end(request, ending, "", only_from=("pending",))
    core.pager.follow(request)
    [incident] = pagerduty.incidents.values()
    assert (incident["events"], len(incident["notes"])) == (events, 1)


def test_a_wrong_routing_key_is_told_in_the_thread(process, pagerduty):
    core = process(routing_key="mistyped")
    core.pager.follow(waiting_request(core))
    assert said(process) == [(INCIDENTS, "PagerDuty answered 400, so nobody has been paged.")]
