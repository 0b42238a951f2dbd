"""What third-party handlers are told about managers. The cases in `ownership/` hold the gate's answers."""

import pytest

from bot.api import Obj, kinds
from handlers.shared.gitops import manager_of, would_revert
from tests.corpus.loading import CASES, cases_in


def look(file, variant=""):
    case = next(each for each in cases_in(CASES / "ownership" / f"{file}.yaml") if each.name.endswith(variant))
    inquiry = case.engine.investigate()
    return inquiry, inquiry.reader.get(kinds.DEPLOYMENT, "web", "shop")


def test_the_released_import_still_tells_who_would_revert_a_change():
    advice = would_revert(*look("argo-cd"), ("spec", "replicas")).advice("set `replicas: 2`")
    assert advice == (
        "Argo CD Application `argocd/shop` would revert a direct change. "
        "Make it in `https://git.example/platform.git`, path `shop`: set `replicas: 2`."
    )
    passive = look("argo-cd", ":no-self-heal")
    assert (manager_of(*passive).tool, would_revert(*passive)) == ("argocd", None)


@pytest.mark.parametrize(
    ("path", "reverted"),
    [((), True), (("spec", "paused"), True), (("metadata", "finalizers"), False), (("metadata", "labels", "a"), False)],
)
def test_an_owner_reverts_content_and_not_marks(path, reverted):
    assert bool(would_revert(*look("owner"), path)) == reverted


def test_a_replica_set_does_not_revert_a_change_to_its_pod():
    inquiry, _ = look("owner")
    [pod] = inquiry.reader.list(kinds.POD, "shop")
    assert would_revert(inquiry, pod, ("spec", "tolerations")) is None


def test_a_field_that_is_not_there_is_not_taken_to_be_in_the_source():
    inquiry, deployment = look("argo-cd")
    assert would_revert(inquiry, deployment, ("spec", "minReadySeconds")) is None
    with_it = Obj({**deployment, "spec": deployment.spec | {"minReadySeconds": 5}}, deployment.cluster)
    assert would_revert(inquiry, with_it, ("spec", "minReadySeconds"))
