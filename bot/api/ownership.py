"""How the gate learns whether something else is changing an object, or would put a change back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.api.investigation import Investigation
from bot.model.checks import Answer
from bot.model.objects import Obj

FieldPath = Sequence[str | int]


@dataclass(frozen=True)
class Ownership:
    """An extension. The gate needs a yes from every one, and a read that fails inside one makes it unknown."""

    keeps: Callable[[Investigation, Obj, FieldPath], Answer]
    """Whether a change to this field would stay. An empty path is the whole object."""
    is_at_rest: Callable[[Investigation, Obj], Answer]
