runbooks:
  - cause: snapshot-class-no-default
    title: there is no single default VolumeSnapshotClass
    kind: VolumeSnapshot.snapshot.storage.k8s.io
    when:
      - {field: status.error.message, matches: 'cannot find default snapshot class|default snapshot classes were found'}
      - {field: status.readyToUse, is: "true", absent: true}
    summary: it names no class, and its volume's driver does not have exactly one default
    advice: >-
      Give one VolumeSnapshotClass of that driver, and only one, the annotation
      `snapshot.storage.kubernetes.io/is-default-class: "true"`. Or set `spec.volumeSnapshotClassName`.
    certainty: confirmed

  - cause: snapshot-source-not-csi
    title: the volume has no driver that takes snapshots
    kind: VolumeSnapshot.snapshot.storage.k8s.io
    when:
      - {field: status.error.message, matches: 'cannot find CSI PersistentVolumeSource|snapshotting non-CSI volumes is not supported'}
    summary: the volume of claim `{object.spec.source.persistentVolumeClaimName}` is not a CSI volume
    advice: Back up its files instead, or move the data to a StorageClass with a CSI driver. Then delete {object}.
    certainty: confirmed

  - cause: snapshot-driver-silent
    title: no driver takes the snapshot
    kind: VolumeSnapshot.snapshot.storage.k8s.io
    when:
      - {field: status.readyToUse, is: "false"}
      - {field: status.error, absent: true}
    for: 10m
    follow:
      - as: content
        kind: VolumeSnapshotContent.snapshot.storage.k8s.io
        ref: object.status.boundVolumeSnapshotContentName
        when:
          - {field: status, absent: true}
          # The sidecar sets this before it calls the driver.
          - {field: 'metadata.annotations["snapshot.storage.kubernetes.io/volumesnapshot-being-created"]', absent: true}
    culprit: content
    summary: nothing has taken up {content} for driver `{content.spec.driver}`
    advice: >-
      Check that this driver's controller pod has a `csi-snapshotter` container that runs, and that `driver` in the
      VolumeSnapshotClass is that of the volume.
    certainty: confirmed
