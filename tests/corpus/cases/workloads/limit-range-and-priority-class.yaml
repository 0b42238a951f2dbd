about: Other refusals of pods name what refuses.
ask: why-stuck deploy storefront/large
expect:
  verdict: stuck
  cause: limit-range-violated
  culprit: Deployment storefront/large
  certainty: confirmed
  says: [bounds]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: large
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: large}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: large}
    template:
      metadata:
        labels: {app: large}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            limits: {memory: 2Gi}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetCreated, message: Created
        new replica set "large-f6b7dc4bb"}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: FailedCreate, message: 'pods
        "large-f6b7dc4bb-nxmst" is forbidden: maximum memory usage per Container is 1Gi, but limit is 2Gi'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: large-f6b7dc4bb
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: large, pod-template-hash: f6b7dc4bb}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: large, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: large, pod-template-hash: f6b7dc4bb}
    template:
      metadata:
        labels: {app: large, pod-template-hash: f6b7dc4bb}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          resources:
            limits: {memory: 2Gi}
        restartPolicy: Always
  status:
    replicas: 0
    observedGeneration: 1
    conditions:
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: FailedCreate, message: 'pods
        "large-f6b7dc4bb-nxmst" is forbidden: maximum memory usage per Container is 1Gi, but limit is 2Gi'}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: bounds, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    limits:
    - type: Container
      max: {memory: 1Gi}
      default: {memory: 1Gi}
      defaultRequest: {memory: 1Gi}
variants:
  pod-class-missing:
    ask: why-stuck deploy storefront/urgent
    remove: [Deployment storefront/large, ReplicaSet storefront/large-f6b7dc4bb, LimitRange storefront/bounds]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: urgent
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: urgent}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: urgent}
        template:
          metadata:
            labels: {app: urgent}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            priorityClassName: absent
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        unavailableReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetCreated, message: Created
            new replica set "urgent-86695b6bcc"}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
        - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: FailedCreate, message: 'pods
            "urgent-86695b6bcc-" is forbidden: no PriorityClass with name absent was found'}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: urgent-86695b6bcc
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: urgent, pod-template-hash: 86695b6bcc}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: urgent, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: urgent, pod-template-hash: 86695b6bcc}
        template:
          metadata:
            labels: {app: urgent, pod-template-hash: 86695b6bcc}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            priorityClassName: absent
      status:
        replicas: 0
        observedGeneration: 1
        conditions:
        - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: FailedCreate, message: 'pods
            "urgent-86695b6bcc-" is forbidden: no PriorityClass with name absent was found'}
    expect: {verdict: stuck, cause: pod-class-missing, culprit: PriorityClass absent, certainty: confirmed}
