"""Prints answers for a person at a terminal."""

import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from bot.api import Diagnosis, Finding, Plan, Report, Unchecked, listing, printable, redact
from bot.model.plan import UNDO

if TYPE_CHECKING:
    from bot.execution.plan_runner import Result

_COLOURS = {"stuck": "red", "failed": "red", "still-stuck": "red", "healthy": "green", "fixed": "green"}


class Display:
    def __init__(self, *, stderr: bool = False) -> None:
        self._stream = sys.stderr if stderr else sys.stdout
        plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        self._is_styled = not plain and bool(os.environ.get("FORCE_COLOR") or self._stream.isatty())

    def line(self, text: str = "", style: str = "", indent: int = 0) -> None:
        """Text in backticks is coloured on a terminal, and keeps its backticks in a pipe."""
        parts = printable(text).split("`") if self._is_styled else [printable(text)]
        self._print((_styled(part, f"{style} cyan" if at % 2 else style) for at, part in enumerate(parts)), indent)

    def verbatim(self, text: str, style: str = "", indent: int = 0) -> None:
        self._print([_styled(printable(text), style)], indent)

    def _print(self, parts: Iterable[str], indent: int) -> None:
        # Lines are left to the terminal to wrap, so that a copied kubectl line stays whole.
        click.echo(" " * indent + "".join(parts), self._stream, color=self._is_styled)

    def diagnosis(self, diagnosis: Diagnosis) -> None:
        colour = "yellow" if diagnosis.degraded else _COLOURS.get(diagnosis.verdict, "yellow")
        self.line(diagnosis.headline, f"bold {colour}")
        if diagnosis.suggestions:
            self.line(f"Did you mean {listing((f'`{ref.path}`' for ref in diagnosis.suggestions), 10, 'or')}?")
        for number, finding in enumerate(diagnosis.findings, start=1):
            self._finding(finding, f"{number}. " if len(diagnosis.findings) > 1 else "")
        remarks = [*diagnosis.circumstances, *diagnosis.notes, diagnosis.looked_at]
        self._footnotes(filter(None, remarks), diagnosis.unchecked)
        if diagnosis.plan:
            self.plan(diagnosis.plan)
        elif diagnosis.withheld:
            self.line()
            self.line(diagnosis.withheld.line, "yellow")

    def plan(self, plan: Plan) -> None:
        self.line()
        self.line(f"Fix ({plan.risk} risk, {UNDO[plan.undoable]}): {plan.title}", "bold")
        for doubt in plan.doubts:
            self.line(f"Doubt: {doubt.answer.why}.", "yellow", indent=2)
        for effect in plan.effects:
            self.line(f"· {effect}", indent=2)
        for text in (plan.consequences, *(f"Also affects: {entry.text}" for entry in plan.affects)):
            self.line(text, indent=2)
        for number, step in enumerate(plan.all_steps, start=1):
            always = "Whatever happens: " if number > len(plan.steps) else ""
            self.line(f"{number}. {always}{step.summary}", indent=2)
            self.verbatim(step.kubectl, "dim", indent=5)

    def report(self, report: Report) -> None:
        self.line(report.title, "bold")
        for row in report.rows:
            self.line(f"{'!' if row.flagged else '-'} {row.text}")
            for detail in row.details:
                self.line(detail, "dim", indent=4)
        if report.verbatim:
            self.verbatim(redact(report.verbatim))
        self._footnotes(report.notes, report.unchecked)
        for diagnosis in report.diagnoses:
            self.line()
            self.diagnosis(diagnosis)

    def result(self, result: "Result", plan: Plan) -> None:
        from bot.approvals.standing import outcome  # only a fix needs it, and a diagnosis starts faster without

        label = outcome(plan, result.state).replace("-", " ").capitalize()
        self.line(f"{label}: {result.message}", f"bold {_COLOURS.get(outcome(plan, result.state), 'yellow')}")
        for note in (*result.notes, *(f"NOT PUT BACK: {item}" for item in result.unrestored)):
            self.line(note, indent=2)
        if result.diagnosis and result.diagnosis.verdict == "stuck":
            self.line()
            self.diagnosis(result.diagnosis)

    def _finding(self, finding: Finding, number: str) -> None:
        self.line()
        first, *links = (*finding.chain, finding.summary)
        self.line(f"{number}{first}")
        for link in links:
            self.line(f"→ {link}", indent=len(number))
        self.line(f"{finding.cause}, {finding.certainty}", "dim", indent=3)
        for evidence in finding.evidence:
            self.line(f"· {evidence}", indent=3)
        for logged in finding.log_excerpt:
            self.verbatim(f"| {logged}", "dim", indent=3)
        for advice in finding.advice.splitlines():
            self.line(advice, "italic", indent=3)

    def _footnotes(self, notes: Iterable[str], unchecked: Iterable[Unchecked]) -> None:
        lines = [*notes, *(f"Not checked: {gap.what}: {gap.why}" for gap in unchecked)]
        for text in ("", *lines) if lines else ():
            self.line(text)


def _styled(text: str, style: str) -> str:
    """`style` has words such as `bold red`. The last colour counts."""
    words = style.split()
    colours = [word for word in words if word not in ("bold", "dim", "italic")]
    bold, dim, italic = (each in words or None for each in ("bold", "dim", "italic"))
    return click.style(text, colours[-1] if colours else None, bold=bold, dim=dim, italic=italic)
