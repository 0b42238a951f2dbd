about: One replica under a budget gets a second and then drains.
ask: why-stuck node pool-c17162-1
expect:
  verdict: stuck
  cause: pdb-allows-no-eviction
  culprit: PodDisruptionBudget storefront/gateway
  certainty: confirmed
  plan: scale
  steps: [patch Deployment storefront/gateway]
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-c17162-1
    creationTimestamp: '2026-06-01T11:59:04Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-c17162-1,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-c17162}
  spec:
    unschedulable: true
    taints:
    - {key: sandbox.unstuck/pool, value: pool-c17162, effect: NoSchedule}
    - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:05Z'}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: pool-c17162-1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: gateway-6fdd67bd57-qtmmv
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:05Z'
    labels: {app: gateway, pod-template-hash: 6fdd67bd57}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: gateway-6fdd67bd57, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-c17162}
    serviceAccountName: default
    nodeName: pool-c17162-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-c17162, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
    podIP: 198.18.0.60
    startTime: '2026-06-01T11:59:05Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:05Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: gateway, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:05Z'}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: gateway}
  status:
    observedGeneration: 1
    disruptionsAllowed: 0
    currentHealthy: 1
    desiredHealthy: 1
    expectedPods: 1
    conditions:
    - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:05Z', reason: InsufficientPods,
      message: ''}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: gateway-6fdd67bd57
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
    labels: {app: gateway, pod-template-hash: 6fdd67bd57}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: gateway, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: gateway, pod-template-hash: 6fdd67bd57}
    template:
      metadata:
        labels: {app: gateway, pod-template-hash: 6fdd67bd57}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-c17162}
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-c17162, effect: NoSchedule}
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: gateway
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
    labels: {app: gateway}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: gateway}
    template:
      metadata:
        labels: {app: gateway}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-c17162}
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-c17162, effect: NoSchedule}
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "gateway-6fdd67bd57" has successfully progressed.}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:17Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:17Z', lastTransitionTime: '2026-06-01T11:54:17Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:17Z', lastTransitionTime: '2026-06-01T11:54:17Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:17Z', lastTransitionTime: '2026-06-01T11:54:17Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:17Z', lastTransitionTime: '2026-06-01T11:54:17Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-c17162-2
    creationTimestamp: '2026-06-01T11:59:05Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-c17162-2,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-c17162}
  spec:
    taints:
    - {key: sandbox.unstuck/pool, value: pool-c17162, effect: NoSchedule}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:05Z', lastTransitionTime: '2026-06-01T11:59:05Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:05Z', lastTransitionTime: '2026-06-01T11:59:05Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:05Z', lastTransitionTime: '2026-06-01T11:59:05Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:05Z', lastTransitionTime: '2026-06-01T11:59:05Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: pool-c17162-2}
