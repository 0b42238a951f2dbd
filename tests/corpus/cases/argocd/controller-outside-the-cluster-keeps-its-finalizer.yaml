about: A controller outside the cluster keeps its finalizer.
ask: why-stuck app argocd-4223d4/app-b83b23
expect:
  verdict: stuck
  cause: argocd-finalizer-orphaned
  culprit: Application argocd-4223d4/app-b83b23
  certainty: confirmed
  plan: remove-finalizer
  steps: [patch Application argocd-4223d4/app-b83b23]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [post-delete-finalizer.argocd.argoproj.io]
    generation: 2
    name: app-b83b23
    namespace: argocd-4223d4
  spec:
    destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-4223d4
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:09Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:02Z', generation: 1, name: default, namespace: argocd-4223d4}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
variants:
  progressing:
    change:
      Application argocd-4223d4/app-b83b23:
        metadata: {generation: 3}
        status: {reconciledAt: '2026-06-01T11:59:40Z'}
    expect: {verdict: progressing}
