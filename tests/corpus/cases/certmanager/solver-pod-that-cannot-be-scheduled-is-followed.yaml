about: A solver pod that cannot be scheduled is followed.
ask: why-stuck cert certs-808f02/site-ba3c39-tls
expect:
  verdict: stuck
  cause: scheduling-node-selector
  culprit: Pod certs-808f02/cm-acme-http-solver-61911
  certainty: confirmed
  says: [pool]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-ba3c39-tls, namespace: certs-808f02}
  spec:
    dnsNames: [site-ba3c39.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-ba3c39}
    secretName: site-ba3c39-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-ba3c39-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-ba3c39-tls-1
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-ba3c39-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-ba3c39}
    request: WyJzaXRlLWJhM2MzOS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-ba3c39-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-ba3c39-tls-1-183652257
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-ba3c39-tls-1}
  spec:
    dnsNames: [site-ba3c39.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-ba3c39}
    request: WyJzaXRlLWJhM2MzOS5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-ba3c39-tls-1-183652257-21171295
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-ba3c39-tls-1-183652257}
  spec:
    authorizationURL: https://acme.example/authorization/169884311
    dnsName: site-ba3c39.example.com
    issuerRef: {kind: ClusterIssuer, name: site-ba3c39}
    key: 169884311.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: site-ba3c39}
    token: '169884311'
    type: HTTP-01
    url: https://acme.example/challenge/169884311
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''503'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-ba3c39}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-ba3c39}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-61911
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '61911', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-ba3c39-tls-1-183652257-21171295, controller: true}
  spec:
    ingressClassName: site-ba3c39
    rules:
    - host: site-ba3c39.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/169884311
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-61911
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-ba3c39, namespace: certs-808f02, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ingressClassName: site-ba3c39
    tls:
    - hosts: [site-ba3c39.example.com]
      secretName: site-ba3c39-tls
    rules:
    - host: site-ba3c39.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-ba3c39
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-ba3c39, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cm-acme-http-solver-61911
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '61911', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-ba3c39-tls-1-183652257-21171295, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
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
  metadata: {name: cm-acme-http-solver-61911.18f5a197b160bc4a, namespace: certs-808f02, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: certs-808f02, name: cm-acme-http-solver-61911, apiVersion: v1}
  reason: FailedScheduling
  message: '0/1 nodes are available: 1 node(s) didn''t match Pod''s node affinity/selector. no new claims to deallocate, preemption:
    0/1 nodes are available: 1 Preemption is not helpful for scheduling.'
  type: Warning
  eventTime: '2026-06-01T11:59:10.092417Z'
  action: Scheduling
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:26Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:26Z', lastTransitionTime: '2026-06-01T11:58:26Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:26Z', lastTransitionTime: '2026-06-01T11:58:26Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:26Z', lastTransitionTime: '2026-06-01T11:58:26Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:26Z', lastTransitionTime: '2026-06-01T11:58:26Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:58:53Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
