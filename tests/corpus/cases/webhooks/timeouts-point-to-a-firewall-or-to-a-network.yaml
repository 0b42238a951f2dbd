about: Timeouts point to a firewall or to a network policy.
ask: why-stuck webhook storefront
expect:
  verdict: stuck
  cause: control-plane-firewall
  culprit: ValidatingWebhookConfiguration storefront
  certainty: likely
  never_says: [gcloud]
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: guard, path: /validate, port: 26833}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVU1hnSlNmbjRCa25OYUJFdkxvbFIxVUtoMFJRd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTXpCYUZ3MHlOekV5TWprdwpOVEUyTXpCYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUYnRvQ0lXRjU2anJjY21aS3o2VjgzbCt3RTZoY2lYTUZpaFErYlU4RWhpNi8vS25OTVdPbEYKd2gyOFFUNjBqUnBJTnhmaGw1dHc3cDdpUElmeVZYQUJvMEl3UURBZEJnTlZIUTRFRmdRVU5FVjZueUxSYkVBTwp3QnRnUEsyMzlxWVQxYUV3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQU1pRmJtTTRyb0tkN0dnS1hhVXlSQXRRZ2ZUblNJVWJ4djRyQktMWE56UE4KQWlFQXZvajdiWSt6eko2SDE0WDVBaUliNHgzcDJOQTM5eHArV0FjZlZISEVYRXM9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
    timeoutSeconds: 1
- apiVersion: v1
  kind: Service
  metadata: {name: guard, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 26833, targetPort: 26833}
    selector: {app: guard}
    clusterIP: 127.77.35.81
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: guard-76dbfff475-kzbgz
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: guard, pod-template-hash: 76dbfff475}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-76dbfff475, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 26833, protocol: TCP}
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
    podIP: 198.18.0.25
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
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
          - {containerPort: 26833, protocol: TCP}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-76dbfff475" has successfully progressed.}
- apiVersion: v1
  kind: Event
  metadata: {name: guarded-7c6df9dd4c.18f5a1ac8249a286, namespace: operators, creationTimestamp: '2026-06-01T11:59:07Z'}
  involvedObject: {kind: ReplicaSet, namespace: operators, name: guarded-7c6df9dd4c, apiVersion: apps/v1}
  reason: FailedCreate
  message: 'Error creating: admission webhook "operators.sandbox.example" denied the request: images must be signed'
  source: {component: replicaset-controller}
  firstTimestamp: '2026-06-01T11:59:07Z'
  lastTimestamp: '2026-06-01T11:59:08Z'
  count: 8
  type: Warning
