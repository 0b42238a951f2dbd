"""The workloads that run a storage driver's controller."""

import json
import re

from bot.api import Obj, Reader, kinds

_GENERIC_WORDS = {"csi", "driver", "com", "io", "org", "net", "k8s", "sigs", "storage", "cluster", "provisioner"}


def controllers_of(reader: Reader, driver: str) -> list[Obj]:
    def find() -> list[Obj]:
        everything = (each for kind in (kinds.DEPLOYMENT, kinds.STATEFUL_SET) for each in reader.scan(kind))
        return [workload for workload in everything if provisions_for(workload, driver)]

    return reader.remember(("provisioners", driver), find)


def provisions_for(workload: Obj, driver: str) -> bool:
    """A provisioner that is given the driver's name, or that goes by the most telling part of it."""
    containers = workload.dig("spec", "template", "spec", "containers", default=[])
    programs = " ".join(f"{each.get('name')} {each.get('image')}" for each in containers)
    if "provisioner" not in f"{workload.name} {programs}":
        return False
    if driver in json.dumps(containers):
        return True
    labels = re.split(r"[.]", driver.rpartition("/")[2].lower())
    telling = next((label for label in labels if label not in _GENERIC_WORDS), "")
    known = set(re.split(r"[^a-z0-9]+", f"{workload.namespace} {workload.name} {programs}".lower()))
    return bool(telling) and set(telling.split("-")) <= known
