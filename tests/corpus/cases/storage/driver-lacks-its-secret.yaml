about: The Secret that a StorageClass names for its driver does not exist.
ask: why-stuck pvc shop/data
expect:
  verdict: stuck
  culprit: Secret storage/csi-login
  also: [pvc-provisioning-failed]
objects:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
  spec:
    accessModes: [ReadWriteOnce]
    storageClassName: ssd
    resources:
      requests: {storage: 1Gi}
  status: {phase: Pending}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: ssd}
  provisioner: disk.csi.example.com
  volumeBindingMode: Immediate
  parameters: {csi.storage.k8s.io/provisioner-secret-name: csi-login, csi.storage.k8s.io/provisioner-secret-namespace: storage}
- apiVersion: storage.k8s.io/v1
  kind: CSIDriver
  metadata: {name: disk.csi.example.com}
  spec: {}
- apiVersion: v1
  kind: Namespace
  metadata: {name: storage}
- apiVersion: v1
  kind: Event
  metadata: {name: data.provisioningfailed, namespace: shop}
  involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, name: data, namespace: shop}
  type: Warning
  reason: ProvisioningFailed
  message: 'failed to provision volume with StorageClass "ssd": error getting secret csi-login in namespace storage: secrets
    "csi-login" not found'
  count: 12
  firstTimestamp: '2026-06-01T11:41:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
