"""Runs the real helm and helmfile against the sandbox, on charts made from plain dicts."""

import os
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import yaml

from sandbox.binaries import binary
from sandbox.cluster.client import Cluster, Obj
from sandbox.processes import Process

Word = str | Path


@dataclass(frozen=True)
class Helm:
    """Works in one namespace, and keeps its charts, caches and plugins in `home`."""

    cluster: Cluster
    namespace: str
    home: Path
    program: Literal["helm", "helm4"] = "helm"
    variables: dict[str, str] = field(default_factory=dict)

    def chart(self, *manifests: Obj, name: str = "web", version: str = "1.0.0") -> Path:
        """A new chart. Strings in the manifests may hold templates."""
        chart = Path(tempfile.mkdtemp(dir=self.home)) / name
        (chart / "templates").mkdir(parents=True)
        (chart / "Chart.yaml").write_text(yaml.safe_dump({"apiVersion": "v2", "name": name, "version": version}))
        for number, manifest in enumerate(manifests):
            (chart / "templates" / f"{number}.yaml").write_text(yaml.safe_dump(manifest, width=1000))
        return chart

    def __call__(self, *words: Word) -> str:
        """Run helm and return its output; a failure raises RuntimeError with its message."""
        done = self._run(self._command(words))
        if done.returncode:
            raise RuntimeError(f"helm {words[0]} exited {done.returncode}: {done.stderr.strip()}")
        return done.stdout

    def error(self, *words: Word) -> str:
        """Run helm, which must fail, and return what it printed on standard error."""
        done = self._run(self._command(words))
        if not done.returncode:
            raise RuntimeError(f"helm {words[0]} did not fail: {done.stdout.strip()}")
        return done.stderr

    def process(self, *words: Word) -> Process:
        """A run in the background, which is not started yet."""
        return Process(self._command(words), self.home / "helm.log", self._environment())

    def helmfile(self, *words: Word) -> subprocess.CompletedProcess[str]:
        """Run helmfile on the files in `home`."""
        return self._run([binary("helmfile"), "--helm-binary", binary(self.program), *words])

    def _command(self, words: tuple[Word, ...]) -> list[Word]:
        return [binary(self.program), *words, "--namespace", self.namespace]

    def _run(self, command: list[Word]) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command, cwd=self.home, env=self._environment(), capture_output=True, text=True, timeout=180
        )

    def _environment(self) -> dict[str, str]:
        """None of the user's own repositories, plugins or `HELM_` settings."""
        return {
            "PATH": os.environ.get("PATH", ""),
            "HOME": str(self.home),
            "GOGC": "400",
            "KUBECONFIG": str(self.cluster.control_plane.staging_kubeconfig),
            **self.variables,
        }
