"""Prints answers for a person at a terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from bot.api import Diagnosis, Finding, Plan, Report, Unchecked, listing, printable, redact
from bot.approvals.standing import outcome
from bot.execution.plan_runner import Result

_COLOURS = {"stuck": "red", "failed": "red", "still-stuck": "red", "healthy": "green", "fixed": "green"}
_UNDO = {"fully": "can be undone", "partly": "can partly be undone", "no": "can't be undone"}


class Display:
    def __init__(self, *, stderr: bool = False) -> None:
        # Lines are left to the terminal to wrap, so that a copied kubectl line stays whole.
        self._console = Console(stderr=stderr, soft_wrap=True, highlight=False)

    def line(self, text: str = "", style: str = "", indent: int = 0) -> None:
        """Text in backticks is coloured on a terminal, and keeps its backticks in a pipe."""
        styled = Text(" " * indent, style=style)
        text = printable(text)
        for position, part in enumerate(text.split("`") if self._console.is_terminal else [text]):
            styled.append(part, style="cyan" if position % 2 else "")
        self._console.print(styled)

    def verbatim(self, text: str, style: str = "", indent: int = 0) -> None:
        self._console.print(Text(" " * indent + printable(text), style=style))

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
        self.line(f"Fix ({plan.risk} risk, {_UNDO[plan.undoable]}): {plan.title}", "bold")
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

    def result(self, result: Result, plan: Plan) -> None:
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
