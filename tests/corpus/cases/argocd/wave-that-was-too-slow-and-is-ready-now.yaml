about: A wave that was too slow and is ready now gets another sync.
ask: why-stuck app argocd-0be39d/app-78e05f
expect:
  verdict: stuck
  cause: argocd-wave-timed-out
  culprit: Application argocd-0be39d/app-78e05f
  certainty: confirmed
  plan: argocd-sync
  steps: [patch Application argocd-0be39d/app-78e05f, wait Application argocd-0be39d/app-78e05f]
  says: [retry]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-78e05f, namespace: argocd-0be39d}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Missing}
    operationState:
      finishedAt: '2026-06-01T11:29:10Z'
      message: ''
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Failed
      startedAt: '2026-06-01T11:29:10Z'
      syncResult:
        resources:
        - {group: apps, hookPhase: Failed, kind: Deployment, message: Deployment "web" exceeded its progress deadline, name: web,
          namespace: shop-da1b0a, status: Synced, version: v1}
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {kind: ConfigMap, name: routes, namespace: shop-da1b0a, status: OutOfSync}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-75d44f9b6f" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-75d44f9b6f
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: web, pod-template-hash: 75d44f9b6f}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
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
    name: web-75d44f9b6f-vs28r
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    podIP: 198.18.0.3
    startTime: '2026-06-01T11:59:08Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:08Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: default, namespace: argocd-0be39d}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
