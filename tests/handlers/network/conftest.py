import pytest

from handlers.network import HANDLER
from sandbox.cluster import objects
from tests.handlers.shared.declared_rights import use_rights_of


@pytest.fixture
def web(cluster, namespace, unstuck, monkeypatch):
    """A ready Deployment `web` on port 8080, behind port 80 of a Service. The bot has only its declared rights."""
    use_rights_of(HANDLER, cluster, monkeypatch)
    ports = {"ports": [{"name": "http", "containerPort": 8080}]}
    cluster.create(objects.service("web", namespace, 80, "http"))
    cluster.wait_condition(cluster.create(objects.deployment("web", namespace, container=ports)), "Available")
