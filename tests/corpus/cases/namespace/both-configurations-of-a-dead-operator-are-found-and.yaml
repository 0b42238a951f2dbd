about: Both configurations of a dead operator are found and no other.
ask: why-stuck ns vault4a2394
expect:
  verdict: stuck
  cause: webhook-service-missing
  culprit: ValidatingWebhookConfiguration externalsecret-validate-vault4a2394
  certainty: confirmed
  plan: remove-webhook
  steps: [delete ValidatingWebhookConfiguration externalsecret-validate-vault4a2394, delete ValidatingWebhookConfiguration
      secretstore-validate-vault4a2394, patch Namespace vault4a2394]
  says: ['`externalsecrets.external-secrets.io`']
kinds:
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  shortNames: [es]
- apiVersion: external-secrets.io/v1
  kind: SecretStore
  shortNames: [ss]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: vault4a2394
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: vault4a2394}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: vault-eso-test, namespace: vault4a2394}
  spec:
    data:
    - remoteRef: {key: test}
      secretKey: token
    refreshInterval: 1h0m0s
    secretStoreRef: {kind: SecretStore, name: vault}
    target: {creationPolicy: Owner, deletionPolicy: Retain}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: externalsecret-validate-vault4a2394, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: validate.externalsecret.external-secrets.io
    clientConfig:
      service: {namespace: vault4a2394, name: external-secrets-webhook, path: /validate-externalsecret, port: 25665}
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: [external-secrets.io]
      apiVersions: ['*']
      resources: [externalsecrets]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: vault4a2394}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: hookb6f89b, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: hookb6f89b.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: unrelated, path: /validate, port: 25665}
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
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: secretstore-validate-vault4a2394, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: validate.secretstore.external-secrets.io
    clientConfig:
      service: {namespace: vault4a2394, name: external-secrets-webhook, path: /validate-secretstore, port: 25665}
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: [external-secrets.io]
      apiVersions: ['*']
      resources: [secretstores]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: vault4a2394}
    objectSelector: {}
    timeoutSeconds: 5
