about: A dead webhook that git would restore is changed at the source.
ask: why-stuck configmap storefront/thing
expect:
  verdict: stuck
  cause: webhook-service-missing
  culprit: ValidatingWebhookConfiguration hookf1ceae
  certainty: confirmed
  also: [finalizer-orphaned]
  says: [git.example/platform]
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: thing
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [vendor0970a1.io/cleanup]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    name: hookf1ceae
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {argocd.argoproj.io/tracking-id: 'vendor0970a1:admissionregistration.k8s.io/ValidatingWebhookConfiguration:/hookf1ceae'}
  webhooks:
  - name: hookf1ceae.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: gone, path: /validate, port: 26024}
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
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: vendor0970a1, namespace: storefront}
  spec:
    destination: {server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: policy, repoURL: 'https://git.example/platform'}
    syncPolicy:
      automated: {selfHeal: true}
