about: A pasted error leads to the certificate.
ask: 'explain ''Referenced "Issuer" not found: issuer.cert-manager.io "site-8e9a67" not found'''
expect:
  verdict: stuck
  cause: issuer-wrong-kind
  culprit: Certificate certs-79b25b/site-8e9a67-tls
  certainty: confirmed
  rows: [issuer-wrong-kind]
  plan: set-issuer
  steps: [patch Certificate certs-79b25b/site-8e9a67-tls]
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
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-8e9a67-tls, namespace: certs-79b25b}
  spec:
    dnsNames: [site-8e9a67.example.com]
    issuerRef: {name: site-8e9a67}
    secretName: site-8e9a67-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:07Z'
    generation: 1
    name: site-6af87a-tls
    namespace: storefront
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-6af87a}
  spec:
    dnsNames: [site-6af87a.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-6af87a}
    secretName: site-6af87a-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:07Z', message: Certificate is up to date and has not expired, reason: Ready,
      status: 'True', type: Ready}
    notAfter: '2026-08-30T11:59:07Z'
    renewalTime: '2026-07-31T11:59:07Z'
    revision: 1
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: stuck, namespace: storefront}
  spec:
    dnsNames: [stuck.test]
    issuerRef: {name: site-6af87a}
    secretName: stuck
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:04Z', generation: 1, name: site-5989bb-tls, namespace: operators}
  spec:
    dnsNames: [site-5989bb.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-5989bb}
    secretName: site-5989bb-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:04Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:04Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-8e9a67-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-8e9a67-tls-1
    namespace: certs-79b25b
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-8e9a67-tls}
  spec:
    issuerRef: {name: site-8e9a67}
    request: WyJzaXRlLThlOWE2Ny5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: 'Referenced "Issuer" not found: issuer.cert-manager.io "site-8e9a67"
        not found', reason: Pending, status: 'False', type: Ready}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-8e9a67}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-8e9a67}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-79b25b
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
