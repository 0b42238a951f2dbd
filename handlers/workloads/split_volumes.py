"""A pod whose volumes lie in different places, so that no node could ever reach them all."""

from collections.abc import Sequence
from itertools import combinations

from bot.api import Finding, Obj, kinds, listing, quote
from handlers.workloads.facts import PodFacts


def with_split_volumes(facts: PodFacts, bound: Sequence[tuple[Obj, Obj]], own: Finding) -> Finding:
    """`bound` has each claim with its volume."""
    for (claim, volume), (other_claim, other_volume) in combinations(bound, 2):
        here, there = _places(volume), _places(other_volume)
        if key := next((key for key in here if key in there and here[key].isdisjoint(there[key])), None):
            summary = (
                f"{claim.ref} lies in {_shown(here[key])} and {other_claim.ref} in {_shown(there[key])} "
                f"(`{quote(key)}`), so no node can reach both"
            )
            advice = (
                "Another node won't help. Recreate one claim beside the other, and first copy any data that it holds."
            )
            if hasty := _binds_at_once(facts, other_claim) or _binds_at_once(facts, claim):
                advice += (
                    f" {hasty.ref} places each volume before the pod has a node: use a class with "
                    "`volumeBindingMode: WaitForFirstConsumer`."
                )
            return own.model_copy(update={"culprit": (hasty or other_claim).ref, "summary": summary, "advice": advice})
    return own


def _places(volume: Obj) -> dict[str, set[str]]:
    """Several terms are alternatives, and then no one of them binds."""
    terms = volume.dig("spec", "nodeAffinity", "required", "nodeSelectorTerms", default=[])
    needs = terms[0].get("matchExpressions") or [] if len(terms) == 1 else []
    return {each["key"]: set(each.get("values") or []) for each in needs if each.get("operator") == "In"}


def _shown(places: set[str]) -> str:
    return listing((f"`{quote(each)}`" for each in sorted(places)), 3, "or")


def _binds_at_once(facts: PodFacts, claim: Obj) -> Obj | None:
    if name := claim.spec.get("storageClassName"):
        with facts.investigation.checking(f"the class of {claim.ref}", essential=False):
            found = facts.investigation.reader.get(kinds.STORAGE_CLASS, name)
            return found if found and found.get("volumeBindingMode", "Immediate") == "Immediate" else None
    return None
