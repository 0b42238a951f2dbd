"""One running cert-manager for the module; every test stages a site in a namespace of its own."""

import pytest

from sandbox.incidents.certificates import run_controller
from tests.handlers.certmanager.staging import Site


@pytest.fixture(scope="module")
def installed(cluster):
    cluster.install_crds("cert-manager")
    with cluster.tracking():
        run_controller(cluster, cluster.namespace("certs"))
        yield


@pytest.fixture
def site(cluster, installed, namespace, unstuck):
    return Site(cluster, unstuck, namespace)
