"""How a handler tells `changes` what the cluster has on record."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from bot.api.investigation import Investigation
from bot.api.reader import Reader
from bot.model.objects import Obj, parse_time
from bot.model.refs import Kind, Ref, Scope
from bot.model.text import quote


@dataclass(frozen=True)
class Change:
    at: datetime
    subject: Ref
    kind: Literal["rollout", "release", "edit", "creation", "scaling", "node", "action"]
    text: str
    """Continues the subject's name: "was scaled from 2 to 5"."""
    by: str = ""
    """Who or what made it; empty where that is not on record."""
    details: Sequence[str] = ()
    """What differs, the most telling first. Never a value that may be a secret."""
    scopes: Sequence[Scope] = ()
    """Those that it tells of, beside its subject's."""


@dataclass(frozen=True)
class Period:
    """What is asked about: a cluster, a namespace, or some objects."""

    since: datetime
    namespace: str | None = None
    objects: Sequence[Obj] | None = None

    def of(self, reader: Reader, kind: Kind, *, metadata_only: bool = False) -> Sequence[Obj]:
        if self.objects is not None:
            return [obj for obj in self.objects if obj.type == kind]
        return reader.list(kind, self.namespace, metadata_only=metadata_only) if reader.serves(kind) else []


@dataclass(frozen=True)
class ChangeSource:
    """An entry of `Handler.extensions`. Changes from before the period are dropped, and `Unreadable` is a gap."""

    what: str
    changes: Callable[[Investigation, Period], Iterable[Change]]
    on_cards: bool = True
    """False where it reads too much to be asked for each card."""


def writes_to(obj: Obj, *path: str) -> list[tuple[datetime, str]]:
    """When each program that owns this field last wrote to the object, and its name; oldest first."""
    found = []
    for entry in obj.metadata.get("managedFields") or []:
        fields = entry.get("fieldsV1")
        for part in path:
            fields = fields.get(f"f:{part}") if isinstance(fields, dict) else None
        if fields is not None and entry.get("subresource") != "status" and (at := parse_time(entry.get("time"))):
            found.append((at, f"`{quote(entry.get('manager', 'unknown'), 60)}`"))
    return sorted(found)
