about: The registry limits pulls.
ask: why-stuck pod shop/web
expect: {verdict: stuck, cause: image-pull-rate-limited, culprit: Pod shop/web, certainty: confirmed}
objects:
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.41.0'}
    nodeName: node-1
  status:
    phase: Pending
    startTime: '2026-06-01T11:40:00Z'
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
    containerStatuses:
    - name: app
      ready: false
      restartCount: 0
      state:
        waiting: {reason: ErrImagePull, message: '429 Too Many Requests - Server message: toomanyrequests: You have reached
            your pull rate limit.'}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels: {kubernetes.io/hostname: node-1}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: KubeletReady}
variants:
  wrong-platform:
    about: The image has no build for this node.
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        nodeName: node-1
      status:
        phase: Pending
        startTime: '2026-06-01T11:40:00Z'
        conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
        containerStatuses:
        - name: app
          ready: false
          restartCount: 0
          state:
            waiting: {reason: ErrImagePull, message: 'no match for platform in manifest: not found'}
    expect: {verdict: stuck, cause: image-wrong-platform}
  invalid-name:
    about: The tag was left empty.
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:'}
        nodeName: node-1
      status:
        phase: Pending
        startTime: '2026-06-01T11:40:00Z'
        conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
        containerStatuses:
        - name: app
          ready: false
          restartCount: 0
          state:
            waiting: {reason: InvalidImageName, message: 'couldn''t parse image name: invalid reference format'}
    expect: {verdict: stuck, cause: image-name-invalid}
  pull-fails-for-no-known-reason:
    about: The event with the reason has expired.
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        nodeName: node-1
      status:
        phase: Pending
        startTime: '2026-06-01T11:40:00Z'
        conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
        containerStatuses:
        - name: app
          ready: false
          restartCount: 0
          state:
            waiting: {reason: ImagePullBackOff, message: Back-off pulling image}
    expect: {verdict: stuck, cause: image-pull-failed, certainty: likely}
  config-map-lacks-a-key:
    about: The key is spelt differently.
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings, namespace: shop}
      data: {currency: EUR}
    - apiVersion: v1
      kind: Pod
      metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          env:
          - name: CURRENCY
            valueFrom:
              configMapKeyRef: {name: settings, key: CURRENCY}
        nodeName: node-1
      status:
        phase: Pending
        startTime: '2026-06-01T11:40:00Z'
        conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
        containerStatuses:
        - name: app
          ready: false
          restartCount: 0
          state:
            waiting: {reason: CreateContainerConfigError, message: couldn't find key CURRENCY in ConfigMap shop/settings}
    expect:
      verdict: stuck
      cause: configmap-key-missing
      culprit: ConfigMap shop/settings
      says: ['`currency`']
  no-nodes:
    about: No node has joined.
    remove: [Node node-1]
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z', reason: Unschedulable, message: no
            nodes available to schedule pods}
    expect: {verdict: stuck, cause: scheduling-no-nodes}
  node-is-gone:
    about: It is bound to a node that was removed.
    remove: [Node node-1]
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        nodeName: node-1
      status:
        phase: Pending
        startTime: '2026-06-01T11:40:00Z'
        conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
        containerStatuses:
        - name: app
          ready: false
          restartCount: 0
          state:
            waiting: {reason: ContainerCreating}
    expect: {verdict: stuck, cause: pod-node-gone, culprit: Node node-1}
  readiness-gate:
    about: The load balancer never reports it healthy.
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        readinessGates:
        - {conditionType: target-health.elbv2.k8s.aws/web}
        nodeName: node-1
      status:
        phase: Running
        startTime: '2026-06-01T11:40:00Z'
        conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z', reason: ReadinessGatesNotReady}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:41:00Z'}
        containerStatuses:
        - name: app
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:40:00Z'}
    expect: {verdict: stuck, cause: readiness-gate-unmet}
  volume-is-in-another-zone:
    about: No node is left in the volume's zone.
    add:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec:
        accessModes: [ReadWriteOnce]
        volumeName: pv-1
        resources:
          requests: {storage: 1Gi}
      status:
        phase: Bound
        capacity: {storage: 1Gi}
    - apiVersion: v1
      kind: PersistentVolume
      metadata: {name: pv-1}
      spec:
        capacity: {storage: 1Gi}
        accessModes: [ReadWriteOnce]
        claimRef: {namespace: shop, name: data}
        csi: {driver: disk.csi.example.com, volumeHandle: vol-1}
        nodeAffinity:
          required:
            nodeSelectorTerms:
            - matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values: [eu-1b]
      status: {phase: Bound}
    - apiVersion: v1
      kind: Pod
      metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z', reason: Unschedulable, message: '0/1
            nodes are available: 1 node(s) had volume node affinity conflict.'}
    expect:
      verdict: stuck
      cause: scheduling-volume-affinity
      says: [eu-1b]
  volume-is-used-by-another-app:
    about: It is no rollout that holds the volume, so no strategy helps.
    add:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data, namespace: shop}
      spec:
        accessModes: [ReadWriteOnce]
        volumeName: pv-1
        resources:
          requests: {storage: 1Gi}
      status:
        phase: Bound
        capacity: {storage: 1Gi}
    - apiVersion: v1
      kind: PersistentVolume
      metadata: {name: pv-1}
      spec:
        capacity: {storage: 1Gi}
        accessModes: [ReadWriteOnce]
        claimRef: {namespace: shop, name: data}
        csi: {driver: disk.csi.example.com, volumeHandle: vol-1}
      status: {phase: Bound}
    - apiVersion: v1
      kind: Pod
      metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
        nodeName: node-1
      status:
        phase: Pending
        startTime: '2026-06-01T11:40:00Z'
        conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
        containerStatuses:
        - name: app
          ready: false
          restartCount: 0
          state:
            waiting: {reason: ContainerCreating}
    - apiVersion: v1
      kind: Event
      metadata: {name: web.failedattachvolume, namespace: shop}
      involvedObject: {apiVersion: v1, kind: Pod, name: web, namespace: shop}
      type: Warning
      reason: FailedAttachVolume
      message: Multi-Attach error for volume "pv-1" Volume is already used by pod(s) backup
      count: 12
      firstTimestamp: '2026-06-01T11:41:00Z'
      lastTimestamp: '2026-06-01T11:59:00Z'
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-2
        labels: {kubernetes.io/hostname: node-2}
      spec: {}
      status:
        allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: KubeletReady}
    - apiVersion: v1
      kind: Pod
      metadata: {name: backup, namespace: shop, creationTimestamp: '2026-05-26T12:00:00Z'}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data}
        nodeName: node-2
      status:
        phase: Running
        startTime: '2026-05-26T12:00:00Z'
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-26T12:00:00Z'}
        containerStatuses:
        - name: app
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-26T12:00:00Z'}
    expect: {verdict: stuck, cause: volume-in-use, culprit: PersistentVolumeClaim shop/data, certainty: confirmed, look_alike_of: rollout-volume-deadlock}
