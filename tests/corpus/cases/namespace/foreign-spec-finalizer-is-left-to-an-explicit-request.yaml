about: A foreign spec finalizer is left to an explicit request.
ask: why-stuck ns storefront
expect:
  verdict: stuck
  cause: namespace-spec-finalizer
  culprit: Namespace storefront
  certainty: confirmed
  says: [old.io/origin, spec.finalizers]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [old.io/origin]
  status: {phase: Terminating}
variants:
  namespace-spec-finalizer:
    ask: 'explain ''object is being deleted: namespaces "storefront" already exists'''
    expect:
      verdict: stuck
      cause: namespace-spec-finalizer
      culprit: Namespace storefront
      certainty: confirmed
      rows: [namespace-terminating]
      says: [old.io/origin, spec.finalizers]
  report:
    ask: triage storefront
    expect:
      rows: [namespace-spec-finalizer]
      says: [old.io/origin, spec.finalizers]
