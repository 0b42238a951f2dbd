about: A used up budget is followed to the crashing pod.
ask: why-stuck node pool-7eedb1-1
expect:
  verdict: stuck
  cause: container-crashing
  culprit: Deployment storefront/api
  certainty: likely
  also: [pdb-pods-unhealthy]
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-7eedb1-1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-7eedb1-1,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-7eedb1}
  spec:
    unschedulable: true
    taints:
    - {key: sandbox.unstuck/pool, value: pool-7eedb1, effect: NoSchedule}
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
    - {type: Hostname, address: pool-7eedb1-1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-647686bdff-5zs5n
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: api, pod-template-hash: 647686bdff}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: api-647686bdff, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-7eedb1}
    serviceAccountName: default
    nodeName: pool-7eedb1-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-7eedb1, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.71
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=api-647686bdff-5zs5n_storefront(3ce6c1c0-3c9c-4dfe-a6a8-4290729fec06)}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 6
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-647686bdff-sfwnt
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: api, pod-template-hash: 647686bdff}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: api-647686bdff, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-7eedb1}
    serviceAccountName: default
    nodeName: pool-7eedb1-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-7eedb1, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.72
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
  metadata: {name: api, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: api}
  status:
    observedGeneration: 1
    disruptionsAllowed: 0
    currentHealthy: 1
    desiredHealthy: 1
    expectedPods: 2
    conditions:
    - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:10Z', reason: InsufficientPods,
      message: ''}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: api-647686bdff
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: api, pod-template-hash: 647686bdff}
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: api, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: api, pod-template-hash: 647686bdff}
    template:
      metadata:
        labels: {app: api, pod-template-hash: 647686bdff}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-7eedb1}
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-7eedb1, effect: NoSchedule}
  status: {replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: api}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-7eedb1}
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-7eedb1, effect: NoSchedule}
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 1
    availableReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "api-647686bdff" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:10Z', lastTransitionTime: '2026-06-01T11:54:10Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:10Z', lastTransitionTime: '2026-06-01T11:54:10Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:10Z', lastTransitionTime: '2026-06-01T11:54:10Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:10Z', lastTransitionTime: '2026-06-01T11:54:10Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  triage:
    ask: triage
    remove: [Pod storefront/api-647686bdff-5zs5n, Pod storefront/api-647686bdff-sfwnt, PodDisruptionBudget storefront/api,
      ReplicaSet storefront/api-647686bdff, Deployment storefront/api]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:54:09Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:09Z', lastTransitionTime: '2026-06-01T11:54:09Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:09Z', lastTransitionTime: '2026-06-01T11:54:09Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:09Z', lastTransitionTime: '2026-06-01T11:54:09Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:09Z', lastTransitionTime: '2026-06-01T11:54:09Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Node pool-7eedb1-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        spec:
          taints:
          - {key: sandbox.unstuck/pool, value: pool-7eedb1, effect: NoSchedule}
          - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:08Z'
        deletionTimestamp: '2026-06-01T11:59:09Z'
        labels: {kubernetes.io/metadata.name: storefront}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: operators
        creationTimestamp: '2026-06-01T11:59:05Z'
        deletionTimestamp: '2026-06-01T11:59:07Z'
        labels: {kubernetes.io/metadata.name: operators}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: api-647686bdff-5zs5n
        namespace: backoffice
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: api, pod-template-hash: 647686bdff}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: api-647686bdff, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-7eedb1}
        serviceAccountName: default
        nodeName: pool-7eedb1-1
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-7eedb1, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        podIP: 198.18.0.71
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=api-647686bdff-5zs5n_backoffice(3ce6c1c0-3c9c-4dfe-a6a8-4290729fec06)}
          lastState:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
          ready: false
          restartCount: 6
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Pod
      metadata:
        name: api-647686bdff-sfwnt
        namespace: backoffice
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: api, pod-template-hash: 647686bdff}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: api-647686bdff, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-7eedb1}
        serviceAccountName: default
        nodeName: pool-7eedb1-1
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-7eedb1, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.72
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: api, namespace: backoffice, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec:
        minAvailable: 1
        selector:
          matchLabels: {app: api}
      status:
        observedGeneration: 1
        disruptionsAllowed: 0
        currentHealthy: 1
        desiredHealthy: 1
        expectedPods: 2
        conditions:
        - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:09Z', reason: InsufficientPods,
          message: ''}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: api-647686bdff
        namespace: backoffice
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: api, pod-template-hash: 647686bdff}
        annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: api, controller: true}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: api, pod-template-hash: 647686bdff}
        template:
          metadata:
            labels: {app: api, pod-template-hash: 647686bdff}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-7eedb1}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-7eedb1, effect: NoSchedule}
      status: {replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: api
        namespace: backoffice
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: api}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: api}
        template:
          metadata:
            labels: {app: api}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-7eedb1}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-7eedb1, effect: NoSchedule}
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        replicas: 2
        updatedReplicas: 2
        readyReplicas: 1
        availableReplicas: 1
        unavailableReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "api-647686bdff" has successfully progressed.}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: owned
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: owned}
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: v1, kind: ConfigMap, name: operator, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: owned}
        template:
          metadata:
            labels: {app: owned}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-ecd257}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-ecd257, effect: NoSchedule}
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        unavailableReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "owned-75949f9f74" has successfully progressed.}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: roomy
        namespace: operators
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: roomy}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: roomy}
        template:
          metadata:
            labels: {app: roomy}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-519027}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        unavailableReplicas: 2
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "roomy-799fb67b5" has successfully progressed.}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: scaled
        namespace: operators
        generation: 2
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: scaled}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: scaled}
        template:
          metadata:
            labels: {app: scaled}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-519027}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 2
        unavailableReplicas: 2
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "scaled-855fcc6c4f" has successfully progressed.}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: single
        namespace: operators
        generation: 2
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: single}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: single}
        template:
          metadata:
            labels: {app: single}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-519027}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
        strategy: {type: Recreate}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 2
        unavailableReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "single-7bcf84fcbc" has successfully progressed.}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: strict
        namespace: operators
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: strict}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: strict}
        template:
          metadata:
            labels: {app: strict}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-519027}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        unavailableReplicas: 2
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "strict-564fbd766b" has successfully progressed.}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: scaled, namespace: operators, creationTimestamp: '2026-06-01T11:59:05Z'}
      spec:
        scaleTargetRef: {kind: Deployment, name: scaled, apiVersion: apps/v1}
        minReplicas: 2
        maxReplicas: 2
        metrics:
        - type: Resource
          resource:
            name: cpu
            target: {type: Utilization, averageUtilization: 80}
      status: {desiredReplicas: 0}
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: operator, namespace: storefront, creationTimestamp: '2026-06-01T11:59:08Z'}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: owned-75949f9f74
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: owned, pod-template-hash: 75949f9f74}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: owned, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: owned, pod-template-hash: 75949f9f74}
        template:
          metadata:
            labels: {app: owned, pod-template-hash: 75949f9f74}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-ecd257}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-ecd257, effect: NoSchedule}
      status: {replicas: 0, observedGeneration: 1}
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: owned, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:08Z'}
      spec:
        minAvailable: 1
        selector:
          matchLabels: {app: owned}
      status:
        observedGeneration: 1
        disruptionsAllowed: 0
        currentHealthy: 0
        desiredHealthy: 1
        expectedPods: 0
        conditions:
        - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:08Z', reason: InsufficientPods,
          message: ''}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: roomy-799fb67b5
        namespace: operators
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: roomy, pod-template-hash: 799fb67b5}
        annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: roomy, controller: true}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: roomy, pod-template-hash: 799fb67b5}
        template:
          metadata:
            labels: {app: roomy, pod-template-hash: 799fb67b5}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-519027}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
      status: {replicas: 0, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: scaled-855fcc6c4f
        namespace: operators
        generation: 2
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: scaled, pod-template-hash: 855fcc6c4f}
        annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: scaled, controller: true}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: scaled, pod-template-hash: 855fcc6c4f}
        template:
          metadata:
            labels: {app: scaled, pod-template-hash: 855fcc6c4f}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-519027}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
      status: {replicas: 0, observedGeneration: 2}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: single-7bcf84fcbc
        namespace: operators
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: single, pod-template-hash: 7bcf84fcbc}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: single, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: single, pod-template-hash: 7bcf84fcbc}
        template:
          metadata:
            labels: {app: single, pod-template-hash: 7bcf84fcbc}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-519027}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
      status: {replicas: 0, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: strict-564fbd766b
        namespace: operators
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: strict, pod-template-hash: 564fbd766b}
        annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: strict, controller: true}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: strict, pod-template-hash: 564fbd766b}
        template:
          metadata:
            labels: {app: strict, pod-template-hash: 564fbd766b}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-519027}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
      status: {replicas: 0, observedGeneration: 1}
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: idle, namespace: operators, generation: 1, creationTimestamp: '2026-06-01T11:59:06Z'}
      spec:
        minAvailable: 1
        selector:
          matchLabels: {app: idle}
      status:
        observedGeneration: 1
        disruptionsAllowed: 0
        currentHealthy: 0
        desiredHealthy: 1
        expectedPods: 0
        conditions:
        - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:06Z', reason: InsufficientPods,
          message: ''}
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: roomy, namespace: operators, generation: 1, creationTimestamp: '2026-06-01T11:59:06Z'}
      spec:
        minAvailable: 1
        selector:
          matchLabels: {app: roomy}
      status:
        observedGeneration: 1
        disruptionsAllowed: 0
        currentHealthy: 0
        desiredHealthy: 1
        expectedPods: 0
        conditions:
        - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:07Z', reason: InsufficientPods,
          message: ''}
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: scaled, namespace: operators, generation: 1, creationTimestamp: '2026-06-01T11:59:06Z'}
      spec:
        minAvailable: 1
        selector:
          matchLabels: {app: scaled}
      status:
        observedGeneration: 1
        disruptionsAllowed: 0
        currentHealthy: 0
        desiredHealthy: 1
        expectedPods: 0
        conditions:
        - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:08Z', reason: InsufficientPods,
          message: ''}
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: single, namespace: operators, generation: 1, creationTimestamp: '2026-06-01T11:59:06Z'}
      spec:
        minAvailable: 1
        selector:
          matchLabels: {app: single}
      status:
        observedGeneration: 1
        disruptionsAllowed: 0
        currentHealthy: 0
        desiredHealthy: 1
        expectedPods: 0
        conditions:
        - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:06Z', reason: InsufficientPods,
          message: ''}
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: strict, namespace: operators, generation: 1, creationTimestamp: '2026-06-01T11:59:06Z'}
      spec:
        selector:
          matchLabels: {app: strict}
        maxUnavailable: 0
      status:
        observedGeneration: 1
        disruptionsAllowed: 0
        currentHealthy: 0
        desiredHealthy: 0
        expectedPods: 0
        conditions:
        - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:06Z', reason: InsufficientPods,
          message: ''}
    expect:
      rows: [container-crashing, hpa-metrics-api-missing]
