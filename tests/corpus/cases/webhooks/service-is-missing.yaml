about: A removed product left both of its configurations.
ask: why-stuck validatingwebhook guard
expect:
  verdict: stuck
  cause: webhook-service-missing
  culprit: ValidatingWebhookConfiguration guard
  certainty: confirmed
  plan: remove-webhook
  steps: [delete MutatingWebhookConfiguration guard, delete ValidatingWebhookConfiguration guard]
objects:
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
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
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
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:50Z'}
variants:
  made-three-seconds-ago:
    about: An install has applied the webhook, and its Service is still to come.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard, creationTimestamp: '2026-06-01T11:59:57Z'}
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
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: guard, creationTimestamp: '2026-06-01T11:59:57Z'}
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
    expect:
      verdict: progressing
      cause: backend-starting
      look_alike_of: webhook-service-missing
      says: [does not exist yet, was made only 3 seconds ago, ask again]
      withheld: proved
  made-two-minutes-ago:
    about: A slow install is given five minutes.
    remove: [MutatingWebhookConfiguration guard]
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard, creationTimestamp: '2026-06-01T11:58:00Z'}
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
    expect: {verdict: progressing, cause: backend-starting, look_alike_of: webhook-service-missing, withheld: proved}
  its-twin-is-new:
    about: The other configuration of that Service was just made, so an install is under way.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: guard, creationTimestamp: '2026-06-01T11:59:00Z'}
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
    expect: {verdict: progressing, cause: backend-starting, look_alike_of: webhook-service-missing, withheld: proved}
  new-webhook-refuses-pods:
    about: A Deployment's pods meet the new webhook.
    ask: why-stuck deploy shop/web
    remove: [MutatingWebhookConfiguration guard]
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard, creationTimestamp: '2026-06-01T11:59:57Z'}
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
          resources: [pods]
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: app, image: 'registry.example/web:1.0'}
      status:
        observedGeneration: 1
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
        - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z', lastUpdateTime: '2026-06-01T11:57:00Z',
          reason: FailedCreate, message: 'Internal error occurred: failed calling webhook "guard.policy.example": failed
            to call webhook: Post "https://guard.policy.svc:443/validate?timeout=10s": service "guard" not found'}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-6d4f
        namespace: shop
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: web}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: app, image: 'registry.example/web:1.0'}
      status:
        replicas: 0
        conditions:
        - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z', lastUpdateTime: '2026-06-01T11:57:00Z',
          reason: FailedCreate, message: 'Internal error occurred: failed calling webhook "guard.policy.example": failed
            to call webhook: Post "https://guard.policy.svc:443/validate?timeout=10s": service "guard" not found'}
    expect: {verdict: progressing, cause: backend-starting, look_alike_of: webhook-service-missing}
  sync-under-way:
    about: Argo CD is syncing it, and the Service may be in a later wave.
    ask: why-stuck deploy shop/web
    remove: [MutatingWebhookConfiguration guard]
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata:
        name: guard
        annotations: {argocd.argoproj.io/tracking-id: 'platform:admissionregistration.k8s.io/ValidatingWebhookConfiguration:argocd/guard'}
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
          resources: [pods]
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: platform, namespace: argocd}
      spec:
        project: default
        source: {repoURL: 'https://git.example/platform', path: policy}
        destination: {server: 'https://kubernetes.default.svc'}
      status:
        resources:
        - {group: admissionregistration.k8s.io, kind: ValidatingWebhookConfiguration, name: guard}
        operationState: {phase: Running, startedAt: '2026-06-01T11:53:00Z'}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: shop
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: app, image: 'registry.example/web:1.0'}
      status:
        observedGeneration: 1
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
        - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z', lastUpdateTime: '2026-06-01T11:57:00Z',
          reason: FailedCreate, message: 'Internal error occurred: failed calling webhook "guard.policy.example": failed
            to call webhook: Post "https://guard.policy.svc:443/validate?timeout=10s": service "guard" not found'}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-6d4f
        namespace: shop
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: web}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: app, image: 'registry.example/web:1.0'}
      status:
        replicas: 0
        conditions:
        - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z', lastUpdateTime: '2026-06-01T11:57:00Z',
          reason: FailedCreate, message: 'Internal error occurred: failed calling webhook "guard.policy.example": failed
            to call webhook: Post "https://guard.policy.svc:443/validate?timeout=10s": service "guard" not found'}
    expect:
      verdict: progressing
      cause: backend-starting
      look_alike_of: webhook-service-missing
      says: [syncing]
  git-restores-it:
    about: Argo CD would put it back.
    change:
      ValidatingWebhookConfiguration guard:
        metadata:
          annotations: {argocd.argoproj.io/tracking-id: 'platform:admissionregistration.k8s.io/ValidatingWebhookConfiguration:argocd/guard'}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: platform, namespace: argocd}
      spec:
        project: default
        source: {repoURL: 'https://git.example/platform', path: policy}
        destination: {server: 'https://kubernetes.default.svc'}
        syncPolicy:
          automated: {selfHeal: true}
      status:
        resources:
        - {group: admissionregistration.k8s.io, kind: ValidatingWebhookConfiguration, name: guard}
    expect:
      verdict: stuck
      cause: webhook-service-missing
      look_alike_of: webhook-service-missing
      says: [git.example/platform]
      withheld: kept
  workload-remains:
    about: Only the Service was deleted.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: guard-controller-manager
        namespace: policy
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: guard-controller-manager}
        template:
          metadata:
            labels: {app: guard-controller-manager}
          spec:
            containers:
            - {name: app, image: 'registry.example/guard-controller-manager:1.0'}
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
        name: guard-controller-manager-6d4f
        namespace: policy
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: guard-controller-manager}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: guard-controller-manager, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: guard-controller-manager}
        template:
          metadata:
            labels: {app: guard-controller-manager}
          spec:
            containers:
            - {name: app, image: 'registry.example/guard-controller-manager:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: guard-controller-manager-6d4f-x2k9p
        namespace: policy
        labels: {app: guard-controller-manager}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-controller-manager-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/guard-controller-manager:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/guard-controller-manager:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect:
      verdict: stuck
      cause: webhook-service-missing
      culprit: Service policy/guard
      look_alike_of: webhook-service-missing
      says: [Put the Service back]
  runs-in-another-namespace:
    about: Its manifests were rendered for the wrong namespace.
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: guard, namespace: security}
      spec:
        type: ClusterIP
        selector: {app: guard}
        ports:
        - {port: 443, targetPort: 9443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: guard
        namespace: security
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
        namespace: security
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
        namespace: security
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
    expect:
      verdict: stuck
      cause: webhook-service-missing
      certainty: likely
      look_alike_of: webhook-service-missing
      says: [to `security`]
  second-installation:
    about: That other Service has a webhook of its own.
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: guard, namespace: security}
      spec:
        type: ClusterIP
        selector: {app: guard}
        ports:
        - {port: 443, targetPort: 9443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: guard
        namespace: security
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
        namespace: security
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
        namespace: security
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
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard-new}
      webhooks:
      - name: guard.policy.example
        clientConfig:
          service: {namespace: security, name: guard, port: 443}
        failurePolicy: Fail
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE, UPDATE, DELETE]
          resources: [configmaps]
    expect:
      verdict: stuck
      cause: webhook-service-missing
      culprit: ValidatingWebhookConfiguration guard
      certainty: confirmed
      plan: remove-webhook
      steps: [delete MutatingWebhookConfiguration guard, delete ValidatingWebhookConfiguration guard]
  service-is-empty:
    about: The Service is left, with nothing behind it.
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: guard, namespace: policy}
      spec:
        type: ClusterIP
        selector: {app: guard}
        ports:
        - {port: 443, targetPort: 9443}
    expect: {verdict: stuck, cause: webhook-backend-gone, culprit: ValidatingWebhookConfiguration guard, certainty: confirmed,
      plan: remove-webhook}
  an-operator-still-wants-it:
    about: The empty Service belongs to a live custom resource.
    add:
    - apiVersion: v1
      kind: Service
      metadata:
        name: guard
        namespace: policy
        ownerReferences:
        - {apiVersion: policy.example/v1, kind: Engine, name: main, controller: true}
      spec:
        type: ClusterIP
        selector: {app: guard}
        ports:
        - {port: 443, targetPort: 9443}
    - apiVersion: policy.example/v1
      kind: Engine
      metadata: {name: main, namespace: policy}
    expect:
      verdict: stuck
      cause: webhook-backend-gone
      look_alike_of: webhook-backend-gone
      says: [Engine `policy/main` still wants it]
      withheld: proved
  service-is-new:
    about: The Service was just made, and its Deployment is still to come.
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: guard, namespace: policy, creationTimestamp: '2026-06-01T11:59:57Z'}
      spec:
        type: ClusterIP
        selector: {app: guard}
        ports:
        - {port: 443, targetPort: 9443}
    expect: {verdict: progressing, cause: backend-starting, look_alike_of: webhook-backend-gone, withheld: proved}
  pasted-error:
    about: The pasted error leads to it.
    ask: 'explain ''Internal error occurred: failed calling webhook "guard.policy.example": failed to call webhook: Post
      "https://guard.policy.svc:443/validate?timeout=10s": service "guard" not found'''
    expect: {verdict: stuck, cause: webhook-service-missing, plan: remove-webhook}
  another-revision-runs:
    about: The product runs behind a newer Service, whose webhook covers only some namespaces.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard-v2}
      webhooks:
      - name: guard.policy.example
        clientConfig:
          service: {namespace: policy, name: v2, port: 443}
        namespaceSelector:
          matchLabels: {revision: v2}
        rules:
        - {apiGroups: [''], apiVersions: ['*'], operations: [CREATE], resources: [configmaps]}
    - apiVersion: v1
      kind: Service
      metadata: {name: v2, namespace: policy}
      spec:
        selector: {app: v2}
        ports: [{port: 443, targetPort: 9443}]
    - apiVersion: v1
      kind: Pod
      metadata:
        name: v2
        namespace: policy
        labels: {app: v2}
      spec:
        nodeName: node-1
        containers: [{name: app, image: 'registry.example/guard:2'}]
      status:
        phase: Running
        conditions: [{type: Ready, status: 'True'}]
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: v2-a
        namespace: policy
        labels: {kubernetes.io/service-name: v2}
      addressType: IPv4
      ports: [{port: 9443}]
      endpoints:
      - {addresses: [10.0.0.9], conditions: {ready: true}}
    expect:
      verdict: stuck
      cause: webhook-service-missing
      withheld: proved
      look_alike_of: webhook-service-missing
      says: [which a removal would bypass]
