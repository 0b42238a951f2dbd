about: An application that waits for its turn in a rolling sync is left to it.
ask: why-stuck app argocd-4223d4/app-74d1ec
expect: {verdict: stuck, cause: argocd-sync-not-started, culprit: ApplicationSet argocd-4223d4/staged, certainty: likely}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: app-74d1ec
    namespace: argocd-4223d4
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, controller: true, kind: ApplicationSet, name: staged}
  spec:
    destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-4223d4
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: ApplicationSet
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: staged, namespace: argocd-4223d4}
  spec:
    strategy: {type: RollingSync}
variants:
  argocd-sync-not-started:
    ask: why-stuck app argocd-4223d4/app-1709ae
    remove: [Application argocd-4223d4/app-74d1ec, ApplicationSet argocd-4223d4/staged]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: app-1709ae
        namespace: argocd-4223d4
        ownerReferences:
        - {apiVersion: argoproj.io/v1alpha1, controller: true, kind: ApplicationSet, name: plain}
      spec:
        destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-4223d4
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: ApplicationSet
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: plain, namespace: argocd-4223d4}
      spec:
        strategy: {}
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {creationTimestamp: '2026-06-01T11:58:59Z', generation: 1, name: default, namespace: argocd-4223d4}
      spec:
        destinations:
        - {namespace: '*', server: '*'}
        sourceRepos: ['*']
    expect:
      verdict: stuck
      cause: argocd-sync-not-started
      culprit: Application argocd-4223d4/app-1709ae
      certainty: confirmed
      plan: argocd-sync
      steps: [patch Application argocd-4223d4/app-1709ae, wait Application argocd-4223d4/app-1709ae]
