about: A backup volume is untracked and then survives a prune.
ask: argocd sync argocd-3a06ae/vault --prune
expect:
  verdict: stuck
  cause: requested
  culprit: Application argocd-3a06ae/vault
  certainty: confirmed
  plan: argocd-sync+argocd-prune
  steps: [patch Application argocd-3a06ae/vault, wait Application argocd-3a06ae/vault]
  says: [vault-old]
  never_says: [deletionTimestamp]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 6, name: vault, namespace: argocd-3a06ae}
  spec:
    destination: {namespace: shop-1cdd5e, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: vault, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-3a06ae
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:59:09Z'
      deployedAt: '2026-06-01T11:59:09Z'
      id: 0
      initiatedBy: {username: admin}
      revision: main
    operationState:
      finishedAt: '2026-06-01T11:59:09Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:59:09Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/vault created, name: vault, namespace: shop-1cdd5e, status: Synced,
          version: v1}
        revision: main
    reconciledAt: '2026-06-01T11:59:10Z'
    resources:
    - {kind: ConfigMap, name: vault, namespace: shop-1cdd5e, status: Synced, version: v1}
    - {kind: ConfigMap, name: vault-old, namespace: shop-1cdd5e, requiresPruning: true, status: OutOfSync, version: v1}
    - {kind: PersistentVolumeClaim, name: vault-backup, namespace: shop-1cdd5e, requiresPruning: true, status: OutOfSync,
      version: v1}
    sync: {revision: main, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-application-controller
    namespace: argocd-3a06ae
    generation: 1
    creationTimestamp: '2026-06-01T11:58:56Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:58:56Z', generation: 1, name: default, namespace: argocd-3a06ae}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: vault-old
    namespace: shop-1cdd5e
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {argocd.argoproj.io/tracking-id: 'vault:/ConfigMap:shop-1cdd5e/vault-old'}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: vault-backup
    namespace: shop-1cdd5e
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app.kubernetes.io/instance: vault, team: shop}
    annotations: {argocd.argoproj.io/tracking-id: 'vault:/PersistentVolumeClaim:shop-1cdd5e/vault-backup'}
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    volumeMode: Filesystem
  status: {phase: Pending}
variants:
  argocd-prune-would-delete-data:
    ask: why-stuck app argocd-3a06ae/vault
    remove: [AppProject argocd-3a06ae/default]
    change:
      Application argocd-3a06ae/vault:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:08Z'
            deployedAt: '2026-06-01T11:59:08Z'
            id: 0
            initiatedBy: {username: admin}
            revision: main
          operationState: {finishedAt: '2026-06-01T11:59:08Z', startedAt: '2026-06-01T11:59:08Z'}
          reconciledAt: '2026-06-01T11:59:09Z'
      Deployment argocd-3a06ae/cd-argocd-application-controller:
        metadata: {creationTimestamp: '2026-06-01T11:58:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:55Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
      ConfigMap shop-1cdd5e/vault-old:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      PersistentVolumeClaim shop-1cdd5e/vault-backup:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect:
      verdict: stuck
      cause: argocd-prune-would-delete-data
      culprit: PersistentVolumeClaim shop-1cdd5e/vault-backup
      certainty: confirmed
      also: [argocd-prune-pending]
      plan: argocd-untrack
      steps: [patch PersistentVolumeClaim shop-1cdd5e/vault-backup, wait Application argocd-3a06ae/vault]
      says: [vault-old]
      never_says: [deletionTimestamp]
  argocd-sync+argocd-prune:
    remove: [PersistentVolumeClaim shop-1cdd5e/vault-backup]
    change:
      Application argocd-3a06ae/vault:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 7}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:06Z'
            deployedAt: '2026-06-01T11:59:06Z'
            id: 0
            initiatedBy: {username: admin}
            revision: main
          operationState: {finishedAt: '2026-06-01T11:59:06Z', startedAt: '2026-06-01T11:59:06Z'}
          resources:
          - {kind: ConfigMap, name: vault, namespace: shop-1cdd5e, status: Synced, version: v1}
          - {kind: ConfigMap, name: vault-old, namespace: shop-1cdd5e, requiresPruning: true, status: OutOfSync, version: v1}
      Deployment argocd-3a06ae/cd-argocd-application-controller:
        metadata: {creationTimestamp: '2026-06-01T11:58:53Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:53Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
      AppProject argocd-3a06ae/default:
        metadata: {creationTimestamp: '2026-06-01T11:58:53Z'}
      ConfigMap shop-1cdd5e/vault-old:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
    expect:
      verdict: stuck
      cause: requested
      culprit: Application argocd-3a06ae/vault
      certainty: confirmed
      plan: argocd-sync+argocd-prune
      steps: [patch Application argocd-3a06ae/vault, wait Application argocd-3a06ae/vault]
      says: [vault-old]
      never_says: [deletionTimestamp]
