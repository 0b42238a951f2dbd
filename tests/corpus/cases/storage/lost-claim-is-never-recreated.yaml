about: A lost claim is never recreated.
ask: why-stuck pvc storefront/data
expect: {verdict: stuck, cause: pvc-lost, culprit: PersistentVolume storefront, certainty: confirmed}
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {pv.kubernetes.io/bind-completed: 'yes', pv.kubernetes.io/bound-by-controller: 'yes'}
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    volumeName: storefront
    storageClassName: storefront
    volumeMode: Filesystem
  status: {phase: Lost}
