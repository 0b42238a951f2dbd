about: A composite selects by a label that no Composition has.
ask: why-stuck sqlinstance team-a/orders-db
expect:
  verdict: stuck
  cause: selector-matches-nothing
  culprit: SQLInstance team-a/orders-db
  says: [provider=amazon, Composition `sql-aws` has `provider=aws`]
objects:
- apiVersion: platform.example.org/v1alpha1
  kind: SQLInstance
  metadata: {name: orders-db, namespace: team-a}
  spec:
    compositionSelector: {matchLabels: {provider: amazon}}
    resourceRef: {apiVersion: platform.example.org/v1alpha1, kind: XSQLInstance, name: orders-db-x7k2p}
    writeConnectionSecretToRef: {name: orders-db}
  status:
    conditions:
    - type: Synced
      status: 'True'
      reason: ReconcileSuccess
      lastTransitionTime: '2026-06-01T10:00:00Z'
    - type: Ready
      status: 'False'
      reason: Waiting
      message: Claim is waiting for composite resource to become Ready
      lastTransitionTime: '2026-06-01T10:00:00Z'
- apiVersion: platform.example.org/v1alpha1
  kind: XSQLInstance
  metadata: {name: orders-db-x7k2p}
  spec:
    compositionSelector: {matchLabels: {provider: amazon}}
    claimRef:
      apiVersion: platform.example.org/v1alpha1
      kind: SQLInstance
      name: orders-db
      namespace: team-a
  status:
    conditions:
    - type: Synced
      status: 'False'
      reason: ReconcileError
      message: 'cannot select Composition: no compatible Compositions found'
      lastTransitionTime: '2026-06-01T10:00:00Z'
- apiVersion: apiextensions.crossplane.io/v1
  kind: Composition
  metadata: {name: sql-aws, labels: {provider: aws}}
  spec: {compositeTypeRef: {apiVersion: platform.example.org/v1alpha1, kind: XSQLInstance}}
