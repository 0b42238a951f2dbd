about: Constraints between pods are taken from the scheduler.
ask: why-stuck deploy storefront/apart
expect: {verdict: stuck, cause: scheduling-pod-affinity, culprit: Deployment storefront/apart, certainty: confirmed}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: apart
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: apart}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: apart}
    template:
      metadata:
        labels: {app: apart}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {pool: storefront}
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: apart}
              topologyKey: kubernetes.io/hostname
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    unavailableReplicas: 2
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "apart-9bd45569f" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: apart-9bd45569f
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: apart, pod-template-hash: 9bd45569f}
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: apart, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: apart, pod-template-hash: 9bd45569f}
    template:
      metadata:
        labels: {app: apart, pod-template-hash: 9bd45569f}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {pool: storefront}
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels: {app: apart}
              topologyKey: kubernetes.io/hostname
  status: {replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: apart-9bd45569f-7tm4x
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: apart, pod-template-hash: 9bd45569f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: apart-9bd45569f, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {pool: storefront}
    serviceAccountName: default
    nodeName: storefront-only
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: apart}
          topologyKey: kubernetes.io/hostname
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.84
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
    name: apart-9bd45569f-x6dg2
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: apart, pod-template-hash: 9bd45569f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: apart-9bd45569f, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {pool: storefront}
    serviceAccountName: default
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: apart}
          topologyKey: kubernetes.io/hostname
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: Unschedulable,
      message: '0/2 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector, 1 node(s) didn''t match pod
        anti-affinity rules. no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found
        for incoming pod, 1 Preemption is not helpful for scheduling.'}
- apiVersion: v1
  kind: Event
  metadata: {name: apart-9bd45569f-x6dg2.18f5a1ce5ad0f15f, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: apart-9bd45569f-x6dg2, apiVersion: v1}
  reason: FailedScheduling
  message: '0/2 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector, 1 node(s) didn''t match pod anti-affinity
    rules. no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption victims found for incoming pod,
    1 Preemption is not helpful for scheduling.'
  type: Warning
  eventTime: '2026-06-01T11:59:10.863355Z'
  action: Scheduling
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:34Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:34Z', lastTransitionTime: '2026-06-01T11:54:34Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:34Z', lastTransitionTime: '2026-06-01T11:54:34Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:34Z', lastTransitionTime: '2026-06-01T11:54:34Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:34Z', lastTransitionTime: '2026-06-01T11:54:34Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
- apiVersion: v1
  kind: Node
  metadata:
    name: storefront-only
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: storefront-only,
      kubernetes.io/os: linux, pool: storefront}
  spec: {}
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
    - {type: Hostname, address: storefront-only}
