about: A controller that cannot start is followed to its cause.
ask: why-stuck cert storefront/site-cf824a-tls
expect:
  verdict: stuck
  cause: scheduling-node-selector
  culprit: Deployment storefront/cert-manager
  certainty: confirmed
  also: [cert-manager-down]
  says: [pool=none]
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
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-cf824a-tls, namespace: storefront}
  spec:
    dnsNames: [site-cf824a.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-cf824a}
    secretName: site-cf824a-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-cf824a}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-cf824a}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager}
    template:
      metadata:
        labels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager}
      spec:
        containers:
        - name: app
          image: registry.example/cert-manager-controller:v1.21.1
          args: [--cluster-resource-namespace=$(POD_NAMESPACE)]
          env:
          - name: POD_NAMESPACE
            valueFrom:
              fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
        restartPolicy: Always
        nodeSelector: {pool: none}
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "cert-manager-5b6bc497b5" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: cert-manager-5b6bc497b5
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager, pod-template-hash: 5b6bc497b5}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: cert-manager, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager, pod-template-hash: 5b6bc497b5}
    template:
      metadata:
        labels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager, pod-template-hash: 5b6bc497b5}
      spec:
        containers:
        - name: app
          image: registry.example/cert-manager-controller:v1.21.1
          args: [--cluster-resource-namespace=$(POD_NAMESPACE)]
          env:
          - name: POD_NAMESPACE
            valueFrom:
              fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
        restartPolicy: Always
        nodeSelector: {pool: none}
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cert-manager-5b6bc497b5-pjn9x
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager, pod-template-hash: 5b6bc497b5}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: cert-manager-5b6bc497b5, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/cert-manager-controller:v1.21.1
      args: [--cluster-resource-namespace=$(POD_NAMESPACE)]
      env:
      - name: POD_NAMESPACE
        valueFrom:
          fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
    restartPolicy: Always
    nodeSelector: {pool: none}
    serviceAccountName: default
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: Unschedulable,
      message: '0/1 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector. no new claims to deallocate,
        preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.'}
- apiVersion: v1
  kind: Event
  metadata: {name: cert-manager-5b6bc497b5-pjn9x.18f5a1d2b1ab9dcf, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: storefront, name: cert-manager-5b6bc497b5-pjn9x, apiVersion: v1}
  reason: FailedScheduling
  message: '0/1 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector. no new claims to deallocate, preemption:
    0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
  type: Warning
  eventTime: '2026-06-01T11:59:10.500395Z'
  action: Scheduling
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:54:13Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:13Z', lastTransitionTime: '2026-06-01T11:54:13Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:13Z', lastTransitionTime: '2026-06-01T11:54:13Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:13Z', lastTransitionTime: '2026-06-01T11:54:13Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:13Z', lastTransitionTime: '2026-06-01T11:54:13Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
