about: The constraint that rules out the closest nodes is the cause.
ask: why-stuck deploy storefront/big
expect:
  verdict: stuck
  cause: scheduling-insufficient-resources
  culprit: Deployment storefront/big
  certainty: confirmed
  says: ['It requests 1 of `cpu`, and the most that is free is 500m']
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: big
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: big}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: big}
    template:
      metadata:
        labels: {app: big}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: '1'}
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
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "big-6585798b44" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: big-6585798b44
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: big, pod-template-hash: 6585798b44}
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: big, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: big, pod-template-hash: 6585798b44}
    template:
      metadata:
        labels: {app: big, pod-template-hash: 6585798b44}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: '1'}
        restartPolicy: Always
        nodeSelector: {pool: storefront}
  status: {replicas: 2, fullyLabeledReplicas: 2, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: big-6585798b44-5mgsb
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: big, pod-template-hash: 6585798b44}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: big-6585798b44, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      resources:
        requests: {cpu: '1'}
    restartPolicy: Always
    nodeSelector: {pool: storefront}
    serviceAccountName: default
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: Unschedulable,
      message: '0/3 nodes are available: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector, 1 node(s)
        had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims
        found for incoming pod, 2 Preemption is not helpful for scheduling.'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: big-6585798b44-z6t8c
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: big, pod-template-hash: 6585798b44}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: big-6585798b44, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      resources:
        requests: {cpu: '1'}
    restartPolicy: Always
    nodeSelector: {pool: storefront}
    serviceAccountName: default
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: Unschedulable,
      message: '0/3 nodes are available: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector, 1 node(s)
        had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims
        found for incoming pod, 2 Preemption is not helpful for scheduling.'}
- apiVersion: v1
  kind: Event
  metadata: {name: big-6585798b44-5mgsb.18f5a1ce0b67b695, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: big-6585798b44-5mgsb, apiVersion: v1}
  reason: FailedScheduling
  message: '0/3 nodes are available: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector, 1 node(s)
    had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found
    for incoming pod, 2 Preemption is not helpful for scheduling.'
  type: Warning
  eventTime: '2026-06-01T11:59:10.531057Z'
  action: Scheduling
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:35Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:35Z', lastTransitionTime: '2026-06-01T11:54:35Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:35Z', lastTransitionTime: '2026-06-01T11:54:35Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:35Z', lastTransitionTime: '2026-06-01T11:54:35Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:35Z', lastTransitionTime: '2026-06-01T11:54:35Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
- apiVersion: v1
  kind: Node
  metadata:
    name: storefront-gpu
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: storefront-gpu,
      kubernetes.io/os: linux, pool: storefront, size: gpu}
  spec:
    taints:
    - {key: gpu, value: 'yes', effect: NoSchedule}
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
    - {type: Hostname, address: storefront-gpu}
- apiVersion: v1
  kind: Node
  metadata:
    name: storefront-small
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: storefront-small,
      kubernetes.io/os: linux, pool: storefront, size: small}
  spec: {}
  status:
    capacity: {cpu: '2', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '2', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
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
    - {type: Hostname, address: storefront-small}
- apiVersion: v1
  kind: Pod
  metadata:
    name: resident
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: resident}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      resources:
        requests: {cpu: 1500m}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: storefront-small
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.82
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  scheduling-taint:
    ask: why-stuck pod storefront/intolerant
    remove: [Deployment storefront/big, ReplicaSet storefront/big-6585798b44, Pod storefront/big-6585798b44-5mgsb, Pod storefront/big-6585798b44-z6t8c,
      Event storefront/big-6585798b44-5mgsb.18f5a1ce0b67b695, Pod storefront/resident]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: intolerant
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: intolerant}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {pool: storefront, size: gpu}
        serviceAccountName: default
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: Unschedulable,
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn''t match Pod''s node affinity/selector.
            no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'}
    - apiVersion: v1
      kind: Event
      metadata: {name: intolerant.18f5a1ce0f5579d2, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: intolerant, apiVersion: v1}
      reason: FailedScheduling
      message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn''t match Pod''s node affinity/selector.
        no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
      type: Warning
      eventTime: '2026-06-01T11:59:10.596973Z'
      action: Scheduling
    expect: {verdict: stuck, cause: scheduling-taint, culprit: Pod storefront/intolerant, certainty: confirmed}
  scheduling-node-selector:
    ask: why-stuck pod storefront/picky
    remove: [Deployment storefront/big, ReplicaSet storefront/big-6585798b44, Pod storefront/big-6585798b44-5mgsb, Pod storefront/big-6585798b44-z6t8c,
      Event storefront/big-6585798b44-5mgsb.18f5a1ce0b67b695, Pod storefront/resident]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:54:34Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:34Z', lastTransitionTime: '2026-06-01T11:54:34Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:34Z', lastTransitionTime: '2026-06-01T11:54:34Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:34Z', lastTransitionTime: '2026-06-01T11:54:34Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:34Z', lastTransitionTime: '2026-06-01T11:54:34Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Node storefront-gpu:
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
      Node storefront-small:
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
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: picky
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: picky}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {disk: nvme}
        serviceAccountName: default
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: Unschedulable,
          message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn''t match Pod''s node affinity/selector.
            no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'}
    - apiVersion: v1
      kind: Event
      metadata: {name: picky.18f5a1ce122a23fc, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: picky, apiVersion: v1}
      reason: FailedScheduling
      message: '0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn''t match Pod''s node affinity/selector.
        no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.'
      type: Warning
      eventTime: '2026-06-01T11:59:09.644448Z'
      action: Scheduling
    expect:
      verdict: stuck
      cause: scheduling-node-selector
      culprit: Pod storefront/picky
      certainty: confirmed
      says: ['`disk=nvme`']
