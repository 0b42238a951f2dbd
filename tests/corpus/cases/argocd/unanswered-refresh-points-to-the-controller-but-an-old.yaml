about: An unanswered refresh points to the controller but an old status alone does not.
ask: why-stuck app argocd-4ed4b5/app-6d38b6
expect: {verdict: stuck, cause: argocd-controller-down, culprit: Application argocd-4ed4b5/app-6d38b6, certainty: likely}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {argocd.argoproj.io/refresh: hard}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: app-6d38b6
    namespace: argocd-4ed4b5
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T08:59:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
variants:
  argocd-controller-down:
    ask: why-stuck app argocd-4ed4b5/app-e97e08
    remove: [Application argocd-4ed4b5/app-6d38b6]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-e97e08, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
        syncPolicy:
          automated: {}
      status:
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T08:59:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {creationTimestamp: '2026-06-01T11:59:00Z', generation: 1, name: default, namespace: argocd-4ed4b5}
      spec:
        destinations:
        - {namespace: '*', server: '*'}
        sourceRepos: ['*']
    expect: {verdict: stuck, cause: argocd-controller-down, culprit: Application argocd-4ed4b5/app-e97e08, certainty: likely}
  healthy:
    ask: why-stuck app argocd-4ed4b5/app-eab96b
    remove: [Application argocd-4ed4b5/app-6d38b6]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-eab96b, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T08:59:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    expect:
      verdict: healthy
      says: [may be out of date]
