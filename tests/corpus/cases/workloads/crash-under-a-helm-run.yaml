about: No rollback under a helm run that is still waiting.
ask: why-stuck deploy storefront/web
expect: {verdict: stuck, cause: container-crashing, culprit: Deployment storefront/web, certainty: confirmed, withheld: at-rest}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 3
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.42.0'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 3
    replicas: 2
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetCreated, message: Created
        new replica set "web-5999895958"}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5999895958
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: '5999895958'}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2',
      meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: '5999895958'}
    template:
      metadata:
        labels: {app: web, pod-template-hash: '5999895958'}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.42.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-75d44f9b6f
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 75d44f9b6f}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1',
      meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 75d44f9b6f}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 75d44f9b6f}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5999895958-wkh74
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: '5999895958'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5999895958, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.42.0'}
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
    podIP: 198.18.0.97
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=web-5999895958-wkh74_storefront(e9769f7a-d490-4d31-a060-908ee499c8b5)}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 6
      image: registry.example/checkout:1.42.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-75d44f9b6f-26hl2
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 75d44f9b6f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-75d44f9b6f, controller: true}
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
    podIP: 198.18.0.96
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:48Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:48Z', lastTransitionTime: '2026-06-01T11:54:48Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:48Z', lastTransitionTime: '2026-06-01T11:54:48Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:48Z', lastTransitionTime: '2026-06-01T11:54:48Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:48Z', lastTransitionTime: '2026-06-01T11:54:48Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {name: web, owner: helm, status: pending-upgrade, version: '2'}
  type: Opaque
variants:
  container-crashing:
    change:
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:59:10Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:59:10Z', reason: NewReplicaSetCreated,
            message: Created new replica set "web-5999895958"}
      ReplicaSet storefront/web-5999895958:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
      ReplicaSet storefront/web-75d44f9b6f:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
      Pod storefront/web-5999895958-wkh74:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:10Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:59:10Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:59:10Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T10:59:10Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          startTime: '2026-06-01T10:59:10Z'
          containerStatuses:
          - name: app
            state:
              waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=web-5999895958-wkh74_storefront(e9769f7a-d490-4d31-a060-908ee499c8b5)}
            lastState:
              terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T10:59:10Z', finishedAt: '2026-06-01T10:59:10Z'}
            ready: false
            restartCount: 6
            image: registry.example/checkout:1.42.0
      Pod storefront/web-75d44f9b6f-26hl2:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:10Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:59:10Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:59:10Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T10:59:10Z'}
          startTime: '2026-06-01T10:59:10Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T10:59:10Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T10:54:48Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:54:48Z', lastTransitionTime: '2026-06-01T10:54:48Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:54:48Z', lastTransitionTime: '2026-06-01T10:54:48Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:54:48Z', lastTransitionTime: '2026-06-01T10:54:48Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T10:54:48Z', lastTransitionTime: '2026-06-01T10:54:48Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
    expect:
      verdict: stuck
      cause: container-crashing
      culprit: Deployment storefront/web
      certainty: confirmed
      plan: rollback
      steps: [patch Deployment storefront/web]
logs:
- pod: storefront/web-5999895958-wkh74
  lines: ['panic: runtime error: index out of range']
