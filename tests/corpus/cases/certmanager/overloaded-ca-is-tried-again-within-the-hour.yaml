about: An overloaded ca is tried again within the hour.
ask: why-stuck cert certs-4ed4f6/site-c8848a-tls
expect:
  verdict: stuck
  cause: acme-rate-limited
  culprit: Certificate certs-4ed4f6/site-c8848a-tls
  certainty: confirmed
  says: [no quota is used up]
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
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-c8848a-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-c8848a.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-c8848a}
    secretName: site-c8848a-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'The certificate request has failed to complete and will be retried:
        Failed to wait for order resource "x" to become ready: order is in "errored" state: Failed to create Order: 503 urn:ietf:params:acme:error:rateLimited:
        Service busy; retry later.', reason: Failed, status: 'False', type: Issuing}
    failedIssuanceAttempts: 3
    lastFailureTime: '2026-06-01T11:54:10Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-c8848a-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-c8848a-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-c8848a-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-c8848a}
    request: WyJzaXRlLWM4ODQ4YS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'Failed to wait for order resource "x" to become ready: order
        is in "errored" state: Failed to create Order: 503 urn:ietf:params:acme:error:rateLimited: Service busy; retry later.',
      reason: Failed, status: 'False', type: Ready}
    failureTime: '2026-06-01T11:54:10Z'
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-c8848a-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-c8848a-tls-1-119986809
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-c8848a-tls-1}
  spec:
    dnsNames: [site-c8848a.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-c8848a}
    request: WyJzaXRlLWM4ODQ4YS5leGFtcGxlLmNvbSJd
  status: {reason: 'Failed to create Order: 503 urn:ietf:params:acme:error:rateLimited: Service busy; retry later.', state: errored}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-c8848a}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - dns01:
          route53: {region: eu-west-1}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: v1
  kind: Event
  metadata: {name: site-3ea096-tls.6442621fa2c67c71, namespace: certs-4ed4f6, creationTimestamp: '2026-06-01T11:59:06Z'}
  involvedObject: {kind: Certificate, namespace: certs-4ed4f6, name: site-3ea096-tls, apiVersion: cert-manager.io/v1}
  reason: CannotRegenerateKey
  message: 'User intervention required: existing private key does not match. Set rotationPolicy to Always'
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:59:06Z'
  lastTimestamp: '2026-06-01T11:59:06Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Event
  metadata: {name: site-b513a5-tls-1-85242472-3701909.a04ef9fba9f1ac8b, namespace: certs-4ed4f6, creationTimestamp: '2026-06-01T11:58:50Z'}
  involvedObject: {kind: Challenge, namespace: certs-4ed4f6, name: site-b513a5-tls-1-85242472-3701909, apiVersion: acme.cert-manager.io/v1}
  reason: Failed
  message: 'Accepting challenge authorization failed: acme: authorization error for site-b513a5.example.com: 400 urn:ietf:params:acme:error:dns:
    DNS problem: SERVFAIL looking up CAA for example.com'
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:58:50Z'
  lastTimestamp: '2026-06-01T11:58:50Z'
  count: 1
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-4ed4f6
    generation: 1
    creationTimestamp: '2026-06-01T11:58:35Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:35Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:35Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  issuance-backing-off:
    change:
      Certificate certs-4ed4f6/site-c8848a-tls:
        metadata: {creationTimestamp: '2026-06-01T11:29:10Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:29:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
          - {lastTransitionTime: '2026-06-01T11:24:10Z', message: 'The certificate request has failed to complete and will
              be retried: Failed to wait for order resource "x" to become ready: order is in "errored" state: Failed to create
              Order: 503 urn:ietf:params:acme:error:rateLimited: Service busy; retry later.', reason: Failed, status: 'False',
            type: Issuing}
          lastFailureTime: '2026-06-01T11:24:10Z'
      CertificateRequest certs-4ed4f6/site-c8848a-tls-1:
        metadata: {creationTimestamp: '2026-06-01T11:29:10Z'}
        status:
          conditions:
          - {reason: cert-manager.io, status: 'True', type: Approved}
          - {lastTransitionTime: '2026-06-01T11:24:10Z', message: 'Failed to wait for order resource "x" to become ready:
              order is in "errored" state: Failed to create Order: 503 urn:ietf:params:acme:error:rateLimited: Service busy;
              retry later.', reason: Failed, status: 'False', type: Ready}
          failureTime: '2026-06-01T11:24:10Z'
      Order certs-4ed4f6/site-c8848a-tls-1-119986809:
        metadata: {creationTimestamp: '2026-06-01T11:29:10Z'}
      ClusterIssuer site-c8848a:
        metadata: {creationTimestamp: '2026-06-01T11:29:10Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:29:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Event certs-4ed4f6/site-3ea096-tls.6442621fa2c67c71:
        metadata: {creationTimestamp: '2026-06-01T11:29:06Z'}
        firstTimestamp: '2026-06-01T11:29:06Z'
        lastTimestamp: '2026-06-01T11:29:06Z'
      Event certs-4ed4f6/site-b513a5-tls-1-85242472-3701909.a04ef9fba9f1ac8b:
        metadata: {creationTimestamp: '2026-06-01T11:28:50Z'}
        firstTimestamp: '2026-06-01T11:28:50Z'
        lastTimestamp: '2026-06-01T11:28:50Z'
      Deployment certs-4ed4f6/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:28:35Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:28:35Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:28:35Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      culprit: Certificate certs-4ed4f6/site-c8848a-tls
      certainty: confirmed
      plan: renew-certificate
      steps: [patch Certificate certs-4ed4f6/site-c8848a-tls]
