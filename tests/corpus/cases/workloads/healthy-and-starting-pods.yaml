about: Healthy and starting pods get no finding until starting takes too long.
ask: why-stuck pod storefront/up
expect: {verdict: healthy}
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: up
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: up}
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
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.3
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  healthy:
    ask: why-stuck pod storefront/done
    remove: [Pod storefront/up]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: done
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: done}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Succeeded
        conditions:
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: PodCompleted}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: PodCompleted}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.4
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            terminated: {exitCode: 0, reason: Completed, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: healthy}
  progressing:
    ask: why-stuck pod storefront/creating
    remove: [Pod storefront/up]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: creating
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: creating}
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
        podIP: 198.18.0.5
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: ContainerCreating}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T11:58:30Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    expect: {verdict: progressing}
  progressing-for-warming:
    ask: why-stuck pod storefront/warming
    remove: [Pod storefront/up]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: warming
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: warming}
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
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.6
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T11:58:30Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    expect: {verdict: progressing}
  progressing-for-migrating:
    ask: why-stuck pod storefront/migrating
    remove: [Pod storefront/up]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: migrating
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: migrating}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        initContainers:
        - {name: migrate, image: m}
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Pending
        conditions:
        - {type: Initialized, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotInitialized,
          message: 'containers with incomplete status: [migrate]'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.7
        startTime: '2026-06-01T11:59:09Z'
        initContainerStatuses:
        - name: migrate
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: false
          restartCount: 0
          image: m
        containerStatuses:
        - name: app
          state:
            waiting: {reason: PodInitializing}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T11:58:30Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    expect: {verdict: progressing}
  pod-cause-unknown:
    ask: why-stuck pod storefront/creating
    remove: [Pod storefront/up]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: creating
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T10:59:09Z'
        labels: {app: creating}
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
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:59:09Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T10:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
        podIP: 198.18.0.5
        startTime: '2026-06-01T10:59:09Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: ContainerCreating}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T10:58:30Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:58:30Z', lastTransitionTime: '2026-06-01T10:58:30Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:58:30Z', lastTransitionTime: '2026-06-01T10:58:30Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:58:30Z', lastTransitionTime: '2026-06-01T10:58:30Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T10:58:30Z', lastTransitionTime: '2026-06-01T10:58:30Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    expect: {verdict: stuck, cause: pod-cause-unknown, culprit: Pod storefront/creating, certainty: likely}
  readiness-probe-failing:
    ask: why-stuck pod storefront/warming
    remove: [Pod storefront/up]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: warming
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T10:59:09Z'
        labels: {app: warming}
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
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:59:09Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T10:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
        podIP: 198.18.0.6
        startTime: '2026-06-01T10:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T10:59:09Z'}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T10:58:30Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:58:30Z', lastTransitionTime: '2026-06-01T10:58:30Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:58:30Z', lastTransitionTime: '2026-06-01T10:58:30Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:58:30Z', lastTransitionTime: '2026-06-01T10:58:30Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T10:58:30Z', lastTransitionTime: '2026-06-01T10:58:30Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    expect: {verdict: stuck, cause: readiness-probe-failing, culprit: Pod storefront/warming, certainty: likely}
  init-container-waiting:
    ask: why-stuck pod storefront/migrating
    remove: [Pod storefront/up]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: migrating
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T10:59:09Z'
        labels: {app: migrating}
        annotations: {sandbox.unstuck/hold: 'true'}
      spec:
        initContainers:
        - {name: migrate, image: m}
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Pending
        conditions:
        - {type: Initialized, status: 'False', lastTransitionTime: '2026-06-01T10:59:09Z', reason: ContainersNotInitialized,
          message: 'containers with incomplete status: [migrate]'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:59:09Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T10:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
        podIP: 198.18.0.7
        startTime: '2026-06-01T10:59:09Z'
        initContainerStatuses:
        - name: migrate
          state:
            running: {startedAt: '2026-06-01T10:59:09Z'}
          ready: false
          restartCount: 0
          image: m
        containerStatuses:
        - name: app
          state:
            waiting: {reason: PodInitializing}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T10:58:30Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:58:30Z', lastTransitionTime: '2026-06-01T10:58:30Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:58:30Z', lastTransitionTime: '2026-06-01T10:58:30Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T10:58:30Z', lastTransitionTime: '2026-06-01T10:58:30Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T10:58:30Z', lastTransitionTime: '2026-06-01T10:58:30Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    expect: {verdict: stuck, cause: init-container-waiting, culprit: Pod storefront/migrating, certainty: likely}
