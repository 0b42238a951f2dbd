about: A start up taint is normal only at first.
ask: why-stuck node pool-3ed4b5-1
expect: {verdict: progressing}
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-3ed4b5-1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-3ed4b5-1, kubernetes.io/os: linux, sandbox.unstuck/pool: pool-3ed4b5}
  spec:
    taints:
    - {key: sandbox.unstuck/pool, value: pool-3ed4b5, effect: NoSchedule}
    - {key: node.cloudprovider.kubernetes.io/uninitialized, value: 'true', effect: NoSchedule}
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
    - {type: Hostname, address: pool-3ed4b5-1}
variants:
  node-uninitialized:
    change:
      Node pool-3ed4b5-1:
        metadata:
          creationTimestamp: '2026-06-01T11:49:09Z'
          labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:49:09Z', lastTransitionTime: '2026-06-01T11:49:09Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:49:09Z', lastTransitionTime: '2026-06-01T11:49:09Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:49:09Z', lastTransitionTime: '2026-06-01T11:49:09Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:49:09Z', lastTransitionTime: '2026-06-01T11:49:09Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect: {verdict: stuck, cause: node-uninitialized, culprit: Node pool-3ed4b5-1, certainty: confirmed}
