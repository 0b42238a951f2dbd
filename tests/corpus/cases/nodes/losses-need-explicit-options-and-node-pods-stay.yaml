about: Losses need explicit options and node pods stay.
ask: drain pool-0988f8-1
expect:
  verdict: healthy
  cause: drain-bare-pods
  culprit: Pod storefront/debug
  certainty: confirmed
  also: [drain-local-data]
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-0988f8-1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-0988f8-1,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-0988f8}
  spec:
    taints:
    - {key: sandbox.unstuck/pool, value: pool-0988f8, effect: NoSchedule}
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
    - {type: Hostname, address: pool-0988f8-1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: agent-htjh5
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: agent, controller-revision-hash: 89f957768, pod-template-generation: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-0988f8}
    serviceAccountName: default
    nodeName: pool-0988f8-1
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values: [pool-0988f8-1]
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-0988f8, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/disk-pressure, operator: Exists, effect: NoSchedule}
    - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
    - {key: node.kubernetes.io/pid-pressure, operator: Exists, effect: NoSchedule}
    - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.77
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
    name: cache-6d4d94989d-ctn47
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: cache, pod-template-hash: 6d4d94989d}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: cache-6d4d94989d, controller: true}
  spec:
    volumes:
    - name: scratch
      emptyDir: {}
    - name: kube-api-access-ffnw2
      projected:
        sources:
        - serviceAccountToken: {expirationSeconds: 3607, path: token}
        - configMap:
            name: kube-root-ca.crt
            items:
            - {key: ca.crt, path: ca.crt}
        - downwardAPI:
            items:
            - path: namespace
              fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
        defaultMode: 420
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-0988f8}
    serviceAccountName: default
    nodeName: pool-0988f8-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-0988f8, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.79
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
    name: debug
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: debug}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: pool-0988f8-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.78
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
    name: static
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: static}
    annotations: {kubernetes.io/config.mirror: '1'}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeName: pool-0988f8-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.76
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  drain-local-data:
    ask: drain pool-0988f8-1 --force
    expect: {verdict: healthy, cause: drain-local-data, culprit: Pod storefront/cache-6d4d94989d-ctn47, certainty: confirmed}
  drain:
    ask: drain pool-0988f8-1 --force --delete-emptydir-data --ignore-daemonsets
    add:
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T11:54:32Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:32Z', lastTransitionTime: '2026-06-01T11:54:32Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:32Z', lastTransitionTime: '2026-06-01T11:54:32Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:32Z', lastTransitionTime: '2026-06-01T11:54:32Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:32Z', lastTransitionTime: '2026-06-01T11:54:32Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    - apiVersion: v1
      kind: Node
      metadata:
        name: pool-0988f8-2
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-0988f8-2,
          kubernetes.io/os: linux, sandbox.unstuck/pool: pool-0988f8}
      spec:
        taints:
        - {key: sandbox.unstuck/pool, value: pool-0988f8, effect: NoSchedule}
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
        - {type: Hostname, address: pool-0988f8-2}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: agent-5v55f
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: agent, controller-revision-hash: 89f957768, pod-template-generation: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-0988f8}
        serviceAccountName: default
        nodeName: pool-0988f8-2
        affinity:
          nodeAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              nodeSelectorTerms:
              - matchFields:
                - key: metadata.name
                  operator: In
                  values: [pool-0988f8-2]
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-0988f8, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
        - {key: node.kubernetes.io/disk-pressure, operator: Exists, effect: NoSchedule}
        - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
        - {key: node.kubernetes.io/pid-pressure, operator: Exists, effect: NoSchedule}
        - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.80
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:10Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: healthy
      cause: requested
      culprit: Node pool-0988f8-1
      certainty: confirmed
      plan: drain
      steps: [patch Node pool-0988f8-1, evict Pod storefront/cache-6d4d94989d-ctn47, evict Pod storefront/debug]
