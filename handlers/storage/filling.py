"""A claim that is reported to be running out of space, and `expand`."""

import re
from collections.abc import Iterator
from datetime import timedelta

from bot.api import Diagnosis, Finding, Investigation, Invocation, Obj, Refusal, Suspect, UsageError, event_time, kinds
from handlers.shared.pods.expansion import (
    expansion_plan,
    lasting_size,
    next_size,
    size_of,
    why_it_cannot_grow,
    with_expansion,
)
from handlers.shared.pods.quantities import millis, typed_size
from handlers.storage import causes
from handlers.storage.events import first_seen, said

_RECENT = timedelta(minutes=30)
_SHORT_OF_SPACE = re.compile(
    r"(?:out of|no|low on|insufficient|not enough) (?:free |disk )*(?:space|inodes)|(?:almost|nearly|is|%) full|"
    r"(?:usage|used)\b[^%]{0,40}\b(?:8[5-9]|9\d|100)(?:\.\d+)? ?%",
    re.IGNORECASE,
)
# These speak of the backend's space, not the volume's.
_OF_THE_BACKEND = re.compile(r"Provision|Resiz|Expan|Binding")


def _warns_of_space(investigation: Investigation, event: Obj) -> bool:
    fresh = event.get("type") == "Warning" and investigation.now - event_time(event) < _RECENT
    about_it = not _OF_THE_BACKEND.search(str(event.get("reason")))
    return fresh and about_it and bool(_SHORT_OF_SPACE.search(str(event.get("message"))[:2000]))


def filling_findings(investigation: Investigation, claim: Obj) -> list[Finding]:
    for event in reversed(investigation.reader.events(claim)):
        if event.get("reason") in ("FileSystemResizeSuccessful", "VolumeConditionNormal"):
            break
        if _warns_of_space(investigation, event):
            finding = causes.FILLING.finding(
                claim.ref,
                f"{claim.ref} ({size_of(claim)}) is running out of space",
                evidence=[said(event)],
                certainty="confirmed",
            )
            grown = with_expansion(investigation, claim, finding)
            return [grown.with_plan(grown.plan and grown.plan.given(since=first_seen(event)))]
    return []


def suspect_filling(investigation: Investigation, namespace: str | None) -> Iterator[Suspect]:
    reader = investigation.reader
    with investigation.checking("how full volumes are", essential=False):
        for event in reader.scan(kinds.EVENT, namespace, fields="involvedObject.kind=PersistentVolumeClaim"):
            name = event.dig("involvedObject", "name")
            if _warns_of_space(investigation, event) and (claim := reader.get(kinds.PVC, name, event.namespace)):
                yield Suspect(claim, first_seen(event))


def expand(investigation: Investigation, invocation: Invocation) -> Diagnosis:
    typed = invocation["size"] and typed_size(invocation["size"], "50Gi")
    claim = investigation.find(invocation["claim"])
    if claim.type != kinds.PVC:
        raise UsageError(f"`expand` takes a PersistentVolumeClaim, not {claim.ref}.")
    if typed and millis(typed) <= millis(size_of(claim)):
        raise Refusal(f"{claim.ref} has {size_of(claim)} already, and a volume can only grow.")
    if obstacle := why_it_cannot_grow(investigation, claim):
        raise Refusal(f"It can't grow: {obstacle}.")
    size = typed or next_size(claim)
    plan = expansion_plan(investigation, claim, size)
    return investigation.propose(claim, plan, advice=lasting_size(investigation, claim, size))
