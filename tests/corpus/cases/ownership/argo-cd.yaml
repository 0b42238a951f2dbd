about: Self-heal would revert the change.
ask: scale deploy shop/web 3
expect:
  plan: scale
  doubts: [kept]
  says: ['make the change in `https://git.example/platform.git`, path `shop`']
  verdict: healthy
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    generation: 1
    annotations: {argocd.argoproj.io/tracking-id: 'shop:apps/Deployment:shop/web'}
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5d9c7
    namespace: shop
    labels: {app: web, pod-template-hash: 5d9c7}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 5d9c7}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5d9c7}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1'}
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d9c7-abcde
    namespace: shop
    labels: {app: web, pod-template-hash: 5d9c7}
    creationTimestamp: '2026-06-01T11:32:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5d9c7, controller: true}
  spec:
    nodeName: node-1
    containers:
    - {name: app, image: 'registry.example/web:1'}
  status:
    phase: Running
    startTime: '2026-06-01T11:32:00Z'
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/web:1
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-06-01T11:40:00Z'}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop, namespace: argocd}
  spec:
    project: default
    source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
    destination: {server: 'https://kubernetes.default.svc', namespace: shop}
    syncPolicy:
      automated: {selfHeal: true}
  status:
    controllerNamespace: argocd
    reconciledAt: '2026-06-01T11:59:00Z'
    sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
    health: {status: Healthy}
    resources:
    - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
