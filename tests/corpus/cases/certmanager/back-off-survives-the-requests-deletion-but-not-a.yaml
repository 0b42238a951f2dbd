about: Back off survives the requests deletion but not a renewal.
ask: why-stuck cert storefront/site-4a6c7b-tls
expect:
  verdict: stuck
  cause: issuance-backing-off
  culprit: Certificate storefront/site-4a6c7b-tls
  certainty: likely
  plan: renew-certificate
  steps: [patch Certificate storefront/site-4a6c7b-tls]
  says: [tries again by itself in 3 hours]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-4a6c7b-tls, namespace: storefront}
  spec:
    dnsNames: [site-4a6c7b.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-4a6c7b}
    secretName: site-4a6c7b-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'The certificate request has failed to complete and will be retried:
        Failed to sign certificate request: unable to sign request: read tcp: read: connection reset by peer', reason: Failed,
      status: 'False', type: Issuing}
    failedIssuanceAttempts: 3
    lastFailureTime: '2026-06-01T11:54:10Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-4a6c7b-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-4a6c7b-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-4a6c7b-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-4a6c7b}
    request: WyJzaXRlLTRhNmM3Yi5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'Failed to sign certificate request: unable to sign request: read
        tcp: read: connection reset by peer', reason: Failed, status: 'False', type: Ready}
    failureTime: '2026-06-01T11:54:10Z'
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-4a6c7b}
  spec:
    selfSigned: {}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-70ac7b
    generation: 1
    creationTimestamp: '2026-06-01T11:58:24Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:25Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  issuance-backing-off:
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
    remove: [CertificateRequest storefront/site-4a6c7b-tls-1]
    change:
      Certificate storefront/site-4a6c7b-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
          - {lastTransitionTime: '2026-06-01T11:54:09Z', message: 'The certificate request has failed to complete and will
              be retried: Failed to sign certificate request: unable to sign request: read tcp: read: connection reset by
              peer', reason: Failed, status: 'False', type: Issuing}
          lastFailureTime: '2026-06-01T11:54:09Z'
      ClusterIssuer site-4a6c7b:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-70ac7b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:23Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:24Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:24Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      culprit: Certificate storefront/site-4a6c7b-tls
      certainty: likely
      plan: renew-certificate
      steps: [patch Certificate storefront/site-4a6c7b-tls]
      says: [tries again by itself in 3 hours]
