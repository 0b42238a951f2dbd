about: An application in any namespace finds its argo cd.
ask: argocd hard-refresh argocd-7834c0_app-fef9be
expect:
  verdict: healthy
  cause: requested
  culprit: Application argocd-7834c0/app-fef9be
  certainty: confirmed
  plan: restart+argocd-refresh
  steps: [patch Deployment argocd-13fb7e/cd-argocd-repo-server, wait Deployment argocd-13fb7e/cd-argocd-repo-server, wait
      Application argocd-7834c0/app-fef9be, patch Application argocd-7834c0/app-fef9be, wait Application argocd-7834c0/app-fef9be]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-fef9be, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-application-controller
    namespace: argocd-13fb7e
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-repo-server
    namespace: argocd-13fb7e
    generation: 3
    creationTimestamp: '2026-06-01T11:58:56Z'
    labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: argocd-repo-server, app.kubernetes.io/part-of: argocd}
    annotations: {deployment.kubernetes.io/revision: '3'}
  spec:
    replicas: 2
    selector:
      matchLabels: {app.kubernetes.io/name: argocd-repo-server}
    template:
      metadata:
        labels: {app.kubernetes.io/name: argocd-repo-server}
        annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:58:59Z'}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 3
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-repo-server-66cbc5c889" has successfully progressed.}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-refresh: '2026-12-29T05:17:06.197430+00:00'}
    creationTimestamp: '2026-06-01T11:59:03Z'
    generation: 7
    name: moved
    namespace: argocd-13fb7e
  spec:
    destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: moved, repoURL: 'https://charts.example', targetRevision: 1.4.0}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:59:03Z'
      deployedAt: '2026-06-01T11:59:03Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
    operationState:
      finishedAt: '2026-06-01T11:59:03Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:59:03Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/moved created, name: moved, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:59:06Z'
    resources:
    - {kind: ConfigMap, name: moved, namespace: shop-8378a8, status: Synced, version: v1}
    sync: {revision: 1.4.0, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-refresh: '2026-12-29T05:16:58.892964+00:00'}
    creationTimestamp: '2026-06-01T11:58:56Z'
    generation: 6
    name: refreshed
    namespace: argocd-13fb7e
  spec:
    destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: refreshed, repoURL: 'https://charts.example', targetRevision: 1.4.0}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:58:56Z'
      deployedAt: '2026-06-01T11:58:56Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
    operationState:
      finishedAt: '2026-06-01T11:58:56Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:58:56Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/refreshed created, name: refreshed, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:58:57Z'
    resources:
    - {kind: ConfigMap, name: refreshed, namespace: shop-8378a8, status: OutOfSync, version: v1}
    sync: {revision: 1.4.0, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:58:57Z', generation: 6, name: restarted, namespace: argocd-13fb7e}
  spec:
    destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: restarted, repoURL: 'https://charts.example', targetRevision: 1.4.0}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:58:57Z'
      deployedAt: '2026-06-01T11:58:57Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
    operationState:
      finishedAt: '2026-06-01T11:58:57Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:58:57Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/restarted created, name: restarted, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:58:58Z'
    resources:
    - {kind: ConfigMap, name: restarted, namespace: shop-8378a8, status: OutOfSync, version: v1}
    sync: {revision: 1.4.0, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-refresh: '2026-12-29T05:17:01.399441+00:00', unstuck/last-sync: 20261229-051701-930b90}
    creationTimestamp: '2026-06-01T11:58:58Z'
    generation: 12
    name: shop
    namespace: argocd-13fb7e
  spec:
    destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: shop, repoURL: 'https://charts.example', targetRevision: 1.4.0}
    syncPolicy:
      automated: {selfHeal: true}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:58:58Z'
      deployedAt: '2026-06-01T11:58:58Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
    - deployStartedAt: '2026-06-01T11:59:02Z'
      deployedAt: '2026-06-01T11:59:02Z'
      id: 1
      initiatedBy: {username: root}
      revision: 1.4.0
    operationState:
      finishedAt: '2026-06-01T11:59:02Z'
      message: successfully synced (all tasks run)
      operation:
        info:
        - {name: unstuck run, value: 20261229-051701-930b90}
        initiatedBy: {username: root}
        sync:
          revision: 1.4.0
          syncStrategy:
            hook: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:59:02Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/shop unchanged, name: shop, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:59:01Z'
    resources:
    - {kind: ConfigMap, name: shop, namespace: shop-8378a8, status: Synced, version: v1}
    sync: {revision: 1.4.0, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-refresh: '2026-12-29T05:17:01.399441+00:00'}
    creationTimestamp: '2026-06-01T11:58:58Z'
    generation: 3
    name: twin
    namespace: argocd-13fb7e
  spec:
    destination: {namespace: elsewhere, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: shop, repoURL: 'https://charts.example', targetRevision: 1.4.0}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:59:00Z'
    resources:
    - {kind: ConfigMap, name: shop, namespace: shop-8378a8, status: OutOfSync, version: v1}
    sync: {revision: 1.4.0, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: app-15a211, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:08Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: app-44da7f, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    sources:
    - {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
    - {ref: values, repoURL: 'https://git.example/values.git'}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:06Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-7173c3, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:09Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 1, name: app-719f2d, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    sources:
    - {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
    - {ref: values, repoURL: 'https://git.example/values.git'}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:07Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 1, name: app-7cd8d0, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:07Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: app-b3bd0a, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
    syncPolicy:
      automated: {prune: true}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:08Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: app-bd496b, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    sources:
    - {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
    - {ref: values, repoURL: 'https://git.example/values.git'}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:08Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: app-c1594a, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:06Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
