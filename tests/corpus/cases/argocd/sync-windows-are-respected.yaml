about: Sync windows are respected.
ask: why-stuck app argocd-0be39d/app-a54527
expect: {verdict: stuck, cause: argocd-sync-window, culprit: AppProject argocd-0be39d/team-ccfd8c, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-a54527, namespace: argocd-0be39d}
  operation:
    initiatedBy: {username: admin}
    sync: {revision: 4f2a9c1000000000000000000000000000000000}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: team-ccfd8c
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    operationState:
      message: Sync operation blocked by sync window
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Running
      startedAt: '2026-06-01T11:29:10Z'
      syncResult:
        resources: []
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: team-ccfd8c, namespace: argocd-0be39d}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
    syncWindows:
    - applications: ['*']
      duration: 1h
      kind: deny
      manualSync: false
      schedule: '* * * * *'
variants:
  argocd-sync-window:
    ask: argocd sync argocd-0be39d/app-a54527
    change:
      Application argocd-0be39d/app-a54527:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          operationState: {startedAt: '2026-06-01T11:29:09Z'}
          reconciledAt: '2026-06-01T11:58:09Z'
      AppProject argocd-0be39d/team-ccfd8c:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect: {verdict: stuck, cause: argocd-sync-window, culprit: AppProject argocd-0be39d/team-ccfd8c, certainty: confirmed}
  argocd-sync-window-2:
    ask: why-stuck app argocd-0be39d/app-723921
    remove: [Application argocd-0be39d/app-a54527, AppProject argocd-0be39d/team-ccfd8c]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-723921, namespace: argocd-0be39d}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: team-563ea4
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
        syncPolicy:
          automated: {selfHeal: true}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: team-563ea4, namespace: argocd-0be39d}
      spec:
        destinations:
        - {namespace: '*', server: '*'}
        sourceRepos: ['*']
        syncWindows:
        - applications: ['*']
          duration: 1h
          kind: deny
          manualSync: true
          schedule: '* * * * *'
    expect: {verdict: stuck, cause: argocd-sync-window, culprit: AppProject argocd-0be39d/team-563ea4, certainty: confirmed}
  argocd-sync:
    ask: argocd sync argocd-0be39d/app-723921
    remove: [Application argocd-0be39d/app-a54527, AppProject argocd-0be39d/team-ccfd8c]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-723921, namespace: argocd-0be39d}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: team-563ea4
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
        syncPolicy:
          automated: {selfHeal: true}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: team-563ea4, namespace: argocd-0be39d}
      spec:
        destinations:
        - {namespace: '*', server: '*'}
        sourceRepos: ['*']
        syncWindows:
        - applications: ['*']
          duration: 1h
          kind: deny
          manualSync: true
          schedule: '* * * * *'
    expect:
      verdict: stuck
      cause: requested
      culprit: Application argocd-0be39d/app-723921
      certainty: confirmed
      plan: argocd-sync
      steps: [patch Application argocd-0be39d/app-723921, wait Application argocd-0be39d/app-723921]
