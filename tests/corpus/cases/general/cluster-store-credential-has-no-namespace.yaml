about: A cluster-wide store names its Secret without a namespace, so it is looked for in each user's.
ask: why-stuck externalsecret billing/database-user
expect:
  verdict: stuck
  cause: reference-wrong-namespace
  culprit: ClusterSecretStore gcp-store
  says: ['Set `namespace: external-secrets`', secretAccessKeySecretRef]
objects:
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: database-user, namespace: billing}
  spec:
    refreshInterval: 1h
    secretStoreRef: {kind: ClusterSecretStore, name: gcp-store}
    target: {name: database-user}
    data: [{secretKey: password, remoteRef: {key: prod-db-password}}]
  status:
    conditions:
    - type: Ready
      status: 'False'
      reason: SecretSyncedError
      message: could not get secret data from provider
      lastTransitionTime: '2026-06-01T10:00:00Z'
- apiVersion: v1
  kind: Event
  metadata: {name: database-user.1, namespace: billing}
  involvedObject:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    name: database-user
    namespace: billing
  type: Warning
  reason: UpdateFailed
  message: 'error processing spec.data[0] (key: prod-db-password), err: unable to create GCP secretmanager client: cannot get Kubernetes
    secret "gcpsm-secret": secrets "gcpsm-secret" not found'
  count: 14
  lastTimestamp: '2026-06-01T11:58:00Z'
- apiVersion: external-secrets.io/v1
  kind: ClusterSecretStore
  metadata: {name: gcp-store}
  spec:
    provider:
      gcpsm:
        projectID: shop-prod
        auth: {secretRef: {secretAccessKeySecretRef: {name: gcpsm-secret, key: credentials}}}
  status:
    conditions: [{type: Ready, status: 'True', reason: Valid, lastTransitionTime: '2026-06-01T10:00:00Z'}]
- apiVersion: v1
  kind: Secret
  metadata: {name: gcpsm-secret, namespace: external-secrets}
  data: {credentials: eA==}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: external-secrets, namespace: external-secrets}
  spec:
    replicas: 1
    selector: {matchLabels: {app: external-secrets}}
    template:
      metadata: {labels: {app: external-secrets}}
      spec:
        serviceAccountName: external-secrets
        containers: [{name: manager, image: 'ghcr.io/external-secrets/external-secrets:v0.18.2'}]
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: external-secrets-0, namespace: external-secrets, labels: {app: external-secrets}}
  spec:
    serviceAccountName: external-secrets
    containers: [{name: manager, image: 'ghcr.io/external-secrets/external-secrets:v0.18.2'}]
  status:
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
    phase: Running
kinds: [{apiVersion: external-secrets.io/v1, kind: SecretStore}]
variants:
  wrong-kind:
    about: The store is named as a namespaced one.
    change:
      ExternalSecret billing/database-user: {spec: {secretStoreRef: {kind: SecretStore}}}
      Event billing/database-user.1:
        message: could not get SecretStore "gcp-store", SecretStore.external-secrets.io "gcp-store" not found
    expect:
      verdict: stuck
      culprit: ExternalSecret billing/database-user
      says: [to `ClusterSecretStore`]
      also: [reference-wrong-kind]
  key-missing:
    about: The Secret has the credential under another key.
    change:
      ClusterSecretStore gcp-store:
        spec:
          provider:
            gcpsm:
              auth: {secretRef: {secretAccessKeySecretRef: {namespace: external-secrets, key: key.json}}}
      Event billing/database-user.1: {message: 'cannot find secret data for key: "key.json"'}
    expect:
      verdict: stuck
      cause: reference-part-missing
      culprit: ClusterSecretStore gcp-store
      says: [key `key.json`, '`credentials`']
  entry-missing:
    about: The provider has no such entry.
    change:
      Event billing/database-user.1: {message: 'error processing spec.data[0] (key: prod-db-password), err: Secret does not exist'}
    expect:
      verdict: stuck
      culprit: ExternalSecret billing/database-user
      says: ['spec.data[0].remoteRef.key']
      also: [setting-at-fault]
