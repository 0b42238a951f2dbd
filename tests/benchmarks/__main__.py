"""`make bench`: measures the product and its baselines on a real control plane, a new one for each benchmark."""

import argparse
import os
import platform
import shutil
import sys
import time
from pathlib import Path

from sandbox.binaries import KUBERNETES_VERSION
from sandbox.cluster.control_plane import ControlPlane
from tests.benchmarks import (
    acknowledgement,
    alert_storm,
    cold_terminal,
    custom_card,
    custom_triage,
    first_write,
    idle_memory,
    namespace_card,
    triage,
)
from tests.benchmarks.figures import WrongAnswer, table, with_figures
from tests.benchmarks.rig import Rig

_PAGE = Path(__file__).parents[2] / "docs" / "performance.md"
_BENCHMARKS = {
    "namespace": namespace_card,
    "custom": custom_card,
    "terminal": cold_terminal,
    "acks": acknowledgement,
    "click": first_write,
    "triage": triage,
    "custom-triage": custom_triage,
    "storm": alert_storm,
    "memory": idle_memory,
}
_NAMES = [*_BENCHMARKS]


def main():
    options, figures, lines, failed = _options(), [], [], False
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, Kubernetes {KUBERNETES_VERSION}")
    for name in options.names or _NAMES:
        started, load = time.monotonic(), os.getloadavg()[0]
        try:
            with ControlPlane(audit_log=name in ("click", "memory")) as plane:
                figures += _BENCHMARKS[name].run(Rig(plane, options.profile))
        except (WrongAnswer, TimeoutError) as error:
            print(f"{name} got a wrong answer, or none: {error}", file=sys.stderr)
            failed = True
        print(f"{name} took {time.monotonic() - started:.0f} s; the load before it was {load:.1f}", flush=True)
    print("", *([table(figures)] if figures else []), *lines, sep="\n")
    if options.write:
        _PAGE.write_text(with_figures(_PAGE.read_text(), figures))
    return int(failed)


def _options():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=f"of {', '.join(_NAMES)} (default: all)")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--write", action="store_true", help=f"put the figures into the table of {_PAGE.name}")
    output.add_argument("--profile", type=Path, metavar="FOLDER", help="keep py-spy's folded stacks there")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in _NAMES]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(_NAMES)}")
    if sys.platform != "linux":
        parser.error("the benchmarks read /proc, so they need Linux")
    if options.profile:
        if not shutil.which("py-spy"):
            parser.error("--profile needs py-spy on PATH: pip install py-spy")
        options.profile.mkdir(parents=True, exist_ok=True)
    return options


if __name__ == "__main__":
    sys.exit(main())
