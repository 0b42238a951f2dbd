"""Who manages an object, and whether they would put a change to it back.

What one deployment tool does is in a `Deployer`, which a handler declares as an extension.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from bot.api import FieldPath, Investigation, Obj, Ref, kinds, similar
from handlers.shared.ownership.fields import is_declared

# Their built-in owners make them from a template, and never compare them with it again.
_MADE_ONCE = (kinds.POD, kinds.JOB, kinds.PVC)


@dataclass(frozen=True)
class Manager:
    tool: str
    """`owner`, or the short name of a deployment tool."""
    ref: Ref
    describe: str
    """A noun phrase that can begin a sentence."""
    source: str
    """Where a lasting change is made: "in `https://git.example/shop`, path `prod`"."""
    enforces: bool = False
    """It puts manual changes back by itself, and not only at its next deployment."""
    ignores: Callable[[FieldPath], bool] = lambda _: False
    writes_as: tuple[str, ...] = ()
    """Its names in `managedFields`."""
    keeps_last_applied: bool = False
    """It records what it applied as `kubectl apply` does."""
    under_way: Callable[[], str] = lambda: ""
    """A clause that names the deployment that it is running or about to start, or nothing. May raise `Unreadable`."""
    in_its_terms: Callable[[str], str] = str

    @property
    def warning(self) -> str:
        when = "would revert a direct change" if self.enforces else "can overwrite a direct change when it next deploys"
        return f"{self.describe} {when}."

    def advice(self, change: str) -> str:
        """`change` is an imperative clause: "set `replicas: 3`"."""
        return f"{self.warning} Make it {self.source}: {self.in_its_terms(change.rstrip('.'))}."

    def reverts(self, obj: Obj, path: FieldPath) -> bool:
        if not self.enforces or self.ignores(path):
            return False
        return is_declared(obj, path, self.writes_as, last_applied=self.keeps_last_applied)


@dataclass(frozen=True)
class Deployer:
    """An extension: one deployment tool, or several that exclude each other."""

    find: Callable[[Investigation, Obj], Manager | None]
    """Raises `Unreadable`, or reports a gap, where the object's marks name a manager that can't be seen."""


def manager_of(investigation: Investigation, obj: Obj) -> Manager | None:
    """The closest manager. One that can't be read is reported as unchecked."""
    return _owner(investigation, obj) or next(deployers_of(investigation, obj), None)


def in_its_source(investigation: Investigation, obj: Obj, change: str) -> str:
    """Where a change that was made in the cluster has to be made too."""
    manager = manager_of(investigation, obj)
    return manager.advice(change) if manager else f"In Git, or wherever its manifest is kept: {change}."


def would_revert(investigation: Investigation, obj: Obj, path: FieldPath = ()) -> Manager | None:
    """The manager that would undo a change to the field at `path`, or without one, to anything in the object.

    None also where that can't be told; the gate then withholds the plan.
    """
    if _concerns_its_owner(obj, path) and (owner := _owner(investigation, obj)) and owner.enforces:
        return owner
    return next((each for each in deployers_of(investigation, obj) if each.reverts(obj, path)), None)


def deployers_of(investigation: Investigation, obj: Obj) -> Iterator[Manager]:
    for deployer in investigation.extensions(Deployer):
        manager = None
        with investigation.checking(f"what deploys {obj.ref}", essential=False):
            manager = deployer.find(investigation, obj)
        if manager:
            yield manager


def everywhere(investigation: Investigation) -> Iterator[Investigation]:
    """This cluster, then each other configured one: a hub may deploy to it from there."""
    yield investigation
    yield from (investigation.on(name) for name in investigation.clusters if name != investigation.reader.cluster)


def _owner(investigation: Investigation, obj: Obj) -> Manager | None:
    with investigation.checking(f"the owner of {obj.ref}", essential=False):
        if owner := investigation.reader.owner(obj) if obj.controller else None:
            ref, terms = owner.ref, partial(_for_the_owner, owner, obj)
            return Manager("owner", ref, f"Its owner {ref}", f"on {ref}", not owner.deleting_since, in_its_terms=terms)
    return None


def _for_the_owner(owner: Obj, obj: Obj, change: str) -> str:
    """An owner has fields of its own. One with a like name and the same value is the source of the object's."""
    if field := re.match(r"set `(?:spec\.)?(\w+)(?=[:`])", change):
        for key in similar(field[1], owner.spec):
            if owner.spec[key] == obj.spec.get(field[1]):
                return change.replace(field[1], key, 1)
    return f"find the setting there that makes it {change} in its {obj.kind}" if "set `" in change else change


def _concerns_its_owner(obj: Obj, path: FieldPath) -> bool:
    """An owner holds its object's content to what it wants, and leaves marks and status to others."""
    if not path or not obj.controller:
        return True
    built_in = "." not in str(obj.controller.get("apiVersion")).rpartition("/")[0]
    return path[0] not in ("metadata", "status") and not (built_in and obj.type in _MADE_ONCE)
