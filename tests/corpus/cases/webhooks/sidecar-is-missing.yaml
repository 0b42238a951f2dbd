about: A pod asked for the Vault agent, and did not get it though the injector was ready.
ask: why-stuck deploy shop/billing
expect: {verdict: stuck, cause: injector-unreachable, culprit: MutatingWebhookConfiguration vault-agent-injector-cfg,
  certainty: likely}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: billing
    namespace: shop
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
    creationTimestamp: '2026-05-30T12:00:00Z'
  spec:
    replicas: 1
    selector:
      matchLabels: {app: billing}
    template:
      metadata:
        labels: {app: billing}
        annotations: {vault.hashicorp.com/agent-inject: 'true'}
      spec:
        containers:
        - {name: app, image: 'registry.example/billing:1.0'}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z'}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z', reason: NewReplicaSetAvailable}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: billing-6d4f
    namespace: shop
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
    creationTimestamp: '2026-05-30T12:00:00Z'
    labels: {app: billing}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: billing, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: billing}
    template:
      metadata:
        labels: {app: billing}
        annotations: {vault.hashicorp.com/agent-inject: 'true'}
      spec:
        containers:
        - {name: app, image: 'registry.example/billing:1.0'}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: billing-6d4f-x2k9p
    namespace: shop
    labels: {app: billing}
    creationTimestamp: '2026-05-30T12:00:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: billing-6d4f, controller: true}
    annotations: {vault.hashicorp.com/agent-inject: 'true'}
  spec:
    nodeName: node-1
    containers:
    - {name: app, image: 'registry.example/billing:1.0'}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/billing:1.0
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-30T12:00:00Z'}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: vault-agent-injector-cfg}
  webhooks:
  - name: vault.hashicorp.com
    clientConfig:
      service: {namespace: vault, name: vault-agent-injector, port: 443}
    failurePolicy: Ignore
    timeoutSeconds: 10
    rules:
    - apiGroups: ['']
      apiVersions: ['*']
      operations: [CREATE]
      resources: [pods]
