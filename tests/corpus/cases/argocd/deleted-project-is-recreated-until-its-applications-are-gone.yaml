about: A deleted project is recreated until its applications are gone.
ask: why-stuck app argocd-3a06ae/orders
expect:
  verdict: stuck
  cause: argocd-project-missing
  culprit: AppProject argocd-3a06ae/team-a
  certainty: confirmed
  plan: argocd-recreate-project
  steps: [create AppProject argocd-3a06ae/team-a, wait Application argocd-3a06ae/orders, wait Application argocd-3a06ae/returns,
    delete AppProject argocd-3a06ae/team-a]
  says: [returns]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2026-06-01T11:59:02Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:04Z'
    finalizers: [resources-finalizer.argocd.argoproj.io]
    generation: 7
    name: orders
    namespace: argocd-3a06ae
  spec:
    destination: {namespace: shop-1cdd5e, server: 'https://kubernetes.default.svc'}
    project: team-a
    source: {path: orders, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: appproject.argoproj.io "team-a" not found, type: DeletionError}
    controllerNamespace: argocd-3a06ae
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:59:02Z'
      deployedAt: '2026-06-01T11:59:03Z'
      id: 0
      initiatedBy: {username: admin}
      revision: main
    operationState:
      finishedAt: '2026-06-01T11:59:03Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:59:02Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/orders created, name: orders, namespace: shop-1cdd5e, status: Synced,
          version: v1}
        revision: main
    reconciledAt: '2026-06-01T11:59:04Z'
    resources:
    - {kind: ConfigMap, name: orders, namespace: shop-1cdd5e, status: Synced, version: v1}
    sync: {revision: main, status: Synced}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-application-controller
    namespace: argocd-3a06ae
    generation: 1
    creationTimestamp: '2026-06-01T11:58:25Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:26Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: orders
    namespace: shop-1cdd5e
    creationTimestamp: '2026-06-01T11:59:03Z'
    annotations: {argocd.argoproj.io/tracking-id: 'orders:/ConfigMap:shop-1cdd5e/orders', kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":
        "v1", "kind": "ConfigMap", "metadata": {"name": "orders", "namespace": "shop-1cdd5e", "annotations": {"argocd.argoproj.io/tracking-id":
        "orders:/ConfigMap:shop-1cdd5e/orders"}}, "data": {"banner": "hello"}}'}
  data: {banner: hello}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:58:25Z', generation: 1, name: default, namespace: argocd-3a06ae}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-sync: 20261229-051727-198542}
    creationTimestamp: '2026-06-01T11:58:26Z'
    generation: 12
    name: billing
    namespace: argocd-3a06ae
  spec:
    destination: {namespace: shop-1cdd5e, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: billing, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-3a06ae
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:58:29Z'
      deployedAt: '2026-06-01T11:58:30Z'
      id: 0
      initiatedBy: {username: root}
      revision: 4f2a9c1
    operationState:
      finishedAt: '2026-06-01T11:58:30Z'
      message: successfully synced (all tasks run)
      operation:
        info:
        - {name: unstuck run, value: 20261229-051727-198542}
        initiatedBy: {username: root}
        sync:
          revision: 4f2a9c1
          syncStrategy:
            hook: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:58:29Z'
      syncResult:
        resources:
        - {group: '', hookPhase: Succeeded, hookType: PreSync, kind: Secret, message: secret/billing-db created, name: billing-db,
          namespace: shop-1cdd5e, status: Synced, version: v1}
        - {group: apps, hookPhase: Succeeded, kind: Deployment, message: deployment/billing unchanged, name: billing, namespace: shop-1cdd5e,
          status: Synced, version: v1}
        - {group: '', kind: ConfigMap, message: configmap/billing-routes created, name: billing-routes, namespace: shop-1cdd5e,
          status: Synced, version: v1}
        revision: 4f2a9c1
    reconciledAt: '2026-06-01T11:58:31Z'
    resources:
    - {group: apps, kind: Deployment, name: billing, namespace: shop-1cdd5e, status: Synced, version: v1}
    - {kind: ConfigMap, name: billing-routes, namespace: shop-1cdd5e, status: Synced, version: v1}
    sync: {revision: 4f2a9c1, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:58:49Z', generation: 9, name: index, namespace: argocd-3a06ae}
  spec:
    destination: {namespace: shop-1cdd5e, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: index, repoURL: 'https://git.example/platform.git', targetRevision: main}
    syncPolicy:
      automated: {}
  status:
    controllerNamespace: argocd-3a06ae
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:58:50Z'
      deployedAt: '2026-06-01T11:58:50Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 9d03b7e
    operationState:
      finishedAt: '2026-06-01T11:58:51Z'
      message: 'one or more objects failed to apply, reason: Deployment.apps "index" is invalid: spec.selector: Invalid value:
        {"matchLabels":{"app":"index","tier":"web"}}: field is immutable'
      operation:
        initiatedBy: {automated: true}
        sync:
          prune: false
          revision: c81e5f4
          syncOptions: []
      phase: Failed
      startedAt: '2026-06-01T11:58:51Z'
      syncResult:
        resources:
        - {group: apps, hookPhase: Failed, kind: Deployment, message: 'Deployment.apps "index" is invalid: spec.selector:
            Invalid value: {"matchLabels":{"app":"index","tier":"web"}}: field is immutable', name: index, namespace: shop-1cdd5e,
          status: SyncFailed, version: v1}
        revision: c81e5f4
    reconciledAt: '2026-06-01T11:58:52Z'
    resources:
    - {group: apps, kind: Deployment, name: index, namespace: shop-1cdd5e, status: Synced, version: v1}
    sync: {revision: 1b7d0aa, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-sync: 20261229-051735-2aced2}
    creationTimestamp: '2026-06-01T11:58:33Z'
    generation: 12
    name: leak
    namespace: argocd-3a06ae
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
    - deployStartedAt: '2026-06-01T11:58:33Z'
      deployedAt: '2026-06-01T11:58:33Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 9d03b7e
    - deployStartedAt: '2026-06-01T11:58:34Z'
      deployedAt: '2026-06-01T11:58:34Z'
      id: 1
      initiatedBy: {username: admin}
      revision: 9d03b7e
    - deployStartedAt: '2026-06-01T11:58:36Z'
      deployedAt: '2026-06-01T11:58:37Z'
      id: 2
      initiatedBy: {username: root}
      revision: 9d03b7e
    operationState:
      finishedAt: '2026-06-01T11:58:37Z'
      message: successfully synced (all tasks run)
      operation:
        info:
        - {name: unstuck run, value: 20261229-051735-2aced2}
        initiatedBy: {username: root}
        retry: {limit: 2}
        sync:
          revision: 9d03b7e
          syncOptions: [CreateNamespace=true]
          syncStrategy:
            hook: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:58:36Z'
      syncResult:
        resources:
        - {group: '', hookPhase: Succeeded, hookType: PreSync, kind: Secret, message: secret/leak-hook created, name: leak-hook,
          namespace: shop-1cdd5e, status: Synced, version: v1}
        - {group: '', kind: ConfigMap, message: configmap/leak unchanged, name: leak, namespace: shop-1cdd5e, status: Synced,
          version: v1}
        - {group: '', kind: PersistentVolumeClaim, message: ignored (requires pruning), name: leak-backup, namespace: shop-1cdd5e,
          status: PruneSkipped, version: v1}
        revision: 9d03b7e
    reconciledAt: '2026-06-01T11:58:35Z'
    resources:
    - {kind: ConfigMap, name: leak, namespace: shop-1cdd5e, status: Synced, version: v1}
    - {kind: PersistentVolumeClaim, name: leak-backup, namespace: shop-1cdd5e, requiresPruning: true, status: OutOfSync, version: v1}
    sync: {revision: 9d03b7e, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:58:56Z', generation: 7, name: ledger, namespace: argocd-3a06ae}
  spec:
    destination: {namespace: shop-1cdd5e, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: ledger, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-3a06ae
    health: {status: Missing}
    operationState:
      finishedAt: '2026-06-01T11:59:00Z'
      message: Operation terminated
      operation:
        initiatedBy: {username: admin}
        sync:
          syncStrategy:
            apply: {}
            hook: {}
      phase: Failed
      startedAt: '2026-06-01T11:58:57Z'
      syncResult:
        resources:
        - {group: apps, kind: Deployment, message: deployment/ledger created, name: ledger, namespace: shop-1cdd5e, status: Synced,
          version: v1}
        revision: 4f2a9c1
    reconciledAt: '2026-06-01T11:58:58Z'
    resources:
    - {group: apps, kind: Deployment, name: ledger, namespace: shop-1cdd5e, status: Synced, version: v1}
    - {kind: ConfigMap, name: ledger-routes, namespace: shop-1cdd5e, status: OutOfSync, version: v1}
    sync: {revision: 4f2a9c1, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2026-06-01T11:59:05Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [resources-finalizer.argocd.argoproj.io]
    generation: 7
    name: returns
    namespace: argocd-3a06ae
  spec:
    destination: {namespace: returns-6eeb87, server: 'https://kubernetes.default.svc'}
    project: team-a
    source: {path: returns, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: appproject.argoproj.io "team-a" not found, type: DeletionError}
    controllerNamespace: argocd-3a06ae
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:59:07Z'
      deployedAt: '2026-06-01T11:59:08Z'
      id: 0
      initiatedBy: {username: admin}
      revision: main
    operationState:
      finishedAt: '2026-06-01T11:59:08Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:59:07Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/returns created, name: returns, namespace: returns-6eeb87, status: Synced,
          version: v1}
        revision: main
    reconciledAt: '2026-06-01T11:59:08Z'
    resources:
    - {kind: ConfigMap, name: returns, namespace: returns-6eeb87, status: Synced, version: v1}
    sync: {revision: main, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-sync: 20261229-051746-c6b62f}
    creationTimestamp: '2026-06-01T11:58:44Z'
    generation: 13
    name: search
    namespace: argocd-3a06ae
  spec:
    destination: {namespace: shop-1cdd5e, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: search, repoURL: 'https://git.example/platform.git', targetRevision: main}
    syncPolicy:
      automated: {}
  status:
    controllerNamespace: argocd-3a06ae
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:58:44Z'
      deployedAt: '2026-06-01T11:58:45Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 9d03b7e
    - deployStartedAt: '2026-06-01T11:58:47Z'
      deployedAt: '2026-06-01T11:58:48Z'
      id: 1
      initiatedBy: {username: root}
      revision: c81e5f4
    operationState:
      finishedAt: '2026-06-01T11:58:48Z'
      message: successfully synced (all tasks run)
      operation:
        info:
        - {name: unstuck run, value: 20261229-051746-c6b62f}
        initiatedBy: {username: root}
        sync:
          revision: c81e5f4
          syncStrategy:
            hook: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:58:47Z'
      syncResult:
        resources:
        - {group: apps, kind: Deployment, message: deployment/search created, name: search, namespace: shop-1cdd5e, status: Synced,
          version: v1}
        revision: c81e5f4
    reconciledAt: '2026-06-01T11:58:48Z'
    resources:
    - {group: apps, kind: Deployment, name: search, namespace: shop-1cdd5e, status: Synced, version: v1}
    sync: {revision: c81e5f4, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-sync: 20261229-051742-ea61d0}
    creationTimestamp: '2026-06-01T11:58:37Z'
    generation: 11
    name: vault
    namespace: argocd-3a06ae
  spec:
    destination: {namespace: shop-1cdd5e, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: vault, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-3a06ae
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:58:38Z'
      deployedAt: '2026-06-01T11:58:38Z'
      id: 0
      initiatedBy: {username: admin}
      revision: main
    - deployStartedAt: '2026-06-01T11:58:43Z'
      deployedAt: '2026-06-01T11:58:43Z'
      id: 1
      initiatedBy: {username: root}
      revision: main
    operationState:
      finishedAt: '2026-06-01T11:58:43Z'
      message: successfully synced (all tasks run)
      operation:
        info:
        - {name: unstuck run, value: 20261229-051742-ea61d0}
        initiatedBy: {username: root}
        sync:
          prune: true
          revision: main
          syncStrategy:
            hook: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:58:43Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/vault unchanged, name: vault, namespace: shop-1cdd5e, status: Synced,
          version: v1}
        - {group: '', kind: ConfigMap, message: pruned, name: vault-old, namespace: shop-1cdd5e, status: Pruned, version: v1}
        revision: main
    reconciledAt: '2026-06-01T11:58:44Z'
    resources:
    - {kind: ConfigMap, name: vault, namespace: shop-1cdd5e, status: Synced, version: v1}
    sync: {revision: main, status: Synced}
