about: The old annotation for a claim's class wins over the field.
ask: why-stuck pvc shop/data
expect: {cause: storage-class-missing, culprit: PersistentVolumeClaim shop/data, says: [overrides `storageClassName`]}
objects:
- {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: disk.example.com}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data
    namespace: shop
    creationTimestamp: '2026-06-01T10:00:00Z'
    annotations: {volume.beta.kubernetes.io/storage-class: old}
  spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  status: {phase: Pending}
