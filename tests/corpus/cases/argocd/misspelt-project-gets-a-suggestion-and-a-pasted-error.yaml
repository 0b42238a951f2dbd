about: A misspelt project gets a suggestion and a pasted error finds the application.
ask: explain 'Application referencing project defualt which does not exist' -n argocd-4ed4b5
expect:
  verdict: stuck
  cause: argocd-project-missing
  culprit: AppProject argocd-4ed4b5/defualt
  certainty: confirmed
  rows: [argocd-project-missing]
  says: ['Did you mean `default`?']
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:03Z', generation: 1, name: app-05c35c, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: /, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = Manifest generation error (cached): /: app path is absolute', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:03Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 1, name: app-09afff, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: apps/web, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = Manifest generation error (cached): apps/web: app path does not exist', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:05Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 1, name: app-0a6361, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = failed to list refs: authentication required', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:05Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 1, name: app-179bbe, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = plugin sidecar failed. PUT https://vault.example Code: 403', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:07Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: app-17c626, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = Manifest generation error (cached): /shop: app path is absolute', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:08Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: app-1c5cc0, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    sources:
    - {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
    - {ref: values, repoURL: 'https://robot:s3cret-token@private.example/values.git'}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 2 of 2: rpc error: code = Unknown desc
        = failed to list refs: authentication required', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:08Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: app-23a5ff, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = failed to get index: 404 Not Found', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:06Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 1, name: app-2996ac, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = ssh: handshake failed: knownhosts: key is unknown', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:05Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 1, name: app-443198, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = accumulating resources: status code 404 (Not Found)', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:07Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 1, name: app-566469, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = `helm template` failed: web/templates/a.yaml:404:12: nil pointer', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:07Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: app-5b4f80, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = `helm dependency build` failed exit status 1: Error: looks like "https://old.example" is not a valid chart repository
        or cannot be reached: failed to fetch https://old.example/index.yaml : 404 Not Found', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:06Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: app-5f1852, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = `helm dependency build` failed exit status 1: Error: could not download oci://unknown.example/charts/db: failed
        to authorize: 401 Unauthorized', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:06Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-777ea0, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: defualt
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: Application referencing project defualt which does not exist, type: InvalidSpecError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:09Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: app-787fe2, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = `helm dependency build` failed exit status 1: Error: could not download oci://registry.example/charts/db: pull access
        denied', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:08Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 1, name: app-81b8d8, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = unable to resolve ''main'' to a commit SHA', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:05Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-89f88d, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: team-712a0a
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'application destination server ''https://kubernetes.default.svc'' and namespace ''shop'' do not match any
        of the allowed destinations in project ''team-712a0a''', type: InvalidSpecError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:09Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: app-9aed2e, namespace: argocd-4ed4b5}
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
    reconciledAt: '2026-06-01T11:58:06Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: app-a7bb6c, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = dial tcp: lookup git.example: no such host', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:06Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-b022dc, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: team-593a2e
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'application repo https://git.example/platform.git is not permitted in project ''team-593a2e''', type: InvalidSpecError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:09Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 1, name: app-dbafc4, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = `helm dependency build` failed exit status 1: Error: could not find protocol handler for: cm', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:05Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: app-f2224f, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: Something that no version has said before, type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:08Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 1, name: app-f51cbe, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown desc
        = `git fetch` failed: write error: No space left on device', type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:07Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:03Z', generation: 1, name: default, namespace: argocd-4ed4b5}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: team-593a2e, namespace: argocd-4ed4b5}
  spec:
    destinations:
    - {namespace: other, server: '*'}
    sourceRepos: ['https://other.example/*']
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: team-712a0a, namespace: argocd-4ed4b5}
  spec:
    destinations:
    - {namespace: other, server: '*'}
    sourceRepos: ['https://other.example/*']
