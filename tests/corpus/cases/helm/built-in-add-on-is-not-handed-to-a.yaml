about: A built in add on is not handed to a chart of the same product.
ask: 'explain -n storefront ''Error: INSTALLATION FAILED: Unable to continue with install: ClusterRole "storefront" in namespace
  "" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key
  "app.kubernetes.io/managed-by": must be set to "Helm"; annotation validation error: missing key "meta.helm.sh/release-name":
  must be set to "web"; annotation validation error: missing key "meta.helm.sh/release-namespace": must be set to "storefront"

  '''
expect:
  verdict: stuck
  cause: helm-owned-by-other-tool
  culprit: ClusterRole storefront
  certainty: confirmed
  rows: [helm-ownership-missing]
  says: [add-on]
objects:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {addonmanager.kubernetes.io/mode: Reconcile}
variants:
  helm-owned-by-other-tool:
    change:
      ClusterRole storefront:
        metadata:
          labels: null
          annotations: {objectset.rio.cattle.io/owner-gvk: 'k3s.cattle.io/v1, Kind=Addon'}
    expect:
      verdict: stuck
      cause: helm-owned-by-other-tool
      culprit: ClusterRole storefront
      certainty: confirmed
      rows: [helm-ownership-missing]
      says: [add-on]
