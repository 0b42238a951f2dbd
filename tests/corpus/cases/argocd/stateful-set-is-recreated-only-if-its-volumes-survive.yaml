about: A stateful set is recreated only if its volumes survive.
ask: why-stuck app argocd-0be39d/app-6b87f6
expect:
  verdict: stuck
  cause: argocd-immutable-field
  culprit: StatefulSet shop-da1b0a/retain
  certainty: confirmed
  plan: argocd-recreate+argocd-sync
  steps: [wait Application argocd-0be39d/app-6b87f6, delete StatefulSet shop-da1b0a/retain, wait StatefulSet shop-da1b0a/retain,
    patch Application argocd-0be39d/app-6b87f6, wait Application argocd-0be39d/app-6b87f6]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-6b87f6, namespace: argocd-0be39d}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    operationState:
      finishedAt: '2026-06-01T11:29:10Z'
      message: 'one or more objects failed to apply, reason: StatefulSet.apps "retain" is invalid: spec: Forbidden: updates
        to statefulset spec for fields other than ''replicas'' are forbidden'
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
    - {group: apps, kind: StatefulSet, name: retain, namespace: shop-da1b0a, status: OutOfSync}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: retain
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: retain}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: retain}
    template:
      metadata:
        labels: {app: retain}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    serviceName: ''
    podManagementPolicy: OrderedReady
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {partition: 0}
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
  status: {observedGeneration: 1, replicas: 0, currentRevision: retain-697b8c7457, updateRevision: retain-697b8c7457, collisionCount: 0,
    availableReplicas: 0}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: default, namespace: argocd-0be39d}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
variants:
  argocd-immutable-field:
    ask: why-stuck app argocd-0be39d/app-7ff224
    remove: [Application argocd-0be39d/app-6b87f6, StatefulSet shop-da1b0a/retain, AppProject argocd-0be39d/default]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-7ff224, namespace: argocd-0be39d}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        operationState:
          finishedAt: '2026-06-01T11:29:10Z'
          message: 'one or more objects failed to apply, reason: StatefulSet.apps "delete" is invalid: spec: Forbidden: updates
            to statefulset spec for fields other than ''replicas'' are forbidden'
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
        - {group: apps, kind: StatefulSet, name: delete, namespace: shop-da1b0a, status: OutOfSync}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: delete
        namespace: shop-da1b0a
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: delete}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: delete}
        template:
          metadata:
            labels: {app: delete}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        serviceName: ''
        podManagementPolicy: OrderedReady
        updateStrategy:
          type: RollingUpdate
          rollingUpdate: {partition: 0}
        persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Retain}
      status: {observedGeneration: 1, replicas: 0, currentRevision: delete-85dff797b7, updateRevision: delete-85dff797b7,
        collisionCount: 0, availableReplicas: 0}
    expect:
      verdict: stuck
      cause: argocd-immutable-field
      culprit: StatefulSet shop-da1b0a/delete
      certainty: confirmed
      says: [whenDeleted]
