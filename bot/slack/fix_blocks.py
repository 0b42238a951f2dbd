"""The short forms of a card: one that offers a fix, and one whose request has ended. Details has the rest."""

from collections.abc import Sequence

from bot.api import Diagnosis, Json, Plan
from bot.model.plan import UNDO
from bot.slack import blocks
from bot.slack.diagnosis_blocks import first, headline, remark_lines, title_line
from bot.slack.first_screen import Part, gist, room_left
from bot.slack.markup import prose

_LAST = 9


def offer_parts(diagnosis: Diagnosis, plan: Plan, status: Sequence[str], share: float) -> list[Part]:
    def cut(text: str, usual: int, least: int = 40) -> str:
        return prose(" ".join(text.split()), max(least, int(usual * share)))

    root = diagnosis.findings[0]
    title = "" if diagnosis.requested else f": {cut(plan.title, 220, 80)}"
    cluster = prose(f"`{plan.steps[0].object.cluster}`", 60)
    doubts = [f":warning: *Doubt:* {cut(doubt.answer.why, 300, 120)}." for doubt in plan.doubts]
    head = Part([title_line(diagnosis, share)])
    noun = "Undo" if plan.undoes else "Fix"
    fix = Part([f"*{noun}* on {cluster} ({plan.risk} risk, {UNDO[plan.undoable]}){title}", *doubts])
    warning = Part([f":warning: {cut(plan.consequences, 900, 200)}"] if plan.consequences else [])
    in_full = Part([])
    if room_left([head, fix, warning, Part(status)]) < 0:
        in_full = Part([cut(plan.consequences, 900, 200)], _LAST)
        warning = Part([f":warning: {prose(gist(plan.consequences, 240))}"] if plan.consequences else [], small=True)
    others = [f"Also in the way: {cut(finding.summary, 250)}" for finding in diagnosis.findings[1:]]
    evidence = [cut(line, 300) for line in root.evidence] if diagnosis.requested else []
    return [
        head,
        Part(cause_lines(diagnosis, share), 1),
        Part([cut(line, 400) for line in diagnosis.circumstances], 4, small=True),
        Part(first(others, 2, share), 6, small=True),
        fix,
        Part(effect_lines(plan, share), 2, small=True),
        warning,
        in_full,
        Part(first([f"Also affects: {cut(entry.text, 300)}" for entry in plan.affects], 2, share), 3, small=True),
        Part([*first(evidence, 6, share), cut(root.advice, 500)], 5, small=True),
        Part(remark_lines(diagnosis, share), 7, small=True),
        Part(status),
    ]


def cause_lines(diagnosis: Diagnosis, share: float) -> list[str]:
    if diagnosis.requested:
        return [prose(f"{diagnosis.target} {diagnosis.state}.", 300)]
    return [" → ".join(prose(link, int(450 * share)) for link in diagnosis.findings[0].in_short)]


def effect_lines(plan: Plan, share: float) -> list[str]:
    """A plan that an earlier release stored has only its steps."""
    lines = plan.effects or [step.summary for step in plan.steps]
    return first([f"• {prose(line, int(400 * share))}" for line in lines], 4, share)


def ended_blocks(diagnosis: Diagnosis, ending: Sequence[str], share: float, *, made: Plan | None = None) -> list[Json]:
    """How it stands now comes first. What was true when it was asked for is small print. `made` ran to its end."""
    plan = diagnosis.plan
    before = [] if diagnosis.requested else [f"At the time: {prose(headline(diagnosis), int(400 * share))}"]
    asked = [f"The plan: {prose(plan.title, int(300 * share))}"] if plan else []
    return [*blocks.sections(ending), *blocks.context([*before, *asked, *(effect_lines(made, share) if made else [])])]
