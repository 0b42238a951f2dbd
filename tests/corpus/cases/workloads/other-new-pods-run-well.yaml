about: No rollback while other pods of the new revision run well.
ask: why-stuck sts storefront/db
expect:
  verdict: stuck
  cause: container-crashing
  culprit: StatefulSet storefront/db
  certainty: confirmed
  says: ['`db-2`']
  withheld: proved
  look_alike_of: container-crashing
objects:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: storefront, generation: 2, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.42.0'}
        restartPolicy: Always
    serviceName: ''
    podManagementPolicy: OrderedReady
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {partition: 0}
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
  status: {observedGeneration: 2, replicas: 3, readyReplicas: 2, currentReplicas: 1, updatedReplicas: 2, currentRevision: db-85f8946854,
    updateRevision: db-795588f999, collisionCount: 0, availableReplicas: 2}
- apiVersion: apps/v1
  kind: ControllerRevision
  metadata:
    name: db-795588f999
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: db, controller.kubernetes.io/hash: 795588f999}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}
  data:
    spec:
      template:
        $patch: replace
        metadata:
          labels: {app: db}
        spec:
          containers:
          - {image: 'registry.example/checkout:1.42.0', name: app}
          restartPolicy: Always
  revision: 2
- apiVersion: apps/v1
  kind: ControllerRevision
  metadata:
    name: db-85f8946854
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: db, controller.kubernetes.io/hash: 85f8946854}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}
  data:
    spec:
      template:
        $patch: replace
        metadata:
          labels: {app: db}
        spec:
          containers:
          - {image: 'registry.example/checkout:1.41.0', name: app}
          restartPolicy: Always
  revision: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: db, apps.kubernetes.io/pod-index: '0', controller-revision-hash: db-85f8946854, statefulset.kubernetes.io/pod-name: db-0}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.41.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
    hostname: db-0
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.82
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/checkout:1.41.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-1
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: db, apps.kubernetes.io/pod-index: '1', controller-revision-hash: db-795588f999, statefulset.kubernetes.io/pod-name: db-1}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.42.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
    hostname: db-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.86
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=db-1_storefront(142be913-869e-4adb-b263-e8c811e9e0eb)}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 6
      image: registry.example/checkout:1.42.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-2
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: db, apps.kubernetes.io/pod-index: '2', controller-revision-hash: db-795588f999, statefulset.kubernetes.io/pod-name: db-2}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.42.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
    hostname: db-2
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.85
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/checkout:1.42.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:55Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:55Z', lastTransitionTime: '2026-06-01T11:54:55Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:55Z', lastTransitionTime: '2026-06-01T11:54:55Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:55Z', lastTransitionTime: '2026-06-01T11:54:55Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:55Z', lastTransitionTime: '2026-06-01T11:54:55Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
logs:
- pod: storefront/db-1
  lines: ['panic: runtime error: index out of range']
