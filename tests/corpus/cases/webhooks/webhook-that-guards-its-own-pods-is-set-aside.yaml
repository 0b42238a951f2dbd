about: A webhook that guards its own pods is set aside while they start.
ask: why-stuck deploy storefront/guarded
expect:
  verdict: stuck
  cause: webhook-deadlock
  culprit: ValidatingWebhookConfiguration storefront
  certainty: confirmed
  plan: unblock-webhook
  steps: [delete ValidatingWebhookConfiguration storefront, patch Deployment storefront/guarded, wait Deployment storefront/guarded,
    create ValidatingWebhookConfiguration storefront]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guarded
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guarded}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guarded}
    template:
      metadata:
        labels: {app: guarded}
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
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetCreated, message: Created
        new replica set "guarded-7c6df9dd4c"}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: FailedCreate, message: 'Internal
        error occurred: failed calling webhook "storefront.sandbox.example": failed to call webhook: Post "https://guarded.storefront.svc:22782/validate?timeout=5s":
        dial tcp 127.77.244.6:22782: connect: connection refused'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: guarded-7c6df9dd4c
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guarded, pod-template-hash: 7c6df9dd4c}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: guarded, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guarded, pod-template-hash: 7c6df9dd4c}
    template:
      metadata:
        labels: {app: guarded, pod-template-hash: 7c6df9dd4c}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status:
    replicas: 0
    observedGeneration: 1
    conditions:
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: FailedCreate, message: 'Internal
        error occurred: failed calling webhook "storefront.sandbox.example": failed to call webhook: Post "https://guarded.storefront.svc:22782/validate?timeout=5s":
        dial tcp 127.77.244.6:22782: connect: connection refused'}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: guarded, path: /validate, port: 22782}
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: ['*']
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector:
      matchLabels: {app: guarded}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Service
  metadata: {name: guarded, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 22782, targetPort: 22782}
    selector: {app: guarded}
    clusterIP: 127.77.244.6
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: guarded-zbn8d
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: guarded}
    annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:59:10Z'}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: guarded, controller: true}
  addressType: IPv4
variants:
  webhook-deadlock:
    ask: why-stuck webhook storefront
    remove: [ReplicaSet storefront/guarded-7c6df9dd4c]
    expect:
      verdict: stuck
      cause: webhook-deadlock
      culprit: ValidatingWebhookConfiguration storefront
      certainty: confirmed
      plan: unblock-webhook
      steps: [delete ValidatingWebhookConfiguration storefront, patch Deployment storefront/guarded, wait Deployment storefront/guarded,
        create ValidatingWebhookConfiguration storefront]
