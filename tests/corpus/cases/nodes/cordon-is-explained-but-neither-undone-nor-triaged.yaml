about: A cordon is explained but neither undone nor triaged.
ask: why-stuck node pool-9ba0f9-1
expect: {verdict: stuck, cause: node-cordoned, culprit: Node pool-9ba0f9-1, certainty: confirmed}
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-9ba0f9-1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-9ba0f9-1,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-9ba0f9}
  spec:
    unschedulable: true
    taints:
    - {key: sandbox.unstuck/pool, value: pool-9ba0f9, effect: NoSchedule}
    - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:10Z'}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: pool-9ba0f9-1}
