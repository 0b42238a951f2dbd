about: Without the right to read secrets the answer says so.
ask: helm adopt storefront/web cm/marked
expect: {verdict: unknown, cause: helm-owned-by-other-release, culprit: ConfigMap storefront/marked, certainty: confirmed}
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: marked
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    annotations: {meta.helm.sh/release-name: unseen, meta.helm.sh/release-namespace: storefront}
errors:
- {resource: secrets, namespace: storefront, status: 403, message: 'secrets is forbidden: User "limited-2a756d" cannot list
    resource "secrets" in API group "" in the namespace "storefront"'}
