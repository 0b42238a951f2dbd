about: A pod on a dead node is forced only while the node stays down.
ask: why-stuck pod storefront/web
expect:
  verdict: stuck
  cause: pod-on-dead-node
  culprit: Node dead0d1cae
  certainty: confirmed
  plan: force-delete-pod
  steps: [delete Pod storefront/web]
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionTimestamp: '2026-06-01T11:59:39Z'
    deletionGracePeriodSeconds: 30
    labels: {app: web}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: dead0d1cae
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.16
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Node
  metadata:
    name: dead0d1cae
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: dead0d1cae,
      kubernetes.io/os: linux}
  spec:
    taints:
    - {key: dead0d1cae, effect: NoSchedule}
    - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:09Z'}
    - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:59:09Z'}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    - {type: DiskPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    - {type: PIDPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    - {type: Ready, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: dead0d1cae}
