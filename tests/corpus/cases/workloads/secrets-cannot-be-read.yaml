about: Without the right to read secrets only the kubelet can call one missing.
ask: why-stuck pod storefront/waits
expect: {verdict: stuck, cause: secret-missing, culprit: Secret storefront/absent, certainty: likely}
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: waits
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: waits}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      env:
      - name: VALUE
        valueFrom:
          secretKeyRef: {name: absent, key: url}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.25
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "absent" not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: waits.19682a6ada53a307, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: waits, apiVersion: v1}
  reason: Failed
  message: 'Error: secret "absent" not found'
  source: {component: kubelet}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:25Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:25Z', lastTransitionTime: '2026-06-01T11:58:25Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:25Z', lastTransitionTime: '2026-06-01T11:58:25Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:25Z', lastTransitionTime: '2026-06-01T11:58:25Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:25Z', lastTransitionTime: '2026-06-01T11:58:25Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
errors:
- {resource: secrets, namespace: storefront, name: absent, status: 403, message: 'secrets "absent" is forbidden: User "limited-c23716"
    cannot get resource "secrets" in API group "" in the namespace "storefront"'}
- {resource: secrets, namespace: storefront, status: 403, message: 'secrets "absent" is forbidden: User "limited-c23716" cannot
    list resource "secrets" in API group "" in the namespace "storefront"'}
variants:
  progressing:
    ask: why-stuck pod storefront/slow
    errors:
    - {resource: secrets, namespace: storefront, name: there, status: 403, message: 'secrets "there" is forbidden: User "limited-c23716"
        cannot get resource "secrets" in API group "" in the namespace "storefront"'}
    - {resource: secrets, namespace: storefront, status: 403, message: 'secrets "there" is forbidden: User "limited-c23716"
        cannot list resource "secrets" in API group "" in the namespace "storefront"'}
    remove: [Pod storefront/waits, Event storefront/waits.19682a6ada53a307]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: slow
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: slow}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          env:
          - name: VALUE
            valueFrom:
              secretKeyRef: {name: there, key: url}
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
        podIP: 198.18.0.24
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: ContainerCreating}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: progressing
      says: [there]
