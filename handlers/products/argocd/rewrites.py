"""Who else writes the fields that an Application's source sets."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.api import FieldPath, Finding, Obj, kinds, listing, parse_time, quote
from handlers.products.argocd import causes
from handlers.products.argocd.application import Member
from handlers.products.argocd.destination import Destination
from handlers.products.deployers.argocd import WRITERS, ignored_pointers
from handlers.shared.ownership import fields

_MAX_COMPARED = 10
_REPLICAS = ("spec", "replicas")
_BY_HAND = ("kubectl", "k9s", "unstuck", "Mozilla", "node-fetch")


@dataclass(frozen=True)
class Rewrite:
    obj: Obj
    path: FieldPath
    writer: str
    proved: bool
    """Argo CD's record of what it applied shows that the source sets the field."""
    by_hand: bool = False
    evidence: str = ""

    def __str__(self) -> str:
        return f"{self.writer} sets `{quote(fields.dotted(self.path))}` of {self.obj.ref}"


def rewrites_of(target: Destination, members: Sequence[Member]) -> list[Rewrite]:
    """The proved ones first."""
    found: list[Rewrite] = []
    for member in members[:_MAX_COMPARED] if target.configured else ():
        with target.hub.checking(f"who else writes {member}"):
            live = target.live(member) if member.type != kinds.SECRET else None
            ignored = ignored_pointers(target.app.obj, live) if live else []
            rewrites = [*_autoscaled(target, live), *_overwritten(target, live)] if live else []
            found += [each for each in rewrites if not fields.is_under(each.path, ignored)]
    distinct: dict[object, Rewrite] = {}
    for each in found:
        distinct.setdefault((each.obj.ref, each.path), each)
    return sorted(distinct.values(), key=lambda each: not each.proved)


def fight(target: Destination, rewrites: Sequence[Rewrite]) -> Finding:
    first, count = rewrites[0], target.app.last_sync.get("autoHealAttemptsCount")
    return causes.KEEPS_DIFFERING.finding(
        first.obj.ref,
        f"{first}, which the source {'sets' if first.proved else 'probably sets'} too, so each undoes the other",
        evidence=[first.evidence, *map(str, rewrites[1:4]), f"Self-heal has tried {count} times" if count else ""],
        advice=f"Take `{quote(fields.dotted(first.path))}` out of the source. Or list "
        f"`{quote(fields.pointer_to(first.path))}` in `spec.ignoreDifferences`, with the sync option "
        "`RespectIgnoreDifferences=true`. A sync would only set it back until the other writer acts again.",
        certainty="confirmed" if first.proved else "likely",
    )


def unattributed(target: Destination, member: Member) -> str:
    """What differs although nobody else wrote it, as when a mutating webhook rewrites Argo CD's own request."""
    with target.hub.checking(str(member), essential=False):
        live = target.live(member) if member.type != kinds.SECRET else None
        if paths := fields.drifted(live) if live else []:
            return f"Not as it was applied: {listing((f'`{quote(fields.dotted(path))}`' for path in paths), 3)}"
    return ""


def _overwritten(target: Destination, live: Obj) -> list[Rewrite]:
    proved, synced = fields.last_applied_to(live) is not None, target.app.started_at
    if proved:
        taken = [(path, entry) for path in fields.drifted(live) for entry in fields.writers_of(live, path)]
    else:  # a server-side apply loses its claim on a field that another changes, so only the time tells
        later = [e for e in fields.writes(live) if synced and (parse_time(e.get("time")) or synced) > synced]
        taken = [(path, entry) for entry in later for path in fields.fields_of(entry) if path[0] != "metadata"]
    return [
        Rewrite(live, path, f"`{quote(name)}`", proved, by_hand=name.startswith(_BY_HAND))
        for path, entry in taken
        if (name := str(entry.get("manager"))) not in WRITERS
    ]


def _autoscaled(target: Destination, live: Obj) -> list[Rewrite]:
    """Its writes bear the controller manager's name, and between two of them it owns nothing."""
    record = fields.last_applied_to(live)
    wanted = (record or {}).get("spec", {}).get("replicas") if "replicas" in live.spec else None
    if "replicas" not in live.spec or (record is not None and wanted is None):
        return []
    for scaler in target.investigation.reader.list(kinds.HPA, live.namespace):
        if [scaler.dig("spec", "scaleTargetRef", key) for key in ("kind", "name")] == [live.kind, live.name]:
            low, high = scaler.spec.get("minReplicas", 1), scaler.spec.get("maxReplicas", 1)
            proved = isinstance(wanted, int) and (wanted != live.spec["replicas"] or not low <= wanted <= high)
            seen = f"The autoscaler keeps {low} to {high} replicas"
            seen += f", and the source says {wanted}" if isinstance(wanted, int) else ""
            return [Rewrite(live, _REPLICAS, str(scaler.ref), proved, evidence=seen)]
    return []
