import pytest

from bot.api import Obj
from handlers.network.selection import near_match


def test_a_selector_typo_is_corrected(cluster, namespace, web, unstuck):
    cluster.patch("Service", "web", {"spec": {"selector": {"app": "wbe"}}}, namespace)

    assert unstuck.fix("why-stuck", "svc", f"{namespace}/web")["state"] == "fixed"
    assert cluster.require("Service", "web", namespace)["spec"]["selector"] == {"app": "web"}


@pytest.mark.parametrize(
    ("selector", "labels", "changes", "typo"),
    [
        ({"app": "chekout"}, {"app": "checkout"}, {"app": "checkout"}, True),
        ({"app": "shop-v1"}, {"app": "shop-v2"}, {"app": "shop-v2"}, False),
        ({"app": "web"}, {"name": "web"}, {"app": None, "name": "web"}, False),
        ({"app": "web", "slot": "green"}, {"app": "web", "slot": "blue"}, {"slot": "blue"}, False),
        ({"app": "web", "release": "shop"}, {"app": "database", "release": "shop"}, None, None),
        ({"app": "web"}, {"app": "database"}, None, None),
    ],
)
def test_what_counts_as_a_near_match(selector, labels, changes, typo):
    match = near_match(selector, Obj({"apiVersion": "v1", "kind": "Pod", "metadata": {"labels": labels}}))

    assert (match and match.changes, match and match.typo) == (changes, typo)
