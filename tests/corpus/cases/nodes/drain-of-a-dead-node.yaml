about: Draining a dead node does not wait for its pods to stop.
ask: drain pool-f86548-1
expect:
  verdict: stuck
  cause: requested
  culprit: Node pool-f86548-1
  certainty: confirmed
  plan: drain
  steps: [patch Node pool-f86548-1, evict Pod storefront/web-744d7b7467-rgt57]
  says: [will stay Terminating]
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-f86548-1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-f86548-1,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-f86548}
  spec:
    taints:
    - {key: sandbox.unstuck/pool, value: pool-f86548, effect: NoSchedule}
    - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:10Z'}
    - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:59:10Z'}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    - {type: DiskPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    - {type: PIDPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    - {type: Ready, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: pool-f86548-1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-744d7b7467-rgt57
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 744d7b7467}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-744d7b7467, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-f86548}
    serviceAccountName: default
    nodeName: pool-f86548-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-f86548, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.89
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:22Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:22Z', lastTransitionTime: '2026-06-01T11:54:22Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:22Z', lastTransitionTime: '2026-06-01T11:54:22Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:22Z', lastTransitionTime: '2026-06-01T11:54:22Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:22Z', lastTransitionTime: '2026-06-01T11:54:22Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    name: pool-f86548-1
    namespace: kube-node-lease
    creationTimestamp: '2026-06-01T11:59:10Z'
    ownerReferences:
    - {apiVersion: v1, kind: Node, name: pool-f86548-1, controller: true}
  spec: {holderIdentity: pool-f86548-1, leaseDurationSeconds: 40, renewTime: '2026-06-01T11:59:10.052103Z'}
