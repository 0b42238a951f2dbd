"""`argocd hard-refresh`, against a stand-in that has both of Argo CD's caches."""

from sandbox.incidents import argocd
from sandbox.standins.argocd import APP


def rendered(argo, name):
    """What a sync would deploy now, and after Redis has expired, from each replica in turn."""
    app = argo.cluster.require(APP, name, argo.namespace)
    argo.stop()
    seen = []
    for _ in range(3):
        seen.append(argo.repo_server.render(app, app["spec"]["source"]).manifests[0]["data"]["banner"])
        argo.repo_server.expire_manifests()
    argo.start()
    return seen[0], set(seen[1:])


def test_a_refresh_alone_leaves_the_old_chart_on_the_other_replica(unstuck, argo, target):
    argocd.republished_chart(argo, "refreshed", target)
    assert unstuck.fix("argocd", "hard-refresh", f"{argo.namespace}/refreshed", "--no-restart")["state"] == "fixed"
    assert rendered(argo, "refreshed") == ("new", {"old", "new"})


def test_the_plan_clears_both_caches_for_every_application_of_the_chart(unstuck, cluster, argo, target):
    argocd.republished_chart(argo, "shop", target, syncPolicy={"automated": {"selfHeal": True}})
    app = f"{argo.namespace}/shop"
    twin = cluster.create(argocd.application("twin", argo.namespace, "elsewhere", argocd.chart("shop")))
    argo.repo_server.publish(argocd.chart("shop"), argocd.banner("shop", target, "old"))
    argo.repo_server.render(twin, argocd.chart("shop"), hard=True)
    argo.repo_server.publish(argocd.chart("shop"), argocd.banner("shop", target, "new"))
    before = len(argo.started)
    result = unstuck.fix("argocd", "hard-refresh", app, "--all", "--sync")
    assert result["state"] == "fixed", result
    assert "an automated sync started" in " ".join(result["notes"])
    self_heal, full = argo.started[before:]
    assert self_heal["sync"]["resources"]
    assert "resources" not in full["sync"]
    assert cluster.require("ConfigMap", "shop", target)["data"] == {"banner": "new"}
    assert argo.repo_server.render(twin, argocd.chart("shop")).manifests[0]["data"] == {"banner": "new"}
    assert rendered(argo, "shop") == ("new", {"new"})


def test_a_refresh_that_ends_with_an_error_is_no_success(unstuck, argo, target):
    argocd.republished_chart(argo, "moved", target)
    argo.repo_server.withdraw(argocd.chart("moved"))
    result = unstuck.fix("argocd", "hard-refresh", f"{argo.namespace}/moved", "--no-restart")
    assert result["state"] == "failed"
    assert "404 Not Found" in result["message"]
