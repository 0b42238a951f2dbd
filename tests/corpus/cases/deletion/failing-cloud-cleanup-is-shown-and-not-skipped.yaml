about: A failing cloud cleanup is shown and not skipped.
ask: why-stuck configmap storefront/edge
expect: {verdict: progressing, cause: finalizer-owner-unknown, culprit: ConfigMap storefront/edge, certainty: likely}
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: edge
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [service.kubernetes.io/load-balancer-cleanup]
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: vendor5dc4f8-operator
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
    labels: {app: vendor5dc4f8-operator}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: vendor5dc4f8-operator}
    template:
      metadata:
        labels: {app: vendor5dc4f8-operator}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "vendor5dc4f8-operator-64577758d6" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: aws-load-balancer-controller
    namespace: storefront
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
    name: aws-load-balancer-controller-64658d747f-ggrvm
    namespace: storefront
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
    podIP: 198.18.0.12
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  finalizer-cleanup-failing:
    ask: why-stuck configmap storefront/shop
    logs:
    - pod: storefront/aws-load-balancer-controller-64658d747f-ggrvm
      container: app
      previous: false
      lines: ['failed to delete securityGroup: timed out waiting for the condition']
    remove: [ConfigMap storefront/edge]
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: shop
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        deletionTimestamp: '2026-06-01T11:59:10Z'
        deletionGracePeriodSeconds: 0
        finalizers: [ingress.k8s.aws/resources]
    expect: {verdict: stuck, cause: finalizer-cleanup-failing, culprit: ConfigMap storefront/shop, certainty: likely}
  finalizer-cleanup-failing-2:
    change:
      ConfigMap storefront/edge:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z', deletionTimestamp: '2026-06-01T11:59:09Z'}
      Deployment operators/vendor5dc4f8-operator:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "vendor5dc4f8-operator-64577758d6" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Deployment storefront/aws-load-balancer-controller:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "aws-load-balancer-controller-64658d747f" has successfully progressed.}
      Pod storefront/aws-load-balancer-controller-64658d747f-ggrvm:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          startTime: '2026-06-01T11:59:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: edge.9e500e4cb0e7cfee, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      involvedObject: {kind: ConfigMap, namespace: storefront, name: edge, apiVersion: v1}
      reason: SyncLoadBalancerFailed
      message: failed to check if load balancer exists before cleanup
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:59:09Z'
      lastTimestamp: '2026-06-01T11:59:09Z'
      count: 1
      type: Warning
    expect:
      verdict: stuck
      cause: finalizer-cleanup-failing
      culprit: ConfigMap storefront/edge
      certainty: confirmed
      says: [SyncLoadBalancerFailed]
