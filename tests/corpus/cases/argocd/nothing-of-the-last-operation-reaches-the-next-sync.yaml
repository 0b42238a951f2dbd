about: Nothing of the last operation reaches the next sync.
ask: argocd sync argocd-3a06ae/leak
expect:
  verdict: stuck
  cause: requested
  culprit: Application argocd-3a06ae/leak
  certainty: confirmed
  plan: argocd-sync
  steps: [patch Application argocd-3a06ae/leak, wait Application argocd-3a06ae/leak]
  never_says: [deletionTimestamp]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 9, name: leak, namespace: argocd-3a06ae}
  spec:
    destination: {namespace: shop-1cdd5e, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: leak, repoURL: 'https://git.example/platform.git', targetRevision: main}
    syncPolicy:
      retry: {limit: 2}
      syncOptions: [CreateNamespace=true]
  status:
    controllerNamespace: argocd-3a06ae
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:59:07Z'
      deployedAt: '2026-06-01T11:59:07Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 9d03b7e
    - deployStartedAt: '2026-06-01T11:59:08Z'
      deployedAt: '2026-06-01T11:59:08Z'
      id: 1
      initiatedBy: {username: admin}
      revision: 9d03b7e
    operationState:
      finishedAt: '2026-06-01T11:59:08Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync:
          prune: true
          syncStrategy:
            apply: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:59:08Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/leak unchanged, name: leak, namespace: shop-1cdd5e, status: Synced,
          version: v1}
        revision: 9d03b7e
    reconciledAt: '2026-06-01T11:59:09Z'
    resources:
    - {kind: ConfigMap, name: leak, namespace: shop-1cdd5e, status: Synced, version: v1}
    - {kind: PersistentVolumeClaim, name: leak-backup, namespace: shop-1cdd5e, requiresPruning: true, status: OutOfSync, version: v1}
    sync: {revision: 9d03b7e, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-application-controller
    namespace: argocd-3a06ae
    generation: 1
    creationTimestamp: '2026-06-01T11:58:59Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:58:59Z', generation: 1, name: default, namespace: argocd-3a06ae}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: leak-backup
    namespace: shop-1cdd5e
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app.kubernetes.io/instance: leak, team: shop}
    annotations: {argocd.argoproj.io/tracking-id: 'leak:/PersistentVolumeClaim:shop-1cdd5e/leak-backup'}
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    volumeMode: Filesystem
  status: {phase: Pending}
