about: A prune that waits for confirmation is left to a person.
ask: why-stuck app argocd-0be39d/app-120fae
expect: {verdict: stuck, cause: argocd-confirmation-needed, culprit: ConfigMap shop-da1b0a/ledger, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-120fae, namespace: argocd-0be39d}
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
      message: waiting for pruning confirmation of /ConfigMap/ledger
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
