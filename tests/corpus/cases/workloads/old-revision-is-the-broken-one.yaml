about: No rollback to the revision whose pod is the broken one.
ask: why-stuck sts storefront/db
expect: {verdict: stuck, cause: container-crashing, culprit: StatefulSet storefront/db, certainty: confirmed}
objects:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    serviceName: ''
    podManagementPolicy: OrderedReady
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {partition: 2}
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
  status: {observedGeneration: 1, replicas: 3, readyReplicas: 2, currentReplicas: 3, updatedReplicas: 3, currentRevision: db-748c57f7db,
    updateRevision: db-748c57f7db, collisionCount: 0, availableReplicas: 2}
- apiVersion: apps/v1
  kind: ControllerRevision
  metadata:
    name: db-748c57f7db
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: db, controller.kubernetes.io/hash: 748c57f7db}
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
          - {image: 'registry.example/app:1.0', name: app}
          restartPolicy: Always
  revision: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: db, apps.kubernetes.io/pod-index: '0', controller-revision-hash: db-748c57f7db, statefulset.kubernetes.io/pod-name: db-0}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
    hostname: db-0
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.87
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-1
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: db, apps.kubernetes.io/pod-index: '1', controller-revision-hash: db-748c57f7db, statefulset.kubernetes.io/pod-name: db-1}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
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
    podIP: 198.18.0.88
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=db-1_storefront(4673724c-79f6-4c0b-9a9d-88b7a74e3ffe)}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 6
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-2
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: db, apps.kubernetes.io/pod-index: '2', controller-revision-hash: db-748c57f7db, statefulset.kubernetes.io/pod-name: db-2}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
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
    podIP: 198.18.0.89
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:54Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:54Z', lastTransitionTime: '2026-06-01T11:54:54Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:54Z', lastTransitionTime: '2026-06-01T11:54:54Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:54Z', lastTransitionTime: '2026-06-01T11:54:54Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:54Z', lastTransitionTime: '2026-06-01T11:54:54Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  container-crashing:
    change:
      StatefulSet storefront/db:
        metadata: {generation: 2}
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/mended:1'}
        status: {updatedReplicas: null, observedGeneration: 2, updateRevision: db-7fd6874bc6}
    add:
    - apiVersion: apps/v1
      kind: ControllerRevision
      metadata:
        name: db-7fd6874bc6
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: db, controller.kubernetes.io/hash: 7fd6874bc6}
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
              - {image: 'registry.example/mended:1', name: app}
              restartPolicy: Always
      revision: 2
    expect: {verdict: stuck, cause: container-crashing, culprit: StatefulSet storefront/db, certainty: confirmed}
logs:
- pod: storefront/db-1
  lines: ['panic: runtime error: index out of range']
