"""Each case is judged on its first answer."""

import re

import pytest

from tests.corpus.loading import cases_in, diagnosis_in, faults, files, name_of, words_of


def way_round(case, reply):
    """The command on a card whose plan is withheld must lead to that plan, and show its doubts."""
    withheld = (diagnosis := diagnosis_in(reply)) and diagnosis.withheld
    if not withheld:
        return []
    plan = diagnosis_in(case.ask(withheld.command)).plan
    works = plan and plan.action == withheld.action and plan.doubts
    if not works:
        return [f"`{withheld.command}` does not give the withheld plan with its doubts"]
    return advised_anyway(diagnosis, plan)


def advised_anyway(diagnosis, plan):
    """Where a plan may be the wrong change, no sentence may tell the reader to make it, except on a condition."""
    if not {"proved", "cures"} & {doubt.check for doubt in diagnosis.withheld.doubts}:
        return []
    advice = next(finding.advice for finding in diagnosis.findings if finding.withheld)
    changes = re.sub(r"\b[A-Z]\w+ `[^`]*`", "", " ".join(step.summary for step in plan.steps))
    marks = re.findall(r"(?<=`)[a-z][\w.]+(?=[`:])|(?<= to )\d+[MG]i", changes)
    orders = [each for each in re.split(r"(?<=\.) ", advice) if re.search(r"(?i)\b(set|raise)\b", each)]
    return [
        f"its plan is in doubt, yet it says: {each}"
        for each in orders
        if any(mark in each for mark in marks) and not re.search(r"(?i)\bif\b", each)
    ]


def quoted_logs(case, reply):
    """Only a responder may read a log, so its lines belong in `log_excerpt` and nowhere else."""
    if not (diagnosis := diagnosis_in(reply)) or not case.capture.logs:
        return []
    findings = tuple(each.model_copy(update={"log_excerpt": ()}) for each in diagnosis.findings)
    public, in_objects = words_of(diagnosis.model_copy(update={"findings": findings})), str(case.capture.objects)
    starts = {" ".join(line.split()[:5]) for log in case.capture.logs for line in log.lines if len(line.split()) > 4}
    return [f"it shows the log line `{each}`" for each in starts if each in public and each not in in_objects]


@pytest.mark.parametrize("path", files(), ids=name_of)
def test_the_first_answer_is_the_expected_one(path):
    found = []
    for case in cases_in(path):
        expected = case.expected
        assert expected.verdict or expected.cause or expected.says or expected.rows is not None, (
            f"{case.name} expects nothing"
        )
        reply = case.ask()
        found += [
            f"{case.name}: {fault}"
            for fault in (*faults(case, reply), *way_round(case, reply), *quoted_logs(case, reply))
        ]
    assert not found, "\n".join(found)
