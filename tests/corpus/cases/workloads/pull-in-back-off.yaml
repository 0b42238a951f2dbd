about: A pull in back off is explained by its event and its pull secret.
ask: why-stuck pod storefront/tag
expect: {verdict: stuck, cause: image-not-found, culprit: Pod storefront/tag, certainty: confirmed}
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: tag
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: tag}
    annotations: {sandbox.unstuck/hold: 'true'}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
    imagePullSecrets:
    - {name: gone}
  status:
    phase: Pending
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.14
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example/app:1.0"'}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: tag.a6426227f59fd268, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: tag, apiVersion: v1}
  reason: Failed
  message: 'Failed to pull image "registry.example/app:1.0": not found'
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:28Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:28Z', lastTransitionTime: '2026-06-01T11:58:28Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:28Z', lastTransitionTime: '2026-06-01T11:58:28Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:28Z', lastTransitionTime: '2026-06-01T11:58:28Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:28Z', lastTransitionTime: '2026-06-01T11:58:28Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  image-pull-secret-missing:
    ask: why-stuck pod storefront/lost
    remove: [Pod storefront/tag, Event storefront/tag.a6426227f59fd268]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: lost
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: lost}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
        imagePullSecrets:
        - {name: gone}
      status:
        phase: Pending
        conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.15
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example/app:1.0"'}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Event
      metadata: {name: lost.b0e97ad66f8a43db, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: lost, apiVersion: v1}
      reason: Failed
      message: 'Failed to pull image "registry.example/app:1.0": 401 Unauthorized'
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 1
      type: Warning
    expect: {verdict: stuck, cause: image-pull-secret-missing, culprit: Secret storefront/gone, certainty: confirmed}
  image-pull-denied:
    ask: why-stuck pod storefront/old
    remove: [Pod storefront/tag, Event storefront/tag.a6426227f59fd268]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: old
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: old}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
        imagePullSecrets:
        - {name: present}
      status:
        phase: Pending
        conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.16
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: ImagePullBackOff, message: 'Back-off pulling image "registry.example/app:1.0"'}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Event
      metadata: {name: old.a364c177dbadf32f, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: old, apiVersion: v1}
      reason: Failed
      message: 'Failed to pull image "registry.example/app:1.0": 401 Unauthorized'
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Secret
      metadata: {name: present, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      type: kubernetes.io/dockerconfigjson
    expect: {verdict: stuck, cause: image-pull-denied, culprit: Pod storefront/old, certainty: confirmed}
  login-worked-before:
    change:
      Event storefront/tag.a6426227f59fd268: {message: 'Failed to pull image "registry.example/app:1.0": unauthorized'}
    add:
    - {apiVersion: v1, kind: Secret, metadata: {name: gone, namespace: storefront}, type: kubernetes.io/dockerconfigjson}
    - apiVersion: v1
      kind: Pod
      metadata: {name: earlier, namespace: storefront}
      spec: {containers: [{name: app, image: 'registry.example/app:1.0'}], imagePullSecrets: [{name: gone}]}
      status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
    expect: {cause: image-pull-denied, culprit: Secret storefront/gone}
