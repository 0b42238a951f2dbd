about: An unconfigured destination is unchecked and never looked up in the hub.
ask: why-stuck app argocd-a36eac/app-cfaa3f
expect:
  verdict: stuck
  cause: argocd-resource-unhealthy
  culprit: Application argocd-a36eac/app-cfaa3f
  certainty: likely
  says: ['`edge` is not configured']
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-cfaa3f, namespace: argocd-a36eac}
  spec:
    destination: {name: edge, namespace: shop-a1a390}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Degraded}
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {kind: Service, name: api, namespace: shop-a1a390, status: Synced}
    - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
    - {group: apps, kind: Deployment, name: api, namespace: shop-a1a390, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
