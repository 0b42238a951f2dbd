"""Cuts an answer down to what its readers may see."""

from bot.approvals.config import Bounds
from bot.approvals.policy import Rights
from bot.model.findings import Diagnosis, Finding, Report, Row
from bot.model.refs import Ref, Scope


def visible_diagnosis(diagnosis: Diagnosis, rights: Rights, channel: Bounds) -> Diagnosis:
    target = diagnosis.target
    findings = tuple(each for each in diagnosis.findings if _cause_shown(each.culprit, target, rights, channel))
    update: dict[str, object] = {"suggestions": tuple(ref for ref in diagnosis.suggestions if rights.sees(ref.scope))}
    if len(findings) < len(diagnosis.findings):
        withheld = Finding(
            cause="withheld",
            title="a cause lies beyond what can be shown here",
            culprit=diagnosis.target,
            summary="A cause lies in a cluster or namespace that this channel or its asker may not see.",
            advice="Ask again in a channel with a wider scope, or ask someone with wider rights.",
        )
        # A combined plan may cover the hidden findings too.
        update |= {"findings": (withheld, *(each.with_plan(None) for each in findings)), "notes": (), "unchecked": ()}
        update |= {"change": "", "dependents": ""}
    return diagnosis.model_copy(update=update)


def visible_report(report: Report, rights: Rights, channel: Bounds) -> Report:
    def shown(row: Row) -> bool:
        if row.subject is None:
            return True
        in_scope = rights.sees(row.subject.scope) and channel.covers(row.subject.scope)
        return in_scope and _cause_shown(row.culprit or row.subject, row.subject, rights, channel)

    rows = tuple(filter(shown, report.rows))
    notes = (
        ("Entries beyond your rights or this channel's scope are left out.",) if len(rows) < len(report.rows) else ()
    )
    return report.model_copy(update={"rows": rows, "notes": (*report.notes, *notes)})


def without_logs(diagnosis: Diagnosis, rights: Rights | None = None) -> Diagnosis:
    """Keeps a log excerpt only for a responder over the object that it is about."""
    findings = tuple(
        finding
        if rights and rights.has("responder", _log_scopes(diagnosis, finding))
        else finding.model_copy(update={"log_excerpt": ()})
        for finding in diagnosis.findings
    )
    return diagnosis.model_copy(update={"findings": findings})


def _cause_shown(culprit: Ref, target: Ref, rights: Rights, channel: Bounds) -> bool:
    """A cause in another namespace is shown, or no chain would reach its root.

    It is withheld in a cluster where the asker has no role, and in a namespace beyond the channel's scope.
    """
    in_channel = channel.covers(culprit.scope) if culprit.scope.namespace else channel.reaches(culprit.cluster)
    known_cluster = culprit.cluster == target.cluster or rights.has_somewhere("viewer", culprit.cluster)
    return culprit == target or (in_channel and known_cluster)


def _log_scopes(diagnosis: Diagnosis, finding: Finding) -> list[Scope]:
    """Where the pod whose log it is may run. Unless the culprit is its workload, that could be anywhere."""
    culprit = finding.culprit
    is_workload = culprit.kind == "Pod" or culprit.group in ("apps", "batch")
    return [diagnosis.target.scope, culprit.scope if is_workload else Scope(cluster=culprit.cluster)]
