about: Denials and a bad certificate are not taken for leftovers.
ask: why-stuck ns storefront
expect:
  verdict: stuck
  cause: webhook-certificate-invalid
  culprit: ValidatingWebhookConfiguration hook5ea33d
  certainty: confirmed
  also: [webhook-denied, admission-policy-denied]
  says: [ledgers are kept for seven years]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:03Z'
    deletionTimestamp: '2026-06-01T11:59:04Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status:
    phase: Terminating
    conditions:
    - {type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ResourcesDiscovered,
      message: All resources successfully discovered}
    - {type: NamespaceDeletionGroupVersionParsingFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ParsedGroupVersions,
      message: All legacy kube types successfully parsed}
    - {type: NamespaceDeletionContentFailure, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContentDeletionFailed,
      message: 'Failed to delete all resource types, 3 remaining: Internal error occurred: failed calling webhook "hook5ea33d.sandbox.example":
        failed to call webhook: Post "https://old.operators.svc:24716/validate?timeout=5s": tls: failed to verify certificate:
        x509: certificate has expired or is not yet valid: current time 2026-06-01T11:59:10Z is after 2026-05-31T11:59:04Z,
        admission webhook "hook3666a9.sandbox.example" denied the request: ledgers are kept for seven years, services "Unknown"
        is forbidden: ValidatingAdmissionPolicy ''keep9a6ef4'' with binding ''keep9a6ef4'' denied request: services stay'}
    - {type: NamespaceContentRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContentRemoved,
      message: All content successfully removed}
    - {type: NamespaceFinalizersRemaining, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContentHasNoFinalizers,
      message: All content-preserving finalizers finished}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: ledger, namespace: storefront, creationTimestamp: '2026-06-01T11:59:03Z'}
- apiVersion: v1
  kind: Secret
  metadata: {name: key, namespace: storefront, creationTimestamp: '2026-06-01T11:59:03Z'}
  type: Opaque
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: storefront, creationTimestamp: '2026-06-01T11:59:03Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 25382, targetPort: 25382}
    selector: {app: web}
    clusterIP: 127.77.61.37
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: hook3666a9, generation: 1, creationTimestamp: '2026-06-01T11:59:04Z'}
  webhooks:
  - name: hook3666a9.sandbox.example
    clientConfig:
      service: {namespace: operators, name: guard, path: /validate, port: 29346}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVV1lrRUQ3Tk52T3R0dTBHYW1rOCsyOEswcFhFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TWpoYUZ3MHlOekV5TWprdwpOVEU0TWpoYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTa3ErdVRRY2c3cGJVNEhiZ1FsUVN1ZSsrUTk1YVNtdkd5WEZudWtGODZXaHEzbHA2dkovcVIKWm1Famp6bHhBaG1FVktGTDlhcUhHTEhkZHRpVEE0dC9vMEl3UURBZEJnTlZIUTRFRmdRVVVkeExGc3NEMUZRVQo4aGpoVkEzb3g2TE9MVGd3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUpCdnRlZTllaFdNMURKNE5YTkE3elpYbkI3QjAvK29QMkROMDI5MmJseUcKQWlFQTlYOFJFdmtJNURLbE9oVlVONkc0bS9KTlR4bGNpaXVXTGI1ZTJPbjkrTXc9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: hook5ea33d, generation: 1, creationTimestamp: '2026-06-01T11:59:04Z'}
  webhooks:
  - name: hook5ea33d.sandbox.example
    clientConfig:
      service: {namespace: operators, name: old, path: /validate, port: 24716}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVSWtFUGgyMkVBNEtqaWdXbzM2MXA0d2hLRWY4d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TWpsYUZ3MHlOekV5TWprdwpOVEU0TWpsYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTd2FFMjIwd0loa3o4UVZaNGQwYUJGVlZDTEJERWZ3WHdzYjVBNXk1QTk4eHYydjdGTzBEWkUKL091RFI2SG5rc0ZRNUdqWkxUUzJmVlpZWE1OK1BEc3RvMEl3UURBZEJnTlZIUTRFRmdRVVUwUVlNMWtGSkxxWAp1RE5sRHNyRjY5TUI5RkF3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUlhdWZ2MTJWYTBtamZacUZFMGZWWHgya1VNMEtkeUdvZFFNcUhremxpUHQKQWlFQXBhSzF5STRIMFlrTmdvM3lDZndJS3JTa0ZWeXVyek4rb1VmL3FxbC8vdTg9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    rules:
    - operations: [UPDATE, DELETE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [secrets]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Service
  metadata: {name: guard, namespace: operators, creationTimestamp: '2026-06-01T11:59:03Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 29346, targetPort: 29346}
    selector: {app: guard}
    clusterIP: 127.77.198.255
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: guard-d85475889-p2k5c
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
    labels: {app: guard, pod-template-hash: d85475889}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-d85475889, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 29346, protocol: TCP}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
    podIP: 198.18.0.50
    startTime: '2026-06-01T11:59:04Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:04Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:03Z'
    labels: {app: guard}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guard}
    template:
      metadata:
        labels: {app: guard}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 29346, protocol: TCP}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "guard-d85475889" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: old
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
    labels: {app: old}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: old}
    template:
      metadata:
        labels: {app: old}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 24716, protocol: TCP}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "old-8496df9fc7" has successfully progressed.}
- apiVersion: v1
  kind: Service
  metadata: {name: old, namespace: operators, creationTimestamp: '2026-06-01T11:59:04Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 24716, targetPort: 24716}
    selector: {app: old}
    clusterIP: 127.77.123.25
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: old-8496df9fc7-gm7f7
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
    labels: {app: old, pod-template-hash: 8496df9fc7}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: old-8496df9fc7, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 24716, protocol: TCP}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
    podIP: 198.18.0.51
    startTime: '2026-06-01T11:59:04Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:04Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: keep9a6ef4, generation: 1, creationTimestamp: '2026-06-01T11:59:03Z'}
  spec:
    matchConstraints:
      namespaceSelector: {}
      objectSelector: {}
      resourceRules:
      - operations: [DELETE]
        apiGroups: ['']
        apiVersions: ['*']
        resources: [services]
        scope: '*'
      matchPolicy: Equivalent
    validations:
    - {expression: 'false', message: services stay}
    failurePolicy: Fail
  status: {}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: keep9a6ef4, generation: 1, creationTimestamp: '2026-06-01T11:59:03Z'}
  spec:
    policyName: keep9a6ef4
    matchResources:
      namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: storefront}
      objectSelector: {}
      matchPolicy: Equivalent
    validationActions: [Deny]
