about: A workload is kept if the source changes between the diagnosis and the fix.
ask: why-stuck app argocd-3a06ae/index
expect:
  verdict: stuck
  cause: argocd-immutable-field
  culprit: Deployment shop-1cdd5e/index
  certainty: confirmed
  plan: argocd-recreate+argocd-sync
  steps: [wait Application argocd-3a06ae/index, delete Deployment shop-1cdd5e/index, wait Deployment shop-1cdd5e/index, wait
      Application argocd-3a06ae/index, patch Application argocd-3a06ae/index, wait Application argocd-3a06ae/index]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 8, name: index, namespace: argocd-3a06ae}
  spec:
    destination: {namespace: shop-1cdd5e, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: index, repoURL: 'https://git.example/platform.git', targetRevision: main}
    syncPolicy:
      automated: {}
  status:
    controllerNamespace: argocd-3a06ae
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:59:09Z'
      deployedAt: '2026-06-01T11:59:09Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 9d03b7e
    operationState:
      finishedAt: '2026-06-01T11:59:10Z'
      message: 'one or more objects failed to apply, reason: Deployment.apps "index" is invalid: spec.selector: Invalid value:
        {"matchLabels":{"app":"index","tier":"web"}}: field is immutable'
      operation:
        initiatedBy: {automated: true}
        sync:
          prune: false
          revision: c81e5f4
          syncOptions: []
      phase: Failed
      startedAt: '2026-06-01T11:59:10Z'
      syncResult:
        resources:
        - {group: apps, hookPhase: Failed, kind: Deployment, message: 'Deployment.apps "index" is invalid: spec.selector:
            Invalid value: {"matchLabels":{"app":"index","tier":"web"}}: field is immutable', name: index, namespace: shop-1cdd5e,
          status: SyncFailed, version: v1}
        revision: c81e5f4
    reconciledAt: '2026-06-01T11:59:10Z'
    resources:
    - {group: apps, kind: Deployment, name: index, namespace: shop-1cdd5e, status: OutOfSync, version: v1}
    sync: {revision: c81e5f4, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-application-controller
    namespace: argocd-3a06ae
    generation: 1
    creationTimestamp: '2026-06-01T11:58:44Z'
    labels: {app.kubernetes.io/component: application-controller, app.kubernetes.io/name: argocd-application-controller, app.kubernetes.io/part-of: argocd}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/name: argocd-application-controller}
    template:
      metadata:
        labels: {app.kubernetes.io/name: argocd-application-controller}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:45Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:44Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: index
    namespace: shop-1cdd5e
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: index}
    annotations: {argocd.argoproj.io/tracking-id: 'index:apps/Deployment:shop-1cdd5e/index', deployment.kubernetes.io/revision: '1',
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name":
        "index", "namespace": "shop-1cdd5e", "labels": {"app": "index"}, "annotations": {"argocd.argoproj.io/tracking-id":
        "index:apps/Deployment:shop-1cdd5e/index"}}, "spec": {"replicas": 1, "selector": {"matchLabels": {"app": "index"}},
        "template": {"metadata": {"labels": {"app": "index"}, "annotations": {}}, "spec": {"containers": [{"name": "app",
        "image": "registry.example/app:1.0"}]}}}}'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: index}
    template:
      metadata:
        labels: {app: index}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "index-55d9c84b9f" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-repo-server
    namespace: argocd-3a06ae
    generation: 1
    creationTimestamp: '2026-06-01T11:58:44Z'
    labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: argocd-repo-server, app.kubernetes.io/part-of: argocd}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 2
    selector:
      matchLabels: {app.kubernetes.io/name: argocd-repo-server}
    template:
      metadata:
        labels: {app.kubernetes.io/name: argocd-repo-server}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:45Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:44Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-repo-server-74fdcfdb86" has successfully progressed.}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: leak-backup
    namespace: shop-1cdd5e
    creationTimestamp: '2026-06-01T11:58:54Z'
    labels: {app.kubernetes.io/instance: leak, team: shop}
    annotations: {argocd.argoproj.io/tracking-id: 'leak:/PersistentVolumeClaim:shop-1cdd5e/leak-backup'}
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    volumeMode: Filesystem
  status: {phase: Pending}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: vault-backup
    namespace: shop-1cdd5e
    creationTimestamp: '2026-06-01T11:58:58Z'
    labels: {team: shop}
    finalizers: [kubernetes.io/pvc-protection]
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 1Gi}
    volumeMode: Filesystem
  status: {phase: Pending}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:58:44Z', generation: 1, name: default, namespace: argocd-3a06ae}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
