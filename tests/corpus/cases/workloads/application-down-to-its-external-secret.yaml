about: A degraded application is followed down to the failing external secret.
ask: why-stuck app storefront/billing
expect: {verdict: stuck, cause: external-secret-failing, culprit: ExternalSecret storefront/invoices-db, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: billing, namespace: storefront}
  spec:
    destination: {namespace: storefront, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: billing, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    health: {status: Degraded}
    reconciledAt: '2026-06-01T11:59:10Z'
    resources:
    - {group: apps, kind: Deployment, name: invoices, namespace: storefront, status: Synced, version: v1}
    sync: {status: Synced}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: invoices
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {app: invoices}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: invoices}
    template:
      metadata:
        labels: {app: invoices}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: invoices-db}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 2
    updatedReplicas: 2
    unavailableReplicas: 2
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "invoices-56998ffdf9" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: invoices-56998ffdf9
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {app: invoices, pod-template-hash: 56998ffdf9}
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: invoices, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: invoices, pod-template-hash: 56998ffdf9}
    template:
      metadata:
        labels: {app: invoices, pod-template-hash: 56998ffdf9}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: invoices-db}
        restartPolicy: Always
  status: {replicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: invoices-56998ffdf9-hwl45
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {app: invoices, pod-template-hash: 56998ffdf9}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: invoices-56998ffdf9, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      envFrom:
      - secretRef: {name: invoices-db}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.28
    startTime: '2026-06-01T11:59:06Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "invoices-db" not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: invoices-56998ffdf9-r2hxb
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {app: invoices, pod-template-hash: 56998ffdf9}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: invoices-56998ffdf9, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      envFrom:
      - secretRef: {name: invoices-db}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.29
    startTime: '2026-06-01T11:59:06Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "invoices-db" not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: invoices-56998ffdf9-hwl45.586967ef7ddc58ab, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: invoices-56998ffdf9-hwl45, apiVersion: v1}
  reason: Failed
  message: 'Error: secret "invoices-db" not found'
  source: {component: kubelet}
  firstTimestamp: '2026-06-01T11:59:06Z'
  lastTimestamp: '2026-06-01T11:59:06Z'
  count: 1
  type: Warning
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: invoices-db, namespace: storefront}
  spec:
    data:
    - remoteRef: {key: prod/invoices-db}
      secretKey: url
    refreshInterval: 1h0m0s
    secretStoreRef: {kind: SecretStore, name: vault}
    target: {creationPolicy: Owner, deletionPolicy: Retain, name: invoices-db}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:19:06Z', message: could not get secret data from provider, reason: SecretSyncedError,
      status: 'False', type: Ready}
- apiVersion: external-secrets.io/v1
  kind: SecretStore
  metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 1, name: vault, namespace: storefront}
  spec:
    provider:
      vault: {path: kv, server: 'https://vault.example', version: v2}
  status:
    conditions:
    - {reason: Valid, status: 'True', type: Ready}
- apiVersion: v1
  kind: Event
  metadata: {name: invoices-db.9a7afa9261766465, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
  involvedObject: {kind: ExternalSecret, namespace: storefront, name: invoices-db, apiVersion: external-secrets.io/v1}
  reason: UpdateFailed
  message: 'error processing spec.data[0] (key: prod/invoices-db), err: Secret does not exist'
  source: {component: external-secrets}
  firstTimestamp: '2026-06-01T11:59:06Z'
  lastTimestamp: '2026-06-01T11:59:06Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:10Z', lastTransitionTime: '2026-06-01T11:58:10Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:10Z', lastTransitionTime: '2026-06-01T11:58:10Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:10Z', lastTransitionTime: '2026-06-01T11:58:10Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:10Z', lastTransitionTime: '2026-06-01T11:58:10Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