- apiVersion: v1
  kind: Pod
  metadata:
    name: port-5478597fc5-qxtxj
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: port, pod-template-hash: 5478597fc5}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: port-5478597fc5, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {hostPort: 80, containerPort: 80, protocol: TCP}
    restartPolicy: Always
    nodeSelector: {pool: storefront}
    serviceAccountName: default
    nodeName: storefront-only
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.83
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  scheduling-host-port:
    ask: why-stuck deploy storefront/port
    remove: [Deployment storefront/apart, ReplicaSet storefront/apart-9bd45569f, Pod storefront/apart-9bd45569f-x6dg2, Event
        storefront/apart-9bd45569f-x6dg2.18f5a1ce5ad0f15f]
    change:
      Pod storefront/port-5478597fc5-qxtxj:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:54:33Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:33Z', lastTransitionTime: '2026-06-01T11:54:33Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:33Z', lastTransitionTime: '2026-06-01T11:54:33Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:33Z', lastTransitionTime: '2026-06-01T11:54:33Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:33Z', lastTransitionTime: '2026-06-01T11:54:33Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Node storefront-only:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Pod storefront/apart-9bd45569f-7tm4x:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: port
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: port}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: port}
        template:
          metadata:
            labels: {app: port}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {hostPort: 80, containerPort: 80, protocol: TCP}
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
        readyReplicas: 1
        availableReplicas: 1
        unavailableReplicas: 1
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
            "port-5478597fc5" is progressing.}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: port-5478597fc5
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: port, pod-template-hash: 5478597fc5}
        annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: port, controller: true}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: port, pod-template-hash: 5478597fc5}
        template:
          metadata:
            labels: {app: port, pod-template-hash: 5478597fc5}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {hostPort: 80, containerPort: 80, protocol: TCP}
            restartPolicy: Always
            nodeSelector: {pool: storefront}
      status: {replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: port-5478597fc5-sr587
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: port, pod-template-hash: 5478597fc5}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: port-5478597fc5, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {hostPort: 80, containerPort: 80, protocol: TCP}
        restartPolicy: Always
        nodeSelector: {pool: storefront}
        serviceAccountName: default
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: Unschedulable,
          message: '0/2 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports, 1 node(s) didn''t
            match Pod''s node affinity/selector. no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption
            victims found for incoming pod, 1 Preemption is not helpful for scheduling.'}
    - apiVersion: v1
      kind: Event
      metadata: {name: port-5478597fc5-sr587.18f5a1ce5e4dba3c, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: port-5478597fc5-sr587, apiVersion: v1}
      reason: FailedScheduling
      message: '0/2 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports, 1 node(s) didn''t
        match Pod''s node affinity/selector. no new claims to deallocate, preemption: 0/2 nodes are available: 1 No preemption
        victims found for incoming pod, 1 Preemption is not helpful for scheduling.'
      type: Warning
      eventTime: '2026-06-01T11:59:09.921865Z'
      action: Scheduling
    expect:
      verdict: stuck
      cause: scheduling-host-port
      culprit: Deployment storefront/port
      certainty: confirmed
      says: [free ports]
  scheduling-topology-spread:
    ask: why-stuck pod storefront/spread
    remove: [Deployment storefront/apart, ReplicaSet storefront/apart-9bd45569f, Pod storefront/apart-9bd45569f-x6dg2, Event
        storefront/apart-9bd45569f-x6dg2.18f5a1ce5ad0f15f]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:54:33Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:33Z', lastTransitionTime: '2026-06-01T11:54:33Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:33Z', lastTransitionTime: '2026-06-01T11:54:33Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:33Z', lastTransitionTime: '2026-06-01T11:54:33Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:33Z', lastTransitionTime: '2026-06-01T11:54:33Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Node storefront-only:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Pod storefront/apart-9bd45569f-7tm4x:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Pod storefront/port-5478597fc5-qxtxj:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: spread
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: spread}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {pool: storefront}
        serviceAccountName: default
        topologySpreadConstraints:
        - {maxSkew: 1, topologyKey: rack, whenUnsatisfiable: DoNotSchedule}
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: Unschedulable,
          message: '0/2 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector, 1 node(s) didn''t match
            pod topology spread constraints (missing required label). no new claims to deallocate, preemption: 0/2 nodes are
            available: 2 Preemption is not helpful for scheduling.'}
    - apiVersion: v1
      kind: Event
      metadata: {name: spread.18f5a1ce554c1eaf, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: spread, apiVersion: v1}
      reason: FailedScheduling
      message: '0/2 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector, 1 node(s) didn''t match pod
        topology spread constraints (missing required label). no new claims to deallocate, preemption: 0/2 nodes are available:
        2 Preemption is not helpful for scheduling.'
      type: Warning
      eventTime: '2026-06-01T11:59:09.770763Z'
      action: Scheduling
    expect:
      verdict: stuck
      cause: scheduling-topology-spread
      culprit: Pod storefront/spread
      certainty: confirmed
      says: [missing required label]
  progressing:
    ask: why-stuck pod storefront/elsewhere
    remove: [Deployment storefront/apart, ReplicaSet storefront/apart-9bd45569f, Pod storefront/apart-9bd45569f-x6dg2, Event
        storefront/apart-9bd45569f-x6dg2.18f5a1ce5ad0f15f]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:54:33Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:33Z', lastTransitionTime: '2026-06-01T11:54:33Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:33Z', lastTransitionTime: '2026-06-01T11:54:33Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:33Z', lastTransitionTime: '2026-06-01T11:54:33Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:33Z', lastTransitionTime: '2026-06-01T11:54:33Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Node storefront-only:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Pod storefront/apart-9bd45569f-7tm4x:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Pod storefront/port-5478597fc5-qxtxj:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: elsewhere
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: elsewhere}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
      status: {phase: Pending}
    expect: {verdict: progressing}
  scheduler-silent:
    ask: why-stuck pod storefront/elsewhere
    remove: [Deployment storefront/apart, ReplicaSet storefront/apart-9bd45569f, Pod storefront/apart-9bd45569f-x6dg2, Event
        storefront/apart-9bd45569f-x6dg2.18f5a1ce5ad0f15f]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:44:33Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:44:33Z', lastTransitionTime: '2026-06-01T11:44:33Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:44:33Z', lastTransitionTime: '2026-06-01T11:44:33Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:44:33Z', lastTransitionTime: '2026-06-01T11:44:33Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:44:33Z', lastTransitionTime: '2026-06-01T11:44:33Z',
            reason: KubeletReady, message: kubelet is posting ready status}
          daemonEndpoints:
            kubeletEndpoint: {Port: 26797}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '',
            kubeletVersion: v1.34.3, kubeProxyVersion: '', operatingSystem: linux, architecture: ''}
      Node storefront-only:
        metadata: {creationTimestamp: '2026-06-01T11:49:09Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:49:09Z', lastTransitionTime: '2026-06-01T11:49:09Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:49:09Z', lastTransitionTime: '2026-06-01T11:49:09Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:49:09Z', lastTransitionTime: '2026-06-01T11:49:09Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:49:09Z', lastTransitionTime: '2026-06-01T11:49:09Z',
            reason: KubeletReady, message: kubelet is posting ready status}
          daemonEndpoints:
            kubeletEndpoint: {Port: 26797}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '',
            kubeletVersion: v1.34.3, kubeProxyVersion: '', operatingSystem: linux, architecture: ''}
      Pod storefront/apart-9bd45569f-7tm4x:
        metadata:
          generateName: apart-9bd45569f-
          creationTimestamp: '2026-06-01T11:49:09Z'
          ownerReferences:
          - {apiVersion: apps/v1, kind: ReplicaSet, name: apart-9bd45569f, controller: true, blockOwnerDeletion: true}
        spec:
          volumes:
          - name: kube-api-access-rj5w8
            projected:
              sources:
              - serviceAccountToken: {expirationSeconds: 3607, path: token}
              - configMap:
                  name: kube-root-ca.crt
                  items:
                  - {key: ca.crt, path: ca.crt}
              - downwardAPI:
                  items:
                  - path: namespace
                    fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
              defaultMode: 420
          containers:
          - name: app
            image: registry.example/app:1.0
            resources: {}
            volumeMounts:
            - {name: kube-api-access-rj5w8, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
          terminationGracePeriodSeconds: 30
          dnsPolicy: ClusterFirst
          serviceAccount: default
          securityContext: {}
          schedulerName: default-scheduler
          tolerations:
          - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
          - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
          priority: 0
          enableServiceLinks: true
          preemptionPolicy: PreemptLowerPriority
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:49:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:49:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:49:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:49:09Z'}
          hostIP: 127.0.0.1
          podIPs:
          - {ip: 198.18.0.84}
          startTime: '2026-06-01T11:49:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:49:09Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
          qosClass: BestEffort
      Pod storefront/port-5478597fc5-qxtxj:
        metadata:
          generateName: port-5478597fc5-
          creationTimestamp: '2026-06-01T11:49:09Z'
          ownerReferences:
          - {apiVersion: apps/v1, kind: ReplicaSet, name: port-5478597fc5, controller: true, blockOwnerDeletion: true}
        spec:
          volumes:
          - name: kube-api-access-hgkd7
            projected:
              sources:
              - serviceAccountToken: {expirationSeconds: 3607, path: token}
              - configMap:
                  name: kube-root-ca.crt
                  items:
                  - {key: ca.crt, path: ca.crt}
              - downwardAPI:
                  items:
                  - path: namespace
                    fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
              defaultMode: 420
          containers:
          - name: app
            image: registry.example/app:1.0
            ports:
            - {hostPort: 80, containerPort: 80, protocol: TCP}
            resources: {}
            volumeMounts:
            - {name: kube-api-access-hgkd7, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
            terminationMessagePolicy: File
            imagePullPolicy: IfNotPresent
          terminationGracePeriodSeconds: 30
          dnsPolicy: ClusterFirst
          serviceAccount: default
          securityContext: {}
          schedulerName: default-scheduler
          tolerations:
          - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
          - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
          priority: 0
          enableServiceLinks: true
          preemptionPolicy: PreemptLowerPriority
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:49:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:49:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:49:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:49:09Z'}
          hostIP: 127.0.0.1
          podIPs:
          - {ip: 198.18.0.83}
          startTime: '2026-06-01T11:49:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:49:09Z'}
            lastState: {}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
            imageID: ''
            started: true
          qosClass: BestEffort
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: elsewhere
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:49:09Z'
        labels: {app: elsewhere}
      spec:
        volumes:
        - name: kube-api-access-r4x77
          projected:
            sources:
            - serviceAccountToken: {expirationSeconds: 3607, path: token}
            - configMap:
                name: kube-root-ca.crt
                items:
                - {key: ca.crt, path: ca.crt}
            - downwardAPI:
                items:
                - path: namespace
                  fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
            defaultMode: 420
        containers:
        - name: app
          image: registry.example/app:1.0
          resources: {}
          volumeMounts:
          - {name: kube-api-access-r4x77, readOnly: true, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}
          terminationMessagePolicy: File
          imagePullPolicy: IfNotPresent
        restartPolicy: Always
        terminationGracePeriodSeconds: 30
        dnsPolicy: ClusterFirst
        serviceAccountName: default
        serviceAccount: default
        securityContext: {}
        schedulerName: batch
        tolerations:
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        priority: 0
        enableServiceLinks: true
        preemptionPolicy: PreemptLowerPriority
      status: {phase: Pending, qosClass: BestEffort}
    expect:
      verdict: stuck
      cause: scheduler-silent
      culprit: Pod storefront/elsewhere
      certainty: likely
      says: ['`batch`']
