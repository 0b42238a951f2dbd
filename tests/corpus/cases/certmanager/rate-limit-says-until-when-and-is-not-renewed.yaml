about: A rate limit says until when and is not renewed into.
ask: why-stuck cert certs-4ed4f6/site-781302-tls
expect:
  verdict: stuck
  cause: acme-rate-limited
  culprit: Certificate certs-4ed4f6/site-781302-tls
  certainty: confirmed
  says: [staging]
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
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-781302-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-781302.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-781302}
    secretName: site-781302-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'The certificate request has failed to complete and will be retried:
        Failed to wait for order resource "x" to become ready: order is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited:
        Error creating new order :: too many certificates (5) already issued, retry after 2027-01-01 05:14:31 UTC: see', reason: Failed,
      status: 'False', type: Issuing}
    failedIssuanceAttempts: 3
    lastFailureTime: '2026-06-01T11:54:10Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-781302-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-781302-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-781302-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-781302}
    request: WyJzaXRlLTc4MTMwMi5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'Failed to wait for order resource "x" to become ready: order
        is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order
        :: too many certificates (5) already issued, retry after 2027-01-01 05:14:31 UTC: see', reason: Failed, status: 'False',
      type: Ready}
    failureTime: '2026-06-01T11:54:10Z'
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-781302-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-781302-tls-1-217485048
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-781302-tls-1}
  spec:
    dnsNames: [site-781302.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-781302}
    request: WyJzaXRlLTc4MTMwMi5leGFtcGxlLmNvbSJd
  status: {reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order :: too many
      certificates (5) already issued, retry after 2027-01-01 05:14:31 UTC: see', state: errored}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-781302}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-781302}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:04Z', generation: 1, name: site-587219-tls, namespace: storefront}
  spec:
    dnsNames: [site-587219.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-587219}
    secretName: site-587219-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:04Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:04Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-4ed4f6
    generation: 1
    creationTimestamp: '2026-06-01T11:58:59Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  acme-rate-limited:
    ask: cert renew certs-4ed4f6/site-781302-tls
    remove: [Certificate storefront/site-587219-tls]
    change:
      Certificate certs-4ed4f6/site-781302-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
          - {lastTransitionTime: '2026-06-01T11:54:09Z', message: 'The certificate request has failed to complete and will
              be retried: Failed to wait for order resource "x" to become ready: order is in "errored" state: Failed to create
              Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order :: too many certificates (5) already
              issued, retry after 2027-01-01 05:14:31 UTC: see', reason: Failed, status: 'False', type: Issuing}
          lastFailureTime: '2026-06-01T11:54:09Z'
      CertificateRequest certs-4ed4f6/site-781302-tls-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {reason: cert-manager.io, status: 'True', type: Approved}
          - {lastTransitionTime: '2026-06-01T11:54:09Z', message: 'Failed to wait for order resource "x" to become ready:
              order is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating
              new order :: too many certificates (5) already issued, retry after 2027-01-01 05:14:31 UTC: see', reason: Failed,
            status: 'False', type: Ready}
          failureTime: '2026-06-01T11:54:09Z'
      Order certs-4ed4f6/site-781302-tls-1-217485048:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ClusterIssuer site-781302:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-4ed4f6/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:58Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:58Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:58Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    expect:
      verdict: stuck
      cause: acme-rate-limited
      culprit: Certificate certs-4ed4f6/site-781302-tls
      certainty: confirmed
      says: [staging]
