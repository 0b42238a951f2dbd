"""What the operator behind a failing pod says about it. It often knows why, where the pod only shows that."""

from bot.api import Finding
from handlers.shared.health import health_of
from handlers.shared.messages import understand
from handlers.workloads.facts import PodFacts


def owner_findings(facts: PodFacts) -> list[Finding]:
    """Nothing from an owner that only counts its unready pods."""
    investigation, workload = facts.investigation, facts.workload
    if "." not in (workload.controller or {}).get("apiVersion", "").rpartition("/")[0]:
        return []
    with investigation.checking(f"what the owner of {workload.ref} says"):
        if (owner := investigation.reader.owner(workload)) is None:
            return []
        said = (understand(f"{each.text} {each.words}") for each in health_of(owner).signals if each.level != "good")
        if any(each.fault and not each.vague for each in said):
            found = investigation.causes(owner, f"it belongs to {owner.ref}")
            own = [each for each in found if each.precision == "exact" or each.culprit == owner.ref]
            return [each.model_copy(update={"precision": "exact"}) for each in own[:1]]
    return []
