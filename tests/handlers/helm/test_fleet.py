"""Releases that Fleet deploys: made by real Helm, with the BundleDeployment that Fleet's agent keeps for each."""

import pytest

from sandbox.cluster import objects
from sandbox.incidents.helm import app_chart, record_name, waiting_run
from tests.handlers.helm.staging import root, settings_chart, why

SET_ID = {"objectset.rio.cattle.io/id": "default-shop-web"}


@pytest.fixture
def bundle_deployment(cluster, helm):
    """Fleet writes `status.release` as namespace/name:revision."""
    cluster.install_crds("fleet")

    def deploy(release, **spec):
        manifest = objects.manifest(
            "fleet.cattle.io/v1alpha1", "BundleDeployment", "shop-web", helm.namespace, spec=spec
        )
        cluster.set_status(cluster.create(manifest), {"release": f"{helm.namespace}/{release}:1"})

    return deploy


def test_only_its_own_release_is_listed_as_fleets(unstuck, helm, bundle_deployment):
    for name in ("web", "web-2"):
        helm("install", name, settings_chart(helm, name))
    bundle_deployment("web")

    rows = unstuck.json("helm", "releases", helm.namespace)["rows"]

    assert {row["object"]["name"]: row["managers"] for row in rows} == {"web": ["fleet"], "web-2": ["helm"]}


def test_a_locked_release_is_to_be_retried_by_fleet(unstuck, helm, kubelet, bundle_deployment):
    helm("install", "web", app_chart(helm, "web", "1.0.0"))
    with waiting_run(helm, kubelet, "web", "2.0.0", "upgrade", "web", app_chart(helm, "web", "2.0.0")):
        bundle_deployment("web")
    unstuck.travel(hours=1)

    answer = why(unstuck, helm)

    assert root(answer) == ("helm-release-pending", "Secret", record_name("web", 2))
    assert "Fleet" in answer["findings"][0]["advice"]
    assert "helm rollback" not in answer["findings"][0]["advice"]


def test_an_object_of_its_release_is_not_handed_to_another(unstuck, helm, cluster, bundle_deployment):
    """Fleet may keep the release's records elsewhere, so finding none does not make the object abandoned."""
    owner = {"meta.helm.sh/release-name": "web", "meta.helm.sh/release-namespace": helm.namespace}
    labels = {"app.kubernetes.io/managed-by": "Helm"}
    cluster.create(objects.config_map("web", helm.namespace, labels=labels, annotations=owner | SET_ID))
    bundle_deployment("web")

    output = unstuck("helm", "adopt", f"{helm.namespace}/other", "cm/web", "-o", "json")

    assert root(output.json) == ("helm-owned-by-other-release", "ConfigMap", "web")
    assert output.json["findings"][0]["plan"] is None
