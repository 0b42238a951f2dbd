about: Nothing that can be read holds the namespace.
ask: why-stuck ns shop
expect:
  verdict: stuck
  cause: namespace-unexplained
  culprit: Namespace shop
  certainty: likely
  says: [force-finalize shop]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels: {kubernetes.io/metadata.name: shop}
    deletionTimestamp: '2026-06-01T10:00:00Z'
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:50Z'}
variants:
  just-deleted:
    about: It is half a minute old.
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
        labels: {kubernetes.io/metadata.name: shop}
        deletionTimestamp: '2026-06-01T11:59:30Z'
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    expect: {verdict: progressing}
  partly-unreadable:
    about: Not all of it may be listed.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    - {resource: serviceaccounts, status: 403, message: serviceaccounts is forbidden}
    - {resource: podtemplates, status: 403, message: podtemplates is forbidden}
    - {resource: replicationcontrollers, status: 403, message: replicationcontrollers is forbidden}
    expect:
      verdict: unknown
      says: [could be read]
  active:
    about: It is not being deleted.
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
        labels: {kubernetes.io/metadata.name: shop}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    expect: {verdict: healthy}
  active-is-not-forced:
    about: There is nothing to force.
    ask: force-finalize ns/shop
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
        labels: {kubernetes.io/metadata.name: shop}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    expect: {verdict: healthy, cause: namespace-not-terminating}
  foreign-spec-finalizer:
    about: Another controller's entry is in `spec.finalizers`.
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
        labels: {kubernetes.io/metadata.name: shop}
        deletionTimestamp: '2026-06-01T10:00:00Z'
      spec:
        finalizers: [old.io/origin]
      status: {phase: Terminating}
    expect:
      verdict: stuck
      cause: namespace-spec-finalizer
      culprit: Namespace shop
      certainty: confirmed
      says: [old.io/origin]
  pasted-error:
    about: A pasted error leads to it.
    ask: 'explain ''object is being deleted: namespaces "shop" already exists'''
    expect:
      rows: [namespace-terminating]
      cause: namespace-unexplained
  webhook-denies:
    about: A webhook that works says no.
    add:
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
      kind: ConfigMap
      metadata: {name: ledger, namespace: shop}
    change:
      Namespace shop:
        status:
          conditions:
          - {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-03-17T12:00:00Z', reason: ContentDeletionFailed,
            message: 'Failed to delete all resource types, 1 remaining: admission webhook "guard.policy.example" denied
              the request: ledgers are kept for seven years'}
    expect:
      verdict: stuck
      cause: webhook-denied
      culprit: ValidatingWebhookConfiguration guard
      certainty: confirmed
      says: [kept for seven years]
      look_alike_of: webhook-service-missing
  certificate-expired:
    about: The webhook's certificate has expired.
    add:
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
      kind: ConfigMap
      metadata: {name: ledger, namespace: shop}
    change:
      Namespace shop:
        status:
          conditions:
          - {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-03-17T12:00:00Z', reason: ContentDeletionFailed,
            message: 'Failed to delete all resource types, 1 remaining: Internal error occurred: failed calling webhook
              "guard.policy.example": failed to call webhook: Post "https://guard.policy.svc:443/validate?timeout=10s":
              x509: certificate has expired or is not yet valid'}
    expect: {verdict: stuck, cause: webhook-certificate-invalid, culprit: ValidatingWebhookConfiguration guard, look_alike_of: webhook-service-missing}
  fault-has-passed:
    about: The condition names a Service that is back.
    add:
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
      kind: ConfigMap
      metadata: {name: ledger, namespace: shop}
    change:
      Namespace shop:
        status:
          conditions:
          - {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-03-17T12:00:00Z', reason: ContentDeletionFailed,
            message: 'Failed to delete all resource types, 1 remaining: Internal error occurred: failed calling webhook
              "guard.policy.example": failed to call webhook: Post "https://guard.policy.svc:443/validate?timeout=10s":
              service "guard" not found'}
    expect:
      verdict: progressing
      says: [was not found now]
      look_alike_of: webhook-service-missing
  policy-denies:
    about: An admission policy says no.
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: ledger, namespace: shop}
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicy
      metadata: {name: keep}
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingAdmissionPolicyBinding
      metadata: {name: keep}
      spec: {policyName: keep}
    change:
      Namespace shop:
        status:
          conditions:
          - {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-03-17T12:00:00Z', reason: ContentDeletionFailed,
            message: 'Failed to delete all resource types, 1 remaining: configmaps "ledger" is forbidden: ValidatingAdmissionPolicy
              ''keep'' with binding ''keep'' denied request: ledgers stay'}
    expect:
      verdict: stuck
      cause: admission-policy-denied
      culprit: ValidatingAdmissionPolicy keep
      certainty: confirmed
      says: [ledgers stay]
  dead-webhook-fails-open:
    about: A dead webhook that fails open blocks nothing.
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: ledger, namespace: shop}
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard}
      webhooks:
      - name: guard.policy.example
        clientConfig:
          service: {namespace: policy, name: guard, port: 443}
        failurePolicy: Ignore
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE, UPDATE, DELETE]
          resources: [configmaps]
    expect: {verdict: stuck, cause: namespace-unexplained, look_alike_of: webhook-service-missing}
  dead-webhook-may-be-exempt:
    about: Its `matchConditions` may exempt the request.
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: ledger, namespace: shop}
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
        matchConditions:
        - {name: people, expression: '!request.userInfo.username.startsWith(''system:'')'}
    expect: {verdict: stuck, cause: webhook-service-missing, certainty: likely, withheld: proved, look_alike_of: webhook-service-missing}
