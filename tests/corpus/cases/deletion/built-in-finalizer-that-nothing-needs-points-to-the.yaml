about: A built in finalizer that nothing needs points to the controller manager.
ask: why-stuck pvc default/data
expect: {verdict: progressing, cause: finalizer-control-plane, culprit: PersistentVolumeClaim default/data, certainty: likely}
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: default
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: ''
    volumeMode: Filesystem
  status: {phase: Pending}
variants:
  finalizer-control-plane:
    change:
      PersistentVolumeClaim default/data:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z', deletionTimestamp: '2026-06-01T10:59:10Z'}
    expect: {verdict: stuck, cause: finalizer-control-plane, culprit: PersistentVolumeClaim default/data, certainty: likely}
