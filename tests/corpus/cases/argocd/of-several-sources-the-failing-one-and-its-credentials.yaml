about: Of several sources the failing one and its credentials are named.
ask: why-stuck app argocd-4ed4b5/app-1c5cc0
expect:
  verdict: stuck
  cause: argocd-repo-auth
  culprit: Secret argocd-4ed4b5/private
  certainty: confirmed
  never_says: [s3cret-token]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-1c5cc0, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    sources:
    - {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
    - {ref: values, repoURL: 'https://robot:s3cret-token@private.example/values.git'}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 2 of 2: rpc error: code = Unknown desc
        = failed to list refs: authentication required', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: v1
  kind: Secret
  metadata:
    name: private
    namespace: argocd-4ed4b5
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {argocd.argoproj.io/secret-type: repo-creds}
  data: {password: aHVudGVyMi1odW50ZXIy, url: aHR0cHM6Ly9wcml2YXRlLmV4YW1wbGUv}
  type: Opaque
- apiVersion: v1
  kind: Secret
  metadata:
    name: registry
    namespace: argocd-4ed4b5
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {argocd.argoproj.io/secret-type: repository}
  data: {password: aHVudGVyMi1odW50ZXIy, type: aGVsbQ==, url: cmVnaXN0cnkuZXhhbXBsZS9jaGFydHM=}
  type: Opaque
