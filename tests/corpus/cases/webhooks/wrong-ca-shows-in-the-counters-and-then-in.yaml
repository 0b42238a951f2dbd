about: A wrong ca shows in the counters and then in a controllers error.
ask: why-stuck webhook storefront
expect: {verdict: stuck, cause: webhook-call-failing, culprit: ValidatingWebhookConfiguration storefront, certainty: likely}
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: guard, path: /validate, port: 22531}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVYWZHU1Q5U0xFNGJmWkhsWmRWOFFqSzhkbHRvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTURoYUZ3MHlOekV5TWprdwpOVEUyTURoYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSdzRJNytqdXRoMFhhYXVuSkw1bC9LWjhtVGhBaDAvREJXT3VHYWo3b3ZqcGdnalBLa2lRd1IKdlRFQmM1WDBHQm5qbDNnNnAwalB6SXVIcHMrdHljRWxvMEl3UURBZEJnTlZIUTRFRmdRVVZWWWdLdnBsS3NNNgprVGVCUmxFWGNWd3dBeXd3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQVArNkh5aFh0L1ZqaThKd3M1WlVuR1UwbTVjUVl5WTRiR1VzUnJBL0MxSzYKQWlBRFhUdGhVTkJuOVY0KzRWSUR5SW42Zmh0SDJDY1d1TmNNMEF0TExpaGFYQT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
    - {name: main, protocol: TCP, port: 22531, targetPort: 22531}
    selector: {app: guard}
    clusterIP: 127.77.155.17
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: guard-7d76df79d6-56bs9
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guard, pod-template-hash: 7d76df79d6}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-7d76df79d6, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 22531, protocol: TCP}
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
    podIP: 198.18.0.16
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
          - {containerPort: 22531, protocol: TCP}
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
        "guard-7d76df79d6" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: operators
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
          - {containerPort: 29749, protocol: TCP}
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
        "guard-59b78c596" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: backoffice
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
          - {containerPort: 23590, protocol: TCP}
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
        "guard-7cd9f8d4db" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
texts: {/metrics: 'apiserver_admission_webhook_admission_duration_seconds_sum{name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.003345758

    apiserver_admission_webhook_admission_duration_seconds_count{name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.01324964

    apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-e69536.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    0.042244378

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-e69536.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-e69536.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.002661794

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-e69536.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
    0.002920916

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
    2

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="tooling.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    2

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="storefront.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    1

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-e69536.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    1

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-ed3331.sandbox.example",operation="CREATE",rejection_code="503",type="admit"}
    2

    apiserver_admission_webhook_request_total{code="200",name="test-e69536.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_request_total{code="503",name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="test-e69536.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
    2

    process_start_time_seconds 1.79852124677e+09'}
variants:
  webhook-call-failing:
    ask: 'explain ''500: Internal error occurred: failed calling webhook "storefront.sandbox.example": failed to call webhook:
      Post "https://guard.storefront.svc:22531/validate?timeout=5s": tls: failed to verify certificate: x509: certificate
      signed by unknown authority'''
    texts: {/metrics: 'apiserver_admission_webhook_admission_duration_seconds_sum{name="backoffice.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.003345758

        apiserver_admission_webhook_admission_duration_seconds_count{name="backoffice.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        2

        apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.01324964

        apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="tooling.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        0.042244378

        apiserver_admission_webhook_admission_duration_seconds_count{name="tooling.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.002661794

        apiserver_admission_webhook_admission_duration_seconds_count{name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
        0.002920916

        apiserver_admission_webhook_admission_duration_seconds_count{name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
        2

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="backoffice.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
        2

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="storefront.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
        1

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="tooling.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
        1

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-ed3331.sandbox.example",operation="CREATE",rejection_code="503",type="admit"}
        2

        apiserver_admission_webhook_request_total{code="200",name="tooling.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="503",name="backoffice.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        2

        apiserver_admission_webhook_request_total{code="503",name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="503",name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="503",name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
        2

        process_start_time_seconds 1.79852124677e+09'}
    remove: [Deployment backoffice/guard]
    change:
      ValidatingWebhookConfiguration storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Service storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Pod storefront/guard-7d76df79d6-56bs9:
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
            message: ReplicaSet "guard-7d76df79d6" has successfully progressed.}
      Deployment operators/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        spec:
          template:
            spec:
              containers:
              - name: app
                image: registry.example/app:1.0
                ports:
                - {containerPort: 23590, protocol: TCP}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-7cd9f8d4db" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
    expect:
      verdict: stuck
      cause: webhook-call-failing
      culprit: ValidatingWebhookConfiguration storefront
      certainty: likely
      rows: [webhook-certificate-invalid]
  webhook-certificate-invalid:
    texts: {}
    remove: [Deployment backoffice/guard]
    change:
      ValidatingWebhookConfiguration storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
      Service storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
      Pod storefront/guard-7d76df79d6-56bs9:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          startTime: '2026-06-01T11:59:06Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:06Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Deployment storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-7d76df79d6" has successfully progressed.}
      Deployment operators/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        spec:
          template:
            spec:
              containers:
              - name: app
                image: registry.example/app:1.0
                ports:
                - {containerPort: 23590, protocol: TCP}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-7cd9f8d4db" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
    add:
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
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
        - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: FailedCreate, message: 'Internal
            error occurred: failed calling webhook "storefront.sandbox.example": failed to call webhook: Post "https://guard.storefront.svc:22531/validate?timeout=5s":
            tls: failed to verify certificate: x509: certificate signed by unknown authority'}
    - apiVersion: v1
      kind: Event
      metadata: {name: guarded-7c6df9dd4c.18f5a1a8ce4a54ae, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: ReplicaSet, namespace: storefront, name: guarded-7c6df9dd4c, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: Internal error occurred: failed calling webhook "storefront.sandbox.example": failed to call
        webhook: Post "https://guard.storefront.svc:22531/validate?timeout=5s": tls: failed to verify certificate: x509: certificate
        signed by unknown authority'
      source: {component: replicaset-controller}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 7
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
        - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: FailedCreate, message: 'Internal
            error occurred: failed calling webhook "storefront.sandbox.example": failed to call webhook: Post "https://guard.storefront.svc:22531/validate?timeout=5s":
            tls: failed to verify certificate: x509: certificate signed by unknown authority'}
    expect:
      verdict: stuck
      cause: webhook-certificate-invalid
      culprit: ValidatingWebhookConfiguration storefront
      certainty: confirmed
      says: [not signed by its `caBundle`]
