"""The two servers, each with a configuration that names only addresses on loopback."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from sandbox.binaries import binary
from sandbox.processes import Process, answers_ok, free_port

Config = dict[str, Any]


class _Server(Process):
    def __init__(self, program: str | Path, directory: Path, flags: Sequence[str]) -> None:
        directory.mkdir(exist_ok=True)
        self.directory = directory
        self.address = f"127.0.0.1:{free_port()}"
        self.url = f"http://{self.address}"
        own = [f"--config.file={directory}/config.yaml", f"--web.listen-address={self.address}"]
        super().__init__([program, *own, f"--web.external-url={self.url}", *flags], directory / "log", env={})

    def configure(self, config: Config, name: str = "config") -> None:
        (self.directory / f"{name}.yaml").write_text(yaml.safe_dump(config), encoding="utf-8")

    def wait_ready(self) -> None:
        self.wait_until(lambda: answers_ok(f"{self.url}/-/ready"))


class Prometheus(_Server):
    def __init__(self, directory: Path, target: str, rules: Sequence[Config] = (), alerts_to: str = "") -> None:
        """It scrapes `target` each second, and takes samples that are dated up to 12 hours back."""
        flags = [f"--storage.tsdb.path={directory}/data", "--storage.tsdb.min-block-duration=1d"]
        super().__init__(binary("prometheus"), directory, flags)
        self.configure({"groups": [{"name": "sandbox", "rules": list(rules)}]}, "rules")
        receivers = [{"static_configs": [{"targets": [alerts_to]}]}] if alerts_to else []
        self.configure(
            {
                "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
                "scrape_configs": [
                    {"job_name": "sandbox", "honor_labels": True, "static_configs": [{"targets": [target]}]}
                ],
                "rule_files": ["rules.yaml"],
                "alerting": {"alertmanagers": receivers},
            }
        )


class Alertmanager(_Server):
    """Clustering is off. `configure` it before it starts."""

    def __init__(self, program: str | Path, directory: Path) -> None:
        super().__init__(program, directory, [f"--storage.path={directory}", "--cluster.listen-address="])


def installed_alertmanager() -> str | None:
    """conda-forge has none, so it can't be fetched as the other programs are."""
    return shutil.which("alertmanager") or shutil.which("prometheus-alertmanager")
