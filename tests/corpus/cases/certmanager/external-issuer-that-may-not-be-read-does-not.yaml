about: An external issuer that may not be read does not rule out a renewal.
ask: why-stuck cert certs-79b25b/site-8f2d3a-tls
expect:
  verdict: stuck
  cause: issuance-backing-off
  culprit: Certificate certs-79b25b/site-8f2d3a-tls
  certainty: likely
  plan: renew-certificate
  steps: [patch Certificate certs-79b25b/site-8f2d3a-tls]
  says: [OriginIssuer]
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
- {apiVersion: site-8f2d3a.example/v1, kind: OriginIssuer}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-8f2d3a-tls, namespace: certs-79b25b}
  spec:
    dnsNames: [site-8f2d3a.example.com]
    issuerRef: {group: site-8f2d3a.example, kind: OriginIssuer, name: origin}
    secretName: site-8f2d3a-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'The certificate request has failed to complete and will be retried:
        unable to sign request: read: connection reset by peer', reason: Failed, status: 'False', type: Issuing}
    failedIssuanceAttempts: 3
    lastFailureTime: '2026-06-01T11:54:10Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-8f2d3a-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-8f2d3a-tls-1
    namespace: certs-79b25b
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-8f2d3a-tls}
  spec:
    issuerRef: {group: site-8f2d3a.example, kind: OriginIssuer, name: origin}
    request: WyJzaXRlLThmMmQzYS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'unable to sign request: read: connection reset by peer', reason: Failed,
      status: 'False', type: Ready}
    failureTime: '2026-06-01T11:54:10Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-79b25b
    generation: 1
    creationTimestamp: '2026-06-01T11:58:51Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:51Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:51Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
errors:
- {resource: secrets, namespace: certs-79b25b, name: site-8f2d3a-tls, status: 403, message: 'secrets "site-8f2d3a-tls" is
    forbidden: User "limited-53e5e4" cannot get resource "secrets" in API group "" in the namespace "certs-79b25b"'}
- {resource: secrets, namespace: certs-79b25b, status: 403, message: 'secrets "site-8f2d3a-tls" is forbidden: User "limited-53e5e4"
    cannot list resource "secrets" in API group "" in the namespace "certs-79b25b"'}
- {resource: originissuers.site-8f2d3a.example, namespace: certs-79b25b, name: origin, status: 403, message: 'originissuers.site-8f2d3a.example
    "origin" is forbidden: User "limited-53e5e4" cannot get resource "originissuers" in API group "site-8f2d3a.example" in
    the namespace "certs-79b25b"'}
- {resource: originissuers.site-8f2d3a.example, namespace: certs-79b25b, status: 403, message: 'originissuers.site-8f2d3a.example
    "origin" is forbidden: User "limited-53e5e4" cannot list resource "originissuers" in API group "site-8f2d3a.example" in
    the namespace "certs-79b25b"'}
variants:
  renew-certificate:
    ask: cert renew certs-79b25b/site-8f2d3a-tls
    expect:
      verdict: stuck
      cause: requested
      culprit: Certificate certs-79b25b/site-8f2d3a-tls
      certainty: confirmed
      plan: renew-certificate
      steps: [patch Certificate certs-79b25b/site-8f2d3a-tls]
      says: [OriginIssuer]
