about: An uninstalled operator's finalizer holds a ConfigMap.
ask: why-stuck cm shop/thing
expect:
  verdict: stuck
  cause: finalizer-orphaned
  culprit: ConfigMap shop/thing
  certainty: confirmed
  plan: remove-finalizer
  steps: [patch ConfigMap shop/thing]
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: thing
    namespace: shop
    deletionTimestamp: '2026-06-01T10:00:00Z'
    deletionGracePeriodSeconds: 0
    finalizers: [acme.io/cleanup]
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: 1a2b3c4d.acme.io, namespace: acme-system}
  spec: {holderIdentity: operator-6d4f-x2k9p_1c0e, leaseDurationSeconds: 15, renewTime: '2026-05-23T12:00:00.000000Z'}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:50Z'}
variants:
  beside-a-live-one:
    about: A second finalizer's operator runs.
    change:
      ConfigMap shop/thing:
        metadata:
          finalizers: [living.io/keep, acme.io/cleanup]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: living-operator
        namespace: tools
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: living-operator}
        template:
          metadata:
            labels: {app: living-operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/living-operator:1.0'}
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
        name: living-operator-6d4f
        namespace: tools
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: living-operator}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: living-operator, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: living-operator}
        template:
          metadata:
            labels: {app: living-operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/living-operator:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: living-operator-6d4f-x2k9p
        namespace: tools
        labels: {app: living-operator}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: living-operator-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/living-operator:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/living-operator:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      plan: remove-finalizer
      also: [finalizer-owner-running]
      says: [Remove finalizer `acme.io/cleanup` from, may not finish]
      never_says: [goes for good, Remove finalizer `living]
  beside-a-doubtful-one:
    about: Nothing is known of a second finalizer's operator.
    change:
      ConfigMap shop/thing:
        metadata:
          finalizers: [abroad.io/keep, acme.io/cleanup]
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      culprit: ConfigMap shop/thing
      certainty: confirmed
      plan: remove-finalizer
      steps: [patch ConfigMap shop/thing]
      says: ['The fix leaves this alone, because nothing shows']
      never_says: [goes for good, Remove finalizer `abroad]
  operator-is-a-bare-pod:
    about: The operator runs as a pod of its own.
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: acme-controller
        namespace: tools
        labels: {app: acme-controller}
        creationTimestamp: '2026-05-12T12:00:00Z'
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/acme-controller:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/acme-controller:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect:
      verdict: stuck
      cause: finalizer-owner-running
      culprit: Pod tools/acme-controller
      look_alike_of: finalizer-orphaned
      says: []
  related-name:
    about: An operator with a related name may be the owner.
    change:
      ConfigMap shop/thing:
        metadata:
          finalizers: [queue.acme.io/cleanup]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: queue-operator
        namespace: tools
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: queue-operator}
        template:
          metadata:
            labels: {app: queue-operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/queue-operator:1.0'}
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
        name: queue-operator-6d4f
        namespace: tools
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: queue-operator}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: queue-operator, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: queue-operator}
        template:
          metadata:
            labels: {app: queue-operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/queue-operator:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: queue-operator-6d4f-x2k9p
        namespace: tools
        labels: {app: queue-operator}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: queue-operator-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/queue-operator:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/queue-operator:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect:
      verdict: stuck
      cause: finalizer-owner-running
      look_alike_of: finalizer-orphaned
      says: []
  related-name-but-other-rights:
    about: Its roles show that it is another vendor's.
    change:
      ConfigMap shop/thing:
        metadata:
          finalizers: [queue.acme.io/cleanup]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: queue-operator
        namespace: tools
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: queue-operator}
        template:
          metadata:
            labels: {app: queue-operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/queue-operator:1.0'}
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
        name: queue-operator-6d4f
        namespace: tools
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: queue-operator}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: queue-operator, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: queue-operator}
        template:
          metadata:
            labels: {app: queue-operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/queue-operator:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: queue-operator-6d4f-x2k9p
        namespace: tools
        labels: {app: queue-operator}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: queue-operator-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/queue-operator:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/queue-operator:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: other}
      rules:
      - apiGroups: [other.io]
        resources: ['*']
        verbs: ['*']
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata: {name: other}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: other}
      subjects:
      - {kind: ServiceAccount, name: default, namespace: tools}
    expect: {verdict: stuck, cause: finalizer-orphaned, plan: remove-finalizer}
  framework:
    about: Every operator of one framework uses this finalizer.
    change:
      ConfigMap shop/thing:
        metadata:
          finalizers: [kopf.zalando.org/KopfFinalizerMarker]
    expect:
      verdict: unknown
      cause: finalizer-owner-unknown
      look_alike_of: finalizer-orphaned
      says: [built on that framework]
  behind-a-dead-webhook:
    about: A dead webhook would reject the fix, so it goes first.
    add:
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
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      plan: remove-webhook+remove-finalizer
      steps: [delete ValidatingWebhookConfiguration guard, patch ConfigMap shop/thing]
      also: [webhook-service-missing]
  behind-dead-and-live-entries:
    about: Only the dead entries of a shared configuration go.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: mixed}
      webhooks:
      - name: live.policy.example
        clientConfig:
          service: {namespace: policy, name: live, port: 443}
        failurePolicy: Fail
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE, UPDATE, DELETE]
          resources: [configmaps]
      - name: first.policy.example
        clientConfig:
          service: {namespace: policy, name: first, port: 443}
        failurePolicy: Fail
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE, UPDATE, DELETE]
          resources: [configmaps]
      - name: second.policy.example
        clientConfig:
          service: {namespace: policy, name: second, port: 443}
        failurePolicy: Fail
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE, UPDATE, DELETE]
          resources: [configmaps]
    - apiVersion: v1
      kind: Service
      metadata: {name: live, namespace: policy}
      spec:
        type: ClusterIP
        selector: {app: live}
        ports:
        - {port: 443, targetPort: 9443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: live
        namespace: policy
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: live}
        template:
          metadata:
            labels: {app: live}
          spec:
            containers:
            - {name: app, image: 'registry.example/live:1.0'}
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
        name: live-6d4f
        namespace: policy
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: live}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: live, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: live}
        template:
          metadata:
            labels: {app: live}
          spec:
            containers:
            - {name: app, image: 'registry.example/live:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: live-6d4f-x2k9p
        namespace: policy
        labels: {app: live}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: live-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/live:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/live:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      plan: remove-webhook+remove-finalizer
      steps: [patch ValidatingWebhookConfiguration mixed, patch ValidatingWebhookConfiguration mixed, patch ConfigMap
          shop/thing]
      never_says: [live.policy.example]
  behind-a-dead-injector:
    about: Removing a dead injector has a price.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: mesh}
      webhooks:
      - name: mesh.example
        clientConfig:
          service: {namespace: mesh, name: proxy, port: 443}
        failurePolicy: Fail
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE, UPDATE, DELETE]
          resources: [pods, configmaps]
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      plan: remove-webhook+remove-finalizer
      says: [such as a sidecar]
  behind-a-webhook-that-is-down:
    about: The webhook must stay, so the fix must wait.
    add:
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
        replicas: 0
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
        replicas: 0
        selector:
          matchLabels: {app: guard}
        template:
          metadata:
            labels: {app: guard}
          spec:
            containers:
            - {name: app, image: 'registry.example/guard:1.0'}
      status: {replicas: 0}
    expect:
      verdict: stuck
      cause: webhook-backend-down
      look_alike_of: finalizer-orphaned
      says: [a webhook would reject it]
      also: [finalizer-orphaned]
  behind-a-new-webhook:
    about: The webhook was made three seconds ago, and is not removed on the back of the finalizer.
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
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      look_alike_of: finalizer-orphaned
      says: [a webhook would reject it, does not exist yet]
      withheld: root
  behind-a-webhook-that-git-restores:
    about: Argo CD would put the dead webhook back.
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
          resources: [configmaps]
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
      look_alike_of: finalizer-orphaned
      says: [git.example/platform]
  its-owner-waits:
    about: A foreground deletion leads to the dependent that is held.
    ask: why-stuck cm shop/parent
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: parent
        namespace: shop
        deletionTimestamp: '2026-06-01T10:00:00Z'
        deletionGracePeriodSeconds: 0
        finalizers: [foregroundDeletion]
    change:
      ConfigMap shop/thing:
        metadata:
          ownerReferences:
          - {apiVersion: v1, kind: ConfigMap, name: parent, blockOwnerDeletion: true}
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      culprit: ConfigMap shop/thing
      plan: remove-finalizer
      steps: [patch ConfigMap shop/thing]
      says: [waits for ConfigMap `shop/thing`]
  namespace-was-forced:
    about: Its namespace was force-finalized.
    errors:
    - {resource: namespaces, name: shop, status: 404}
    expect:
      verdict: stuck
      cause: namespace-missing
      look_alike_of: finalizer-orphaned
      says: [kubectl create namespace shop]
  nothing-holds-it:
    about: It has no finalizer, and still stays.
    change:
      ConfigMap shop/thing:
        metadata: {finalizers: null}
    expect: {verdict: stuck, cause: deletion-unexplained, culprit: ConfigMap shop/thing, certainty: likely}
  a-pod-still-reads-it:
    about: A running pod could not start again without it.
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: web, namespace: shop}
      spec:
        nodeName: node-1
        containers: [{name: app, image: 'registry.example/web:1', envFrom: [{configMapRef: {name: thing}}]}]
      status:
        phase: Running
        conditions: [{type: Ready, status: 'True'}]
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      withheld: cures
      look_alike_of: finalizer-orphaned
      says: [still uses ConfigMap]
