about: A cleanup job that can never be created is a deadlock.
ask: why-stuck configmap storefront/ray-cluster
expect:
  verdict: stuck
  cause: finalizer-deadlock
  culprit: ConfigMap storefront/ray-cluster
  certainty: confirmed
  plan: remove-finalizer
  steps: [patch ConfigMap storefront/ray-cluster]
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: ray-cluster
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionTimestamp: '2026-06-01T11:59:09Z'
    deletionGracePeriodSeconds: 0
    finalizers: [ray95ed2f.io/redis-cleanup]
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionTimestamp: '2026-06-01T11:59:09Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: ray95ed2f-operator
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: ray95ed2f-operator}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: ray95ed2f-operator}
    template:
      metadata:
        labels: {app: ray95ed2f-operator}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "ray95ed2f-operator-7ddb5f8757" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: backoffice
    generation: 1
    creationTimestamp: '2026-06-01T11:59:00Z'
    labels: {app: guard}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guard}
    template:
      metadata:
        labels: {app: guard}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 29346, protocol: TCP}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-d85475889" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: old
    namespace: backoffice
    generation: 1
    creationTimestamp: '2026-06-01T11:59:01Z'
    labels: {app: old}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: old}
    template:
      metadata:
        labels: {app: old}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 24716, protocol: TCP}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "old-8496df9fc7" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: ray95ed2f-operator-7ddb5f8757-nbdqg
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: ray95ed2f-operator, pod-template-hash: 7ddb5f8757}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: ray95ed2f-operator-7ddb5f8757, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.52
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
logs:
- pod: operators/ray95ed2f-operator-7ddb5f8757-nbdqg
  container: app
  previous: false
  lines: ['ERROR jobs.batch "ray-cluster-redis-cleanup" is forbidden: unable to create new content in namespace storefront
      because it is being terminated']
