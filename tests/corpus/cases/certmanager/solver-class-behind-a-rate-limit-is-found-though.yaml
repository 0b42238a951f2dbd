about: The solver class behind a rate limit is found though its challenges are gone.
ask: why-stuck cert certs-4ed4f6/site-a4f6c1-tls
expect:
  verdict: stuck
  cause: solver-class-wrong
  culprit: ClusterIssuer site-a4f6c1
  certainty: confirmed
  also: [acme-rate-limited]
kinds:
- {apiVersion: acme.cert-manager.io/v1, kind: Challenge}
- {apiVersion: acme.cert-manager.io/v1, kind: Order}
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
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-a4f6c1-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-a4f6c1.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-a4f6c1}
    secretName: site-a4f6c1-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'The certificate request has failed to complete and will be retried:
        Failed to wait for order resource "x" to become ready: order is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited:
        Error creating new order :: too many failed authorizations recently', reason: Failed, status: 'False', type: Issuing}
    failedIssuanceAttempts: 3
    lastFailureTime: '2026-06-01T11:54:10Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-a4f6c1-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-a4f6c1-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-a4f6c1-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-a4f6c1}
    request: WyJzaXRlLWE0ZjZjMS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'Failed to wait for order resource "x" to become ready: order
        is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order
        :: too many failed authorizations recently', reason: Failed, status: 'False', type: Ready}
    failureTime: '2026-06-01T11:54:10Z'
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-a4f6c1-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-a4f6c1-tls-1-161058747
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-a4f6c1-tls-1}
  spec:
    dnsNames: [site-a4f6c1.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-a4f6c1}
    request: WyJzaXRlLWE0ZjZjMS5leGFtcGxlLmNvbSJd
  status: {reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order :: too many
      failed authorizations recently', state: errored}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-a4f6c1}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: from-a-tutorial}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-a4f6c1, namespace: certs-4ed4f6, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ingressClassName: site-a4f6c1
    tls:
    - hosts: [site-a4f6c1.example.com]
      secretName: site-a4f6c1-tls
    rules:
    - host: site-a4f6c1.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-a4f6c1
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-a4f6c1, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: v1
  kind: Event
  metadata: {name: site-3ea096-tls.6442621fa2c67c71, namespace: certs-4ed4f6, creationTimestamp: '2026-06-01T11:59:09Z'}
  involvedObject: {kind: Certificate, namespace: certs-4ed4f6, name: site-3ea096-tls, apiVersion: cert-manager.io/v1}
  reason: CannotRegenerateKey
  message: 'User intervention required: existing private key does not match. Set rotationPolicy to Always'
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:59:09Z'
  lastTimestamp: '2026-06-01T11:59:09Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Event
  metadata: {name: site-b513a5-tls-1-85242472-3701909.a04ef9fba9f1ac8b, namespace: certs-4ed4f6, creationTimestamp: '2026-06-01T11:58:53Z'}
  involvedObject: {kind: Challenge, namespace: certs-4ed4f6, name: site-b513a5-tls-1-85242472-3701909, apiVersion: acme.cert-manager.io/v1}
  reason: Failed
  message: 'Accepting challenge authorization failed: acme: authorization error for site-b513a5.example.com: 400 urn:ietf:params:acme:error:dns:
    DNS problem: SERVFAIL looking up CAA for example.com'
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:58:53Z'
  lastTimestamp: '2026-06-01T11:58:53Z'
  count: 1
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-4ed4f6
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