variants:
  pdb-allows-no-eviction:
    ask: "explain 'kubectl drain pool-c17162-1 --timeout=1s exited 1: error when evicting pods/\"gateway-6fdd67bd57-qtmmv\"
      -n \"storefront\" (will retry after 5s): Cannot evict pod as it would violate the pod'\"'\"'s disruption budget.\nThere
      are pending pods in node \"pool-c17162-1\" when an error occurred: error when evicting pods/\"gateway-6fdd67bd57-qtmmv\"
      -n \"storefront\": global timeout reached: 1s\npod/gateway-6fdd67bd57-qtmmv\nerror: unable to drain node \"pool-c17162-1\"
      due to error: error when evicting pods/\"gateway-6fdd67bd57-qtmmv\" -n \"storefront\": global timeout reached: 1s, continuing
      command...\nThere are pending nodes to be drained:\n pool-c17162-1\nerror when evicting pods/\"gateway-6fdd67bd57-qtmmv\"
      -n \"storefront\": global timeout reached: 1s'"
    change:
      Node pool-c17162-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        spec:
          taints:
          - {key: sandbox.unstuck/pool, value: pool-c17162, effect: NoSchedule}
          - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Pod storefront/gateway-6fdd67bd57-qtmmv:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
          startTime: '2026-06-01T11:59:04Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:04Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      PodDisruptionBudget storefront/gateway:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:04Z',
            reason: InsufficientPods, message: ''}
      ReplicaSet storefront/gateway-6fdd67bd57:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      Deployment storefront/gateway:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "gateway-6fdd67bd57" has successfully progressed.}
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:54:16Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:16Z', lastTransitionTime: '2026-06-01T11:54:16Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:16Z', lastTransitionTime: '2026-06-01T11:54:16Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:16Z', lastTransitionTime: '2026-06-01T11:54:16Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:16Z', lastTransitionTime: '2026-06-01T11:54:16Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Node pool-c17162-2:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect:
      verdict: stuck
      cause: pdb-allows-no-eviction
      culprit: PodDisruptionBudget storefront/gateway
      certainty: confirmed
      rows: [pdb-pods-unhealthy]
      plan: scale
      steps: [patch Deployment storefront/gateway]
  pdb-allows-no-eviction-2:
    ask: drain pool-c17162-1
    change:
      Node pool-c17162-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        spec:
          taints:
          - {key: sandbox.unstuck/pool, value: pool-c17162, effect: NoSchedule}
          - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Pod storefront/gateway-6fdd67bd57-qtmmv:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
          startTime: '2026-06-01T11:59:04Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:04Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      PodDisruptionBudget storefront/gateway:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:04Z',
            reason: InsufficientPods, message: ''}
      ReplicaSet storefront/gateway-6fdd67bd57:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      Deployment storefront/gateway:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "gateway-6fdd67bd57" has successfully progressed.}
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:54:16Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:16Z', lastTransitionTime: '2026-06-01T11:54:16Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:16Z', lastTransitionTime: '2026-06-01T11:54:16Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:16Z', lastTransitionTime: '2026-06-01T11:54:16Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:16Z', lastTransitionTime: '2026-06-01T11:54:16Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Node pool-c17162-2:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:04Z', lastTransitionTime: '2026-06-01T11:59:04Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect: {verdict: stuck, cause: pdb-allows-no-eviction, culprit: PodDisruptionBudget storefront/gateway, certainty: confirmed}
  drain:
    ask: drain pool-c17162-1
    remove: [ReplicaSet storefront/gateway-6fdd67bd57, Deployment storefront/gateway]
    change:
      Node pool-c17162-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:02Z'}
        spec:
          taints:
          - {key: sandbox.unstuck/pool, value: pool-c17162, effect: NoSchedule}
          - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:02Z', lastTransitionTime: '2026-06-01T11:59:02Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:02Z', lastTransitionTime: '2026-06-01T11:59:02Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:02Z', lastTransitionTime: '2026-06-01T11:59:02Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:02Z', lastTransitionTime: '2026-06-01T11:59:02Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Pod storefront/gateway-6fdd67bd57-qtmmv:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          startTime: '2026-06-01T11:59:03Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:03Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      PodDisruptionBudget storefront/gateway:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          disruptionsAllowed: 1
          currentHealthy: 2
          expectedPods: 2
          conditions:
          - {type: DisruptionAllowed, status: 'True', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:10Z', reason: SufficientPods,
            message: ''}
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:54:15Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:15Z', lastTransitionTime: '2026-06-01T11:54:15Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:15Z', lastTransitionTime: '2026-06-01T11:54:15Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:15Z', lastTransitionTime: '2026-06-01T11:54:15Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:15Z', lastTransitionTime: '2026-06-01T11:54:15Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Node pool-c17162-2:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: gateway-6fdd67bd57-wfrgh
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: gateway, pod-template-hash: 6fdd67bd57}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: gateway-6fdd67bd57, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-c17162}
        serviceAccountName: default
        nodeName: pool-c17162-2
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-c17162, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.61
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: requested
      culprit: Node pool-c17162-1
      certainty: confirmed
      plan: drain
      steps: [evict Pod storefront/gateway-6fdd67bd57-qtmmv]
