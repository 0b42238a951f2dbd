"""Whether the program that serves a StorageClass is installed and running."""

from collections.abc import Sequence

from bot.api import Finding, Investigation, Obj, Reader, kinds, listing, quote
from handlers.shared.pods.add_ons import add_ons
from handlers.shared.pods.provisioners import controllers_of
from handlers.shared.pods.workloads import ready_replicas, wanted_replicas
from handlers.storage import causes

NO_PROVISIONER = "kubernetes.io/no-provisioner"

# Kubernetes hands these built-in names over to a CSI driver, which has to be installed separately.
_MIGRATED = {
    "kubernetes.io/aws-ebs": "ebs.csi.aws.com",
    "kubernetes.io/gce-pd": "pd.csi.storage.gke.io",
    "kubernetes.io/azure-disk": "disk.csi.azure.com",
    "kubernetes.io/azure-file": "file.csi.azure.com",
    "kubernetes.io/cinder": "cinder.csi.openstack.org",
    "kubernetes.io/vsphere-volume": "csi.vsphere.vmware.com",
    "kubernetes.io/portworx-volume": "pxd.portworx.com",
}


def driver_of(claim: Obj, storage_class: Obj) -> str:
    asked = (claim.annotations.get(f"volume.{api}kubernetes.io/storage-provisioner") for api in ("", "beta."))
    named = str(storage_class.get("provisioner"))
    return next(filter(None, asked), None) or _MIGRATED.get(named, named)


def driver_findings(
    investigation: Investigation, driver: str, evidence: Sequence[str] = (), *, has_acted: bool = False
) -> list[Finding]:
    """Empty if nothing shows it to be absent or down: managed clusters run their drivers out of sight."""
    if driver.startswith("kubernetes.io/"):
        return []
    with investigation.checking(f"whether the storage driver `{quote(driver)}` runs"):
        workloads = controllers_of(investigation.reader, driver)
        if workloads and not any(map(ready_replicas, workloads)):
            return _down(investigation, driver, workloads[0], evidence)
        if not (workloads or has_acted or _is_registered(investigation.reader, driver)):
            return [_missing(investigation.reader, driver, evidence)]
    return []


def where_to_look(investigation: Investigation, driver: str) -> str:
    with investigation.checking(f"where the storage driver `{quote(driver)}` runs", essential=False):
        if workloads := controllers_of(investigation.reader, driver):
            return f"Read the log of {workloads[0].ref}."
    return f"Read the log of the controller of `{quote(driver)}`."


def _is_registered(reader: Reader, driver: str) -> bool:
    if any(each.name == driver for each in reader.list(kinds.CSI_DRIVER)):
        return True
    nodes = reader.list(kinds.CSI_NODE)
    return any(entry.get("name") == driver for node in nodes for entry in node.spec.get("drivers") or [])


def _down(investigation: Investigation, driver: str, workload: Obj, evidence: Sequence[str]) -> list[Finding]:
    link = f"the storage driver `{quote(driver)}` runs as {workload.ref}"
    if wanted_replicas(workload) and (deeper := investigation.causes(workload, link)):
        return deeper
    stopped = not wanted_replicas(workload)
    return [
        causes.DRIVER_DOWN.finding(
            workload.ref,
            f"{link}, which {'is scaled to zero' if stopped else 'has no ready pod'}",
            evidence=evidence,
            advice=f"{'Scale it up' if stopped else 'Get its pods running'}. Waiting volumes then go on by themselves.",
            certainty="confirmed" if stopped else "likely",
        )
    ]


def _missing(reader: Reader, driver: str, evidence: Sequence[str]) -> Finding:
    installed = listing(f"`{each.name}`" for each in reader.list(kinds.CSI_DRIVER))
    return causes.DRIVER_MISSING.finding(
        reader.ref(kinds.CSI_DRIVER, quote(driver)),
        f"the storage driver `{quote(driver)}` is not installed",
        evidence=[
            *evidence,
            "No CSIDriver has that name, no node has registered it, and no workload looks like its provisioner.",
            f"Installed drivers: {installed}." if installed else "",
        ],
        advice="Install the driver. It then picks up what is waiting; recreating the claim changes nothing. "
        f"{add_ons().storage_drivers.get(driver, '')}".rstrip(),
        # A provisioner that is no CSI driver need not register anywhere.
        certainty="confirmed" if "csi" in driver or driver in _MIGRATED.values() else "likely",
    )
