about: Crashes are told apart.
ask: why-stuck pod storefront/oom
expect:
  verdict: stuck
  cause: container-oom-killed
  culprit: Pod storefront/oom
  certainty: confirmed
  says: [64Mi]
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: oom
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: oom}
    annotations: {sandbox.unstuck/hold: 'true'}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      resources:
        limits: {memory: 64Mi}
        requests: {memory: 64Mi}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.8
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=oom_storefront(234f1dd1-9a40-4fa3-84f8-0dce8bbab41e)}
      lastState:
        terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
      ready: false
      restartCount: 6
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:29Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:29Z', lastTransitionTime: '2026-06-01T11:58:29Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:29Z', lastTransitionTime: '2026-06-01T11:58:29Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:29Z', lastTransitionTime: '2026-06-01T11:58:29Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:29Z', lastTransitionTime: '2026-06-01T11:58:29Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  container-exits:
    ask: why-stuck pod storefront/ends
    remove: [Pod storefront/oom]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ends
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: ends}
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
        podIP: 198.18.0.9
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=ends_storefront(62e5750c-3437-44f6-a855-a9113ea6ea71)}
          lastState:
            terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
          ready: false
          restartCount: 6
          image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: container-exits
      culprit: Pod storefront/ends
      certainty: confirmed
      says: [code 0]
  init-container-failing:
    ask: why-stuck pod storefront/init
    remove: [Pod storefront/oom]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: init
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: init}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        initContainers:
        - {name: setup, image: s}
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Pending
        conditions:
        - {type: Initialized, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotInitialized,
          message: 'containers with incomplete status: [setup]'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.10
        startTime: '2026-06-01T11:59:09Z'
        initContainerStatuses:
        - name: setup
          state:
            waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=setup pod=init_storefront(e3727fa0-d16e-44d1-840f-20a02e49b6fd)}
          lastState:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
          ready: false
          restartCount: 6
          image: s
        containerStatuses:
        - name: app
          state:
            waiting: {reason: PodInitializing}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: init-container-failing
      culprit: Pod storefront/init
      certainty: likely
      says: ['`setup`', code 1]
  container-cannot-start:
    ask: why-stuck pod storefront/root
    remove: [Pod storefront/oom]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: root
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: root}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Pending
        conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.11
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: CreateContainerConfigError, message: container has runAsNonRoot and image will run as root}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: container-cannot-start
      culprit: Pod storefront/root
      certainty: confirmed
      says: [runAsUser]
  pod-evicted:
    ask: why-stuck pod storefront/evicted
    remove: [Pod storefront/oom, Node node-1]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: evicted
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: evicted}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status: {phase: Failed, message: The node was low on memory., reason: Evicted}
    expect:
      verdict: stuck
      cause: pod-evicted
      culprit: Pod storefront/evicted
      certainty: confirmed
      says: [low on memory]
  liveness-probe-failing:
    ask: why-stuck pod storefront/killed
    remove: [Pod storefront/oom]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: killed
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: killed}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          livenessProbe:
            httpGet: {path: /healthz, port: 8081, scheme: HTTP}
            timeoutSeconds: 1
            periodSeconds: 10
            successThreshold: 1
            failureThreshold: 3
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
        podIP: 198.18.0.12
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=killed_storefront(f9b6c6a3-e762-429b-9e23-14d6c829f083)}
          lastState:
            terminated: {exitCode: 137, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
          ready: false
          restartCount: 6
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Event
      metadata: {name: killed.ddb85f7e92abfcb4, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: killed, apiVersion: v1}
      reason: Unhealthy
      message: 'Liveness probe failed: connection refused'
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 1
      type: Warning
    expect: {verdict: stuck, cause: liveness-probe-failing, culprit: Pod storefront/killed, certainty: likely}
  container-crashing:
    ask: why-stuck pod storefront/dies
    remove: [Pod storefront/oom]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:58:28Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:28Z', lastTransitionTime: '2026-06-01T11:58:28Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:28Z', lastTransitionTime: '2026-06-01T11:58:28Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:28Z', lastTransitionTime: '2026-06-01T11:58:28Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:28Z', lastTransitionTime: '2026-06-01T11:58:28Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: dies
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: dies}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          livenessProbe:
            httpGet: {path: /healthz, port: 8081, scheme: HTTP}
            timeoutSeconds: 1
            periodSeconds: 10
            successThreshold: 1
            failureThreshold: 3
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
        podIP: 198.18.0.13
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=dies_storefront(90a2efb5-1ca8-4cf8-a883-26ea57b84567)}
          lastState:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
          ready: false
          restartCount: 6
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Event
      metadata: {name: dies.f7861e59d10f85d8, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: dies, apiVersion: v1}
      reason: Unhealthy
      message: 'Liveness probe failed: connection refused'
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:59:09Z'
      lastTimestamp: '2026-06-01T11:59:09Z'
      count: 1
      type: Warning
    expect:
      verdict: stuck
      cause: container-crashing
      culprit: Pod storefront/dies
      certainty: likely
      says: [code 1]
