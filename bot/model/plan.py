"""A plan: the steps of a fix, what it is for, and what it reaches."""

from datetime import datetime
from typing import Literal, Self

from pydantic import Field, model_validator

from bot.model.base import Frozen, digest
from bot.model.checks import Answer, Check, Checked, Grounds
from bot.model.refs import Ref, Scope
from bot.model.risk import Risk, highest, minimum_risk
from bot.model.steps import Condition, CreateStep, ExecStep, PatchStep, Step

UNDO = {"fully": "can be undone", "partly": "can partly be undone", "no": "can't be undone"}
"""`Plan.undoable` in words."""


class Goal(Frozen):
    """What must be seen before a plan counts as having worked."""

    kind: Literal["healthy", "gone", "holds", "done"]
    object: Ref | None = None
    uid: str | None = None
    condition: Condition | None = None


class Affected(Frozen):
    """Something that a plan reaches without touching it. An approver needs rights over its scope too."""

    text: str
    scope: Scope


class Plan(Frozen):
    title: str
    action: str
    """A short id such as `remove-finalizer`, by which the config can disable it. Combined with `+`."""
    risk: Risk = "low"
    """Raised to what the steps imply, if that is more."""
    consequences: str
    steps: tuple[Step, ...]
    finally_steps: tuple[Step, ...] = ()
    goal: Goal
    deadline_seconds: int = 120
    affects: tuple[Affected, ...] = ()
    grounds: Grounds = Field(default_factory=Grounds)
    doubts: tuple[Checked, ...] = ()
    """Set by the gate on a plan that someone asked for: what the approver must know."""
    effects: tuple[str, ...] = ()
    """What the steps will change, each as "now → after". Worked out when the plan is shown; no handler sets it."""

    @model_validator(mode="after")
    def _never_understate_risk(self) -> Self:
        if not self.steps:
            raise ValueError("a plan needs at least one step")
        object.__setattr__(self, "risk", highest([self.risk, minimum_risk(self.steps, self.finally_steps)]))
        return self

    def given(
        self,
        *,
        proved: Answer | None = None,
        cures: Answer | None = None,
        lasted: Answer | None = None,
        at_rest: Answer | None = None,
        kept: Answer | None = None,
        root: Answer | None = None,
        since: datetime | None = None,
        command: str | None = None,
        only_pasted: bool = False,
    ) -> "Plan":
        """This plan with more for the gate to go on.

        `since` is when the fault began, and `command` the action that asks for the same plan outright.
        """
        stated: dict[Check, Answer | None] = {
            "proved": proved,
            "cures": cures,
            "lasted": lasted,
            "at-rest": at_rest,
            "kept": kept,
            "root": root,
        }
        answers = (Checked(check=check, answer=answer) for check, answer in stated.items() if answer)
        grounds = Grounds(
            answers=(*self.grounds.answers, *answers),
            since=since or self.grounds.since,
            command=command or self.grounds.command,
            only_pasted=only_pasted or self.grounds.only_pasted,
        )
        return self.model_copy(update={"grounds": grounds})

    @property
    def all_steps(self) -> tuple[Step, ...]:
        return (*self.steps, *self.finally_steps)

    @property
    def actions(self) -> list[str]:
        return self.action.split("+")

    @property
    def touched(self) -> list[Ref]:
        return list(dict.fromkeys(step.object for step in self.all_steps if step.op != "wait"))

    @property
    def scopes(self) -> list[Scope]:
        """Everything over which an approver needs rights."""
        scopes = [*(ref.scope for ref in self.touched), *(entry.scope for entry in self.affects)]
        return list(dict.fromkeys(scopes)) or [self.steps[0].object.scope]

    @property
    def undoable(self) -> Literal["fully", "partly", "no"]:
        changes = [step.reversible for step in self.steps if step.op != "wait" and not step.optional]
        if self.finally_steps or not any(changes):
            return "no"
        return "fully" if all(changes) else "partly"

    @property
    def undoes(self) -> str | None:
        """The run whose backups it puts back."""
        sources = (step.from_backup for step in self.steps if isinstance(step, PatchStep | CreateStep))
        return next((source.run for source in sources if source and source.run), None)

    @property
    def reveals_secret(self) -> bool:
        return any(isinstance(step, ExecStep) and step.reveals_secret for step in self.steps)

    @property
    def identity(self) -> str:
        """Equal for two plans that make the same changes, though made at different times."""
        changes = [[step.op, step.object.key, step.uid, step.summary] for step in self.all_steps]
        return digest([self.action, self.risk, changes])
