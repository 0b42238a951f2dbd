"""Work waits for a burst of commands to end, but not for ever."""

from types import SimpleNamespace

import pytest

from bot.slack import burst_delay


@pytest.mark.parametrize(("burst_seconds", "held_seconds"), [(0, 0.015), (0.1, 0.115), (60, 0.25)])
def test_the_hold_follows_the_burst_up_to_its_limit(monkeypatch, burst_seconds, held_seconds):
    gate, clock = burst_delay.BurstDelay(), SimpleNamespace(now=0.0)

    def sleep(_seconds):
        clock.now += 0.001
        if clock.now < burst_seconds:
            gate.note_arrival()

    monkeypatch.setattr(burst_delay, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    gate.wait(gate.note_arrival())
    assert clock.now == pytest.approx(held_seconds, abs=0.003)
