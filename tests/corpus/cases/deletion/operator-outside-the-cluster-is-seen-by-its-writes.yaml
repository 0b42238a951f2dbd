about: An operator outside the cluster is seen by its writes.
ask: why-stuck databases.vendor0342de.io storefront/db
expect: {verdict: stuck, cause: finalizer-owner-unknown, culprit: Database storefront/db, certainty: likely}
objects:
- apiVersion: vendor0342de.io/v1
  kind: Database
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [vendor0342de.io/drop]
    generation: 2
    managedFields:
    - fieldsV1:
        f:metadata: {}
      manager: sandbox
      operation: Update
      time: '2026-06-01T11:59:09Z'
    - fieldsV1:
        f:status: {}
      manager: sandbox
      operation: Update
      subresource: status
      time: '2026-06-01T11:59:10Z'
    name: db
    namespace: storefront
  status: {phase: TakingFinalSnapshot}
variants:
  finalizer-orphaned:
    change:
      Database storefront/db:
        metadata: {managedFields: null, creationTimestamp: '2026-06-01T09:59:09Z', deletionTimestamp: '2026-06-01T09:59:09Z'}
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      culprit: Database storefront/db
      certainty: confirmed
      plan: remove-finalizer
      steps: [patch Database storefront/db]
