about: A cached error whose cause has gone gets a hard refresh.
ask: why-stuck app argocd-4ed4b5/app-17c626
expect:
  verdict: stuck
  cause: argocd-cached-error
  culprit: Application argocd-4ed4b5/app-17c626
  certainty: likely
  plan: argocd-refresh
  steps: [wait Application argocd-4ed4b5/app-17c626, patch Application argocd-4ed4b5/app-17c626, wait Application argocd-4ed4b5/app-17c626]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-17c626, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = Manifest generation error (cached): /shop: app path is absolute', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
