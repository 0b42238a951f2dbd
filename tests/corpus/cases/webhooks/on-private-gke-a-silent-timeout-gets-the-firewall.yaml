about: On private gke a silent timeout gets the firewall rule.
ask: why-stuck deploy storefront/billing
expect:
  verdict: stuck
  cause: control-plane-firewall
  culprit: MutatingWebhookConfiguration storefront-vault-agent-injector-cfg
  certainty: likely
  says: [--project example-project, ^gke-shop-prod, recreate the pods, fail_open_count]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: billing
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: billing}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: billing}
    template:
      metadata:
        labels: {app: billing}
        annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/role: billing}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "billing-57f886958c" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: billing-57f886958c
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: billing, pod-template-hash: 57f886958c}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: billing, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: billing, pod-template-hash: 57f886958c}
    template:
      metadata:
        labels: {app: billing, pod-template-hash: 57f886958c}
        annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/role: billing}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: billing-57f886958c-z475n
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: billing, pod-template-hash: 57f886958c}
    annotations: {vault.hashicorp.com/agent-inject: 'true', vault.hashicorp.com/role: billing}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: billing-57f886958c, controller: true}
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
    podIP: 198.18.0.102
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: storefront-vault-agent-injector-cfg, generation: 1, creationTimestamp: '2026-06-01T11:59:07Z'}
  webhooks:
  - name: storefront.vault.hashicorp.com
    clientConfig:
      service: {namespace: storefront, name: vault-agent-injector, path: /mutate, port: 25780}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVRkt2Z2JPV3RnOTBlSzFaczJYV3BGblg0MDB3d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TkROYUZ3MHlOekV5TWprdwpOVEU0TkROYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSMTByOUV5WHBzQXBISnNYSU9aVGptWEFtK0xYM25scUNONVN2aE1IZzlFV2M4aHF3YlZwZ0cKUFRGcjA4L1g5OE9lMFY0YzJXNldxQUdPUThURGRhUFJvMEl3UURBZEJnTlZIUTRFRmdRVVZGU1NneUMvL1hWTQpUQWt2aG16R0hsakFlczB3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQU94QzRpQ2hENXhoTEFsckZtYXA4NUE4RGYyU1VWeE41cEhpalkyaTEvMU4KQWlBNk92Qk1qMXY4aURodUFua3FKayszeVM5dk9USWRrOEVUWFVORjdNL2VXZz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
    timeoutSeconds: 1
    reinvocationPolicy: Never
    matchConditions:
    - {name: asks, expression: has(object.metadata.annotations) && 'vault.hashicorp.com/agent-inject' in object.metadata.annotations}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront-cert-manager, generation: 1, creationTimestamp: '2026-06-01T11:59:07Z'}
  webhooks:
  - name: storefront-cert-manager.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: cert-manager, path: /validate, port: 26024}
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront-otel, generation: 1, creationTimestamp: '2026-06-01T11:59:07Z'}
  webhooks:
  - name: storefront-otel.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: otel, path: /validate, port: 26024}
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Service
  metadata: {name: vault-agent-injector, namespace: storefront, creationTimestamp: '2026-06-01T11:59:07Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 25780, targetPort: 25780}
    selector: {app: vault-agent-injector}
    clusterIP: 127.77.229.186
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: vault-agent-injector-78bfcc8ccc-tdzcb
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {app: vault-agent-injector, pod-template-hash: 78bfcc8ccc}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: vault-agent-injector-78bfcc8ccc, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 25780, protocol: TCP}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    podIP: 198.18.0.101
    startTime: '2026-06-01T11:59:07Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:07Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: vault-agent-injector
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {app: vault-agent-injector}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: vault-agent-injector}
    template:
      metadata:
        labels: {app: vault-agent-injector}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 25780, protocol: TCP}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "vault-agent-injector-78bfcc8ccc" has successfully progressed.}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: operators
    creationTimestamp: '2026-06-01T11:59:05Z'
    deletionTimestamp: '2026-06-01T11:59:06Z'
    labels: {kubernetes.io/metadata.name: operators}
    annotations: {sandbox.unstuck/released: 'true'}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: backoffice
    creationTimestamp: '2026-06-01T11:59:04Z'
    deletionTimestamp: '2026-06-01T11:59:05Z'
    labels: {kubernetes.io/metadata.name: backoffice}
    annotations: {sandbox.unstuck/released: 'true'}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: tooling
    creationTimestamp: '2026-06-01T11:59:02Z'
    deletionTimestamp: '2026-06-01T11:59:03Z'
    labels: {kubernetes.io/metadata.name: tooling}
    annotations: {sandbox.unstuck/released: 'true'}
  spec:
    finalizers: [kubernetes]
  status:
    phase: Terminating
    conditions:
    - {type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ResourcesDiscovered,
      message: All resources successfully discovered}
    - {type: NamespaceDeletionGroupVersionParsingFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ParsedGroupVersions,
      message: All legacy kube types successfully parsed}
    - {type: NamespaceDeletionContentFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContentDeleted,
      message: 'All content successfully deleted, may be waiting on finalization'}
    - {type: NamespaceContentRemaining, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: SomeResourcesRemain,
      message: 'Some resources are remaining: persistentvolumeclaims. has 1 resource instances'}
    - {type: NamespaceFinalizersRemaining, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: SomeFinalizersRemain,
      message: 'Some content in the namespace has finalizers remaining: kubernetes.io/pvc-protection in 1 resource instances'}
