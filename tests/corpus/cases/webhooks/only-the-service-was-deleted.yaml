about: A user asks about deployment payments/refunds.
ask: why-stuck deployment payments/refunds
expect:
  verdict: stuck
  cause: webhook-service-missing
  culprit: ValidatingWebhookConfiguration policy.sigstore.dev
  certainty: confirmed
  withheld: proved
  look_alike_of: webhook-service-missing
  says: [is still installed]
at: '2026-06-01T12:00:00Z'
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: policy.sigstore.dev, uid: 0def5467-8eef-4075-a029-9600570692a7, creationTimestamp: '2026-05-02T12:00:00Z'}
  webhooks:
  - name: policy.sigstore.dev
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    matchPolicy: Equivalent
    timeoutSeconds: 10
    namespaceSelector:
      matchLabels: {policy.sigstore.dev/include: 'true'}
    objectSelector: {}
    clientConfig:
      service: {namespace: cosign-system, name: webhook, path: /validations, port: 443}
    rules:
    - apiGroups: ['']
      apiVersions: ['*']
      operations: [CREATE, UPDATE]
      resources: [pods]
      scope: '*'
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: policy-controller, namespace: cosign-system, uid: 96082770-c626-45b8-8c0f-bd51bee753f1, creationTimestamp: '2026-05-02T12:00:00Z'}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: policy-controller
    namespace: cosign-system
    uid: 1d346cb8-0602-4676-8056-71a56eea2ea0
    creationTimestamp: '2026-05-02T12:00:00Z'
    generation: 1
    labels: {app.kubernetes.io/name: policy-controller}
    annotations: {deployment.kubernetes.io/revision: '1'}
    managedFields:
    - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, subresource: status, time: '2026-05-02T12:00:00Z'}
  spec:
    progressDeadlineSeconds: 600
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/name: policy-controller}
    template:
      metadata:
        labels: {app.kubernetes.io/name: policy-controller}
      spec:
        containers:
        - name: manager
          image: ghcr.io/sigstore/policy-controller/policy-controller:v0.12.0
          imagePullPolicy: IfNotPresent
          ports:
          - {name: https, containerPort: 8443}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: policy-controller
        terminationGracePeriodSeconds: 30
  status:
    observedGeneration: 1
    replicas: 1
    readyReplicas: 1
    availableReplicas: 1
    updatedReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "policy-controller-fphq66pfvk" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: policy-controller-fphq66pfvk
    namespace: cosign-system
    uid: 85e10531-c2ec-4aea-b461-d0254cab6199
    creationTimestamp: '2026-05-02T12:00:00Z'
    generation: 1
    labels: {app.kubernetes.io/name: policy-controller, pod-template-hash: fphq66pfvk}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: policy-controller, uid: 1d346cb8-0602-4676-8056-71a56eea2ea0, controller: true,
      blockOwnerDeletion: true}
    managedFields:
    - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, subresource: status, time: '2026-05-02T12:00:00Z'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/name: policy-controller, pod-template-hash: fphq66pfvk}
    template:
      metadata:
        labels: {app.kubernetes.io/name: policy-controller, pod-template-hash: fphq66pfvk}
      spec:
        containers:
        - name: manager
          image: ghcr.io/sigstore/policy-controller/policy-controller:v0.12.0
          imagePullPolicy: IfNotPresent
          ports:
          - {name: https, containerPort: 8443}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: policy-controller
        terminationGracePeriodSeconds: 30
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: policy-controller-fphq66pfvk-lz64d
    namespace: cosign-system
    uid: 876a36c0-3fff-47b4-bd17-7f5abb40c173
    creationTimestamp: '2026-05-02T12:00:00Z'
    labels: {app.kubernetes.io/name: policy-controller, pod-template-hash: fphq66pfvk}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: policy-controller-fphq66pfvk, uid: 85e10531-c2ec-4aea-b461-d0254cab6199,
      controller: true, blockOwnerDeletion: true}
    managedFields:
    - {manager: kubelet, operation: Update, apiVersion: v1, subresource: status, time: '2026-05-02T12:00:00Z'}
  spec:
    containers:
    - name: manager
      image: ghcr.io/sigstore/policy-controller/policy-controller:v0.12.0
      imagePullPolicy: IfNotPresent
      ports:
      - {name: https, containerPort: 8443}
    restartPolicy: Always
    dnsPolicy: ClusterFirst
    schedulerName: default-scheduler
    serviceAccountName: policy-controller
    terminationGracePeriodSeconds: 30
    nodeName: worker-1
  status:
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z'}
    phase: Running
    startTime: '2026-05-02T12:00:00Z'
    containerStatuses:
    - name: manager
      image: ghcr.io/sigstore/policy-controller/policy-controller:v0.12.0
      ready: true
      started: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-02T12:00:00Z'}
    podIP: 10.244.1.21
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: policy-controller.validatingwebhook.00-of-01, namespace: cosign-system, uid: c9671923-3e31-48e9-9843-24136cc0fa4c,
    creationTimestamp: '2026-05-02T12:00:00Z', generation: 1}
  spec: {holderIdentity: policy-controller-fphq66pfvk-lz64d_3e23e816-0039-494a-b389-4f6564e1b134, leaseDurationSeconds: 15,
    renewTime: '2026-06-01T12:00:00.000000Z'}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: clusterimagepolicies.policy.sigstore.dev, uid: 355b9853-3261-485e-83f9-f8dfb632f634, creationTimestamp: '2026-05-02T11:00:00Z',
    generation: 1}
  spec:
    group: policy.sigstore.dev
    names: {kind: ClusterImagePolicy, listKind: ClusterImagePolicyList, plural: clusterimagepolicies, singular: clusterimagepolicy}
    scope: Cluster
    versions:
    - name: v1beta1
      served: true
      storage: true
      subresources:
        status: {}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-05-02T11:00:00Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-05-02T11:00:00Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
    acceptedNames: {kind: ClusterImagePolicy, listKind: ClusterImagePolicyList, plural: clusterimagepolicies, singular: clusterimagepolicy}
    storedVersions: [v1beta1]
