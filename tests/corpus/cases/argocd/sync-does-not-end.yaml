about: The sync waits for pods that lack a Secret, and someone has asked for the same revision again.
ask: why-stuck app argocd/shop
expect:
  verdict: stuck
  cause: secret-missing
  withheld: cures
  also: [argocd-operation-in-the-way]
  says: [would stall at the same place, still at `4f2a9c1`]
  look_alike_of: argocd-operation-in-the-way
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {name: default, namespace: argocd}
  spec:
    sourceRepos: ['*']
    destinations:
    - {server: '*', namespace: '*'}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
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
    sync: {status: OutOfSync, revision: 4f2a9c1000000000000000000000000000000000}
    health: {status: Progressing}
    resources:
    - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
    - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
    operationState:
      phase: Running
      message: waiting for healthy state of apps/Deployment/web
      startedAt: '2026-06-01T11:30:00Z'
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      syncResult:
        revision: 4f2a9c1000000000000000000000000000000000
        resources: []
  operation:
    initiatedBy: {username: someone-else}
    sync: {revision: 4f2a9c1000000000000000000000000000000000}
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
        - name: app
          image: registry.example/web:1
          envFrom:
          - secretRef: {name: web-db}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, lastTransitionTime: '2026-06-01T11:35:00Z'}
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
        - name: app
          image: registry.example/web:1
          envFrom:
          - secretRef: {name: web-db}
  status: {replicas: 1}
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
    - name: app
      image: registry.example/web:1
      envFrom:
      - secretRef: {name: web-db}
  status:
    phase: Pending
    startTime: '2026-06-01T11:32:00Z'
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/web:1
      ready: false
      restartCount: 0
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "web-db" not found}
variants:
  sync-asked-for:
    about: The explicit command shows the approver that doubt.
    ask: argocd sync argocd/shop
    expect:
      verdict: stuck
      cause: requested
      plan: argocd-terminate+argocd-sync
      doubts: [cures]
      says: [would stall at the same place]
  unrelated-commit:
    about: A newer commit leaves the stuck Deployment as it is.
    change:
      Application argocd/shop:
        status:
          sync: {revision: c81e5f4000000000000000000000000000000000}
        operation:
          initiatedBy: {username: admin}
    expect:
      verdict: stuck
      cause: secret-missing
      withheld: cures
      says: [would stall at the same place, leaves Deployment `shop/web` as it is]
      look_alike_of: argocd-operation-in-the-way
  commit-changes-it:
    about: A newer commit changes the stuck Deployment.
    change:
      Application argocd/shop:
        status:
          sync: {revision: c81e5f4000000000000000000000000000000000}
          resources:
          - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: OutOfSync}
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
        operation:
          initiatedBy: {username: admin}
    expect:
      verdict: stuck
      cause: argocd-operation-in-the-way
      plan: argocd-terminate+argocd-sync
      says: [which changes Deployment `shop/web`]
  commit-adds-the-secret:
    about: A newer commit adds the Secret.
    change:
      Application argocd/shop:
        status:
          sync: {revision: c81e5f4000000000000000000000000000000000}
          resources:
          - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
          - {version: v1, kind: Secret, namespace: shop, name: web-db, status: OutOfSync}
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
        operation:
          initiatedBy: {username: admin}
    expect:
      verdict: stuck
      cause: argocd-operation-in-the-way
      plan: argocd-terminate+argocd-sync
      says: [which changes Secret `shop/web-db`]
  commit-adds-it-too-late:
    about: The new Secret is in a later wave than the pods that need it.
    change:
      Application argocd/shop:
        status:
          sync: {revision: c81e5f4000000000000000000000000000000000}
          resources:
          - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
          - {version: v1, kind: Secret, namespace: shop, name: web-db, status: OutOfSync, syncWave: 2}
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
        operation:
          initiatedBy: {username: admin}
    expect:
      verdict: stuck
      cause: secret-missing
      withheld: cures
      says: [would stall at the same place]
  under-way:
    about: The sync is a minute old.
    change:
      Application argocd/shop:
        status:
          operationState: {startedAt: '2026-06-01T11:59:00Z'}
        operation:
          initiatedBy: {username: admin}
      Deployment shop/web:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status:
          readyReplicas: 1
          availableReplicas: 1
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
      ReplicaSet shop/web-5d9c7:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status: {readyReplicas: 1, availableReplicas: 1}
      Pod shop/web-5d9c7-abcde:
        spec:
          containers:
          - {name: app, image: 'registry.example/web:1'}
        status:
          phase: Running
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
    expect: {verdict: progressing, look_alike_of: argocd-operation-stuck}
  new-request-ignored:
    about: All is healthy, and a new request is ignored for the old operation.
    change:
      Application argocd/shop:
        status:
          health: {status: Missing}
      Deployment shop/web:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status:
          readyReplicas: 1
          availableReplicas: 1
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
      ReplicaSet shop/web-5d9c7:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status: {readyReplicas: 1, availableReplicas: 1}
      Pod shop/web-5d9c7-abcde:
        spec:
          containers:
          - {name: app, image: 'registry.example/web:1'}
        status:
          phase: Running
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
    expect:
      verdict: stuck
      cause: argocd-operation-in-the-way
      plan: argocd-terminate+argocd-sync
      says: [is healthy now]
  wedged:
    about: What it waits for has long been healthy.
    change:
      Application argocd/shop:
        status:
          health: {status: Missing}
          operationState: {startedAt: '2026-06-01T10:30:00Z'}
        operation:
          initiatedBy: {username: admin}
      Deployment shop/web:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status:
          readyReplicas: 1
          availableReplicas: 1
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
      ReplicaSet shop/web-5d9c7:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status: {readyReplicas: 1, availableReplicas: 1}
      Pod shop/web-5d9c7-abcde:
        spec:
          containers:
          - {name: app, image: 'registry.example/web:1'}
        status:
          phase: Running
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
    expect: {verdict: stuck, cause: argocd-operation-stuck, certainty: confirmed, plan: argocd-terminate+argocd-sync}
  argo-cd-judges-otherwise:
    about: Argo CD's own health check does not pass a resource that shows no fault.
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        status:
          resources:
          - {group: x.example, version: v1, kind: Widget, namespace: shop, name: b, status: Synced}
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
          operationState: {message: waiting for healthy state of x.example/Widget/b, startedAt: '2026-06-01T10:30:00Z'}
        operation:
          initiatedBy: {username: admin}
    add:
    - apiVersion: x.example/v1
      kind: Widget
      metadata: {name: b, namespace: shop}
      status:
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    expect:
      verdict: stuck
      cause: argocd-operation-stuck
      certainty: likely
      withheld: cures
      says: [would stall at the same place]
      look_alike_of: argocd-operation-stuck
  migration-running:
    about: A hook has run for three hours.
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
          operationState: {message: waiting for completion of hook batch/Job/migrate, startedAt: '2026-06-01T09:00:00Z'}
        operation:
          initiatedBy: {username: admin}
    add:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: migrate, namespace: shop, creationTimestamp: '2026-06-01T11:30:00Z'}
      spec:
        backoffLimit: 0
        selector:
          matchLabels: {job-name: migrate}
        template:
          metadata:
            labels: {job-name: migrate}
          spec:
            restartPolicy: Never
            containers:
            - name: app
              image: registry.example/migrate:1
              resources:
                limits: {memory: 64Mi}
      status: {startTime: '2026-06-01T11:30:00Z', active: 1, ready: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: migrate-abcde
        namespace: shop
        labels: {job-name: migrate}
        creationTimestamp: '2026-06-01T11:32:00Z'
        ownerReferences:
        - {apiVersion: batch/v1, kind: Job, name: migrate, controller: true}
      spec:
        nodeName: node-1
        restartPolicy: Never
        containers:
        - name: app
          image: registry.example/migrate:1
          resources:
            limits: {memory: 64Mi}
      status:
        phase: Running
        startTime: '2026-06-01T11:32:00Z'
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/migrate:1
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:32:00Z'}
    expect: {verdict: progressing}
  migration-running-new-request:
    about: A newer request does not cut a running hook short.
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
          operationState: {message: waiting for completion of hook batch/Job/migrate}
    add:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: migrate, namespace: shop, creationTimestamp: '2026-06-01T11:30:00Z'}
      spec:
        backoffLimit: 0
        selector:
          matchLabels: {job-name: migrate}
        template:
          metadata:
            labels: {job-name: migrate}
          spec:
            restartPolicy: Never
            containers:
            - name: app
              image: registry.example/migrate:1
              resources:
                limits: {memory: 64Mi}
      status: {startTime: '2026-06-01T11:30:00Z', active: 1, ready: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: migrate-abcde
        namespace: shop
        labels: {job-name: migrate}
        creationTimestamp: '2026-06-01T11:32:00Z'
        ownerReferences:
        - {apiVersion: batch/v1, kind: Job, name: migrate, controller: true}
      spec:
        nodeName: node-1
        restartPolicy: Never
        containers:
        - name: app
          image: registry.example/migrate:1
          resources:
            limits: {memory: 64Mi}
      status:
        phase: Running
        startTime: '2026-06-01T11:32:00Z'
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/migrate:1
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:32:00Z'}
    expect:
      verdict: stuck
      cause: argocd-operation-in-the-way
      withheld: at-rest
      says: [may be a migration]
      look_alike_of: argocd-operation-in-the-way
  migration-running-terminate:
    about: Terminating it is high risk.
    ask: argocd terminate argocd/shop
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
          operationState: {message: waiting for completion of hook batch/Job/migrate}
        operation:
          initiatedBy: {username: admin}
    add:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: migrate, namespace: shop, creationTimestamp: '2026-06-01T11:30:00Z'}
      spec:
        backoffLimit: 0
        selector:
          matchLabels: {job-name: migrate}
        template:
          metadata:
            labels: {job-name: migrate}
          spec:
            restartPolicy: Never
            containers:
            - name: app
              image: registry.example/migrate:1
              resources:
                limits: {memory: 64Mi}
      status: {startTime: '2026-06-01T11:30:00Z', active: 1, ready: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: migrate-abcde
        namespace: shop
        labels: {job-name: migrate}
        creationTimestamp: '2026-06-01T11:32:00Z'
        ownerReferences:
        - {apiVersion: batch/v1, kind: Job, name: migrate, controller: true}
      spec:
        nodeName: node-1
        restartPolicy: Never
        containers:
        - name: app
          image: registry.example/migrate:1
          resources:
            limits: {memory: 64Mi}
      status:
        phase: Running
        startTime: '2026-06-01T11:32:00Z'
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/migrate:1
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:32:00Z'}
    expect:
      verdict: progressing
      cause: requested
      plan: argocd-terminate
      doubts: [at-rest]
      says: ['"risk": "high"']
  migration-running-refresh:
    about: So is a refresh with a sync.
    ask: argocd hard-refresh argocd/shop --sync
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
          operationState: {message: waiting for completion of hook batch/Job/migrate}
        operation:
          initiatedBy: {username: admin}
    add:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: migrate, namespace: shop, creationTimestamp: '2026-06-01T11:30:00Z'}
      spec:
        backoffLimit: 0
        selector:
          matchLabels: {job-name: migrate}
        template:
          metadata:
            labels: {job-name: migrate}
          spec:
            restartPolicy: Never
            containers:
            - name: app
              image: registry.example/migrate:1
              resources:
                limits: {memory: 64Mi}
      status: {startTime: '2026-06-01T11:30:00Z', active: 1, ready: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: migrate-abcde
        namespace: shop
        labels: {job-name: migrate}
        creationTimestamp: '2026-06-01T11:32:00Z'
        ownerReferences:
        - {apiVersion: batch/v1, kind: Job, name: migrate, controller: true}
      spec:
        nodeName: node-1
        restartPolicy: Never
        containers:
        - name: app
          image: registry.example/migrate:1
          resources:
            limits: {memory: 64Mi}
      status:
        phase: Running
        startTime: '2026-06-01T11:32:00Z'
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/migrate:1
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:32:00Z'}
    expect:
      verdict: progressing
      cause: requested
      plan: argocd-terminate+argocd-refresh+argocd-sync
      doubts: [at-rest]
      says: ['"risk": "high"']
  hook-vanished:
    about: The hook was removed before Argo CD saw its result, and its manifest is unchanged.
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
          operationState: {message: waiting for completion of hook batch/Job/migrate}
        operation:
          initiatedBy: {username: admin}
    expect:
      verdict: stuck
      cause: argocd-hook-vanished
      culprit: Job shop/migrate
      withheld: cures
      says: [ttlSecondsAfterFinished, stall at the same place]
      look_alike_of: argocd-hook-vanished
  hook-vanished-new-commit:
    about: A commit has been made since the hook vanished.
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        status:
          sync: {revision: c81e5f4000000000000000000000000000000000}
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
          operationState: {message: waiting for completion of hook batch/Job/migrate}
        operation:
          initiatedBy: {username: admin}
    expect: {verdict: stuck, cause: argocd-hook-vanished, plan: argocd-terminate+argocd-sync}
  prune-unconfirmed:
    about: A prune waits for a person.
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
          operationState: {message: waiting for pruning confirmation of /ConfigMap/ledger}
        operation:
          initiatedBy: {username: admin}
    expect: {verdict: stuck, cause: argocd-confirmation-needed, culprit: ConfigMap shop/ledger}
  prune-unconfirmed-before-3-4:
    about: Up to 3.3 the message is capitalised, and holds the API version.
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
          operationState: {message: Waiting for pruning confirmation of apps/v1/Deployment/web and 2 more resources, startedAt: '2026-06-01T10:30:00Z'}
        operation:
          initiatedBy: {username: admin}
    expect: {verdict: stuck, cause: argocd-confirmation-needed, culprit: Deployment shop/web, look_alike_of: argocd-operation-stuck}
  prune-unconfirmed-core-kind:
    about: The same for a kind without a group.
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
          operationState: {message: Waiting for pruning confirmation of v1/ConfigMap/ledger, startedAt: '2026-06-01T10:30:00Z'}
        operation:
          initiatedBy: {username: admin}
    expect: {verdict: stuck, cause: argocd-confirmation-needed, culprit: ConfigMap shop/ledger}
  window-closed:
    about: A deny window holds the operation.
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      AppProject argocd/default:
        spec:
          syncWindows:
          - kind: deny
            schedule: 0 9 * * *
            duration: 8h
            applications: ['*']
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
          operationState: {message: Sync operation blocked by sync window}
        operation:
          initiatedBy: {username: admin}
    expect: {verdict: stuck, cause: argocd-sync-window, culprit: AppProject argocd/default}
  global-window-closed:
    about: The window is a global project's.
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      AppProject argocd/default:
        metadata:
          labels: {tier: prod}
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: ConfigMap, namespace: shop, name: routes, status: OutOfSync, syncWave: 1}
          operationState: {message: Sync operation blocked by sync window}
        operation:
          initiatedBy: {username: admin}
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
    expect: {verdict: stuck, cause: argocd-sync-window, culprit: AppProject argocd/freeze, certainty: confirmed}
  nothing-to-terminate:
    about: No operation is running.
    ask: argocd terminate argocd/shop
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        operation: null
        status:
          resources: null
          operationState: null
          sync: {status: Synced}
          health: {status: Healthy}
    expect: {verdict: healthy, cause: argocd-action-declined}
