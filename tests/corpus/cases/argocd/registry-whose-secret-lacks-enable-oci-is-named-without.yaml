about: A registry whose secret lacks enable oci is named without its password.
ask: why-stuck app argocd-4ed4b5/app-787fe2
expect:
  verdict: stuck
  cause: argocd-oci-not-enabled
  culprit: Secret argocd-4ed4b5/registry
  certainty: confirmed
  never_says: [hunter2]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-787fe2, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = `helm dependency build` failed exit status 1: Error: could not download oci://registry.example/charts/db: pull access
        denied', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: v1
  kind: Secret
  metadata:
    name: registry
    namespace: argocd-4ed4b5
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {argocd.argoproj.io/secret-type: repository}
  data: {password: aHVudGVyMi1odW50ZXIy, type: aGVsbQ==, url: cmVnaXN0cnkuZXhhbXBsZS9jaGFydHM=}
  type: Opaque
