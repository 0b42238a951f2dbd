about: No injector then one that skips the pod then one that came late.
ask: why-stuck deploy storefront/billing
expect: {verdict: stuck, cause: injector-not-installed, culprit: Deployment storefront/billing, certainty: confirmed}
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
    name: billing-57f886958c-rn9l6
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
    podIP: 198.18.0.111
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  injection-not-selected:
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: elsewhere-vault-agent-injector-cfg, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      webhooks:
      - name: storefront.vault.hashicorp.com
        clientConfig:
          service: {namespace: storefront, name: vault-agent-injector, path: /mutate, port: 23161}
          caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVSTZzdzI2ZHc5SE1CT1dEeG8weU5haCt5STN3d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU1TVRWYUZ3MHlOekV5TWprdwpOVEU1TVRWYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUZUlNWng5NG5wNG1MejhOVGpwSUpSajJjd0tNWFVFOU9veU5zSWhaZ2ROWmlmR0V5czZlMjgKUWxwdzFoKzRiVVl2cm82cXA1bTFHdWhmWTNVYkpxbjVvMEl3UURBZEJnTlZIUTRFRmdRVTlqd29iMUErU2FBTApwNXZpeTYzSmpMVHY1NVV3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQU9PWUtOY3pRWU5PWTcrMU8wbGxFMnZFWlhSMzZwMDVNUmJlaU9ZWlRoTzMKQWlFQXdpTXd5T3JFd3UxNnVOMTJtVWFvVXdOZEU2NEhnTjBnSjhFSkZMU3lkWlE9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
        rules:
        - operations: [CREATE]
          apiGroups: ['']
          apiVersions: ['*']
          resources: [pods]
          scope: '*'
        failurePolicy: Ignore
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: elsewhere}
        objectSelector: {}
        timeoutSeconds: 1
        reinvocationPolicy: Never
        matchConditions:
        - {name: asks, expression: has(object.metadata.annotations) && 'vault.hashicorp.com/agent-inject' in object.metadata.annotations}
    expect: {verdict: stuck, cause: injection-not-selected, culprit: MutatingWebhookConfiguration elsewhere-vault-agent-injector-cfg,
      certainty: confirmed}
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
        0.019845744

        apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="backoffice.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        0.025194541

        apiserver_admission_webhook_admission_duration_seconds_count{name="backoffice.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2

        apiserver_admission_webhook_admission_duration_seconds_sum{name="tooling.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2.0029984489999997

        apiserver_admission_webhook_admission_duration_seconds_count{name="tooling.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2

        apiserver_admission_webhook_fail_open_count{name="operators.vault.hashicorp.com",type="admit"} 1

        apiserver_admission_webhook_fail_open_count{name="backoffice.vault.hashicorp.com",type="admit"} 1

        apiserver_admission_webhook_fail_open_count{name="tooling.vault.hashicorp.com",type="admit"} 2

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

        apiserver_admission_webhook_request_total{code="200",name="backoffice.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        1

        apiserver_admission_webhook_request_total{code="503",name="first.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="503",name="second.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="503",name="operators.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        1

        apiserver_admission_webhook_request_total{code="503",name="backoffice.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        1

        apiserver_admission_webhook_request_total{code="503",name="tooling.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
        2

        process_start_time_seconds 1.79852124677e+09'}
    change:
      Deployment storefront/billing:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "billing-57f886958c" has successfully progressed.}
      ReplicaSet storefront/billing-57f886958c:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Pod storefront/billing-57f886958c-rn9l6:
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
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: elsewhere-vault-agent-injector-cfg, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
      webhooks:
      - name: storefront.vault.hashicorp.com
        clientConfig:
          service: {namespace: storefront, name: vault-agent-injector, path: /mutate, port: 23161}
          caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVSTZzdzI2ZHc5SE1CT1dEeG8weU5haCt5STN3d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU1TVRWYUZ3MHlOekV5TWprdwpOVEU1TVRWYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUZUlNWng5NG5wNG1MejhOVGpwSUpSajJjd0tNWFVFOU9veU5zSWhaZ2ROWmlmR0V5czZlMjgKUWxwdzFoKzRiVVl2cm82cXA1bTFHdWhmWTNVYkpxbjVvMEl3UURBZEJnTlZIUTRFRmdRVTlqd29iMUErU2FBTApwNXZpeTYzSmpMVHY1NVV3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQU9PWUtOY3pRWU5PWTcrMU8wbGxFMnZFWlhSMzZwMDVNUmJlaU9ZWlRoTzMKQWlFQXdpTXd5T3JFd3UxNnVOMTJtVWFvVXdOZEU2NEhnTjBnSjhFSkZMU3lkWlE9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
        rules:
        - operations: [CREATE]
          apiGroups: ['']
          apiVersions: ['*']
          resources: [pods]
          scope: '*'
        failurePolicy: Ignore
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: elsewhere}
        objectSelector: {}
        timeoutSeconds: 1
        reinvocationPolicy: Never
        matchConditions:
        - {name: asks, expression: has(object.metadata.annotations) && 'vault.hashicorp.com/agent-inject' in object.metadata.annotations}
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: storefront-vault-agent-injector-cfg, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      webhooks:
      - name: storefront.vault.hashicorp.com
        clientConfig:
          service: {namespace: storefront, name: vault-agent-injector, path: /mutate, port: 23161}
          caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVSTZzdzI2ZHc5SE1CT1dEeG8weU5haCt5STN3d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU1TVRWYUZ3MHlOekV5TWprdwpOVEU1TVRWYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUZUlNWng5NG5wNG1MejhOVGpwSUpSajJjd0tNWFVFOU9veU5zSWhaZ2ROWmlmR0V5czZlMjgKUWxwdzFoKzRiVVl2cm82cXA1bTFHdWhmWTNVYkpxbjVvMEl3UURBZEJnTlZIUTRFRmdRVTlqd29iMUErU2FBTApwNXZpeTYzSmpMVHY1NVV3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQU9PWUtOY3pRWU5PWTcrMU8wbGxFMnZFWlhSMzZwMDVNUmJlaU9ZWlRoTzMKQWlFQXdpTXd5T3JFd3UxNnVOMTJtVWFvVXdOZEU2NEhnTjBnSjhFSkZMU3lkWlE9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
        - {name: main, protocol: TCP, port: 23161, targetPort: 23161}
        selector: {app: vault-agent-injector}
        clusterIP: 127.77.213.222
        type: ClusterIP
      status:
        loadBalancer: {}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: vault-agent-injector-7b8d5c6568-rjjdz
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: vault-agent-injector, pod-template-hash: 7b8d5c6568}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: vault-agent-injector-7b8d5c6568, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 23161, protocol: TCP}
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
        podIP: 198.18.0.110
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
              - {containerPort: 23161, protocol: TCP}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "vault-agent-injector-7b8d5c6568" has successfully progressed.}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: operators
        creationTimestamp: '2026-06-01T11:58:55Z'
        deletionTimestamp: '2026-06-01T11:59:04Z'
        labels: {kubernetes.io/metadata.name: operators}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: backoffice
        creationTimestamp: '2026-06-01T11:59:05Z'
        deletionTimestamp: '2026-06-01T11:59:08Z'
        labels: {kubernetes.io/metadata.name: backoffice}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    expect:
      verdict: stuck
      cause: injection-pod-too-old
      culprit: Deployment storefront/billing
      certainty: confirmed
      plan: restart
      steps: [patch Deployment storefront/billing, wait Deployment storefront/billing]
