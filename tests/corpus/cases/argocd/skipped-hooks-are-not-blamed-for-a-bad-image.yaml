about: Skipped hooks are not blamed for a bad image.
ask: why-stuck app argocd-0be39d/app-17aed7
expect:
  verdict: stuck
  cause: image-not-found
  culprit: Deployment shop-da1b0a/typo
  certainty: confirmed
  says: [image]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-17aed7, namespace: argocd-0be39d}
  operation:
    initiatedBy: {username: admin}
    sync:
      revision: 4f2a9c1000000000000000000000000000000000
      syncStrategy:
        apply: {}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Progressing}
    operationState:
      message: waiting for healthy state of apps/Deployment/typo
      operation:
        initiatedBy: {username: admin}
        sync:
          revision: 4f2a9c1000000000000000000000000000000000
          syncStrategy:
            apply: {}
      phase: Running
      startedAt: '2026-06-01T11:29:10Z'
      syncResult:
        resources: []
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: typo
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: typo}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: typo}
    template:
      metadata:
        labels: {app: typo}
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
    replicas: 1
    updatedReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "typo-864d4558b5" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: typo-864d4558b5
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: typo-864d4558b5-q69cx
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.5
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: ImagePullBackOff, message: not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:51Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:51Z', lastTransitionTime: '2026-06-01T11:58:51Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:51Z', lastTransitionTime: '2026-06-01T11:58:51Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:51Z', lastTransitionTime: '2026-06-01T11:58:51Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:51Z', lastTransitionTime: '2026-06-01T11:58:51Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
