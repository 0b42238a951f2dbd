about: A restart for a sidecar names its outage and spares an operators workload.
ask: why-stuck deploy storefront/billing
expect:
  verdict: stuck
  cause: injection-pod-too-old
  culprit: Deployment storefront/billing
  certainty: confirmed
  plan: restart
  steps: [patch Deployment storefront/billing, wait Deployment storefront/billing]
  says: [it is down meanwhile]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: billing
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:09Z'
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
    strategy: {type: Recreate}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "billing-57f886958c" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: billing-57f886958c
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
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
    name: billing-57f886958c-tm7m8
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.116
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: storefront-vault-agent-injector-cfg, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.vault.hashicorp.com
    clientConfig:
      service: {namespace: storefront, name: vault-agent-injector, path: /mutate, port: 26935}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVSnBlR2svK0xNUXRXM0lncnNkbUVnNWlDa3hJd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU1TWpWYUZ3MHlOekV5TWprdwpOVEU1TWpWYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRNGZMNm0rS3dBUEhMZHdqMjRXUTR5Q2ZYaHdBZ3p6VHpFR3VmVnVmblNudVpxT0VWdERnQisKNmJJTHdpKzZ5bXRkeWtHNnBlTm8rMlVPZ2RpUml4aitvMEl3UURBZEJnTlZIUTRFRmdRVWtUN2RsbnhXdm9CdQorRkJhRHkwMzBUdDNVM0V3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQVBJa0RRZkU1ZTJWcWVVaHEvWExEMUhDWVo5cERPNnpjR3MxMW5BQXZobksKQWlFQWdYQWJIYWVtSVMya0VZY0VFUWtrdzVBSFJwbHZiT05KenhWTXlQRGQ3V289Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
  metadata: {name: vault-agent-injector, namespace: storefront, creationTimestamp: '2026-06-01T11:59:08Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 26935, targetPort: 26935}
    selector: {app: vault-agent-injector}
    clusterIP: 127.77.76.119
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: vault-agent-injector-86979cb688-x7v4t
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: vault-agent-injector, pod-template-hash: 86979cb688}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: vault-agent-injector-86979cb688, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 26935, protocol: TCP}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    podIP: 198.18.0.115
    startTime: '2026-06-01T11:59:08Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:08Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: later
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: later}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: later}
    template:
      metadata:
        labels: {app: later}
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
        "later-7dd4d75c94" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: vault-agent-injector
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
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
          - {containerPort: 26935, protocol: TCP}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "vault-agent-injector-86979cb688" has successfully progressed.}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: operators
    creationTimestamp: '2026-06-01T11:59:03Z'
    deletionTimestamp: '2026-06-01T11:59:05Z'
    labels: {istio-injection: enabled, kubernetes.io/metadata.name: operators}
    annotations: {sandbox.unstuck/released: 'true'}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: backoffice
    creationTimestamp: '2026-06-01T11:59:06Z'
    deletionTimestamp: '2026-06-01T11:59:07Z'
    labels: {kubernetes.io/metadata.name: backoffice}
    annotations: {sandbox.unstuck/released: 'true'}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: v1
  kind: Pod
  metadata:
    name: later-7dd4d75c94-6cbzb
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: later, pod-template-hash: 7dd4d75c94}
    annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/agent-inject-status: injected, vault.hashicorp.com/role: billing}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: later-7dd4d75c94, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    - {name: vault-agent, image: 'registry.example/vault:1.0'}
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
    podIP: 198.18.0.117
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: vault-agent
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/vault:1.0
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

    apiserver_admission_webhook_admission_duration_seconds_sum{name="tooling.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    0.070471292

    apiserver_admission_webhook_admission_duration_seconds_count{name="tooling.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    4

    apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    0.060050005000000004

    apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    apiserver_admission_webhook_admission_duration_seconds_sum{name="backoffice.sandbox.example",operation="CREATE",rejected="false",type="admit"}
    0.031459827

    apiserver_admission_webhook_admission_duration_seconds_count{name="backoffice.sandbox.example",operation="CREATE",rejected="false",type="admit"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-96a64e.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    0.019845744

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-96a64e.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-d5ef29.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    0.025194541

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-d5ef29.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    apiserver_admission_webhook_admission_duration_seconds_sum{name="test-def853.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2.0029984489999997

    apiserver_admission_webhook_admission_duration_seconds_count{name="test-def853.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    apiserver_admission_webhook_fail_open_count{name="tooling.vault.hashicorp.com",type="admit"} 1

    apiserver_admission_webhook_fail_open_count{name="test-d5ef29.vault.hashicorp.com",type="admit"} 1

    apiserver_admission_webhook_fail_open_count{name="test-def853.vault.hashicorp.com",type="admit"} 2

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="first.sandbox.example",operation="UPDATE",rejection_code="503",type="validating"}
    1

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="second.sandbox.example",operation="UPDATE",rejection_code="503",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="200",name="mixed7e1be2.sandbox.example",operation="UPDATE",rejected="false",type="validating"}
    3

    apiserver_admission_webhook_request_total{code="200",name="tooling.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    3

    apiserver_admission_webhook_request_total{code="200",name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    apiserver_admission_webhook_request_total{code="200",name="backoffice.sandbox.example",operation="CREATE",rejected="false",type="admit"}
    1

    apiserver_admission_webhook_request_total{code="200",name="test-96a64e.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    1

    apiserver_admission_webhook_request_total{code="200",name="test-d5ef29.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    1

    apiserver_admission_webhook_request_total{code="503",name="first.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="second.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="tooling.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    1

    apiserver_admission_webhook_request_total{code="503",name="test-d5ef29.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    1

    apiserver_admission_webhook_request_total{code="503",name="test-def853.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    process_start_time_seconds 1.79852124677e+09'}
variants:
  injection-pod-too-old:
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
        0.060050005000000004

        apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2

        apiserver_admission_webhook_admission_duration_seconds_sum{name="backoffice.sandbox.example",operation="CREATE",rejected="false",type="admit"}
        0.031459827

        apiserver_admission_webhook_admission_duration_seconds_count{name="backoffice.sandbox.example",operation="CREATE",rejected="false",type="admit"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="tooling.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        0.019845744

        apiserver_admission_webhook_admission_duration_seconds_count{name="tooling.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="test-d5ef29.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        0.025194541

        apiserver_admission_webhook_admission_duration_seconds_count{name="test-d5ef29.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2

        apiserver_admission_webhook_admission_duration_seconds_sum{name="test-def853.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2.0029984489999997

        apiserver_admission_webhook_admission_duration_seconds_count{name="test-def853.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2

        apiserver_admission_webhook_fail_open_count{name="operators.vault.hashicorp.com",type="admit"} 1

        apiserver_admission_webhook_fail_open_count{name="test-d5ef29.vault.hashicorp.com",type="admit"} 1

        apiserver_admission_webhook_fail_open_count{name="test-def853.vault.hashicorp.com",type="admit"} 2

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="first.sandbox.example",operation="UPDATE",rejection_code="503",type="validating"}
        1

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="second.sandbox.example",operation="UPDATE",rejection_code="503",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="200",name="mixed7e1be2.sandbox.example",operation="UPDATE",rejected="false",type="validating"}
        3

        apiserver_admission_webhook_request_total{code="200",name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        3

        apiserver_admission_webhook_request_total{code="200",name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2

        apiserver_admission_webhook_request_total{code="200",name="backoffice.sandbox.example",operation="CREATE",rejected="false",type="admit"}
        1

        apiserver_admission_webhook_request_total{code="200",name="tooling.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        1

        apiserver_admission_webhook_request_total{code="200",name="test-d5ef29.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        1

        apiserver_admission_webhook_request_total{code="503",name="first.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="503",name="second.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="503",name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        1

        apiserver_admission_webhook_request_total{code="503",name="test-d5ef29.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        1

        apiserver_admission_webhook_request_total{code="503",name="test-def853.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2

        process_start_time_seconds 1.79852124677e+09'}
    remove: [Namespace operators, Namespace backoffice]
    change:
      Deployment storefront/billing:
        metadata:
          creationTimestamp: '2026-06-01T11:59:07Z'
          ownerReferences:
          - {apiVersion: v1, kind: ConfigMap, name: operator, controller: true}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "billing-57f886958c" has successfully progressed.}
      ReplicaSet storefront/billing-57f886958c:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Pod storefront/billing-57f886958c-tm7m8:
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
      MutatingWebhookConfiguration storefront-vault-agent-injector-cfg:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Service storefront/vault-agent-injector:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
      Pod storefront/vault-agent-injector-86979cb688-x7v4t:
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
      Deployment storefront/later:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "later-7dd4d75c94" has successfully progressed.}
      Deployment storefront/vault-agent-injector:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "vault-agent-injector-86979cb688" has successfully progressed.}
      Pod storefront/later-7dd4d75c94-6cbzb:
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
          - name: vault-agent
            state:
              running: {startedAt: '2026-06-01T11:59:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/vault:1.0
    expect: {verdict: stuck, cause: injection-pod-too-old, culprit: Deployment storefront/billing, certainty: confirmed}
