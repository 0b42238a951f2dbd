about: An unseen dns record is normal at first and then points at the resolver.
ask: why-stuck cert certs-4ed4f6/site-ba8a1c-tls
expect: {verdict: progressing}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: site-ba8a1c-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-ba8a1c.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-ba8a1c}
    secretName: site-ba8a1c-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:08Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:08Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-ba8a1c-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:08Z'
    generation: 1
    name: site-ba8a1c-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-ba8a1c-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-ba8a1c}
    request: WyJzaXRlLWJhOGExYy5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:08Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-ba8a1c-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-ba8a1c-tls-1-59631373
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-ba8a1c-tls-1}
  spec:
    dnsNames: [site-ba8a1c.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-ba8a1c}
    request: WyJzaXRlLWJhOGExYy5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-ba8a1c-tls-1-59631373-4602972
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-ba8a1c-tls-1-59631373}
  spec:
    authorizationURL: https://acme.example/authorization/196541238
    dnsName: site-ba8a1c.example.com
    issuerRef: {kind: ClusterIssuer, name: site-ba8a1c}
    key: 196541238.thumbprint
    solver:
      dns01:
        route53: {region: eu-west-1}
    token: '196541238'
    type: DNS-01
    url: https://acme.example/challenge/196541238
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for DNS-01 challenge propagation: DNS record for "app.example.com"
      not yet propagated', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: site-ba8a1c}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - dns01:
          route53: {region: eu-west-1}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:08Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-4ed4f6
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  dns01-not-propagated:
    change:
      Certificate certs-4ed4f6/site-ba8a1c-tls:
        metadata: {creationTimestamp: '2026-06-01T10:59:06Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:06Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
          - {lastTransitionTime: '2026-06-01T10:59:06Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
      CertificateRequest certs-4ed4f6/site-ba8a1c-tls-1:
        metadata: {creationTimestamp: '2026-06-01T10:59:06Z'}
        status:
          conditions:
          - {reason: cert-manager.io, status: 'True', type: Approved}
          - {lastTransitionTime: '2026-06-01T10:59:06Z', message: Waiting on certificate issuance from order, reason: Pending,
            status: 'False', type: Ready}
      Order certs-4ed4f6/site-ba8a1c-tls-1-59631373:
        metadata: {creationTimestamp: '2026-06-01T10:59:08Z'}
      Challenge certs-4ed4f6/site-ba8a1c-tls-1-59631373-4602972:
        metadata: {creationTimestamp: '2026-06-01T10:59:08Z'}
      ClusterIssuer site-ba8a1c:
        metadata: {creationTimestamp: '2026-06-01T10:59:06Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:06Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-4ed4f6/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T10:59:06Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:59:06Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:59:06Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    expect:
      verdict: stuck
      cause: dns01-not-propagated
      culprit: Deployment certs-4ed4f6/cert-manager
      certainty: likely
      says: [--dns01-recursive-nameservers=]
