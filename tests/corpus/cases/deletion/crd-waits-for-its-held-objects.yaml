about: A crd waits for its held objects.
ask: why-stuck crd gadgets.vendora59183.io
expect:
  verdict: stuck
  cause: finalizer-orphaned
  culprit: Gadget storefront/one
  certainty: confirmed
  plan: remove-finalizer
  steps: [patch Gadget storefront/one]
objects:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: gadgets.vendora59183.io
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [customresourcecleanup.apiextensions.k8s.io]
  spec:
    group: vendora59183.io
    names: {plural: gadgets, kind: Gadget}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema: {}
      subresources: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
    - {type: Terminating, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: InstanceDeletionInProgress,
      message: CustomResource deletion is in progress}
- apiVersion: vendora59183.io/v1
  kind: Gadget
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [vendora59183.io/cleanup]
    generation: 2
    name: one
    namespace: storefront
