from contextlib import ExitStack

import pytest

from handlers.products.rancher import HANDLER
from sandbox.incidents import Stage, rancher
from sandbox.waiting import wait_for
from tests.handlers.shared.declared_rights import chosen, kubeconfig_with


@pytest.fixture(scope="package")
def management(cluster):
    with cluster.tracking():
        rancher.install(cluster)
        cluster.ensure_namespace("fleet-local")
        yield


@pytest.fixture
def stage(management, cluster, kubelet):
    """A cluster in which Rancher runs, and nothing else of Rancher's does."""
    rancher.install(cluster)
    wait_for(lambda: len(cluster.list("Pod", "cattle-system")) == 1, "the last test's pods to go")
    cluster.patch("Namespace", "cattle-system", {"metadata": {"annotations": None}})
    with cluster.tracking(), ExitStack() as running:
        yield Stage(cluster, kubelet, running)


@pytest.fixture
def uninstall(stage, cluster):
    """Removes Rancher's server, as `helm uninstall` does."""

    def run():
        cluster.delete("Deployment", "rancher", "cattle-system")
        wait_for(lambda: not cluster.list("Pod", "cattle-system", {"app": "rancher"}), "Rancher's pod to go")

    return run


@pytest.fixture
def as_handler(stage, cluster):
    """Options that run a command with just the rights that the handler declares, and of the choices only these."""

    return lambda *choices: ("--kubeconfig", kubeconfig_with(cluster, chosen(HANDLER, *choices)))
