about: A deletion is followed to the resource that will not go.
ask: why-stuck app argocd-a36eac/app-b210dd
expect:
  verdict: stuck
  cause: finalizer-orphaned
  culprit: ConfigMap shop-a1a390/held
  certainty: likely
  plan: remove-finalizer
  steps: [patch ConfigMap shop-a1a390/held]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2026-06-01T10:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T10:59:10Z'
    finalizers: [resources-finalizer.argocd.argoproj.io]
    generation: 2
    name: app-b210dd
    namespace: argocd-a36eac
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Healthy}
    reconciledAt: '2026-06-01T10:58:10Z'
    resources:
    - {kind: ConfigMap, name: held, namespace: shop-a1a390, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: held
    namespace: shop-a1a390
    creationTimestamp: '2026-06-01T10:59:10Z'
    deletionTimestamp: '2026-06-01T10:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [gone.example/cleanup]
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T10:58:58Z', generation: 1, name: default, namespace: argocd-a36eac}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
    namespace: shop-a1a390
    generation: 1
    creationTimestamp: '2026-06-01T10:58:58Z'
    labels: {app: api}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: api-db}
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
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T10:58:58Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:58:58Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "api-7bd4c56cd5" is progressing.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop-a1a390
    generation: 1
    creationTimestamp: '2026-06-01T10:58:58Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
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
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:58:58Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:58:58Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-75d44f9b6f" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-7bd4c56cd5-x78mc
    namespace: shop-a1a390
    generation: 1
    creationTimestamp: '2026-06-01T10:58:58Z'
    labels: {app: api, pod-template-hash: 7bd4c56cd5}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: api-7bd4c56cd5, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      envFrom:
      - secretRef: {name: api-db}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:58:58Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:58:58Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:58:58Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T10:58:58Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.34
    startTime: '2026-06-01T10:58:58Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "api-db" not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-75d44f9b6f-4snns
    namespace: shop-a1a390
    generation: 1
    creationTimestamp: '2026-06-01T10:58:58Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:58:58Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:58:58Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:58:58Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T10:58:58Z'}
    podIP: 198.18.0.35
    startTime: '2026-06-01T10:58:58Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T10:58:58Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
