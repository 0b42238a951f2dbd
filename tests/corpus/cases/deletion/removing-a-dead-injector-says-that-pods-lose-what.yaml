about: Removing a dead injector says that pods lose what it added.
ask: why-stuck configmap storefront/thing
expect:
  verdict: stuck
  cause: finalizer-orphaned
  culprit: ConfigMap storefront/thing
  certainty: likely
  also: [webhook-service-missing]
  plan: remove-webhook+remove-finalizer
  steps: [delete MutatingWebhookConfiguration storefront, patch ConfigMap storefront/thing]
  says: [sidecar]
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: thing
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [vendor845183.io/cleanup]
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: gone, path: /validate, port: 25665}
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [pods]
      scope: '*'
    - operations: [CREATE, UPDATE, DELETE]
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
    reinvocationPolicy: Never
