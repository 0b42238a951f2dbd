about: A pod on a dead node blames the node and not its probe.
ask: why-stuck deploy storefront/web
expect: {verdict: stuck, cause: node-unreachable, culprit: Node storefront-a, certainty: confirmed}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          readinessProbe:
            httpGet: {path: /healthz, port: 8081, scheme: HTTP}
            timeoutSeconds: 1
            periodSeconds: 10
            successThreshold: 1
            failureThreshold: 3
        restartPolicy: Always
        nodeSelector: {pool: storefront}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-6bb976c6b" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-6bb976c6b
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: web, pod-template-hash: 6bb976c6b}
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, pod-template-hash: 6bb976c6b}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 6bb976c6b}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          readinessProbe:
            httpGet: {path: /healthz, port: 8081, scheme: HTTP}
            timeoutSeconds: 1
            periodSeconds: 10
            successThreshold: 1
            failureThreshold: 3
        restartPolicy: Always
        nodeSelector: {pool: storefront}
  status: {replicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6bb976c6b-ssd7q
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: web, pod-template-hash: 6bb976c6b}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6bb976c6b, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      readinessProbe:
        httpGet: {path: /healthz, port: 8081, scheme: HTTP}
        timeoutSeconds: 1
        periodSeconds: 10
        successThreshold: 1
        failureThreshold: 3
    restartPolicy: Always
    nodeSelector: {pool: storefront}
    serviceAccountName: default
    nodeName: storefront-a
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    podIP: 198.18.0.39
    startTime: '2026-06-01T11:59:08Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:08Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-6bb976c6b-xrtlx
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: web, pod-template-hash: 6bb976c6b}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-6bb976c6b, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      readinessProbe:
        httpGet: {path: /healthz, port: 8081, scheme: HTTP}
        timeoutSeconds: 1
        periodSeconds: 10
        successThreshold: 1
        failureThreshold: 3
    restartPolicy: Always
    nodeSelector: {pool: storefront}
    serviceAccountName: default
    nodeName: storefront-a
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    podIP: 198.18.0.38
    startTime: '2026-06-01T11:59:08Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:08Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Node
  metadata:
    name: storefront-a
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: storefront-a,
      kubernetes.io/os: linux, pool: storefront}
  spec:
    taints:
    - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:09Z'}
    - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:59:09Z'}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    - {type: DiskPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    - {type: PIDPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    - {type: Ready, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: storefront-a}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    name: storefront-a
    namespace: kube-node-lease
    creationTimestamp: '2026-06-01T11:59:08Z'
    ownerReferences:
    - {apiVersion: v1, kind: Node, name: storefront-a, controller: true}
  spec: {holderIdentity: storefront-a, leaseDurationSeconds: 40, renewTime: '2026-06-01T11:59:08.060397Z'}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:57:55Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:55Z', lastTransitionTime: '2026-06-01T11:57:55Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:55Z', lastTransitionTime: '2026-06-01T11:57:55Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:55Z', lastTransitionTime: '2026-06-01T11:57:55Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:57:55Z', lastTransitionTime: '2026-06-01T11:57:55Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
