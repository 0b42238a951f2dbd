about: Every blocker is cleared by one ordered plan.
ask: why-stuck ns storefront
expect:
  verdict: stuck
  cause: apiservice-service-missing
  culprit: APIService v1.storefront.example
  certainty: confirmed
  also: [webhook-service-missing, pod-on-dead-node, finalizer-orphaned]
  plan: remove-webhook+remove-apiservice+force-delete-pod+remove-finalizer
  steps: [delete ValidatingWebhookConfiguration hook42c81a, delete APIService v1.storefront.example, delete Pod storefront/web,
    patch Ingress storefront/shop, patch Namespace storefront]
failing: [storefront.example/v1]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:03Z'
    deletionTimestamp: '2026-06-01T11:59:03Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status:
    phase: Terminating
    conditions:
    - {type: NamespaceDeletionDiscoveryFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: DiscoveryFailed,
      message: 'Discovery failed for some groups, 1 failing: unable to retrieve the complete list of server APIs: storefront.example/v1:
        stale GroupVersion discovery: storefront.example/v1'}
    - {type: NamespaceDeletionGroupVersionParsingFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ParsedGroupVersions,
      message: All legacy kube types successfully parsed}
    - {type: NamespaceDeletionContentFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContentDeleted,
      message: 'All content successfully deleted, may be waiting on finalization'}
    - {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContentRemoved,
      message: All content successfully removed}
    - {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContentHasNoFinalizers,
      message: All content-preserving finalizers finished}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    name: v1.
    creationTimestamp: '2026-06-01T11:55:13Z'
    labels: {kube-aggregator.kubernetes.io/automanaged: onstart}
  spec: {version: v1, groupPriorityMinimum: 18000, versionPriority: 1}
  status:
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:55:13Z', reason: Local, message: Local APIServices
        are always available}
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata: {name: v1.storefront.example, creationTimestamp: '2026-06-01T11:59:03Z'}
  spec:
    service: {namespace: storefront, name: gone, port: 25665}
    group: storefront.example
    version: v1
    insecureSkipTLSVerify: true
    groupPriorityMinimum: 100
    versionPriority: 100
  status:
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:03Z', reason: ServiceNotFound, message: service/gone
        in "storefront" is not present}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: kube-root-ca.crt
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:03Z'
    annotations: {kubernetes.io/description: Contains a CA bundle that can be used to verify the kube-apiserver when using
        internal endpoints such as the internal service IP or kubernetes.default.svc. No other usage is guaranteed across
        distributions of Kubernetes clusters.}
  data: {ca.crt: '-----BEGIN CERTIFICATE-----

      MIIBbzCCARSgAwIBAgIUU92ongw2RxUe6lA4bxQHofJ5gBMwCgYIKoZIzj0EAwIw

      FTETMBEGA1UEAwwKc2FuZGJveC1jYTAeFw0yNjEyMjgwNTE0MDdaFw0yNzEyMjkw

      NTE0MDdaMBUxEzARBgNVBAMMCnNhbmRib3gtY2EwWTATBgcqhkjOPQIBBggqhkjO

      PQMBBwNCAAR+bbJny4iiH7tG3ljedRHLtyzLwkRX5LUJgvQvrrtHg8Y7rgSUHqwg

      IRC30Oyh97S2UaNU9vjVM9icgmgaTbB7o0IwQDAdBgNVHQ4EFgQUsEUgB6zuSLFo

      3YzvoZ/o/9ZxtvowDwYDVR0TAQH/BAUwAwEB/zAOBgNVHQ8BAf8EBAMCAYYwCgYI

      KoZIzj0EAwIDSQAwRgIhAJqbEmU/H8VXCqcMxs5BWyOAaC5LgGnHxb82bLc6/wTh

      AiEAwIjTtdjSWoILCL+FL25Ze/KLQ9WYHHPYmz9ow8bW0Vk=

      -----END CERTIFICATE-----

      '}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:03Z'
    deletionTimestamp: '2026-06-01T11:59:39Z'
    deletionGracePeriodSeconds: 30
    labels: {app: web}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: dead05ad3e
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:03Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
    podIP: 198.18.0.76
    startTime: '2026-06-01T11:59:03Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:03Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: vendor8fa9e6-operator-69559f9f95
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:03Z'
    labels: {app: vendor8fa9e6-operator, pod-template-hash: 69559f9f95}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: vendor8fa9e6-operator, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: vendor8fa9e6-operator, pod-template-hash: 69559f9f95}
    template:
      metadata:
        labels: {app: vendor8fa9e6-operator, pod-template-hash: 69559f9f95}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 0, observedGeneration: 1}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: storefront, creationTimestamp: '2026-06-01T11:59:03Z'}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: shop
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:03Z'
    finalizers: [k8s.vendor8fa9e6.com/finalizer]
  spec:
    defaultBackend:
      service:
        name: shop
        port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: vendor8fa9e6-operator
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:03Z'
    labels: {app: vendor8fa9e6-operator}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: vendor8fa9e6-operator}
    template:
      metadata:
        labels: {app: vendor8fa9e6-operator}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "vendor8fa9e6-operator-69559f9f95" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: hook42c81a, generation: 1, creationTimestamp: '2026-06-01T11:59:03Z'}
  webhooks:
  - name: hook42c81a.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: gone, path: /validate, port: 25665}
    rules:
    - operations: [UPDATE, DELETE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [configmaps]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Node
  metadata:
    name: dead05ad3e
    creationTimestamp: '2026-06-01T11:59:03Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: dead05ad3e,
      kubernetes.io/os: linux}
  spec:
    taints:
    - {key: dead05ad3e, effect: NoSchedule}
    - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:03Z'}
    - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:59:07Z'}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    - {type: DiskPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    - {type: PIDPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    - {type: Ready, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
      reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: dead05ad3e}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata:
    name: apiserver-wlv32tlttr4jl3gtroqexyxapa
    namespace: kube-system
    creationTimestamp: '2026-06-01T11:55:13Z'
    labels: {apiserver.kubernetes.io/identity: kube-apiserver, kubernetes.io/hostname: vm}
  spec: {holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_d92a3dcb-25a4-4ec0-b220-cc9b5e6581eb, leaseDurationSeconds: 3600,
    renewTime: '2026-06-01T11:59:08.568342Z'}
