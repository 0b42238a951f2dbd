import pytest

from handlers.webhooks import HANDLER
from tests.handlers.shared.declared_rights import use_rights_of


@pytest.fixture
def declared_rights(cluster, namespace, unstuck, monkeypatch):
    use_rights_of(HANDLER, cluster, monkeypatch)
