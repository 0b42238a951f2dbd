about: A source that renders nothing gets no prune.
ask: why-stuck app argocd-0be39d/app-74b471
expect: {verdict: stuck, cause: argocd-source-empty, culprit: Application argocd-0be39d/app-74b471, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-74b471, namespace: argocd-0be39d}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
    syncPolicy:
      automated: {prune: true}
  status:
    conditions:
    - {message: 'Skipping sync attempt to 4f2a9c1: auto-sync will wipe out all resources', type: SyncError}
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {kind: ConfigMap, name: last, namespace: shop-da1b0a, requiresPruning: true, status: OutOfSync}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
