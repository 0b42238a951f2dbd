about: A project that forbids the application is the culprit.
ask: why-stuck app argocd-4ed4b5/app-89f88d
expect: {verdict: stuck, cause: argocd-project-forbids, culprit: AppProject argocd-4ed4b5/team-712a0a, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-89f88d, namespace: argocd-4ed4b5}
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
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: team-712a0a, namespace: argocd-4ed4b5}
  spec:
    destinations:
    - {namespace: other, server: '*'}
    sourceRepos: ['https://other.example/*']
variants:
  argocd-action-declined:
    ask: argocd sync argocd-4ed4b5/app-89f88d
    expect: {verdict: stuck, cause: argocd-action-declined, culprit: Application argocd-4ed4b5/app-89f88d, certainty: confirmed}
  argocd-project-forbids:
    ask: why-stuck app argocd-4ed4b5/app-b022dc
    remove: [Application argocd-4ed4b5/app-89f88d, AppProject argocd-4ed4b5/team-712a0a]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-b022dc, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: team-593a2e
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'application repo https://git.example/platform.git is not permitted in project ''team-593a2e''', type: InvalidSpecError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: team-593a2e, namespace: argocd-4ed4b5}
      spec:
        destinations:
        - {namespace: other, server: '*'}
        sourceRepos: ['https://other.example/*']
    expect: {verdict: stuck, cause: argocd-project-forbids, culprit: AppProject argocd-4ed4b5/team-593a2e, certainty: confirmed}
  argocd-action-declined-2:
    ask: argocd sync argocd-4ed4b5/app-b022dc
    remove: [Application argocd-4ed4b5/app-89f88d, AppProject argocd-4ed4b5/team-712a0a]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-b022dc, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: team-593a2e
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'application repo https://git.example/platform.git is not permitted in project ''team-593a2e''', type: InvalidSpecError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: team-593a2e, namespace: argocd-4ed4b5}
      spec:
        destinations:
        - {namespace: other, server: '*'}
        sourceRepos: ['https://other.example/*']
    expect: {verdict: stuck, cause: argocd-action-declined, culprit: Application argocd-4ed4b5/app-b022dc, certainty: confirmed}