- apiVersion: v1
  kind: Node
  metadata:
    name: gke-shop-prod-default-pool-1a2b3c4d-x9k2
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, cloud.google.com/gke-nodepool: default-pool, cloud.google.com/private-node: 'true',
      kubernetes.io/arch: amd64, kubernetes.io/hostname: gke-shop-prod-default-pool-1a2b3c4d-x9k2, kubernetes.io/os: linux}
  spec:
    providerID: gce://example-project/europe-west1-b/gke-shop-prod-default-pool-1a2b3c4d-x9k2
    taints:
    - {key: sandbox.unstuck/unused, effect: NoSchedule}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:07Z', lastTransitionTime: '2026-06-01T11:59:07Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:07Z', lastTransitionTime: '2026-06-01T11:59:07Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:07Z', lastTransitionTime: '2026-06-01T11:59:07Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:07Z', lastTransitionTime: '2026-06-01T11:59:07Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: gke-shop-prod-default-pool-1a2b3c4d-x9k2}
- apiVersion: v1
  kind: Service
  metadata: {name: cert-manager, namespace: storefront, creationTimestamp: '2026-06-01T11:59:07Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 26024, targetPort: 10250}
    selector: {app: cert-manager}
    clusterIP: 127.77.147.106
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata: {name: otel, namespace: storefront, creationTimestamp: '2026-06-01T11:59:07Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 26024, targetPort: 9443}
    selector: {app: otel}
    clusterIP: 127.77.36.214
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: applications.argoproj.io
    generation: 1
    creationTimestamp: '2026-06-01T11:54:40Z'
    labels: {app.kubernetes.io/name: applications.argoproj.io, app.kubernetes.io/part-of: argocd}
  spec:
    group: argoproj.io
    names:
      plural: applications
      shortNames: [app, apps]
      kind: Application
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:54:41Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:54:41Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: appprojects.argoproj.io
    generation: 1
    creationTimestamp: '2026-06-01T11:54:40Z'
    labels: {app.kubernetes.io/name: appprojects.argoproj.io, app.kubernetes.io/part-of: argocd}
  spec:
    group: argoproj.io
    names:
      plural: appprojects
      shortNames: [appproj, appprojs]
      kind: AppProject
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:54:41Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:54:41Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: bundledeployments.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:46Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names: {plural: bundledeployments, kind: BundleDeployment}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:46Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:46Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: bundlenamespacemappings.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:46Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names: {plural: bundlenamespacemappings, kind: BundleNamespaceMapping}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:46Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:46Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: bundles.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:46Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names: {plural: bundles, kind: Bundle}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:46Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: certificaterequests.cert-manager.io
    generation: 1
    creationTimestamp: '2026-06-01T11:55:01Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.21.0}
  spec:
    group: cert-manager.io
    names:
      plural: certificaterequests
      shortNames: [cr, crs]
      kind: CertificateRequest
      categories: [cert-manager]
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
      selectableFields:
      - {jsonPath: .spec.issuerRef.group}
      - {jsonPath: .spec.issuerRef.kind}
      - {jsonPath: .spec.issuerRef.name}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:55:01Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:55:01Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: certificates.cert-manager.io
    generation: 1
    creationTimestamp: '2026-06-01T11:55:01Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.21.0}
  spec:
    group: cert-manager.io
    names:
      plural: certificates
      shortNames: [cert, certs]
      kind: Certificate
      categories: [cert-manager]
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
      selectableFields:
      - {jsonPath: .spec.issuerRef.group}
      - {jsonPath: .spec.issuerRef.kind}
      - {jsonPath: .spec.issuerRef.name}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:55:01Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:55:01Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: challenges.acme.cert-manager.io
    generation: 1
    creationTimestamp: '2026-06-01T11:55:04Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.21.0}
  spec:
    group: acme.cert-manager.io
    names:
      plural: challenges
      kind: Challenge
      categories: [cert-manager, cert-manager-acme]
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
      selectableFields:
      - {jsonPath: .spec.issuerRef.group}
      - {jsonPath: .spec.issuerRef.kind}
      - {jsonPath: .spec.issuerRef.name}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:55:04Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:55:05Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: clustergroups.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:46Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names:
      plural: clustergroups
      kind: ClusterGroup
      categories: [fleet]
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:46Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: clusterissuers.cert-manager.io
    generation: 1
    creationTimestamp: '2026-06-01T11:55:03Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.21.0}
  spec:
    group: cert-manager.io
    names:
      plural: clusterissuers
      shortNames: [ciss]
      kind: ClusterIssuer
      categories: [cert-manager]
    scope: Cluster
    versions:
    - name: v1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:55:03Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:55:04Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: clusterregistrations.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:46Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names: {plural: clusterregistrations, kind: ClusterRegistration}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: clusterregistrationtokens.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:46Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names: {plural: clusterregistrationtokens, kind: ClusterRegistrationToken}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: clusters.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:59Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names: {plural: clusters, kind: Cluster}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:59Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:59Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: clusters.management.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:56:58Z'}
  spec:
    group: management.cattle.io
    names: {plural: clusters, kind: Cluster}
    scope: Cluster
    versions:
    - name: v3
      served: true
      storage: true
      schema: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:58Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:59Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: clusters.provisioning.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:57Z'
    labels: {auth.cattle.io/cluster-indexed: 'true'}
    annotations: {controller-gen.kubebuilder.io/version: v0.17.1}
  spec:
    group: provisioning.cattle.io
    names:
      plural: clusters
      kind: Cluster
      categories: [provisioning]
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:58Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:58Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: contents.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:46Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names: {plural: contents, kind: Content}
    scope: Cluster
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: gitreporestrictions.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:46Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names: {plural: gitreporestrictions, kind: GitRepoRestriction}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: gitrepos.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:47Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names:
      plural: gitrepos
      kind: GitRepo
      categories: [fleet]
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: globalrolebindings.management.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:56:45Z'}
  spec:
    group: management.cattle.io
    names: {plural: globalrolebindings, kind: GlobalRoleBinding}
    scope: Cluster
    versions:
    - name: v3
      served: true
      storage: true
      schema: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:45Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:45Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: helmops.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:47Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names:
      plural: helmops
      kind: HelmOp
      categories: [fleet]
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: imagescans.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:47Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names: {plural: imagescans, kind: ImageScan}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: issuers.cert-manager.io
    generation: 1
    creationTimestamp: '2026-06-01T11:55:02Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.21.0}
  spec:
    group: cert-manager.io
    names:
      plural: issuers
      shortNames: [iss]
      kind: Issuer
      categories: [cert-manager]
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:55:02Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:55:03Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: machines.cluster.x-k8s.io, generation: 1, creationTimestamp: '2026-06-01T11:56:45Z'}
  spec:
    group: cluster.x-k8s.io
    names: {plural: machines, kind: Machine}
    scope: Namespaced
    versions:
    - name: v1beta1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:45Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:45Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: orders.acme.cert-manager.io
    generation: 1
    creationTimestamp: '2026-06-01T11:55:04Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.21.0}
  spec:
    group: acme.cert-manager.io
    names:
      plural: orders
      kind: Order
      categories: [cert-manager, cert-manager-acme]
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
      selectableFields:
      - {jsonPath: .spec.issuerRef.group}
      - {jsonPath: .spec.issuerRef.kind}
      - {jsonPath: .spec.issuerRef.name}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:55:04Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:55:05Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: policies.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:47Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names: {plural: policies, kind: Policy}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: schedules.fleet.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:47Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.19.0}
  spec:
    group: fleet.cattle.io
    names: {plural: schedules, kind: Schedule}
    scope: Namespaced
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema: {}
      subresources:
        status: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:47Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: settings.management.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:56:45Z'}
  spec:
    group: management.cattle.io
    names: {plural: settings, kind: Setting}
    scope: Cluster
    versions:
    - name: v3
      served: true
      storage: true
      schema: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:45Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:45Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: users.management.cattle.io
    generation: 1
    creationTimestamp: '2026-06-01T11:56:58Z'
    annotations: {controller-gen.kubebuilder.io/version: v0.17.1}
  spec:
    group: management.cattle.io
    names: {plural: users, kind: User}
    scope: Cluster
    versions:
    - name: v3
      served: true
      storage: true
      schema: {}
    conversion: {strategy: None}
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:58Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:59Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: widgets.storefront.example.com, generation: 1, creationTimestamp: '2026-06-01T11:59:07Z'}
  spec:
    group: storefront.example.com
    names: {plural: widgets, kind: Widget}
    scope: Namespaced
    versions:
    - name: v1
      served: true
      storage: true
      schema: {}
      subresources: {}
    conversion:
      strategy: Webhook
      webhook:
        clientConfig:
          service: {namespace: storefront, name: converter, path: /validate, port: 26024}
        conversionReviewVersions: [v1]
  status:
    conditions:
    - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NoConflicts, message: no conflicts
        found}
    - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: InitialNamesAccepted, message: the
        initial names have been accepted}
