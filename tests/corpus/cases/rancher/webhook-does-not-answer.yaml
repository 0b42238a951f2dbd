about: Rancher's webhook has a pod that runs, and is not ready.
ask: why-stuck webhook rancher.cattle.io
expect:
  verdict: stuck
  cause: rancher-webhook-down
  culprit: Deployment cattle-system/rancher-webhook
  certainty: confirmed
  plan: repair-rancher-webhook
  says: ['"risk": "high"', put back whatever happens]
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: rancher.cattle.io}
  webhooks:
  - name: rancher.cattle.io.namespaces
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, port: 443}
    failurePolicy: Fail
    timeoutSeconds: 10
    rules:
    - apiGroups: ['']
      apiVersions: ['*']
      operations: [UPDATE]
      resources: [namespaces]
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: rancher.cattle.io}
  webhooks:
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, port: 443}
    failurePolicy: Fail
    timeoutSeconds: 10
    rules:
    - apiGroups: ['']
      apiVersions: ['*']
      operations: [CREATE, UPDATE, DELETE]
      resources: [secrets]
- apiVersion: v1
  kind: Service
  metadata: {name: rancher-webhook, namespace: cattle-system}
  spec:
    type: ClusterIP
    selector: {app: rancher-webhook}
    ports:
    - {port: 443, targetPort: 9443}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher-webhook
    namespace: cattle-system
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: rancher-webhook}
    template:
      metadata:
        labels: {app: rancher-webhook}
      spec:
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-05-12T12:00:00Z'}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: rancher-webhook-6d4f
    namespace: cattle-system
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
    labels: {app: rancher-webhook}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: rancher-webhook}
    template:
      metadata:
        labels: {app: rancher-webhook}
      spec:
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
  status: {replicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-webhook-6d4f-x2k9p
    namespace: cattle-system
    labels: {app: rancher-webhook}
    creationTimestamp: '2026-05-12T12:00:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
  spec:
    nodeName: node-1
    containers:
    - {name: app, image: 'registry.example/rancher-webhook:1.0'}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-05-12T12:00:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/rancher-webhook:1.0
      ready: false
      restartCount: 0
      state:
        running: {startedAt: '2026-05-12T12:00:00Z'}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: rancher}
    template:
      metadata:
        labels: {app: rancher}
      spec:
        containers:
        - {name: app, image: 'registry.example/rancher:1.0'}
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
    name: rancher-6d4f
    namespace: cattle-system
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
    labels: {app: rancher}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: rancher, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: rancher}
    template:
      metadata:
        labels: {app: rancher}
      spec:
        containers:
        - {name: app, image: 'registry.example/rancher:1.0'}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-6d4f-x2k9p
    namespace: cattle-system
    labels: {app: rancher}
    creationTimestamp: '2026-05-12T12:00:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-6d4f, controller: true}
  spec:
    nodeName: node-1
    containers:
    - {name: app, image: 'registry.example/rancher:1.0'}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/rancher:1.0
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
  works:
    about: Its pod is ready.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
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
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect: {verdict: healthy}
  restarting:
    about: Its new pod is starting.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        creationTimestamp: '2026-06-01T11:59:40Z'
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:40Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:40Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        creationTimestamp: '2026-06-01T11:59:40Z'
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-06-01T11:59:40Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:40Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:40Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: false
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:59:40Z'}
    expect: {verdict: progressing, cause: backend-starting, look_alike_of: rancher-webhook-down}
  stopped:
    about: It is scaled to zero, and only needs starting.
    remove: [Pod cattle-system/rancher-webhook-6d4f-x2k9p]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        observedGeneration: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 0}
    expect:
      verdict: stuck
      cause: rancher-webhook-down
      culprit: Deployment cattle-system/rancher-webhook
      certainty: confirmed
      plan: repair-rancher-webhook
      says: [Start Rancher's webhook, '"risk": "medium"']
  holds-a-namespace:
    about: It is the root cause of a namespace that it holds.
    ask: why-stuck ns shop
    add:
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
      kind: Secret
      metadata: {name: key, namespace: shop}
    expect: {verdict: stuck, cause: rancher-webhook-down, culprit: Deployment cattle-system/rancher-webhook, certainty: confirmed,
      plan: repair-rancher-webhook}
  ready-but-refuses:
    about: A recent event shows that the ready pod refuses calls.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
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
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: rancher.1, namespace: cattle-system}
      involvedObject: {apiVersion: apps/v1, kind: Deployment, name: rancher, namespace: cattle-system}
      type: Warning
      reason: FailedCreate
      message: 'Internal error occurred: failed calling webhook "rancher.cattle.io.secrets": failed to call webhook: Post
        "https://rancher-webhook.cattle-system.svc:443/validate?timeout=10s": dial tcp 10.42.0.9:9443: connect: connection
        refused'
      lastTimestamp: '2026-06-01T11:59:00Z'
    expect: {verdict: stuck, cause: rancher-webhook-down, culprit: Deployment cattle-system/rancher-webhook, certainty: confirmed,
      plan: repair-rancher-webhook}
  ready-but-never-answered:
    about: The API server's counters show it.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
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
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    texts: {/metrics: 'process_start_time_seconds 1780056000

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.secrets",type="admit"} 6

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.secrets",type="admit"} 0.1

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="rancher.cattle.io.secrets",type="admit"}
        6'}
    expect: {verdict: stuck, cause: rancher-webhook-down, culprit: Deployment cattle-system/rancher-webhook, certainty: confirmed,
      plan: repair-rancher-webhook}
  pasted-error:
    about: The counters bear a pasted error out.
    ask: 'explain ''Internal error occurred: failed calling webhook "rancher.cattle.io.secrets": failed to call webhook:
      Post "https://rancher-webhook.cattle-system.svc:443/validate?timeout=10s": dial tcp 10.42.0.9:9443: connect: connection
      refused'''
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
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
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    texts: {/metrics: 'process_start_time_seconds 1780056000

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.secrets",type="admit"} 60

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.secrets",type="admit"} 0.1

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="rancher.cattle.io.secrets",type="admit"}
        6'}
    expect: {verdict: stuck, cause: rancher-webhook-down, culprit: Deployment cattle-system/rancher-webhook, certainty: confirmed,
      plan: repair-rancher-webhook}
  old-pasted-error:
    about: Nothing in the cluster bears it out.
    ask: 'explain ''Internal error occurred: failed calling webhook "rancher.cattle.io.secrets": failed to call webhook:
      Post "https://rancher-webhook.cattle-system.svc:443/validate?timeout=10s": dial tcp 10.42.0.9:9443: connect: connection
      refused'''
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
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
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect:
      verdict: stuck
      cause: rancher-webhook-down
      certainty: likely
      look_alike_of: rancher-webhook-down
      says: [Try the change again]
  times-out:
    about: A restart opens no firewall.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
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
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    texts: {/metrics: 'process_start_time_seconds 1780056000

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.secrets",type="admit"} 6

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.secrets",type="admit"} 60

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="rancher.cattle.io.secrets",type="admit"}
        6'}
    expect: {verdict: stuck, cause: control-plane-firewall, look_alike_of: rancher-webhook-down}
  cannot-pull:
    about: A new pod would fare no better.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: false
          restartCount: 0
          state:
            waiting: {reason: ImagePullBackOff}
    expect:
      verdict: stuck
      look_alike_of: rancher-webhook-down
      also: [webhook-backend-down]
  crashes-on-itself:
    about: It crashes because it guards its own Secret.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: false
          restartCount: 9
          state:
            waiting: {reason: CrashLoopBackOff}
          lastState:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:58:00Z', finishedAt: '2026-06-01T11:58:00Z'}
    logs:
    - pod: cattle-system/rancher-webhook-6d4f-x2k9p
      lines: ['level=fatal msg=Internal error occurred: failed calling webhook "rancher.cattle.io.secrets": failed to
          call webhook: Post "https://rancher-webhook.cattle-system.svc:443/validate?timeout=10s": dial tcp 10.42.0.9:9443:
          connect: connection refused']
    expect: {verdict: stuck, cause: rancher-webhook-down, culprit: Deployment cattle-system/rancher-webhook, certainty: confirmed,
      plan: repair-rancher-webhook}
  crashes-on-something-else:
    about: Its log blames something else.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        conditions:
        - {type: Available, status: 'False', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: false
          restartCount: 9
          state:
            waiting: {reason: CrashLoopBackOff}
          lastState:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:58:00Z', finishedAt: '2026-06-01T11:58:00Z'}
    logs:
    - pod: cattle-system/rancher-webhook-6d4f-x2k9p
      lines: ['panic: runtime error: invalid memory address']
    expect: {verdict: stuck, look_alike_of: rancher-webhook-down}
  agent-alone:
    about: A downstream cluster's agent still needs it.
    remove: [Deployment cattle-system/rancher, ReplicaSet cattle-system/rancher-6d4f, Pod cattle-system/rancher-6d4f-x2k9p]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cattle-cluster-agent
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: cattle-cluster-agent}
        template:
          metadata:
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: app, image: 'registry.example/cattle-cluster-agent:1.0'}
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
        name: cattle-cluster-agent-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: cattle-cluster-agent}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: cattle-cluster-agent, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: cattle-cluster-agent}
        template:
          metadata:
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: app, image: 'registry.example/cattle-cluster-agent:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: cattle-cluster-agent-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: cattle-cluster-agent}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: cattle-cluster-agent-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/cattle-cluster-agent:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/cattle-cluster-agent:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect:
      verdict: stuck
      cause: rancher-webhook-down
      culprit: Deployment cattle-system/rancher-webhook
      certainty: confirmed
      plan: repair-rancher-webhook
      says: [Rancher's agent]
  rancher-is-gone:
    about: Nothing is restored.
    remove: [Deployment cattle-system/rancher, ReplicaSet cattle-system/rancher-6d4f, Pod cattle-system/rancher-6d4f-x2k9p]
    expect:
      verdict: stuck
      cause: rancher-webhook-abandoned
      certainty: confirmed
      plan: remove-webhook
      steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io]
  rancher-is-gone-and-it-works:
    about: A webhook that answers is in nobody's way.
    remove: [Deployment cattle-system/rancher, ReplicaSet cattle-system/rancher-6d4f, Pod cattle-system/rancher-6d4f-x2k9p]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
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
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect: {verdict: healthy, look_alike_of: rancher-webhook-abandoned}
  certificate-expired:
    about: Its certificate is made anew.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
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
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    - apiVersion: v1
      kind: Secret
      metadata: {name: cattle-webhook-tls, namespace: cattle-system}
      type: kubernetes.io/tls
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJFRENCdDZBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01CSXhFREFPQmdOVkJBTU1CM2RsWW1odmIyc3cKSGhjTk1qVXdOREkzTVRJd01EQXdXaGNOTWpZd05USTVNVEl3TURBd1dqQVNNUkF3RGdZRFZRUUREQWQzWldKbwpiMjlyTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFaklDbENpbUxMUFdtaG45TzZ1dUhpRExRClNsODhIOFVJZ2tIbThHc25aY0NDWUgzcjBTWG5NYSt3U1hTM3A1S2J6SzlDZVZES3JTdWZWTVdFVE83YzFEQUsKQmdncWhrak9QUVFEQWdOSUFEQkZBaUJ3YkxsSWREcGVQalFzYTMwdmdvK2pXSlVNV3VjcSs2bGI1aDFJbDI5Uwp6QUloQUpzb3h1UlhKT2NDUkZvTGlHVnZJTzFaUU1PZkNyN1NjUkRWVGlPMS92WWgKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=}
    expect: {verdict: stuck, cause: rancher-webhook-certificate-expired, culprit: Secret cattle-system/cattle-webhook-tls,
      certainty: confirmed, plan: repair-rancher-webhook}
  certificate-unreadable:
    about: Only a pasted error says that it has expired.
    ask: 'explain ''Internal error occurred: failed calling webhook "rancher.cattle.io.secrets": failed to call webhook:
      Post "https://rancher-webhook.cattle-system.svc:443/validate?timeout=10s": x509: certificate has expired or is not
      yet valid'''
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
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
        name: rancher-webhook-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: rancher-webhook}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook}
        template:
          metadata:
            labels: {app: rancher-webhook}
          spec:
            containers:
            - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: rancher-webhook}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/rancher-webhook:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/rancher-webhook:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    - apiVersion: v1
      kind: Secret
      metadata: {name: cattle-webhook-tls, namespace: cattle-system}
      type: kubernetes.io/tls
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJFRENCdDZBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01CSXhFREFPQmdOVkJBTU1CM2RsWW1odmIyc3cKSGhjTk1qVXdOREkzTVRJd01EQXdXaGNOTWpZd05USTVNVEl3TURBd1dqQVNNUkF3RGdZRFZRUUREQWQzWldKbwpiMjlyTUZrd0V3WUhLb1pJemowQ0FRWUlLb1pJemowREFRY0RRZ0FFaklDbENpbUxMUFdtaG45TzZ1dUhpRExRClNsODhIOFVJZ2tIbThHc25aY0NDWUgzcjBTWG5NYSt3U1hTM3A1S2J6SzlDZVZES3JTdWZWTVdFVE83YzFEQUsKQmdncWhrak9QUVFEQWdOSUFEQkZBaUJ3YkxsSWREcGVQalFzYTMwdmdvK2pXSlVNV3VjcSs2bGI1aDFJbDI5Uwp6QUloQUpzb3h1UlhKT2NDUkZvTGlHVnZJTzFaUU1PZkNyN1NjUkRWVGlPMS92WWgKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=}
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    expect:
      verdict: stuck
      cause: rancher-webhook-certificate-expired
      certainty: likely
      look_alike_of: rancher-webhook-certificate-expired
      says: [delete Secret]
