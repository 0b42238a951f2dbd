about: A bound volume is left to its claim.
ask: why-stuck pv storefront
expect: {verdict: stuck, cause: pv-still-bound, culprit: PersistentVolumeClaim storefront/data, certainty: confirmed}
objects:
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:05Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [kubernetes.io/pv-protection]
  spec:
    capacity: {storage: 1Gi}
    hostPath: {path: /data, type: ''}
    accessModes: [ReadWriteOnce]
    claimRef: {kind: PersistentVolumeClaim, namespace: storefront, name: data, apiVersion: v1}
    persistentVolumeReclaimPolicy: Retain
    volumeMode: Filesystem
  status: {phase: Bound, lastPhaseTransitionTime: '2026-06-01T11:59:10Z'}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:05Z'
    annotations: {pv.kubernetes.io/bind-completed: 'yes', pv.kubernetes.io/bound-by-controller: 'yes'}
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    volumeName: storefront
    storageClassName: ''
    volumeMode: Filesystem
  status:
    phase: Bound
    accessModes: [ReadWriteOnce]
    capacity: {storage: 1Gi}
