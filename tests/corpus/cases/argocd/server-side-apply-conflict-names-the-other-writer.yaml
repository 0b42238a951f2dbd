about: A server side apply conflict names the other writer.
ask: why-stuck app argocd-4223d4/app-3426d4
expect:
  verdict: stuck
  cause: argocd-field-conflict
  culprit: Deployment shop-e0e890/web
  certainty: confirmed
  says: ['`kubectl-edit`']
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-3426d4, namespace: argocd-4223d4}
  spec:
    destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-4223d4
    health: {status: Healthy}
    operationState:
      finishedAt: '2026-06-01T11:29:10Z'
      message: 'one or more objects failed to apply, reason: Apply failed with 1 conflict: conflict with "kubectl-edit" using
        apps/v1: .spec.replicas'
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Failed
      startedAt: '2026-06-01T11:29:10Z'
      syncResult:
        resources:
        - {group: apps, kind: Deployment, message: 'Apply failed with 1 conflict: conflict with "kubectl-edit" using apps/v1:
            .spec.replicas', name: web, namespace: shop-e0e890, status: SyncFailed, version: v1}
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
