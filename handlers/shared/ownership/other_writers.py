"""Who else writes the fields that a deployer applies."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from bot.api import FieldPath, Investigation, Obj, dig, parse_time, quote
from handlers.shared.ownership import fields
from handlers.shared.pods.copies import autoscaler_for

_REPLICAS = ("spec", "replicas")
_BY_HAND = ("kubectl", "k9s", "unstuck", "Mozilla", "node-fetch")


@dataclass(frozen=True)
class Rewrite:
    obj: Obj
    path: FieldPath
    writer: str
    proved: bool
    """The record of what was applied shows that the source sets the field."""
    by_hand: bool = False
    evidence: str = ""

    def __str__(self) -> str:
        return f"{self.writer} sets `{quote(fields.dotted(self.path))}` of {self.obj.ref}"


def other_writers(
    investigation: Investigation, live: Obj, own: Collection[str], synced: datetime | None
) -> list[Rewrite]:
    """`own` are the deployer's field managers, and `synced` is when it last applied. Raises `Unreadable`."""
    scaled = _autoscaled(investigation, live)
    return [*scaled, *(each for each in _overwritten(live, own, synced) if not (scaled and each.path == _REPLICAS))]


def _overwritten(live: Obj, own: Collection[str], synced: datetime | None) -> list[Rewrite]:
    proved = fields.last_applied_to(live) is not None
    if proved:
        taken = [(path, entry) for path in fields.drifted(live) for entry in fields.writers_of(live, path)]
    else:  # a server-side apply loses its claim on a field that another changes, so only the time tells
        later = [e for e in fields.writes(live) if synced and (parse_time(e.get("time")) or synced) > synced]
        taken = [(path, entry) for entry in later for path in fields.fields_of(entry) if path[0] != "metadata"]
    return [
        Rewrite(live, path, f"`{quote(name)}`", proved, by_hand=name.startswith(_BY_HAND))
        for path, entry in taken
        if (name := str(entry.get("manager"))) not in own
    ]


def _autoscaled(investigation: Investigation, live: Obj) -> list[Rewrite]:
    """Its writes bear the controller manager's name, and between two of them it owns nothing."""
    record = fields.last_applied_to(live)
    wanted = dig(record, "spec", "replicas")
    if "replicas" not in live.spec or (record is not None and wanted is None):
        return []
    if (scaler := autoscaler_for(investigation.reader, live)) is None:
        return []
    low, high = scaler.spec.get("minReplicas", 1), scaler.spec.get("maxReplicas", 1)
    proved = isinstance(wanted, int) and (wanted != live.spec["replicas"] or not low <= wanted <= high)
    seen = f"The autoscaler keeps {low} to {high} replicas"
    seen += f", and the source says {wanted}" if isinstance(wanted, int) else ""
    return [Rewrite(live, _REPLICAS, str(scaler.ref), proved, evidence=seen)]
