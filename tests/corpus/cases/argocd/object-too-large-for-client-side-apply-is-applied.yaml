about: An object too large for client side apply is applied on the server.
ask: why-stuck app argocd-3a06ae/dashboards
expect:
  verdict: stuck
  cause: argocd-annotation-too-long
  culprit: Application argocd-3a06ae/dashboards
  certainty: confirmed
  plan: argocd-sync-option+argocd-sync
  steps: [patch Application argocd-3a06ae/dashboards, patch Application argocd-3a06ae/dashboards, wait Application argocd-3a06ae/dashboards]
  says: [sync]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 4, name: dashboards, namespace: argocd-3a06ae}
  spec:
    destination: {namespace: shop-1cdd5e, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: dashboards, repoURL: 'https://git.example/platform.git', targetRevision: main}
    syncPolicy:
      syncOptions: [CreateNamespace=true]
  status:
    controllerNamespace: argocd-3a06ae
    health: {status: Missing}
    operationState:
      finishedAt: '2026-06-01T11:59:10Z'
      message: 'one or more objects failed to apply, reason: ConfigMap "dashboards" is invalid: metadata.annotations: Too
        long: may not be more than 262144 bytes'
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Failed
      startedAt: '2026-06-01T11:59:10Z'
      syncResult:
        resources:
        - {group: '', hookPhase: Failed, kind: ConfigMap, message: 'ConfigMap "dashboards" is invalid: metadata.annotations:
            Too long: may not be more than 262144 bytes', name: dashboards, namespace: shop-1cdd5e, status: SyncFailed, version: v1}
        revision: main
    reconciledAt: '2026-06-01T11:59:10Z'
    resources:
    - {kind: ConfigMap, name: dashboards, namespace: shop-1cdd5e, status: OutOfSync, version: v1}
    sync: {revision: main, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-application-controller
    namespace: argocd-3a06ae
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app.kubernetes.io/component: application-controller, app.kubernetes.io/name: argocd-application-controller, app.kubernetes.io/part-of: argocd}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/name: argocd-application-controller}
    template:
      metadata:
        labels: {app.kubernetes.io/name: argocd-application-controller}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:43Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:58:42Z', generation: 1, name: default, namespace: argocd-3a06ae}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
