"""How `explain` asks about an error that no table knows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.api.causes import Cause, Query


@dataclass(frozen=True)
class Interpretation:
    cause: Cause
    explanation: str
    words: str
    """Those of the text that it rests on."""
    vocabulary: str
    """Of `words`, only those that occur here or in the explanation are shown, since a paste may hold secrets."""
    subjects: Sequence[Query] = ()


@dataclass(frozen=True)
class Interpreter:
    """An entry of `Handler.extensions`."""

    interpret: Callable[[str], Interpretation | None]
