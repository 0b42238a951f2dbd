about: A broken source gets advice and no restart or refresh.
ask: why-stuck app argocd-4ed4b5/app-9aed2e
expect: {verdict: stuck, cause: argocd-chart-missing, culprit: Application argocd-4ed4b5/app-9aed2e, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-9aed2e, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = error fetching chart: chart "web" version "1.4.0" not found in https://charts.example repository', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
variants:
  argocd-chart-repo-moved:
    ask: why-stuck app argocd-4ed4b5/app-5b4f80
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-5b4f80, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = `helm dependency build` failed exit status 1: Error: looks like "https://old.example" is not a valid chart
            repository or cannot be reached: failed to fetch https://old.example/index.yaml : 404 Not Found', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect: {verdict: stuck, cause: argocd-chart-repo-moved, culprit: Application argocd-4ed4b5/app-5b4f80, certainty: confirmed}
  argocd-chart-repo-moved-2:
    ask: why-stuck app argocd-4ed4b5/app-23a5ff
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-23a5ff, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = failed to get index: 404 Not Found', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-chart-repo-moved
      culprit: Application argocd-4ed4b5/app-23a5ff
      certainty: confirmed
      says: ['failed to get index: 404 Not Found']
  argocd-comparison-failed:
    ask: why-stuck app argocd-4ed4b5/app-f2224f
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-f2224f, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: Something that no version has said before, type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-comparison-failed
      culprit: Application argocd-4ed4b5/app-f2224f
      certainty: confirmed
      says: [Something that no version has said before]
  argocd-helm-protocol-unknown:
    ask: why-stuck app argocd-4ed4b5/app-dbafc4
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-dbafc4, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = `helm dependency build` failed exit status 1: Error: could not find protocol handler for: cm', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-helm-protocol-unknown
      culprit: Application argocd-4ed4b5/app-dbafc4
      certainty: confirmed
      says: ['could not find protocol handler for: cm']
  argocd-oci-registry-unregistered:
    ask: why-stuck app argocd-4ed4b5/app-5f1852
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-5f1852, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = `helm dependency build` failed exit status 1: Error: could not download oci://unknown.example/charts/db:
            failed to authorize: 401 Unauthorized', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect: {verdict: stuck, cause: argocd-oci-registry-unregistered, culprit: Application argocd-4ed4b5/app-5f1852, certainty: confirmed}
  argocd-path-absolute:
    ask: why-stuck app argocd-4ed4b5/app-05c35c
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-05c35c, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: /, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = Manifest generation error (cached): /: app path is absolute', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-path-absolute
      culprit: Application argocd-4ed4b5/app-05c35c
      certainty: confirmed
      says: ['`spec.source.path` to `.`', restart nothing, '/: app path is absolute']
  argocd-path-missing:
    ask: why-stuck app argocd-4ed4b5/app-09afff
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-09afff, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: apps/web, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = Manifest generation error (cached): apps/web: app path does not exist', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-path-missing
      culprit: Application argocd-4ed4b5/app-09afff
      certainty: confirmed
      says: [restart nothing, 'apps/web: app path does not exist']
  argocd-render-failed:
    ask: why-stuck app argocd-4ed4b5/app-f51cbe
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-f51cbe, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = `git fetch` failed: write error: No space left on device', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-render-failed
      culprit: Application argocd-4ed4b5/app-f51cbe
      certainty: confirmed
      says: [more room]
  argocd-render-failed-2:
    ask: why-stuck app argocd-4ed4b5/app-443198
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-443198, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = accumulating resources: status code 404 (Not Found)', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-render-failed
      culprit: Application argocd-4ed4b5/app-443198
      certainty: confirmed
      says: ['accumulating resources: status code 404 (Not Found)']
  argocd-render-failed-3:
    ask: why-stuck app argocd-4ed4b5/app-179bbe
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-179bbe, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = plugin sidecar failed. PUT https://vault.example Code: 403', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-render-failed
      culprit: Application argocd-4ed4b5/app-179bbe
      certainty: confirmed
      says: ['plugin sidecar failed. PUT https://vault.example Code: 403']
  argocd-render-failed-4:
    ask: why-stuck app argocd-4ed4b5/app-566469
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-566469, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = `helm template` failed: web/templates/a.yaml:404:12: nil pointer', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect: {verdict: stuck, cause: argocd-render-failed, culprit: Application argocd-4ed4b5/app-566469, certainty: confirmed}
  argocd-repo-auth:
    ask: why-stuck app argocd-4ed4b5/app-0a6361
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-0a6361, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = failed to list refs: authentication required', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-repo-auth
      culprit: Application argocd-4ed4b5/app-0a6361
      certainty: confirmed
      says: [argocd repo add, 'failed to list refs: authentication required']
  argocd-repo-unreachable:
    ask: why-stuck app argocd-4ed4b5/app-a7bb6c
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-a7bb6c, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = dial tcp: lookup git.example: no such host', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-repo-unreachable
      culprit: Application argocd-4ed4b5/app-a7bb6c
      certainty: confirmed
      says: ['dial tcp: lookup git.example: no such host']
  argocd-repo-untrusted:
    ask: why-stuck app argocd-4ed4b5/app-2996ac
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-2996ac, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = ssh: handshake failed: knownhosts: key is unknown', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:09Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-repo-untrusted
      culprit: Application argocd-4ed4b5/app-2996ac
      certainty: confirmed
      says: ['ssh: handshake failed: knownhosts: key is unknown']
  argocd-revision-missing:
    ask: why-stuck app argocd-4ed4b5/app-81b8d8
    remove: [Application argocd-4ed4b5/app-9aed2e]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-81b8d8, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
            desc = unable to resolve ''main'' to a commit SHA', type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    expect:
      verdict: stuck
      cause: argocd-revision-missing
      culprit: Application argocd-4ed4b5/app-81b8d8
      certainty: confirmed
      says: [unable to resolve 'main' to a commit SHA]
