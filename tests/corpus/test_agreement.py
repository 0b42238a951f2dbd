"""What `why-stuck` confirms, `triage` lists or says that it leaves out; and what `triage` lists, `why-stuck` finds."""

import pytest

from tests.corpus.loading import CASES, cases_in, files, registry, words_of

pytestmark = pytest.mark.slow
FAMILIES = sorted({path.relative_to(CASES).parts[0] for path in files()})

# By cause, the words in which `triage` says that it does not look for it.
LEFT_OUT = {
    cause: words
    for words, causes in {
        "suspended jobs": "job-suspended",
        "full quotas": "quota-exceeded",
        "Services without endpoints": "service-no-pods service-no-leader service-no-endpoints service-alias-dangling "
        "service-scaled-to-zero",
        "cordons and budgets": "node-cordoned pdb-allows-no-eviction",
        "retained volumes": "pv-released",
        "webhooks' certificates, and conversion": "webhook-certificate-invalid conversion-service-missing",
        "injectors that are not installed": "injector-not-installed",
        "next upgrade": "helm-removed-api helm-kind-missing",
        "Secrets of Ready certificates": "certificate-secret-lost",
        "leftovers of deleted namespaces": "namespace-missing",
    }.items()
    for cause in causes.split()
}


def cases_of(family):
    asked = (case for path in files() if path.is_relative_to(CASES / family) for case in cases_in(path))
    return [case for case in asked if case.capture.ask.split()[0] in ("why-stuck", "triage")]


def excuse(target, root):
    if root.cause == "quota-exceeded" and target.kind != "ResourceQuota":
        return None
    if any(each.cause == root.cause for each in registry().runbooks.about(target.type)):
        return "what only a built-in runbook knows"
    return LEFT_OUT.get(root.cause)


def misses(case, triage):
    answer = case.ask()
    root = next(iter(getattr(answer, "findings", ())), None)
    if not root or root.certainty != "confirmed" or not (answer.verdict == "stuck" or answer.degraded):
        return []
    listed = any(
        row.culprit in {each.culprit for each in answer.findings}
        or answer.target in (*row.data["stuck"], *row.data["degraded"])
        for row in triage.rows
    )
    excused = (words := excuse(answer.target, root)) and words in " ".join(triage.notes)
    unread = any(error.resource.partition(".")[0] in words_of(triage).lower() for error in case.capture.errors)
    return [] if listed or excused or unread else [f"{case.name}: triage lacks {root.cause} of {answer.target}"]


def inventions(case, triage):
    for row in triage.rows:
        alone = case.engine.diagnose(row.subject)
        if (row.data["cause"], row.culprit) not in {(each.cause, each.culprit) for each in alone.findings}:
            yield f"{case.name}: why-stuck lacks {row.data['cause']} of {row.subject}"


@pytest.mark.parametrize("family", FAMILIES)
def test_triage_and_why_stuck_agree(family):
    found = []
    for case in cases_of(family):
        triage = case.ask("triage")
        found += [*misses(case, triage), *inventions(case, triage)]
    assert not found, "\n".join(found)
