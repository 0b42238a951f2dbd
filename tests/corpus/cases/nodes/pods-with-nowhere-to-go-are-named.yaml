about: Pods with nowhere to go are named.
ask: drain pool-d34b64-1
expect:
  verdict: healthy
  cause: requested
  culprit: Node pool-d34b64-1
  certainty: confirmed
  plan: drain
  steps: [patch Node pool-d34b64-1, evict Pod storefront/big-588d87cc96-24cx9, evict Pod storefront/big-588d87cc96-x6ggh]
  says: [fails the node selector]
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-d34b64-1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-d34b64-1,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-d34b64}
  spec:
    taints:
    - {key: sandbox.unstuck/pool, value: pool-d34b64, effect: NoSchedule}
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
    - {type: Hostname, address: pool-d34b64-1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: big-588d87cc96-24cx9
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: big, pod-template-hash: 588d87cc96}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: big-588d87cc96, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      resources:
        requests: {cpu: 1500m}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-d34b64}
    serviceAccountName: default
    nodeName: pool-d34b64-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-d34b64, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.86
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: big-588d87cc96-x6ggh
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: big, pod-template-hash: 588d87cc96}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: big-588d87cc96, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      resources:
        requests: {cpu: 1500m}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-d34b64}
    serviceAccountName: default
    nodeName: pool-d34b64-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-d34b64, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.87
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
    name: node-1
    creationTimestamp: '2026-06-01T11:54:25Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:25Z', lastTransitionTime: '2026-06-01T11:54:25Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:25Z', lastTransitionTime: '2026-06-01T11:54:25Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:25Z', lastTransitionTime: '2026-06-01T11:54:25Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:25Z', lastTransitionTime: '2026-06-01T11:54:25Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  drain:
    add:
    - apiVersion: v1
      kind: Node
      metadata:
        name: pool-d34b64-2
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-d34b64-2,
          kubernetes.io/os: linux, sandbox.unstuck/pool: pool-d34b64}
      spec:
        taints:
        - {key: sandbox.unstuck/pool, value: pool-d34b64, effect: NoSchedule}
      status:
        capacity: {cpu: '2', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '2', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: pool-d34b64-2}
    expect:
      verdict: healthy
      cause: requested
      culprit: Node pool-d34b64-1
      certainty: confirmed
      plan: drain
      steps: [patch Node pool-d34b64-1, evict Pod storefront/big-588d87cc96-24cx9, evict Pod storefront/big-588d87cc96-x6ggh]
      says: [fails the node selector, lacks free cpu]
  drain-2:
    change:
      Node pool-d34b64-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:08Z', lastTransitionTime: '2026-06-01T11:59:08Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:08Z', lastTransitionTime: '2026-06-01T11:59:08Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:08Z', lastTransitionTime: '2026-06-01T11:59:08Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:08Z', lastTransitionTime: '2026-06-01T11:59:08Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Pod storefront/big-588d87cc96-24cx9:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          startTime: '2026-06-01T11:59:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Pod storefront/big-588d87cc96-x6ggh:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          startTime: '2026-06-01T11:59:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:54:24Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:24Z', lastTransitionTime: '2026-06-01T11:54:24Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:24Z', lastTransitionTime: '2026-06-01T11:54:24Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:24Z', lastTransitionTime: '2026-06-01T11:54:24Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:24Z', lastTransitionTime: '2026-06-01T11:54:24Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: v1
      kind: Node
      metadata:
        name: pool-d34b64-2
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-d34b64-2,
          kubernetes.io/os: linux, sandbox.unstuck/pool: pool-d34b64}
      spec:
        taints:
        - {key: sandbox.unstuck/pool, value: pool-d34b64, effect: NoSchedule}
      status:
        capacity: {cpu: '2', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '2', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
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
        - {type: Hostname, address: pool-d34b64-2}
    - apiVersion: v1
      kind: Node
      metadata:
        name: pool-d34b64-3
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-d34b64-3,
          kubernetes.io/os: linux, sandbox.unstuck/pool: pool-d34b64}
      spec:
        taints:
        - {key: sandbox.unstuck/pool, value: pool-d34b64, effect: NoSchedule}
      status:
        capacity: {cpu: '2', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '2', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: pool-d34b64-3}
    expect:
      verdict: healthy
      cause: requested
      culprit: Node pool-d34b64-1
      certainty: confirmed
      plan: drain
      steps: [patch Node pool-d34b64-1, evict Pod storefront/big-588d87cc96-24cx9, evict Pod storefront/big-588d87cc96-x6ggh]
