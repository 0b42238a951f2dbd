"""How a handler says which parts of a Secret a capture may hold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.model.objects import Obj


@dataclass(frozen=True)
class PublicData:
    """An extension. It is used only where a capture would give another answer without it."""

    of: Callable[[Obj], Mapping[str, str]]
    """For a Secret or ConfigMap: by key of `data`, a value in the same encoding that holds nothing secret."""
