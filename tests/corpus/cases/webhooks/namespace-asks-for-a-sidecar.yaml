about: The namespace was labelled after the pod was made.
ask: why-stuck deploy shop/billing
expect:
  verdict: stuck
  cause: injection-pod-too-old
  culprit: Deployment shop/billing
  certainty: confirmed
  plan: restart
  says: [the namespace asked for it only after]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels: {kubernetes.io/metadata.name: shop, istio-injection: enabled}
    managedFields:
    - manager: kubectl-label
      operation: Update
      time: '2026-05-31T12:00:00Z'
      fieldsV1:
        f:metadata:
          f:labels:
            f:istio-injection: {}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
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
  metadata: {name: istio-sidecar-injector}
  webhooks:
  - name: sidecar-injector.istio.io
    clientConfig:
      service: {namespace: istio-system, name: istiod, port: 443}
    failurePolicy: Fail
    timeoutSeconds: 10
    rules:
    - apiGroups: ['']
      apiVersions: ['*']
      operations: [CREATE]
      resources: [pods]
- apiVersion: v1
  kind: Service
  metadata: {name: istiod, namespace: istio-system}
  spec:
    type: ClusterIP
    selector: {app: istiod}
    ports:
    - {port: 443, targetPort: 9443}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: istiod
    namespace: istio-system
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: istiod}
    template:
      metadata:
        labels: {app: istiod}
      spec:
        containers:
        - {name: app, image: 'registry.example/istiod:1.0'}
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
    name: istiod-6d4f
    namespace: istio-system
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
    labels: {app: istiod}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: istiod, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: istiod}
    template:
      metadata:
        labels: {app: istiod}
      spec:
        containers:
        - {name: app, image: 'registry.example/istiod:1.0'}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: istiod-6d4f-x2k9p
    namespace: istio-system
    labels: {app: istiod}
    creationTimestamp: '2026-05-12T12:00:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: istiod-6d4f, controller: true}
  spec:
    nodeName: node-1
    containers:
    - {name: app, image: 'registry.example/istiod:1.0'}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/istiod:1.0
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-12T12:00:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: later
    namespace: shop
    labels: {app: later}
    creationTimestamp: '2026-06-01T11:00:00Z'
    annotations: {sidecar.istio.io/status: '{}'}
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
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:50Z'}
variants:
  label-is-older:
    about: The injector saw the label, and left the pod alone.
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
        labels: {kubernetes.io/metadata.name: shop, istio-injection: enabled}
        managedFields:
        - manager: kubectl-label
          operation: Update
          time: '2026-05-23T12:00:00Z'
          fieldsV1:
            f:metadata:
              f:labels:
                f:istio-injection: {}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    expect: {verdict: stuck, cause: injection-missed, look_alike_of: injection-pod-too-old, withheld: proved}
  label-outlived-the-mesh:
    about: A leftover label asks nobody.
    remove: [MutatingWebhookConfiguration istio-sidecar-injector, Service istio-system/istiod, Deployment istio-system/istiod,
      ReplicaSet istio-system/istiod-6d4f, Pod istio-system/istiod-6d4f-x2k9p]
    expect: {verdict: healthy}
  nothing-to-inject:
    about: The pod asks for instrumentation that is not configured.
    kinds:
    - {apiVersion: opentelemetry.io/v1alpha1, kind: Instrumentation}
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
        labels: {kubernetes.io/metadata.name: shop}
        annotations: {instrumentation.opentelemetry.io/inject-java: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: opentelemetry-operator}
      webhooks:
      - name: mpod.kb.io
        clientConfig:
          service: {namespace: otel, name: operator, port: 443}
        failurePolicy: Fail
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE]
          resources: [pods]
    - apiVersion: v1
      kind: Service
      metadata: {name: operator, namespace: otel}
      spec:
        type: ClusterIP
        selector: {app: operator}
        ports:
        - {port: 443, targetPort: 9443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: operator
        namespace: otel
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: operator}
        template:
          metadata:
            labels: {app: operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/operator:1.0'}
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
        name: operator-6d4f
        namespace: otel
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: operator}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: operator, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: operator}
        template:
          metadata:
            labels: {app: operator}
          spec:
            containers:
            - {name: app, image: 'registry.example/operator:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: operator-6d4f-x2k9p
        namespace: otel
        labels: {app: operator}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: operator-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/operator:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/operator:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect: {verdict: stuck, cause: injection-not-configured, culprit: Deployment shop/billing, certainty: confirmed}
  data-in-the-pod:
    about: The restart would lose what the pod keeps in an emptyDir.
    change:
      Deployment shop/billing:
        spec:
          template:
            spec:
              volumes: [{name: data, emptyDir: {}}]
              containers:
                0:
                  volumeMounts: [{name: data, mountPath: /data}]
    expect:
      verdict: stuck
      cause: injection-pod-too-old
      withheld: cures
      look_alike_of: injection-pod-too-old
      says: [goes with the pod]
