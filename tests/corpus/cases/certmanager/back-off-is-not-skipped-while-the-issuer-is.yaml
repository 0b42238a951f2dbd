about: Back off is not skipped while the issuer is still down.
ask: why-stuck cert certs-4ed4f6/site-f67484-tls
expect:
  verdict: stuck
  cause: issuer-not-ready
  culprit: ClusterIssuer site-f67484
  certainty: confirmed
  says: [can't reach the server]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-f67484-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-f67484.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-f67484}
    secretName: site-f67484-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'The certificate request has failed to complete and will be retried:
        read: connection reset by peer', reason: Failed, status: 'False', type: Issuing}
    failedIssuanceAttempts: 3
    lastFailureTime: '2026-06-01T11:54:10Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-f67484-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-f67484-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-f67484-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-f67484}
    request: WyJzaXRlLWY2NzQ4NC5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'read: connection reset by peer', reason: Failed, status: 'False',
      type: Ready}
    failureTime: '2026-06-01T11:54:10Z'
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-f67484}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-f67484}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: 'Failed to register ACME account: dial tcp: i/o timeout', reason: ErrRegisterACMEAccount,
      status: 'False', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-4ed4f6
    generation: 1
    creationTimestamp: '2026-06-01T11:58:50Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:50Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:50Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  issuer-not-ready:
    ask: cert renew certs-4ed4f6/site-f67484-tls
    expect:
      verdict: stuck
      cause: issuer-not-ready
      culprit: ClusterIssuer site-f67484
      certainty: confirmed
      says: [can't reach the server]
