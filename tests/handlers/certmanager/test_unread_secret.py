"""The one exception to the law that taking evidence away never yields `healthy`."""

from tests.corpus.loading import CASES, cases_in
from tests.corpus.mutations import mutate


def test_only_a_lacking_right_hides_a_lost_secret_that_nothing_has_noticed():
    (lost,) = (case for case in cases_in(CASES / "certmanager/issued.yaml") if case.name.endswith(":secret-lost"))
    unnoticed = lost.with_objects([obj for obj in lost.capture.objects if obj["kind"] != "Event"])

    assert mutate(unnoticed).broken == (f"{lost.name}, secrets denied: it becomes healthy",)
