about: The fix suits whatever owns the count.
ask: why-stuck pdb storefront/single
expect:
  verdict: stuck
  cause: pdb-allows-no-eviction
  culprit: PodDisruptionBudget storefront/single
  certainty: confirmed
  says: [Recreate, 'maxUnavailable: 1']
objects:
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: single, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: single}
  status:
    observedGeneration: 1
    disruptionsAllowed: 0
    currentHealthy: 1
    desiredHealthy: 1
    expectedPods: 1
    conditions:
    - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:10Z', reason: InsufficientPods,
      message: ''}
- apiVersion: v1
  kind: Pod
  metadata:
    name: single-7bcf84fcbc-rbkxz
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: single, pod-template-hash: 7bcf84fcbc}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: single-7bcf84fcbc, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-519027}
    serviceAccountName: default
    nodeName: pool-519027-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.64
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: idle, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: idle}
  status:
    observedGeneration: 1
    disruptionsAllowed: 0
    currentHealthy: 0
    desiredHealthy: 1
    expectedPods: 0
    conditions:
    - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:10Z', reason: InsufficientPods,
      message: ''}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: roomy, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: roomy}
  status:
    observedGeneration: 1
    disruptionsAllowed: 1
    currentHealthy: 2
    desiredHealthy: 1
    expectedPods: 2
    conditions:
    - {type: DisruptionAllowed, status: 'True', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:10Z', reason: SufficientPods,
      message: ''}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: scaled, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: scaled}
  status:
    observedGeneration: 1
    disruptionsAllowed: 0
    currentHealthy: 1
    desiredHealthy: 1
    expectedPods: 1
    conditions:
    - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:10Z', reason: InsufficientPods,
      message: ''}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: strict, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    selector:
      matchLabels: {app: strict}
    maxUnavailable: 0
  status:
    observedGeneration: 1
    disruptionsAllowed: 0
    currentHealthy: 2
    desiredHealthy: 2
    expectedPods: 2
    conditions:
    - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:10Z', reason: InsufficientPods,
      message: ''}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: single-7bcf84fcbc
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: single, pod-template-hash: 7bcf84fcbc}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: single, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: single, pod-template-hash: 7bcf84fcbc}
    template:
      metadata:
        labels: {app: single, pod-template-hash: 7bcf84fcbc}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-519027}
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: single
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: single}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: single}
    template:
      metadata:
        labels: {app: single}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-519027}
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
    strategy: {type: Recreate}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "single-7bcf84fcbc" has successfully progressed.}
variants:
  pdb-allows-no-eviction:
    ask: why-stuck pdb storefront/strict
    remove: [Pod storefront/single-7bcf84fcbc-rbkxz, ReplicaSet storefront/single-7bcf84fcbc, Deployment storefront/single]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: strict-564fbd766b-jc7cm
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: strict, pod-template-hash: 564fbd766b}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: strict-564fbd766b, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-519027}
        serviceAccountName: default
        nodeName: pool-519027-1
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.65
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Pod
      metadata:
        name: strict-564fbd766b-lf9kg
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: strict, pod-template-hash: 564fbd766b}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: strict-564fbd766b, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-519027}
        serviceAccountName: default
        nodeName: pool-519027-1
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.66
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: strict-564fbd766b
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: strict, pod-template-hash: 564fbd766b}
        annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: strict, controller: true}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: strict, pod-template-hash: 564fbd766b}
        template:
          metadata:
            labels: {app: strict, pod-template-hash: 564fbd766b}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-519027}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
      status: {replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, availableReplicas: 2, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: strict
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: strict}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: strict}
        template:
          metadata:
            labels: {app: strict}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-519027}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        replicas: 2
        updatedReplicas: 2
        readyReplicas: 2
        availableReplicas: 2
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "strict-564fbd766b" has successfully progressed.}
    expect:
      verdict: stuck
      cause: pdb-allows-no-eviction
      culprit: PodDisruptionBudget storefront/strict
      certainty: confirmed
      says: ['maxUnavailable: 1']
  healthy:
    ask: why-stuck pdb storefront/roomy
    remove: [Pod storefront/single-7bcf84fcbc-rbkxz, ReplicaSet storefront/single-7bcf84fcbc, Deployment storefront/single]
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: roomy-799fb67b5-5vd57
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: roomy, pod-template-hash: 799fb67b5}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: roomy-799fb67b5, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-519027}
        serviceAccountName: default
        nodeName: pool-519027-1
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.67
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Pod
      metadata:
        name: roomy-799fb67b5-pt726
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: roomy, pod-template-hash: 799fb67b5}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: roomy-799fb67b5, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-519027}
        serviceAccountName: default
        nodeName: pool-519027-1
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.68
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: healthy}
  healthy-for-idle:
    ask: why-stuck pdb storefront/idle
    remove: [PodDisruptionBudget storefront/single, Pod storefront/single-7bcf84fcbc-rbkxz, PodDisruptionBudget storefront/roomy,
      PodDisruptionBudget storefront/scaled, PodDisruptionBudget storefront/strict, ReplicaSet storefront/single-7bcf84fcbc,
      Deployment storefront/single]
    expect: {verdict: healthy}
  pdb-allows-no-eviction-for-scaled:
    ask: why-stuck pdb storefront/scaled
    remove: [Pod storefront/single-7bcf84fcbc-rbkxz, ReplicaSet storefront/single-7bcf84fcbc, Deployment storefront/single]
    change:
      PodDisruptionBudget storefront/scaled:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: InsufficientPods, message: ''}
      PodDisruptionBudget storefront/idle:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: InsufficientPods, message: ''}
      PodDisruptionBudget storefront/roomy:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: DisruptionAllowed, status: 'True', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:09Z', reason: SufficientPods,
            message: ''}
      PodDisruptionBudget storefront/single:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: InsufficientPods, message: ''}
      PodDisruptionBudget storefront/strict:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: DisruptionAllowed, status: 'False', observedGeneration: 1, lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: InsufficientPods, message: ''}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: scaled-855fcc6c4f-sgjm4
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: scaled, pod-template-hash: 855fcc6c4f}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: scaled-855fcc6c4f, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-519027}
        serviceAccountName: default
        nodeName: pool-519027-1
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        podIP: 198.18.0.63
        startTime: '2026-06-01T11:59:08Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: scaled-855fcc6c4f
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: scaled, pod-template-hash: 855fcc6c4f}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: scaled, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: scaled, pod-template-hash: 855fcc6c4f}
        template:
          metadata:
            labels: {app: scaled, pod-template-hash: 855fcc6c4f}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-519027}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: scaled
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: scaled}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: scaled}
        template:
          metadata:
            labels: {app: scaled}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-519027}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-519027, effect: NoSchedule}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "scaled-855fcc6c4f" has successfully progressed.}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: scaled, namespace: storefront, creationTimestamp: '2026-06-01T11:59:08Z'}
      spec:
        scaleTargetRef: {kind: Deployment, name: scaled, apiVersion: apps/v1}
        minReplicas: 1
        maxReplicas: 1
        metrics:
        - type: Resource
          resource:
            name: cpu
            target: {type: Utilization, averageUtilization: 80}
      status: {desiredReplicas: 0}
    expect: {verdict: stuck, cause: pdb-allows-no-eviction, culprit: PodDisruptionBudget storefront/scaled, certainty: confirmed,
      withheld: cures}
