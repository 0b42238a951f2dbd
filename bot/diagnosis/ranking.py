"""Puts the findings of any handler in order, the root cause first."""

from collections.abc import Iterable

from bot.api import Finding

_PRECISION = {"exact": 2, "broad": 1, "symptom": 0}


def ranked(findings: Iterable[Finding]) -> list[Finding]:
    """Each finding once. Where no rule tells two apart, they keep the order in which they came."""
    distinct: dict[tuple[str, str], Finding] = {}
    for finding in findings:
        distinct.setdefault((finding.key, finding.summary), finding)
    waiting, order = list(distinct.values()), []
    while waiting:
        unbeaten = (n for n, each in enumerate(waiting) if not any(_beats(other, each) for other in waiting))
        order.append(waiting.pop(next(unbeaten, 0)))
    return order


def _beats(one: Finding, other: Finding) -> bool:
    """Specific beats bare, then deeper beats shallower, proved beats inferred, and earlier beats later."""
    if _precision(one) != _precision(other):
        return _precision(one) > _precision(other)
    if one.chain != other.chain:
        return _lies_beneath(one, other)
    # A handler may have put a doubt ahead of a plan on purpose, and a plan may mend the findings behind it too.
    if one.plan or other.plan:
        return False
    if one.certainty != other.certainty:
        return one.certainty == "confirmed" and one.culprit == other.culprit
    return bool(one.since and other.since and one.since < other.since)


def _precision(finding: Finding) -> int:
    """Whoever can say how to mend a fault knows more than its symptom."""
    return _PRECISION["exact" if finding.plan else finding.precision]


def _lies_beneath(one: Finding, other: Finding) -> bool:
    """Whether the way to one leads through the other. A bare finding also gives way to any that lies further on."""
    above = other.chain if other.precision != "exact" and not other.plan else (*other.chain, other.summary)
    return one.chain[: len(above)] == above
