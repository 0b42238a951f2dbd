about: A paused application is not refreshed.
ask: argocd hard-refresh argocd-7834c0/app-f84257
expect: {verdict: stuck, cause: argocd-reconcile-skipped, culprit: Application argocd-7834c0/app-f84257, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {argocd.argoproj.io/skip-reconcile: 'true'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: app-f84257
    namespace: argocd-7834c0
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
