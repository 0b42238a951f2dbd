about: A count that an owner would put back is changed there.
ask: why-stuck pdb storefront/owned
expect:
  verdict: stuck
  cause: pdb-allows-no-eviction
  culprit: PodDisruptionBudget storefront/owned
  certainty: confirmed
  says: [would revert it]
  withheld: kept
objects:
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: owned, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    minAvailable: 1
    selector:
      matchLabels: {app: owned}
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
    name: owned-75949f9f74-wrqpb
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: owned, pod-template-hash: 75949f9f74}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: owned-75949f9f74, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    nodeSelector: {sandbox.unstuck/pool: pool-ecd257}
    serviceAccountName: default
    nodeName: pool-ecd257-1
    tolerations:
    - {key: sandbox.unstuck/pool, value: pool-ecd257, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.70
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: owned-75949f9f74
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: owned, pod-template-hash: 75949f9f74}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: owned, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: owned, pod-template-hash: 75949f9f74}
    template:
      metadata:
        labels: {app: owned, pod-template-hash: 75949f9f74}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-ecd257}
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-ecd257, effect: NoSchedule}
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: owned
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: owned}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: operator, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: owned}
    template:
      metadata:
        labels: {app: owned}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-ecd257}
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-ecd257, effect: NoSchedule}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "owned-75949f9f74" has successfully progressed.}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: operator, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
