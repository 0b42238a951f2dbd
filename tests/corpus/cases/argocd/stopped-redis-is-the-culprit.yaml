about: A stopped redis is the culprit.
ask: why-stuck app argocd-4ed4b5/app-d5cd5c
expect: {verdict: stuck, cause: argocd-redis-failing, culprit: Deployment argocd-4ed4b5/argocd-redis, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-d5cd5c, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = dial tcp 10.0.0.9:6379: connect: connection refused', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: argocd-redis
    namespace: argocd-4ed4b5
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app.kubernetes.io/component: redis, app.kubernetes.io/name: argocd-redis, app.kubernetes.io/part-of: argocd}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
    selector:
      matchLabels: {app.kubernetes.io/name: argocd-redis}
    template:
      metadata:
        labels: {app.kubernetes.io/name: argocd-redis}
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
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "argocd-redis-5bcd6bdd77" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: argocd-redis-5bcd6bdd77
    namespace: argocd-4ed4b5
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app.kubernetes.io/name: argocd-redis, pod-template-hash: 5bcd6bdd77}
    annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: argocd-redis, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app.kubernetes.io/name: argocd-redis, pod-template-hash: 5bcd6bdd77}
    template:
      metadata:
        labels: {app.kubernetes.io/name: argocd-redis, pod-template-hash: 5bcd6bdd77}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 0, observedGeneration: 1}
