"""A container that fails because a disk is full: which claim, and whether it can grow."""

import re
from collections.abc import Sequence

from bot.api import Finding, dig, kinds, unknown
from handlers.shared.messages import understand
from handlers.shared.pods.expansion import with_expansion
from handlers.workloads import causes
from handlers.workloads.facts import Container, PodFacts
from handlers.workloads.log_lines import telling_lines

_NOT_ITS_SIZE = re.compile(
    r"inotify|watch(?:er|es)?\b|shared memory|semget|shmget|dir(?:ectory|_)? ?index", re.IGNORECASE
)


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
        advice="Don't delete the claim, or files that the app needs to recover.",
        certainty="confirmed" if named else "likely",
    )
    grown = with_expansion(facts.investigation, claim, finding)
    inner = any(len(each["mountPath"]) > len(mount["mountPath"]) for each in named)
    if grown.plan and (inner or not named or _NOT_ITS_SIZE.search(said[-1])):
        check = f"See with `df` in {container} whether `{mount['mountPath']}` is full. If it is, enlarge the claim."
        doubt = unknown("by its log, something other than the claim may have run out", check)
        grown = grown.with_plan(grown.plan.given(proved=doubt))
    return [*facts.investigation.causes(claim, finding.summary), grown]
