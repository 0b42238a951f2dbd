"""Whose rights govern an Application, and the end of its deletion."""

from bot.api import Query, Scope
from bot.diagnosis.engine import Engine
from bot.diagnosis.registry import Registry
from bot.kube.clusters import Clusters
from sandbox.standins.argocd import APP
from sandbox.waiting import wait_for

CASCADE = {"finalizers": ["resources-finalizer.argocd.argoproj.io"]}


def test_rights_follow_the_destination_and_all_that_a_sync_reaches(control_plane, apps):
    engine = Engine(Registry.load(), Clusters.from_kubeconfig(str(control_plane.kubeconfig)))
    here = engine.clusters.default

    def diagnose(**staged):
        namespace, name = apps.stage("OutOfSync", **staged).split("/")
        inquiry = engine.investigate()
        return inquiry.follow(inquiry.find(Query("app", name, namespace)))

    assert diagnose().plan.scopes == [Scope(cluster=here, namespace=apps.target)]
    assert diagnose(spec={"destination": {"name": "in-cluster"}}).target.scope == Scope(cluster=here)
    remote = diagnose(spec={"destination": {"server": "https://edge.example", "namespace": "shop"}})
    assert remote.target.scope == Scope(cluster="https://edge.example", namespace="shop")
    wide = [apps.member("ConfigMap", "a", namespace="kube-system"), apps.member("ClusterRole", "b", namespace=None)]
    assert diagnose(resources=wide).plan.scopes[1:] == [
        Scope(cluster=here, namespace="kube-system"),
        Scope(cluster=here),
    ]


def test_without_the_rights_to_read_applications_the_answer_is_unknown(unstuck, control_plane, apps):
    output = unstuck("why-stuck", "app", apps.stage(), "--kubeconfig", control_plane.kubeconfig_for_user("nobody"))
    assert output.status == 3
    assert "forbidden" in (output.stdout + output.stderr).lower()


def deleted(apps, **staged):
    app = apps.stage(metadata=CASCADE, **staged)
    apps.cluster.delete(APP, app.split("/")[1], apps.home)
    return app


def test_the_finalizer_is_removed_only_once_argo_cd_and_the_resources_are_gone(unstuck, cluster, apps):
    labels = {"app.kubernetes.io/component": "application-controller"}
    wait_for(lambda: not cluster.list("Deployment", labels=labels), "every Argo CD to be gone")
    app = deleted(apps, resources=[apps.member("ConfigMap", "gone")])
    unstuck.travel(hours=1)
    assert unstuck.fix("why-stuck", "app", app)["state"] == "fixed"
    assert apps.get(app) is None
