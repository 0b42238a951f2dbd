"""`postmortem`: a draft from a thread's record. What only people know is left to them, and marked."""

from collections.abc import Iterator
from datetime import datetime

from bot.api import Diagnosis, duration, listing, plural
from bot.approvals.presenter import Presenter
from bot.approvals.request import Request
from bot.approvals.standing import standing
from bot.commands.conversation import ChatCommand
from bot.incidents.timeline import Record, Timeline, clock, literal, named

_TO_DO = "_To fill in:_"


def postmortem_command(presenter: Presenter) -> ChatCommand:
    return Timeline(presenter, "postmortem", "in a thread: a draft of its post-mortem, in Markdown", _draft).command


def _draft(record: Record) -> str:
    faults = [(at, each) for at, each in record.diagnoses if each.findings]
    roots = list({each.findings[0].key: each for _, each in faults}.values())
    sections = {
        "Impact": _impact(record, [each for _, each in faults]),
        "Times": _times(record, faults[0][0] if faults else None),
        "Root cause": (line for each in roots for line in _root_cause(each)),
        "Evidence": (f"- {literal(line)}" for each in roots for line in each.findings[0].evidence),
        "Timeline (UTC)": record.event_lines(),
        "Who approved what": (line for request in record.requests for line in _approvals(request)),
        "What to change at the source": _at_the_source(roots, record.requests),
    }
    parts = [
        f"# Post-mortem: {literal(record.title or 'incident')}",
        "A draft from this thread's record.",
        *record.gaps,
    ]
    for title, lines in sections.items():
        parts += [f"## {title}", "\n".join(lines).strip() or "Nothing on record."]
    return "\n\n".join(parts) + "\n"


def _impact(record: Record, faults: list[Diagnosis]) -> Iterator[str]:
    for card in record.incidents:
        if card.affected:
            count = plural(card.affected_count, "object")
            yield f"- When last counted, {count} affected, among them {literal(listing(card.affected))}"
        for alert in card.alerts:
            yield f"- Alert {literal(alert.name)}{f' ({literal(alert.severity)})' * bool(alert.severity)}"
    for each in {each.target: each for each in faults}.values():
        yield f"- {literal(f'{each.target} {each.state}, in cluster `{each.target.cluster}`. {each.dependents}')}"
    yield f"- {_TO_DO} what users saw, and how many."


def _times(record: Record, diagnosed: datetime | None) -> Iterator[str]:
    """The bot knows when an alert began to fire, which is later than when its fault began."""
    card = next(iter(record.incidents), None)
    heard = min((each.at for each in card.history), default=None) if card else None
    start, origin = (card.since, "the alert or finding began") if card else (diagnosed, "the first diagnosis")
    fixed = [event.at for request in record.requests if request.changed_for_good and (event := request.event("fixed"))]
    resolved = card.ended_at if card and card.state == "resolved" else None
    moments = {
        "Detected": heard,
        "Acknowledged": card.acknowledged.time if card and card.acknowledged else None,
        "Diagnosed": diagnosed if card else None,
        "Fixed": max(fixed, default=None),
        "Resolved": resolved,
    }
    if start is None:
        return
    yield f"- Counted from {clock(start)} UTC, when {origin}. The fault may be older."
    yield from (f"- {name} after {duration(at - start)}, at {clock(at)} UTC" for name, at in moments.items() if at)
    if not fixed:
        yield "- It ended without a fix from unstuck." if resolved else "- It was not seen to end."


def _root_cause(diagnosis: Diagnosis) -> Iterator[str]:
    root = diagnosis.findings[0]
    yield f"**{literal(root.title)}** (`{root.cause}`, {root.certainty})\n"
    for text in (" → ".join([*root.chain, root.summary]), diagnosis.change, diagnosis.earlier):
        yield from [f"{literal(text)}\n"] if text else ()


def _approvals(request: Request) -> Iterator[str]:
    plan, result = request.plan, request.status.result
    asker = literal(named(request.ask.requester))
    yield f"- {literal(plan.title)} (`{request.id[:8]}`, {plan.risk} risk), asked for by {asker}"
    for approval in request.status.approvals:
        alone = f", alone by break-glass: {literal(approval.break_glass)}" if approval.break_glass else ""
        yield f"  - Approved by {literal(named(approval.actor))} at {clock(approval.at)} UTC{alone}"
    if denial := request.event("denied"):
        yield f"  - Denied by {literal(named(denial.actor))} at {clock(denial.at)} UTC"
    yield f"  - Outcome: {standing(request)}{f'. {literal(result.message)}' if result else ''}"


def _at_the_source(roots: list[Diagnosis], requests: list[Request]) -> Iterator[str]:
    yield from (f"- [ ] {literal(each.findings[0].advice)}" for each in roots if each.findings[0].advice)
    for request in (each for each in requests if each.changed_for_good):
        yield f"- [ ] Done in the cluster alone: {literal(request.plan.title)}. See that no deploy reverts it."
    yield f"- [ ] {_TO_DO} what would have prevented it, or caught it sooner."
