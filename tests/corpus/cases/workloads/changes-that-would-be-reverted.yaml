about: What would be reverted gets the change at the source.
ask: why-stuck deploy storefront/checkout
expect:
  verdict: stuck
  cause: container-crashing
  culprit: Deployment storefront/checkout
  certainty: confirmed
  says: ['https://git.example/shop']
  withheld: kept
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: checkout
    namespace: storefront
    generation: 3
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: checkout}
    annotations: {argocd.argoproj.io/tracking-id: 'storefront:apps/Deployment:storefront/checkout', deployment.kubernetes.io/revision: '2'}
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
    observedGeneration: 3
    replicas: 4
    updatedReplicas: 1
    readyReplicas: 3
    availableReplicas: 3
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "checkout-649779578d" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: checkout-649779578d
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: checkout, pod-template-hash: 649779578d}
    annotations: {argocd.argoproj.io/tracking-id: 'storefront:apps/Deployment:storefront/checkout', deployment.kubernetes.io/desired-replicas: '3',
      deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '2'}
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
    creationTimestamp: '2026-06-01T11:59:09Z'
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
    name: checkout-649779578d-4z7tl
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
    podIP: 198.18.0.61
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=checkout-649779578d-4z7tl_storefront(95ea8af9-7e61-4956-8365-a48c0da13e97)}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 6
      image: registry.example/checkout:1.42.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: checkout-6d8c67db8c-6vmt5
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.60
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/checkout:1.41.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: checkout-6d8c67db8c-7csjk
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.58
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/checkout:1.41.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: checkout-6d8c67db8c-f797d
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.59
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/checkout:1.41.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:46Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:46Z', lastTransitionTime: '2026-06-01T11:54:46Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:46Z', lastTransitionTime: '2026-06-01T11:54:46Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:46Z', lastTransitionTime: '2026-06-01T11:54:46Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:46Z', lastTransitionTime: '2026-06-01T11:54:46Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: storefront, namespace: storefront}
  spec:
    destination: {namespace: storefront, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: prod, repoURL: 'https://git.example/shop'}
    syncPolicy:
      automated: {selfHeal: true}
logs:
- pod: storefront/checkout-649779578d-4z7tl
  container: app
  previous: true
  lines: [INFO  starting checkout 1.42.0, 'INFO  connecting to postgres://checkout:hunter2hunter2@db.shop.svc:5432/orders',
    INFO  loading the payment providers, FATAL unknown payment provider "adyen-v2" in PAYMENT_PROVIDERS]
