about: Ranchers finalizer stays while its agent runs.
ask: why-stuck ns managedde56ac
expect:
  verdict: stuck
  cause: finalizer-owner-running
  culprit: Deployment storefront/cattle-cluster-agent
  certainty: confirmed
  says: [disconnect the cluster first]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: managedde56ac
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: managedde56ac}
    finalizers: [controller.cattle.io/namespace-auth]
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cattle-cluster-agent
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: cattle-cluster-agent}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cattle-cluster-agent-5b56df9f79" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cattle-cluster-agent-5b56df9f79-dph6r
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: cattle-cluster-agent, pod-template-hash: 5b56df9f79}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: cattle-cluster-agent-5b56df9f79, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.75
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  webhook-service-missing:
    change:
      Namespace managedde56ac:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z', deletionTimestamp: '2026-06-01T11:59:09Z'}
      Deployment storefront/cattle-cluster-agent:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cattle-cluster-agent-5b56df9f79" has successfully progressed.}
      Pod storefront/cattle-cluster-agent-5b56df9f79-dph6r:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: hookc8a9a6, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      webhooks:
      - name: hookc8a9a6.sandbox.example
        clientConfig:
          service: {namespace: storefront, name: rancher-webhook, path: /validate, port: 25665}
        rules:
        - operations: [UPDATE, DELETE]
          apiGroups: ['']
          apiVersions: ['*']
          resources: [namespaces]
          scope: '*'
        failurePolicy: Fail
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: managedde56ac}
        objectSelector: {}
        timeoutSeconds: 5
    expect:
      verdict: stuck
      cause: webhook-service-missing
      culprit: ValidatingWebhookConfiguration hookc8a9a6
      certainty: confirmed
      also: [finalizer-owner-running]
      says: [disconnect the cluster first]
