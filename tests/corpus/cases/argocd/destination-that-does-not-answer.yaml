about: A destination that does not answer.
ask: why-stuck app argocd-4ed4b5/app-b7b749
expect: {verdict: stuck, cause: argocd-destination-unreachable, culprit: Application argocd-4ed4b5/app-b7b749, certainty: likely}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-b7b749, namespace: argocd-4ed4b5}
  spec:
    destination: {server: 'https://eu.example'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load live state: failed to get cluster info for "https://eu.example": i/o timeout', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
