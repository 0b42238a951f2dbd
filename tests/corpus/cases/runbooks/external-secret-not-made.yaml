about: The cluster store serves only another namespace.
ask: why-stuck externalsecret.external-secrets.io shop/db
objects:
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {name: db, namespace: shop}
  spec:
    secretStoreRef: {kind: ClusterSecretStore, name: vault}
    target: {name: db}
    data:
    - {secretKey: password, remoteRef: {key: db}}
  status:
    conditions:
    - type: Ready
      status: 'False'
      reason: SecretSyncedError
      message: could not get secret data from provider
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: external-secrets.io/v1
  kind: ClusterSecretStore
  metadata: {name: vault}
  spec: {conditions: [{namespaces: [billing]}], provider: {fake: {data: []}}}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: Valid, lastTransitionTime: '2026-06-01T11:00:00Z'}
- apiVersion: v1
  kind: Event
  metadata: {name: db.updatefailed, namespace: shop}
  involvedObject: {kind: ExternalSecret, name: db, namespace: shop}
  type: Warning
  reason: UpdateFailed
  message: 'error processing spec.data[0] (key: db), err: using cluster store "vault" is not allowed from namespace "shop":
    denied by spec.condition'
  source: {component: external-secrets}
  firstTimestamp: '2026-06-01T11:00:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  count: 20
expect:
  verdict: stuck
  cause: secret-store-excludes-namespace
  culprit: ClusterSecretStore vault
  certainty: confirmed
  says: [billing]
variants:
  just-applied:
    about: What it needs may be applied in the next seconds.
    change: &new
      ExternalSecret shop/db: {metadata: {creationTimestamp: '2026-06-01T11:59:55Z'}}
    expect: {verdict: progressing, says: [is new]}
  just-applied-with-its-pod:
    about: So may its pod wait.
    ask: why-stuck pod shop/web
    change: *new
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:59:55Z'}
      spec: {containers: [{name: app, image: web, envFrom: [{secretRef: {name: db}}]}]}
      status: {phase: Pending}
    expect: {verdict: progressing}
  just-deleted:
    about: Its earlier errors say nothing of a deletion that began while the question was being answered.
    change:
      ExternalSecret shop/db:
        metadata: {deletionTimestamp: '2026-06-01T12:00:01Z', finalizers: [externalsecrets.external-secrets.io/externalsecret-cleanup]}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: external-secrets, namespace: external-secrets}
      spec: {replicas: 0, selector: {matchLabels: {app: eso}}, template: {spec: {containers: [{name: app, image: external-secrets}]}}}
    expect: {verdict: progressing, says: [has just been deleted]}
  merge:
    about: It reports Ready, and creates nothing.
    change:
      ExternalSecret shop/db:
        spec: {target: {creationPolicy: Merge}}
        status:
          conditions:
          - type: Ready
            status: 'True'
            reason: SecretMissing
            message: secret will not be created due to CreationPolicy=Merge
            lastTransitionTime: '2026-06-01T11:00:00Z'
    remove: [Event shop/db.updatefailed]
    expect:
      verdict: stuck
      cause: external-secret-merge-target-missing
      culprit: ExternalSecret shop/db
      certainty: confirmed
