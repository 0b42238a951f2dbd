about: The operator went with the namespace, before it let go of its objects.
ask: why-stuck ns tunnels
expect:
  verdict: stuck
  cause: finalizer-orphaned
  certainty: confirmed
  plan: remove-finalizer
  steps: [patch Tunnel tunnels/shop, patch Ingress tunnels/shop, patch Namespace tunnels]
  says: [whose namespace is being deleted, outside the cluster, then goes for good.]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: tunnels
    labels: {kubernetes.io/metadata.name: tunnels}
    deletionTimestamp: '2026-06-01T10:00:00Z'
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: ingress.k8s.ngrok.com/v1
  kind: Tunnel
  metadata:
    name: shop
    namespace: tunnels
    deletionTimestamp: '2026-06-01T10:00:00Z'
    deletionGracePeriodSeconds: 0
    finalizers: [k8s.ngrok.com/finalizer]
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: shop
    namespace: tunnels
    deletionTimestamp: '2026-06-01T10:00:00Z'
    deletionGracePeriodSeconds: 0
    finalizers: [k8s.ngrok.com/finalizer]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: tunnel-manager}
  rules:
  - apiGroups: [ingress.k8s.ngrok.com]
    resources: [tunnels]
    verbs: [get, list, watch, update, patch]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: tunnel-manager}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: tunnel-manager}
  subjects:
  - {kind: ServiceAccount, name: manager, namespace: tunnels}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:50Z'}
