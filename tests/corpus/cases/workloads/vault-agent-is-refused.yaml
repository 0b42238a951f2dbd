about: The vault agent says whether it is the role the policy or the address.
ask: why-stuck pod storefront/role
expect:
  verdict: stuck
  cause: vault-permission-denied
  culprit: Pod storefront/role
  certainty: confirmed
  says: [bound_service_account_names]
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: role
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: role}
    annotations: {sandbox.unstuck/hold: 'true', vault.hashicorp.com/role: web}
  spec:
    initContainers:
    - {name: vault-agent-init, image: 'hashicorp/vault:1.18'}
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: Initialized, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotInitialized, message: 'containers
        with incomplete status: [vault-agent-init]'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.33
    startTime: '2026-06-01T11:59:10Z'
    initContainerStatuses:
    - name: vault-agent-init
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 0
      image: hashicorp/vault:1.18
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
    creationTimestamp: '2026-06-01T11:58:05Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:05Z', lastTransitionTime: '2026-06-01T11:58:05Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:05Z', lastTransitionTime: '2026-06-01T11:58:05Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:05Z', lastTransitionTime: '2026-06-01T11:58:05Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:05Z', lastTransitionTime: '2026-06-01T11:58:05Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
logs:
- pod: storefront/role
  container: vault-agent-init
  previous: false
  lines: ['[ERROR] agent.auth.handler: error authenticating:', ' | URL: PUT http://vault:8200/v1/auth/kubernetes/login', ' |
      * permission denied']
variants:
  vault-permission-denied:
    ask: why-stuck pod storefront/policy
    logs:
    - pod: storefront/policy
      container: vault-agent-init
      previous: false
      lines: ['[INFO] authentication successful', '[WARN] vault.read(kv/data/web): Code: 403', '* permission denied']
    remove: [Pod storefront/role]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: policy
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: policy}
        annotations: {sandbox.unstuck/hold: 'true', vault.hashicorp.com/role: web}
      spec:
        initContainers:
        - {name: vault-agent-init, image: 'hashicorp/vault:1.18'}
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Pending
        conditions:
        - {type: Initialized, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotInitialized,
          message: 'containers with incomplete status: [vault-agent-init]'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.34
        startTime: '2026-06-01T11:59:10Z'
        initContainerStatuses:
        - name: vault-agent-init
          state:
            running: {startedAt: '2026-06-01T11:59:10Z'}
          ready: false
          restartCount: 0
          image: hashicorp/vault:1.18
        containerStatuses:
        - name: app
          state:
            waiting: {reason: PodInitializing}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: vault-permission-denied
      culprit: Pod storefront/policy
      certainty: confirmed
      says: [policy `read`]
  vault-unreachable:
    ask: why-stuck pod storefront/address
    logs:
    - pod: storefront/address
      container: vault-agent-init
      previous: false
      lines: ['[ERROR] error authenticating: URL: PUT http://vault:8200/v1/auth/kubernetes/login: dial tcp 10.0.0.9:8200:
          connect: connection refused']
    remove: [Pod storefront/role]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:58:04Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:04Z', lastTransitionTime: '2026-06-01T11:58:04Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:04Z', lastTransitionTime: '2026-06-01T11:58:04Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:04Z', lastTransitionTime: '2026-06-01T11:58:04Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:04Z', lastTransitionTime: '2026-06-01T11:58:04Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: address
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: address}
        annotations: {sandbox.unstuck/hold: 'true', vault.hashicorp.com/role: web}
      spec:
        initContainers:
        - {name: vault-agent-init, image: 'hashicorp/vault:1.18'}
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Pending
        conditions:
        - {type: Initialized, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotInitialized,
          message: 'containers with incomplete status: [vault-agent-init]'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.35
        startTime: '2026-06-01T11:59:09Z'
        initContainerStatuses:
        - name: vault-agent-init
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: false
          restartCount: 0
          image: hashicorp/vault:1.18
        containerStatuses:
        - name: app
          state:
            waiting: {reason: PodInitializing}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: vault-unreachable
      culprit: Pod storefront/address
      certainty: confirmed
      says: [refuses connections]
  progressing:
    ask: why-stuck pod storefront/recovered
    logs:
    - pod: storefront/recovered
      container: vault-agent-init
      previous: false
      lines: ['URL: PUT http://vault:8200/v1/auth/kubernetes/login: connection refused', '[INFO] authentication successful']
    remove: [Pod storefront/role]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:58:04Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:04Z', lastTransitionTime: '2026-06-01T11:58:04Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:04Z', lastTransitionTime: '2026-06-01T11:58:04Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:04Z', lastTransitionTime: '2026-06-01T11:58:04Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:04Z', lastTransitionTime: '2026-06-01T11:58:04Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: recovered
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: recovered}
        annotations: {sandbox.unstuck/hold: 'true', vault.hashicorp.com/role: web}
      spec:
        initContainers:
        - {name: vault-agent-init, image: 'hashicorp/vault:1.18'}
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Pending
        conditions:
        - {type: Initialized, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotInitialized,
          message: 'containers with incomplete status: [vault-agent-init]'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.36
        startTime: '2026-06-01T11:59:09Z'
        initContainerStatuses:
        - name: vault-agent-init
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: false
          restartCount: 0
          image: hashicorp/vault:1.18
        containerStatuses:
        - name: app
          state:
            waiting: {reason: PodInitializing}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: progressing}
