about: A refresh alone leaves the old chart on the other replica.
ask: argocd hard-refresh argocd-13fb7e/refreshed --no-restart
expect:
  verdict: healthy
  cause: requested
  culprit: Application argocd-13fb7e/refreshed
  certainty: confirmed
  plan: argocd-refresh
  steps: [wait Application argocd-13fb7e/refreshed, patch Application argocd-13fb7e/refreshed, wait Application argocd-13fb7e/refreshed]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 5, name: refreshed, namespace: argocd-13fb7e}
  spec:
    destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: refreshed, repoURL: 'https://charts.example', targetRevision: 1.4.0}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:59:10Z'
      deployedAt: '2026-06-01T11:59:10Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
    operationState:
      finishedAt: '2026-06-01T11:59:10Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:59:10Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/refreshed created, name: refreshed, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:59:10Z'
    resources:
    - {kind: ConfigMap, name: refreshed, namespace: shop-8378a8, status: Synced, version: v1}
    sync: {revision: 1.4.0, status: Synced}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-application-controller
    namespace: argocd-13fb7e
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-repo-server
    namespace: argocd-13fb7e
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: argocd-repo-server, app.kubernetes.io/part-of: argocd}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 2
    selector:
      matchLabels: {app.kubernetes.io/name: argocd-repo-server}
    template:
      metadata:
        labels: {app.kubernetes.io/name: argocd-repo-server}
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
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-repo-server-74fdcfdb86" has successfully progressed.}
