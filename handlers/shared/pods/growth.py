"""Whether a larger request would give a full claim more room."""

import re

from bot.api import Answer, Investigation, Kind, Obj, Reader, all_of, kinds, no, quote, unknown, yes
from handlers.shared.pods.provisioners import controllers_of
from handlers.shared.pods.workloads import ready_replicas, volume_of

_DIRECTORY_SOURCES = {"nfs", "hostPath", "local", "cephfs", "glusterfs"}
_DIRECTORY_DRIVER = re.compile(r"nfs|smb|efs\b|s3\b|fuse|host-?path|local-?path|no-provisioner", re.IGNORECASE)
_OF_A_RESIZE = re.compile(r"Resiz|Expan")
_WELL = ("Ready", "Scheduled", "Healthy", "Available")
_UNWELL = ("degraded", "faulted", "failed", "error", "offline")


def would_gain_room(investigation: Investigation, claim: Obj) -> Answer:
    """Raises `Unreadable`."""
    reader = investigation.reader
    volume = volume_of(reader, claim)
    storage_class = reader.get(kinds.STORAGE_CLASS, claim.spec["storageClassName"])
    if storage_class is None or (claim.spec.get("volumeName") and volume is None):
        return unknown(f"the volume of {claim.ref} can't be seen")
    driver = str((volume and volume.dig("spec", "csi", "driver")) or storage_class.get("provisioner"))
    return all_of(
        _is_a_disk_of_its_own(reader, claim, volume, driver),
        _has_no_resize_behind_it(reader, claim),
        _driver_is_well(reader, volume, driver),
    )


def _is_a_disk_of_its_own(reader: Reader, claim: Obj, volume: Obj | None, driver: str) -> Answer:
    shared = "ReadWriteMany" in (claim.spec.get("accessModes") or []) or _DIRECTORY_DRIVER.search(driver)
    unattached = (each.name for each in reader.list(kinds.CSI_DRIVER) if each.spec.get("attachRequired") is False)
    if shared or (volume and _DIRECTORY_SOURCES & set(volume.spec)) or driver in unattached:
        return unknown(f"{claim.ref} may be part of a share or of a node's disk, and that may be what is full")
    return yes()


def _has_no_resize_behind_it(reader: Reader, claim: Obj) -> Answer:
    states = [each["type"] for each in claim.status.get("conditions") or [] if each.get("status") == "True"]
    if claim.status.get("allocatedResourceStatuses") or any(map(_OF_A_RESIZE.search, states)):
        return no(f"an earlier resize of {claim.ref} has not ended")
    if any(_OF_A_RESIZE.search(str(event.get("reason"))) for event in reader.events(claim)):
        return unknown(f"a resize of {claim.ref} was tried a short while ago, and has not ended the fault")
    return yes()


def _driver_is_well(reader: Reader, volume: Obj | None, driver: str) -> Answer:
    controllers = controllers_of(reader, driver)
    if controllers and not any(map(ready_replicas, controllers)):
        return no(f"{controllers[0].ref}, of its storage driver, has no ready pod")
    for record in _records(reader, volume, driver) if volume else ():
        unmet = (each for each in map(record.condition, _WELL) if each.get("status") == "False")
        said = [each.get("message") or f"not {each['type']}" for each in unmet]
        said += [value for value in record.status.values() if isinstance(value, str) and value.lower() in _UNWELL]
        if said:
            return unknown(f"its storage driver reports on {record.ref}: {quote(said[0])}")
    return yes()


def _records(reader: Reader, volume: Obj, driver: str) -> list[Obj]:
    """A driver that runs in the cluster keeps an object of the volume's name, in an API group of its own domain."""
    domain = driver.split(".")[-2:]
    own = (each for each in reader.catalog().preferred.values() if each.group.split(".")[-2:] == domain)
    kept = [Kind(each.group, each.kind) for each in own if "Volume" in each.kind and not each.group.endswith("k8s.io")]
    return [record for kind in kept for record in reader.named(kind, volume.name)]
