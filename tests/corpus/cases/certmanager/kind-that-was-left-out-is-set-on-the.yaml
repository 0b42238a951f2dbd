about: A kind that was left out is set on the certificate.
ask: why-stuck cert storefront/site-b41cc2-tls
expect:
  verdict: stuck
  cause: issuer-wrong-kind
  culprit: Certificate storefront/site-b41cc2-tls
  certainty: confirmed
  plan: set-issuer
  steps: [patch Certificate storefront/site-b41cc2-tls]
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
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-b41cc2-tls, namespace: storefront}
  spec:
    dnsNames: [site-b41cc2.example.com]
    issuerRef: {name: site-b41cc2}
    secretName: site-b41cc2-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-b41cc2-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-b41cc2-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-b41cc2-tls}
  spec:
    issuerRef: {name: site-b41cc2}
    request: WyJzaXRlLWI0MWNjMi5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Certificate request has been approved, reason: cert-manager.io,
      status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: 'Referenced "Issuer" not found: issuer.cert-manager.io "site-b41cc2"
        not found', reason: Pending, status: 'False', type: Ready}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-b41cc2}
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
    creationTimestamp: '2026-06-01T11:58:26Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:27Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:27Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
