about: A restart is offered only once the injector is seen to work.
ask: why-stuck deploy storefront/billing
expect: {verdict: stuck, cause: webhook-backend-down, culprit: Deployment storefront/vault-agent-injector, certainty: confirmed}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: billing
    namespace: storefront
    generation: 1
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
    name: billing-57f886958c-wfmp5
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
    podIP: 198.18.0.104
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
  metadata: {name: storefront-vault-agent-injector-cfg, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  webhooks:
  - name: storefront.vault.hashicorp.com
    clientConfig:
      service: {namespace: storefront, name: vault-agent-injector, path: /mutate, port: 22286}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVZWpQT1lkbEswVjN3TzdnSnh2T0NUSWVCdVc0d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU1TURKYUZ3MHlOekV5TWprdwpOVEU1TURKYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRNElLOVFORVdLL2NrOXcrSlVqc2tCbmVHeVcvOW9zYk43RFdvSzlnQTRmS3JXZThXTjZsa1kKcFlGcjZDK3o5a1NKaWRQRTRzdFQxTTZNNGpkOVJuSmtvMEl3UURBZEJnTlZIUTRFRmdRVVdCZzd5VytZZXl0SAowZXVlc1E2TUV1SGNnbHd3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUlnZjVNUkVCKzAvR2RIcjIxNlhHVENZaWwweUcybk4yWWZ4UEhXK2I4ZlZQTUMKSVFEaFlRUmplT2xDeDdDVmR1RWNPUFhKOWpMVmlUVEc3MVhHWk1QUXRWT245UT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
    - {name: main, protocol: TCP, port: 22286, targetPort: 22286}
    selector: {app: vault-agent-injector}
    clusterIP: 127.77.12.195
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: vault-agent-injector
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: vault-agent-injector}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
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
          - {containerPort: 22286, protocol: TCP}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "vault-agent-injector-7f9cf69679" has successfully progressed.}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: vault-agent-injector-v49lp
    namespace: storefront
    generation: 4
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: vault-agent-injector}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: vault-agent-injector, controller: true}
  addressType: IPv4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: vault-agent-injector-7f9cf69679
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: vault-agent-injector, pod-template-hash: 7f9cf69679}
    annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: vault-agent-injector, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: vault-agent-injector, pod-template-hash: 7f9cf69679}
    template:
      metadata:
        labels: {app: vault-agent-injector, pod-template-hash: 7f9cf69679}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 22286, protocol: TCP}
        restartPolicy: Always
  status: {replicas: 0, observedGeneration: 2}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: operators
    creationTimestamp: '2026-06-01T11:58:49Z'
    deletionTimestamp: '2026-06-01T11:59:06Z'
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

    apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    0.023549895

    apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    apiserver_admission_webhook_admission_duration_seconds_sum{name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2.0029984489999997

    apiserver_admission_webhook_admission_duration_seconds_count{name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    apiserver_admission_webhook_fail_open_count{name="storefront.vault.hashicorp.com",type="admit"} 1

    apiserver_admission_webhook_fail_open_count{name="operators.vault.hashicorp.com",type="admit"} 2

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="first.sandbox.example",operation="UPDATE",rejection_code="503",type="validating"}
    1

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="second.sandbox.example",operation="UPDATE",rejection_code="503",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="200",name="mixed7e1be2.sandbox.example",operation="UPDATE",rejected="false",type="validating"}
    3

    apiserver_admission_webhook_request_total{code="200",name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    1

    apiserver_admission_webhook_request_total{code="503",name="first.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="second.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    1

    apiserver_admission_webhook_request_total{code="503",name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    process_start_time_seconds 1.79852124677e+09'}
variants:
  injector-was-down:
    remove: [EndpointSlice storefront/vault-agent-injector-v49lp, ReplicaSet storefront/vault-agent-injector-7f9cf69679, Namespace
        operators]
    change:
      Deployment storefront/billing:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "billing-57f886958c" has successfully progressed.}
      ReplicaSet storefront/billing-57f886958c:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Pod storefront/billing-57f886958c-wfmp5:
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
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Service storefront/vault-agent-injector:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Deployment storefront/vault-agent-injector:
        metadata: {generation: 3, creationTimestamp: '2026-06-01T11:59:07Z'}
        spec: {replicas: 1}
        status:
          observedGeneration: 3
          replicas: 1
          updatedReplicas: 1
          readyReplicas: 1
          availableReplicas: 1
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "vault-agent-injector-7f9cf69679" has successfully progressed.}
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: vault-agent-injector-7f9cf69679-876gz
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: vault-agent-injector, pod-template-hash: 7f9cf69679}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: vault-agent-injector-7f9cf69679, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 22286, protocol: TCP}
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
        podIP: 198.18.0.105
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:10Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: stuck, cause: injector-was-down, culprit: Deployment storefront/billing, certainty: likely}
  healthy:
    ask: why-stuck deploy storefront/later
    texts: {}
    remove: [Deployment storefront/billing, ReplicaSet storefront/billing-57f886958c, Pod storefront/billing-57f886958c-wfmp5,
      MutatingWebhookConfiguration storefront-vault-agent-injector-cfg, Service storefront/vault-agent-injector, Deployment
        storefront/vault-agent-injector, EndpointSlice storefront/vault-agent-injector-v49lp, ReplicaSet storefront/vault-agent-injector-7f9cf69679,
      Namespace operators]
    add:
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "later-7dd4d75c94" has successfully progressed.}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: later-7dd4d75c94
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: later, pod-template-hash: 7dd4d75c94}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: later, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: later, pod-template-hash: 7dd4d75c94}
        template:
          metadata:
            labels: {app: later, pod-template-hash: 7dd4d75c94}
            annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/role: billing}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: later-7dd4d75c94-q5fzf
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
        podIP: 198.18.0.106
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
    expect: {verdict: healthy}
  injector-was-down-2:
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

        apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        0.052024854

        apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        3

        apiserver_admission_webhook_admission_duration_seconds_sum{name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2.0029984489999997

        apiserver_admission_webhook_admission_duration_seconds_count{name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2

        apiserver_admission_webhook_fail_open_count{name="storefront.vault.hashicorp.com",type="admit"} 1

        apiserver_admission_webhook_fail_open_count{name="operators.vault.hashicorp.com",type="admit"} 2

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="first.sandbox.example",operation="UPDATE",rejection_code="503",type="validating"}
        1

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="second.sandbox.example",operation="UPDATE",rejection_code="503",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="200",name="mixed7e1be2.sandbox.example",operation="UPDATE",rejected="false",type="validating"}
        3

        apiserver_admission_webhook_request_total{code="200",name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2

        apiserver_admission_webhook_request_total{code="503",name="first.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="503",name="second.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="503",name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        1

        apiserver_admission_webhook_request_total{code="503",name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2

        process_start_time_seconds 1.79852124677e+09'}
    remove: [EndpointSlice storefront/vault-agent-injector-v49lp, ReplicaSet storefront/vault-agent-injector-7f9cf69679, Namespace
        operators]
    change:
      Deployment storefront/billing:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "billing-57f886958c" has successfully progressed.}
      ReplicaSet storefront/billing-57f886958c:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
      Pod storefront/billing-57f886958c-wfmp5:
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
      MutatingWebhookConfiguration storefront-vault-agent-injector-cfg:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
      Service storefront/vault-agent-injector:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
      Deployment storefront/vault-agent-injector:
        metadata: {generation: 3, creationTimestamp: '2026-06-01T11:59:06Z'}
        spec: {replicas: 1}
        status:
          observedGeneration: 3
          replicas: 1
          updatedReplicas: 1
          readyReplicas: 1
          availableReplicas: 1
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "vault-agent-injector-7f9cf69679" has successfully progressed.}
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: vault-agent-injector-7f9cf69679-876gz
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: vault-agent-injector, pod-template-hash: 7f9cf69679}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: vault-agent-injector-7f9cf69679, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 22286, protocol: TCP}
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
        podIP: 198.18.0.105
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "later-7dd4d75c94" has successfully progressed.}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: later-7dd4d75c94-q5fzf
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
        podIP: 198.18.0.106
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
    expect:
      verdict: stuck
      cause: injector-was-down
      culprit: Deployment storefront/billing
      certainty: confirmed
      plan: restart
      steps: [patch Deployment storefront/billing, wait Deployment storefront/billing]
