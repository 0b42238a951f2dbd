"""A card goes to a channel, and a log is for responders alone."""

from itertools import pairwise

from tests.corpus.loading import CASES, cases_in, diagnosis_in

PRIVATE = {"findings": {"__all__": {"log_excerpt"}}}


def phrases(line):
    """Every run of four words: longer than a host, a port or a class of error."""
    pairs = list(pairwise(line.split()))
    return {" ".join((*first, *second)) for first, second in zip(pairs, pairs[2:], strict=False)}


def test_no_phrase_of_a_log_is_outside_its_excerpt():
    cases = [case for path in (CASES / "workloads").glob("crash-*.yaml") for case in cases_in(path)]
    excerpts = 0
    for case in (each for each in cases if each.capture.logs):
        answer = diagnosis_in(case.ask())
        public = str(answer.model_dump(exclude=PRIVATE))
        logged = {phrase for log in case.capture.logs for line in log.lines for phrase in phrases(line)}
        assert [phrase for phrase in logged if phrase in public] == [], case.name
        excerpts += any(finding.log_excerpt for finding in answer.findings)
    assert excerpts > 20
