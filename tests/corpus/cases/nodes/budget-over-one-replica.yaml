about: A budget blocks the drain of a scheduler that runs as one replica.
ask: why-stuck node node-1
expect:
  verdict: stuck
  cause: pdb-allows-no-eviction
  culprit: PodDisruptionBudget shop/billing
  withheld: cures
  says: [would do the same work twice, 'maxUnavailable: 1']
  look_alike_of: pdb-allows-no-eviction
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: billing
    namespace: shop
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: billing}
    template:
      metadata:
        labels: {app: billing}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          command: [celery, -A, billing, beat]
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: billing-5c8f7
    namespace: shop
    creationTimestamp: '2026-05-26T12:00:00Z'
    labels: {app: billing, pod-template-hash: 5c8f7}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: billing, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: billing, pod-template-hash: 5c8f7}
    template:
      metadata:
        labels: {app: billing, pod-template-hash: 5c8f7}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          command: [celery, -A, billing, beat]
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: billing-5c8f7-k2x9p
    namespace: shop
    creationTimestamp: '2026-05-26T12:00:00Z'
    labels: {app: billing, pod-template-hash: 5c8f7}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: billing-5c8f7, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/checkout:1.41.0
      command: [celery, -A, billing, beat]
    nodeName: node-1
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
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: billing, namespace: shop}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: billing}
  status:
    expectedPods: 1
    currentHealthy: 1
    desiredHealthy: 1
    disruptionsAllowed: 0
    conditions:
    - {type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-05-26T12:00:00Z', reason: InsufficientPods}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels: {kubernetes.io/hostname: node-1}
  spec: {unschedulable: true}
  status:
    allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: KubeletReady}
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
variants:
  overruled:
    about: Whoever insists is told that duplicate work stays done.
    ask: fix node node-1 --anyway
    expect:
      verdict: stuck
      cause: pdb-allows-no-eviction
      plan: scale
      doubts: [cures]
      says: [can't be taken back, scale deploy shop/billing 1, '"undoable": "no"']
  scale-is-typed:
    about: The same holds for the plain command.
    ask: scale deploy shop/billing 2
    expect:
      verdict: healthy
      cause: requested
      plan: scale
      doubts: [cures]
      says: [can't be taken back, '"undoable": "no"']
  drain-is-typed:
    about: The refusal points to no plan.
    ask: drain node-1
    expect:
      cause: pdb-allows-no-eviction
      never_says: [offers the extra replica]
  nothing-is-known-about-it:
    about: A Service in front of it is no proof.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: billing
        namespace: shop
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: billing}
        template:
          metadata:
            labels: {app: billing}
          spec:
            containers:
            - {name: app, image: 'registry.example/checkout:1.41.0'}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: billing-5c8f7
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: billing, pod-template-hash: 5c8f7}
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: billing, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: billing, pod-template-hash: 5c8f7}
        template:
          metadata:
            labels: {app: billing, pod-template-hash: 5c8f7}
          spec:
            containers:
            - {name: app, image: 'registry.example/checkout:1.41.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: billing-5c8f7-k2x9p
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: billing, pod-template-hash: 5c8f7}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: billing-5c8f7, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        nodeName: node-1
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
    - apiVersion: v1
      kind: Service
      metadata: {name: billing, namespace: shop}
      spec:
        selector: {app: billing}
        ports:
        - {port: 80, targetPort: 80}
    expect:
      verdict: stuck
      cause: pdb-allows-no-eviction
      culprit: PodDisruptionBudget shop/billing
      withheld: cures
      says: [nothing shows that two copies]
      look_alike_of: pdb-allows-no-eviction
  holds-a-leader-lease:
    about: A second copy would stand by.
    add:
    - apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata: {name: billing-leader, namespace: shop}
      spec: {holderIdentity: billing-5c8f7-k2x9p_0d1e, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:58Z'}
    expect:
      verdict: stuck
      cause: pdb-allows-no-eviction
      culprit: PodDisruptionBudget shop/billing
      plan: scale
      steps: [patch Deployment shop/billing]
      says: [elect a leader]
  holds-only-a-heartbeat:
    about: Each pod has a Lease of its own.
    add:
    - apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata: {name: billing-5c8f7-k2x9p, namespace: shop}
      spec: {holderIdentity: billing-5c8f7-k2x9p_0d1e, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:58Z'}
    expect:
      verdict: stuck
      cause: pdb-allows-no-eviction
      culprit: PodDisruptionBudget shop/billing
      withheld: cures
      says: [same work twice]
      look_alike_of: pdb-allows-no-eviction
  autoscaler-allows-more:
    about: Its owners have declared that it scales.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: billing
        namespace: shop
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: billing}
        template:
          metadata:
            labels: {app: billing}
          spec:
            containers:
            - {name: app, image: 'registry.example/checkout:1.41.0'}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: billing-5c8f7
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: billing, pod-template-hash: 5c8f7}
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: billing, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: billing, pod-template-hash: 5c8f7}
        template:
          metadata:
            labels: {app: billing, pod-template-hash: 5c8f7}
          spec:
            containers:
            - {name: app, image: 'registry.example/checkout:1.41.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: billing-5c8f7-k2x9p
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: billing, pod-template-hash: 5c8f7}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: billing-5c8f7, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        nodeName: node-1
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
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: billing, namespace: shop}
      spec:
        scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: billing}
        minReplicas: 1
        maxReplicas: 4
    expect:
      verdict: stuck
      cause: pdb-allows-no-eviction
      culprit: PodDisruptionBudget shop/billing
      plan: scale
      steps: [patch HorizontalPodAutoscaler shop/billing]
  runs-two-already:
    about: A third copy is nothing new.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: billing
        namespace: shop
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: billing}
        template:
          metadata:
            labels: {app: billing}
          spec:
            containers:
            - {name: app, image: 'registry.example/checkout:1.41.0'}
      status: {observedGeneration: 1, replicas: 2, updatedReplicas: 2, readyReplicas: 2}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: billing-5c8f7
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: billing, pod-template-hash: 5c8f7}
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: billing, controller: true}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: billing, pod-template-hash: 5c8f7}
        template:
          metadata:
            labels: {app: billing, pod-template-hash: 5c8f7}
          spec:
            containers:
            - {name: app, image: 'registry.example/checkout:1.41.0'}
      status: {replicas: 2, readyReplicas: 2}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: billing-5c8f7-k2x9p
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: billing, pod-template-hash: 5c8f7}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: billing-5c8f7, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        nodeName: node-1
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
    - apiVersion: v1
      kind: Pod
      metadata:
        name: billing-5c8f7-m4w8z
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: billing, pod-template-hash: 5c8f7}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: billing-5c8f7, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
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
    - apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata: {name: billing, namespace: shop}
      spec:
        minAvailable: 2
        selector:
          matchLabels: {app: billing}
      status:
        expectedPods: 2
        currentHealthy: 2
        desiredHealthy: 2
        disruptionsAllowed: 0
        conditions:
        - {type: DisruptionAllowed, status: 'False', lastTransitionTime: '2026-05-26T12:00:00Z', reason: InsufficientPods}
    expect:
      verdict: stuck
      cause: pdb-allows-no-eviction
      culprit: PodDisruptionBudget shop/billing
      plan: scale
      says: [Run 3 replicas]
  no-other-node:
    about: The new pod would stay Pending.
    remove: [Node node-2]
    add:
    - apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata: {name: billing-leader, namespace: shop}
      spec: {holderIdentity: billing-5c8f7-k2x9p_0d1e, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:58Z'}
    expect:
      verdict: stuck
      cause: pdb-allows-no-eviction
      culprit: PodDisruptionBudget shop/billing
      withheld: cures
      says: [no other node is Ready]
      look_alike_of: pdb-allows-no-eviction
  quota-is-full:
    about: A second copy would be safe, but not admitted.
    add:
    - apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata: {name: billing-leader, namespace: shop}
      spec: {holderIdentity: billing-5c8f7-k2x9p_0d1e, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:58Z'}
    - apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: shop}
      spec:
        hard: {pods: '1'}
      status:
        used: {pods: '1'}
    expect:
      verdict: stuck
      cause: pdb-allows-no-eviction
      withheld: cures
      says: [too little `pods` left]
      look_alike_of: pdb-allows-no-eviction
