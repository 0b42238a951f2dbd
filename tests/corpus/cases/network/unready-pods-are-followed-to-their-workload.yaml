about: Unready pods are followed to their workload.
ask: why-stuck svc storefront/api
expect:
  verdict: stuck
  cause: container-crashing
  culprit: Deployment storefront/api
  certainty: likely
  says: [crash]
objects:
- apiVersion: v1
  kind: Service
  metadata: {name: api, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 80, targetPort: 80}
    selector: {app: api}
    clusterIP: 127.77.228.192
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: api-c7cd8f9cf-8vlrf
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: api, pod-template-hash: c7cd8f9cf}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: api-c7cd8f9cf, controller: true}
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
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.68
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=api-c7cd8f9cf-8vlrf_storefront(28e0877a-f87b-4198-93fa-05f80209bf32)}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 6
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: api-c7cd8f9cf
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: api, pod-template-hash: c7cd8f9cf}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: api, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: api, pod-template-hash: c7cd8f9cf}
    template:
      metadata:
        labels: {app: api, pod-template-hash: c7cd8f9cf}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: api}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: api}
    template:
      metadata:
        labels: {app: api}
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
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "api-c7cd8f9cf" is progressing.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: parked
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: parked}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: parked}
    template:
      metadata:
        labels: {app: parked}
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
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "parked-567cdbf64b" has successfully progressed.}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:55:59Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:59Z', lastTransitionTime: '2026-06-01T11:55:59Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:59Z', lastTransitionTime: '2026-06-01T11:55:59Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:59Z', lastTransitionTime: '2026-06-01T11:55:59Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:55:59Z', lastTransitionTime: '2026-06-01T11:55:59Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  service-scaled-to-zero:
    ask: why-stuck svc storefront/parked
    remove: [Service storefront/api, Pod storefront/api-c7cd8f9cf-8vlrf, ReplicaSet storefront/api-c7cd8f9cf, Node node-1]
    change:
      Deployment storefront/api:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
              "api-c7cd8f9cf" is progressing.}
      Deployment storefront/parked:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "parked-567cdbf64b" has successfully progressed.}
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: parked, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 80, targetPort: 80}
        selector: {app: parked}
        clusterIP: 127.77.91.46
        type: ClusterIP
      status:
        loadBalancer: {}
    expect: {verdict: stuck, cause: service-scaled-to-zero, culprit: Deployment storefront/parked, certainty: confirmed}
