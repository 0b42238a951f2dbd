about: An unhealthy application without a visible cause says so.
ask: why-stuck app argocd-a36eac/app-4584a4
expect: {verdict: stuck, cause: argocd-resource-unhealthy, culprit: Application argocd-a36eac/app-4584a4, certainty: likely}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-4584a4, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Degraded}
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop-a1a390
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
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
        "web-75d44f9b6f" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-75d44f9b6f
    namespace: shop-a1a390
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 75d44f9b6f}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 75d44f9b6f}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 75d44f9b6f}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-75d44f9b6f-4snns
    namespace: shop-a1a390
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 75d44f9b6f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-75d44f9b6f, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.35
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  progressing:
    ask: why-stuck app argocd-a36eac/app-de2d60
    remove: [Application argocd-a36eac/app-4584a4]
    change:
      Deployment shop-a1a390/web:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-75d44f9b6f" has successfully progressed.}
      ReplicaSet shop-a1a390/web-75d44f9b6f:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Pod shop-a1a390/web-75d44f9b6f-4snns:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          startTime: '2026-06-01T11:59:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-de2d60, namespace: argocd-a36eac}
      spec:
        destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-a36eac
        health: {status: Progressing}
        reconciledAt: '2026-06-01T11:58:10Z'
        resources:
        - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    expect: {verdict: progressing}