variants:
  operator-runs-elsewhere:
    about: The operator has a namespace of its own.
    add:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata: {name: tunnel-manager}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: tunnel-manager}
      subjects:
      - {kind: ServiceAccount, name: default, namespace: ngrok}
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: ngrok-ingress}
      rules:
      - apiGroups: [networking.k8s.io]
        resources: [ingresses]
        verbs: [get, list, watch, update, patch]
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata: {name: ngrok-ingress}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: ngrok-ingress}
      subjects:
      - {kind: ServiceAccount, name: default, namespace: ngrok}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: ngrok-operator
        namespace: ngrok
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: ngrok-operator}
        template:
          metadata:
            labels: {app: ngrok-operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/ngrok-operator:1.0'}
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
        name: ngrok-operator-6d4f
        namespace: ngrok
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: ngrok-operator}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: ngrok-operator, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: ngrok-operator}
        template:
          metadata:
            labels: {app: ngrok-operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/ngrok-operator:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ngrok-operator-6d4f-x2k9p
        namespace: ngrok
        labels: {app: ngrok-operator}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: ngrok-operator-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/ngrok-operator:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/ngrok-operator:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect:
      verdict: stuck
      cause: finalizer-owner-running
      look_alike_of: finalizer-orphaned
      says: []
  no-trace-of-it:
    about: Nothing shows that it ever ran here.
    remove: [ClusterRole tunnel-manager, ClusterRoleBinding tunnel-manager]
    expect:
      verdict: unknown
      cause: finalizer-orphaned
      look_alike_of: finalizer-orphaned
      says: []
      withheld: proved
  every-blocker:
    about: One ordered plan clears several blockers.
    add:
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.metrics.k8s.io}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 443}
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-29T12:00:00Z', reason: ServiceNotFound, message: service/adapter
            in "monitoring" is not present}
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard}
      webhooks:
      - name: guard.example
        clientConfig:
          service: {namespace: policy, name: guard, port: 443}
        failurePolicy: Fail
        timeoutSeconds: 10
        rules:
        - apiGroups: [networking.k8s.io]
          apiVersions: ['*']
          operations: [CREATE, UPDATE, DELETE]
          resources: [ingresses]
    failing: [metrics.k8s.io/v1beta1]
    expect:
      verdict: stuck
      cause: apiservice-service-missing
      plan: remove-webhook+remove-apiservice+remove-finalizer
      steps: [delete ValidatingWebhookConfiguration guard, delete APIService v1beta1.metrics.k8s.io, patch Tunnel tunnels/shop,
        patch Ingress tunnels/shop, patch Namespace tunnels]
      also: [webhook-service-missing, finalizer-orphaned]
  beside-an-unproved-finalizer:
    about: Another object's operator may run outside the cluster.
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: ledger
        namespace: tunnels
        deletionTimestamp: '2026-06-01T10:00:00Z'
        deletionGracePeriodSeconds: 0
        finalizers: [abroad.io/keep]
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      certainty: confirmed
      plan: remove-finalizer
      steps: [patch Tunnel tunnels/shop, patch Ingress tunnels/shop, patch Namespace tunnels]
      says: [The fix leaves this alone]
      never_says: [goes for good]
  beside-a-new-api-service:
    about: An unrelated APIService is being installed.
    add:
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.metrics.k8s.io, creationTimestamp: '2026-06-01T11:59:15Z'}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 443}
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:15Z', reason: ServiceNotFound, message: service/adapter
            in "monitoring" is not present}
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      certainty: confirmed
      plan: remove-finalizer
      steps: [patch Tunnel tunnels/shop, patch Ingress tunnels/shop, patch Namespace tunnels]
      says: [does not exist yet]
      never_says: [goes for good]
  beside-an-api-service-that-git-restores:
    about: Argo CD would put an unrelated dead APIService back.
    add:
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata:
        name: v1beta1.metrics.k8s.io
        annotations: {argocd.argoproj.io/tracking-id: 'platform:apiregistration.k8s.io/APIService:argocd/v1beta1.metrics.k8s.io'}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 443}
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-29T12:00:00Z', reason: ServiceNotFound, message: service/adapter
            in "monitoring" is not present}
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
        - {group: apiregistration.k8s.io, kind: APIService, name: v1beta1.metrics.k8s.io}
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      certainty: confirmed
      plan: remove-finalizer
      steps: [patch Tunnel tunnels/shop, patch Ingress tunnels/shop, patch Namespace tunnels]
      says: [git.example/platform]
      never_says: [goes for good]
  beside-an-unreadable-backend:
    about: An unrelated APIService's backend can't be read.
    add:
    - apiVersion: apiregistration.k8s.io/v1
      kind: APIService
      metadata: {name: v1beta1.metrics.k8s.io}
      spec:
        group: metrics.k8s.io
        version: v1beta1
        service: {namespace: monitoring, name: adapter, port: 443}
      status:
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-29T12:00:00Z', reason: ServiceNotFound, message: service/adapter
            in "monitoring" is not present}
    errors:
    - {resource: services, namespace: monitoring, status: 403}
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      certainty: confirmed
      plan: remove-finalizer
      steps: [patch Tunnel tunnels/shop, patch Ingress tunnels/shop, patch Namespace tunnels]
      says: [unless something that could not be read]
  cleanup-needs-a-job:
    about: A running operator must create a Job to clean up.
    remove: [Tunnel tunnels/shop, Ingress tunnels/shop]
    add:
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: train
        namespace: tunnels
        deletionTimestamp: '2026-06-01T10:00:00Z'
        deletionGracePeriodSeconds: 0
        finalizers: [ray.io/gcs-ft-redis-cleanup-finalizer]
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: kuberay-operator
        namespace: ray-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: kuberay-operator}
        template:
          metadata:
            labels: {app: kuberay-operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/kuberay-operator:1.0'}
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
        name: kuberay-operator-6d4f
        namespace: ray-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: kuberay-operator}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: kuberay-operator, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: kuberay-operator}
        template:
          metadata:
            labels: {app: kuberay-operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/kuberay-operator:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: kuberay-operator-6d4f-x2k9p
        namespace: ray-system
        labels: {app: kuberay-operator}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: kuberay-operator-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/kuberay-operator:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/kuberay-operator:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    logs:
    - pod: ray-system/kuberay-operator-6d4f-x2k9p
      lines: ['ERROR jobs.batch "train-redis-cleanup" is forbidden: unable to create new content in namespace tunnels
          because it is being terminated']
    expect:
      verdict: stuck
      cause: finalizer-deadlock
      culprit: RayCluster tunnels/train
      certainty: confirmed
      plan: remove-finalizer
      says: ['"risk": "high"']
  job-refused-elsewhere:
    about: That error is about another namespace.
    remove: [Tunnel tunnels/shop, Ingress tunnels/shop]
    add:
    - apiVersion: ray.io/v1
      kind: RayCluster
      metadata:
        name: train
        namespace: tunnels
        deletionTimestamp: '2026-06-01T10:00:00Z'
        deletionGracePeriodSeconds: 0
        finalizers: [ray.io/gcs-ft-redis-cleanup-finalizer]
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: kuberay-operator
        namespace: ray-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: kuberay-operator}
        template:
          metadata:
            labels: {app: kuberay-operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/kuberay-operator:1.0'}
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
        name: kuberay-operator-6d4f
        namespace: ray-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: kuberay-operator}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: kuberay-operator, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: kuberay-operator}
        template:
          metadata:
            labels: {app: kuberay-operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/kuberay-operator:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: kuberay-operator-6d4f-x2k9p
        namespace: ray-system
        labels: {app: kuberay-operator}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: kuberay-operator-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/kuberay-operator:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/kuberay-operator:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    logs:
    - pod: ray-system/kuberay-operator-6d4f-x2k9p
      lines: ['ERROR jobs.batch "serve-redis-cleanup" is forbidden: unable to create new content in namespace other because
          it is being terminated']
    expect: {verdict: stuck, look_alike_of: finalizer-deadlock}
  forced:
    about: '`force-finalize` lists its orphans, and points to the better fix.'
    ask: force-finalize ns tunnels
    expect:
      verdict: stuck
      cause: requested
      plan: force-finalize
      says: [Tunnel `tunnels/shop`, offers a fix that orphans nothing, '"risk": "high"']
  forced-without-a-better-fix:
    about: An unproved fix is not recommended instead.
    ask: force-finalize tunnels
    remove: [ClusterRole tunnel-manager, ClusterRoleBinding tunnel-manager]
    expect:
      verdict: unknown
      cause: requested
      plan: force-finalize
      never_says: [offers a fix]
