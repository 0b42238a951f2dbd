"""What a handler works with while it answers one question."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from datetime import datetime, timedelta
from typing import Protocol, TypeVar

from bot.api.causes import Cause, Query
from bot.api.reader import Reader
from bot.model.checks import Answer
from bot.model.errors import UserError
from bot.model.findings import Diagnosis, Finding
from bot.model.objects import Obj
from bot.model.plan import Plan
from bot.model.refs import Ref

T = TypeVar("T")

REQUESTED = Cause("requested", "someone asked for this change")


class NotFound(UserError):
    """Becomes a `not-found` diagnosis. `state` continues the target's name."""

    def __init__(self, target: Ref, state: str = "was not found", suggestions: Sequence[Ref] = ()) -> None:
        super().__init__(f"{target} {state}")
        self.diagnosis = Diagnosis(target=target, verdict="not-found", state=state, suggestions=tuple(suggestions))


class Investigation(Protocol):
    @property
    def reader(self) -> Reader: ...

    @property
    def now(self) -> datetime: ...

    @property
    def settling(self) -> timedelta:
        """The least time for which a fault must have stood before the gate lets a plan through."""

    @property
    def pasted(self) -> str:
        """The error that `explain` was given, on one line, or else empty. It may be old, or from another cluster."""

    def age(self, since: datetime | None) -> str:
        """How long ago, in words: "76 days"."""

    def checking(self, what: str, *, essential: bool = True, beside: bool = False) -> AbstractContextManager[None]:
        """Runs a check whose reads may fail: `Unreadable` ends the block, and is reported as unchecked.

        An essential gap turns `healthy` into `unknown`. Unless it is `beside` the findings, it also makes them
        `likely` and withholds their plan. Outside such a block, a failed read ends the whole diagnosis, and one that
        is caught without a report counts as essential.
        """

    def not_checked(self, what: str, why: str, *, essential: bool = True, beside: bool = False) -> None:
        """Reports a gap that is no failed read, such as values that are kept in Git."""

    def apart(self) -> AbstractContextManager[Callable[[], bool]]:
        """Looks into one of several separate faults, whose gaps then count as `beside` the others.

        It gives a function that tells whether the block was blind, so that its own findings are no more than `likely`.
        """

    def follow(self, target: Obj | Ref) -> Diagnosis:
        """Asks the handler of another object, in any cluster. A cycle or too deep a chain gives `unknown`."""

    def causes(self, target: Obj | Ref, link: str) -> list[Finding]:
        """The findings of another object if it is stuck, with `link` put in front of their chains.

        Where that can't be told, the gap is the asker's too.
        """

    def strictly(self, ask: Callable[[], Answer]) -> Answer:
        """Turns a yes into unknown if anything could not be read on the way, and leaves no gap."""

    def would_pass(self, finding: Finding) -> Answer:
        """What the gate would say to this finding's plan if it stood alone: for choosing the parts of a larger one."""

    def is_absent(self, ref: Ref) -> Answer:
        """Also for a kind that only a handler can load. Where that can't be told, it leaves no gap."""

    def extensions(self, kind: type[T]) -> Sequence[T]:
        """All of this type that the installed handlers declare."""

    def find(self, query: Query) -> Obj:
        """The one object that a person means. Raises `NotFound`, with suggestions or the candidates."""

    @property
    def clusters(self) -> Sequence[str]:
        """The names of all configured clusters."""

    def cluster_known_as(self, *names: str | None) -> str | None:
        """The configured cluster that a hub calls by one of these names, ids or server URLs."""

    def on(self, cluster: str) -> "Investigation":
        """This investigation, reading from another configured cluster."""

    def propose(self, obj: Obj, plan: Plan, *, evidence: Iterable[str] = (), advice: str = "") -> Diagnosis:
        """The answer to an action such as `restart`: the plan, beside the object's present verdict."""

    def decline(self, obj: Obj, finding: Finding) -> Diagnosis:
        """The answer to an action that would be unsafe or useless: the finding says why."""
