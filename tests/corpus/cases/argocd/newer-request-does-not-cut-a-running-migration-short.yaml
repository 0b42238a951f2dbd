about: A newer request does not cut a running migration short unnoticed.
ask: why-stuck app argocd-4223d4/app-4397ad
expect:
  verdict: stuck
  cause: argocd-operation-in-the-way
  culprit: Application argocd-4223d4/app-4397ad
  certainty: confirmed
  plan: argocd-terminate+argocd-sync
  steps: [patch Application argocd-4223d4/app-4397ad, wait Application argocd-4223d4/app-4397ad, patch Application argocd-4223d4/app-4397ad,
    wait Application argocd-4223d4/app-4397ad]
  says: [backfill]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-4397ad, namespace: argocd-4223d4}
  operation:
    initiatedBy: {username: someone-else}
    sync: {}
  spec:
    destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-4223d4
    health: {status: Healthy}
    operationState:
      message: waiting for completion of hook batch/Job/backfill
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
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: backfill
    namespace: shop-e0e890
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: backfill, batch.kubernetes.io/controller-uid: 11a668a3-1331-44a8-871f-3a00c2abb5ba, batch.kubernetes.io/job-name: backfill,
      controller-uid: 11a668a3-1331-44a8-871f-3a00c2abb5ba, job-name: backfill}
    annotations: {argocd.argoproj.io/hook: PreSync}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 0
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: 11a668a3-1331-44a8-871f-3a00c2abb5ba}
    manualSelector: false
    template:
      metadata:
        labels: {app: backfill, batch.kubernetes.io/controller-uid: 11a668a3-1331-44a8-871f-3a00c2abb5ba, batch.kubernetes.io/job-name: backfill,
          controller-uid: 11a668a3-1331-44a8-871f-3a00c2abb5ba, job-name: backfill}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Never
    completionMode: NonIndexed
    suspend: false
    podReplacementPolicy: TerminatingOrFailed
  status:
    startTime: '2026-06-01T11:59:09Z'
    active: 1
    terminating: 0
    uncountedTerminatedPods: {}
    ready: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: backfill-qn4cz
    namespace: shop-e0e890
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: backfill, batch.kubernetes.io/controller-uid: 11a668a3-1331-44a8-871f-3a00c2abb5ba, batch.kubernetes.io/job-name: backfill,
      controller-uid: 11a668a3-1331-44a8-871f-3a00c2abb5ba, job-name: backfill}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: backfill, controller: true}
    finalizers: [batch.kubernetes.io/job-tracking]
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Never
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.36
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: default, namespace: argocd-4223d4}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
variants:
  argocd-terminate+argocd-sync:
    ask: argocd sync argocd-4223d4/app-4397ad
    expect:
      verdict: stuck
      cause: requested
      culprit: Application argocd-4223d4/app-4397ad
      certainty: confirmed
      plan: argocd-terminate+argocd-sync
      steps: [patch Application argocd-4223d4/app-4397ad, wait Application argocd-4223d4/app-4397ad, patch Application argocd-4223d4/app-4397ad,
        wait Application argocd-4223d4/app-4397ad]
      says: [backfill]
  argocd-terminate+argocd-refresh+argocd-sync:
    ask: argocd hard-refresh --sync argocd-4223d4/app-4397ad
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-2c63c6, namespace: argocd-4223d4}
      spec:
        destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-4223d4
        health: {status: Healthy}
        history:
        - {deployedAt: '2026-06-01T02:59:09Z', id: 0, revision: 4f2a9c1000000000000000000000000000000000}
        operationState:
          finishedAt: '2026-06-01T11:29:09Z'
          message: ''
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Succeeded
          startedAt: '2026-06-01T11:29:09Z'
          syncResult:
            resources: []
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:09Z'
        sync: {revision: c81e5f4000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: app-93c7d3, namespace: argocd-4223d4}
      spec:
        destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-4223d4
        health: {status: Healthy}
        history:
        - {deployedAt: '2026-06-01T02:59:08Z', id: 0, revision: 4f2a9c1000000000000000000000000000000000}
        - {deployedAt: '2026-06-01T03:59:08Z', id: 1, revision: c81e5f4000000000000000000000000000000000}
        - {deployedAt: '2026-06-01T04:59:08Z', id: 2, revision: 4f2a9c1000000000000000000000000000000000}
        operationState:
          finishedAt: '2026-06-01T11:29:08Z'
          message: ''
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Succeeded
          startedAt: '2026-06-01T11:29:08Z'
          syncResult:
            resources: []
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:08Z'
        sync: {revision: c81e5f4000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:58:54Z', generation: 1, name: app-229c59, namespace: argocd-a36eac}
      spec:
        destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Degraded}
        reconciledAt: '2026-06-01T11:57:54Z'
        resources:
        - {kind: Service, name: api, namespace: shop-a1a390, status: Synced}
        - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
        - {group: apps, kind: Deployment, name: api, namespace: shop-a1a390, status: Synced}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:58:55Z', generation: 1, name: app-4584a4, namespace: argocd-a36eac}
      spec:
        destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Degraded}
        reconciledAt: '2026-06-01T11:57:55Z'
        resources:
        - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:58:55Z', generation: 1, name: app-5aaa15, namespace: argocd-a36eac}
      spec:
        destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:57:55Z'
        resources:
        - {group: argoproj.io, kind: Application, name: app-c20ebf, namespace: argocd-a36eac, status: Synced}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: app-6962c5, namespace: argocd-a36eac}
      spec:
        destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:06Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 1, name: app-8116a0, namespace: argocd-a36eac}
      spec:
        destination: {name: in-cluster}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:05Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 1, name: app-83aba9, namespace: argocd-a36eac}
      spec:
        destination: {namespace: shop-a1a390, server: 'https://127.0.0.1:22459'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Progressing}
        reconciledAt: '2026-06-01T11:58:05Z'
        resources:
        - {kind: PersistentVolumeClaim, name: data, namespace: shop-a1a390, status: Synced}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:58:54Z', generation: 1, name: app-852211, namespace: argocd-a36eac}
      spec:
        destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Degraded}
        reconciledAt: '2026-06-01T11:57:54Z'
        resources:
        - {kind: Service, name: api, namespace: shop-a1a390, status: Synced}
        - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
        - group: apps
          health: {status: Degraded}
          kind: Deployment
          name: api
          namespace: shop-a1a390
          status: Synced
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 1, name: app-8c9582, namespace: argocd-a36eac}
      spec:
        destination: {namespace: shop, server: 'https://edge.example'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:05Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:58:55Z', generation: 2, name: app-c20ebf, namespace: argocd-a36eac}
      spec:
        destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Degraded}
        reconciledAt: '2026-06-01T11:57:55Z'
        resources:
        - {kind: Service, name: api, namespace: shop-a1a390, status: Synced}
        - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
        - {group: apps, kind: Deployment, name: api, namespace: shop-a1a390, status: Synced}
        - {group: argoproj.io, kind: Application, name: app-5aaa15, namespace: argocd-a36eac, status: Synced}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:58:56Z', generation: 1, name: app-cfaa3f, namespace: argocd-a36eac}
      spec:
        destination: {name: edge, namespace: shop-a1a390}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Degraded}
        reconciledAt: '2026-06-01T11:57:56Z'
        resources:
        - {kind: Service, name: api, namespace: shop-a1a390, status: Synced}
        - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
        - {group: apps, kind: Deployment, name: api, namespace: shop-a1a390, status: Synced}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:58:56Z', generation: 1, name: app-de2d60, namespace: argocd-a36eac}
      spec:
        destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Progressing}
        reconciledAt: '2026-06-01T11:57:56Z'
        resources:
        - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 1, name: app-f4e4b2, namespace: argocd-a36eac}
      spec:
        destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:05Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: app-ff69a1, namespace: argocd-a36eac}
      spec:
        destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:06Z'
        resources:
        - {kind: ConfigMap, name: a, namespace: kube-system, status: Synced}
        - {kind: ClusterRole, name: b, status: Synced}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    expect:
      verdict: stuck
      cause: requested
      culprit: Application argocd-4223d4/app-4397ad
      certainty: confirmed
      plan: argocd-terminate+argocd-refresh+argocd-sync
      steps: [patch Application argocd-4223d4/app-4397ad, wait Application argocd-4223d4/app-4397ad, wait Application argocd-4223d4/app-4397ad,
        patch Application argocd-4223d4/app-4397ad, wait Application argocd-4223d4/app-4397ad, patch Application argocd-4223d4/app-4397ad,
        wait Application argocd-4223d4/app-4397ad]
      says: [backfill]
