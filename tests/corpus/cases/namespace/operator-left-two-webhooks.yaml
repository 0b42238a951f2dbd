about: The operator lived in the namespace, and two configurations outlived it.
ask: why-stuck ns vault
expect:
  verdict: stuck
  cause: webhook-service-missing
  culprit: ValidatingWebhookConfiguration externalsecret-validate
  certainty: confirmed
  plan: remove-webhook
  steps: [delete ValidatingWebhookConfiguration externalsecret-validate, delete ValidatingWebhookConfiguration secretstore-validate,
    patch Namespace vault]
  says: [ExternalSecret `vault/test` can't be deleted, '`externalsecrets.external-secrets.io`', then goes for good.]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: vault
    labels: {kubernetes.io/metadata.name: vault}
    deletionTimestamp: '2026-03-17T12:00:00Z'
  spec:
    finalizers: [kubernetes]
  status:
    phase: Terminating
    conditions:
    - {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-03-17T12:00:00Z', reason: ContentDeletionFailed,
      message: 'Failed to delete all resource types, 1 remaining: Internal error occurred: failed calling webhook "validate.externalsecret.external-secrets.io":
        failed to call webhook: Post "https://external-secrets-webhook.vault.svc:443/validate?timeout=10s": service "external-secrets-webhook"
        not found'}
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: test, namespace: vault}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: externalsecret-validate}
  webhooks:
  - name: validate.externalsecret.external-secrets.io
    clientConfig:
      service: {namespace: vault, name: external-secrets-webhook, port: 443}
    failurePolicy: Fail
    timeoutSeconds: 10
    rules:
    - apiGroups: [external-secrets.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE, DELETE]
      resources: [externalsecrets]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: secretstore-validate}
  webhooks:
  - name: validate.secretstore.external-secrets.io
    clientConfig:
      service: {namespace: vault, name: external-secrets-webhook, port: 443}
    failurePolicy: Fail
    timeoutSeconds: 10
    rules:
    - apiGroups: [external-secrets.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE, DELETE]
      resources: [secretstores]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: unrelated}
  webhooks:
  - name: unrelated.example
    clientConfig:
      service: {namespace: tools, name: gone, port: 443}
    failurePolicy: Fail
    timeoutSeconds: 10
    rules:
    - apiGroups: [networking.k8s.io]
      apiVersions: ['*']
      operations: [CREATE, UPDATE, DELETE]
      resources: [ingresses]
variants:
  without-wildcard-rights:
    about: Not every kind may be listed; the namespace's condition names the webhook.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    - {resource: serviceaccounts, status: 403, message: serviceaccounts is forbidden}
    - {resource: podtemplates, status: 403, message: podtemplates is forbidden}
    - {resource: replicationcontrollers, status: 403, message: replicationcontrollers is forbidden}
    - {resource: externalsecrets.external-secrets.io, status: 403, message: externalsecrets.external-secrets.io is forbidden}
    expect:
      verdict: stuck
      cause: webhook-service-missing
      culprit: ValidatingWebhookConfiguration externalsecret-validate
      certainty: confirmed
      plan: remove-webhook
      steps: [delete ValidatingWebhookConfiguration externalsecret-validate, delete ValidatingWebhookConfiguration secretstore-validate,
        patch Namespace vault]
      says: [unless something that could not be read]
  webhooks-unreadable:
    about: The configurations may not be read.
    errors:
    - {resource: validatingwebhookconfigurations.admissionregistration.k8s.io, status: 403, message: validatingwebhookconfigurations.admissionregistration.k8s.io
        is forbidden}
    expect: {verdict: unknown, look_alike_of: webhook-service-missing}
