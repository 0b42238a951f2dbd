about: Self heal is blamed only if no full sync ran for the revision.
ask: why-stuck app argocd-0be39d/app-20ed65
expect:
  verdict: stuck
  cause: argocd-hooks-skipped
  culprit: Application argocd-0be39d/app-20ed65
  certainty: likely
  plan: argocd-sync
  steps: [patch Application argocd-0be39d/app-20ed65, wait Application argocd-0be39d/app-20ed65]
  says: [migrations]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-20ed65, namespace: argocd-0be39d}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
    syncPolicy:
      automated: {selfHeal: true}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    operationState:
      finishedAt: '2026-06-01T11:29:10Z'
      message: ''
      operation:
        initiatedBy: {automated: true}
        sync:
          resources:
          - {kind: ConfigMap, name: a}
          revision: 4f2a9c1000000000000000000000000000000000
      phase: Succeeded
      startedAt: '2026-06-01T11:29:10Z'
      syncResult:
        resources: []
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:58:57Z', generation: 1, name: default, namespace: argocd-0be39d}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
variants:
  healthy:
    ask: why-stuck app argocd-0be39d/app-c73bb6
    remove: [Application argocd-0be39d/app-20ed65, AppProject argocd-0be39d/default]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-c73bb6, namespace: argocd-0be39d}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
        syncPolicy:
          automated: {selfHeal: true}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        history:
        - {deployedAt: '2026-05-31T11:59:09Z', id: 0, revision: 4f2a9c1000000000000000000000000000000000}
        operationState:
          finishedAt: '2026-06-01T11:29:09Z'
          message: ''
          operation:
            initiatedBy: {automated: true}
            sync:
              resources:
              - {kind: ConfigMap, name: a}
              revision: 4f2a9c1000000000000000000000000000000000
          phase: Succeeded
          startedAt: '2026-06-01T11:29:09Z'
          syncResult:
            resources: []
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:09Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    expect: {verdict: healthy}
