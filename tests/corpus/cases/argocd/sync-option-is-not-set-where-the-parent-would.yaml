about: A sync option is not set where the parent would revert it.
ask: why-stuck app argocd-0be39d/app-934e11
expect:
  verdict: stuck
  cause: argocd-annotation-too-long
  culprit: Application argocd-0be39d/app-934e11
  certainty: confirmed
  plan: argocd-sync-option+argocd-sync
  steps: [patch Application argocd-0be39d/app-934e11, patch Application argocd-0be39d/app-934e11, wait Application argocd-0be39d/app-934e11]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-934e11, namespace: argocd-0be39d}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    operationState:
      finishedAt: '2026-06-01T11:29:09Z'
      message: 'one or more objects failed to apply, reason: CustomResourceDefinition.apiextensions.k8s.io "mariadbs.k8s.mariadb.com"
        is invalid: metadata.annotations: Too long: must have at most 262144 bytes'
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Failed
      startedAt: '2026-06-01T11:29:09Z'
      syncResult:
        resources: []
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:09Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: default, namespace: argocd-0be39d}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
variants:
  argocd-annotation-too-long:
    remove: [AppProject argocd-0be39d/default]
    change:
      Application argocd-0be39d/app-934e11:
        metadata:
          annotations: {argocd.argoproj.io/tracking-id: 'app-f34004:argoproj.io/Application:argocd-0be39d/app-934e11'}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-f34004, namespace: argocd-0be39d}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
        syncPolicy:
          automated: {selfHeal: true}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:09Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    expect: {verdict: stuck, cause: argocd-annotation-too-long, culprit: Application argocd-0be39d/app-934e11, certainty: confirmed}
