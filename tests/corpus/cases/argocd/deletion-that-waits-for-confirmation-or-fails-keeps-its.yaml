about: A deletion that waits for confirmation or fails keeps its finalizer.
ask: why-stuck app argocd-a36eac/app-4d7eeb
expect: {verdict: stuck, cause: argocd-confirmation-needed, culprit: ConfigMap shop-a1a390/ledger, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [resources-finalizer.argocd.argoproj.io]
    generation: 2
    name: app-4d7eeb
    namespace: argocd-a36eac
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {kind: ConfigMap, name: ledger, namespace: shop-a1a390, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: ledger
    namespace: shop-a1a390
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {argocd.argoproj.io/sync-options: Delete=confirm}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:58:57Z', generation: 1, name: default, namespace: argocd-a36eac}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
variants:
  argocd-deletion-blocked:
    ask: why-stuck app argocd-a36eac/app-25adbb
    remove: [Application argocd-a36eac/app-4d7eeb, ConfigMap shop-a1a390/ledger]
    change:
      AppProject argocd-a36eac/default:
        metadata: {creationTimestamp: '2026-06-01T11:58:56Z'}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        creationTimestamp: '2026-06-01T11:59:09Z'
        deletionGracePeriodSeconds: 0
        deletionTimestamp: '2026-06-01T11:59:09Z'
        finalizers: [resources-finalizer.argocd.argoproj.io]
        generation: 2
        name: app-25adbb
        namespace: argocd-a36eac
      spec:
        destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'configmaps "routes" is forbidden: User "argocd" cannot delete resource "configmaps"', type: DeletionError}
        controllerNamespace: argocd-a36eac
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:09Z'
        resources:
        - {kind: ConfigMap, name: routes, namespace: shop-a1a390, status: Synced}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: routes, namespace: shop-a1a390, creationTimestamp: '2026-06-01T11:59:09Z'}
    expect: {verdict: stuck, cause: argocd-deletion-blocked, culprit: Application argocd-a36eac/app-25adbb, certainty: likely}