- apiVersion: v1
  kind: Service
  metadata: {name: converter, namespace: storefront, creationTimestamp: '2026-06-01T11:59:07Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 26024, targetPort: 8443}
    selector: {app: converter}
    clusterIP: 127.77.225.31
    type: ClusterIP
  status:
    loadBalancer: {}
texts: {/metrics: 'apiserver_admission_webhook_admission_duration_seconds_sum{name="first.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    0.006766139

    apiserver_admission_webhook_admission_duration_seconds_count{name="first.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="mixed7e1be2.sandbox.example",operation="UPDATE",rejected="false",type="validating"}
    0.043922298

    apiserver_admission_webhook_admission_duration_seconds_count{name="mixed7e1be2.sandbox.example",operation="UPDATE",rejected="false",type="validating"}
    3

    apiserver_admission_webhook_admission_duration_seconds_sum{name="second.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    0.006260044

    apiserver_admission_webhook_admission_duration_seconds_count{name="second.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2.0029984489999997

    apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    apiserver_admission_webhook_fail_open_count{name="storefront.vault.hashicorp.com",type="admit"} 2

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="first.sandbox.example",operation="UPDATE",rejection_code="503",type="validating"}
    1

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="second.sandbox.example",operation="UPDATE",rejection_code="503",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="200",name="mixed7e1be2.sandbox.example",operation="UPDATE",rejected="false",type="validating"}
    3

    apiserver_admission_webhook_request_total{code="503",name="first.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="second.sandbox.example",operation="UPDATE",rejected="true",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="storefront.vault.hashicorp.com",operation="CREATE",rejected="false",type="admit"}
    2

    process_start_time_seconds 1.79852124677e+09'}
variants:
  control-plane-firewall:
    ask: why-stuck webhook storefront-vault-agent-injector-cfg
    remove: [Namespace backoffice, Namespace tooling]
    change:
      MutatingWebhookConfiguration storefront-vault-agent-injector-cfg:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      Service storefront/vault-agent-injector:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      Pod storefront/vault-agent-injector-78bfcc8ccc-tdzcb:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          startTime: '2026-06-01T11:59:03Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:03Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Deployment storefront/billing:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "billing-57f886958c" has successfully progressed.}
      Deployment storefront/vault-agent-injector:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "vault-agent-injector-78bfcc8ccc" has successfully progressed.}
      Namespace operators:
        metadata: {creationTimestamp: '2026-06-01T11:58:58Z', deletionTimestamp: '2026-06-01T11:58:59Z'}
        status:
          conditions:
          - {type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:05Z', reason: ResourcesDiscovered,
            message: All resources successfully discovered}
          - {type: NamespaceDeletionGroupVersionParsingFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:05Z',
            reason: ParsedGroupVersions, message: All legacy kube types successfully parsed}
          - {type: NamespaceDeletionContentFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:05Z', reason: ContentDeleted,
            message: 'All content successfully deleted, may be waiting on finalization'}
          - {type: NamespaceContentRemaining, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: SomeResourcesRemain,
            message: 'Some resources are remaining: persistentvolumeclaims. has 1 resource instances'}
          - {type: NamespaceFinalizersRemaining, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: SomeFinalizersRemain,
            message: 'Some content in the namespace has finalizers remaining: kubernetes.io/pvc-protection in 1 resource instances'}
      Pod storefront/billing-57f886958c-z475n:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          startTime: '2026-06-01T11:59:05Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      ValidatingWebhookConfiguration storefront-cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      ValidatingWebhookConfiguration storefront-otel:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      ReplicaSet storefront/billing-57f886958c:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
      Node gke-shop-prod-default-pool-1a2b3c4d-x9k2:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:03Z', lastTransitionTime: '2026-06-01T11:59:03Z',
            reason: KubeletReady, message: kubelet is posting ready status}
      Service storefront/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      Service storefront/otel:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      CustomResourceDefinition applications.argoproj.io:
        metadata: {creationTimestamp: '2026-06-01T11:54:36Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:54:37Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:54:37Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition appprojects.argoproj.io:
        metadata: {creationTimestamp: '2026-06-01T11:54:36Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:54:37Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:54:37Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition bundledeployments.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:42Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:42Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:42Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition bundlenamespacemappings.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:42Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:42Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:42Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition bundles.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:42Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:42Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition certificaterequests.cert-manager.io:
        metadata: {creationTimestamp: '2026-06-01T11:54:57Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:54:57Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:54:57Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition certificates.cert-manager.io:
        metadata: {creationTimestamp: '2026-06-01T11:54:57Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:54:57Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:54:57Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition challenges.acme.cert-manager.io:
        metadata: {creationTimestamp: '2026-06-01T11:55:00Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:55:00Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:55:01Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition clustergroups.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:42Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:42Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition clusterissuers.cert-manager.io:
        metadata: {creationTimestamp: '2026-06-01T11:54:59Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:54:59Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:55:00Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition clusterregistrations.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:42Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition clusterregistrationtokens.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:42Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition clusters.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:55Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:55Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:55Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition clusters.management.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:54Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:54Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:55Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition clusters.provisioning.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:53Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:54Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:54Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition contents.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:42Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition gitreporestrictions.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:42Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition gitrepos.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:43Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition globalrolebindings.management.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:41Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:41Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:41Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition helmops.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:43Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition imagescans.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:43Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition issuers.cert-manager.io:
        metadata: {creationTimestamp: '2026-06-01T11:54:58Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:54:58Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:54:59Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition machines.cluster.x-k8s.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:41Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:41Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:41Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition orders.acme.cert-manager.io:
        metadata: {creationTimestamp: '2026-06-01T11:55:00Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:55:00Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:55:01Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition policies.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:43Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition schedules.fleet.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:43Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:43Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition settings.management.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:41Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:41Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:41Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition users.management.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:56:54Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:56:54Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:56:55Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      CustomResourceDefinition widgets.storefront.example.com:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: NamesAccepted, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: NoConflicts, message: no
              conflicts found}
          - {type: Established, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: InitialNamesAccepted,
            message: the initial names have been accepted}
      Service storefront/converter:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
    expect:
      verdict: stuck
      cause: control-plane-firewall
      culprit: MutatingWebhookConfiguration storefront-vault-agent-injector-cfg
      certainty: likely
      says: [--project example-project, ^gke-shop-prod, recreate the pods, fail_open_count]
  report:
    ask: triage storefront
    kinds:
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      shortNames: [cr, crs]
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      shortNames: [cert, certs]
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      namespaced: false
      shortNames: [ciss]
    - apiVersion: cert-manager.io/v1
      kind: Issuer
      shortNames: [iss]
    - {apiVersion: provisioning.cattle.io/v1, kind: Cluster}
    errors:
    - {resource: ingresses.networking.k8s.io, namespace: storefront, status: 403, message: 'ingresses.networking.k8s.io is
        forbidden: User "limited-a20319" cannot list resource "ingresses" in API group "networking.k8s.io" in the namespace
        "storefront"'}
    - {resource: issuers.cert-manager.io, namespace: storefront, status: 403, message: 'issuers.cert-manager.io is forbidden:
        User "limited-a20319" cannot list resource "issuers" in API group "cert-manager.io" in the namespace "storefront"'}
    - {resource: podtemplates, namespace: storefront, status: 403, message: 'podtemplates is forbidden: User "limited-a20319"
        cannot list resource "podtemplates" in API group "" in the namespace "storefront"'}
    - {resource: persistentvolumeclaims, namespace: storefront, status: 403, message: 'persistentvolumeclaims is forbidden:
        User "limited-a20319" cannot list resource "persistentvolumeclaims" in API group "" in the namespace "storefront"'}
    - {resource: endpoints, namespace: storefront, status: 403, message: 'endpoints is forbidden: User "limited-a20319" cannot
        list resource "endpoints" in API group "" in the namespace "storefront"'}
    - {resource: replicationcontrollers, namespace: storefront, status: 403, message: 'replicationcontrollers is forbidden:
        User "limited-a20319" cannot list resource "replicationcontrollers" in API group "" in the namespace "storefront"'}
    - {resource: resourceclaims.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaims.resource.k8s.io
        is forbidden: User "limited-a20319" cannot list resource "resourceclaims" in API group "resource.k8s.io" in the namespace
        "storefront"'}
    - {resource: csistoragecapacities.storage.k8s.io, namespace: storefront, status: 403, message: 'csistoragecapacities.storage.k8s.io
        is forbidden: User "limited-a20319" cannot list resource "csistoragecapacities" in API group "storage.k8s.io" in the
        namespace "storefront"'}
    - {resource: resourceclaimtemplates.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaimtemplates.resource.k8s.io
        is forbidden: User "limited-a20319" cannot list resource "resourceclaimtemplates" in API group "resource.k8s.io" in
        the namespace "storefront"'}
    - {resource: challenges.acme.cert-manager.io, namespace: storefront, status: 403, message: 'challenges.acme.cert-manager.io
        is forbidden: User "limited-a20319" cannot list resource "challenges" in API group "acme.cert-manager.io" in the namespace
        "storefront"'}
    - {resource: orders.acme.cert-manager.io, namespace: storefront, status: 403, message: 'orders.acme.cert-manager.io is
        forbidden: User "limited-a20319" cannot list resource "orders" in API group "acme.cert-manager.io" in the namespace
        "storefront"'}
    - {resource: appprojects.argoproj.io, namespace: storefront, status: 403, message: 'appprojects.argoproj.io is forbidden:
        User "limited-a20319" cannot list resource "appprojects" in API group "argoproj.io" in the namespace "storefront"'}
    - {resource: certificaterequests.cert-manager.io, namespace: storefront, status: 403, message: 'certificaterequests.cert-manager.io
        is forbidden: User "limited-a20319" cannot list resource "certificaterequests" in API group "cert-manager.io" in the
        namespace "storefront"'}
    - {resource: bundlenamespacemappings.fleet.cattle.io, namespace: storefront, status: 403, message: 'bundlenamespacemappings.fleet.cattle.io
        is forbidden: User "limited-a20319" cannot list resource "bundlenamespacemappings" in API group "fleet.cattle.io"
        in the namespace "storefront"'}
    - {resource: clusterregistrations.fleet.cattle.io, namespace: storefront, status: 403, message: 'clusterregistrations.fleet.cattle.io
        is forbidden: User "limited-a20319" cannot list resource "clusterregistrations" in API group "fleet.cattle.io" in
        the namespace "storefront"'}
    - {resource: machines.cluster.x-k8s.io, namespace: storefront, status: 403, message: 'machines.cluster.x-k8s.io is forbidden:
        User "limited-a20319" cannot list resource "machines" in API group "cluster.x-k8s.io" in the namespace "storefront"'}
    - {resource: clustergroups.fleet.cattle.io, namespace: storefront, status: 403, message: 'clustergroups.fleet.cattle.io
        is forbidden: User "limited-a20319" cannot list resource "clustergroups" in API group "fleet.cattle.io" in the namespace
        "storefront"'}
    - {resource: bundles.fleet.cattle.io, namespace: storefront, status: 403, message: 'bundles.fleet.cattle.io is forbidden:
        User "limited-a20319" cannot list resource "bundles" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: gitreporestrictions.fleet.cattle.io, namespace: storefront, status: 403, message: 'gitreporestrictions.fleet.cattle.io
        is forbidden: User "limited-a20319" cannot list resource "gitreporestrictions" in API group "fleet.cattle.io" in the
        namespace "storefront"'}
    - {resource: clusters.fleet.cattle.io, namespace: storefront, status: 403, message: 'clusters.fleet.cattle.io is forbidden:
        User "limited-a20319" cannot list resource "clusters" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: policies.fleet.cattle.io, namespace: storefront, status: 403, message: 'policies.fleet.cattle.io is forbidden:
        User "limited-a20319" cannot list resource "policies" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: widgets.storefront.example.com, namespace: storefront, status: 403, message: 'widgets.storefront.example.com
        is forbidden: User "limited-a20319" cannot list resource "widgets" in API group "storefront.example.com" in the namespace
        "storefront"'}
    - {resource: clusterregistrationtokens.fleet.cattle.io, namespace: storefront, status: 403, message: 'clusterregistrationtokens.fleet.cattle.io
        is forbidden: User "limited-a20319" cannot list resource "clusterregistrationtokens" in API group "fleet.cattle.io"
        in the namespace "storefront"'}
    - {resource: gitrepos.fleet.cattle.io, namespace: storefront, status: 403, message: 'gitrepos.fleet.cattle.io is forbidden:
        User "limited-a20319" cannot list resource "gitrepos" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: clusters.provisioning.cattle.io, namespace: storefront, status: 403, message: 'clusters.provisioning.cattle.io
        is forbidden: User "limited-a20319" cannot list resource "clusters" in API group "provisioning.cattle.io" in the namespace
        "storefront"'}
    - {resource: poddisruptionbudgets.policy, namespace: storefront, status: 403, message: 'poddisruptionbudgets.policy is
        forbidden: User "limited-a20319" cannot list resource "poddisruptionbudgets" in API group "policy" in the namespace
        "storefront"'}
    - {resource: helmops.fleet.cattle.io, namespace: storefront, status: 403, message: 'helmops.fleet.cattle.io is forbidden:
        User "limited-a20319" cannot list resource "helmops" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: schedules.fleet.cattle.io, namespace: storefront, status: 403, message: 'schedules.fleet.cattle.io is forbidden:
        User "limited-a20319" cannot list resource "schedules" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: imagescans.fleet.cattle.io, namespace: storefront, status: 403, message: 'imagescans.fleet.cattle.io is forbidden:
        User "limited-a20319" cannot list resource "imagescans" in API group "fleet.cattle.io" in the namespace "storefront"'}
    - {resource: clusters.provisioning.cattle.io, status: 403, message: 'clusters.provisioning.cattle.io is forbidden: User
        "limited-a20319" cannot list resource "clusters" in API group "provisioning.cattle.io" at the cluster scope'}
    texts: {}
    remove: [Namespace operators, Namespace backoffice, Namespace tooling, CustomResourceDefinition applications.argoproj.io,
      CustomResourceDefinition appprojects.argoproj.io, CustomResourceDefinition bundledeployments.fleet.cattle.io, CustomResourceDefinition
        bundlenamespacemappings.fleet.cattle.io, CustomResourceDefinition bundles.fleet.cattle.io, CustomResourceDefinition
        certificaterequests.cert-manager.io, CustomResourceDefinition certificates.cert-manager.io, CustomResourceDefinition
        challenges.acme.cert-manager.io, CustomResourceDefinition clustergroups.fleet.cattle.io, CustomResourceDefinition
        clusterissuers.cert-manager.io, CustomResourceDefinition clusterregistrations.fleet.cattle.io, CustomResourceDefinition
        clusterregistrationtokens.fleet.cattle.io, CustomResourceDefinition clusters.fleet.cattle.io, CustomResourceDefinition
        clusters.management.cattle.io, CustomResourceDefinition clusters.provisioning.cattle.io, CustomResourceDefinition
        contents.fleet.cattle.io, CustomResourceDefinition gitreporestrictions.fleet.cattle.io, CustomResourceDefinition gitrepos.fleet.cattle.io,
      CustomResourceDefinition globalrolebindings.management.cattle.io, CustomResourceDefinition helmops.fleet.cattle.io,
      CustomResourceDefinition imagescans.fleet.cattle.io, CustomResourceDefinition issuers.cert-manager.io, CustomResourceDefinition
        machines.cluster.x-k8s.io, CustomResourceDefinition orders.acme.cert-manager.io, CustomResourceDefinition policies.fleet.cattle.io,
      CustomResourceDefinition schedules.fleet.cattle.io, CustomResourceDefinition settings.management.cattle.io, CustomResourceDefinition
        users.management.cattle.io, CustomResourceDefinition widgets.storefront.example.com]
    change:
      Pod storefront/billing-57f886958c-z475n:
        metadata: {creationTimestamp: '2026-06-01T11:59:01Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z'}
          startTime: '2026-06-01T11:59:01Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:01Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Pod storefront/vault-agent-injector-78bfcc8ccc-tdzcb:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z'}
          startTime: '2026-06-01T11:58:59Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:58:59Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Service storefront/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
      Service storefront/converter:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
      Service storefront/otel:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
      Service storefront/vault-agent-injector:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
      ReplicaSet storefront/billing-57f886958c:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
      Deployment storefront/billing:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:02Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "billing-57f886958c" has successfully progressed.}
      Deployment storefront/vault-agent-injector:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "vault-agent-injector-78bfcc8ccc" has successfully progressed.}
      MutatingWebhookConfiguration storefront-vault-agent-injector-cfg:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
      ValidatingWebhookConfiguration storefront-cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
      ValidatingWebhookConfiguration storefront-otel:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
      Node gke-shop-prod-default-pool-1a2b3c4d-x9k2:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:59Z', lastTransitionTime: '2026-06-01T11:58:59Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:59Z', lastTransitionTime: '2026-06-01T11:58:59Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:59Z', lastTransitionTime: '2026-06-01T11:58:59Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:59Z', lastTransitionTime: '2026-06-01T11:58:59Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: vault-agent-injector-78bfcc8ccc
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:58:59Z'
        labels: {app: vault-agent-injector, pod-template-hash: 78bfcc8ccc}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: vault-agent-injector, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: vault-agent-injector, pod-template-hash: 78bfcc8ccc}
        template:
          metadata:
            labels: {app: vault-agent-injector, pod-template-hash: 78bfcc8ccc}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {containerPort: 25780, protocol: TCP}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: cert-manager-pgqqc
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:58:59Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: cert-manager}
        annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:58:59Z'}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: cert-manager, controller: true}
      addressType: IPv4
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: converter-qvw5t
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:58:59Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: converter}
        annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:58:59Z'}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: converter, controller: true}
      addressType: IPv4
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: otel-vt9b7
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:58:59Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: otel}
        annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:58:59Z'}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: otel, controller: true}
      addressType: IPv4
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: vault-agent-injector-hzz2r
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:58:59Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: vault-agent-injector}
        annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:58:59Z'}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: vault-agent-injector, controller: true}
      addressType: IPv4
      endpoints:
      - addresses: [198.18.0.101]
        conditions: {ready: true, serving: true, terminating: false}
        targetRef: {kind: Pod, namespace: storefront, name: vault-agent-injector-78bfcc8ccc-tdzcb}
        nodeName: node-1
      ports:
      - {name: main, protocol: TCP, port: 25780}
    expect:
      rows: [webhook-backend-gone, webhook-backend-gone, control-plane-firewall]
      says: [control-plane-firewall]
