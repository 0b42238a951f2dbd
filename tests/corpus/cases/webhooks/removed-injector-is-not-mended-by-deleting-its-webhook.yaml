about: A removed injector is not mended by deleting its webhook.
ask: why-stuck deploy storefront/billing
expect: {verdict: healthy}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "billing-58cc7fcdcb" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: billing-58cc7fcdcb
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: billing, pod-template-hash: 58cc7fcdcb}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: billing, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: billing, pod-template-hash: 58cc7fcdcb}
    template:
      metadata:
        labels: {app: billing, pod-template-hash: 58cc7fcdcb}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: billing-58cc7fcdcb-nsc6c
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: billing, pod-template-hash: 58cc7fcdcb}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: billing-58cc7fcdcb, controller: true}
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
    podIP: 198.18.0.112
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {istio-injection: enabled, kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
variants:
  webhook-service-missing:
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      webhooks:
      - name: storefront.sandbox.example
        clientConfig:
          service: {namespace: storefront, name: istiod, path: /validate, port: 26024}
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
        timeoutSeconds: 5
        reinvocationPolicy: Never
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: operators
        creationTimestamp: '2026-06-01T11:59:04Z'
        deletionTimestamp: '2026-06-01T11:59:09Z'
        labels: {kubernetes.io/metadata.name: operators}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    expect:
      verdict: stuck
      cause: webhook-service-missing
      culprit: MutatingWebhookConfiguration storefront
      certainty: confirmed
      says: [Istio sidecar]
