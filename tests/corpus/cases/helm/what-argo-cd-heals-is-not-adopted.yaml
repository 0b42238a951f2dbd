about: What argo cd heals is not adopted.
ask: helm adopt storefront/web cm/web
expect: {verdict: not-found, cause: helm-owned-by-other-tool, culprit: ConfigMap storefront/web, certainty: confirmed}
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: web
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {argocd.argoproj.io/tracking-id: 'storefront:/ConfigMap:storefront/web'}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: storefront, namespace: storefront}
  spec:
    destination: {namespace: storefront, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: web, repoURL: 'https://git.example/platform.git', targetRevision: main}
    syncPolicy:
      automated: {selfHeal: true}
