about: The store that an ExternalSecret names was never made.
ask: why-stuck externalsecret shop/db
expect:
  verdict: stuck
  cause: secret-store-missing
  certainty: confirmed
  says: [the store `main`]
objects:
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: db, namespace: shop}
  spec:
    secretStoreRef: {kind: SecretStore, name: main}
    data:
    - secretKey: url
      remoteRef: {key: prod/db}
  status:
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:20:00Z', reason: SecretSyncedError, message: could
        not get secret data from provider}
kinds:
- {apiVersion: external-secrets.io/v1, kind: SecretStore}
variants:
  operator-never-looked:
    about: It has no status at all.
    add:
    - apiVersion: external-secrets.io/v1
      kind: SecretStore
      metadata: {name: main, namespace: shop}
      spec:
        provider:
          fake:
            data: []
      status:
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z', reason: Valid}
    change:
      ExternalSecret shop/db: {status: null}
    expect: {verdict: stuck, cause: secret-operator-silent, certainty: likely}
  store-is-of-the-other-kind:
    about: A ClusterSecretStore has that name.
    add:
    - apiVersion: external-secrets.io/v1
      kind: ClusterSecretStore
      metadata: {name: main}
      spec:
        provider:
          fake:
            data: []
      status:
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-29T12:00:00Z', reason: Valid}
    expect:
      verdict: stuck
      also: [secret-store-missing]
      says: [ClusterSecretStore `main`]
