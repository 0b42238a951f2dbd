about: A revision that someone rolled back from is not deployed again.
ask: why-stuck app argocd-4223d4/app-93c7d3
expect:
  verdict: stuck
  cause: argocd-sync-not-started
  culprit: Application argocd-4223d4/app-93c7d3
  certainty: confirmed
  says: [rolled back]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-93c7d3, namespace: argocd-4223d4}
  spec:
    destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-4223d4
    health: {status: Healthy}
    history:
    - {deployedAt: '2026-06-01T02:59:10Z', id: 0, revision: 4f2a9c1000000000000000000000000000000000}
    - {deployedAt: '2026-06-01T03:59:10Z', id: 1, revision: c81e5f4000000000000000000000000000000000}
    - {deployedAt: '2026-06-01T04:59:10Z', id: 2, revision: 4f2a9c1000000000000000000000000000000000}
    operationState:
      finishedAt: '2026-06-01T11:29:10Z'
      message: ''
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Succeeded
      startedAt: '2026-06-01T11:29:10Z'
      syncResult:
        resources: []
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: c81e5f4000000000000000000000000000000000, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: default, namespace: argocd-4223d4}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
variants:
  argocd-sync:
    ask: argocd sync argocd-4223d4/app-93c7d3
    change:
      Application argocd-4223d4/app-93c7d3:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          history:
          - {deployedAt: '2026-06-01T02:59:09Z', id: 0, revision: 4f2a9c1000000000000000000000000000000000}
          - {deployedAt: '2026-06-01T03:59:09Z', id: 1, revision: c81e5f4000000000000000000000000000000000}
          - {deployedAt: '2026-06-01T04:59:09Z', id: 2, revision: 4f2a9c1000000000000000000000000000000000}
          operationState: {finishedAt: '2026-06-01T11:29:09Z', startedAt: '2026-06-01T11:29:09Z'}
          reconciledAt: '2026-06-01T11:58:09Z'
      AppProject argocd-4223d4/default:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect:
      verdict: stuck
      cause: requested
      culprit: Application argocd-4223d4/app-93c7d3
      certainty: confirmed
      plan: argocd-sync
      steps: [patch Application argocd-4223d4/app-93c7d3, wait Application argocd-4223d4/app-93c7d3]
      says: [rolled back]
  argocd-sync-not-started:
    ask: why-stuck app argocd-4223d4/app-2c63c6
    remove: [Application argocd-4223d4/app-93c7d3]
    change:
      AppProject argocd-4223d4/default:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-2c63c6, namespace: argocd-4223d4}
      spec:
        destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-4223d4
        health: {status: Healthy}
        history:
        - {deployedAt: '2026-06-01T02:59:10Z', id: 0, revision: 4f2a9c1000000000000000000000000000000000}
        operationState:
          finishedAt: '2026-06-01T11:29:10Z'
          message: ''
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Succeeded
          startedAt: '2026-06-01T11:29:10Z'
          syncResult:
            resources: []
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: c81e5f4000000000000000000000000000000000, status: OutOfSync}
    expect:
      verdict: stuck
      cause: argocd-sync-not-started
      culprit: Application argocd-4223d4/app-2c63c6
      certainty: confirmed
      plan: argocd-sync
      steps: [patch Application argocd-4223d4/app-2c63c6, wait Application argocd-4223d4/app-2c63c6]
