about: Git says one replica, an autoscaler wants two, and self-heal has tried 74 times.
ask: why-stuck app argocd/shop
expect:
  verdict: stuck
  cause: argocd-keeps-differing
  culprit: Deployment shop/web
  certainty: confirmed
  says: [HorizontalPodAutoscaler `shop/web` sets `spec.replicas`, the source says 1, ignoreDifferences, 74 times]
  look_alike_of: argocd-keeps-differing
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
    syncPolicy:
      automated: {selfHeal: true}
  status:
    controllerNamespace: argocd
    reconciledAt: '2026-06-01T11:59:00Z'
    sync: {status: OutOfSync, revision: 4f2a9c1000000000000000000000000000000000}
    health: {status: Healthy}
    resources:
    - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: OutOfSync}
    operationState:
      phase: Succeeded
      message: ''
      startedAt: '2026-06-01T11:57:00Z'
      operation:
        initiatedBy: {automated: true}
        sync:
          revision: 4f2a9c1000000000000000000000000000000000
          autoHealAttemptsCount: 74
          resources:
          - {group: apps, kind: Deployment, name: web}
      syncResult:
        revision: 4f2a9c1000000000000000000000000000000000
        resources:
        - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
      finishedAt: '2026-06-01T11:58:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    generation: 1
    annotations: {argocd.argoproj.io/tracking-id: 'shop:apps/Deployment:shop/web', kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"web"},"spec":{"replicas":1}}'}
    managedFields:
    - manager: kube-controller-manager
      operation: Update
      time: '2026-06-01T11:59:00Z'
      fieldsV1:
        f:spec:
          f:replicas: {}
      subresource: scale
  spec:
    replicas: 2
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
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop}
  spec:
    minReplicas: 2
    maxReplicas: 9
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
variants:
  during-a-self-heal:
    about: The same, seen while a self-heal runs.
    change:
      Application argocd/shop:
        status:
          operationState: {finishedAt: null, phase: Running}
        operation:
          initiatedBy: {automated: true}
          sync:
            revision: 4f2a9c1000000000000000000000000000000000
            autoHealAttemptsCount: 74
            resources:
            - {group: apps, kind: Deployment, name: web}
    expect:
      verdict: stuck
      cause: argocd-keeps-differing
      says: [HorizontalPodAutoscaler]
  without-a-record:
    about: Nothing records what Git sets.
    change:
      Deployment shop/web:
        metadata: {annotations: null, managedFields: null}
    expect:
      verdict: stuck
      cause: argocd-keeps-differing
      certainty: likely
      says: [HorizontalPodAutoscaler]
  manual-sync:
    about: Without auto-sync, a sync would still scale it down under load.
    change:
      Application argocd/shop:
        spec: {syncPolicy: null}
        status:
          operationState:
            startedAt: '2026-06-01T11:30:00Z'
            operation:
              initiatedBy: {automated: null, username: admin}
              sync: {autoHealAttemptsCount: null, resources: null}
            finishedAt: '2026-06-01T11:31:00Z'
    expect: {verdict: stuck, cause: argocd-keeps-differing, look_alike_of: argocd-sync-not-started}
  image-updater:
    about: A controller rewrites the image, beside an autoscaler whose field Git leaves alone.
    change:
      Deployment shop/web:
        metadata:
          annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"web"},"spec":{"template":{"spec":{"containers":[{"name":"app","image":"registry.example/web:0"}]}}}}'}
          managedFields:
          - manager: keel
            operation: Update
            time: '2026-06-01T11:59:00Z'
            fieldsV1:
              f:spec:
                f:template:
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        f:image: {}
        spec: {replicas: 1}
        status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    expect:
      verdict: stuck
      cause: argocd-keeps-differing
      certainty: confirmed
      says: ['`keel` sets `spec.template.spec.containers[0].image`']
      never_says: [HorizontalPodAutoscaler]
  server-side-apply:
    about: With server-side apply, only the time of the other write tells.
    remove: [HorizontalPodAutoscaler shop/web]
    change:
      Deployment shop/web:
        metadata:
          annotations: null
          managedFields:
          - manager: argocd-controller
            operation: Apply
            time: '2026-06-01T11:57:00Z'
            fieldsV1:
              f:spec:
                f:template:
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        f:image: {}
          - manager: kube-downscaler
            operation: Update
            time: '2026-06-01T11:59:00Z'
            fieldsV1:
              f:spec:
                f:replicas: {}
        spec: {replicas: 1}
        status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    expect:
      verdict: stuck
      cause: argocd-keeps-differing
      certainty: likely
      says: ['`kube-downscaler` sets `spec.replicas`']
  mutating-webhook:
    about: A webhook rewrites Argo CD's own request, so nobody else is on record.
    remove: [HorizontalPodAutoscaler shop/web]
    change:
      Deployment shop/web:
        metadata:
          annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"web"},"spec":{"template":{"spec":{"containers":[{"name":"app","image":"registry.example/web:0"}]}}}}'}
          managedFields:
          - manager: argocd-controller
            operation: Update
            time: '2026-06-01T11:59:00Z'
            fieldsV1:
              f:spec:
                f:template:
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        f:image: {}
        spec: {replicas: 1}
        status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    expect:
      verdict: stuck
      cause: argocd-keeps-differing
      certainty: likely
      says: ['Not as it was applied: `spec.template.spec.containers[0].image`', mutating webhook]
  difference-ignored:
    about: The replicas are ignored already, so the autoscaler is not the cause.
    change:
      Application argocd/shop:
        spec:
          ignoreDifferences:
          - group: apps
            kind: Deployment
            jsonPointers: [/spec/replicas]
    expect:
      verdict: stuck
      cause: argocd-keeps-differing
      never_says: [HorizontalPodAutoscaler]
  hotfix-by-hand:
    about: Someone set the image by hand after the last sync.
    remove: [HorizontalPodAutoscaler shop/web]
    change:
      Application argocd/shop:
        spec: {syncPolicy: null}
        status:
          operationState:
            startedAt: '2026-06-01T11:30:00Z'
            operation:
              initiatedBy: {automated: null, username: admin}
              sync: {autoHealAttemptsCount: null, resources: null}
            finishedAt: '2026-06-01T11:31:00Z'
      Deployment shop/web:
        metadata:
          annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"name":"web"},"spec":{"template":{"spec":{"containers":[{"name":"app","image":"registry.example/web:0"}]}}}}'}
          managedFields:
          - manager: kubectl-set
            operation: Update
            time: '2026-06-01T11:59:00Z'
            fieldsV1:
              f:spec:
                f:template:
                  f:spec:
                    f:containers:
                      k:{"name":"app"}:
                        f:image: {}
        spec: {replicas: 1}
        status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    expect:
      verdict: stuck
      cause: argocd-sync-not-started
      withheld: cures
      says: [changed by hand]
      look_alike_of: argocd-sync-not-started
  changed-by-nobody-known:
    about: It differs after a sync, and nothing says why.
    remove: [HorizontalPodAutoscaler shop/web]
    change:
      Application argocd/shop:
        spec: {syncPolicy: null}
        status:
          operationState:
            startedAt: '2026-06-01T11:30:00Z'
            operation:
              initiatedBy: {automated: null, username: admin}
              sync: {autoHealAttemptsCount: null, resources: null}
            finishedAt: '2026-06-01T11:31:00Z'
      Deployment shop/web:
        metadata: {annotations: null, managedFields: null}
        spec: {replicas: 1}
        status: {replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
    expect: {verdict: stuck, cause: argocd-sync-not-started, withheld: cures, look_alike_of: argocd-sync-not-started}
  deleted:
    about: It was deleted after the last sync.
    remove: [Deployment shop/web, HorizontalPodAutoscaler shop/web]
    change:
      Application argocd/shop:
        spec: {syncPolicy: null}
        status:
          operationState:
            startedAt: '2026-06-01T11:30:00Z'
            operation:
              initiatedBy: {automated: null, username: admin}
              sync: {autoHealAttemptsCount: null, resources: null}
            finishedAt: '2026-06-01T11:31:00Z'
    expect:
      verdict: stuck
      cause: argocd-sync-not-started
      plan: argocd-sync
      says: [missing from the cluster]
