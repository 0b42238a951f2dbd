"""Holds work back while commands keep arriving, since it would fight their acknowledgements for the interpreter."""

import time

_QUIET_SECONDS = 0.015
_LONGEST_HOLD_SECONDS = 0.25


class BurstDelay:
    def __init__(self) -> None:
        self._last_arrival = float("-inf")

    def note_arrival(self) -> float:
        self._last_arrival = now = time.monotonic()
        return now

    def wait(self, arrived: float) -> None:
        """Returns after a moment without arrivals, or when the work that arrived then has waited long enough."""
        while (
            left := min(self._last_arrival + _QUIET_SECONDS, arrived + _LONGEST_HOLD_SECONDS) - time.monotonic()
        ) > 0:
            time.sleep(left)
