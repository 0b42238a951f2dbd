about: An unknown destination gets the registered name as a suggestion.
ask: why-stuck app argocd-4ed4b5/app-6d3fde
expect:
  verdict: stuck
  cause: argocd-destination-unknown
  culprit: Application argocd-4ed4b5/app-6d3fde
  certainty: confirmed
  says: ['`prod-eu`']
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-6d3fde, namespace: argocd-4ed4b5}
  spec:
    destination: {name: prod-ue}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'unable to find destination server: there are no clusters with this name: prod-ue', type: InvalidSpecError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: v1
  kind: Secret
  metadata:
    name: cluster-eu
    namespace: argocd-4ed4b5
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {argocd.argoproj.io/secret-type: cluster}
  data: {name: cHJvZC1ldQ==, password: aHVudGVyMi1odW50ZXIy, server: aHR0cHM6Ly9ldS5leGFtcGxl}
  type: Opaque
