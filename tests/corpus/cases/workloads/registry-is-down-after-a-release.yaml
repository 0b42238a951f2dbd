about: A registry that is down gets a rollback only if the release moved to it.
ask: why-stuck deploy storefront/same
expect: {verdict: stuck, cause: image-registry-unreachable, culprit: Deployment storefront/same, certainty: confirmed, look_alike_of: image-registry-unreachable,
  withheld: proved}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: same
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "same-76bc97d78b" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: same-67b9cd777
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    name: same-67b9cd777-hppbp
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.34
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
    name: same-76bc97d78b-5bptv
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.35
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: ErrImagePull, message: i/o timeout}
      ready: false
      restartCount: 0
      image: registry.example/app:2.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:56:43Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:43Z', lastTransitionTime: '2026-06-01T11:56:43Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:43Z', lastTransitionTime: '2026-06-01T11:56:43Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:43Z', lastTransitionTime: '2026-06-01T11:56:43Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:56:43Z', lastTransitionTime: '2026-06-01T11:56:43Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  image-registry-unreachable:
    ask: why-stuck deploy storefront/moved
    remove: [Deployment storefront/same, ReplicaSet storefront/same-67b9cd777, ReplicaSet storefront/same-76bc97d78b, Pod
        storefront/same-67b9cd777-hppbp, Pod storefront/same-76bc97d78b-5bptv]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:56:42Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:42Z', lastTransitionTime: '2026-06-01T11:56:42Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:42Z', lastTransitionTime: '2026-06-01T11:56:42Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:42Z', lastTransitionTime: '2026-06-01T11:56:42Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:56:42Z', lastTransitionTime: '2026-06-01T11:56:42Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: moved
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: moved}
        annotations: {deployment.kubernetes.io/revision: '2'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: moved}
        template:
          metadata:
            labels: {app: moved}
          spec:
            containers:
            - {name: app, image: 'mirror.example/app:2.0'}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
            "moved-f6f7695c5" is progressing.}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: moved-66d7fc4988
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: moved, pod-template-hash: 66d7fc4988}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: moved, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: moved, pod-template-hash: 66d7fc4988}
        template:
          metadata:
            labels: {app: moved, pod-template-hash: 66d7fc4988}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: moved-f6f7695c5
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: moved, pod-template-hash: f6f7695c5}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: moved, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: moved, pod-template-hash: f6f7695c5}
        template:
          metadata:
            labels: {app: moved, pod-template-hash: f6f7695c5}
          spec:
            containers:
            - {name: app, image: 'mirror.example/app:2.0'}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: moved-66d7fc4988-mtv4v
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: moved, pod-template-hash: 66d7fc4988}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: moved-66d7fc4988, controller: true}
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
        podIP: 198.18.0.36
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
        name: moved-f6f7695c5-rmgfc
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: moved, pod-template-hash: f6f7695c5}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: moved-f6f7695c5, controller: true}
      spec:
        containers:
        - {name: app, image: 'mirror.example/app:2.0'}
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
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        podIP: 198.18.0.37
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: ErrImagePull, message: i/o timeout}
          ready: false
          restartCount: 0
          image: mirror.example/app:2.0
    expect:
      verdict: stuck
      cause: image-registry-unreachable
      culprit: Deployment storefront/moved
      certainty: confirmed
      plan: rollback
      steps: [patch Deployment storefront/moved]
      says: [back to revision 1]
