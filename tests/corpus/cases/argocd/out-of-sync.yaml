about: A new revision waits for a manual sync.
ask: why-stuck app argocd/shop
expect:
  verdict: stuck
  cause: argocd-sync-not-started
  plan: argocd-sync
  says: [never synced, '"risk": "medium"']
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {name: default, namespace: argocd}
  spec:
    sourceRepos: ['*']
    destinations:
    - {server: '*', namespace: '*'}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop, namespace: argocd}
  spec:
    project: default
    source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
    destination: {server: 'https://kubernetes.default.svc', namespace: shop}
  status:
    controllerNamespace: argocd
    reconciledAt: '2026-06-01T11:59:00Z'
    sync: {status: OutOfSync, revision: c81e5f4000000000000000000000000000000000}
    health: {status: Healthy}
    resources:
    - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: OutOfSync}
    operationState:
      phase: Succeeded
      message: ''
      startedAt: '2026-06-01T11:30:00Z'
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      syncResult:
        revision: 4f2a9c1000000000000000000000000000000000
        resources: []
      finishedAt: '2026-06-01T11:31:00Z'
    history:
    - {id: 0, revision: 4f2a9c1000000000000000000000000000000000, deployedAt: '2026-06-01T03:00:00Z'}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1'}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
variants:
  auto-sync-due:
    about: Auto-sync is about to deal with it.
    remove: [Deployment shop/web]
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            automated: {selfHeal: true}
        status:
          operationState: null
          history: null
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
    expect: {verdict: progressing, look_alike_of: argocd-sync-not-started}
  rolled-back:
    about: Someone rolled back from that revision.
    remove: [Deployment shop/web]
    change:
      Application argocd/shop:
        status:
          history:
          - {id: 0, revision: 4f2a9c1000000000000000000000000000000000, deployedAt: '2026-06-01T03:00:00Z'}
          - {id: 1, revision: c81e5f4000000000000000000000000000000000, deployedAt: '2026-06-01T04:00:00Z'}
          - {id: 2, revision: 4f2a9c1000000000000000000000000000000000, deployedAt: '2026-06-01T05:00:00Z'}
    expect:
      verdict: stuck
      cause: argocd-sync-not-started
      withheld: cures
      says: [rolled back]
      look_alike_of: argocd-sync-not-started
  rolled-back-sync-asked-for:
    about: The explicit sync warns of it.
    ask: argocd sync argocd/shop
    remove: [Deployment shop/web]
    change:
      Application argocd/shop:
        status:
          history:
          - {id: 0, revision: 4f2a9c1000000000000000000000000000000000, deployedAt: '2026-06-01T03:00:00Z'}
          - {id: 1, revision: c81e5f4000000000000000000000000000000000, deployedAt: '2026-06-01T04:00:00Z'}
          - {id: 2, revision: 4f2a9c1000000000000000000000000000000000, deployedAt: '2026-06-01T05:00:00Z'}
    expect:
      verdict: stuck
      cause: requested
      plan: argocd-sync
      doubts: [cures]
      says: [rolled back]
  shared:
    about: Another Application deploys the same object.
    remove: [Deployment shop/web]
    change:
      Application argocd/shop:
        status:
          operationState: null
          history: null
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
          conditions:
          - {type: SharedResourceWarning, message: Deployment/web is part of applications argocd/shop and shop-old, lastTransitionTime: '2026-06-01T11:40:00Z'}
    expect: {verdict: stuck, cause: argocd-shared-resource, look_alike_of: argocd-sync-not-started}
  rolling-sync:
    about: Its ApplicationSet syncs step by step.
    remove: [Deployment shop/web]
    change:
      Application argocd/shop:
        metadata:
          ownerReferences:
          - {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: fleet, controller: true}
        status:
          operationState: null
          history: null
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: ApplicationSet
      metadata: {name: fleet, namespace: argocd}
      spec:
        strategy: {type: RollingSync}
    expect: {verdict: stuck, cause: argocd-sync-not-started, culprit: ApplicationSet argocd/fleet, look_alike_of: argocd-sync-not-started}
  plain-application-set:
    about: An ApplicationSet does not undo a sync.
    remove: [Deployment shop/web]
    change:
      Application argocd/shop:
        metadata:
          ownerReferences:
          - {apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: fleet, controller: true}
        status:
          operationState: null
          history: null
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: ApplicationSet
      metadata: {name: fleet, namespace: argocd}
      spec:
        strategy: {}
    expect: {verdict: stuck, cause: argocd-sync-not-started, plan: argocd-sync}
  window-for-people-only:
    about: A deny window stops auto-sync, and lets manual syncs through.
    remove: [Deployment shop/web]
    change:
      AppProject argocd/default:
        spec:
          syncWindows:
          - kind: deny
            schedule: 0 9 * * *
            duration: 8h
            applications: ['*']
            manualSync: true
      Application argocd/shop:
        spec:
          syncPolicy:
            automated: {selfHeal: true}
        status:
          operationState: null
          history: null
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
    expect:
      verdict: stuck
      cause: argocd-sync-window
      says: [manual syncs are allowed]
  window-lets-a-sync-through:
    about: So the explicit sync is offered.
    ask: argocd sync argocd/shop
    remove: [Deployment shop/web]
    change:
      AppProject argocd/default:
        spec:
          syncWindows:
          - kind: deny
            schedule: 0 9 * * *
            duration: 8h
            applications: ['*']
            manualSync: true
      Application argocd/shop:
        spec:
          syncPolicy:
            automated: {selfHeal: true}
        status:
          operationState: null
          history: null
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
    expect: {verdict: stuck, cause: requested, plan: argocd-sync}
  global-window-refuses-a-sync:
    about: A global project's window refuses the explicit sync.
    ask: argocd sync argocd/shop
    remove: [Deployment shop/web]
    change:
      AppProject argocd/default:
        metadata:
          labels: {tier: prod}
      Application argocd/shop:
        status:
          operationState: null
          history: null
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {name: freeze, namespace: argocd}
      spec:
        sourceRepos: ['*']
        destinations:
        - {server: '*', namespace: '*'}
        syncWindows:
        - kind: deny
          schedule: 0 9 * * *
          duration: 8h
          applications: ['*']
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: argocd-cm, namespace: argocd}
      data: {globalProjects: "- projectName: freeze\n  labelSelector:\n    matchLabels: {tier: prod}\n"}
    expect: {verdict: stuck, cause: argocd-sync-window, culprit: AppProject argocd/freeze}
  replace-forbidden:
    about: This Argo CD forbids Replace.
    ask: argocd sync argocd/shop
    remove: [Deployment shop/web]
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            syncOptions: [Replace=true]
        status:
          operationState: null
          history: null
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: argocd-cmd-params-cm, namespace: argocd}
      data: {server.sync.replace.allowed: 'false'}
    expect: {verdict: stuck, cause: argocd-action-declined}
  force-on-the-object:
    about: An annotation makes the sync delete and recreate the Deployment.
    ask: argocd sync argocd/shop
    change:
      Application argocd/shop:
        status:
          operationState: null
          history: null
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
      Deployment shop/web:
        metadata:
          annotations: {argocd.argoproj.io/sync-options: 'Force=true,Replace=true'}
    expect:
      verdict: stuck
      cause: requested
      plan: argocd-sync
      says: ['"risk": "high"', recreate Deployment `shop/web`]
  force-on-what-is-in-sync:
    about: With Replace, it does so even if the Deployment is in sync.
    ask: argocd sync argocd/shop
    change:
      Application argocd/shop:
        status:
          operationState: null
          history: null
          sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
          resources:
          - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
      Deployment shop/web:
        metadata:
          annotations: {argocd.argoproj.io/sync-options: 'Force=true,Replace=true'}
    expect:
      verdict: healthy
      cause: requested
      plan: argocd-sync
      says: ['"risk": "high"']
  force-on-the-application:
    about: Argo CD does not take Force from the Application.
    ask: argocd sync argocd/shop
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            syncOptions: [Force=true]
        status:
          operationState: null
          history: null
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
    expect:
      verdict: stuck
      cause: requested
      plan: argocd-sync
      says: ['"risk": "medium"']
  retry-with-refresh:
    about: A retry must not move to a commit that nobody approved.
    ask: argocd sync argocd/shop
    remove: [Deployment shop/web]
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            retry: {limit: 2, refresh: true}
        status:
          operationState: null
          history: null
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
    expect:
      verdict: stuck
      cause: requested
      plan: argocd-sync
      says: ['"retry":{"limit":2}']
      never_says: ['"refresh":true']
  hydrated:
    about: A hydrated source is pinned like any other.
    ask: argocd sync argocd/shop
    remove: [Deployment shop/web]
    change:
      Application argocd/shop:
        spec:
          source: null
          sourceHydrator:
            drySource: {repoURL: 'https://git.example/platform.git', path: dry/shop, targetRevision: main}
            syncSource: {targetBranch: env/prod, path: shop}
        status:
          operationState: null
          history: null
          sync:
            revision: 4f2a9c1000000000000000000000000000000000
            comparedTo:
              source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: env/prod}
    expect:
      verdict: stuck
      cause: requested
      plan: argocd-sync
      says: [full sync of Application `argocd/shop` to `4f2a9c1`, at `env/prod`]
  reaches-further:
    about: The sync reaches another namespace and the cluster.
    remove: [Deployment shop/web]
    change:
      Application argocd/shop:
        status:
          operationState: null
          history: null
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
          resources:
          - {version: v1, kind: ConfigMap, namespace: kube-system, name: a, status: Synced}
          - {group: rbac.authorization.k8s.io, version: v1, kind: ClusterRole, name: b, status: Synced}
    expect:
      verdict: stuck
      cause: argocd-sync-not-started
      plan: argocd-sync
      says: [reaches ConfigMap `kube-system/a`, reaches ClusterRole `b`]
  hotfix-by-hand:
    about: The sync of a new revision would also undo an edit by hand.
    change:
      Deployment shop/web:
        metadata:
          managedFields:
          - manager: kubectl-edit
            operation: Update
            time: '2026-06-01T11:45:00Z'
            fieldsV1: {'f:spec': {'f:replicas': {}}}
    expect:
      verdict: stuck
      cause: argocd-sync-not-started
      withheld: cures
      look_alike_of: argocd-sync-not-started
      says: [a sync would undo that]
