about: A full cluster gets a rollback only if the release asks for more.
ask: why-stuck deploy storefront/less
expect: {verdict: stuck, cause: scheduling-insufficient-resources, culprit: Deployment storefront/less, certainty: confirmed,
  look_alike_of: scheduling-insufficient-resources, withheld: proved}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: less
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: less}
    annotations: {deployment.kubernetes.io/revision: '2'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: less}
    template:
      metadata:
        labels: {app: less}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: 1500m}
        restartPolicy: Always
        nodeSelector: {kubernetes.io/hostname: storefront-less}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "less-7d9fb887d5" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: less-7d9fb887d5
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: less, pod-template-hash: 7d9fb887d5}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: less, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: less, pod-template-hash: 7d9fb887d5}
    template:
      metadata:
        labels: {app: less, pod-template-hash: 7d9fb887d5}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: 1500m}
        restartPolicy: Always
        nodeSelector: {kubernetes.io/hostname: storefront-less}
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: less-859c8798b8
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: less, pod-template-hash: 859c8798b8}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: less, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: less, pod-template-hash: 859c8798b8}
    template:
      metadata:
        labels: {app: less, pod-template-hash: 859c8798b8}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: '2'}
        restartPolicy: Always
        nodeSelector: {kubernetes.io/hostname: storefront-less}
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: less-7d9fb887d5-nwnlp
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: less, pod-template-hash: 7d9fb887d5}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: less-7d9fb887d5, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      resources:
        requests: {cpu: 1500m}
    restartPolicy: Always
    nodeSelector: {kubernetes.io/hostname: storefront-less}
    serviceAccountName: default
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: Unschedulable,
      message: '0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn''t match Pod''s node affinity/selector. no new
        claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption
        is not helpful for scheduling.'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: less-859c8798b8-d4cjd
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: less, pod-template-hash: 859c8798b8}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: less-859c8798b8, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      resources:
        requests: {cpu: '2'}
    restartPolicy: Always
    nodeSelector: {kubernetes.io/hostname: storefront-less}
    serviceAccountName: default
    nodeName: storefront-less
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.94
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: less-7d9fb887d5-nwnlp.18f5a1c9fbad65b3, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: less-7d9fb887d5-nwnlp, apiVersion: v1}
  reason: FailedScheduling
  message: '0/3 nodes are available: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector, 1 node(s)
    had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found
    for incoming pod, 2 Preemption is not helpful for scheduling.'
  type: Warning
  eventTime: '2026-06-01T11:59:10.087315Z'
  action: Scheduling
- apiVersion: v1
  kind: Event
  metadata: {name: less-7d9fb887d5-nwnlp.18f5a1c9fdd9bc62, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: less-7d9fb887d5-nwnlp, apiVersion: v1}
  reason: FailedScheduling
  message: '0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn''t match Pod''s node affinity/selector. no new claims
    to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption is not
    helpful for scheduling.'
  type: Warning
  eventTime: '2026-06-01T11:59:10.123777Z'
  action: Scheduling
- apiVersion: v1
  kind: Event
  metadata: {name: less-7d9fb887d5-nwnlp.18f5a1ca01da8e3f, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: less-7d9fb887d5-nwnlp, apiVersion: v1}
  reason: FailedScheduling
  message: '0/3 nodes are available: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector, 1 node(s)
    had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found
    for incoming pod, 2 Preemption is not helpful for scheduling.'
  type: Warning
  eventTime: '2026-06-01T11:59:10.190943Z'
  action: Scheduling
- apiVersion: v1
  kind: Event
  metadata: {name: less-7d9fb887d5-nwnlp.18f5a1ca04ae5695, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: less-7d9fb887d5-nwnlp, apiVersion: v1}
  reason: FailedScheduling
  message: '0/3 nodes are available: 1 Insufficient cpu, 1 node(s) didn''t match Pod''s node affinity/selector, 1 node(s)
    had untolerated taint(s). no new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found
    for incoming pod, 2 Preemption is not helpful for scheduling.'
  type: Warning
  eventTime: '2026-06-01T11:59:10.238375Z'
  series: {count: 2, lastObservedTime: '2026-06-01T11:59:10.320995Z'}
  action: Scheduling
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:50Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:50Z', lastTransitionTime: '2026-06-01T11:54:50Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:50Z', lastTransitionTime: '2026-06-01T11:54:50Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:50Z', lastTransitionTime: '2026-06-01T11:54:50Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:50Z', lastTransitionTime: '2026-06-01T11:54:50Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
- apiVersion: v1
  kind: Node
  metadata:
    name: storefront-less
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: storefront-less,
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
    - {type: Hostname, address: storefront-less}
