about: A missing pod network is followed to its crashing agent.
ask: why-stuck node pool-4c8655-1
expect:
  verdict: stuck
  cause: container-crashing
  culprit: DaemonSet storefront/cni
  certainty: likely
  also: [node-network-not-ready]
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-4c8655-1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-4c8655-1,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-4c8655}
  spec:
    taints:
    - {key: sandbox.unstuck/pool, value: pool-4c8655, effect: NoSchedule}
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
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T08:59:10Z', message: NetworkPluginNotReady}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: pool-4c8655-1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cni-gmdtn
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: cni, controller-revision-hash: 969fb4968, pod-template-generation: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: DaemonSet, name: cni, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-4c8655}
    serviceAccountName: default
    nodeName: pool-4c8655-1
    hostNetwork: true
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values: [pool-4c8655-1]
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-4c8655, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/disk-pressure, operator: Exists, effect: NoSchedule}
    - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
    - {key: node.kubernetes.io/pid-pressure, operator: Exists, effect: NoSchedule}
    - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}
    - {key: node.kubernetes.io/network-unavailable, operator: Exists, effect: NoSchedule}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.90
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=cni-gmdtn_storefront(e0665842-1198-4620-ad1c-e6dfe259b73e)}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 6
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: cni
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {deprecated.daemonset.template.generation: '1'}
  spec:
    selector:
      matchLabels: {app: cni}
    template:
      metadata:
        labels: {app: cni}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-4c8655}
        hostNetwork: true
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-4c8655, effect: NoSchedule}
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 1, maxSurge: 0}
  status: {currentNumberScheduled: 1, numberMisscheduled: 0, desiredNumberScheduled: 1, numberReady: 0, observedGeneration: 1,
    updatedNumberScheduled: 1, numberUnavailable: 1}
