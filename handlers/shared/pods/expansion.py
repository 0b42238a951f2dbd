"""The plan that makes a claim larger, for `expand` and for a volume that is full."""

from bot.api import (
    Answer,
    Finding,
    Investigation,
    Json,
    Obj,
    Outcome,
    Plan,
    Ref,
    RunContext,
    conditions,
    goals,
    kinds,
    no,
    predicate,
    quote,
    steps,
    unknown,
)
from handlers.shared.ownership.gitops import in_its_source
from handlers.shared.pods.growth import would_gain_room
from handlers.shared.pods.quantities import millis, size_text
from handlers.shared.pods.quotas import quota_room

_REQUEST = ("spec", "resources", "requests", "storage")
_GIB = 2**30 * 1000  # in thousandths, as `millis` counts
_LARGE_FACTOR = 4


def size_of(claim: Obj) -> str:
    """A volume can be larger than its claim asked for, and smaller while it grows."""
    sizes = (claim.dig(*_REQUEST, default="0"), claim.dig("status", "capacity", "storage", default="0"))
    return str(max(sizes, key=millis))


def next_size(claim: Obj) -> str:
    """Half as much again: some backends allow one change in several hours."""
    return size_text(-(-millis(size_of(claim)) * 3 // 2 // _GIB) * _GIB)


def why_it_cannot_grow(investigation: Investigation, claim: Obj) -> str:
    """A clause, or nothing if the API server would take a larger request."""
    name = claim.spec.get("storageClassName")
    if claim.status.get("phase") != "Bound" or claim.deleting_since:
        return f"{claim.ref} is not bound, or is being deleted"
    storage_class = investigation.reader.get(kinds.STORAGE_CLASS, name) if name else None
    if storage_class is None:
        return f"{claim.ref} has no StorageClass that could grow it"
    return "" if storage_class.get("allowVolumeExpansion") else f"{storage_class.ref} does not allow expansion"


def expansion_plan(investigation: Investigation, claim: Obj, size: str) -> Plan:
    ref, present = claim.ref, size_of(claim)
    step = steps.patch(
        claim,
        {"spec": {"resources": {"requests": {"storage": size}}}},
        f"Expand {ref} from {present} to {size}",
        guards=(conditions.unchanged(claim, *_REQUEST),),
    )
    growing = millis(claim.dig("status", "capacity", "storage")) < millis(claim.dig(*_REQUEST))
    return Plan(
        title=step.summary,
        action="expand-claim",
        risk="high" if millis(size) > _LARGE_FACTOR * millis(present) else "medium",
        consequences="This is a stopgap if something fills it without end, such as logs or a WAL that is not "
        "archived; it is the fix if the data has outgrown it. A volume can't be made smaller again, and costs more.",
        steps=(step,),
        goal=goals.holds(conditions.holds(expanded(claim=ref.model_dump(), size=size), f"{ref} has {size}")),
        deadline_seconds=300,
    ).given(
        cures=investigation.strictly(lambda: _is_allowed(investigation, claim, size)),
        at_rest=no(f"{ref} is still growing to {present}") if growing else None,
        kept=_is_its_own(claim),
    )


def _is_its_own(claim: Obj) -> Answer | None:
    owner = next((each for each in claim.owners if each["apiVersion"] not in ("v1", "apps/v1")), None)
    return unknown(f"{quote(owner['kind'])} `{owner['name']}` manages its size") if owner else None


def _is_allowed(investigation: Investigation, claim: Obj, size: str) -> Answer:
    for ranged in investigation.reader.list(kinds.LIMIT_RANGE, claim.namespace):
        for entry in ranged.spec.get("limits") or []:
            if 0 < millis(most := (entry.get("max") or {}).get("storage")) < millis(size):
                return no(f"{ranged.ref} allows at most {most}")
    more = millis(size) - millis(claim.dig(*_REQUEST))
    of_its_class = f"{claim.spec.get('storageClassName')}.storageclass.storage.k8s.io/requests.storage"
    return quota_room(investigation.reader, claim.namespace, {"requests.storage": more, of_its_class: more})


def lasting_size(investigation: Investigation, claim: Obj, size: str) -> str:
    """Where the size belongs for good."""
    stem = claim.name.rpartition("-")[0]
    with investigation.checking(f"whether a StatefulSet made {claim.ref}", essential=False):
        for owner in investigation.reader.list(kinds.STATEFUL_SET, claim.namespace):
            names = (each["metadata"]["name"] for each in owner.spec.get("volumeClaimTemplates") or [])
            if any(stem == f"{name}-{owner.name}" for name in names):
                if maker := owner.controller:
                    return f"Set {size} for it in {maker['kind']} `{maker['name']}`, which generates {owner.ref}."
                return (
                    f"In Git, set {size} in `volumeClaimTemplates` of {owner.ref}. That field can't be edited, so "
                    "delete the StatefulSet with `--cascade=orphan` before it is applied. Its other claims stay as "
                    "they are."
                )
    return in_its_source(investigation, claim, f"set `spec.resources.requests.storage` to {size}")


def with_expansion(investigation: Investigation, claim: Obj, finding: Finding) -> Finding:
    """Says whether the claim of this finding can grow, and proposes it if so."""
    advice, plan = "Raise `spec.resources.requests.storage` on the claim, if its class allows that.", None
    with investigation.checking(f"whether {claim.ref} can grow", essential=False):
        if obstacle := why_it_cannot_grow(investigation, claim):
            advice = f"It can't grow, as {obstacle}: set `allowVolumeExpansion` there, or move to a larger volume."
        elif (owner := claim.controller) and owner["apiVersion"] not in ("v1", "apps/v1"):
            advice = f"It can grow. Raise its size in {owner['kind']} `{owner['name']}`, which manages it."
        else:
            size = next_size(claim)
            advice = f"It can grow. {lasting_size(investigation, claim, size)}"
            gains = investigation.strictly(lambda: would_gain_room(investigation, claim))
            plan = expansion_plan(investigation, claim, size).given(cures=gains)
    return finding.model_copy(update={"advice": f"{advice} {finding.advice}".strip(), "plan": plan, "by_hand": advice})


@predicate("storage.expanded")
def expanded(run: RunContext, claim: Json, size: str) -> Outcome:
    live = run.reader.fetch(Ref.model_validate(claim))
    if live is None:
        return Outcome(False, "It has been deleted since.", hopeless=True)
    if millis(capacity := live.dig("status", "capacity", "storage")) >= millis(size):
        return Outcome(True)
    if live.is_true("FileSystemResizePending"):
        return Outcome(False, "The disk has grown. Its file system follows when a pod next mounts it.")
    refused = live.dig("status", "allocatedResourceStatuses", "storage", default="").endswith("Infeasible")
    return Outcome(False, f"It still has {capacity}.", hopeless=refused)
