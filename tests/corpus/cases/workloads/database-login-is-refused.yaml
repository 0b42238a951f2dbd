about: A refused database login is held against the roles that the cluster declares.
ask: why-stuck pod storefront/keycloak
expect: {verdict: stuck, cause: database-login-failed, culprit: Pod storefront/keycloak, certainty: likely}
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: keycloak
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: keycloak}
    annotations: {sandbox.unstuck/hold: 'true'}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      env:
      - {name: KC_DB_URL, value: 'jdbc:postgresql://pg-rw:5432/keycloak'}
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
    podIP: 198.18.0.37
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=keycloak_storefront(aa2cc13b-c2cf-4f08-a434-78af39239bc1)}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 6
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:04Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:04Z', lastTransitionTime: '2026-06-01T11:58:04Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:04Z', lastTransitionTime: '2026-06-01T11:58:04Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:04Z', lastTransitionTime: '2026-06-01T11:58:04Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:04Z', lastTransitionTime: '2026-06-01T11:58:04Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
logs:
- pod: storefront/keycloak
  container: app
  previous: true
  lines: ['ERROR: FATAL: password authentication failed for user "keycloak"']
variants:
  database-role-undeclared:
    change:
      Pod storefront/keycloak:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          startTime: '2026-06-01T11:59:07Z'
          containerStatuses:
          - name: app
            state:
              waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=keycloak_storefront(aa2cc13b-c2cf-4f08-a434-78af39239bc1)}
            lastState:
              terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:07Z', finishedAt: '2026-06-01T11:59:07Z'}
            ready: false
            restartCount: 6
            image: registry.example/app:1.0
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:58:01Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:01Z', lastTransitionTime: '2026-06-01T11:58:01Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:01Z', lastTransitionTime: '2026-06-01T11:58:01Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:01Z', lastTransitionTime: '2026-06-01T11:58:01Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:01Z', lastTransitionTime: '2026-06-01T11:58:01Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: pg, namespace: storefront}
      spec:
        bootstrap:
          initdb: {database: shop}
    expect: {verdict: stuck, cause: database-role-undeclared, culprit: Cluster storefront/pg, certainty: confirmed}
  database-login-failed:
    change:
      Pod storefront/keycloak:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          startTime: '2026-06-01T11:59:07Z'
          containerStatuses:
          - name: app
            state:
              waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=keycloak_storefront(aa2cc13b-c2cf-4f08-a434-78af39239bc1)}
            lastState:
              terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:07Z', finishedAt: '2026-06-01T11:59:07Z'}
            ready: false
            restartCount: 6
            image: registry.example/app:1.0
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:58:01Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:01Z', lastTransitionTime: '2026-06-01T11:58:01Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:01Z', lastTransitionTime: '2026-06-01T11:58:01Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:01Z', lastTransitionTime: '2026-06-01T11:58:01Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:01Z', lastTransitionTime: '2026-06-01T11:58:01Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 2, name: pg, namespace: storefront}
      spec:
        bootstrap:
          initdb: {database: shop}
        managed:
          roles:
          - {login: true, name: keycloak}
    expect:
      verdict: stuck
      cause: database-login-failed
      culprit: Pod storefront/keycloak
      certainty: likely
      says: [declares it]
  password-is-in-a-secret:
    add: [{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: storefront}, data: {password: eA==}}]
    change:
      Pod storefront/keycloak:
        spec: {containers: {0: {env: [{name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]}}}
    expect: {cause: database-login-failed, culprit: Secret storefront/db, certainty: likely}
