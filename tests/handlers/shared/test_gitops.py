"""Who manages an object, and whether they would put a change back."""

import json

import pytest

from bot.api import Kind
from bot.diagnosis.engine import Engine
from bot.diagnosis.registry import Registry
from bot.kube.clusters import Clusters
from handlers.products.deployers.argocd import TRACKING_ID
from handlers.shared.gitops import manager_of, would_revert
from sandbox.cluster import objects
from sandbox.incidents import argocd

SELF_HEAL = {"automated": {"selfHeal": True}}
SIZE = ("data", "size")


@pytest.fixture(scope="module")
def place(cluster):
    cluster.install_crds("argo-cd")
    with cluster.tracking():
        yield cluster.namespace()


@pytest.fixture
def look(control_plane, cluster, place):
    """Creates a ConfigMap, and returns a new investigation with it."""
    engine = Engine(Registry.load(), Clusters.from_kubeconfig(str(control_plane.kubeconfig)))

    def create(name, **meta):
        cluster.create(objects.config_map(name, place, {"size": "1"}, **meta))
        inquiry = engine.investigate()
        return inquiry, inquiry.reader.get(Kind("", "ConfigMap"), name, place)

    return create


@pytest.fixture
def deployed(cluster, place, look):
    """A ConfigMap that an Application of the same name tracks."""

    def create(name, annotations=None, **spec):
        name = f"{name}-{place}"
        cluster.create(argocd.application(name, place, place, argocd.git("shop"), **spec))
        return look(name, annotations={TRACKING_ID: f"{name}:/ConfigMap:{place}/{name}", **(annotations or {})})

    return create


def test_self_heal_reverts_and_the_advice_names_the_source(deployed):
    advice = would_revert(*deployed("healed", syncPolicy=SELF_HEAL), SIZE).advice("set `size: 2`")
    assert "would revert" in advice
    assert advice.endswith("in `https://git.example/platform.git`, path `shop`: set `size: 2`.")


@pytest.mark.parametrize(
    ("name", "policy"), [("once", {"automated": {}}), ("off", {"automated": {"selfHeal": True, "enabled": False}})]
)
def test_an_application_without_self_heal_manages_but_does_not_revert(deployed, name, policy):
    seen = deployed(name, syncPolicy=policy)
    assert manager_of(*seen).tool == "argocd"
    assert would_revert(*seen, SIZE) is None


def test_an_ignored_or_undeclared_field_is_not_reverted(deployed):
    ignored = deployed(
        "ignored", syncPolicy=SELF_HEAL, ignoreDifferences=[{"kind": "ConfigMap", "jsonPointers": ["/data/size"]}]
    )
    assert would_revert(*ignored, SIZE) is None
    assert would_revert(*ignored, ("data", "sizes"))
    applied = {"kubectl.kubernetes.io/last-applied-configuration": json.dumps({"data": {"size": "1"}})}
    declared = deployed("declared", applied, syncPolicy=SELF_HEAL)
    assert would_revert(*declared, SIZE)
    assert would_revert(*declared, ("data", "other")) is None


def test_a_copied_annotation_or_another_clusters_application_does_not_count(deployed, look):
    _, original = deployed("original", syncPolicy=SELF_HEAL)
    assert manager_of(*look("copy", annotations=original.annotations)) is None
    inquiry, namesake = deployed("remote", syncPolicy=SELF_HEAL, destination={"name": "edge"})
    assert manager_of(inquiry, namesake) is None
    assert "not in this cluster" in inquiry.unchecked[0].why


def test_an_instance_label_counts_only_if_the_application_lists_the_object(cluster, place, look):
    app = argocd.application(place, place, place, argocd.git("shop"), syncPolicy=SELF_HEAL)
    cluster.create(app | {"status": {"resources": [{"kind": "ConfigMap", "namespace": place, "name": "listed"}]}})
    labels = {"app.kubernetes.io/instance": place}
    assert would_revert(*look("listed", labels=labels)).ref.name == place
    assert manager_of(*look("unlisted", labels=labels)) is None


def test_an_owner_reverts_and_plain_helm_does_not(look, place):
    _, owner = look("owner")
    assert would_revert(*look("owned", owner=owner)).ref == owner.ref
    seen = look("helm", annotations={"meta.helm.sh/release-name": "shop", "meta.helm.sh/release-namespace": place})
    assert manager_of(*seen).describe == f"Helm release `{place}/shop`"
    assert would_revert(*seen) is None


@pytest.mark.parametrize(
    ("kind", "group", "enforcing", "passive"),
    [
        ("Kustomization", "kustomize.toolkit.fluxcd.io", {}, {"suspend": True}),
        ("HelmRelease", "helm.toolkit.fluxcd.io", {"driftDetection": {"mode": "enabled"}}, {}),
    ],
)
def test_flux_reverts_only_while_it_enforces(cluster, cleanup, place, look, kind, group, enforcing, passive):
    cluster.create(objects.crd(kind, group))
    for name, spec, reverts in ((f"{kind.lower()}-on", enforcing, True), (f"{kind.lower()}-off", passive, False)):
        cluster.create(objects.manifest(f"{group}/v1", kind, name, place, spec=spec))
        seen = look(name, labels={f"{group}/name": name, f"{group}/namespace": place})
        assert manager_of(*seen).ref.kind == kind
        assert bool(would_revert(*seen, SIZE)) == reverts


def test_a_release_of_k3s_or_fleet_is_not_taken_for_plain_helm(cluster, cleanup, place, look):
    cluster.create(objects.crd("HelmChart", "helm.cattle.io"))
    cluster.create(objects.manifest("helm.cattle.io/v1", "HelmChart", "traefik", place, spec={}))
    release = {"meta.helm.sh/release-name": "traefik", "meta.helm.sh/release-namespace": place}
    assert manager_of(*look("k3s", annotations=release)).tool == "k3s"
    assert manager_of(*look("fleet", annotations=release | {"objectset.rio.cattle.io/id": "default-a"})).tool == "fleet"
