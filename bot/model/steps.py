"""The closed set of steps that a plan is made of, and the conditions that guard them."""

from typing import Annotated, Any, Literal

from pydantic import Field

from bot.model.base import Frozen, Json
from bot.model.refs import Ref


class Call(Frozen):
    """A function that a handler registered. Only its name and arguments are stored."""

    name: str
    args: Json = Field(default_factory=dict)


class Condition(Frozen):
    text: str
    """What holds, in words: "Service `a/b` is still missing"."""
    test: Literal["exists", "gone", "equals", "digest", "predicate"]
    object: Ref | None = None
    uid: str | None = None
    path: tuple[str | int, ...] = ()
    value: Any = None
    call: Call | None = None


class BackupRef(Frozen):
    """Without a run, this run; without a step, the run's first backup of the object."""

    run: str | None = None
    step: int | None = None


class BaseStep(Frozen):
    object: Ref
    uid: str | None = None
    summary: str
    kubectl: str
    guards: tuple[Condition, ...] = ()
    """All must hold just before the write, or the plan stops."""
    when: Condition | None = None
    """The step is skipped unless this holds."""
    optional: bool = False
    """A nudge: its failure is noted, and the plan goes on."""
    reversible: bool = False


class PatchStep(BaseStep):
    """Exactly one of a literal merge patch, a transform, and the reversal of a backed-up patch."""

    op: Literal["patch"] = "patch"
    body: Json | None = None
    transform: Call | None = None
    from_backup: BackupRef | None = None
    subresource: str | None = None
    done_if_gone: bool = False
    fields: tuple[tuple[str | int, ...], ...] | None = None
    """What a transform changes that has to stay. Without it, the gate takes that to be the whole object."""


class CreateStep(BaseStep):
    op: Literal["create"] = "create"
    body: Json | None = None
    from_backup: BackupRef | None = None
    transform: Call | None = None
    """Completes the body when the step runs."""


class DeleteStep(BaseStep):
    op: Literal["delete"] = "delete"
    grace_seconds: int | None = None
    propagation: Literal["Background", "Foreground", "Orphan"] = "Background"
    remade: bool = False
    """It is deleted in order to be made anew."""


class EvictStep(BaseStep):
    op: Literal["evict"] = "evict"
    timeout_seconds: int = 120


class FinalizeStep(BaseStep):
    op: Literal["finalize"] = "finalize"


class ExecStep(BaseStep):
    op: Literal["exec"] = "exec"
    container: str
    command: tuple[str, ...]
    read_output: Call
    reveals_secret: bool = False
    timeout_seconds: int = 60


class WaitStep(BaseStep):
    op: Literal["wait"] = "wait"
    until: Condition
    timeout_seconds: int = 120


Step = Annotated[
    PatchStep | CreateStep | DeleteStep | EvictStep | FinalizeStep | ExecStep | WaitStep,
    Field(discriminator="op"),
]

REMOVE_FINALIZERS = "core.remove-finalizers"
