about: Hand made volumes that do not fit.
ask: why-stuck pvc storefront/big
expect:
  verdict: stuck
  cause: pvc-no-matching-volume
  culprit: PersistentVolumeClaim storefront/big
  certainty: confirmed
  says: [holds only 1Gi and lacks access mode ReadWriteMany]
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: big
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteMany]
    resources:
      requests: {storage: 5Gi}
    storageClassName: storefront
    volumeMode: Filesystem
  status: {phase: Pending}
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [kubernetes.io/pv-protection]
  spec:
    capacity: {storage: 1Gi}
    csi: {driver: storefront.csi.example.com, volumeHandle: disk-1}
    accessModes: [ReadWriteOnce]
    persistentVolumeReclaimPolicy: Retain
    storageClassName: storefront
    volumeMode: Filesystem
  status: {phase: Available, lastPhaseTransitionTime: '2026-06-01T11:59:10Z'}
variants:
  pvc-volume-missing:
    ask: why-stuck pvc storefront/named
    remove: [PersistentVolumeClaim storefront/big, PersistentVolume storefront]
    add:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: named
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        finalizers: [kubernetes.io/pvc-protection]
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
        volumeName: no-such-volume
        storageClassName: storefront
        volumeMode: Filesystem
      status: {phase: Pending}
    expect: {verdict: stuck, cause: pvc-volume-missing, culprit: PersistentVolume no-such-volume, certainty: confirmed}