- apiVersion: v1
  kind: Node
  metadata:
    name: storefront-more
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: storefront-more,
      kubernetes.io/os: linux, pool: storefront}
  spec: {}
  status:
    capacity: {cpu: '3', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '3', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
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
    - {type: Hostname, address: storefront-more}
variants:
  scheduling-insufficient-resources:
    ask: why-stuck deploy storefront/more
    remove: [Deployment storefront/less, ReplicaSet storefront/less-7d9fb887d5, ReplicaSet storefront/less-859c8798b8, Pod
        storefront/less-7d9fb887d5-nwnlp, Pod storefront/less-859c8798b8-d4cjd, Event storefront/less-7d9fb887d5-nwnlp.18f5a1c9fbad65b3,
      Event storefront/less-7d9fb887d5-nwnlp.18f5a1c9fdd9bc62, Event storefront/less-7d9fb887d5-nwnlp.18f5a1ca01da8e3f, Event
        storefront/less-7d9fb887d5-nwnlp.18f5a1ca04ae5695]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:54:49Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:49Z', lastTransitionTime: '2026-06-01T11:54:49Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:49Z', lastTransitionTime: '2026-06-01T11:54:49Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:49Z', lastTransitionTime: '2026-06-01T11:54:49Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:49Z', lastTransitionTime: '2026-06-01T11:54:49Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Node storefront-less:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:08Z', lastTransitionTime: '2026-06-01T11:59:08Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:08Z', lastTransitionTime: '2026-06-01T11:59:08Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:08Z', lastTransitionTime: '2026-06-01T11:59:08Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:08Z', lastTransitionTime: '2026-06-01T11:59:08Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Node storefront-more:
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
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: more
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: more}
        annotations: {deployment.kubernetes.io/revision: '2'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: more}
        template:
          metadata:
            labels: {app: more}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              resources:
                requests: {cpu: 2500m}
            restartPolicy: Always
            nodeSelector: {kubernetes.io/hostname: storefront-more}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
            "more-769f464d9c" is progressing.}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: more-769f464d9c
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: more, pod-template-hash: 769f464d9c}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: more, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: more, pod-template-hash: 769f464d9c}
        template:
          metadata:
            labels: {app: more, pod-template-hash: 769f464d9c}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              resources:
                requests: {cpu: 2500m}
            restartPolicy: Always
            nodeSelector: {kubernetes.io/hostname: storefront-more}
      status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: more-7b8b856b5b
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: more, pod-template-hash: 7b8b856b5b}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: more, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: more, pod-template-hash: 7b8b856b5b}
        template:
          metadata:
            labels: {app: more, pod-template-hash: 7b8b856b5b}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              resources:
                requests: {cpu: '2'}
            restartPolicy: Always
            nodeSelector: {kubernetes.io/hostname: storefront-more}
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: more-769f464d9c-799gm
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: more, pod-template-hash: 769f464d9c}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: more-769f464d9c, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: 2500m}
        restartPolicy: Always
        nodeSelector: {kubernetes.io/hostname: storefront-more}
        serviceAccountName: default
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: Unschedulable,
          message: '0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn''t match Pod''s node affinity/selector. no
            new claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod,
            2 Preemption is not helpful for scheduling.'}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: more-7b8b856b5b-z94g9
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: more, pod-template-hash: 7b8b856b5b}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: more-7b8b856b5b, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            requests: {cpu: '2'}
        restartPolicy: Always
        nodeSelector: {kubernetes.io/hostname: storefront-more}
        serviceAccountName: default
        nodeName: storefront-more
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.95
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Event
      metadata: {name: more-769f464d9c-799gm.18f5a1ca1ad61e00, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: more-769f464d9c-799gm, apiVersion: v1}
      reason: FailedScheduling
      message: '0/3 nodes are available: 1 Insufficient cpu, 2 node(s) didn''t match Pod''s node affinity/selector. no new
        claims to deallocate, preemption: 0/3 nodes are available: 1 No preemption victims found for incoming pod, 2 Preemption
        is not helpful for scheduling.'
      type: Warning
      eventTime: '2026-06-01T11:59:09.610083Z'
      action: Scheduling
    expect:
      verdict: stuck
      cause: scheduling-insufficient-resources
      culprit: Deployment storefront/more
      certainty: confirmed
      plan: rollback
      steps: [patch Deployment storefront/more]
