about: A leftover pair of configurations is removed together and comes back on undo.
ask: 'explain ''500: Internal error occurred: failed calling webhook "storefront.sandbox.example": failed to call webhook:
  Post "https://removed.storefront.svc:22782/validate?timeout=5s": service "removed" not found'''
expect:
  verdict: stuck
  cause: webhook-service-missing
  culprit: MutatingWebhookConfiguration storefront
  certainty: confirmed
  rows: [webhook-service-missing]
  plan: remove-webhook
  steps: [delete MutatingWebhookConfiguration storefront, delete ValidatingWebhookConfiguration storefront]
  says: [removed]
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: removed, path: /validate, port: 22782}
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [configmaps]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector:
      matchLabels: {app: guarded}
    timeoutSeconds: 5
    reinvocationPolicy: Never
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: removed, path: /validate, port: 22782}
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [configmaps]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector:
      matchLabels: {app: guarded}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
variants:
  webhook-service-missing:
    ask: why-stuck mutatingwebhookconfiguration storefront
    expect:
      verdict: stuck
      cause: webhook-service-missing
      culprit: MutatingWebhookConfiguration storefront
      certainty: confirmed
      plan: remove-webhook
      steps: [delete MutatingWebhookConfiguration storefront, delete ValidatingWebhookConfiguration storefront]
      says: [removed]
  webhook-service-missing-2:
    ask: why-stuck webhook storefront
    expect:
      verdict: stuck
      cause: webhook-service-missing
      culprit: MutatingWebhookConfiguration storefront
      certainty: confirmed
      plan: remove-webhook
      steps: [delete MutatingWebhookConfiguration storefront, delete ValidatingWebhookConfiguration storefront]
      says: [removed]
