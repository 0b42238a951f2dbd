about: A refresh that ends with an error is no success.
ask: argocd hard-refresh argocd-13fb7e/moved --no-restart
expect:
  verdict: healthy
  cause: requested
  culprit: Application argocd-13fb7e/moved
  certainty: confirmed
  plan: argocd-refresh
  steps: [wait Application argocd-13fb7e/moved, patch Application argocd-13fb7e/moved, wait Application argocd-13fb7e/moved]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 5, name: moved, namespace: argocd-13fb7e}
  spec:
    destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: moved, repoURL: 'https://charts.example', targetRevision: 1.4.0}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:59:09Z'
      deployedAt: '2026-06-01T11:59:09Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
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
        - {group: '', kind: ConfigMap, message: configmap/moved created, name: moved, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:59:10Z'
    resources:
    - {kind: ConfigMap, name: moved, namespace: shop-8378a8, status: Synced, version: v1}
    sync: {revision: 1.4.0, status: Synced}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-application-controller
    namespace: argocd-13fb7e
    generation: 1
    creationTimestamp: '2026-06-01T11:59:02Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:02Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:02Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-repo-server
    namespace: argocd-13fb7e
    generation: 3
    creationTimestamp: '2026-06-01T11:59:02Z'
    labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: argocd-repo-server, app.kubernetes.io/part-of: argocd}
    annotations: {deployment.kubernetes.io/revision: '3'}
  spec:
    replicas: 2
    selector:
      matchLabels: {app.kubernetes.io/name: argocd-repo-server}
    template:
      metadata:
        labels: {app.kubernetes.io/name: argocd-repo-server}
        annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:05Z'}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:02Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:02Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-repo-server-66cbc5c889" has successfully progressed.}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-refresh: '2026-12-29T05:16:58.892964+00:00'}
    creationTimestamp: '2026-06-01T11:59:02Z'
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
    - deployStartedAt: '2026-06-01T11:59:02Z'
      deployedAt: '2026-06-01T11:59:02Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
    operationState:
      finishedAt: '2026-06-01T11:59:02Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:59:02Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/refreshed created, name: refreshed, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:59:03Z'
    resources:
    - {kind: ConfigMap, name: refreshed, namespace: shop-8378a8, status: OutOfSync, version: v1}
    sync: {revision: 1.4.0, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:03Z', generation: 6, name: restarted, namespace: argocd-13fb7e}
  spec:
    destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: restarted, repoURL: 'https://charts.example', targetRevision: 1.4.0}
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
        - {group: '', kind: ConfigMap, message: configmap/restarted created, name: restarted, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:59:04Z'
    resources:
    - {kind: ConfigMap, name: restarted, namespace: shop-8378a8, status: OutOfSync, version: v1}
    sync: {revision: 1.4.0, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-refresh: '2026-12-29T05:17:01.399441+00:00', unstuck/last-sync: 20261229-051701-930b90}
    creationTimestamp: '2026-06-01T11:59:04Z'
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
    - deployStartedAt: '2026-06-01T11:59:04Z'
      deployedAt: '2026-06-01T11:59:04Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
    - deployStartedAt: '2026-06-01T11:59:08Z'
      deployedAt: '2026-06-01T11:59:08Z'
      id: 1
      initiatedBy: {username: root}
      revision: 1.4.0
    operationState:
      finishedAt: '2026-06-01T11:59:08Z'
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
      startedAt: '2026-06-01T11:59:08Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/shop unchanged, name: shop, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:59:07Z'
    resources:
    - {kind: ConfigMap, name: shop, namespace: shop-8378a8, status: Synced, version: v1}
    sync: {revision: 1.4.0, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-refresh: '2026-12-29T05:17:01.399441+00:00'}
    creationTimestamp: '2026-06-01T11:59:04Z'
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
    reconciledAt: '2026-06-01T11:59:06Z'
    resources:
    - {kind: ConfigMap, name: shop, namespace: shop-8378a8, status: OutOfSync, version: v1}
    sync: {revision: 1.4.0, status: OutOfSync}
