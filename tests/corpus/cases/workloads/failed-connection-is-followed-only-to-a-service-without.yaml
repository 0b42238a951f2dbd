about: A failed connection is followed only to a service without ready pods.
ask: why-stuck pod storefront/by-address
expect:
  verdict: stuck
  cause: service-scaled-to-zero
  culprit: Deployment storefront/db
  certainty: likely
  also: [container-crashing]
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: by-address
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: by-address}
    annotations: {sandbox.unstuck/hold: 'true'}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.43
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=by-address_storefront(006eea87-2334-4f87-a90f-3d4c98567eff)}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 6
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Service
  metadata: {name: db, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 5432, targetPort: 5432}
    selector: {app: db}
    clusterIP: 127.77.122.7
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: db
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: db}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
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
        "db-774fdf6565" has successfully progressed.}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: db-zs6qf
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: db}
    annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:59:10Z'}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: db, controller: true}
  addressType: IPv4
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:57:50Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:50Z', lastTransitionTime: '2026-06-01T11:57:50Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:50Z', lastTransitionTime: '2026-06-01T11:57:50Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:50Z', lastTransitionTime: '2026-06-01T11:57:50Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:57:50Z', lastTransitionTime: '2026-06-01T11:57:50Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
logs:
- pod: storefront/by-address
  container: app
  previous: true
  lines: ['dial tcp 127.77.122.7:5432: connection refused']
variants:
  service-scaled-to-zero:
    ask: why-stuck pod storefront/by-name
    logs:
    - pod: storefront/by-name
      container: app
      previous: true
      lines: ['dial tcp db:5432: connection refused']
    remove: [Pod storefront/by-address]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: by-name
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: by-name}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.44
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=by-name_storefront(03476d12-b5ab-4c0c-98e2-3a3a68f7e79d)}
          lastState:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
          ready: false
          restartCount: 6
          image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: service-scaled-to-zero
      culprit: Deployment storefront/db
      certainty: likely
      also: [container-crashing]
  service-scaled-to-zero-2:
    ask: why-stuck pod storefront/in-full
    logs:
    - pod: storefront/in-full
      container: app
      previous: true
      lines: ['dial tcp db.storefront.svc:5432: connection refused']
    remove: [Pod storefront/by-address]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: in-full
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: in-full}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.45
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=in-full_storefront(a9e9d4ad-7ecc-4da5-bf72-bf501f630a9f)}
          lastState:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
          ready: false
          restartCount: 6
          image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: service-scaled-to-zero
      culprit: Deployment storefront/db
      certainty: likely
      also: [container-crashing]
  container-crashing:
    ask: why-stuck pod storefront/outside
    logs:
    - pod: storefront/outside
      container: app
      previous: true
      lines: ['dial tcp db.example.com:5432: connection refused']
    remove: [Pod storefront/by-address, Deployment storefront/db, EndpointSlice storefront/db-zs6qf]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: outside
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: outside}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.46
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=outside_storefront(df329bbf-30f5-49b9-ae3c-a86946445569)}
          lastState:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
          ready: false
          restartCount: 6
          image: registry.example/app:1.0
    expect: {verdict: stuck, cause: container-crashing, culprit: Pod storefront/outside, certainty: confirmed}
  container-crashing-2:
    ask: why-stuck pod storefront/by-name
    logs:
    - pod: storefront/by-name
      container: app
      previous: true
      lines: ['dial tcp db:5432: connection refused']
    remove: [Pod storefront/by-address, EndpointSlice storefront/db-zs6qf]
    change:
      Service storefront/db:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Deployment storefront/db:
        metadata: {generation: 2, creationTimestamp: '2026-06-01T11:59:09Z'}
        spec: {replicas: 1}
        status:
          observedGeneration: 2
          replicas: 1
          updatedReplicas: 1
          readyReplicas: 1
          availableReplicas: 1
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "db-774fdf6565" has successfully progressed.}
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:57:49Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:49Z', lastTransitionTime: '2026-06-01T11:57:49Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:49Z', lastTransitionTime: '2026-06-01T11:57:49Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:49Z', lastTransitionTime: '2026-06-01T11:57:49Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:57:49Z', lastTransitionTime: '2026-06-01T11:57:49Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: by-name
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: by-name}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.44
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=by-name_storefront(03476d12-b5ab-4c0c-98e2-3a3a68f7e79d)}
          lastState:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
          ready: false
          restartCount: 6
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Pod
      metadata:
        name: db-774fdf6565-z6l25
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: db, pod-template-hash: 774fdf6565}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: db-774fdf6565, controller: true}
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
        podIP: 198.18.0.47
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:10Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: stuck, cause: container-crashing, culprit: Pod storefront/by-name, certainty: confirmed}
