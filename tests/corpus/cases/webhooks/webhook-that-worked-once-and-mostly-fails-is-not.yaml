about: A webhook that worked once and mostly fails is not called healthy.
ask: why-stuck webhook storefront
expect: {verdict: unknown}
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: guard, path: /validate, port: 22392}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVWTJ5cG0rNVI5Y2dsSXpoRUxTTSt3QndCaWxFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTVROYUZ3MHlOekV5TWprdwpOVEUyTVROYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUVittT3NLcjRKUlhYb0gvTE9zcm5ZY1NQclhqVlpSZlBGbFRCYTBWLzZrVmo2UjR6bisrQU0KRUszRXFhYlBIWVZtaGZ2KzA0SVBldXRDNFBWbVlzVG5vMEl3UURBZEJnTlZIUTRFRmdRVWhzZEwxaFR1K3pvUApqUENNREJ1QlJJTTBnSk13RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUl5Y010aDhBWXNXTXNYZUpBR0oxakpnS0NWcVBlK3hYVE5INERhMXdycDcKQWlFQWtRWm95b0x6T00vZEc1MmhwN0s0T2hkOHA2NUt2MmtwY3ZYN3M3Yjk2VHM9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
  metadata: {name: guard, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 22392, targetPort: 22392}
    selector: {app: guard}
    clusterIP: 127.77.191.76
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: guard-7f7f56986c-6dpx2
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: guard, pod-template-hash: 7f7f56986c}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-7f7f56986c, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 22392, protocol: TCP}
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
    podIP: 198.18.0.17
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
          - {containerPort: 22392, protocol: TCP}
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
        "guard-7f7f56986c" has successfully progressed.}
- apiVersion: v1
  kind: Event
  metadata: {name: guarded-7c6df9dd4c.18f5a1a8ce4a54ae, namespace: operators, creationTimestamp: '2026-06-01T11:59:08Z'}
  involvedObject: {kind: ReplicaSet, namespace: operators, name: guarded-7c6df9dd4c, apiVersion: apps/v1}
  reason: FailedCreate
  message: 'Error creating: Internal error occurred: failed calling webhook "operators.sandbox.example": failed to call webhook:
    Post "https://guard.operators.svc:22531/validate?timeout=5s": tls: failed to verify certificate: x509: certificate signed
    by unknown authority'
  source: {component: replicaset-controller}
  firstTimestamp: '2026-06-01T11:59:08Z'
  lastTimestamp: '2026-06-01T11:59:08Z'
  count: 7
  type: Warning
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: guarded-7c6df9dd4c
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-7d76df79d6" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guarded
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetCreated, message: Created
        new replica set "guarded-7c6df9dd4c"}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
texts: {/metrics: 'apiserver_admission_webhook_admission_duration_seconds_sum{name="backoffice.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.003345758

    apiserver_admission_webhook_admission_duration_seconds_count{name="backoffice.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    0.025668278

    apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.012813826

    apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_admission_duration_seconds_sum{name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.147469563

    apiserver_admission_webhook_admission_duration_seconds_count{name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    8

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
    2

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="operators.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    8

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="tooling.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    1

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-ed3331.sandbox.example",operation="CREATE",rejection_code="503",type="admit"}
    2

    apiserver_admission_webhook_request_total{code="200",name="storefront.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="200",name="tooling.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="backoffice.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_request_total{code="503",name="storefront.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_request_total{code="503",name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    8

    apiserver_admission_webhook_request_total{code="503",name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
    2

    process_start_time_seconds 1.79852124677e+09'}
