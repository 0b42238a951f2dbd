"""The order of findings."""

from datetime import UTC, datetime

import pytest

from bot.api import Cause, Obj, Plan, Ref, goals, steps
from bot.diagnosis.ranking import ranked

POD = Obj({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "p", "namespace": "n", "uid": "1"}}, "c")
PLAN = Plan(
    title="Mend it", action="restart", risk="low", consequences="", steps=(steps.delete(POD),), goal=goals.done()
)


def finding(name, **options):
    culprit = Ref(cluster="c", group="", kind="Pod", namespace="n", name=options.pop("culprit", "p"))
    return Cause(name, name).finding(culprit, name, **options)


def at(hour):
    return datetime(2026, 1, 1, hour, tzinfo=UTC)


@pytest.mark.parametrize(
    ("loser", "winner"),
    [
        ({}, {"chain": ["loser"]}),
        ({"precision": "broad"}, {"precision": "broad", "chain": ["it owns a pod"]}),
        ({"precision": "broad", "chain": ["it owns a pod"], "certainty": "confirmed"}, {}),
        ({"precision": "symptom", "chain": ["it owns a pod"]}, {"precision": "broad"}),
        ({}, {"certainty": "confirmed"}),
        ({"since": at(2)}, {"since": at(1)}),
    ],
)
def test_the_better_finding_leads_whichever_came_first(loser, winner):
    pair = [finding("loser", **loser), finding("winner", **winner)]
    assert ranked(pair) == ranked(reversed(pair)) == pair[::-1]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({}, {"certainty": "confirmed", "plan": PLAN}),
        ({"precision": "broad", "plan": PLAN}, {}),
        ({"chain": ["one way"]}, {"chain": ["another way", "and further"]}),
        ({}, {"certainty": "confirmed", "culprit": "another"}),
    ],
)
def test_otherwise_the_handlers_order_stands(first, second):
    pair = [finding("first", **first), finding("second", **second)]
    assert ranked([*pair, pair[0]]) == pair
