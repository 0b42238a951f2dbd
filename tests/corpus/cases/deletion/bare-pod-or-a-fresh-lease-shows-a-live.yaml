about: A bare pod or a fresh lease shows a live operator.
ask: why-stuck configmap storefront/thing
expect:
  verdict: progressing
  cause: finalizer-owner-running
  culprit: ConfigMap storefront/thing
  certainty: confirmed
  also: [finalizer-owner-running]
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: thing
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [vendor620af3.io/cleanup, remote31668f.io/cleanup]
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: queue87f2ba-operator
    namespace: operators
    generation: 2
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "queue87f2ba-operator-5b865b4cd7" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: vendor620af3-controller
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: vendor620af3-controller}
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
    podIP: 198.18.0.10
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: a1b2c3.remote31668f.io, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec: {holderIdentity: elsewhere, renewTime: '2026-06-01T11:59:09.980559Z'}
