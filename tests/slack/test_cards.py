"""Whatever a cluster holds, a card keeps within Slack's limits, and its text stays text."""

import json
import re
from datetime import UTC, datetime

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.api import Affected, Report, Row, Scope, Unchecked, steps
from bot.approvals.ledger import Change
from bot.approvals.presenter import Presentation
from bot.execution.plan_runner import Result
from bot.model.actor import Actor
from bot.model.messages import DetailsCard, Notice, Place, ReportCard
from bot.slack import markup
from bot.slack.api import SlackApi
from bot.slack.cards import Cards
from sandbox.slack import INCIDENTS, LEAD_A
from tests.samples import CAUSE, diagnosis, obj, plan

HOSTILE = st.sampled_from(
    ["<!channel>", "<@U0LEADB>", "<https://a.example|b>", "```", "`", "*", "&", "\n", "界", "😀", "\x00", " "]
)
SHORT = st.lists(HOSTILE | st.text(max_size=10), max_size=6).map("".join)
TEXT = st.tuples(SHORT, st.sampled_from([1, 1, 30, 600])).map(lambda pair: pair[0] * pair[1])
COUNT = st.sampled_from([0, 1, 4, 60])


def large_diagnosis(text, name, count):
    target = obj(name=name[:253] + datetime.now(UTC).isoformat())
    fix = plan(
        *(steps.patch(target, {"data": {"k": text[:3000]}}, text) for _ in range(count + 1)),
        title=f"Do {text}",
        consequences=text,
        affects=[Affected(text=text, scope=Scope(cluster="prod"))] * count,
    )
    many = [text] * count
    root = CAUSE.finding(target.ref, text, chain=many, evidence=many, advice=text, log_excerpt=many, plan=fix)
    others = [CAUSE.finding(target.ref, text)] * count
    return diagnosis(
        root, *others, target=target.ref, state=text, notes=many, unchecked=[Unchecked(what=text, why=text)] * count
    )


@seed(1)
@settings(max_examples=30)
@given(TEXT, SHORT, COUNT)
def test_slack_takes_every_card_and_only_the_leads_are_mentioned(slack, core, text, name, count):
    cards = Cards(core.policy, core.ledger, core.pause, core.presenter.listings, lambda _: 0, str)
    large = large_diagnosis(text, name, count)
    shown = Presentation(large, Actor(id=LEAD_A), Place(channel=INCIDENTS))
    request_id = core.presenter.present(shown)
    card = core.outbox.get(shown.key).post.content
    pending = cards.render(card, shown.key)
    result = Result(state="failed", message=text, notes=[text] * count)
    core.ledger.change(
        request_id, lambda _: Change("failed", shown.requester, "", {"state": "failed", "result": result})
    )
    rows = [Row(text=text, details=[text] * count, subject=large.target, diagnosable=True)] * count
    report = ReportCard(
        report=Report(title=text, rows=rows, verbatim=text * count, notes=[text] * count), cluster="prod"
    )
    others = [
        (card, shown.key),
        (DetailsCard(diagnosis=large), None),
        (report, "key"),
        (report, None),
        (Notice.of(text), None),
    ]

    for page in [*pending, *(page for content, key in others for page in cards.render(content, key))]:
        SlackApi(slack.bot_token, slack.api_url).call("chat.postMessage", channel=INCIDENTS, **page.arguments)
        assert len(json.dumps(page.blocks)) <= 10_000
        assert set(slack.messages(INCIDENTS)[-1].mentions) <= {LEAD_A}
        assert "<http" not in json.dumps(page.arguments)
    assert '"action_id": "approve"' in json.dumps(pending[0].blocks)


@seed(1)
@given(SHORT | st.text("*_~`a :>\n"))
def test_text_outside_code_has_no_marker_that_could_format(text):
    outside = re.sub(r"(?s)```.*?```|`[^`]*`", " ", markup.prose(text))
    assert not re.search(r"[*~`<>]|(?<![A-Za-z0-9])_|:\w+:|(?m:^&gt;)", outside)
