about: A denial is no outage.
ask: why-stuck webhook storefront
expect:
  verdict: healthy
  cause: webhook-denied
  culprit: ValidatingWebhookConfiguration storefront
  certainty: confirmed
  says: [images must be signed]
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: guard, path: /validate, port: 28988}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVVWF4c1ZPOHVmcmhaVVZCQzU1Sm9VaXNzeEtJd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTWpoYUZ3MHlOekV5TWprdwpOVEUyTWpoYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTMWRHSWI2cVg3L0FEeGN1MkxreWZSSGZpOU9nczRRWU5nNDVnaGNnMkxxQ0tmL1lRS0hZKzgKbGJ5T3AydHVENFI0UU1YdEhJZzBpampjYkVLVVdzSmpvMEl3UURBZEJnTlZIUTRFRmdRVVpEK3h1bkw5ckdDbQpxRkxFNjVwdFp0aHB4TEl3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnSGZiS0psTWZoZkhjUURpbXNHdUQ3ZHNEbVpSQXZ3TngvVEdRaDc1bnpGVUMKSUhMRGRNUXorbzc1cTJVQWY4aFhLTEkxVEN1OUU4Ui9MREtBaEpmK0poVUgKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: ['*']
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
    - {name: main, protocol: TCP, port: 28988, targetPort: 28988}
    selector: {app: guard}
    clusterIP: 127.77.70.74
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: guard-7b44775f7b-7ln8f
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guard, pod-template-hash: 7b44775f7b}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-7b44775f7b, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 28988, protocol: TCP}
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
    podIP: 198.18.0.24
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
          - {containerPort: 28988, protocol: TCP}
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
        "guard-7b44775f7b" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guarded
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guarded}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guarded}
    template:
      metadata:
        labels: {app: guarded}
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
        new replica set "guarded-7c6df9dd4c"}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: FailedCreate, message: 'admission
        webhook "storefront.sandbox.example" denied the request: images must be signed'}
- apiVersion: v1
  kind: Event
  metadata: {name: guarded-7c6df9dd4c.18f5a1ac8249a286, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: ReplicaSet, namespace: storefront, name: guarded-7c6df9dd4c, apiVersion: apps/v1}
  reason: FailedCreate
  message: 'Error creating: admission webhook "storefront.sandbox.example" denied the request: images must be signed'
  source: {component: replicaset-controller}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 6
  type: Warning
- apiVersion: v1
  kind: Event
  metadata: {name: guard.4e614a1dd745cd05, namespace: operators, creationTimestamp: '2026-06-01T11:59:08Z'}
  involvedObject: {kind: Service, namespace: operators, name: guard, apiVersion: v1}
  reason: SyncFailed
  message: 'failed calling webhook "operators.sandbox.example": Post "https://guard": connection refused'
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:54:09Z'
  lastTimestamp: '2026-06-01T11:54:09Z'
  count: 1
  type: Warning
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: guarded-7c6df9dd4c
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guarded, pod-template-hash: 7c6df9dd4c}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: guarded, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guarded, pod-template-hash: 7c6df9dd4c}
    template:
      metadata:
        labels: {app: guarded, pod-template-hash: 7c6df9dd4c}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status:
    replicas: 0
    observedGeneration: 1
    conditions:
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: FailedCreate, message: 'admission
        webhook "storefront.sandbox.example" denied the request: images must be signed'}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-74c9548887" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: tooling
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-5fbbdc77b6" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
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
          - {containerPort: 25923, protocol: TCP}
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
        "guard-664d58778b" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
texts: {/metrics: 'apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.08328395600000002

    apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    7

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-3c47ae.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.003345758

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-3c47ae.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-a5b67d.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    0.025668278

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-a5b67d.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-a5b67d.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.012813826

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-a5b67d.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-a8143d.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.019985927999999997

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-a8143d.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    9

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-ae4537.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.147469563

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-ae4537.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    8

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-e69536.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    0.042244378

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-e69536.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-e69536.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.002661794

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-e69536.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-eb3540.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.003920272

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-eb3540.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    3

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
    0.002920916

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
    2

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-3c47ae.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    2

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-a5b67d.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    2

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-a8143d.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    9

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-ae4537.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    8

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-e69536.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    1

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-eb3540.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    3

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-ed3331.sandbox.example",operation="CREATE",rejection_code="503",type="admit"}
    2

    apiserver_admission_webhook_rejection_count{error_type="no_error",name="storefront.sandbox.example",operation="CREATE",rejection_code="403",type="validating"}
    7

    apiserver_admission_webhook_request_total{code="200",name="test-a5b67d.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="200",name="test-e69536.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="403",name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    7

    apiserver_admission_webhook_request_total{code="503",name="test-3c47ae.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_request_total{code="503",name="test-a5b67d.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_request_total{code="503",name="test-a8143d.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    9

    apiserver_admission_webhook_request_total{code="503",name="test-ae4537.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    8

    apiserver_admission_webhook_request_total{code="503",name="test-e69536.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="test-eb3540.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    3

    apiserver_admission_webhook_request_total{code="503",name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
    2

    process_start_time_seconds 1.79852124677e+09'}
