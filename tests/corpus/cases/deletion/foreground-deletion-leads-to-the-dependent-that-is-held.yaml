about: A foreground deletion leads to the dependent that is held.
ask: why-stuck configmap storefront/parent
expect:
  verdict: stuck
  cause: finalizer-orphaned
  culprit: Secret storefront/child
  certainty: likely
  plan: remove-finalizer
  steps: [patch Secret storefront/child]
  says: [waits for Secret]
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: parent
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [foregroundDeletion]
- apiVersion: v1
  kind: Secret
  metadata:
    name: child
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: parent, controller: true, blockOwnerDeletion: true}
    finalizers: [vendord4594e.io/cleanup]
  type: Opaque
