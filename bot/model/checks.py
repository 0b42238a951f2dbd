"""The questions that the gate asks about a plan, and their three-valued answers."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from bot.model.base import Frozen

Check = Literal["proved", "root", "lasted", "at-rest", "kept", "cures"]


class Answer(Frozen):
    value: Literal["yes", "no", "unknown"]
    why: str = ""
    """A clause that can follow "because": "its log says that the database refuses connections"."""
    instead: str = Field("", exclude=True, repr=False)
    """The advice that follows from a doubt. It is not stored."""

    @property
    def is_yes(self) -> bool:
        return self.value == "yes"


def yes(why: str = "") -> Answer:
    return Answer(value="yes", why=why)


def no(why: str, instead: str = "") -> Answer:
    return Answer(value="no", why=why, instead=instead)


def unknown(why: str, instead: str = "") -> Answer:
    return Answer(value="unknown", why=why, instead=instead)


def all_of(*answers: Answer) -> Answer:
    """The first no, or else the first unknown, or else yes."""
    return min(answers, key=lambda answer: ("no", "unknown", "yes").index(answer.value), default=yes())


class Checked(Frozen):
    check: Check
    answer: Answer


class Grounds(Frozen):
    """What a handler knows about its plan that the gate can't see for itself."""

    answers: tuple[Checked, ...] = ()
    since: datetime | None = None
    """When the fault began."""
    command: str | None = None
    """The action that asks for this very plan."""
    only_pasted: bool = False
    """The fault shows only in a pasted error, so its target looks the same before and after."""

    def on(self, check: Check) -> list[Answer]:
        return [each.answer for each in self.answers if each.check == check]


class Withheld(Frozen):
    """What is left of a plan that the gate did not let through."""

    title: str
    action: str
    doubts: tuple[Checked, ...]
    command: str

    @property
    def line(self) -> str:
        why = self.doubts[0].answer.why.rstrip(".")
        return f"No fix is offered, because {why}. If you know better: `{self.command}` ({self.title})."