variants:
  no-self-heal:
    about: Auto-sync without self-heal leaves it.
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            automated: {selfHeal: null}
    expect: {plan: scale, verdict: healthy}
  automation-off:
    about: Automation is switched off.
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            automated: {enabled: false}
    expect: {plan: scale, verdict: healthy}
  difference-ignored:
    about: The field is ignored.
    change:
      Application argocd/shop:
        spec:
          ignoreDifferences:
          - group: apps
            kind: Deployment
            jsonPointers: [/spec/replicas]
    expect: {plan: scale, verdict: healthy}
  a-longer-name-is-ignored:
    about: A pointer that only begins like the field does not cover it.
    change:
      Application argocd/shop:
        spec:
          ignoreDifferences:
          - group: apps
            kind: Deployment
            jsonPointers: [/spec/replica]
    expect:
      plan: scale
      doubts: [kept]
      verdict: healthy
  field-not-in-git:
    about: The record of the last apply lacks the field.
    change:
      Deployment shop/web:
        metadata:
          annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec": {"paused": false}}'}
    expect: {plan: scale, verdict: healthy}
  field-in-git:
    about: The record has it.
    change:
      Deployment shop/web:
        metadata:
          annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec": {"replicas": 1}}'}
    expect:
      plan: scale
      doubts: [kept]
      verdict: healthy
  field-not-applied-on-the-server:
    about: Server-side apply does not own the field.
    change:
      Deployment shop/web:
        metadata:
          managedFields:
          - manager: argocd-controller
            operation: Apply
            time: '2026-05-26T12:00:00Z'
            fieldsV1:
              f:spec:
                f:template:
                  f:spec: {}
    expect: {plan: scale, verdict: healthy}
  left-the-source:
    about: The object has left the source.
    change:
      Application argocd/shop:
        status:
          sync: {status: OutOfSync}
          resources:
          - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: OutOfSync, requiresPruning: true}
    expect: {plan: scale, verdict: healthy}
  copied-annotation:
    about: The annotation names another object.
    change:
      Deployment shop/web:
        metadata:
          annotations: {argocd.argoproj.io/tracking-id: 'shop:apps/Deployment:shop/other'}
      Application argocd/shop:
        status: {resources: null}
    expect: {plan: scale, verdict: healthy}
  tracked-by-label:
    about: The Application lists an object that has its label.
    change:
      Deployment shop/web:
        metadata:
          annotations: null
          labels: {app.kubernetes.io/instance: shop}
    expect:
      plan: scale
      doubts: [kept]
      verdict: healthy
  label-of-a-chart:
    about: The Application of that name does not list it.
    change:
      Deployment shop/web:
        metadata:
          annotations: null
          labels: {app.kubernetes.io/instance: shop}
      Application argocd/shop:
        status:
          resources:
          - {group: apps, version: v1, kind: Deployment, namespace: shop, name: other, status: Synced}
    expect: {plan: scale, verdict: healthy}
  hydrated:
    about: The lasting change goes into the dry source.
    change:
      Application argocd/shop:
        spec:
          source: null
          sourceHydrator:
            drySource: {repoURL: 'https://git.example/platform.git', path: dry/shop, targetRevision: main}
            syncSource: {targetBranch: env/prod, path: shop}
    expect:
      plan: scale
      doubts: [kept]
      says: [path `dry/shop`]
      verdict: healthy
  application-forbidden:
    about: The Application may not be read.
    errors:
    - {resource: applications.argoproj.io, status: 403, message: applications.argoproj.io is forbidden}
    expect:
      plan: scale
      doubts: [at-rest, kept]
      says: ['Argo CD Application `shop`, which tracks Deployment `shop/web`, could not be checked']
      verdict: healthy
  hub-not-configured:
    about: Argo CD runs in a cluster that is not configured.
    remove: [Application argocd/shop]
    expect:
      plan: scale
      doubts: [at-rest, kept]
      says: [add Argo CD's own cluster]
      verdict: healthy
  hub-configured:
    about: The Application is in another configured cluster.
    cluster: edge
    others:
      hub:
        objects:
        - apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: shop, namespace: argocd}
          spec:
            project: default
            source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
            destination: {namespace: shop, name: edge}
            syncPolicy:
              automated: {selfHeal: true}
          status:
            controllerNamespace: argocd
            reconciledAt: '2026-06-01T11:59:00Z'
            sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
            health: {status: Healthy}
            resources:
            - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
    remove: [Application argocd/shop]
    expect:
      plan: scale
      doubts: [kept]
      says: [in cluster `hub` would revert it]
      verdict: healthy
  hub-tracks-by-label:
    about: The hub tracks by label, and only the field manager tells of it.
    cluster: edge
    others:
      hub:
        objects:
        - apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: shop, namespace: argocd}
          spec:
            project: default
            source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
            destination: {namespace: shop, name: edge}
            syncPolicy:
              automated: {selfHeal: true}
          status:
            controllerNamespace: argocd
            reconciledAt: '2026-06-01T11:59:00Z'
            sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
            health: {status: Healthy}
            resources:
            - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
    remove: [Application argocd/shop]
    change:
      Deployment shop/web:
        metadata:
          annotations: null
          labels: {app.kubernetes.io/instance: shop}
          managedFields:
          - manager: argocd-controller
            operation: Update
            time: '2026-05-26T12:00:00Z'
            fieldsV1:
              f:spec:
                f:replicas: {}
    expect:
      plan: scale
      doubts: [kept]
      verdict: healthy
  hub-does-not-heal:
    about: The hub's Application does not heal.
    cluster: edge
    others:
      hub:
        objects:
        - apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: shop, namespace: argocd}
          spec:
            project: default
            source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
            destination: {namespace: shop, name: edge}
          status:
            controllerNamespace: argocd
            reconciledAt: '2026-06-01T11:59:00Z'
            sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
            health: {status: Healthy}
            resources:
            - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
    remove: [Application argocd/shop]
    expect: {plan: scale, verdict: healthy}
  hub-has-another-name-for-it:
    about: The hub calls the cluster by a name that is not configured.
    cluster: edge
    others:
      hub:
        objects:
        - apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: shop, namespace: argocd}
          spec:
            project: default
            source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
            destination: {namespace: shop, name: prod-eu}
            syncPolicy:
              automated: {selfHeal: true}
          status:
            controllerNamespace: argocd
            reconciledAt: '2026-06-01T11:59:00Z'
            sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
            health: {status: Healthy}
            resources:
            - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
    remove: [Application argocd/shop]
    expect:
      plan: scale
      doubts: [at-rest, kept]
      says: [add an alias]
      verdict: healthy
  application-deleted:
    about: The Argo CD that deploys here no longer has the Application.
    remove: [Application argocd/shop]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: other, namespace: argocd}
      spec:
        project: default
        source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
        destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      status:
        controllerNamespace: argocd
        reconciledAt: '2026-06-01T11:59:00Z'
        sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
        health: {status: Healthy}
    expect: {plan: scale, verdict: healthy}
  syncing:
    about: A sync is running.
    change:
      Application argocd/shop:
        spec: {syncPolicy: null}
        status:
          operationState:
            phase: Running
            message: ''
            startedAt: '2026-06-01T11:58:00Z'
            operation:
              initiatedBy: {username: admin}
              sync: {revision: 4f2a9c1000000000000000000000000000000000}
            syncResult:
              revision: 4f2a9c1000000000000000000000000000000000
              resources: []
        operation:
          initiatedBy: {username: admin}
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
    expect:
      plan: scale
      doubts: [at-rest]
      says: [has been syncing for 2 minutes]
      verdict: healthy
  sync-stalled:
    about: A sync that has stood for an hour may be waiting for the very change.
    change:
      Application argocd/shop:
        spec: {syncPolicy: null}
        status:
          operationState:
            phase: Running
            message: ''
            startedAt: '2026-06-01T11:00:00Z'
            operation:
              initiatedBy: {username: admin}
              sync: {revision: 4f2a9c1000000000000000000000000000000000}
            syncResult:
              revision: 4f2a9c1000000000000000000000000000000000
              resources: []
        operation:
          initiatedBy: {username: admin}
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
    expect: {plan: scale, verdict: healthy}
  sync-retrying:
    about: Each retry applies everything again.
    change:
      Application argocd/shop:
        spec: {syncPolicy: null}
        status:
          operationState:
            phase: Running
            message: ''
            startedAt: '2026-06-01T11:00:00Z'
            operation:
              initiatedBy: {username: admin}
              sync: {revision: 4f2a9c1000000000000000000000000000000000}
            syncResult:
              revision: 4f2a9c1000000000000000000000000000000000
              resources: []
            retryCount: 9
        operation:
          initiatedBy: {username: admin}
          sync: {revision: 4f2a9c1000000000000000000000000000000000}
    expect:
      plan: scale
      doubts: [kept]
      verdict: healthy
  sync-requested:
    about: A sync is waiting to start.
    change:
      Application argocd/shop:
        spec: {syncPolicy: null}
        operation:
          sync: {}
    expect:
      plan: scale
      doubts: [at-rest]
      says: [waiting to start]
      verdict: healthy
  auto-sync-due:
    about: A new commit is about to be synced.
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            automated: {selfHeal: null}
        status:
          sync: {status: OutOfSync, revision: c81e5f4000000000000000000000000000000000}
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
    expect:
      plan: scale
      doubts: [at-rest]
      says: [about to sync by itself]
      verdict: healthy
  auto-sync-done:
    about: That commit has been tried already.
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            automated: {selfHeal: null}
        status:
          sync: {status: OutOfSync}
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
    expect: {plan: scale, verdict: healthy}
