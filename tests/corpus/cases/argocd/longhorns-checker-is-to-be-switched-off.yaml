about: Longhorns checker is to be switched off.
ask: why-stuck app argocd-0be39d/app-02b417
expect:
  verdict: stuck
  cause: argocd-longhorn-pre-upgrade
  culprit: Job shop-da1b0a/longhorn-pre-upgrade
  certainty: likely
  says: ['preUpgradeChecker.jobEnabled: false']
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-02b417, namespace: argocd-0be39d}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    operationState:
      finishedAt: '2026-06-01T11:29:10Z'
      message: one or more synchronization tasks completed unsuccessfully
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Failed
      startedAt: '2026-06-01T11:29:10Z'
      syncResult:
        resources:
        - {group: batch, hookPhase: Failed, hookType: PreSync, kind: Job, message: Job has reached the specified backoff limit,
          name: longhorn-pre-upgrade, namespace: shop-da1b0a, status: Synced, version: v1}
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
