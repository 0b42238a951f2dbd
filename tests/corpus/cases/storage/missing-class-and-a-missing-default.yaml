about: A missing class and a missing default.
ask: why-stuck pvc storefront/typo
expect: {verdict: stuck, cause: storage-class-missing, culprit: StorageClass storefrontx, certainty: confirmed}
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: typo
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    storageClassName: storefrontx
    volumeMode: Filesystem
  status: {phase: Pending}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  provisioner: storefront.csi.example.com
  reclaimPolicy: Delete
  volumeBindingMode: Immediate
variants:
  storage-class-no-default:
    ask: why-stuck pvc storefront/unnamed
    remove: [PersistentVolumeClaim storefront/typo]
    add:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: unnamed
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        finalizers: [kubernetes.io/pvc-protection]
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
        volumeMode: Filesystem
      status: {phase: Pending}
    expect: {verdict: stuck, cause: storage-class-no-default, culprit: PersistentVolumeClaim storefront/unnamed, certainty: confirmed}
