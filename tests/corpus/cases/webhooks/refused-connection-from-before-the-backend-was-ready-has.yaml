about: A refused connection from before the backend was ready has passed.
ask: why-stuck webhook storefront
expect: {verdict: stuck, cause: webhook-call-failing, culprit: ValidatingWebhookConfiguration storefront, certainty: likely}
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: guard, path: /validate, port: 25923}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVWjhIZW1tREMydnZsTENkL3RkcFVlTnUxOXlnd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTWpaYUZ3MHlOekV5TWprdwpOVEUyTWpaYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTcVR3MVRBMEhTZXF5Y240Q1Jaa0JvV0p5S0pMNFpjdkVBREkzWDlBc2Z0cnBIZStoVzRMYXoKUnU5RHhFYmM2emh1cDhUeWtsdXhiK1llT1ZhczFHei9vMEl3UURBZEJnTlZIUTRFRmdRVXUzRkx4aXRhbDlGcwplWWI0L281RjVrdmtRNlV3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQUw4S3VHUVhxSTAzOXMrNkNnRmFiTE1zMEpqZURldGFGOFcvejNIWmpiekEKQWlCdHkyODVCV2x0WjU0QjBWTk1nNHZjWXNralg1dmw0dkU5aDc2UGdzTTlKdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [configmaps]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector:
      matchLabels: {app: guarded}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Service
  metadata: {name: guard, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 25923, targetPort: 25923}
    selector: {app: guard}
    clusterIP: 127.77.36.61
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: guard-664d58778b-7xfqk
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guard, pod-template-hash: 664d58778b}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-664d58778b, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 25923, protocol: TCP}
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
    podIP: 198.18.0.23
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
    name: guard
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
          - {containerPort: 25923, protocol: TCP}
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
        "guard-664d58778b" has successfully progressed.}
- apiVersion: v1
  kind: Event
  metadata: {name: guard.4e614a1dd745cd05, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Service, namespace: storefront, name: guard, apiVersion: v1}
  reason: SyncFailed
  message: 'failed calling webhook "storefront.sandbox.example": Post "https://guard": connection refused'
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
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
          - {containerPort: 23290, protocol: TCP}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-74c9548887" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: backoffice
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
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
        volumes:
        - name: tls
          secret: {secretName: serving, defaultMode: 420}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-5fbbdc77b6" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
variants:
  healthy:
    change:
      ValidatingWebhookConfiguration storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Service storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Pod storefront/guard-664d58778b-7xfqk:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Deployment storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-664d58778b" has successfully progressed.}
      Event storefront/guard.4e614a1dd745cd05:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        firstTimestamp: '2026-06-01T11:54:10Z'
        lastTimestamp: '2026-06-01T11:54:10Z'
      Deployment operators/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-74c9548887" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Deployment backoffice/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-5fbbdc77b6" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
    expect: {verdict: healthy}
