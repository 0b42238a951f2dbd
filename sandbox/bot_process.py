"""The real bot, run as its operators run it: `unstuck serve` in a process of its own."""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import urllib3

from sandbox.processes import Process, answers_ok, free_port

_NOT_INHERITED = ("SLACK_", "UNSTUCK_", "REDIS_", "KUBE")


class BotProcess(Process):
    def __init__(self, environment: Mapping[str, str], log: Path, only: str | None = None) -> None:
        """`environment` has the bot's variables, but for the address, which is a free one on loopback."""
        address = f"127.0.0.1:{free_port()}"
        # Nothing of the caller's may point the bot at a real workspace or cluster, or through a proxy.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(_NOT_INHERITED) and not name.lower().endswith("_proxy")
        }
        self.url = f"http://{address}"
        self.only = only
        self.environment = {**inherited, "UNSTUCK_LISTEN": address, **environment}
        argv = [sys.executable, "-P", "-m", "bot", "serve", *(["--only", only] if only else [])]
        super().__init__(argv, log, self.environment)
        self.name = f"unstuck {only or 'serve'}"

    def get(self, path: str) -> urllib3.BaseHTTPResponse:
        return urllib3.request("GET", self.url + path, timeout=10, retries=False)

    def wait_ready(self) -> None:
        self.wait_until(lambda: answers_ok(f"{self.url}/readyz"))

    def entries(self) -> list[dict[str, Any]]:
        """Its JSON log."""
        lines = self.log.read_text(errors="replace").splitlines(keepends=True)
        return [json.loads(line) for line in lines if line.startswith("{") and line.endswith("}\n")]
