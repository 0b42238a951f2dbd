about: A webhook that left the source is not restored by self heal.
ask: why-stuck configmap storefront/thing
expect:
  verdict: stuck
  cause: finalizer-orphaned
  culprit: ConfigMap storefront/thing
  certainty: likely
  also: [webhook-service-missing]
  plan: remove-webhook+remove-finalizer
  steps: [delete ValidatingWebhookConfiguration hook976391, patch ConfigMap storefront/thing]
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
    name: hook976391
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {argocd.argoproj.io/tracking-id: 'app-ae0707:admissionregistration.k8s.io/ValidatingWebhookConfiguration:/hook976391'}
  webhooks:
  - name: hook976391.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: old, path: /validate, port: 25382}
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
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-ae0707, namespace: argocd-4223d4}
  spec:
    destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
    syncPolicy:
      automated: {selfHeal: true}
  status:
    controllerNamespace: argocd-4223d4
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {group: admissionregistration.k8s.io, kind: ValidatingWebhookConfiguration, name: hook976391, namespace: shop-e0e890,
      requiresPruning: true, status: OutOfSync}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: v1
  kind: Pod
  metadata:
    name: backfill-qn4cz
    namespace: shop-e0e890
    generation: 1
    creationTimestamp: '2026-06-01T11:59:05Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
    podIP: 198.18.0.36
    startTime: '2026-06-01T11:59:05Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:05Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
