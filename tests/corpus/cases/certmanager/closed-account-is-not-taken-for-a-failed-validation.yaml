about: A closed account is not taken for a failed validation.
ask: why-stuck cert certs-4ed4f6/site-e687d3-tls
expect: {verdict: stuck, cause: acme-account-rejected, culprit: Order certs-4ed4f6/site-e687d3-tls-1-133694514, certainty: confirmed}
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
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-e687d3-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-e687d3.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-e687d3}
    secretName: site-e687d3-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'The certificate request has failed to complete and will be retried:
        Failed to wait for order resource "x" to become ready: order is in "errored" state: 403 urn:ietf:params:acme:error:unauthorized:
        Account is not valid, has status deactivated', reason: Failed, status: 'False', type: Issuing}
    failedIssuanceAttempts: 3
    lastFailureTime: '2026-06-01T11:54:10Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-e687d3-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-e687d3-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-e687d3-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-e687d3}
    request: WyJzaXRlLWU2ODdkMy5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'Failed to wait for order resource "x" to become ready: order
        is in "errored" state: 403 urn:ietf:params:acme:error:unauthorized: Account is not valid, has status deactivated',
      reason: Failed, status: 'False', type: Ready}
    failureTime: '2026-06-01T11:54:10Z'
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-e687d3-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-e687d3-tls-1-133694514
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-e687d3-tls-1}
  spec:
    dnsNames: [site-e687d3.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-e687d3}
    request: WyJzaXRlLWU2ODdkMy5leGFtcGxlLmNvbSJd
  status: {reason: '403 urn:ietf:params:acme:error:unauthorized: Account is not valid, has status deactivated', state: errored}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-e687d3}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-e687d3}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-4ed4f6
    generation: 1
    creationTimestamp: '2026-06-01T11:58:36Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:36Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:36Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
