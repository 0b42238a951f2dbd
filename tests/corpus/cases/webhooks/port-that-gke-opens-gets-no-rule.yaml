about: A port that gke opens gets no rule.
ask: why-stuck webhook storefront
expect:
  verdict: stuck
  cause: control-plane-cannot-reach
  culprit: ValidatingWebhookConfiguration storefront
  certainty: likely
  never_says: [gcloud]
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: webhook, path: /validate, port: 26024}
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Service
  metadata: {name: webhook, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 26024, targetPort: 10250}
    selector: {app: webhook}
    clusterIP: 127.77.17.41
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: webhook-79cbbf6f94-78stg
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: webhook, pod-template-hash: 79cbbf6f94}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: webhook-79cbbf6f94, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.118
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: webhook
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: webhook}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: webhook}
    template:
      metadata:
        labels: {app: webhook}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "webhook-79cbbf6f94" has successfully progressed.}
- apiVersion: v1
  kind: Event
  metadata: {name: webhook.ddee0dc584827491, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Deployment, namespace: storefront, name: webhook, apiVersion: apps/v1}
  reason: SyncFailed
  message: 'failed calling webhook "storefront.sandbox.example": Post "https://webhook": dial tcp: i/o timeout'
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: billing
    namespace: operators
    generation: 2
    creationTimestamp: '2026-06-01T11:59:05Z'
    labels: {app: billing}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: operator, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: billing}
    template:
      metadata:
        labels: {app: billing}
        annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/role: billing}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    strategy: {type: Recreate}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "billing-57f886958c" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: later
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {app: later}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: later}
    template:
      metadata:
        labels: {app: later}
        annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/role: billing}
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
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "later-7dd4d75c94" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: vault-agent-injector
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
    labels: {app: vault-agent-injector}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: vault-agent-injector}
    template:
      metadata:
        labels: {app: vault-agent-injector}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 26935, protocol: TCP}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "vault-agent-injector-86979cb688" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: v1
  kind: Node
  metadata:
    name: gke-shop-prod-default-pool-1a2b3c4d-x9k2
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, cloud.google.com/gke-nodepool: default-pool, cloud.google.com/private-node: 'true',
      kubernetes.io/arch: amd64, kubernetes.io/hostname: gke-shop-prod-default-pool-1a2b3c4d-x9k2, kubernetes.io/os: linux}
  spec:
    providerID: gce://example-project/europe-west1-b/gke-shop-prod-default-pool-1a2b3c4d-x9k2
    taints:
    - {key: sandbox.unstuck/unused, effect: NoSchedule}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: gke-shop-prod-default-pool-1a2b3c4d-x9k2}
