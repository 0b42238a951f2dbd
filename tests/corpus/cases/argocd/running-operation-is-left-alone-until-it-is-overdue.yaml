about: A running operation is left alone until it is overdue or in the way.
ask: why-stuck app argocd-0be39d/app-42c540
expect: {verdict: progressing}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-42c540, namespace: argocd-0be39d}
  operation:
    initiatedBy: {username: admin}
    sync: {revision: 4f2a9c1000000000000000000000000000000000}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Progressing}
    operationState:
      message: waiting for healthy state of apps/Deployment/web
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Running
      startedAt: '2026-06-01T11:58:10Z'
      syncResult:
        resources: []
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:58:57Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-75d44f9b6f" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-75d44f9b6f
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:58:57Z'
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
    name: web-75d44f9b6f-vs28r
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:58:57Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z'}
    podIP: 198.18.0.3
    startTime: '2026-06-01T11:58:57Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:57Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:58:55Z', generation: 1, name: default, namespace: argocd-0be39d}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
variants:
  argocd-operation-stuck:
    ask: why-stuck app argocd-0be39d/app-e9e13a
    remove: [Application argocd-0be39d/app-42c540]
    change:
      Deployment shop-da1b0a/web:
        metadata: {creationTimestamp: '2026-06-01T11:58:56Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-75d44f9b6f" has successfully progressed.}
      ReplicaSet shop-da1b0a/web-75d44f9b6f:
        metadata: {creationTimestamp: '2026-06-01T11:58:56Z'}
      Pod shop-da1b0a/web-75d44f9b6f-vs28r:
        metadata: {creationTimestamp: '2026-06-01T11:58:56Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z'}
          startTime: '2026-06-01T11:58:56Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:58:56Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      AppProject argocd-0be39d/default:
        metadata: {creationTimestamp: '2026-06-01T11:58:54Z'}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-e9e13a, namespace: argocd-0be39d}
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        operationState:
          message: waiting for healthy state of apps/Deployment/web
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Running
          startedAt: '2026-06-01T10:29:09Z'
          syncResult:
            resources: []
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:09Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    expect:
      verdict: stuck
      cause: argocd-operation-stuck
      culprit: Application argocd-0be39d/app-e9e13a
      certainty: likely
      plan: argocd-terminate+argocd-sync
      steps: [patch Application argocd-0be39d/app-e9e13a, wait Application argocd-0be39d/app-e9e13a, patch Application argocd-0be39d/app-e9e13a,
        wait Application argocd-0be39d/app-e9e13a]
  argocd-operation-in-the-way:
    ask: why-stuck app argocd-0be39d/app-539e0f
    remove: [Application argocd-0be39d/app-42c540]
    change:
      Deployment shop-da1b0a/web:
        metadata: {creationTimestamp: '2026-06-01T11:58:56Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-75d44f9b6f" has successfully progressed.}
      ReplicaSet shop-da1b0a/web-75d44f9b6f:
        metadata: {creationTimestamp: '2026-06-01T11:58:56Z'}
      Pod shop-da1b0a/web-75d44f9b6f-vs28r:
        metadata: {creationTimestamp: '2026-06-01T11:58:56Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z'}
          startTime: '2026-06-01T11:58:56Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:58:56Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      AppProject argocd-0be39d/default:
        metadata: {creationTimestamp: '2026-06-01T11:58:54Z'}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-539e0f, namespace: argocd-0be39d}
      operation:
        initiatedBy: {username: someone-else}
        sync: {}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        operationState:
          message: waiting for healthy state of apps/Deployment/web
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Running
          startedAt: '2026-06-01T11:58:09Z'
          syncResult:
            resources: []
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:09Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    expect:
      verdict: stuck
      cause: argocd-operation-in-the-way
      culprit: Application argocd-0be39d/app-539e0f
      certainty: confirmed
      plan: argocd-terminate+argocd-sync
      steps: [patch Application argocd-0be39d/app-539e0f, wait Application argocd-0be39d/app-539e0f, patch Application argocd-0be39d/app-539e0f,
        wait Application argocd-0be39d/app-539e0f]
  argocd-operation-in-the-way-2:
    ask: why-stuck app argocd-0be39d/app-4e32bd
    remove: [Application argocd-0be39d/app-42c540]
    change:
      Deployment shop-da1b0a/web:
        metadata: {creationTimestamp: '2026-06-01T11:58:56Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-75d44f9b6f" has successfully progressed.}
      ReplicaSet shop-da1b0a/web-75d44f9b6f:
        metadata: {creationTimestamp: '2026-06-01T11:58:56Z'}
      Pod shop-da1b0a/web-75d44f9b6f-vs28r:
        metadata: {creationTimestamp: '2026-06-01T11:58:56Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z'}
          startTime: '2026-06-01T11:58:56Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:58:56Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      AppProject argocd-0be39d/default:
        metadata: {creationTimestamp: '2026-06-01T11:58:54Z'}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-4e32bd, namespace: argocd-0be39d}
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        operationState:
          message: waiting for healthy state of apps/Deployment/web
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Running
          startedAt: '2026-06-01T10:29:09Z'
          syncResult:
            resources: []
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:09Z'
        sync: {revision: c81e5f4000000000000000000000000000000000, status: OutOfSync}
    expect:
      verdict: stuck
      cause: argocd-operation-in-the-way
      culprit: Application argocd-0be39d/app-4e32bd
      certainty: confirmed
      plan: argocd-terminate+argocd-sync
      steps: [patch Application argocd-0be39d/app-4e32bd, wait Application argocd-0be39d/app-4e32bd, patch Application argocd-0be39d/app-4e32bd,
        wait Application argocd-0be39d/app-4e32bd]
