"""What is degraded never looks like an all-clear."""

from bot.cli.terminal import exit_status
from bot.slack.diagnosis_blocks import remark_lines, title_line
from tests.corpus.loading import CASES, cases_in

ANSWERS = {case.name.partition(":")[2]: case.ask for case in cases_in(CASES / "workloads/ready-pod-that-restarts.yaml")}


def test_only_a_clean_answer_gets_the_tick_and_both_exit_with_zero():
    degraded, clean = ANSWERS[""](), ANSWERS["never-restarted"]()
    assert title_line(degraded, 1).startswith(":large_orange_circle:")
    assert title_line(clean, 1).startswith(":white_check_mark:")
    assert any(line.startswith("Looked at its status") for line in remark_lines(clean, 1))
    assert [exit_status(each) for each in (degraded, clean, ANSWERS["triage"]())] == [0, 0, 0]
