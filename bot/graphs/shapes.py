"""Tells from its history why a container reaches its limit, or when a volume will."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from statistics import median
from typing import Literal

from bot.api import duration
from bot.model.graphs import Point, amount

Run = Sequence[Point]
"""One container, from its start to its end or to the window's edge."""

_START_UP_SECONDS = 300
_SETTLED_SECONDS = 1200
_NEAR = 0.85


@dataclass(frozen=True)
class Shape:
    name: Literal["leak", "creep", "start-up", "too-low", "burst", "unclear", "roomy"]
    advice: str


def memory_shape(runs: Sequence[Run], limit: float | None, *, killed: bool, since: float) -> Shape:
    """`runs` are oldest first. One that begins at `since` was running already, so its start was not seen."""
    peak = max(value for run in runs for _, value in run)
    scale = limit or peak
    settled = [(run, rest) for run in runs if (rest := _after_start_up(run, since))]
    if growing := _growing([rest for _, rest in settled], scale, killed=killed):
        return growing
    if limit is None:
        return Shape("unclear", f"It has no memory limit, so its node bounds it. Request about {_size(peak)}.")
    if not killed and peak < _NEAR * limit:
        return Shape("roomy", "It stays clear of its limit.")
    # The latest run that lasted: one killed at its start never showed what it needs.
    longest = settled[-1][1] if settled else max(runs, key=_seconds)
    usual = median(value for _, value in longest)
    if usual > limit and len(longest) >= 3 and not _growth(longest, scale):
        return Shape(
            "too-low",
            f"The limit is too low: under an earlier, higher one it used about {_size(usual)}. "
            f"Put that limit back, or set at least {_size(1.25 * usual)}.",
        )
    if not settled:
        return Shape("unclear", "No container has run long enough to tell a leak from a spike or a low limit.")
    if usual >= _NEAR * limit:
        return Shape(
            "too-low",
            f"The limit looks too low: use is level at about {_size(usual)}, with no growth. "
            f"Raising it to {_size(1.25 * max(peak, limit))} should last.",
        )
    return _of_peaks(runs, settled[-1][0], usual, limit, since)


def _growing(settled: Sequence[Run], scale: float, *, killed: bool) -> Shape | None:
    """An older run counts if the latest grows too, or if it grew until it was killed."""
    growing = [run for run in settled if _growth(run, scale)]
    if not growing or not (growing[-1] is settled[-1] or (killed and growing[-1][-1][1] >= _NEAR * scale)):
        return None
    longest = max(growing, key=_seconds)
    growth = _growth(longest, scale)
    rate = f"about {_size(growth)} an hour"
    if growth * _seconds(longest) / 3600 < 0.15 * scale:
        return Shape("creep", f"It creeps up by {rate}, which may be a slow leak. `graph` with `--since 7d` will tell.")
    return Shape(
        "leak",
        f"This looks like a leak: it grows by {rate}, and never levels off. A higher limit only buys time. "
        "Find what grows, or roll back the release that began it.",
    )


def _of_peaks(runs: Sequence[Run], settled: Run, usual: float, limit: float, since: float) -> Shape:
    """For a container that usually has room."""
    early = [value for at, value in settled if settled[0][0] > since and at <= settled[0][0] + _START_UP_SECONDS]
    late = max(value for _, value in settled[len(early) :])
    if max(early, default=0) >= max(0.7 * limit, 1.3 * usual) and late < _NEAR * limit:
        return Shape(
            "start-up",
            f"This looks like a spike at start-up: it reaches {_size(max(early))} at first, then settles at "
            f"{_size(usual)}. Raise the limit above the spike and leave the request, or have it load less at once.",
        )
    later = [run for run in runs if run[0][0] > settled[0][0]]
    short = [run for run in later if _seconds(run) < _SETTLED_SECONDS]
    if late < _NEAR * limit and (len(short) > 1 or any(value >= _NEAR * limit for run in later for _, value in run)):
        return Shape(
            "unclear",
            f"It ran level at {_size(usual)}, but newer containers run out. That may be a spike at start-up, "
            "or a new version that needs more: see what changed.",
        )
    seen = f"jumps to {_size(late)}" if late >= _NEAR * limit else "must have jumped between two samples"
    return Shape(
        "burst",
        f"It is level at {_size(usual)} and {seen}: a burst, not a leak. Look for the request or job behind it.",
    )


def volume_advice(used: Run, capacity: float) -> str:
    recent = used[len(used) // 2 :]
    if used[-1][1] >= 0.99 * capacity:
        return "It is full. Expand the claim, or delete what it no longer needs."
    if _seconds(recent) < _START_UP_SECONDS:
        return "There is too little history for a forecast."
    if not (growth := _growth(recent, capacity / 10)):
        return "It is not growing steadily."
    left = duration(timedelta(hours=(capacity - used[-1][1]) / growth))
    return f"It grows by about {_size(growth)} an hour, and at that rate is full in {left}."


def _after_start_up(run: Run, since: float) -> Run:
    """Empty for a run that is too short to have a shape."""
    rest = [point for point in run if run[0][0] <= since or point[0] > run[0][0] + _START_UP_SECONDS]
    return rest if len(rest) >= 8 and _seconds(run) >= _SETTLED_SECONDS else []


def _growth(run: Run, scale: float) -> float:
    """In an hour; 0 unless its floor rises through every quarter. A garbage collector's teeth have a level floor."""
    if len(run) < 8:
        return 0
    quarters = [run[len(run) * each // 4 : len(run) * (each + 1) // 4] for each in range(4)]
    floors = [min(quarter, key=lambda point: point[1]) for quarter in quarters]
    rises = [later[1] - earlier[1] for earlier, later in pairwise(floors)]
    if min(rises) < 0.005 * scale or rises[-1] < max(rises) / 3:  # a cache that warms up flattens out
        return 0
    return 3600 * (floors[-1][1] - floors[0][1]) / (floors[-1][0] - floors[0][0])


def _seconds(run: Run) -> float:
    return run[-1][0] - run[0][0]


def _size(value: float) -> str:
    return amount(value, "bytes")