- apiVersion: v1
  kind: Event
  metadata: {name: guard.4e614a1dd745cd05, namespace: backoffice, creationTimestamp: '2026-06-01T11:59:05Z'}
  involvedObject: {kind: Service, namespace: backoffice, name: guard, apiVersion: v1}
  reason: SyncFailed
  message: 'failed calling webhook "backoffice.sandbox.example": Post "https://guard": connection refused'
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:54:06Z'
  lastTimestamp: '2026-06-01T11:54:06Z'
  count: 1
  type: Warning
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: guarded-7c6df9dd4c
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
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
  status: {replicas: 0, observedGeneration: 1}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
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
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-7b44775f7b" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guarded
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetCreated, message: Created
        new replica set "guarded-7c6df9dd4c"}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: backoffice
    generation: 1
    creationTimestamp: '2026-06-01T11:59:05Z'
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-664d58778b" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
texts: {/metrics: 'apiserver_admission_webhook_admission_duration_seconds_sum{name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.129506055

    apiserver_admission_webhook_admission_duration_seconds_count{name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    9

    apiserver_admission_webhook_admission_duration_seconds_sum{name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.003345758

    apiserver_admission_webhook_admission_duration_seconds_count{name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    1.003823511

    apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    1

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

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="tooling.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    2

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="storefront.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    1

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

    apiserver_admission_webhook_rejection_count{error_type="no_error",name="operators.sandbox.example",operation="CREATE",rejection_code="403",type="validating"}
    9

    apiserver_admission_webhook_request_total{code="200",name="test-a5b67d.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="200",name="test-e69536.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="403",name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    9

    apiserver_admission_webhook_request_total{code="503",name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_request_total{code="503",name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    1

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
variants:
  control-plane-firewall:
    ask: 'explain ''500: Internal error occurred: failed calling webhook "storefront.sandbox.example": failed to call webhook:
      Post "https://guard.storefront.svc:26833/validate?timeout=1s": context deadline exceeded'''
    change:
      ValidatingWebhookConfiguration storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Service storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Pod storefront/guard-76dbfff475-kzbgz:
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
      Deployment storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-76dbfff475" has successfully progressed.}
      Event operators/guarded-7c6df9dd4c.18f5a1ac8249a286:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        firstTimestamp: '2026-06-01T11:59:06Z'
        lastTimestamp: '2026-06-01T11:59:07Z'
      Event backoffice/guard.4e614a1dd745cd05:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        firstTimestamp: '2026-06-01T11:54:05Z'
        lastTimestamp: '2026-06-01T11:54:05Z'
      ReplicaSet operators/guarded-7c6df9dd4c:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
      Deployment operators/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-7b44775f7b" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Deployment operators/guarded:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetCreated,
            message: Created new replica set "guarded-7c6df9dd4c"}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Deployment backoffice/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-664d58778b" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
    expect:
      verdict: stuck
      cause: control-plane-firewall
      culprit: ValidatingWebhookConfiguration storefront
      certainty: likely
      rows: [control-plane-firewall]
      never_says: [gcloud]
  control-plane-network-policy:
    texts: {/metrics: 'apiserver_admission_webhook_admission_duration_seconds_sum{name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.129506055

        apiserver_admission_webhook_admission_duration_seconds_count{name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        9

        apiserver_admission_webhook_admission_duration_seconds_sum{name="backoffice.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.003345758

        apiserver_admission_webhook_admission_duration_seconds_count{name="backoffice.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        2

        apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        1.003823511

        apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="tooling.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        0.025668278

        apiserver_admission_webhook_admission_duration_seconds_count{name="tooling.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.012813826

        apiserver_admission_webhook_admission_duration_seconds_count{name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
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

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="backoffice.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
        2

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="storefront.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
        1

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="tooling.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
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

        apiserver_admission_webhook_rejection_count{error_type="no_error",name="operators.sandbox.example",operation="CREATE",rejection_code="403",type="validating"}
        9

        apiserver_admission_webhook_request_total{code="200",name="tooling.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="200",name="test-e69536.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="403",name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        9

        apiserver_admission_webhook_request_total{code="503",name="backoffice.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        2

        apiserver_admission_webhook_request_total{code="503",name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="503",name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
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
    remove: [Event backoffice/guard.4e614a1dd745cd05, Deployment backoffice/guard]
    change:
      ValidatingWebhookConfiguration storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Service storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Pod storefront/guard-76dbfff475-kzbgz:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          startTime: '2026-06-01T11:59:07Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:07Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Deployment storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-76dbfff475" has successfully progressed.}
      Event operators/guarded-7c6df9dd4c.18f5a1ac8249a286:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        firstTimestamp: '2026-06-01T11:59:05Z'
        lastTimestamp: '2026-06-01T11:59:06Z'
      ReplicaSet operators/guarded-7c6df9dd4c:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
      Deployment operators/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-7b44775f7b" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Deployment operators/guarded:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetCreated,
            message: Created new replica set "guarded-7c6df9dd4c"}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
    add:
    - apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: deny-all, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec:
        podSelector: {}
        policyTypes: [Ingress]
    expect:
      verdict: stuck
      cause: control-plane-network-policy
      culprit: NetworkPolicy storefront/deny-all
      certainty: likely
      never_says: [gcloud]
