"""What the operator behind a failing pod says about it. It often knows why, where the pod only shows that."""

from bot.api import Finding, Ref, kinds
from handlers.shared.health import health_of
from handlers.shared.messages import understand
from handlers.shared.tracing.children import generated_for
from handlers.shared.tracing.fields import Field, fields_of
from handlers.workloads import causes
from handlers.workloads.facts import PodFacts
from handlers.workloads.log_causes import QUOTED
from handlers.workloads.log_lines import is_telling


def owner_findings(facts: PodFacts) -> list[Finding]:
    """Nothing from an owner that only counts its unready pods."""
    investigation, workload = facts.investigation, facts.workload
    if facts.operator_object is None:
        return []
    with investigation.checking(f"what the owner of {workload.ref} says"):
        if (owner := investigation.reader.owner(workload)) is None:
            return []
        said = (understand(f"{each.text} {each.words}") for each in health_of(owner).signals if each.level != "good")
        if any(each.fault and not each.vague for each in said):
            found = investigation.causes(owner, f"it belongs to {owner.ref}")
            # What the owner has from this very workload is no statement of its own.
            found = [each for each in found if f"it owns {workload.ref}" not in each.chain]
            own = [each for each in found if each.precision == "exact" or each.culprit == owner.ref]
            return [each.model_copy(update={"precision": "exact"}) for each in own[:1]]
    return []


def with_where_to_change(facts: PodFacts, finding: Finding) -> Finding:
    """An operator takes back an edit of what it generates."""
    owner = facts.operator_object
    if owner is None or finding.plan or str(owner) in finding.advice:
        return finding
    if finding.culprit.type in (kinds.SECRET, kinds.CONFIG_MAP) and finding.cause == causes.CRASHING.id:
        with facts.investigation.checking(f"who makes {finding.culprit}", essential=False):
            store = facts.investigation.reader.fetch(finding.culprit)
            if store and store.controller == facts.workload.controller:
                advice = f"It fails on {store.ref}, which is generated: change the settings or the image in {owner}."
                return finding.model_copy(update={"culprit": owner, "advice": advice})
    if finding.culprit != facts.culprit:
        return finding
    if finding.cause == causes.NO_QUORUM.id:
        return finding  # not even the operator can edit that field
    if finding.precision != "exact" and (field := _quoted_setting(facts, owner, finding)):
        advice = f"Correct {field}: its error quotes that value. {generated_for(finding.culprit, owner)}"
        return finding.model_copy(update={"culprit": owner, "advice": advice, "certainty": "likely"})
    return finding.model_copy(update={"advice": f"{finding.advice} {generated_for(finding.culprit, owner)}".strip()})


def _quoted_setting(facts: PodFacts, owner: Ref, finding: Finding) -> Field | None:
    """The owner's one field whose value is handed to the pod, and comes back in its error."""
    given = str([each.spec.get(key) for each in facts.containers for key in ("env", "args", "command")])
    quoted = {word for line in filter(is_telling, finding.log_excerpt) for word in QUOTED.findall(line)}
    words = [word for word in quoted if word in given and word not in (owner.name, owner.namespace)]
    with facts.investigation.checking(f"the settings of {owner}", essential=False):
        source = facts.investigation.reader.fetch(owner) if words else None
        fields = [each for each in fields_of(source) if each.value in words and each.key != "name"] if source else []
        return fields[0] if len(fields) == 1 else None
    return None
