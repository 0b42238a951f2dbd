"""Commands on the journal of an earlier `--fix`."""

from bot.api import REQUESTED, Diagnosis, Refusal
from bot.cli.file_journal import load_journal
from bot.cli.fix import new_journal
from bot.cli.terminal import Terminal
from bot.execution.undo import undo_plan


def finish(terminal: Terminal) -> int:
    journal = load_journal(terminal.invocation["run"])
    return terminal.fix(terminal.engine(journal.diagnosis.target.cluster), journal, journal.diagnosis)


def undo(terminal: Terminal) -> int:
    earlier = load_journal(terminal.invocation["run"])
    target, plan = earlier.diagnosis.target, earlier.diagnosis.plan
    written = [index for index, record in earlier.records.items() if record.state == "done"]
    reverse = undo_plan(plan, earlier.id, written) if plan else None
    if reverse is None:
        raise Refusal(f"Run `{earlier.id}` changed nothing that can be undone.")
    diagnosis = Diagnosis(
        target=target,
        verdict="unknown",
        state=f"was changed by run `{earlier.id}`",
        findings=(REQUESTED.finding(target, reverse.title, plan=reverse, certainty="confirmed"),),
        requested=True,
    )
    return terminal.fix(terminal.engine(target.cluster), new_journal(diagnosis), diagnosis)
