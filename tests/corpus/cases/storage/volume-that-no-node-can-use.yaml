about: Volumes that no node can use or that cannot be reclaimed.
ask: why-stuck pvc storefront/data
expect:
  verdict: stuck
  cause: pv-attach-failed
  culprit: PersistentVolume storefront
  certainty: confirmed
  also: [pv-node-gone]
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
  status:
    phase: Bound
    accessModes: [ReadWriteOnce]
    capacity: {storage: 1Gi}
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
    persistentVolumeReclaimPolicy: Retain
    storageClassName: storefront
    volumeMode: Filesystem
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: kubernetes.io/hostname
            operator: In
            values: [retired]
  status: {phase: Bound, lastPhaseTransitionTime: '2026-06-01T11:59:10Z'}
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata: {name: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    attacher: storefront.csi.example.com
    source: {persistentVolumeName: storefront}
    nodeName: node-1
  status:
    attached: false
    attachError: {message: disk is in another zone}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:56:20Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:20Z', lastTransitionTime: '2026-06-01T11:56:20Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:20Z', lastTransitionTime: '2026-06-01T11:56:20Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:20Z', lastTransitionTime: '2026-06-01T11:56:20Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:56:20Z', lastTransitionTime: '2026-06-01T11:56:20Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
