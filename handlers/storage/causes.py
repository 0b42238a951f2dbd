"""Why a claim has no volume, or a volume can't be used."""

from bot.api import Cause

CLASS_MISSING = Cause("storage-class-missing", "the StorageClass does not exist")
NO_DEFAULT_CLASS = Cause("storage-class-no-default", "the claim names no StorageClass, and there is no default")
DRIVER_MISSING = Cause("csi-driver-missing", "the storage driver is not installed")
DRIVER_DOWN = Cause("csi-driver-down", "the storage driver is not running")
DRIVER_SILENT = Cause("provisioner-silent", "the storage driver does not act")
PROVISIONING_FAILED = Cause("pvc-provisioning-failed", "the storage driver can't create the volume")
SOURCE_MISSING = Cause("pvc-source-missing", "what the volume should be copied from does not exist")
SOURCE_FAILED = Cause("pvc-source-failed", "the snapshot to restore from has failed")
SCHEDULER_BYPASSED = Cause("pvc-scheduler-bypassed", "the claim waits for the scheduler, which its pod skips")
NO_MATCHING_VOLUME = Cause("pvc-no-matching-volume", "no PersistentVolume fits the claim")
VOLUME_MISSING = Cause("pvc-volume-missing", "the PersistentVolume that the claim names does not exist")
VOLUME_TAKEN = Cause("pvc-volume-taken", "the PersistentVolume belongs to another claim")
LOST = Cause("pvc-lost", "the claim has lost its volume")
RESIZE_FAILED = Cause("pvc-resize-failed", "the volume can't be grown")
RESIZE_NEEDS_MOUNT = Cause("pvc-resize-needs-restart", "the file system grows only when the volume is mounted again")
FILLING = Cause("volume-filling", "its volume is running out of space")

RELEASED = Cause("pv-released", "the volume is still reserved for a deleted claim")
RECLAIM_FAILED = Cause("pv-reclaim-failed", "the disk behind the volume can't be deleted")
ATTACH_FAILED = Cause("pv-attach-failed", "the disk can't be attached to its node")
DETACH_FAILED = Cause("pv-detach-failed", "the disk can't be detached from its old node")
NODE_GONE = Cause("pv-node-gone", "the volume lies on a node that no longer exists")
