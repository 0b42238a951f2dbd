about: Each bad condition is named.
ask: why-stuck node pool-00d370-1
expect:
  verdict: stuck
  cause: node-runtime-down
  culprit: Node pool-00d370-1
  certainty: confirmed
  says: [for 3 hours]
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-00d370-1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-00d370-1,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-00d370}
  spec:
    taints:
    - {key: sandbox.unstuck/pool, value: pool-00d370, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, effect: NoSchedule, timeAdded: '2026-06-01T11:59:10Z'}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: EtcdIsVoter, status: 'True', lastTransitionTime: '2026-06-01T08:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z', message: 'PLEG is not healthy: pleg was last
        seen active 3m ago'}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: pool-00d370-1}
variants:
  node-network-not-ready:
    change:
      Node pool-00d370-1:
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: EtcdIsVoter, status: 'True', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z', message: 'container runtime network
              not ready: cni plugin not initialized'}
    expect:
      verdict: stuck
      cause: node-network-not-ready
      culprit: Node pool-00d370-1
      certainty: confirmed
      says: [for 3 hours]
  node-not-ready:
    change:
      Node pool-00d370-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        spec:
          taints:
          - {key: sandbox.unstuck/pool, value: pool-00d370, effect: NoSchedule}
          - {key: node.kubernetes.io/not-ready, effect: NoSchedule, timeAdded: '2026-06-01T11:59:10Z'}
          - {key: node.kubernetes.io/not-ready, effect: NoExecute, timeAdded: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: EtcdIsVoter, status: 'True', lastTransitionTime: '2026-06-01T08:59:09Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z', message: node is shutting down}
    expect:
      verdict: stuck
      cause: node-not-ready
      culprit: Node pool-00d370-1
      certainty: confirmed
      says: [for 3 hours]
  node-disk-pressure:
    change:
      Node pool-00d370-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        spec:
          taints:
          - {key: sandbox.unstuck/pool, value: pool-00d370, effect: NoSchedule}
          - {key: node.kubernetes.io/not-ready, effect: NoExecute, timeAdded: '2026-06-01T11:59:09Z'}
          - {key: node.kubernetes.io/disk-pressure, effect: NoSchedule, timeAdded: '2026-06-01T11:59:10Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: EtcdIsVoter, status: 'True', lastTransitionTime: '2026-06-01T08:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: DiskPressure, status: 'True', lastTransitionTime: '2026-06-01T08:59:10Z'}
    expect:
      verdict: stuck
      cause: node-disk-pressure
      culprit: Node pool-00d370-1
      certainty: confirmed
      says: [for 3 hours]
  node-memory-pressure:
    change:
      Node pool-00d370-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        spec:
          taints:
          - {key: sandbox.unstuck/pool, value: pool-00d370, effect: NoSchedule}
          - {key: node.kubernetes.io/not-ready, effect: NoExecute, timeAdded: '2026-06-01T11:59:09Z'}
          - {key: node.kubernetes.io/disk-pressure, effect: NoSchedule, timeAdded: '2026-06-01T11:59:10Z'}
        status:
          conditions:
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: EtcdIsVoter, status: 'True', lastTransitionTime: '2026-06-01T08:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: MemoryPressure, status: 'True', lastTransitionTime: '2026-06-01T08:59:10Z'}
    expect:
      verdict: stuck
      cause: node-memory-pressure
      culprit: Node pool-00d370-1
      certainty: confirmed
      says: [for 3 hours]
  node-pid-pressure:
    change:
      Node pool-00d370-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        spec:
          taints:
          - {key: sandbox.unstuck/pool, value: pool-00d370, effect: NoSchedule}
          - {key: node.kubernetes.io/not-ready, effect: NoExecute, timeAdded: '2026-06-01T11:59:09Z'}
          - {key: node.kubernetes.io/pid-pressure, effect: NoSchedule, timeAdded: '2026-06-01T11:59:10Z'}
        status:
          conditions:
          - {type: EtcdIsVoter, status: 'True', lastTransitionTime: '2026-06-01T08:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: PIDPressure, status: 'True', lastTransitionTime: '2026-06-01T08:59:10Z'}
    expect:
      verdict: stuck
      cause: node-pid-pressure
      culprit: Node pool-00d370-1
      certainty: confirmed
      says: [for 3 hours]
  node-problem:
    change:
      Node pool-00d370-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        spec:
          taints:
          - {key: sandbox.unstuck/pool, value: pool-00d370, effect: NoSchedule}
          - {key: node.kubernetes.io/not-ready, effect: NoExecute, timeAdded: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: EtcdIsVoter, status: 'True', lastTransitionTime: '2026-06-01T08:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: KernelDeadlock, status: 'True', lastTransitionTime: '2026-06-01T08:59:10Z', message: task blocked for 120
              seconds}
    expect:
      verdict: stuck
      cause: node-problem
      culprit: Node pool-00d370-1
      certainty: confirmed
      says: [for 3 hours]
  healthy:
    change:
      Node pool-00d370-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        spec:
          taints:
          - {key: sandbox.unstuck/pool, value: pool-00d370, effect: NoSchedule}
          - {key: node.kubernetes.io/not-ready, effect: NoExecute, timeAdded: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: EtcdIsVoter, status: 'True', lastTransitionTime: '2026-06-01T08:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z'}
          - {type: KernelDeadlock, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z'}
    expect: {verdict: healthy}
