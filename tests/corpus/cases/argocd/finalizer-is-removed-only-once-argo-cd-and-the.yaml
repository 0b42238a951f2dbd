about: The finalizer is removed only once argo cd and the resources are gone.
ask: why-stuck app argocd-a36eac/app-f11557
expect: {verdict: stuck, cause: argocd-finalizer-orphaned, culprit: Application argocd-a36eac/app-f11557, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2026-06-01T10:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T10:59:10Z'
    finalizers: [resources-finalizer.argocd.argoproj.io]
    generation: 2
    name: app-f11557
    namespace: argocd-a36eac
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Healthy}
    reconciledAt: '2026-06-01T10:58:10Z'
    resources:
    - {kind: ConfigMap, name: left, namespace: shop-a1a390, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: left, namespace: shop-a1a390, creationTimestamp: '2026-06-01T10:59:10Z'}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T10:58:57Z', generation: 1, name: default, namespace: argocd-a36eac}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
variants:
  argocd-finalizer-orphaned:
    remove: [ConfigMap shop-a1a390/left]
    expect:
      verdict: stuck
      cause: argocd-finalizer-orphaned
      culprit: Application argocd-a36eac/app-f11557
      certainty: confirmed
      plan: remove-finalizer
      steps: [patch Application argocd-a36eac/app-f11557]