- apiVersion: policy.sigstore.dev/v1beta1
  kind: ClusterImagePolicy
  metadata: {name: signed-images, uid: dbf10543-ef81-4356-b0d1-7c1973a1ec77, creationTimestamp: '2026-05-02T12:00:00Z', generation: 1}
  spec:
    mode: enforce
    images:
    - {glob: registry.example.com/**}
    authorities:
    - keyless: {url: 'https://fulcio.example.com'}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: payments
    uid: eab471ef-af8e-4937-bd75-b713844000dd
    creationTimestamp: '2026-05-02T12:00:00Z'
    labels: {policy.sigstore.dev/include: 'true', kubernetes.io/metadata.name: payments}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: refunds
    namespace: payments
    uid: 09d69633-0226-4d92-9413-27a4152a54ef
    creationTimestamp: '2026-06-01T10:40:00Z'
    generation: 1
    labels: {app.kubernetes.io/name: refunds}
    annotations: {deployment.kubernetes.io/revision: '1'}
    managedFields:
    - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, subresource: status, time: '2026-06-01T10:50:00Z'}
  spec:
    progressDeadlineSeconds: 600
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/name: refunds}
    template:
      metadata:
        labels: {app.kubernetes.io/name: refunds}
      spec:
        containers:
        - {name: refunds, image: 'registry.example.com/apps/refunds:1.8.2', imagePullPolicy: IfNotPresent}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
  status:
    observedGeneration: 1
    replicas: 0
    updatedReplicas: 0
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T10:40:00Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'False', lastTransitionTime: '2026-06-01T10:50:00Z', reason: ProgressDeadlineExceeded, message: ReplicaSet
        "refunds-rqfsljbdvk" has timed out progressing.}
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T10:40:00Z', reason: FailedCreate, message: 'Internal
        error occurred: failed calling webhook "policy.sigstore.dev": failed to call webhook: Post "https://webhook.cosign-system.svc:443/validations?timeout=10s":
        service "webhook" not found'}
    unavailableReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: refunds-rqfsljbdvk
    namespace: payments
    uid: dd927ad3-7a39-4d3d-b1c7-a72883f6ad9b
    creationTimestamp: '2026-06-01T10:40:00Z'
    generation: 1
    labels: {app.kubernetes.io/name: refunds, pod-template-hash: rqfsljbdvk}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: refunds, uid: 09d69633-0226-4d92-9413-27a4152a54ef, controller: true,
      blockOwnerDeletion: true}
    managedFields:
    - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, subresource: status, time: '2026-06-01T10:40:00Z'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/name: refunds, pod-template-hash: rqfsljbdvk}
    template:
      metadata:
        labels: {app.kubernetes.io/name: refunds, pod-template-hash: rqfsljbdvk}
      spec:
        containers:
        - {name: refunds, image: 'registry.example.com/apps/refunds:1.8.2', imagePullPolicy: IfNotPresent}
        restartPolicy: Always
        dnsPolicy: ClusterFirst
        schedulerName: default-scheduler
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
  status:
    observedGeneration: 1
    replicas: 0
    conditions:
    - {type: ReplicaFailure, status: 'True', lastTransitionTime: '2026-06-01T10:40:00Z', reason: FailedCreate, message: 'Internal
        error occurred: failed calling webhook "policy.sigstore.dev": failed to call webhook: Post "https://webhook.cosign-system.svc:443/validations?timeout=10s":
        service "webhook" not found'}
- apiVersion: v1
  kind: Event
  metadata: {name: refunds-rqfsljbdvk.5cac76c58f013b4d, namespace: payments, uid: 84b093e9-dfed-4ed7-9341-58b66b9621a4, creationTimestamp: '2026-06-01T10:40:00Z'}
  involvedObject: {apiVersion: apps/v1, kind: ReplicaSet, name: refunds-rqfsljbdvk, uid: dd927ad3-7a39-4d3d-b1c7-a72883f6ad9b,
    namespace: payments}
  reason: FailedCreate
  message: 'Error creating: Internal error occurred: failed calling webhook "policy.sigstore.dev": failed to call webhook:
    Post "https://webhook.cosign-system.svc:443/validations?timeout=10s": service "webhook" not found'
  type: Warning
  count: 19
  firstTimestamp: '2026-06-01T10:40:00Z'
  lastTimestamp: '2026-06-01T11:57:00Z'
  source: {component: replicaset-controller}
  reportingComponent: replicaset-controller
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-1
    uid: e6ee841d-883b-4d79-8f56-602fafcf65f9
    creationTimestamp: '2026-05-02T10:00:00Z'
    labels: {kubernetes.io/hostname: worker-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
    managedFields:
    - {manager: kubelet, operation: Update, apiVersion: v1, subresource: status, time: '2026-06-01T11:59:00Z'}
  spec: {podCIDR: 10.244.1.0/24}
  status:
    addresses:
    - {type: InternalIP, address: 10.0.0.11}
    - {type: Hostname, address: worker-1}
    nodeInfo: {kubeletVersion: v1.33.4, osImage: Ubuntu 24.04.2 LTS, operatingSystem: linux, architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27'}
    conditions:
    - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    capacity: {cpu: '8', memory: 32386520Ki, pods: '110', ephemeral-storage: 203056560Ki}
    allocatable: {cpu: '8', memory: 32386520Ki, pods: '110', ephemeral-storage: 203056560Ki}
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-2
    uid: 33bb2da8-925b-493f-9925-416c33a10d5e
    creationTimestamp: '2026-05-02T10:00:00Z'
    labels: {kubernetes.io/hostname: worker-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
    managedFields:
    - {manager: kubelet, operation: Update, apiVersion: v1, subresource: status, time: '2026-06-01T11:59:00Z'}
  spec: {podCIDR: 10.244.2.0/24}
  status:
    addresses:
    - {type: InternalIP, address: 10.0.0.12}
    - {type: Hostname, address: worker-2}
    nodeInfo: {kubeletVersion: v1.33.4, osImage: Ubuntu 24.04.2 LTS, operatingSystem: linux, architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27'}
    conditions:
    - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    capacity: {cpu: '8', memory: 32386520Ki, pods: '110', ephemeral-storage: 203056560Ki}
    allocatable: {cpu: '8', memory: 32386520Ki, pods: '110', ephemeral-storage: 203056560Ki}
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-3
    uid: 8f683f11-e54f-441c-ba83-3e65263ba7b6
    creationTimestamp: '2026-05-02T10:00:00Z'
    labels: {kubernetes.io/hostname: worker-3, kubernetes.io/os: linux, kubernetes.io/arch: amd64}
    managedFields:
    - {manager: kubelet, operation: Update, apiVersion: v1, subresource: status, time: '2026-06-01T11:59:00Z'}
  spec: {podCIDR: 10.244.3.0/24}
  status:
    addresses:
    - {type: InternalIP, address: 10.0.0.13}
    - {type: Hostname, address: worker-3}
    nodeInfo: {kubeletVersion: v1.33.4, osImage: Ubuntu 24.04.2 LTS, operatingSystem: linux, architecture: amd64, containerRuntimeVersion: 'containerd://1.7.27'}
    conditions:
    - {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T10:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:00Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    capacity: {cpu: '8', memory: 32386520Ki, pods: '110', ephemeral-storage: 203056560Ki}
    allocatable: {cpu: '8', memory: 32386520Ki, pods: '110', ephemeral-storage: 203056560Ki}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: worker-1, namespace: kube-node-lease, uid: 4455fff7-4492-4c18-aaff-e1af2ff09afd, creationTimestamp: '2026-05-02T12:00:00Z',
    generation: 1}
  spec: {holderIdentity: worker-1, leaseDurationSeconds: 40, renewTime: '2026-06-01T12:00:00.000000Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: worker-2, namespace: kube-node-lease, uid: c38d5ed1-0503-4deb-a4ec-2722c8c659a2, creationTimestamp: '2026-05-02T12:00:00Z',
    generation: 1}
  spec: {holderIdentity: worker-2, leaseDurationSeconds: 40, renewTime: '2026-06-01T12:00:00.000000Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: worker-3, namespace: kube-node-lease, uid: f950ef0e-2d91-4738-b616-bebe963f9cb5, creationTimestamp: '2026-05-02T12:00:00Z',
    generation: 1}
  spec: {holderIdentity: worker-3, leaseDurationSeconds: 40, renewTime: '2026-06-01T12:00:00.000000Z'}
logs:
- pod: cosign-system/policy-controller-fphq66pfvk-lz64d
  lines: ['{"level":"info","ts":"2026-06-01T11:55:00Z","logger":"policy-controller","msg":"Reconcile succeeded","key":"policy.sigstore.dev"}']
