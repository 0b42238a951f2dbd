about: A failing readiness probe is only likely while the app may still be starting.
ask: why-stuck pod storefront/web
expect: {verdict: progressing}
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web}
    annotations: {sandbox.unstuck/hold: 'true'}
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
    podIP: 198.18.0.30
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: web.20c324bd0014b733, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: web, apiVersion: v1}
  reason: Unhealthy
  message: 'Readiness probe failed: connect: connection refused'
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:09Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:09Z', lastTransitionTime: '2026-06-01T11:58:09Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:09Z', lastTransitionTime: '2026-06-01T11:58:09Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:09Z', lastTransitionTime: '2026-06-01T11:58:09Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:09Z', lastTransitionTime: '2026-06-01T11:58:09Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  readiness-probe-failing:
    change:
      Pod storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:57:10Z'}
        status:
          conditions:
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:57:10Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:57:10Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:57:10Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:57:10Z'}
          startTime: '2026-06-01T11:57:10Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:57:10Z'}
            ready: false
            restartCount: 0
            image: registry.example/app:1.0
      Event storefront/web.20c324bd0014b733:
        metadata: {creationTimestamp: '2026-06-01T11:57:10Z'}
        firstTimestamp: '2026-06-01T11:57:10Z'
        lastTimestamp: '2026-06-01T11:57:10Z'
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:56:09Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:09Z', lastTransitionTime: '2026-06-01T11:56:09Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:09Z', lastTransitionTime: '2026-06-01T11:56:09Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:09Z', lastTransitionTime: '2026-06-01T11:56:09Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:56:09Z', lastTransitionTime: '2026-06-01T11:56:09Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect: {verdict: stuck, cause: readiness-probe-failing, culprit: Pod storefront/web, certainty: likely}
  readiness-probe-failing-2:
    change:
      Pod storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:49:09Z'}
        status:
          conditions:
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:49:09Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:49:09Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:49:09Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:49:09Z'}
          startTime: '2026-06-01T11:49:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:49:09Z'}
            ready: false
            restartCount: 0
            image: registry.example/app:1.0
      Event storefront/web.20c324bd0014b733:
        metadata: {creationTimestamp: '2026-06-01T11:49:09Z'}
        firstTimestamp: '2026-06-01T11:49:09Z'
        lastTimestamp: '2026-06-01T11:49:09Z'
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:48:08Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:48:08Z', lastTransitionTime: '2026-06-01T11:48:08Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:48:08Z', lastTransitionTime: '2026-06-01T11:48:08Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:48:08Z', lastTransitionTime: '2026-06-01T11:48:08Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:48:08Z', lastTransitionTime: '2026-06-01T11:48:08Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect: {verdict: stuck, cause: readiness-probe-failing, culprit: Pod storefront/web, certainty: likely}
  no-such-path:
    change: {Event storefront/web.20c324bd0014b733: {message: 'Readiness probe failed: HTTP probe failed with statuscode: 404'}}
    expect: {cause: readiness-probe-failing, says: [has no such path]}
