about: A fault of argo cds own is not blamed on the repository or the cluster.
ask: why-stuck app argocd-4ed4b5/app-221650
expect: {verdict: stuck, cause: argocd-namespace-not-managed, culprit: Application argocd-4ed4b5/app-221650, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-221650, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load live state: Namespace "a" for Service "b" is not managed', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
variants:
  argocd-redis-failing:
    ask: why-stuck app argocd-4ed4b5/app-45721a
    remove: [Application argocd-4ed4b5/app-221650]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-45721a, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = failed to list refs: NOAUTH Authentication required.', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:09Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-redis-failing
      culprit: Application argocd-4ed4b5/app-45721a
      certainty: confirmed
      says: ['failed to list refs: NOAUTH Authentication required.']
  argocd-redis-failing-2:
    ask: why-stuck app argocd-4ed4b5/app-6a3577
    remove: [Application argocd-4ed4b5/app-221650]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-6a3577, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = failed to list refs: dial tcp 10.0.0.9:6379: i/o timeout', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-redis-failing
      culprit: Application argocd-4ed4b5/app-6a3577
      certainty: likely
      says: ['failed to list refs: dial tcp 10.0.0.9:6379: i/o timeout']
  argocd-repo-unreachable:
    ask: why-stuck app argocd-4ed4b5/app-5f4d3d
    remove: [Application argocd-4ed4b5/app-221650]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-5f4d3d, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = failed to list refs: dial tcp 10.0.0.9:443: i/o timeout', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-repo-unreachable
      culprit: Application argocd-4ed4b5/app-5f4d3d
      certainty: confirmed
      says: ['failed to list refs: dial tcp 10.0.0.9:443: i/o timeout']
