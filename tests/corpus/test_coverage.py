"""The corpus has every cause, every action, and a look-alike for every cause that carries a plan."""

import ast
from pathlib import Path

from bot.api import REQUESTED
from tests.corpus.loading import all_cases, registry

HANDLERS = Path(__file__).parents[2] / "handlers"


def calls(name):
    for path in HANDLERS.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and name in (
                getattr(node.func, "attr", None),
                getattr(node.func, "id", None),
            ):
                yield f"{path.relative_to(HANDLERS)}:{node.lineno}", node


def test_every_cause_has_a_case():
    covered = {cause for case in all_cases() for cause in case.expected.causes}
    assert sorted(set(registry().causes) - covered) == []


def test_every_cause_with_a_plan_has_a_look_alike_without_it():
    expected = [case.expected for case in all_cases()]
    plans = {(each.cause, each.plan) for each in expected if each.plan and each.cause != REQUESTED.id}
    guarded = {
        (cause, plan)
        for cause, plan in plans
        if any(each.look_alike_of == cause and each.plan != plan for each in expected)
    }
    assert plans
    assert sorted(plans - guarded) == []


def test_no_finding_leaves_its_certainty_unsaid():
    unsaid = [place for place, call in calls("finding") if not any(k.arg in ("certainty", None) for k in call.keywords)]
    assert unsaid == []
