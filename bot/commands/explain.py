"""`explain`: recognises a pasted error, and diagnoses the objects that it names."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from bot.api import (
    Argument,
    Command,
    Diagnosis,
    Investigation,
    Invocation,
    NotFound,
    Query,
    Report,
    Row,
    Unchecked,
    Unreadable,
    UsageError,
)
from bot.commands.words import straighten
from bot.diagnosis.engine import Inquiry
from bot.diagnosis.pasted_errors import Recognition
from bot.diagnosis.registry import Registry

_MAX_SHOWN = 3
_MAX_LOOKED_UP = 6
_NAMED = "the objects that it names"


def explain_without_cluster(registry: Registry, invocation: Invocation, why: str) -> Report:
    found = _recognise(registry, invocation)
    return _report(found, gaps=[Unchecked(what=_NAMED, why=why)] if found.subjects else [])


def _explain(investigation: Investigation, invocation: Invocation) -> Report:
    inquiry = cast(Inquiry, investigation)
    found = _recognise(inquiry.registry, invocation)
    if not found.subjects:
        return _report(found)
    try:
        inquiry.reader.catalog()  # a dead cluster costs one timeout, not one for each object
    except (Unreadable, UsageError) as error:
        return _report(found, gaps=[_gap(_NAMED, error)])
    inquiry.pasted = found.reading
    queries = [replace(query, namespace=query.namespace or invocation.namespace) for query in found.subjects]
    return _report(found, *_diagnose(inquiry, queries[:_MAX_LOOKED_UP]))


def _recognise(registry: Registry, invocation: Invocation) -> Recognition:
    pasted = straighten(invocation["pasted_error"])
    if not pasted.strip():
        raise UsageError("The pasted error is empty. Most tools print errors on standard error: pipe it with `2>&1`.")
    return registry.recognise(pasted)


def _diagnose(inquiry: Inquiry, queries: Sequence[Query]) -> tuple[list[Diagnosis], list[Unchecked]]:
    """A text can name one thing in several ways, so what is not found, or adds no cause, gives way to the rest."""
    found: list[Diagnosis] = []
    missing, gaps = [], []
    for query in queries:
        try:
            diagnosis = inquiry.checked_up(inquiry.follow(inquiry.find(query)))
        except NotFound as absent:
            missing.append(absent.diagnosis)
        except (Unreadable, UsageError) as error:
            gaps.append(_gap(f"the {query.kind} that it names", error))
        else:
            told = {finding.key for each in found for finding in each.findings}
            repeats = diagnosis.findings and all(finding.key in told for finding in diagnosis.findings)
            if not repeats and all(each.target != diagnosis.target for each in found):
                found.append(diagnosis)
    found = [each for each in found if each.verdict == "stuck"] or found
    ambiguous = [each for each in missing if any(ref.name == each.target.name for ref in each.suggestions)]
    return [*found, *ambiguous][:_MAX_SHOWN] or missing[:1], gaps


def _gap(what: str, error: Unreadable | UsageError) -> Unchecked:
    return Unchecked(what=what, why=error.why if isinstance(error, Unreadable) else str(error))


def _report(found: Recognition, diagnoses: Sequence[Diagnosis] = (), gaps: Sequence[Unchecked] = ()) -> Report:
    notes = [] if found.complete else ["That is too much to read in full. If this misses, paste just the failing part."]
    if not found.errors:
        notes.append("If it names an object, `why-stuck <kind> <name>` looks at that.")
        return Report(title="That error is not recognised", notes=tuple(notes), inconclusive=True)
    if not found.subjects:
        notes.append("This rests on the text alone. `why-stuck <kind> <name>` or `triage` looks at the cluster.")
    rows = [
        Row(text=error.explanation, details=(error.excerpt,), data={"cause": error.cause.id})
        for error in found.errors[:_MAX_SHOWN]
    ]
    return Report(
        title=f"Recognised: {found.errors[0].headline}",
        rows=tuple(rows),
        notes=tuple(notes),
        unchecked=tuple(dict.fromkeys(gaps)),
        diagnoses=tuple(diagnoses),
    )


EXPLAIN = Command(
    "explain",
    "recognise an error, and diagnose the objects that it names",
    _explain,
    [Argument("pasted error", "text")],
    role="viewer",
)
