about: A server wide ban on replace is respected.
ask: argocd sync argocd-0be39d/app-17c992
expect:
  verdict: healthy
  cause: requested
  culprit: Application argocd-0be39d/app-17c992
  certainty: confirmed
  plan: argocd-sync
  steps: [patch Application argocd-0be39d/app-17c992, wait Application argocd-0be39d/app-17c992]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-17c992, namespace: argocd-0be39d}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
    syncPolicy:
      syncOptions: [Replace=true, Force=true]
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:58:51Z', generation: 1, name: default, namespace: argocd-0be39d}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
variants:
  argocd-action-declined:
    remove: [AppProject argocd-0be39d/default]
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: argocd-cmd-params-cm, namespace: argocd-0be39d, creationTimestamp: '2026-06-01T11:59:10Z'}
      data: {server.sync.replace.allowed: 'false'}
    expect: {verdict: healthy, cause: argocd-action-declined, culprit: Application argocd-0be39d/app-17c992, certainty: confirmed}
