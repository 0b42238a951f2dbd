about: Live entries of a configuration survive.
ask: why-stuck configmap storefront/thing
expect:
  verdict: stuck
  cause: finalizer-orphaned
  culprit: ConfigMap storefront/thing
  certainty: likely
  also: [webhook-service-missing]
  plan: remove-webhook+remove-finalizer
  steps: [patch ValidatingWebhookConfiguration mixed7e1be2, patch ValidatingWebhookConfiguration mixed7e1be2, patch ConfigMap
      storefront/thing]
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: thing
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [vendor661269.io/cleanup]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: mixed7e1be2, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: mixed7e1be2.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: live, path: /validate, port: 22473}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVR1BoWFhlWStwNVRKS25Sem0zYzUrblZSUEE0d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUxTXpkYUZ3MHlOekV5TWprdwpOVEUxTXpkYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUaUVRRk9Rc1EwWWNFN3FmNUxFRzdMa0R2WGE5NzJvYUx4bDFXMURWZUQrZk9PL3RZMzNlaFAKR3p1QWYxRmVmcnkycTk4M0JSZFh2VDFnYkRaTmowd0VvMEl3UURBZEJnTlZIUTRFRmdRVXFrRTNNSWpzUHJrdwpKVGxYaE5nMWZhQzVxN2d3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQU5kNkorR0lXNmZIbWgxMnlXcUtPems1cldpb1I1Y2pOak11NytRL3E3bzkKQWlCREZIQURPbUowSmF6ak1HdVpEb0UzdEhUVEVaUEN2d1dUWU5VQmJ0YUJoUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [configmaps]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector: {}
    timeoutSeconds: 5
  - name: first.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: first, path: /validate, port: 26024}
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [configmaps]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector: {}
    timeoutSeconds: 5
  - name: second.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: second, path: /validate, port: 26024}
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [configmaps]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Service
  metadata: {name: live, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 22473, targetPort: 22473}
    selector: {app: live}
    clusterIP: 127.77.224.84
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: live-bc9db5b9d-n7bvv
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: live, pod-template-hash: bc9db5b9d}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: live-bc9db5b9d, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 22473, protocol: TCP}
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
    podIP: 198.18.0.13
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
    name: live
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: live}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: live}
    template:
      metadata:
        labels: {app: live}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 22473, protocol: TCP}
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
        "live-bc9db5b9d" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: aws-load-balancer-controller
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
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
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "aws-load-balancer-controller-64658d747f" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
