about: An ingress whose load balancer cannot be removed keeps its finalizer.
ask: why-stuck ns storefront
expect: {verdict: stuck, cause: finalizer-cleanup-failing, culprit: Ingress storefront/shop, certainty: likely}
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: shop
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [group.ingress.k8s.aws/public]
  spec:
    defaultBackend:
      service:
        name: shop
        port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: aws-load-balancer-controller
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: aws-load-balancer-controller}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: aws-load-balancer-controller}
    template:
      metadata:
        labels: {app: aws-load-balancer-controller}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "aws-load-balancer-controller-64658d747f" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: aws-load-balancer-controller-64658d747f-cqm42
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: aws-load-balancer-controller, pod-template-hash: 64658d747f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: aws-load-balancer-controller-64658d747f, controller: true}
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
    podIP: 198.18.0.81
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
logs:
- pod: operators/aws-load-balancer-controller-64658d747f-cqm42
  container: app
  previous: false
  lines: ['failed to delete securityGroup: timed out waiting for the condition']
