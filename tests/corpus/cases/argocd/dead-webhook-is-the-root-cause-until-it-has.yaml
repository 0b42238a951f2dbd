about: A dead webhook is the root cause until it has gone.
ask: why-stuck app argocd-0be39d/app-922fc9
expect:
  verdict: stuck
  cause: webhook-service-missing
  culprit: ValidatingWebhookConfiguration shop-da1b0a-policy
  certainty: confirmed
  plan: remove-webhook
  steps: [delete ValidatingWebhookConfiguration shop-da1b0a-policy]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-922fc9, namespace: argocd-0be39d}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    operationState:
      finishedAt: '2026-06-01T11:29:09Z'
      message: 'one or more objects failed to apply, reason: Internal error occurred: failed calling webhook "shop-da1b0a-policy.sandbox.example":
        service "gone" not found'
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Failed
      startedAt: '2026-06-01T11:29:09Z'
      syncResult:
        resources: []
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:09Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: shop-da1b0a-policy, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  webhooks:
  - name: shop-da1b0a-policy.sandbox.example
    clientConfig:
      service: {namespace: shop-da1b0a, name: gone, path: /validate, port: 25382}
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [limitranges]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: shop-da1b0a}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: argocd-redis
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:05Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "argocd-redis-8b666988c" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-75d44f9b6f" has successfully progressed.}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: delete
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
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
  status: {observedGeneration: 1, replicas: 0, currentRevision: delete-85dff797b7, updateRevision: delete-85dff797b7, collisionCount: 0,
    availableReplicas: 0}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: retain
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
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
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: node-exporter
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:02Z'
    labels: {app: node-exporter}
    annotations: {deprecated.daemonset.template.generation: '1'}
  spec:
    selector:
      matchLabels: {app: node-exporter}
    template:
      metadata:
        labels: {app: node-exporter}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 1, maxSurge: 0}
  status: {currentNumberScheduled: 1, numberMisscheduled: 0, desiredNumberScheduled: 1, numberReady: 1, observedGeneration: 1,
    updatedNumberScheduled: 1, numberAvailable: 1}
variants:
  argocd-sync-not-retried:
    remove: [ValidatingWebhookConfiguration shop-da1b0a-policy, Deployment shop-da1b0a/argocd-redis, Deployment shop-da1b0a/web,
      StatefulSet shop-da1b0a/delete, StatefulSet shop-da1b0a/retain, DaemonSet shop-da1b0a/node-exporter]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {creationTimestamp: '2026-06-01T11:59:02Z', generation: 1, name: default, namespace: argocd-0be39d}
      spec:
        destinations:
        - {namespace: '*', server: '*'}
        sourceRepos: ['*']
    expect:
      verdict: stuck
      cause: argocd-sync-not-retried
      culprit: Application argocd-0be39d/app-922fc9
      certainty: likely
      plan: argocd-sync
      steps: [patch Application argocd-0be39d/app-922fc9, wait Application argocd-0be39d/app-922fc9]
