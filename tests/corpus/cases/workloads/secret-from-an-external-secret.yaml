about: A missing secret is followed to its external secret and on to the store.
ask: why-stuck deploy storefront/invoices
expect: {verdict: stuck, cause: external-secret-failing, culprit: ExternalSecret storefront/invoices-db, certainty: confirmed}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: invoices
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "invoices-56998ffdf9" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: invoices-56998ffdf9
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    name: invoices-56998ffdf9-4vj24
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.26
    startTime: '2026-06-01T11:59:10Z'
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
    name: invoices-56998ffdf9-6xv78
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.27
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "invoices-db" not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: invoices-56998ffdf9-4vj24.1bfba09ebb792e6b, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: invoices-56998ffdf9-4vj24, apiVersion: v1}
  reason: Failed
  message: 'Error: secret "invoices-db" not found'
  source: {component: kubelet}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: external-secrets.io/v1
  kind: ExternalSecret
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: invoices-db, namespace: storefront}
  spec:
    data:
    - remoteRef: {key: prod/invoices-db}
      secretKey: url
    refreshInterval: 1h0m0s
    secretStoreRef: {kind: SecretStore, name: vault}
    target: {creationPolicy: Owner, deletionPolicy: Retain, name: invoices-db}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:19:10Z', message: could not get secret data from provider, reason: SecretSyncedError,
      status: 'False', type: Ready}
- apiVersion: external-secrets.io/v1
  kind: SecretStore
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: vault, namespace: storefront}
  spec:
    provider:
      vault: {path: kv, server: 'https://vault.example', version: v2}
  status:
    conditions:
    - {reason: Valid, status: 'True', type: Ready}
- apiVersion: v1
  kind: Event
  metadata: {name: invoices-db.13b1ddea1809b9c8, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: ExternalSecret, namespace: storefront, name: invoices-db, apiVersion: external-secrets.io/v1}
  reason: UpdateFailed
  message: 'error processing spec.data[0] (key: prod/invoices-db), err: Secret does not exist'
  source: {component: external-secrets}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:16Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:16Z', lastTransitionTime: '2026-06-01T11:58:16Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:16Z', lastTransitionTime: '2026-06-01T11:58:16Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:16Z', lastTransitionTime: '2026-06-01T11:58:16Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:16Z', lastTransitionTime: '2026-06-01T11:58:16Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  secret-store-not-ready:
    change:
      Deployment storefront/invoices:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
              "invoices-56998ffdf9" is progressing.}
      ReplicaSet storefront/invoices-56998ffdf9:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Pod storefront/invoices-56998ffdf9-4vj24:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          startTime: '2026-06-01T11:59:09Z'
      Pod storefront/invoices-56998ffdf9-6xv78:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          startTime: '2026-06-01T11:59:09Z'
      Event storefront/invoices-56998ffdf9-4vj24.1bfba09ebb792e6b:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        firstTimestamp: '2026-06-01T11:59:09Z'
        lastTimestamp: '2026-06-01T11:59:09Z'
      ExternalSecret storefront/invoices-db:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:19:09Z', message: could not get secret data from provider, reason: SecretSyncedError,
            status: 'False', type: Ready}
      SecretStore storefront/vault:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:19:10Z', message: unable to create client, reason: InvalidProviderConfig,
            status: 'False', type: Ready}
      Event storefront/invoices-db.13b1ddea1809b9c8: {message: 'error processing spec.data[0] (key: prod/invoices-db), err:
          SecretStore "vault" is not ready'}
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:58:15Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:15Z', lastTransitionTime: '2026-06-01T11:58:15Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:15Z', lastTransitionTime: '2026-06-01T11:58:15Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:15Z', lastTransitionTime: '2026-06-01T11:58:15Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:15Z', lastTransitionTime: '2026-06-01T11:58:15Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect:
      verdict: stuck
      cause: secret-store-not-ready
      culprit: SecretStore storefront/vault
      certainty: confirmed
      also: [external-secret-failing]
  triage:
    about: The ExternalSecret and the Deployment are one row.
    ask: triage storefront
    expect:
      rows: [external-secret-failing]
  it-was-applied-a-moment-ago:
    about: Its store may be the next file.
    change: {ExternalSecret storefront/invoices-db: {metadata: {creationTimestamp: '2026-06-01T11:59:58Z'}}}
    expect: {verdict: progressing}
  it-was-applied-since-the-question:
    change: {ExternalSecret storefront/invoices-db: {metadata: {creationTimestamp: '2026-06-01T12:00:01Z'}}}
    expect: {verdict: progressing}
