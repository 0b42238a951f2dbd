"""More held objects than one plan takes."""

import pytest

from tests.corpus.loading import CASES, cases_in


@pytest.mark.parametrize(
    ("count", "outlook"),
    [(500, "then goes for good."), (620, "stays, as 120 more objects must follow in further fixes.")],
)
def test_a_plan_says_whether_it_takes_all_that_is_held(count, outlook):
    case = cases_in(CASES / "namespace" / "operator-deleted-with-its-namespace.yaml")[0]
    tunnel = next(each for each in case.capture.objects if each["kind"] == "Tunnel")
    rest = [each for each in case.capture.objects if each["kind"] not in ("Tunnel", "Ingress")]
    many = [{**tunnel, "metadata": {**tunnel["metadata"], "name": f"t-{number}"}} for number in range(count)]

    (finding,) = case.with_objects([*rest, *many]).ask().findings

    assert "500 Tunnel objects" in finding.plan.title
    assert finding.plan.consequences.endswith(f"Namespace `tunnels` {outlook}")
    assert len(" ".join(finding.evidence)) < 1000
