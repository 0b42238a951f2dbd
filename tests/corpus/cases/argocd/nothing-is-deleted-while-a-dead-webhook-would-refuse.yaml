about: Nothing is deleted while a dead webhook would refuse its new pods.
ask: why-stuck app argocd-4223d4/app-38dbbb
expect: {verdict: stuck, cause: argocd-immutable-field, culprit: Deployment shop-e0e890/guarded, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-38dbbb, namespace: argocd-4223d4}
  spec:
    destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-4223d4
    health: {status: Healthy}
    operationState:
      finishedAt: '2026-06-01T11:29:10Z'
      message: 'one or more objects failed to apply, reason: Deployment.apps "guarded" is invalid: spec.selector: Invalid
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
    - {group: apps, kind: Deployment, name: guarded, namespace: shop-e0e890, status: OutOfSync}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guarded
    namespace: shop-e0e890
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guarded}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guarded}
    template:
      metadata:
        labels: {app: guarded}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetCreated, message: Created
        new replica set "guarded-7c6df9dd4c"}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: FailedCreate, message: 'Internal
        error occurred: failed calling webhook "hook146d95.sandbox.example": failed to call webhook: Post "https://gone.shop-e0e890.svc:25382/validate?timeout=5s":
        service "gone" not found'}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: hook146d95, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: hook146d95.sandbox.example
    clientConfig:
      service: {namespace: shop-e0e890, name: gone, path: /validate, port: 25382}
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [pods]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: shop-e0e890}
    objectSelector: {}
    timeoutSeconds: 5
