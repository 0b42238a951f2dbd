"""What a request came to."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.commands.grammar import Syntax, usage

MAX_CHOICES = 8
SEVERAL_OBJECTS = "That could be more than one object."
START = "Try `why-stuck <kind> [namespace/]<name>` or `triage [namespace]`. `help` lists the commands."


@dataclass(frozen=True)
class Resolution:
    """One of the three is set, or none if the grammar's own error says it best."""

    command: str = ""
    choices: tuple[str, ...] = ()
    form: str = ""
    """A sentence with what to type."""
    why: str = ""
    """Why it is no single command."""


def one_of(choices: Sequence[str]) -> Resolution:
    if len(choices := list(dict.fromkeys(choices))) == 1:
        return Resolution(command=choices[0])
    more = f" These are {MAX_CHOICES} of {len(choices):,}." if len(choices) > MAX_CHOICES else ""
    return Resolution(choices=tuple(choices[:MAX_CHOICES]), why=SEVERAL_OBJECTS + more)


def usage_form(command: Syntax, why: str) -> Resolution:
    return Resolution(why=why, form=f"Usage: `{usage(command)}`")
