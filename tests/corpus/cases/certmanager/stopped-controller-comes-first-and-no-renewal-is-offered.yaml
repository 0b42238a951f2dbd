about: A stopped controller comes first and no renewal is offered.
ask: why-stuck cert storefront/site-0bbbfd-tls
expect:
  verdict: stuck
  cause: cert-manager-down
  culprit: Deployment storefront/cert-manager
  certainty: confirmed
  also: [issuance-backing-off]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-0bbbfd-tls, namespace: storefront}
  spec:
    dnsNames: [site-0bbbfd.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-0bbbfd}
    secretName: site-0bbbfd-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:54:09Z', message: 'The certificate request has failed to complete and will be retried:
        connection reset by peer', reason: Failed, status: 'False', type: Issuing}
    failedIssuanceAttempts: 3
    lastFailureTime: '2026-06-01T11:54:09Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-0bbbfd-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-0bbbfd-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-0bbbfd-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-0bbbfd}
    request: WyJzaXRlLTBiYmJmZC5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:54:09Z', message: connection reset by peer, reason: Failed, status: 'False', type: Ready}
    failureTime: '2026-06-01T11:54:09Z'
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-0bbbfd}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-0bbbfd}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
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
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  cert-manager-down:
    ask: cert renew storefront/site-0bbbfd-tls
    expect: {verdict: stuck, cause: cert-manager-down, culprit: Deployment storefront/cert-manager, certainty: confirmed}
