"""A container that fails because a disk is full: which claim, and whether it can grow."""

from collections.abc import Sequence

from bot.api import Finding, Obj, dig, kinds
from handlers.shared.messages import understand
from handlers.workloads import causes
from handlers.workloads.facts import Container, PodFacts
from handlers.workloads.log_lines import telling_lines


def full_volume_findings(facts: PodFacts, container: Container, lines: Sequence[str]) -> list[Finding]:
    if not (said := [line for line in telling_lines(lines) if understand(line).id == "disk-full"]):
        return []
    claims = {
        each["name"]: dig(each, "persistentVolumeClaim", "claimName") for each in facts.pod.spec.get("volumes") or []
    }
    mounts = [each for each in container.spec.get("volumeMounts") or [] if not each.get("readOnly")]
    named = [each for each in mounts if f"{each['mountPath'].rstrip('/')}/" in said[-1]]
    candidates = [each for each in named or mounts if claims.get(each["name"])]
    mount = max(candidates, key=lambda each: len(each["mountPath"]), default=None)
    claim = mount and facts.investigation.reader.get(kinds.PVC, claims[mount["name"]], facts.pod.namespace)
    if not mount or not claim:
        return []
    finding = causes.VOLUME_FULL.finding(
        claim.ref,
        f"{claim.ref} ({claim.dig('status', 'capacity', 'storage', default='of unknown size')}) is full",
        evidence=[f"The log of {container} says that a disk is full, and it writes to `{mount['mountPath']}`"],
        advice=f"{_how_to_grow(facts, claim)} Don't delete the claim, or files that the app needs to recover.",
        certainty="confirmed" if named else "likely",
    )
    return [*facts.investigation.causes(claim, finding.summary), finding]


def _how_to_grow(facts: PodFacts, claim: Obj) -> str:
    name = claim.spec.get("storageClassName")
    with facts.investigation.checking(f"whether {claim.ref} can grow", essential=False):
        storage_class = facts.investigation.reader.get(kinds.STORAGE_CLASS, name) if name else None
        if not dig(storage_class, "allowVolumeExpansion"):
            return "Its class does not allow expansion: set `allowVolumeExpansion` there, or move to a larger volume."
    if (owner := claim.controller) and not owner["apiVersion"].startswith("apps/"):
        return f"Raise its size in {owner['kind']} `{owner['name']}`, which manages it."
    return "Raise `spec.resources.requests.storage` on the claim."
