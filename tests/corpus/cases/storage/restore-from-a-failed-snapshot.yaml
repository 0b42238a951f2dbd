about: The claim's source never became ready.
ask: why-stuck pvc shop/data
expect: {verdict: stuck, cause: pvc-source-failed, culprit: VolumeSnapshot shop/nightly}
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
  spec:
    accessModes: [ReadWriteOnce]
    storageClassName: ssd
    resources:
      requests: {storage: 1Gi}
    dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly}
  status: {phase: Pending}
- apiVersion: snapshot.storage.k8s.io/v1
  kind: VolumeSnapshot
  metadata: {name: nightly, namespace: shop}
  spec: {}
  status:
    readyToUse: false
    error: {message: 'Failed to create snapshot: snapshot limit exceeded'}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: ssd}
  provisioner: disk.csi.example.com
  volumeBindingMode: Immediate
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: {name: disk.csi.example.com}
  spec: {}
