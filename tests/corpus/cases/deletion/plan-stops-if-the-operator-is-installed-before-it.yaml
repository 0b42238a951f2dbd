about: The plan stops if the operator is installed before it runs.
ask: why-stuck configmap storefront/thing
expect:
  verdict: stuck
  cause: finalizer-orphaned
  culprit: ConfigMap storefront/thing
  certainty: likely
  plan: remove-finalizer
  steps: [patch ConfigMap storefront/thing]
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: thing
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [vendor5dc4f8.io/cleanup]
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: queue87f2ba-operator
    namespace: operators
    generation: 2
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {app: queue87f2ba-operator}
    annotations: {deployment.kubernetes.io/revision: '2'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: queue87f2ba-operator}
    template:
      metadata:
        labels: {app: queue87f2ba-operator}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: other
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "queue87f2ba-operator-5b865b4cd7" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: a1b2c3.remote31668f.io, namespace: backoffice, creationTimestamp: '2026-06-01T11:59:07Z'}
  spec: {holderIdentity: elsewhere, renewTime: '2026-06-01T11:59:07.980559Z'}
