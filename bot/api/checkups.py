"""Looks for what ails an object that is healthy by its status. What is found makes it degraded."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bot.api.investigation import Investigation
from bot.model.findings import Finding
from bot.model.objects import Obj
from bot.model.refs import Kind


@dataclass(frozen=True)
class Checkup:
    """An extension. It runs on the object that was asked about, and not on each link of a chain."""

    name: str
    """Follows "Not checked:", and comes before "of <the object>"."""
    kinds: Sequence[Kind]
    examine: Callable[[Investigation, Obj], Iterable[Finding]]


def ailments(investigation: Investigation, obj: Obj, *links: str) -> list[Finding]:
    """What all checkups find in the object, with `links` put in front of their chains."""
    found: list[Finding] = []
    for checkup in investigation.extensions(Checkup):
        if obj.type in checkup.kinds:
            with investigation.checking(f"{checkup.name} of {obj.ref}"):
                found += [each.via(*links) for each in checkup.examine(investigation, obj)]
    return found
