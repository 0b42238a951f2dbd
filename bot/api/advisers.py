"""How general reasoning gets a word in where another handler has stopped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.api.investigation import Investigation
from bot.model.findings import Finding
from bot.model.objects import Obj


@dataclass(frozen=True)
class Adviser:
    """An entry of `Handler.extensions`. It is asked when a handler offers no plan and blames the object itself."""

    leads: Callable[[Investigation, Obj, Finding], Sequence[Finding]]
    """Gets that finding, and returns those that lie beneath it."""
