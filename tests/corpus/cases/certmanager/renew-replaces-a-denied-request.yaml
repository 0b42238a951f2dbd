about: Renew replaces a denied request.
ask: why-stuck cert storefront/site-a93ec9-tls
expect: {verdict: stuck, cause: certificate-request-denied, culprit: CertificateRequest storefront/site-a93ec9-tls-1, certainty: confirmed}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-a93ec9-tls, namespace: storefront}
  spec:
    dnsNames: [site-a93ec9.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-a93ec9}
    secretName: site-a93ec9-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: No policy approved this request, reason: Denied, status: 'False',
      type: Issuing}
    lastFailureTime: '2026-06-01T11:29:10Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-a93ec9-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-a93ec9-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-a93ec9-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-a93ec9}
    request: WyJzaXRlLWE5M2VjOS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: No policy approved this request, reason: policy.cert-manager.io,
      status: 'True', type: Denied}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-a93ec9}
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
    creationTimestamp: '2026-06-01T11:58:16Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:17Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:17Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  renew-certificate:
    ask: cert renew storefront/site-a93ec9-tls
    expect:
      verdict: stuck
      cause: requested
      culprit: Certificate storefront/site-a93ec9-tls
      certainty: confirmed
      plan: renew-certificate
      steps: [delete CertificateRequest storefront/site-a93ec9-tls-1, patch Certificate storefront/site-a93ec9-tls]
