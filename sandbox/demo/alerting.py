"""The demo's monitoring: a real Prometheus, and a real Alertmanager where one is installed."""

import json
import secrets
from collections.abc import Callable
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path

import urllib3

from sandbox.demo import payments
from sandbox.demo.payments import Payments
from sandbox.incidents import Stage
from sandbox.monitoring.endpoint import endpoint
from sandbox.monitoring.servers import Alertmanager, Config, Prometheus, installed_alertmanager

WITHOUT_ALERTMANAGER = (
    "Alertmanager is not installed, so a stand-in passes Prometheus's alerts on, and there is no Silence button. "
    "For the real one: apt install prometheus-alertmanager"
)


class Alerting:
    def __init__(self) -> None:
        self.token = secrets.token_hex(16)
        self.config: Config = {"alerts": {}}
        """What the bot's config needs for it."""
        self._payments: Payments | None = None
        self._alertmanager: Alertmanager | None = None
        self._webhook = ""

    def start(self, stack: ExitStack, stage: Stage, directory: Path, say: Callable[[str], object]) -> None:
        """Early, so that there is some history to draw."""
        say("Starting Prometheus")
        self._payments = Payments(stage)
        self.config["alerts"]["subjects"] = [payments.SUBJECT]
        if program := installed_alertmanager():
            self._alertmanager = Alertmanager(program, directory / "alertmanager")
            self.config["alerts"]["alertmanager"] = {"url": self._alertmanager.url}
            receiver = self._alertmanager.address
        else:
            say(WITHOUT_ALERTMANAGER)
            receiver = stack.enter_context(endpoint(self._pass_on))
        target = stack.enter_context(endpoint(self._payments.metrics))
        prometheus = stack.enter_context(Prometheus(directory / "prometheus", target, [payments.RULE], receiver))
        prometheus.wait_ready()
        self.config["prometheus"] = {"url": prometheus.url, "clusters": "prod"}

    def connect(self, stack: ExitStack, bot_url: str) -> None:
        self._webhook = f"{bot_url}/alerts/alertmanager"
        if self._alertmanager:
            webhook = {"url": self._webhook, "http_config": {"authorization": {"credentials": self.token}}}
            route = {"receiver": "unstuck", "group_wait": "0s", "group_interval": "1s"}
            self._alertmanager.configure(
                {"route": route, "receivers": [{"name": "unstuck", "webhook_configs": [webhook]}]}
            )
            stack.enter_context(self._alertmanager).wait_ready()

    def break_something(self) -> None:
        if self._payments:
            self._payments.cut_the_limit()

    def _pass_on(self, body: bytes) -> str:
        """Prometheus tells that an alert has resolved by an end that lies in the past."""
        alerts = json.loads(body)
        for alert in alerts:
            alert["status"] = "resolved" if datetime.fromisoformat(alert["endsAt"]) <= datetime.now(UTC) else "firing"
        with suppress(urllib3.exceptions.HTTPError):  # Prometheus sends it again
            headers = {"Authorization": f"Bearer {self.token}"}
            urllib3.request("POST", self._webhook, json={"version": "4", "alerts": alerts}, headers=headers, timeout=10)
        return ""