variants:
  workload-change-reverted:
    ask: rollback checkout -n storefront
    expect:
      verdict: stuck
      cause: workload-change-reverted
      culprit: Application storefront/storefront
      certainty: confirmed
      says: ['https://git.example/shop']
      plan: rollback
      doubts: [kept]
  workload-change-reverted-2:
    ask: scale checkout 5 -n storefront
    change:
      Deployment storefront/checkout:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ReplicaSetUpdated, message: ReplicaSet
              "checkout-649779578d" is progressing.}
      Application storefront/storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ReplicaSet storefront/checkout-649779578d:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ReplicaSet storefront/checkout-6d8c67db8c:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Pod storefront/checkout-649779578d-4z7tl:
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
              waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=checkout-649779578d-4z7tl_storefront(95ea8af9-7e61-4956-8365-a48c0da13e97)}
            lastState:
              terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
            ready: false
            restartCount: 6
            image: registry.example/checkout:1.42.0
      Pod storefront/checkout-6d8c67db8c-6vmt5:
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
            image: registry.example/checkout:1.41.0
      Pod storefront/checkout-6d8c67db8c-7csjk:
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
            image: registry.example/checkout:1.41.0
      Pod storefront/checkout-6d8c67db8c-f797d:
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
            image: registry.example/checkout:1.41.0
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:54:45Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:45Z', lastTransitionTime: '2026-06-01T11:54:45Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:45Z', lastTransitionTime: '2026-06-01T11:54:45Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:45Z', lastTransitionTime: '2026-06-01T11:54:45Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:45Z', lastTransitionTime: '2026-06-01T11:54:45Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect:
      verdict: stuck
      cause: workload-change-reverted
      culprit: Application storefront/storefront
      certainty: confirmed
      says: ['https://git.example/shop']
      plan: scale
      doubts: [kept]
  restart:
    ask: restart checkout -n storefront
    change:
      Deployment storefront/checkout:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ReplicaSetUpdated, message: ReplicaSet
              "checkout-649779578d" is progressing.}
      Application storefront/storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Pod storefront/checkout-649779578d-4z7tl:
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
              waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=checkout-649779578d-4z7tl_storefront(95ea8af9-7e61-4956-8365-a48c0da13e97)}
            lastState:
              terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
            ready: false
            restartCount: 6
            image: registry.example/checkout:1.42.0
      Pod storefront/checkout-6d8c67db8c-6vmt5:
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
            image: registry.example/checkout:1.41.0
      Pod storefront/checkout-6d8c67db8c-7csjk:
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
            image: registry.example/checkout:1.41.0
      Pod storefront/checkout-6d8c67db8c-f797d:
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
            image: registry.example/checkout:1.41.0
      ReplicaSet storefront/checkout-649779578d:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ReplicaSet storefront/checkout-6d8c67db8c:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:54:45Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:45Z', lastTransitionTime: '2026-06-01T11:54:45Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:45Z', lastTransitionTime: '2026-06-01T11:54:45Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:45Z', lastTransitionTime: '2026-06-01T11:54:45Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:45Z', lastTransitionTime: '2026-06-01T11:54:45Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect:
      verdict: stuck
      cause: requested
      culprit: Deployment storefront/checkout
      certainty: confirmed
      plan: restart
      steps: [patch Deployment storefront/checkout, wait Deployment storefront/checkout]
      look_alike_of: workload-change-reverted
  workload-change-reverted-3:
    ask: scale auto 6 -n storefront
    logs: []
    remove: [Deployment storefront/checkout, ReplicaSet storefront/checkout-649779578d, ReplicaSet storefront/checkout-6d8c67db8c,
      Pod storefront/checkout-649779578d-4z7tl, Pod storefront/checkout-6d8c67db8c-6vmt5, Pod storefront/checkout-6d8c67db8c-7csjk,
      Pod storefront/checkout-6d8c67db8c-f797d, Node node-1, Application storefront/storefront]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: auto
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: auto}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: auto}
        template:
          metadata:
            labels: {app: auto}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        replicas: 2
        updatedReplicas: 2
        readyReplicas: 2
        availableReplicas: 2
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "auto-cfcb754cb" has successfully progressed.}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: auto, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec:
        scaleTargetRef: {kind: Deployment, name: auto, apiVersion: apps/v1}
        minReplicas: 1
        maxReplicas: 4
        metrics:
        - type: Resource
          resource:
            name: cpu
            target: {type: Utilization, averageUtilization: 80}
      status: {desiredReplicas: 0}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: auto-cfcb754cb
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: auto, pod-template-hash: cfcb754cb}
        annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: auto, controller: true}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: auto, pod-template-hash: cfcb754cb}
        template:
          metadata:
            labels: {app: auto, pod-template-hash: cfcb754cb}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
      status: {replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, availableReplicas: 2, observedGeneration: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: auto-cfcb754cb-cbzfh
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: auto, pod-template-hash: cfcb754cb}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: auto-cfcb754cb, controller: true}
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
        podIP: 198.18.0.63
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
        name: auto-cfcb754cb-g9mtt
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: auto, pod-template-hash: cfcb754cb}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: auto-cfcb754cb, controller: true}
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
        podIP: 198.18.0.62
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: healthy
      cause: workload-change-reverted
      culprit: HorizontalPodAutoscaler storefront/auto
      certainty: confirmed
      says: ['`minReplicas: 6` and `maxReplicas: 6`']
      plan: scale
      doubts: [kept]
