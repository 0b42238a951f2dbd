about: A missing secret is followed to its sealed secret or its hook.
ask: why-stuck pod storefront/one
expect:
  verdict: stuck
  cause: sealed-secret-failing
  culprit: SealedSecret storefront/sealed
  certainty: confirmed
  says: [kubeseal]
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: one
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: one}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      env:
      - name: VALUE
        valueFrom:
          secretKeyRef: {name: sealed, key: url}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.31
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "sealed" not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: one.945d73c346ec0080, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: one, apiVersion: v1}
  reason: Failed
  message: 'Error: secret "sealed" not found'
  source: {component: kubelet}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: bitnami.com/v1alpha1
  kind: SealedSecret
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: sealed, namespace: storefront}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:19:08Z', message: no key could decrypt secret (url), reason: '', status: 'False',
      type: Synced}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:06Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:06Z', lastTransitionTime: '2026-06-01T11:58:06Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:06Z', lastTransitionTime: '2026-06-01T11:58:06Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:06Z', lastTransitionTime: '2026-06-01T11:58:06Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:06Z', lastTransitionTime: '2026-06-01T11:58:06Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  service-account-missing:
    ask: why-stuck pod storefront/two
    remove: [Pod storefront/one, Event storefront/one.945d73c346ec0080]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: two
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: two}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          env:
          - name: VALUE
            valueFrom:
              secretKeyRef: {name: generated, key: url}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
            with unready status: [app]'}
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        podIP: 198.18.0.32
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: CreateContainerConfigError, message: secret "generated" not found}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Event
      metadata: {name: two.0c6966f8093352c7, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: two, apiVersion: v1}
      reason: Failed
      message: 'Error: secret "generated" not found'
      source: {component: kubelet}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 1
      type: Warning
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: hook
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: hook, batch.kubernetes.io/controller-uid: 6fd67f8a-0d6a-4f2f-b549-d1285e420730, batch.kubernetes.io/job-name: hook,
          controller-uid: 6fd67f8a-0d6a-4f2f-b549-d1285e420730, job-name: hook}
      spec:
        parallelism: 1
        completions: 1
        backoffLimit: 6
        selector:
          matchLabels: {batch.kubernetes.io/controller-uid: 6fd67f8a-0d6a-4f2f-b549-d1285e420730}
        manualSelector: false
        template:
          metadata:
            labels: {app: hook, batch.kubernetes.io/controller-uid: 6fd67f8a-0d6a-4f2f-b549-d1285e420730, batch.kubernetes.io/job-name: hook,
              controller-uid: 6fd67f8a-0d6a-4f2f-b549-d1285e420730, job-name: hook}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              command: [kubectl, create, secret, generic, generated]
            restartPolicy: Never
            serviceAccountName: absent
        completionMode: NonIndexed
        suspend: false
        podReplacementPolicy: TerminatingOrFailed
      status:
        startTime: '2026-06-01T11:59:10Z'
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
    - apiVersion: v1
      kind: Event
      metadata: {name: hook.18f5a19cecef75d0, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Job, namespace: storefront, name: hook, apiVersion: batch/v1}
      reason: FailedCreate
      message: 'Error creating: pods "hook-" is forbidden: error looking up service account storefront/absent: serviceaccount
        "absent" not found'
      source: {component: job-controller}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 1
      type: Warning
    expect: {verdict: stuck, cause: service-account-missing, culprit: ServiceAccount storefront/absent, certainty: confirmed}
