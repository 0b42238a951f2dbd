about: An active namespace is healthy and is not forced.
ask: why-stuck ns storefront
expect: {verdict: healthy}
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
variants:
  namespace-not-terminating:
    ask: force-finalize storefront
    change:
      Namespace storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect: {verdict: healthy, cause: namespace-not-terminating, culprit: Namespace storefront, certainty: confirmed}
  namespace-not-terminating-2:
    ask: force-finalize ns storefront
    change:
      Namespace storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect: {verdict: healthy, cause: namespace-not-terminating, culprit: Namespace storefront, certainty: confirmed}
  namespace-not-terminating-3:
    ask: force-finalize ns/storefront
    change:
      Namespace storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect: {verdict: healthy, cause: namespace-not-terminating, culprit: Namespace storefront, certainty: confirmed}
  namespace-not-terminating-4:
    ask: force-finalize -n storefront
    change:
      Namespace storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
    expect: {verdict: healthy, cause: namespace-not-terminating, culprit: Namespace storefront, certainty: confirmed}
