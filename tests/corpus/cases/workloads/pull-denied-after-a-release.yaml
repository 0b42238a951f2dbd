about: Expired pull credentials get no rollback but a wrong repository does.
ask: why-stuck deploy storefront/same
expect: {verdict: stuck, cause: image-pull-denied, culprit: Deployment storefront/same, certainty: confirmed, look_alike_of: image-pull-denied,
  withheld: proved}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: same
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: same}
    annotations: {deployment.kubernetes.io/revision: '2'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: same}
    template:
      metadata:
        labels: {app: same}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:2.0'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    replicas: 2
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "same-76bc97d78b" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: same-67b9cd777
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: same, pod-template-hash: 67b9cd777}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: same, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: same, pod-template-hash: 67b9cd777}
    template:
      metadata:
        labels: {app: same, pod-template-hash: 67b9cd777}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: same-76bc97d78b
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: same, pod-template-hash: 76bc97d78b}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: same, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: same, pod-template-hash: 76bc97d78b}
    template:
      metadata:
        labels: {app: same, pod-template-hash: 76bc97d78b}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:2.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: same-67b9cd777-blxtd
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: same, pod-template-hash: 67b9cd777}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: same-67b9cd777, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.90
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
    name: same-76bc97d78b-44xr6
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: same, pod-template-hash: 76bc97d78b}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: same-76bc97d78b, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:2.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.91
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: ErrImagePull, message: 'failed to authorize: 401 Unauthorized'}
      ready: false
      restartCount: 0
      image: registry.example/app:2.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:52Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:52Z', lastTransitionTime: '2026-06-01T11:54:52Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:52Z', lastTransitionTime: '2026-06-01T11:54:52Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:52Z', lastTransitionTime: '2026-06-01T11:54:52Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:52Z', lastTransitionTime: '2026-06-01T11:54:52Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  image-pull-denied:
    ask: why-stuck deploy storefront/typo
    remove: [Deployment storefront/same, ReplicaSet storefront/same-67b9cd777, ReplicaSet storefront/same-76bc97d78b, Pod
        storefront/same-67b9cd777-blxtd, Pod storefront/same-76bc97d78b-44xr6]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: typo
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: typo}
        annotations: {deployment.kubernetes.io/revision: '2'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: typo}
        template:
          metadata:
            labels: {app: typo}
          spec:
            containers:
            - {name: app, image: 'registry.example/apq:2.0'}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 2
        replicas: 2
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        unavailableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetCreated, message: Created
            new replica set "typo-6759ff9967"}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: typo-6759ff9967
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: typo, pod-template-hash: 6759ff9967}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: typo, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: typo, pod-template-hash: 6759ff9967}
        template:
          metadata:
            labels: {app: typo, pod-template-hash: 6759ff9967}
          spec:
            containers:
            - {name: app, image: 'registry.example/apq:2.0'}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: typo-864d4558b5
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: typo, pod-template-hash: 864d4558b5}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: typo, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: typo, pod-template-hash: 864d4558b5}
        template:
          metadata:
            labels: {app: typo, pod-template-hash: 864d4558b5}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: typo-6759ff9967-xblr8
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: typo, pod-template-hash: 6759ff9967}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: typo-6759ff9967, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/apq:2.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        podIP: 198.18.0.93
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: ErrImagePull, message: 'failed to authorize: 401 Unauthorized'}
          ready: false
          restartCount: 0
          image: registry.example/apq:2.0
    - apiVersion: v1
      kind: Pod
      metadata:
        name: typo-864d4558b5-c4qjt
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: typo, pod-template-hash: 864d4558b5}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: typo-864d4558b5, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.92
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
      cause: image-pull-denied
      culprit: Deployment storefront/typo
      certainty: confirmed
      plan: rollback
      steps: [patch Deployment storefront/typo]
