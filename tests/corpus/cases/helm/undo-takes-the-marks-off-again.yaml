about: Undo takes the marks off again.
ask: helm adopt storefront/web cm/web
expect:
  verdict: not-found
  cause: requested
  culprit: Release storefront/web
  certainty: confirmed
  plan: helm-adopt
  steps: [patch ConfigMap storefront/web]
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
