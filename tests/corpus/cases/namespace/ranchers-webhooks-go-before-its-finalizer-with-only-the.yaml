about: Ranchers webhooks go before its finalizer with only the declared rights.
ask: why-stuck ns cattle9b644a
expect:
  verdict: stuck
  cause: finalizer-orphaned
  culprit: Namespace cattle9b644a
  certainty: confirmed
  also: [webhook-service-missing]
  plan: remove-webhook+remove-finalizer
  steps: [delete MutatingWebhookConfiguration rancher.cattle.io-cattle9b644a, delete ValidatingWebhookConfiguration rancher.cattle.io-cattle9b644a,
    patch Namespace cattle9b644a, patch Namespace cattle9b644a]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: cattle9b644a
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: cattle9b644a}
    annotations: {lifecycle.cattle.io/create.namespace-auth: 'true'}
    finalizers: [controller.cattle.io/namespace-auth]
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: rancher.cattle.io-cattle9b644a, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle9b644a, name: rancher-webhook, path: /v1/webhook/validation, port: 25665}
    rules:
    - operations: [UPDATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [secrets]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: cattle9b644a}
    objectSelector: {}
    timeoutSeconds: 5
    reinvocationPolicy: Never
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: rancher.cattle.io-cattle9b644a, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: rancher.cattle.io.namespaces
    clientConfig:
      service: {namespace: cattle9b644a, name: rancher-webhook, path: /v1/webhook/validation, port: 25665}
    rules:
    - operations: [UPDATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [namespaces]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: cattle9b644a}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: payments-api
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: payments-api-blue}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: payments-api-blue}
    template:
      metadata:
        labels: {app: payments-api-blue}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "payments-api-6498c6f65d" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:05Z'
    labels: {app: web}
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
        - name: app
          image: registry.example/app:1.0
          ports:
          - {name: http, containerPort: 8080, protocol: TCP}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-5d744cd7d6" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
variants:
  finalizer-orphaned:
    change:
      Namespace cattle9b644a:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z', deletionTimestamp: '2026-06-01T11:59:09Z'}
      MutatingWebhookConfiguration rancher.cattle.io-cattle9b644a:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ValidatingWebhookConfiguration rancher.cattle.io-cattle9b644a:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Deployment storefront/payments-api:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "payments-api-6498c6f65d" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Deployment operators/web:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5d744cd7d6" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      culprit: Namespace cattle9b644a
      certainty: confirmed
      also: [webhook-service-missing]
      plan: remove-webhook+remove-finalizer
      steps: [delete MutatingWebhookConfiguration rancher.cattle.io-cattle9b644a, delete ValidatingWebhookConfiguration rancher.cattle.io-cattle9b644a,
        patch Namespace cattle9b644a, patch Namespace cattle9b644a]
