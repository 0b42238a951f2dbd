about: No pod is created because the injector cannot be reached though it is ready.
ask: why-stuck deploy storefront/web
expect:
  verdict: stuck
  cause: webhook-call-failing
  culprit: MutatingWebhookConfiguration injector-storefront
  certainty: likely
  says: ['15017']
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetCreated, message: Created
        new replica set "web-75d44f9b6f"}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: FailedCreate, message: 'Internal
        error occurred: failed calling webhook "injector-storefront.sandbox.example": failed to call webhook: Post "https://istiod.storefront.svc:25665/validate?timeout=5s":
        dial tcp 127.77.75.212:25665: connect: connection refused'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-75d44f9b6f
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 75d44f9b6f}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 75d44f9b6f}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 75d44f9b6f}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status:
    replicas: 0
    observedGeneration: 1
    conditions:
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: FailedCreate, message: 'Internal
        error occurred: failed calling webhook "injector-storefront.sandbox.example": failed to call webhook: Post "https://istiod.storefront.svc:25665/validate?timeout=5s":
        dial tcp 127.77.75.212:25665: connect: connection refused'}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: injector-storefront, generation: 1, creationTimestamp: '2026-05-23T12:00:00Z'}
  webhooks:
  - name: injector-storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: istiod, path: /validate, port: 25665}
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [pods]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector: {}
    timeoutSeconds: 5
    reinvocationPolicy: Never
- apiVersion: v1
  kind: Service
  metadata: {name: istiod, namespace: storefront, creationTimestamp: '2026-05-23T12:00:00Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 25665, targetPort: 15017}
    selector: {app: istiod}
    clusterIP: 127.77.75.212
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: istiod-57b8fbdf4c-k8dlf
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: istiod, pod-template-hash: 57b8fbdf4c}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: istiod-57b8fbdf4c, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.88
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: istiod
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-05-23T12:00:00Z'
    labels: {app: istiod}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: istiod}
    template:
      metadata:
        labels: {app: istiod}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "istiod-57b8fbdf4c" has successfully progressed.}
variants:
  webhook-service-missing:
    remove: [Service storefront/istiod, Pod storefront/istiod-57b8fbdf4c-k8dlf]
    expect: {verdict: stuck, cause: webhook-service-missing, culprit: Service storefront/istiod, certainty: confirmed}
