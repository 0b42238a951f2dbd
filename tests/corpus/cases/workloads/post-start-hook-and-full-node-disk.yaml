about: A failing post start hook and a full disk.
ask: why-stuck pod storefront/killed
expect: {verdict: stuck, cause: post-start-hook-failing, culprit: Pod storefront/killed, certainty: confirmed}
objects:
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
      lifecycle:
        postStart:
          exec:
            command: [/warm-up]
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
    podIP: 198.18.0.48
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=killed_storefront(685186d9-c93a-431a-bc20-4c325c37dd09)}
      lastState:
        terminated: {exitCode: 137, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 6
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: killed.77e621661e63c7fa, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: killed, apiVersion: v1}
  reason: FailedPostStartHook
  message: PostStartHook failed
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:57:49Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:49Z', lastTransitionTime: '2026-06-01T11:57:49Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:49Z', lastTransitionTime: '2026-06-01T11:57:49Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:49Z', lastTransitionTime: '2026-06-01T11:57:49Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:57:49Z', lastTransitionTime: '2026-06-01T11:57:49Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  container-crashing:
    ask: why-stuck pod storefront/dies
    remove: [Pod storefront/killed, Event storefront/killed.77e621661e63c7fa]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: dies
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: dies}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          lifecycle:
            postStart:
              exec:
                command: [/warm-up]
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
        podIP: 198.18.0.49
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=dies_storefront(876ccfa7-9c1e-455d-9c75-4034f124ca91)}
          lastState:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
          ready: false
          restartCount: 6
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Event
      metadata: {name: dies.53cc08ad17ab9f7a, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: dies, apiVersion: v1}
      reason: FailedPostStartHook
      message: PostStartHook failed
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 1
      type: Warning
    expect:
      verdict: stuck
      cause: container-crashing
      culprit: Pod storefront/dies
      certainty: likely
      says: [code 1]
  node-out-of-image-space:
    ask: why-stuck pod storefront/full
    remove: [Pod storefront/killed, Event storefront/killed.77e621661e63c7fa]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:57:48Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:48Z', lastTransitionTime: '2026-06-01T11:57:48Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:48Z', lastTransitionTime: '2026-06-01T11:57:48Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:57:48Z', lastTransitionTime: '2026-06-01T11:57:48Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:57:48Z', lastTransitionTime: '2026-06-01T11:57:48Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: full
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: full}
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
        podIP: 198.18.0.50
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: ErrImagePull, message: 'failed to extract: no space left on device'}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: stuck, cause: node-out-of-image-space, culprit: Node node-1, certainty: confirmed}
