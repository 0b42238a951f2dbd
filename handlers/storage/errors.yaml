# What the storage controllers write in events.
terms:
  name: '[a-z0-9][a-z0-9.-]{0,252}'
# `kubectl get events` prints the claim beside the message.
subjects:
  - {kind: pvc, name: "{claim}", find: '\b(?:persistentvolumeclaim|pvc)/(?P<claim>${name})'}
texts:
  - cause: csi-driver-missing
    pattern: '[Ww]aiting for a volume to be created,? either by (?:the )?external provisioner \\?[\"''](?P<driver>[\w./-]{1,253})'
    explanation: >-
      The claim waits for `{driver}`. That is normal for a few seconds; if it repeats, the driver is not installed or
      not running, and recreating the claim won't help. `why-stuck pvc <name>` tells which.
    example: >-
      Waiting for a volume to be created either by the external provisioner 'ebs.csi.aws.com' or manually by the system
      administrator.
    title: a claim waits for its storage driver
  - cause: storage-class-missing
    pattern: 'storageclass\.storage\.k8s\.io \\?"(?P<name>${name})\\?" not found'
    explanation: There is no StorageClass `{name}`. Create it, or declare the claim with one that exists.
    example: storageclass.storage.k8s.io "fast-ssd" not found
  - cause: storage-class-no-default
    pattern: 'no persistent volumes available for this claim and no storage class is set'
    explanation: The claim has no StorageClass, so nothing creates its volume. Name a class, or make one the default.
    example: no persistent volumes available for this claim and no storage class is set
  - cause: pvc-provisioning-failed
    pattern: 'failed to provision volume with StorageClass \\?"(?P<name>${name})'
    explanation: >-
      The driver of StorageClass `{name}` runs, but its backend refuses. The rest of the message is the reason.
    example: >-
      failed to provision volume with StorageClass "gp3": rpc error: code = Internal desc = UnauthorizedOperation
  - cause: pvc-lost
    pattern: 'Bound claim has lost its PersistentVolume'
    explanation: >-
      The claim's PersistentVolume was deleted. The disk may still exist: look before you recreate anything.
    example: Bound claim has lost its PersistentVolume. Data on the volume is lost!
  - cause: pvc-volume-taken
    pattern: 'volume \\?"(?P<name>${name})\\?" already bound to a different claim'
    explanation: PersistentVolume `{name}` is reserved for another claim, or for a deleted one of the same name.
    example: volume "data-1" already bound to a different claim.
    subjects: [{kind: pv, name: "{name}"}]
  - cause: pvc-resize-failed
    pattern: 'only dynamically provisioned pvc can be resized'
    explanation: >-
      The claim's StorageClass must have `allowVolumeExpansion: true`, and a driver that can grow volumes.
    example: >-
      persistentvolumeclaims "data" is forbidden: only dynamically provisioned pvc can be resized and the storageclass
      that provisions the pvc must support resize
    subjects: []
