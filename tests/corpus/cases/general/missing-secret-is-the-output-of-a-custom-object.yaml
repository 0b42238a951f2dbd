about: A pod lacks the Secret that a failing object names as its output.
ask: why-stuck pod shop/api
objects:
- apiVersion: v1
  kind: Pod
  metadata: {name: api, namespace: shop}
  spec:
    nodeName: node-1
    containers:
    - name: api
      image: registry.example.com/api:1
      envFrom:
      - secretRef: {name: api-env}
  status:
    phase: Pending
    containerStatuses:
    - name: api
      ready: false
      restartCount: 0
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "api-env" not found}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}
- apiVersion: acme.io/v1
  kind: AcmeSecret
  metadata: {name: api, namespace: shop}
  spec:
    managedSecretReference: {secretName: api-env}
  status:
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:00:00Z', message: Failed to sync}
expect:
  verdict: stuck
  cause: status-reports-failure
  says: [AcmeSecret `shop/api` should make it]
variants:
  namesake:
    about: The maker has no field for its output, and bears the name.
    remove: [AcmeSecret shop/api]
    add:
    - apiVersion: acme.io/v1
      kind: AcmeVaultItem
      metadata: {name: api-env, namespace: shop}
      spec: {path: a/b}
      status:
        conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:00:00Z', message: Failed to sync}
    expect: {verdict: stuck, cause: status-reports-failure, culprit: AcmeVaultItem shop/api-env}
  writes-elsewhere:
    about: Its output goes to another namespace.
    change:
      AcmeSecret shop/api:
        spec:
          managedSecretReference: {secretNamespace: other}
    expect: {verdict: stuck, cause: secret-missing, culprit: Secret shop/api-env}
