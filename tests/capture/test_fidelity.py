"""Masking a capture's secrets leaves its answer as it was."""

import pytest

from bot.commands.capturing import captured
from tests.corpus.loading import all_cases

pytestmark = pytest.mark.slow


def test_a_capture_of_any_case_comes_to_the_same_conclusion():
    # Why a Secret's content is unusable can't be told without it.
    told = (case for case in all_cases() if case.expected.verdict != "unknown")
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
