about: A first sync with the apply strategy waits for pods that lack the Secret that a hook makes.
ask: why-stuck app argocd/shop
expect:
  verdict: stuck
  cause: argocd-hooks-skipped
  certainty: confirmed
  plan: argocd-terminate+argocd-sync
  also: [secret-missing]
  says: [migrations]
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
        sync:
          revision: 4f2a9c1000000000000000000000000000000000
          syncStrategy:
            apply: {}
            hook: {}
      syncResult:
        revision: 4f2a9c1000000000000000000000000000000000
        resources: []
  operation:
    initiatedBy: {username: admin}
    sync:
      revision: 4f2a9c1000000000000000000000000000000000
      syncStrategy:
        apply: {}
        hook: {}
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
  terminated:
    about: That sync has been terminated.
    change:
      Application argocd/shop:
        operation: null
        status:
          health: {status: Degraded}
          resources:
          - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
          operationState: {phase: Failed, message: Operation terminated, finishedAt: '2026-06-01T11:31:00Z'}
    expect: {verdict: stuck, cause: argocd-hooks-skipped, plan: argocd-sync}
  bad-image:
    about: No hook can mend an image.
    change:
      Deployment shop/web:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
      ReplicaSet shop/web-5d9c7:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
      Pod shop/web-5d9c7-abcde:
        spec:
          containers:
          - {name: app, image: 'registry.example/web:1'}
        status:
          containerStatuses:
          - name: app
            image: registry.example/web:1
            ready: false
            restartCount: 0
            state:
              waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example/web:1": not found'}
    expect: {verdict: stuck, cause: image-not-found, look_alike_of: argocd-hooks-skipped}
  no-sign-of-hooks:
    about: It is Degraded after such a sync, but nothing points to a hook.
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        operation: null
        status:
          resources: null
          sync: {status: Synced}
          health: {status: Degraded}
          operationState: {phase: Succeeded, message: '', finishedAt: '2026-06-01T11:31:00Z'}
    expect: {verdict: stuck, cause: argocd-hooks-skipped, certainty: likely, withheld: proved, look_alike_of: argocd-hooks-skipped}
  monorepo:
    about: Self-heal ran at a commit that changed only other applications.
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        operation: null
        metadata:
          annotations: {argocd.argoproj.io/manifest-generate-paths: .}
        spec:
          syncPolicy:
            automated: {selfHeal: true}
        status:
          resources: null
          sync: {status: Synced, revision: c81e5f4000000000000000000000000000000000}
          health: {status: Healthy}
          operationState:
            phase: Succeeded
            message: ''
            operation:
              initiatedBy: {username: null, automated: true}
              sync:
                syncStrategy: null
                revision: c81e5f4000000000000000000000000000000000
                resources:
                - {kind: ConfigMap, name: a}
            syncResult: {revision: c81e5f4000000000000000000000000000000000}
            finishedAt: '2026-06-01T11:31:00Z'
          history:
          - {id: 0, revision: 4f2a9c1000000000000000000000000000000000, deployedAt: '2026-05-29T12:00:00Z'}
    expect: {verdict: healthy, look_alike_of: argocd-hooks-skipped}
  monorepo-with-a-fault:
    about: A Secret is missing after such a self-heal, and the hooks did run.
    change:
      Application argocd/shop:
        operation: null
        spec:
          syncPolicy:
            automated: {selfHeal: true}
        status:
          sync: {status: Synced, revision: c81e5f4000000000000000000000000000000000}
          health: {status: Degraded}
          resources:
          - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
          operationState:
            phase: Succeeded
            message: ''
            operation:
              initiatedBy: {username: null, automated: true}
              sync:
                syncStrategy: null
                revision: c81e5f4000000000000000000000000000000000
                resources:
                - {kind: ConfigMap, name: a}
            syncResult: {revision: c81e5f4000000000000000000000000000000000}
            finishedAt: '2026-06-01T11:31:00Z'
          history:
          - {id: 0, revision: 4f2a9c1000000000000000000000000000000000, deployedAt: '2026-05-29T12:00:00Z'}
    expect:
      verdict: stuck
      cause: secret-missing
      look_alike_of: argocd-hooks-skipped
      never_says: [skipped the hooks]
  selected-resources:
    about: A person synced only the Deployment of a new revision.
    change:
      Application argocd/shop:
        operation: null
        status:
          sync: {status: Synced, revision: c81e5f4000000000000000000000000000000000}
          health: {status: Degraded}
          resources:
          - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
          operationState:
            phase: Succeeded
            message: ''
            operation:
              sync:
                syncStrategy: null
                revision: c81e5f4000000000000000000000000000000000
                resources:
                - {kind: Deployment, name: web}
            syncResult: {revision: c81e5f4000000000000000000000000000000000}
            finishedAt: '2026-06-01T11:31:00Z'
          history:
          - {id: 0, revision: 4f2a9c1000000000000000000000000000000000, deployedAt: '2026-05-29T12:00:00Z'}
    expect: {verdict: stuck, cause: argocd-hooks-skipped, plan: argocd-sync}
