about: The claims that go with an object are named.
ask: why-stuck databases.vendora2bb8c.io storefront/db
expect:
  verdict: stuck
  cause: finalizer-orphaned
  culprit: Database storefront/db
  certainty: confirmed
  plan: remove-finalizer
  steps: [patch Database storefront/db]
objects:
- apiVersion: vendora2bb8c.io/v1
  kind: Database
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendora2bb8c.io/drop]
    generation: 2
    name: db
    namespace: storefront
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    ownerReferences:
    - {apiVersion: vendora2bb8c.io/v1, kind: Database, name: db, controller: true}
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: ''
    volumeMode: Filesystem
  status: {phase: Pending}
