"""A graph as data. It is drawn when it is sent."""

from typing import Literal

from bot.model.base import Frozen

Point = tuple[float, float]
"""Unix seconds, and a value."""
Unit = Literal["bytes", "cores", ""]


class Graph(Frozen):
    title: str
    reading: str
    """What it shows, in words. It stands alone where the picture can't be sent."""
    advice: str = ""
    unit: Unit = ""
    start: float
    end: float
    lines: tuple[tuple[Point, ...], ...]
    """Each without a gap."""
    level: float | None = None
    """A limit or a threshold."""
    level_name: str = ""
    marks: tuple[tuple[float, str], ...] = ()
    """When something changed, and what; oldest first. The picture has their numbers."""

    @property
    def alt_text(self) -> str:
        return f"Line graph. {self.title}. {self.reading}".replace("`", "")

    @property
    def caption(self) -> list[str]:
        marks = (f"[{number}] {text}" for number, (_, text) in enumerate(self.marks, start=1))
        return [*filter(None, [self.reading, self.advice]), *marks]


def amount(value: float, unit: Unit = "") -> str:
    """Three digits, in Kubernetes' own units."""
    if unit == "cores":
        return f"{value * 1000:.0f}m" if 0 < value < 1 else f"{value:.3g}"
    base, suffixes = (1024, ("", "Ki", "Mi", "Gi", "Ti")) if unit == "bytes" else (1000, ("", "k", "M", "G", "T"))
    power = next((each for each in range(4) if abs(value) < base ** (each + 1)), 4)
    scaled = value / base**power
    return f"{scaled:{'.0f' if 100 <= abs(scaled) < 10_000 else '.3g'}}{suffixes[power]}"
