about: Budgets that overlap or cannot be counted.
ask: why-stuck node pool-54ec66-1
expect:
  verdict: stuck
  cause: pdb-not-computed
  culprit: PodDisruptionBudget storefront/bare
  certainty: confirmed
  also: [pdb-overlap]
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-54ec66-1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-54ec66-1,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-54ec66}
  spec:
    unschedulable: true
    taints:
    - {key: sandbox.unstuck/pool, value: pool-54ec66, effect: NoSchedule}
    - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:10Z'}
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
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: pool-54ec66-1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: bare
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: bare}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-54ec66}
    serviceAccountName: default
    nodeName: pool-54ec66-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-54ec66, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.75
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: twice-549bbb8c85-5nkmc
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: twice, pod-template-hash: 549bbb8c85}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: twice-549bbb8c85, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-54ec66}
    serviceAccountName: default
    nodeName: pool-54ec66-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-54ec66, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.74
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: twice-549bbb8c85-6w6t5
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: twice, pod-template-hash: 549bbb8c85}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: twice-549bbb8c85, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-54ec66}
    serviceAccountName: default
    nodeName: pool-54ec66-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-54ec66, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.73
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: bare, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    selector:
      matchLabels: {app: bare}
    maxUnavailable: 1
  status:
    observedGeneration: 1
    disruptionsAllowed: 0
    currentHealthy: 1
    desiredHealthy: 0
    expectedPods: 0
    conditions:
    - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:10Z', reason: InsufficientPods,
      message: ''}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: first, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    selector:
      matchLabels: {app: twice}
    maxUnavailable: 1
  status:
    observedGeneration: 1
    disruptionsAllowed: 1
    currentHealthy: 2
    desiredHealthy: 1
    expectedPods: 2
    conditions:
    - {type: DisruptionAllowed, status: 'True', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:10Z', reason: SufficientPods,
      message: ''}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: second, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    selector:
      matchLabels: {app: twice}
    maxUnavailable: 1
  status:
    observedGeneration: 1
    disruptionsAllowed: 1
    currentHealthy: 2
    desiredHealthy: 1
    expectedPods: 2
    conditions:
    - {type: DisruptionAllowed, status: 'True', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:10Z', reason: SufficientPods,
      message: ''}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:07Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:07Z', lastTransitionTime: '2026-06-01T11:54:07Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:07Z', lastTransitionTime: '2026-06-01T11:54:07Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:07Z', lastTransitionTime: '2026-06-01T11:54:07Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:07Z', lastTransitionTime: '2026-06-01T11:54:07Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
