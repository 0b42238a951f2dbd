about: An injector that refuses connections is unreachable now.
ask: why-stuck deploy storefront/billing
expect: {verdict: stuck, cause: injector-unreachable, culprit: MutatingWebhookConfiguration storefront-vault-agent-injector-cfg,
  certainty: likely}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: billing
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: billing}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: billing}
    template:
      metadata:
        labels: {app: billing}
        annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/role: billing}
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
        "billing-57f886958c" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: billing-57f886958c
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: billing, pod-template-hash: 57f886958c}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: billing, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: billing, pod-template-hash: 57f886958c}
    template:
      metadata:
        labels: {app: billing, pod-template-hash: 57f886958c}
        annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/role: billing}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: billing-57f886958c-w5kqf
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: billing, pod-template-hash: 57f886958c}
    annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/role: billing}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: billing-57f886958c, controller: true}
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
    podIP: 198.18.0.109
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: storefront-vault-agent-injector-cfg, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.vault.hashicorp.com
    clientConfig:
      service: {namespace: storefront, name: vault-agent-injector, path: /mutate, port: 26470}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVVmVLdVkwMkJpa2Z5Y3VMMi9oeVJjalJhRXkwd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU1TVRKYUZ3MHlOekV5TWprdwpOVEU1TVRKYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSSmxxUFZacjEreXRGTzAwSTVEc1hLVzJqNlMxMXFNL3VOQTJjK2xpbmNaYStWQ24zeTF4cy8KbnRFRE8ycTRRMEtwVWxMQjFiSFBvNFp1Rmd3dEZXdi9vMEl3UURBZEJnTlZIUTRFRmdRVTYyVXBsTkJrZ0ErKwpUK2ZjQy9kbUIvY2lrSm93RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQUlnSTB1Qmp3aWJQSkxiaE11K01MSzRKR1FxWWpjdk9JKzVhaUNJREt4WXoKQWlCRkVtY0ZLRFV2OGZqZmtqckd5akxodnoyQ0NaMzZQeVpBQnpPY3pJYnFOdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [pods]
      scope: '*'
    failurePolicy: Ignore
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector: {}
    timeoutSeconds: 1
    reinvocationPolicy: Never
    matchConditions:
    - {name: asks, expression: has(object.metadata.annotations) && 'vault.hashicorp.com/agent-inject' in object.metadata.annotations}
- apiVersion: v1
  kind: Service
  metadata: {name: vault-agent-injector, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 26470, targetPort: 26470}
    selector: {app: vault-agent-injector}
    clusterIP: 127.77.206.68
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: vault-agent-injector-6c4845d756-vsg6l
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: vault-agent-injector, pod-template-hash: 6c4845d756}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: vault-agent-injector-6c4845d756, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 26470, protocol: TCP}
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
    podIP: 198.18.0.108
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
    name: vault-agent-injector
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: vault-agent-injector}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: vault-agent-injector}
    template:
      metadata:
        labels: {app: vault-agent-injector}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 26470, protocol: TCP}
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
        "vault-agent-injector-6c4845d756" has successfully progressed.}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: operators
    creationTimestamp: '2026-06-01T11:58:59Z'
    deletionTimestamp: '2026-06-01T11:59:08Z'
    labels: {kubernetes.io/metadata.name: operators}
    annotations: {sandbox.unstuck/released: 'true'}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
texts: {/metrics: 'apiserver_admission_webhook_admission_duration_seconds_sum{name="first.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    0.006766139

    apiserver_admission_webhook_admission_duration_seconds_count{name="first.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="mixed7e1be2.sandbox.example",operation="UPDATE",rejected="false",type="validating"}
    0.043922298

    apiserver_admission_webhook_admission_duration_seconds_count{name="mixed7e1be2.sandbox.example",operation="UPDATE",rejected="false",type="validating"}
    3

    apiserver_admission_webhook_admission_duration_seconds_sum{name="second.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    0.006260044

    apiserver_admission_webhook_admission_duration_seconds_count{name="second.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    0.070471292

    apiserver_admission_webhook_admission_duration_seconds_count{name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    4

    apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    0.025194541

    apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    apiserver_admission_webhook_admission_duration_seconds_sum{name="backoffice.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2.0029984489999997

    apiserver_admission_webhook_admission_duration_seconds_count{name="backoffice.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    apiserver_admission_webhook_fail_open_count{name="operators.vault.hashicorp.com",type="admit"} 1

    apiserver_admission_webhook_fail_open_count{name="storefront.vault.hashicorp.com",type="admit"} 1

    apiserver_admission_webhook_fail_open_count{name="backoffice.vault.hashicorp.com",type="admit"} 2

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="first.sandbox.example",operation="UPDATE",rejection_code="503",type="validating"}
    1

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="second.sandbox.example",operation="UPDATE",rejection_code="503",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="200",name="mixed7e1be2.sandbox.example",operation="UPDATE",rejected="false",type="validating"}
    3

    apiserver_admission_webhook_request_total{code="200",name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    3

    apiserver_admission_webhook_request_total{code="200",name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    1

    apiserver_admission_webhook_request_total{code="503",name="first.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="second.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    1

    apiserver_admission_webhook_request_total{code="503",name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    1

    apiserver_admission_webhook_request_total{code="503",name="backoffice.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    process_start_time_seconds 1.79852124677e+09'}
