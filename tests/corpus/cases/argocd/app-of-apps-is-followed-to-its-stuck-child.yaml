about: An app of apps is followed to its stuck child and a cycle ends.
ask: why-stuck app argocd-a36eac/app-5aaa15
expect: {verdict: stuck, cause: secret-missing, culprit: Secret shop-a1a390/api-db, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-5aaa15, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {group: argoproj.io, kind: Application, name: app-c20ebf, namespace: argocd-a36eac, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 2, name: app-c20ebf, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Degraded}
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {kind: Service, name: api, namespace: shop-a1a390, status: Synced}
    - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
    - {group: apps, kind: Deployment, name: api, namespace: shop-a1a390, status: Synced}
    - {group: argoproj.io, kind: Application, name: app-5aaa15, namespace: argocd-a36eac, status: Synced}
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
    namespace: shop-a1a390
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: api}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: api-db}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "api-7bd4c56cd5" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: api-7bd4c56cd5
    namespace: shop-a1a390
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: api, pod-template-hash: 7bd4c56cd5}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: api, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: api, pod-template-hash: 7bd4c56cd5}
    template:
      metadata:
        labels: {app: api, pod-template-hash: 7bd4c56cd5}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: api-db}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-7bd4c56cd5-x78mc
    namespace: shop-a1a390
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: api, pod-template-hash: 7bd4c56cd5}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: api-7bd4c56cd5, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      envFrom:
      - secretRef: {name: api-db}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.34
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "api-db" not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: api-7bd4c56cd5-x78mc.be4f329e5811ecf7, namespace: shop-a1a390, creationTimestamp: '2026-06-01T11:59:09Z'}
  involvedObject: {kind: Pod, namespace: shop-a1a390, name: api-7bd4c56cd5-x78mc, apiVersion: v1}
  reason: Failed
  message: 'Error: secret "api-db" not found'
  source: {component: kubelet}
  firstTimestamp: '2026-06-01T11:59:09Z'
  lastTimestamp: '2026-06-01T11:59:09Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:56:40Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:40Z', lastTransitionTime: '2026-06-01T11:56:40Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:40Z', lastTransitionTime: '2026-06-01T11:56:40Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:40Z', lastTransitionTime: '2026-06-01T11:56:40Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:56:40Z', lastTransitionTime: '2026-06-01T11:56:40Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
- apiVersion: v1
  kind: Service
  metadata: {name: api, namespace: shop-a1a390, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 25382, targetPort: 25382}
    selector: {app: api}
    clusterIP: 127.77.247.47
    type: ClusterIP
  status:
    loadBalancer: {}
