about: A sync that waits for a hook that is gone.
ask: why-stuck app argocd-0be39d/app-8dbccc
expect:
  verdict: stuck
  cause: argocd-hook-vanished
  culprit: Job shop-da1b0a/argocd-redis-secret-init
  certainty: confirmed
  plan: argocd-terminate+argocd-sync
  steps: [patch Application argocd-0be39d/app-8dbccc, wait Application argocd-0be39d/app-8dbccc, patch Application argocd-0be39d/app-8dbccc,
    wait Application argocd-0be39d/app-8dbccc]
  says: [ttlSecondsAfterFinished]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-8dbccc, namespace: argocd-0be39d}
  operation:
    initiatedBy: {username: admin}
    sync: {revision: 4f2a9c1000000000000000000000000000000000}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    operationState:
      message: waiting for completion of hook batch/Job/argocd-redis-secret-init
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
  metadata: {creationTimestamp: '2026-06-01T11:58:58Z', generation: 1, name: default, namespace: argocd-0be39d}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
