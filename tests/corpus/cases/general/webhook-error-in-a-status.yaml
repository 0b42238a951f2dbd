about: A webhook error in a message is followed while it is true.
ask: why-stuck widgets.toys4e9427.io storefront/one
expect:
  verdict: stuck
  cause: webhook-service-missing
  culprit: ValidatingWebhookConfiguration hook816260
  certainty: confirmed
  also: [status-reports-failure]
  plan: remove-webhook
  steps: [delete ValidatingWebhookConfiguration hook816260]
objects:
- apiVersion: toys4e9427.io/v1
  kind: Widget
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: one, namespace: storefront}
  status:
    conditions:
    - {message: 'failed calling webhook "hook816260.sandbox.example": service "gone" not found', reason: ApplyFailed, status: 'False',
      type: Ready}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: hook816260, generation: 1}
  webhooks:
  - name: hook816260.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: gone, path: /validate, port: 22782}
    rules:
    - operations: [UPDATE, DELETE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [secrets]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector: {}
    timeoutSeconds: 5
variants:
  status-reports-failure:
    remove: [ValidatingWebhookConfiguration hook816260]
    change:
      Widget storefront/one:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect: {verdict: stuck, cause: status-reports-failure, culprit: Widget storefront/one, certainty: likely}
