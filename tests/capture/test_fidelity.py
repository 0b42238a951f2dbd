"""Masking a capture's secrets leaves its answer as it was."""

import pytest

from bot.commands.capturing import captured
from tests.corpus.loading import all_cases

pytestmark = pytest.mark.slow


def test_a_capture_of_any_case_comes_to_the_same_conclusion():
    # What is wrong with a Secret's content can't be told without it; the capture then says that its answer differs.
    told = (c for c in all_cases() if c.expected.verdict != "unknown" and c.expected.cause != "stored-value-at-fault")
    asked = [case for case in told if case.capture.ask.startswith(("why-stuck", "triage"))]
    unfaithful = [
        case.name
        for case in asked
        if not captured(
            case.engine, case.capture.cluster, lambda engine, case=case: case.ask(engine=engine), case.capture.ask
        ).faithful
    ]
    assert asked
    assert unfaithful == []
