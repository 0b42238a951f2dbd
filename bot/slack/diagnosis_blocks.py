"""The part of a card that tells what is wrong and what would fix it."""

from collections.abc import Iterator, Sequence

from bot.api import Diagnosis, Finding, Json, Plan, Unchecked, listing, plural, shorten
from bot.model.plan import UNDO
from bot.slack import blocks
from bot.slack.markup import code_block, prose

_ICONS = {
    "stuck": ":red_circle:",
    "progressing": ":hourglass_flowing_sand:",
    "healthy": ":white_check_mark:",
    "degraded": ":large_orange_circle:",
    "not-found": ":mag:",
    "unknown": ":grey_question:",
}


def headline(diagnosis: Diagnosis) -> str:
    return diagnosis.plan.title if diagnosis.requested and diagnosis.plan else diagnosis.headline


def title_line(diagnosis: Diagnosis, share: float) -> str:
    icon = ":wrench:" if diagnosis.requested else _ICONS["degraded" if diagnosis.degraded else diagnosis.verdict]
    return f"{icon} *{prose(' '.join(headline(diagnosis).split()), max(120, int(400 * share)))}*"


def remark_lines(diagnosis: Diagnosis, share: float) -> list[str]:
    notes = [prose(note, int(400 * share)) for note in (*diagnosis.notes, diagnosis.looked_at) if note]
    return [*first(notes, 3, share), *first(gap_lines(diagnosis.unchecked, share), 2, share)]


def summary_blocks(diagnosis: Diagnosis, share: float) -> list[Json]:
    result = [blocks.section(title_line(diagnosis, share))]
    if diagnosis.withheld:
        result.append(blocks.section(f":no_entry: {prose(diagnosis.withheld.line, 1200)}"))
    if diagnosis.suggestions:
        names = listing((f"`{ref.path}`" for ref in diagnosis.suggestions), 10, "or")
        result.append(blocks.section(prose(f"Did you mean {names}?", int(1500 * share))))
    if diagnosis.findings:
        result += _root_cause(diagnosis, share)
        others = [f"• {prose(finding.summary, int(250 * share))}" for finding in diagnosis.findings[1:]]
        result += blocks.sections(["*Also in the way*", *first(others, 3, share)] if others else [])
    result += blocks.sections(prose(line, max(150, int(400 * share))) for line in diagnosis.circumstances)
    return result + blocks.context(remark_lines(diagnosis, share))


def plan_blocks(plan: Plan, share: float, *, titled: bool) -> list[Json]:
    """For a card without a Details button."""
    title = f": {prose(plan.title, max(80, int(300 * share)))}" if titled else ""
    steps = [f"{number}. {prose(step.summary, int(200 * share))}" for number, step in enumerate(plan.steps, start=1)]
    always = [f"Whatever happens: {prose(step.summary, int(200 * share))}" for step in plan.finally_steps]
    affects = [f"Also affects: {prose(entry.text, int(300 * share))}" for entry in plan.affects]
    consequences = [f":warning: {prose(plan.consequences, max(200, int(900 * share)))}"] if plan.consequences else []
    lines = [
        f"*Fix* ({plan.risk} risk, {UNDO[plan.undoable]}){title}",
        *(f":warning: *Doubt:* {prose(doubt.answer.why, 400)}." for doubt in plan.doubts),
        *first(steps, 6, share),
        *first(always, 2, share),
    ]
    return [{"type": "divider"}, *blocks.sections(lines), *blocks.sections([*consequences, *first(affects, 3, share)])]


def detail_blocks(diagnosis: Diagnosis) -> Iterator[Json]:
    """Everything, with the plan first: it is what an approver signs."""
    yield blocks.section(f"*{prose(' '.join(diagnosis.headline.split()), 500)}*")
    if diagnosis.plan:
        yield from step_blocks(diagnosis.plan)
        yield from blocks.context(f"• {prose(line, 500)}" for line in diagnosis.plan.effects)
        yield from blocks.sections([prose(diagnosis.plan.consequences)])
        yield from blocks.sections(f"Also affects: {prose(entry.text, 600)}" for entry in diagnosis.plan.affects)
    for finding in diagnosis.findings:
        heading = f"*{prose(finding.title, 200)}* (`{prose(finding.cause, 80)}`, {finding.certainty})"
        evidence = (f"> {prose(' '.join(line.split()), 900)}" for line in finding.evidence)
        yield from blocks.sections([heading, *_chain(finding, 600), *evidence, prose(finding.advice)])
        if finding.log_excerpt:
            yield blocks.section(code_block("\n".join(shorten(line, 250) for line in finding.log_excerpt[-10:])))
    yield from blocks.context([*(prose(note, 900) for note in diagnosis.notes), *gap_lines(diagnosis.unchecked, 2)])


def step_blocks(plan: Plan) -> list[Json]:
    lines = [f"*The plan's {plural(len(plan.all_steps), 'step')}, with the same in kubectl*"]
    for number, step in enumerate(plan.all_steps, start=1):
        always = "Whatever happens: " if number > len(plan.steps) else ""
        lines.append(f"{number}. {always}{prose(step.summary, 400)}\n{code_block(shorten(step.kubectl, 1500))}")
    return blocks.sections(lines)


def gap_lines(unchecked: Sequence[Unchecked], share: float) -> list[str]:
    return [prose(f"Not checked: {gap.what}: {gap.why}", int(300 * share)) for gap in unchecked]


def _root_cause(diagnosis: Diagnosis, share: float) -> list[Json]:
    root = diagnosis.findings[0]
    proposal = diagnosis.requested and root.plan
    chain = [prose(f"{diagnosis.target} {diagnosis.state}.", 300)] if proposal else _chain(root, int(450 * share))
    evidence = [f"> {prose(' '.join(line.split()), int(300 * share))}" for line in root.evidence]
    result = blocks.sections([*chain[:-5][:1], *(["→ …"] if len(chain) > 6 else []), *chain[-5:]])
    if root.advice:
        label = "" if diagnosis.plan else "*What to do:* "
        result.append(blocks.section(label + prose(root.advice, int((500 if diagnosis.plan else 1800) * share))))
    result += blocks.sections(first(evidence, 6 if proposal else 3, share))
    return result + blocks.context(["Details has the telling lines of the log."] if root.log_excerpt else [])


def _chain(finding: Finding, limit: int) -> list[str]:
    links = (*finding.chain, finding.summary)
    return [f"{'→ ' if position else ''}{prose(link, limit)}" for position, link in enumerate(links)]


def first(lines: Sequence[str], usual: int, share: float) -> list[str]:
    count = max(1, round(usual * share))
    if len(lines) <= count + 1:
        return list(lines)
    return [*lines[:count], f"_and {len(lines) - count:,} more, in Details_"]
