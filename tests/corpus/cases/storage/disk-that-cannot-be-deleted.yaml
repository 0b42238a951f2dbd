about: A disk that cannot be deleted.
ask: why-stuck pv storefront
expect: {verdict: stuck, cause: pv-reclaim-failed, culprit: PersistentVolume storefront, certainty: confirmed}
objects:
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {pv.kubernetes.io/bound-by-controller: 'yes'}
    finalizers: [kubernetes.io/pv-protection]
  spec:
    capacity: {storage: 1Gi}
    csi: {driver: storefront.csi.example.com, volumeHandle: disk-1}
    accessModes: [ReadWriteOnce]
    claimRef: {kind: PersistentVolumeClaim, namespace: storefront, name: data, apiVersion: v1}
    persistentVolumeReclaimPolicy: Delete
    storageClassName: storefront
    volumeMode: Filesystem
  status: {phase: Released, lastPhaseTransitionTime: '2026-06-01T11:59:10Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: storefront.5916424216ed77f3, namespace: default, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: PersistentVolume, name: storefront, apiVersion: v1}
  reason: VolumeFailedDelete
  message: AccessDenied
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
