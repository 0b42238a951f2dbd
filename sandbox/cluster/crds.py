"""Where the CRDs of the tools that the sandbox imitates come from."""

import functools
import os
from pathlib import Path

import yaml

from sandbox.cluster.api import Obj

_OWN = Path(__file__).parent.parent / "crds"


def family_crds(family: str) -> list[Obj]:
    """A family's minimal CRDs, overridden by those in `$UNSTUCK_TEST_CRDS/<family>/` when that is set."""
    files = list(_OWN.glob(f"{family}.yaml"))
    if upstream := os.environ.get("UNSTUCK_TEST_CRDS"):
        if not Path(upstream).is_dir():
            raise FileNotFoundError(f"UNSTUCK_TEST_CRDS names {upstream}, which is not a folder")
        files += sorted((Path(upstream) / family).glob("*.yaml"))
    by_name = {crd["metadata"]["name"]: crd for file in files for crd in _read(file)}
    if not by_name:
        raise FileNotFoundError(f"There are no CRDs for {family!r} in {_OWN / f'{family}.yaml'}")
    return list(by_name.values())


@functools.cache
def _read(file: Path) -> list[Obj]:
    documents = yaml.load_all(file.read_text(), yaml.CSafeLoader)
    return [doc for doc in documents if doc and doc.get("kind") == "CustomResourceDefinition"]
