about: Cordon and uncordon.
ask: uncordon pool-64b85a-1
expect: {verdict: healthy, cause: node-already-so, culprit: Node pool-64b85a-1, certainty: confirmed}
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-64b85a-1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-64b85a-1,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-64b85a}
  spec:
    taints:
    - {key: sandbox.unstuck/pool, value: pool-64b85a, effect: NoSchedule}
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
    - {type: Hostname, address: pool-64b85a-1}
variants:
  cordon:
    ask: cordon pool-64b85a-1
    add:
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T11:54:34Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:34Z', lastTransitionTime: '2026-06-01T11:54:34Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:34Z', lastTransitionTime: '2026-06-01T11:54:34Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:34Z', lastTransitionTime: '2026-06-01T11:54:34Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:34Z', lastTransitionTime: '2026-06-01T11:54:34Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    expect:
      verdict: healthy
      cause: requested
      culprit: Node pool-64b85a-1
      certainty: confirmed
      plan: cordon
      steps: [patch Node pool-64b85a-1]
  node-already-so:
    ask: cordon pool-64b85a-1
    change:
      Node pool-64b85a-1:
        spec:
          unschedulable: true
          taints:
          - {key: sandbox.unstuck/pool, value: pool-64b85a, effect: NoSchedule}
          - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:10Z'}
    expect: {verdict: stuck, cause: node-already-so, culprit: Node pool-64b85a-1, certainty: confirmed}
  uncordon:
    ask: uncordon node/pool-64b85a-1
    change:
      Node pool-64b85a-1:
        spec:
          unschedulable: true
          taints:
          - {key: sandbox.unstuck/pool, value: pool-64b85a, effect: NoSchedule}
          - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:10Z'}
    expect:
      verdict: stuck
      cause: requested
      culprit: Node pool-64b85a-1
      certainty: confirmed
      plan: uncordon
      steps: [patch Node pool-64b85a-1]
