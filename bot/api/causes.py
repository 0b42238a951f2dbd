"""Causes, the error texts that point to them, and a handler's verdict on one object."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.model.findings import Certainty, Finding, Precision, Verdict
from bot.model.plan import Plan
from bot.model.refs import Ref
from bot.model.text import quote


@dataclass(frozen=True)
class Cause:
    id: str
    """Stable, in kebab case, and listed in the docs."""
    title: str
    """Ends the card's first line: "a dead webhook blocks a deletion"."""
    precision: Precision = "exact"
    """For the ranking. `broad` says what fails but not why, as a crash does; a `symptom` only passes trouble on."""
    passing: bool = False
    """It ends by itself, as an install does. What has no other cause is `progressing`, not `stuck`."""

    def finding(
        self,
        culprit: Ref,
        summary: str,
        *,
        evidence: Iterable[str] = (),
        advice: str = "",
        plan: Plan | None = None,
        certainty: Certainty | None = None,
        chain: Iterable[str] = (),
        log_excerpt: Iterable[str] = (),
        precision: Precision | None = None,
        since: datetime | None = None,
    ) -> Finding:
        """A finding that claims no certainty is shown as `likely`, and the gate withholds its plan."""
        return Finding(
            cause=self.id,
            title=self.title,
            certainty=certainty or "likely",
            culprit=culprit,
            summary=summary,
            chain=tuple(chain),
            evidence=tuple(filter(None, evidence)),
            log_excerpt=tuple(log_excerpt),
            advice=advice,
            plan=plan,
            precision=precision or self.precision,
            since=since,
        )


@dataclass(frozen=True)
class Assessment:
    verdict: Verdict
    state: str
    """Continues the object's name: "has been Terminating for 76 days", "is healthy"."""
    findings: Sequence[Finding] = ()
    """Root cause first, where the ranking can't tell. The first carries the plan for all that it can fix."""
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Query:
    """An object as a person or an error text names it. `kind` is any spelling that `why-stuck` takes."""

    kind: str
    name: str
    namespace: str | None = None


@dataclass(frozen=True)
class ErrorText:
    pattern: str
    """A regular expression, searched for in text whose runs of white space are single spaces."""
    cause: Cause
    explanation: str
    """What it means and what to do. `{name}` is replaced with that group of the pattern."""
    example: str
    """A text that it matches; a test holds every entry to its example."""
    subjects: Callable[[re.Match[str]], Iterable[Query]] | None = None
    """The objects that the text names, for `explain` to diagnose live."""
    precision: Precision = "exact"
    """Which of several texts in one paste leads. A `broad` one gives way to a text that knows the very case;
    a `symptom` only wraps or follows the real error."""
    title: str = ""
    """What the text proves, where that is less than the cause's title claims."""
    summary: str = ""
    """For a text that settles a finding by itself, whose advice is then the explanation. It takes the same slots."""
    certainty: Certainty = "likely"

    @property
    def headline(self) -> str:
        return self.title or self.cause.title

    def search(self, text: str) -> re.Match[str] | None:
        return re.search(self.pattern, " ".join(text.split()))

    def explain(self, match: re.Match[str], **slots: object) -> str:
        """The groups are quoted. `slots` are the handler's own words, and go in as they are."""
        return _filled(self.explanation, match, slots)

    def found(self, match: re.Match[str], culprit: Ref, evidence: Iterable[str] = (), **slots: object) -> Finding:
        """The finding that the text settles. `{culprit}` is one more slot."""
        slots["culprit"] = culprit
        summary, advice = _filled(self.summary, match, slots), self.explain(match, **slots).strip()
        return self.cause.finding(culprit, summary, evidence=evidence, advice=advice, certainty=self.certainty)


def _filled(template: str, match: re.Match[str], slots: Mapping[str, object]) -> str:
    values = {**{name: quote(value or "") for name, value in match.groupdict().items()}, **slots}
    return re.sub(r"\{(\w+)\}", lambda slot: str(values.get(slot[1], slot[0])), template)


def recognise(table: Iterable[ErrorText], text: str) -> tuple[ErrorText, re.Match[str]] | None:
    """The first entry of a table that matches, so tables list specific texts before general ones."""
    return next(((entry, match) for entry in table if (match := entry.search(text))), None)
