about: Nothing is deleted that a sync might not bring back.
ask: why-stuck app argocd-0be39d/app-f84f84
expect: {verdict: stuck, cause: argocd-immutable-field, culprit: Deployment shop-da1b0a/web, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-f84f84, namespace: argocd-0be39d}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: team-5de505
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    operationState:
      finishedAt: '2026-06-01T11:29:10Z'
      message: 'one or more objects failed to apply, reason: Deployment.apps "web" is invalid: spec.selector: Invalid value:
        v1.LabelSelector{...}: field is immutable'
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Failed
      startedAt: '2026-06-01T11:29:10Z'
      syncResult:
        resources: []
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {group: apps, kind: Deployment, name: web, namespace: shop-da1b0a, status: OutOfSync}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-75d44f9b6f" has successfully progressed.}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: team-5de505, namespace: argocd-0be39d}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
    syncWindows:
    - applications: ['*']
      duration: 1h
      kind: deny
      schedule: '* * * * *'
variants:
  argocd-immutable-field:
    ask: why-stuck app argocd-0be39d/app-7fb1a5
    remove: [Application argocd-0be39d/app-f84f84, Deployment shop-da1b0a/web, AppProject argocd-0be39d/team-5de505]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-7fb1a5, namespace: argocd-0be39d}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        operationState:
          finishedAt: '2026-06-01T11:29:10Z'
          message: 'one or more objects failed to apply, reason: Deployment.apps "argocd-redis" is invalid: spec.selector:
            Invalid value: v1.LabelSelector{...}: field is immutable'
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Failed
          startedAt: '2026-06-01T11:29:10Z'
          syncResult:
            resources: []
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:10Z'
        resources:
        - {group: apps, kind: Deployment, name: argocd-redis, namespace: shop-da1b0a, status: OutOfSync}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-redis
        namespace: shop-da1b0a
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: argocd-redis, app.kubernetes.io/part-of: argocd}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: argocd-redis}
        template:
          metadata:
            labels: {app: argocd-redis}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "argocd-redis-8b666988c" has successfully progressed.}
    expect: {verdict: stuck, cause: argocd-immutable-field, culprit: Deployment shop-da1b0a/argocd-redis, certainty: confirmed}
  argocd-sync-not-retried:
    ask: why-stuck app argocd-0be39d/app-3adba6
    remove: [Application argocd-0be39d/app-f84f84, Deployment shop-da1b0a/web, AppProject argocd-0be39d/team-5de505]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-3adba6, namespace: argocd-0be39d}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        operationState:
          finishedAt: '2026-06-01T11:29:10Z'
          message: 'one or more objects failed to apply, reason: Deployment.apps "web" is invalid: spec.selector: Invalid
            value: v1.LabelSelector{...}: field is immutable'
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Failed
          startedAt: '2026-06-01T11:29:10Z'
          syncResult:
            resources: []
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:10Z'
        resources:
        - {group: apps, kind: Deployment, name: web, namespace: shop-da1b0a, status: OutOfSync}
        sync: {revision: c81e5f4000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 1, name: default, namespace: argocd-0be39d}
      spec:
        destinations:
        - {namespace: '*', server: '*'}
        sourceRepos: ['*']
    expect:
      verdict: stuck
      cause: argocd-sync-not-retried
      culprit: Application argocd-0be39d/app-3adba6
      certainty: confirmed
      plan: argocd-sync
      steps: [patch Application argocd-0be39d/app-3adba6, wait Application argocd-0be39d/app-3adba6]
