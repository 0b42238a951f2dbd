about: A webhook that a running sync has just applied is no leftover.
ask: why-stuck configmap storefront/thing
expect:
  verdict: stuck
  cause: webhook-service-missing
  culprit: ValidatingWebhookConfiguration hook5c388f
  certainty: confirmed
  also: [finalizer-orphaned]
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: thing
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [vanished.example/cleanup]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    name: hook5c388f
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {argocd.argoproj.io/tracking-id: 'app-cdacd6:admissionregistration.k8s.io/ValidatingWebhookConfiguration:/hook5c388f'}
  webhooks:
  - name: hook5c388f.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: new, path: /validate, port: 25382}
    rules:
    - operations: [UPDATE, DELETE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [configmaps]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-cdacd6, namespace: argocd-4223d4}
  operation:
    initiatedBy: {username: admin}
    sync: {revision: 4f2a9c1000000000000000000000000000000000}
  spec:
    destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-4223d4
    health: {status: Healthy}
    operationState:
      message: ''
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Running
      startedAt: '2026-06-01T11:58:10Z'
      syncResult:
        resources: []
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
    namespace: shop-a1a390
    generation: 1
    creationTimestamp: '2026-06-01T11:58:52Z'
    labels: {app: api}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: api-db}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:58:52Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:52Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "api-7bd4c56cd5" is progressing.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop-a1a390
    generation: 1
    creationTimestamp: '2026-06-01T11:58:52Z'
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
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:52Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-75d44f9b6f" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: backfill-qn4cz
    namespace: shop-e0e890
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {app: backfill, batch.kubernetes.io/controller-uid: 11a668a3-1331-44a8-871f-3a00c2abb5ba, batch.kubernetes.io/job-name: backfill,
      controller-uid: 11a668a3-1331-44a8-871f-3a00c2abb5ba, job-name: backfill}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: backfill, controller: true}
    finalizers: [batch.kubernetes.io/job-tracking]
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Never
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    podIP: 198.18.0.36
    startTime: '2026-06-01T11:59:07Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:07Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  finalizer-orphaned:
    change:
      ConfigMap storefront/thing:
        metadata: {creationTimestamp: '2026-06-01T09:59:09Z', deletionTimestamp: '2026-06-01T09:59:09Z'}
      ValidatingWebhookConfiguration hook5c388f:
        metadata: {creationTimestamp: '2026-06-01T09:59:09Z'}
      Application argocd-4223d4/app-cdacd6:
        metadata: {creationTimestamp: '2026-06-01T09:59:09Z'}
        status:
          operationState: {startedAt: '2026-06-01T09:58:09Z'}
          reconciledAt: '2026-06-01T09:58:09Z'
      Deployment shop-a1a390/api:
        metadata: {creationTimestamp: '2026-06-01T09:58:51Z'}
        status:
          conditions:
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T09:58:51Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T09:58:51Z', reason: ReplicaSetUpdated, message: ReplicaSet
              "api-7bd4c56cd5" is progressing.}
      Deployment shop-a1a390/web:
        metadata: {creationTimestamp: '2026-06-01T09:58:51Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T09:58:51Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-75d44f9b6f" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T09:59:05Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Pod shop-e0e890/backfill-qn4cz:
        metadata: {creationTimestamp: '2026-06-01T09:59:06Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T09:59:06Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T09:59:06Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T09:59:06Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T09:59:06Z'}
          startTime: '2026-06-01T09:59:06Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T09:59:06Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      culprit: ConfigMap storefront/thing
      certainty: likely
      also: [webhook-service-missing]
      plan: remove-webhook+remove-finalizer
      steps: [delete ValidatingWebhookConfiguration hook5c388f, patch ConfigMap storefront/thing]
