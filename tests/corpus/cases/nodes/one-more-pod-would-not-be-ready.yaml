about: No replica is added that could not become ready.
ask: why-stuck pdb storefront/broken
expect:
  verdict: stuck
  cause: container-crashing
  culprit: Deployment storefront/broken
  certainty: likely
  also: [pdb-allows-no-eviction]
objects:
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: broken, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: broken}
  status:
    observedGeneration: 1
    disruptionsAllowed: 0
    currentHealthy: 0
    desiredHealthy: 1
    expectedPods: 1
    conditions:
    - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:10Z', reason: InsufficientPods,
      message: ''}
- apiVersion: v1
  kind: Pod
  metadata:
    name: broken-648cbb6bb6-8k29c
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: broken, pod-template-hash: 648cbb6bb6}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: broken-648cbb6bb6, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-f915fc}
    serviceAccountName: default
    nodeName: pool-f915fc-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-f915fc, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.77
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=broken-648cbb6bb6-8k29c_storefront(252131ec-72b6-4741-9902-7026ba3558de)}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
      ready: false
      restartCount: 6
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: broken-648cbb6bb6
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: broken, pod-template-hash: 648cbb6bb6}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: broken, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: broken, pod-template-hash: 648cbb6bb6}
    template:
      metadata:
        labels: {app: broken, pod-template-hash: 648cbb6bb6}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-f915fc}
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-f915fc, effect: NoSchedule}
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: broken
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: broken}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: broken}
    template:
      metadata:
        labels: {app: broken}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-f915fc}
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-f915fc, effect: NoSchedule}
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "broken-648cbb6bb6" is progressing.}
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-f915fc-1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-f915fc-1,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-f915fc}
  spec:
    taints:
    - {key: sandbox.unstuck/pool, value: pool-f915fc, effect: NoSchedule}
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
    - {type: Hostname, address: pool-f915fc-1}
variants:
  pdb-allows-no-eviction:
    ask: why-stuck pdb storefront/apart
    remove: [Pod storefront/broken-648cbb6bb6-8k29c, ReplicaSet storefront/broken-648cbb6bb6, Deployment storefront/broken]
    add:
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: apart, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec:
        minAvailable: 1
        selector:
          matchLabels: {app: apart}
      status:
        observedGeneration: 1
        disruptionsAllowed: 0
        currentHealthy: 1
        desiredHealthy: 1
        expectedPods: 1
        conditions:
        - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:10Z', reason: InsufficientPods,
          message: ''}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: apart-7bd45bd77f-6zb8q
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: apart, pod-template-hash: 7bd45bd77f}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: apart-7bd45bd77f, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-f915fc}
        serviceAccountName: default
        nodeName: pool-f915fc-1
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: apart}
              topologyKey: kubernetes.io/hostname
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-f915fc, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.76
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: apart-7bd45bd77f
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: apart, pod-template-hash: 7bd45bd77f}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: apart, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: apart, pod-template-hash: 7bd45bd77f}
        template:
          metadata:
            labels: {app: apart, pod-template-hash: 7bd45bd77f}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-f915fc}
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                - labelSelector:
                    matchLabels: {app: apart}
                  topologyKey: kubernetes.io/hostname
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-f915fc, effect: NoSchedule}
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: apart
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: apart}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: apart}
        template:
          metadata:
            labels: {app: apart}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-f915fc}
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                - labelSelector:
                    matchLabels: {app: apart}
                  topologyKey: kubernetes.io/hostname
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-f915fc, effect: NoSchedule}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "apart-7bd45bd77f" has successfully progressed.}
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T11:54:05Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:05Z', lastTransitionTime: '2026-06-01T11:54:05Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:05Z', lastTransitionTime: '2026-06-01T11:54:05Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:05Z', lastTransitionTime: '2026-06-01T11:54:05Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:05Z', lastTransitionTime: '2026-06-01T11:54:05Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    expect: {verdict: stuck, cause: pdb-allows-no-eviction, culprit: PodDisruptionBudget storefront/apart, certainty: confirmed}
