about: A release that crashes says what changed and is rolled back.
ask: why-stuck deploy storefront/checkout
expect:
  verdict: stuck
  cause: container-crashing
  culprit: Deployment storefront/checkout
  certainty: confirmed
  plan: rollback
  steps: [patch Deployment storefront/checkout]
  says: [env `PAYMENT_PROVIDERS`, unknown payment provider]
  never_says: [stripe, hunter2]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: checkout
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: checkout}
    annotations: {deployment.kubernetes.io/revision: '2'}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: checkout}
    template:
      metadata:
        labels: {app: checkout}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.42.0
          env:
          - {name: PAYMENT_PROVIDERS, value: 'stripe,adyen-v2'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    replicas: 4
    updatedReplicas: 1
    readyReplicas: 3
    availableReplicas: 3
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "checkout-649779578d" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: checkout-649779578d
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: checkout, pod-template-hash: 649779578d}
    annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '2'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: checkout, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: checkout, pod-template-hash: 649779578d}
    template:
      metadata:
        labels: {app: checkout, pod-template-hash: 649779578d}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.42.0
          env:
          - {name: PAYMENT_PROVIDERS, value: 'stripe,adyen-v2'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: checkout-6d8c67db8c
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: checkout, pod-template-hash: 6d8c67db8c}
    annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: checkout, controller: true}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: checkout, pod-template-hash: 6d8c67db8c}
    template:
      metadata:
        labels: {app: checkout, pod-template-hash: 6d8c67db8c}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        restartPolicy: Always
  status: {replicas: 3, fullyLabeledReplicas: 3, readyReplicas: 3, availableReplicas: 3, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: checkout-649779578d-85t42
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: checkout, pod-template-hash: 649779578d}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: checkout-649779578d, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/checkout:1.42.0
      env:
      - {name: PAYMENT_PROVIDERS, value: 'stripe,adyen-v2'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.31
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=checkout-649779578d-85t42_storefront(51ffe3e6-6f62-47b8-9e6d-5f541a3740c1)}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 6
      image: registry.example/checkout:1.42.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: checkout-6d8c67db8c-qt7tw
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: checkout, pod-template-hash: 6d8c67db8c}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: checkout-6d8c67db8c, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.41.0'}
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
    podIP: 198.18.0.28
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/checkout:1.41.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: checkout-6d8c67db8c-vncp8
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: checkout, pod-template-hash: 6d8c67db8c}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: checkout-6d8c67db8c, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.41.0'}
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
    podIP: 198.18.0.29
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/checkout:1.41.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: checkout-6d8c67db8c-zrgsk
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: checkout, pod-template-hash: 6d8c67db8c}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: checkout-6d8c67db8c, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.41.0'}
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
    podIP: 198.18.0.30
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/checkout:1.41.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:56:48Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:48Z', lastTransitionTime: '2026-06-01T11:56:48Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:48Z', lastTransitionTime: '2026-06-01T11:56:48Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:48Z', lastTransitionTime: '2026-06-01T11:56:48Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:56:48Z', lastTransitionTime: '2026-06-01T11:56:48Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
logs:
- pod: storefront/checkout-649779578d-85t42
  container: app
  previous: true
  lines: [INFO  starting checkout 1.42.0, 'INFO  connecting to postgres://checkout:hunter2hunter2@db.shop.svc:5432/orders',
    INFO  loading the payment providers, FATAL unknown payment provider "adyen-v2" in PAYMENT_PROVIDERS]
variants:
  container-crashing:
    ask: why-stuck deploy checkout -n storefront
    change:
      Deployment storefront/checkout:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
              "checkout-649779578d" is progressing.}
      ReplicaSet storefront/checkout-649779578d:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ReplicaSet storefront/checkout-6d8c67db8c:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Pod storefront/checkout-649779578d-85t42:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=checkout-649779578d-85t42_storefront(51ffe3e6-6f62-47b8-9e6d-5f541a3740c1)}
            lastState:
              terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
            ready: false
            restartCount: 6
            image: registry.example/checkout:1.42.0
      Pod storefront/checkout-6d8c67db8c-qt7tw:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/checkout:1.41.0
      Pod storefront/checkout-6d8c67db8c-vncp8:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/checkout:1.41.0
      Pod storefront/checkout-6d8c67db8c-zrgsk:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/checkout:1.41.0
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:56:47Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:47Z', lastTransitionTime: '2026-06-01T11:56:47Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:47Z', lastTransitionTime: '2026-06-01T11:56:47Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:47Z', lastTransitionTime: '2026-06-01T11:56:47Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:56:47Z', lastTransitionTime: '2026-06-01T11:56:47Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect:
      verdict: stuck
      cause: container-crashing
      culprit: Deployment storefront/checkout
      certainty: confirmed
      plan: rollback
      steps: [patch Deployment storefront/checkout]
      says: [env `PAYMENT_PROVIDERS`, unknown payment provider]
      never_says: [stripe, hunter2]
