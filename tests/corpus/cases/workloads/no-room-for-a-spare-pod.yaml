about: A rollout without room for a spare pod is told to let an old one go.
ask: why-stuck deploy storefront/web
expect: {verdict: stuck, cause: scheduling-insufficient-resources, culprit: Deployment storefront/web, certainty: confirmed}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '2'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
        annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:10Z'}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: '2'}
        restartPolicy: Always
        nodeSelector: {pool: storefront}
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    replicas: 2
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetCreated, message: Created
        new replica set "web-7675ff75b4"}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-6b74bbc574
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 6b74bbc574}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 6b74bbc574}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 6b74bbc574}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: '2'}
        restartPolicy: Always
        nodeSelector: {pool: storefront}
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-7675ff75b4
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 7675ff75b4}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 7675ff75b4}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 7675ff75b4}
        annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:10Z'}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: '2'}
        restartPolicy: Always
        nodeSelector: {pool: storefront}
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6b74bbc574-xt7p8
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 6b74bbc574}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6b74bbc574, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      resources:
        requests: {cpu: '2'}
    restartPolicy: Always
    nodeSelector: {pool: storefront}
    serviceAccountName: default
    nodeName: storefront-only
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.38
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-7675ff75b4-bv4n2
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 7675ff75b4}
    annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:10Z'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-7675ff75b4, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      resources:
        requests: {cpu: '2'}
    restartPolicy: Always
    nodeSelector: {pool: storefront}
    serviceAccountName: default
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: Unschedulable,
      message: '0/2 nodes are available: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector. no new
        claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption
        is not helpful for scheduling.'}
- apiVersion: v1
  kind: Event
  metadata: {name: web-7675ff75b4-bv4n2.18f5a1b05e7f20eb, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: web-7675ff75b4-bv4n2, apiVersion: v1}
  reason: FailedScheduling
  message: '0/2 nodes are available: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector. no new claims
    to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod, 1 Preemption is not
    helpful for scheduling.'
  type: Warning
  eventTime: '2026-06-01T11:59:10.076082Z'
  action: Scheduling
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
  kind: Node
  metadata:
    name: storefront-only
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: storefront-only,
      kubernetes.io/os: linux, pool: storefront}
  spec: {}
  status:
    capacity: {cpu: '3', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '3', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: storefront-only}
