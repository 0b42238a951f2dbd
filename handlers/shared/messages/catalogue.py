"""The classes of fault that recur in every program's messages."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from string import Template
from typing import Any, Literal

import yaml

from bot.api import Cause, Pattern

TurnsOn = Literal["address", "peer", "trust", "credential", "rights", "object", "spec", "capacity", "time"]


@dataclass(frozen=True)
class Fault:
    id: str
    family: str
    """Groups the sorts of one fault: `tls`, `dns`, `not-found`."""
    title: str
    turns_on: TurnsOn
    """What has to change, and so where to look next."""
    meaning: str
    remedy: str
    transient: bool
    """It often passes by itself, so that a retry may be all it takes."""
    signs: Pattern | None
    hints: Pattern | None
    """Words that count only where no fault's signs match."""

    @property
    def cause(self) -> Cause:
        return Cause(self.id, self.title)


@cache
def read_data(name: str) -> Any:
    return yaml.load(files(__package__).joinpath(name).read_text(encoding="utf-8"), yaml.CSafeLoader)


def with_terms(pattern: str) -> Pattern:
    return Pattern(Template(pattern).safe_substitute(read_data("parts.yaml")["terms"]))


@cache
def faults() -> Mapping[str, Fault]:
    """By id, the more specific before the more general."""
    return {
        key: Fault(
            id=key,
            family=entry.get("family", key),
            title=entry["title"],
            turns_on=entry["turns_on"],
            meaning=entry["meaning"],
            remedy=entry["remedy"],
            transient=entry.get("transient", False),
            signs=_any_of(entry["signs"]) if "signs" in entry else None,
            hints=_any_of(entry["hints"]) if "hints" in entry else None,
        )
        for key, entry in read_data("faults.yaml").items()
    }


def _any_of(patterns: list[str]) -> Pattern:
    return with_terms(f"(?i){'|'.join(patterns)}")
