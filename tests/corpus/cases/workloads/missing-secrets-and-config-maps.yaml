about: Missing secrets config maps and keys are named and optional ones are not.
ask: why-stuck deploy storefront/web
expect:
  verdict: stuck
  cause: secret-missing
  culprit: Secret storefront/databse
  certainty: confirmed
  says: ['`database`']
  never_says: [hunter2]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          env:
          - name: VALUE
            valueFrom:
              secretKeyRef: {name: databse, key: passwd}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 3
    updatedReplicas: 3
    unavailableReplicas: 3
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "web-59ffb79d48" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-59ffb79d48
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 59ffb79d48}
    annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 3
    selector:
      matchLabels: {app: web, pod-template-hash: 59ffb79d48}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 59ffb79d48}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          env:
          - name: VALUE
            valueFrom:
              secretKeyRef: {name: databse, key: passwd}
        restartPolicy: Always
  status: {replicas: 3, fullyLabeledReplicas: 3, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-59ffb79d48-9jnfr
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 59ffb79d48}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-59ffb79d48, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      env:
      - name: VALUE
        valueFrom:
          secretKeyRef: {name: databse, key: passwd}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-59ffb79d48-hjcrf
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 59ffb79d48}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-59ffb79d48, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      env:
      - name: VALUE
        valueFrom:
          secretKeyRef: {name: databse, key: passwd}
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
    podIP: 198.18.0.19
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "databse" not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-59ffb79d48-n5kq8
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 59ffb79d48}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-59ffb79d48, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      env:
      - name: VALUE
        valueFrom:
          secretKeyRef: {name: databse, key: passwd}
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
    podIP: 198.18.0.17
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "databse" not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: web-59ffb79d48-hjcrf.36f02ea59006cf14, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: web-59ffb79d48-hjcrf, apiVersion: v1}
  reason: Failed
  message: 'Error: secret "databse" not found'
  source: {component: kubelet}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Secret
  metadata: {name: database, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {passwd: aHVudGVyMmh1bnRlcjI=}
  type: Opaque
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:27Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:27Z', lastTransitionTime: '2026-06-01T11:58:27Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:27Z', lastTransitionTime: '2026-06-01T11:58:27Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:27Z', lastTransitionTime: '2026-06-01T11:58:27Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:27Z', lastTransitionTime: '2026-06-01T11:58:27Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
- apiVersion: v1
  kind: Event
  metadata: {name: web-59ffb79d48-9jnfr.5bf86b02fa5db32e, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: web-59ffb79d48-9jnfr, apiVersion: v1}
  reason: Failed
  message: 'Error: secret "databse" not found'
  source: {component: kubelet}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
variants:
  secret-missing:
    remove: [Event storefront/web-59ffb79d48-hjcrf.36f02ea59006cf14]
    change:
      Pod storefront/web-59ffb79d48-9jnfr:
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          podIP: 198.18.0.20
          startTime: '2026-06-01T11:59:10Z'
          containerStatuses:
          - name: app
            state:
              waiting: {reason: CreateContainerConfigError, message: secret "databse" not found}
            ready: false
            restartCount: 0
            image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: secret-missing
      culprit: Secret storefront/databse
      certainty: confirmed
      says: ['`database`']
      never_says: [hunter2]
  secret-key-missing:
    ask: why-stuck pod storefront/key
    remove: [Deployment storefront/web, ReplicaSet storefront/web-59ffb79d48, Pod storefront/web-59ffb79d48-9jnfr, Pod storefront/web-59ffb79d48-hjcrf,
      Pod storefront/web-59ffb79d48-n5kq8, Event storefront/web-59ffb79d48-hjcrf.36f02ea59006cf14, Event storefront/web-59ffb79d48-9jnfr.5bf86b02fa5db32e]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: key
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: key}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          env:
          - name: VALUE
            valueFrom:
              secretKeyRef: {name: database, key: password}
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
        podIP: 198.18.0.18
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: CreateContainerConfigError, message: couldn't find key password in Secret storefront/database}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Event
      metadata: {name: key.c6cef9237ef3de79, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: key, apiVersion: v1}
      reason: Failed
      message: 'Error: couldn''t find key password in Secret storefront/database'
      source: {component: kubelet}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 1
      type: Warning
    expect:
      verdict: stuck
      cause: secret-key-missing
      culprit: Secret storefront/database
      certainty: confirmed
      never_says: [hunter2]
  configmap-missing:
    ask: why-stuck pod storefront/mount
    remove: [Deployment storefront/web, ReplicaSet storefront/web-59ffb79d48, Pod storefront/web-59ffb79d48-9jnfr, Pod storefront/web-59ffb79d48-hjcrf,
      Pod storefront/web-59ffb79d48-n5kq8, Event storefront/web-59ffb79d48-hjcrf.36f02ea59006cf14, Secret storefront/database,
      Event storefront/web-59ffb79d48-9jnfr.5bf86b02fa5db32e]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: mount
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: mount}
      spec:
        volumes:
        - name: settings
          configMap: {name: settings, defaultMode: 420}
        - name: kube-api-access-8h7gt
          projected:
            sources:
            - serviceAccountToken: {expirationSeconds: 3607, path: token}
            - configMap:
                name: kube-root-ca.crt
                items:
                - {key: ca.crt, path: ca.crt}
            - downwardAPI:
                items:
                - path: namespace
                  fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
            defaultMode: 420
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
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
        podIP: 198.18.0.22
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            waiting: {reason: ContainerCreating}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Event
      metadata: {name: mount.d5c9cdf3546747bf, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: mount, apiVersion: v1}
      reason: FailedMount
      message: 'MountVolume.SetUp failed for volume "settings" : configmap "settings" not found'
      source: {component: kubelet}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 1
      type: Warning
    expect:
      verdict: stuck
      cause: configmap-missing
      culprit: ConfigMap storefront/settings
      certainty: confirmed
      never_says: [hunter2]
  healthy:
    ask: why-stuck deploy storefront/optional
    remove: [Deployment storefront/web, ReplicaSet storefront/web-59ffb79d48, Pod storefront/web-59ffb79d48-9jnfr, Pod storefront/web-59ffb79d48-hjcrf,
      Pod storefront/web-59ffb79d48-n5kq8, Event storefront/web-59ffb79d48-hjcrf.36f02ea59006cf14, Secret storefront/database,
      Node node-1, Event storefront/web-59ffb79d48-9jnfr.5bf86b02fa5db32e]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: optional
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: optional}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: optional}
        template:
          metadata:
            labels: {app: optional}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              envFrom:
              - secretRef: {name: extras, optional: true}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "optional-6bb9576dd6" has successfully progressed.}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: optional-6bb9576dd6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: optional, pod-template-hash: 6bb9576dd6}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: optional, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: optional, pod-template-hash: 6bb9576dd6}
        template:
          metadata:
            labels: {app: optional, pod-template-hash: 6bb9576dd6}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              envFrom:
              - secretRef: {name: extras, optional: true}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: optional-6bb9576dd6-tq4cx
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: optional, pod-template-hash: 6bb9576dd6}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: optional-6bb9576dd6, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: extras, optional: true}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.21
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:10Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: healthy
      never_says: [hunter2]
