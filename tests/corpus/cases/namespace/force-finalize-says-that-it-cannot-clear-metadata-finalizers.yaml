about: Force finalize says that it cannot clear metadata finalizers.
ask: force-finalize helda345bd
expect: {verdict: stuck, cause: force-finalize-useless, culprit: Namespace helda345bd, certainty: confirmed}
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: helda345bd
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: helda345bd}
    finalizers: [vendore5f045.io/hold]
  spec: {}
  status: {phase: Terminating}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: ray95ed2f-operator
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:03Z'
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
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "ray95ed2f-operator-7ddb5f8757" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
