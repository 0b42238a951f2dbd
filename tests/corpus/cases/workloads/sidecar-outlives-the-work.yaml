about: A sidecar that outlives the work is told from a later step.
ask: why-stuck pod storefront/istio-proxy
expect:
  verdict: progressing
  says: ['`istio-proxy`']
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: istio-proxy
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: istio-proxy}
    annotations: {sandbox.unstuck/hold: 'true'}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    - {name: istio-proxy, image: 'registry.example/app:1.0'}
    restartPolicy: Never
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app istio-proxy]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app istio-proxy]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.51
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
    - name: istio-proxy
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:57:48Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:48Z', lastTransitionTime: '2026-06-01T11:57:48Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:48Z', lastTransitionTime: '2026-06-01T11:57:48Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:48Z', lastTransitionTime: '2026-06-01T11:57:48Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:57:48Z', lastTransitionTime: '2026-06-01T11:57:48Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  job-sidecar-running:
    change:
      Pod storefront/istio-proxy:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
        status:
          conditions:
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:59:10Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:59:10Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app istio-proxy]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T10:59:10Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app istio-proxy]'}
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:10Z'}
          startTime: '2026-06-01T10:59:10Z'
          containerStatuses:
          - name: app
            state:
              terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T10:59:10Z', finishedAt: '2026-06-01T10:59:10Z'}
            ready: false
            restartCount: 0
            image: registry.example/app:1.0
          - name: istio-proxy
            state:
              running: {startedAt: '2026-06-01T10:59:10Z'}
            ready: false
            restartCount: 0
            image: registry.example/app:1.0
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T10:57:48Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:57:48Z', lastTransitionTime: '2026-06-01T10:57:48Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:57:48Z', lastTransitionTime: '2026-06-01T10:57:48Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:57:48Z', lastTransitionTime: '2026-06-01T10:57:48Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T10:57:48Z', lastTransitionTime: '2026-06-01T10:57:48Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect:
      verdict: stuck
      cause: job-sidecar-running
      culprit: Pod storefront/istio-proxy
      certainty: likely
      says: ['`istio-proxy`']
  progressing:
    ask: why-stuck pod storefront/step-test
    remove: [Pod storefront/istio-proxy]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T10:57:48Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:57:48Z', lastTransitionTime: '2026-06-01T10:57:48Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:57:48Z', lastTransitionTime: '2026-06-01T10:57:48Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:57:48Z', lastTransitionTime: '2026-06-01T10:57:48Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T10:57:48Z', lastTransitionTime: '2026-06-01T10:57:48Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: step-test
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T10:59:10Z'
        labels: {app: step-test}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        - {name: step-test, image: 'registry.example/app:1.0'}
        restartPolicy: Never
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:59:10Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:59:10Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app step-test]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T10:59:10Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app step-test]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:10Z'}
        podIP: 198.18.0.52
        startTime: '2026-06-01T10:59:10Z'
        containerStatuses:
        - name: app
          state:
            terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T10:59:10Z', finishedAt: '2026-06-01T10:59:10Z'}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
        - name: step-test
          state:
            running: {startedAt: '2026-06-01T10:59:10Z'}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: progressing}
