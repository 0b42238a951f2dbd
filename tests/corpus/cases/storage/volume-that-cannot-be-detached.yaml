about: The driver lacks the right to detach a disk.
ask: why-stuck pv pv-1
expect:
  verdict: stuck
  cause: pv-detach-failed
  says: [Don't delete the VolumeAttachment]
objects:
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pv-1}
  spec:
    capacity: {storage: 1Gi}
    accessModes: [ReadWriteOnce]
    claimRef: {namespace: shop, name: data}
    csi: {driver: disk.csi.example.com, volumeHandle: vol-1}
  status: {phase: Bound}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    volumeName: pv-1
    resources:
      requests: {storage: 1Gi}
  status:
    phase: Bound
    capacity: {storage: 1Gi}
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: csi-1}
  spec:
    attacher: disk.csi.example.com
    nodeName: node-1
    source: {persistentVolumeName: pv-1}
  status:
    attached: true
    detachError: {message: 'rpc error: code = Internal desc = UnauthorizedOperation: not authorized to perform DetachVolume'}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels: {kubernetes.io/hostname: node-1}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: KubeletReady}