- apiVersion: v1
  kind: Service
  metadata: {name: vault-agent-injector, namespace: vault}
  spec:
    type: ClusterIP
    selector: {app: vault-agent-injector}
    ports:
    - {port: 443, targetPort: 8080}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: vault-agent-injector
    namespace: vault
    generation: 1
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
        - {name: app, image: 'registry.example/vault-agent-injector:1.0'}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: vault-agent-injector-6d4f
    namespace: vault
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
    labels: {app: vault-agent-injector}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: vault-agent-injector, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: vault-agent-injector}
    template:
      metadata:
        labels: {app: vault-agent-injector}
      spec:
        containers:
        - {name: app, image: 'registry.example/vault-agent-injector:1.0'}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: vault-agent-injector-6d4f-x2k9p
    namespace: vault
    labels: {app: vault-agent-injector}
    creationTimestamp: '2026-05-12T12:00:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: vault-agent-injector-6d4f, controller: true}
  spec:
    nodeName: node-1
    containers:
    - {name: app, image: 'registry.example/vault-agent-injector:1.0'}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/vault-agent-injector:1.0
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-12T12:00:00Z'}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:50Z'}
variants:
  private-gke:
    about: Calls time out silently, and one rule opens every webhook's port.
    texts: {/metrics: 'process_start_time_seconds 1780056000

        apiserver_admission_webhook_admission_duration_seconds_count{name="vault.hashicorp.com",type="admit"} 4

        apiserver_admission_webhook_admission_duration_seconds_sum{name="vault.hashicorp.com",type="admit"} 40

        apiserver_admission_webhook_fail_open_count{name="vault.hashicorp.com",type="admit"} 4'}
    add:
    - apiVersion: v1
      kind: Node
      metadata:
        name: gke-shop-prod-default-pool-1a2b3c4d-x9k2
        labels: {cloud.google.com/gke-nodepool: default-pool, cloud.google.com/private-node: 'true'}
      spec: {providerID: 'gce://example-project/europe-west1-b/x9k2'}
      status:
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:50Z'}
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard}
      webhooks:
      - name: guard.policy.example
        clientConfig:
          service: {namespace: policy, name: guard, port: 443}
        failurePolicy: Fail
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE, UPDATE, DELETE]
          resources: [configmaps]
    - apiVersion: v1
      kind: Service
      metadata: {name: guard, namespace: policy}
      spec:
        type: ClusterIP
        selector: {app: guard}
        ports:
        - {port: 443, targetPort: 9443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: guard
        namespace: policy
        generation: 1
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
            - {name: app, image: 'registry.example/guard:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: guard-6d4f
        namespace: policy
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: guard}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: guard, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: guard}
        template:
          metadata:
            labels: {app: guard}
          spec:
            containers:
            - {name: app, image: 'registry.example/guard:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: guard-6d4f-x2k9p
        namespace: policy
        labels: {app: guard}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/guard:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/guard:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    - apiVersion: v1
      kind: Service
      metadata: {name: certs, namespace: tools}
      spec:
        type: ClusterIP
        selector: {app: certs}
        ports:
        - {port: 443, targetPort: 10250}
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: certs}
      webhooks:
      - name: guard.policy.example
        clientConfig:
          service: {namespace: tools, name: certs, port: 443}
        failurePolicy: Fail
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE, UPDATE, DELETE]
          resources: [configmaps]
    - apiVersion: v1
      kind: Service
      metadata: {name: converter, namespace: tools}
      spec:
        type: ClusterIP
        selector: {app: converter}
        ports:
        - {port: 443, targetPort: 8443}
    - apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: widgets.example.com}
      spec:
        group: example.com
        scope: Namespaced
        names: {kind: Widget, plural: widgets}
        versions:
        - {name: v1, served: true, storage: true}
        conversion:
          strategy: Webhook
          webhook:
            clientConfig:
              service: {namespace: tools, name: converter, port: 443}
    expect:
      verdict: stuck
      cause: control-plane-firewall
      culprit: MutatingWebhookConfiguration vault-agent-injector-cfg
      certainty: likely
      says: ['--rules tcp:8080,tcp:8443,tcp:9443 ', --project example-project, ^gke-shop-prod, fail_open_count, recreate
          the pods]
  not-installed:
    about: No injector is registered.
    remove: [MutatingWebhookConfiguration vault-agent-injector-cfg, Service vault/vault-agent-injector, Deployment vault/vault-agent-injector,
      ReplicaSet vault/vault-agent-injector-6d4f, Pod vault/vault-agent-injector-6d4f-x2k9p]
    expect: {verdict: stuck, cause: injector-not-installed, culprit: Deployment shop/billing, certainty: confirmed}
  not-selected:
    about: The webhook's selector leaves the namespace out.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: vault-agent-injector-cfg}
      webhooks:
      - name: vault.hashicorp.com
        clientConfig:
          service: {namespace: vault, name: vault-agent-injector, port: 443}
        failurePolicy: Ignore
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE]
          resources: [pods]
        namespaceSelector:
          matchLabels: {vault: 'on'}
    expect:
      verdict: stuck
      cause: injection-not-selected
      culprit: MutatingWebhookConfiguration vault-agent-injector-cfg
      certainty: confirmed
      says: [vault=on]
  injector-removed:
    about: Deleting its dead webhook would not bring the sidecar.
    remove: [Service vault/vault-agent-injector, Deployment vault/vault-agent-injector, ReplicaSet vault/vault-agent-injector-6d4f,
      Pod vault/vault-agent-injector-6d4f-x2k9p]
    expect:
      verdict: stuck
      cause: webhook-service-missing
      look_alike_of: webhook-service-missing
      says: [Install the Vault injector again]
  injector-down:
    about: A restart now would change nothing.
    remove: [Pod vault/vault-agent-injector-6d4f-x2k9p]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: vault-agent-injector
        namespace: vault
        generation: 1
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
            - {name: app, image: 'registry.example/vault-agent-injector:1.0'}
      status:
        observedGeneration: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: vault-agent-injector-6d4f
        namespace: vault
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: vault-agent-injector}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: vault-agent-injector, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: vault-agent-injector}
        template:
          metadata:
            labels: {app: vault-agent-injector}
          spec:
            containers:
            - {name: app, image: 'registry.example/vault-agent-injector:1.0'}
      status: {replicas: 0}
    expect: {verdict: stuck, cause: webhook-backend-down, look_alike_of: injector-was-down}
  was-down:
    about: The injector came back, and a later pod got the agent.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: vault-agent-injector
        namespace: vault
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        creationTimestamp: '2026-05-31T12:00:00Z'
      spec:
        replicas: 1
        selector:
          matchLabels: {app: vault-agent-injector}
        template:
          metadata:
            labels: {app: vault-agent-injector}
          spec:
            containers:
            - {name: app, image: 'registry.example/vault-agent-injector:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-31T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-31T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: vault-agent-injector-6d4f
        namespace: vault
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        creationTimestamp: '2026-05-31T12:00:00Z'
        labels: {app: vault-agent-injector}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: vault-agent-injector, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: vault-agent-injector}
        template:
          metadata:
            labels: {app: vault-agent-injector}
          spec:
            containers:
            - {name: app, image: 'registry.example/vault-agent-injector:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: vault-agent-injector-6d4f-x2k9p
        namespace: vault
        labels: {app: vault-agent-injector}
        creationTimestamp: '2026-05-31T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: vault-agent-injector-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/vault-agent-injector:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-31T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-31T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/vault-agent-injector:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-31T12:00:00Z'}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: later
        namespace: shop
        labels: {app: later}
        creationTimestamp: '2026-06-01T11:00:00Z'
        annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/agent-inject-status: injected}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/later:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/later:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:00:00Z'}
    expect: {verdict: stuck, cause: injector-was-down, culprit: Deployment shop/billing, certainty: confirmed, plan: restart}
  was-down-and-untried:
    about: Nothing shows that it works since it came back.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: vault-agent-injector
        namespace: vault
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        creationTimestamp: '2026-05-31T12:00:00Z'
      spec:
        replicas: 1
        selector:
          matchLabels: {app: vault-agent-injector}
        template:
          metadata:
            labels: {app: vault-agent-injector}
          spec:
            containers:
            - {name: app, image: 'registry.example/vault-agent-injector:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-31T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-31T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: vault-agent-injector-6d4f
        namespace: vault
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        creationTimestamp: '2026-05-31T12:00:00Z'
        labels: {app: vault-agent-injector}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: vault-agent-injector, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: vault-agent-injector}
        template:
          metadata:
            labels: {app: vault-agent-injector}
          spec:
            containers:
            - {name: app, image: 'registry.example/vault-agent-injector:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: vault-agent-injector-6d4f-x2k9p
        namespace: vault
        labels: {app: vault-agent-injector}
        creationTimestamp: '2026-05-31T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: vault-agent-injector-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/vault-agent-injector:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-31T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-31T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/vault-agent-injector:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-31T12:00:00Z'}
    expect: {verdict: stuck, cause: injector-was-down, certainty: likely, look_alike_of: injector-was-down, withheld: proved}
  older-than-the-injector:
    about: The injector came later, and answers every call.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: vault-agent-injector-cfg, creationTimestamp: '2026-05-31T12:00:00Z'}
      webhooks:
      - name: vault.hashicorp.com
        clientConfig:
          service: {namespace: vault, name: vault-agent-injector, port: 443}
        failurePolicy: Ignore
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE]
          resources: [pods]
    texts: {/metrics: 'process_start_time_seconds 1780056000

        apiserver_admission_webhook_admission_duration_seconds_count{name="vault.hashicorp.com",type="admit"} 3

        apiserver_admission_webhook_admission_duration_seconds_sum{name="vault.hashicorp.com",type="admit"} 0.1'}
    expect: {verdict: stuck, cause: injection-pod-too-old, culprit: Deployment shop/billing, certainty: confirmed, plan: restart}
  older-than-an-untried-injector:
    about: No call to it is known to have worked.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: vault-agent-injector-cfg, creationTimestamp: '2026-05-31T12:00:00Z'}
      webhooks:
      - name: vault.hashicorp.com
        clientConfig:
          service: {namespace: vault, name: vault-agent-injector, port: 443}
        failurePolicy: Ignore
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE]
          resources: [pods]
    expect: {verdict: stuck, cause: injection-pod-too-old, look_alike_of: injection-pod-too-old, withheld: cures}
  restart-is-an-outage:
    about: The Deployment's strategy is Recreate.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: vault-agent-injector-cfg, creationTimestamp: '2026-05-31T12:00:00Z'}
      webhooks:
      - name: vault.hashicorp.com
        clientConfig:
          service: {namespace: vault, name: vault-agent-injector, port: 443}
        failurePolicy: Ignore
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE]
          resources: [pods]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: later
        namespace: shop
        labels: {app: later}
        creationTimestamp: '2026-06-01T11:00:00Z'
        annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/agent-inject-status: injected}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/later:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/later:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:00:00Z'}
    change:
      Deployment shop/billing:
        spec:
          strategy: {type: Recreate}
    expect:
      verdict: stuck
      cause: injection-pod-too-old
      plan: restart
      says: [it is down meanwhile]
  an-operator-owns-it:
    about: An operator would take the restart back.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: vault-agent-injector-cfg, creationTimestamp: '2026-05-31T12:00:00Z'}
      webhooks:
      - name: vault.hashicorp.com
        clientConfig:
          service: {namespace: vault, name: vault-agent-injector, port: 443}
        failurePolicy: Ignore
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE]
          resources: [pods]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: later
        namespace: shop
        labels: {app: later}
        creationTimestamp: '2026-06-01T11:00:00Z'
        annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/agent-inject-status: injected}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/later:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/later:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:00:00Z'}
    - apiVersion: example.com/v1
      kind: Billing
      metadata: {name: billing, namespace: shop}
    change:
      Deployment shop/billing:
        metadata:
          ownerReferences:
          - {apiVersion: example.com/v1, kind: Billing, name: billing, controller: true}
    expect: {verdict: stuck, cause: injection-pod-too-old, look_alike_of: injection-pod-too-old}
  left-alone:
    about: The injector answered, and added nothing.
    texts: {/metrics: 'process_start_time_seconds 1780056000

        apiserver_admission_webhook_admission_duration_seconds_count{name="vault.hashicorp.com",type="admit"} 3

        apiserver_admission_webhook_admission_duration_seconds_sum{name="vault.hashicorp.com",type="admit"} 0.1'}
    expect: {verdict: stuck, cause: injection-missed, certainty: likely, look_alike_of: injection-pod-too-old}
