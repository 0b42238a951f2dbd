"""Joins the plans of several blockers into one, so that one approval clears them all."""

from collections.abc import Iterable, Sequence

from bot.model.checks import Grounds
from bot.model.plan import Goal, Plan
from bot.model.risk import highest
from bot.model.steps import Step


def combine(plans: Sequence[Plan], goal: Goal, *, title: str | None = None, then: Iterable[Step] = ()) -> Plan:
    """The plans' steps in the order given, each change once, followed by `then`. A doubt about one is about all."""
    titles = list(dict.fromkeys(plan.title for plan in plans))
    return Plan(
        title=title or ", then ".join([titles[0], *(later[0].lower() + later[1:] for later in titles[1:])]),
        action="+".join(dict.fromkeys(action for plan in plans for action in plan.actions)),
        risk=highest(plan.risk for plan in plans),
        consequences=" ".join(dict.fromkeys(plan.consequences for plan in plans if plan.consequences)),
        steps=_distinct([*(step for plan in plans for step in plan.steps), *then]),
        finally_steps=_distinct(step for plan in plans for step in plan.finally_steps),
        goal=goal,
        deadline_seconds=max(plan.deadline_seconds for plan in plans),
        affects=tuple(dict.fromkeys(entry for plan in plans for entry in plan.affects)),
        grounds=Grounds(
            answers=tuple(dict.fromkeys(answer for plan in plans for answer in plan.grounds.answers)),
            since=max(filter(None, (plan.grounds.since for plan in plans)), default=None),
        ),
    )


def _distinct(steps: Iterable[Step]) -> tuple[Step, ...]:
    first: dict[tuple[str, str, str], Step] = {}
    for step in steps:
        first.setdefault((step.object.key, step.kubectl, step.summary), step)
    return tuple(first.values())
