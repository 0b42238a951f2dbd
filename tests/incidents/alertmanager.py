"""A real Alertmanager on loopback, with clustering off, that runs the shipped snippet."""

from datetime import UTC, datetime

import urllib3
import yaml

from sandbox.monitoring import servers
from tests.incidents.alerts import SNIPPETS, TOKEN
from tests.programs import installed

PACKAGE = "prometheus-alertmanager"


class Alertmanager(servers.Alertmanager):
    def __init__(self, directory):
        super().__init__(installed(PACKAGE, "alertmanager", PACKAGE), directory)

    def deliver_to(self, bot_url):
        """Only the snippet's address, its token's file and its waits are changed."""
        config = yaml.safe_load((SNIPPETS / "alertmanager.yaml").read_text())
        config["route"]["routes"][0] |= {"group_wait": "0s", "group_interval": "1s"}
        (webhook,) = config["receivers"][1]["webhook_configs"]
        webhook["url"] = bot_url + urllib3.util.parse_url(webhook["url"]).path
        webhook["http_config"]["authorization"]["credentials_file"] = str(self.directory / "token")
        (self.directory / "token").write_text(f"{TOKEN}\n")
        self.configure(config)
        self.start().wait_ready()

    def fire(self, labels, since=None, **annotations):
        start = {"startsAt": since.isoformat()} if since else {}
        self._call("POST", "alerts", [{"labels": labels, "annotations": annotations, **start}])

    def resolve(self, labels):
        self._call("POST", "alerts", [{"labels": labels, "endsAt": datetime.now(UTC).isoformat()}])

    def silences(self):
        return self._call("GET", "silences").json()

    def silenced_labels(self):
        return [each["labels"] for each in self._call("GET", "alerts").json() if each["status"]["silencedBy"]]

    def _call(self, method, path, body=None):
        response = urllib3.request(method, f"{self.url}/api/v2/{path}", json=body, timeout=30, retries=False)
        assert response.status == 200, response.data
        return response
