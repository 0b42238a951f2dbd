about: A missing token is named without the right to read secrets.
ask: why-stuck cert certs-79b25b/site-58a58a-tls
expect:
  verdict: stuck
  cause: issuer-secret-missing
  culprit: Secret certs-79b25b/cloudflare
  certainty: likely
  says: [cloudflare]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-58a58a-tls, namespace: certs-79b25b}
  spec:
    dnsNames: [site-58a58a.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-58a58a}
    secretName: site-58a58a-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-58a58a-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-58a58a-tls-1
    namespace: certs-79b25b
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-58a58a-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-58a58a}
    request: WyJzaXRlLTU4YTU4YS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-58a58a-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-58a58a-tls-1-74058661
    namespace: certs-79b25b
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-58a58a-tls-1}
  spec:
    dnsNames: [site-58a58a.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-58a58a}
    request: WyJzaXRlLTU4YTU4YS5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-58a58a-tls-1-74058661-30058395
    namespace: certs-79b25b
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-58a58a-tls-1-74058661}
  spec:
    authorizationURL: https://acme.example/authorization/72014671
    dnsName: site-58a58a.example.com
    issuerRef: {kind: ClusterIssuer, name: site-58a58a}
    key: 72014671.thumbprint
    solver:
      dns01:
        cloudflare:
          apiTokenSecretRef: {key: api-token, name: cloudflare}
    token: '72014671'
    type: DNS-01
    url: https://acme.example/challenge/72014671
    wildcard: false
  status: {presented: false, processing: true, reason: 'error getting cloudflare secret: secrets "cloudflare" not found',
    state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-58a58a}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - dns01:
          cloudflare:
            apiTokenSecretRef: {key: api-token, name: cloudflare}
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
    creationTimestamp: '2026-06-01T11:58:52Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:52Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:52Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
errors:
- {resource: secrets, namespace: certs-79b25b, name: site-58a58a-tls, status: 403, message: 'secrets "site-58a58a-tls" is
    forbidden: User "limited-0c9387" cannot get resource "secrets" in API group "" in the namespace "certs-79b25b"'}
- {resource: secrets, namespace: certs-79b25b, status: 403, message: 'secrets "site-58a58a-tls" is forbidden: User "limited-0c9387"
    cannot list resource "secrets" in API group "" in the namespace "certs-79b25b"'}
- {resource: secrets, namespace: certs-79b25b, name: cloudflare, status: 403, message: 'secrets "cloudflare" is forbidden:
    User "limited-0c9387" cannot get resource "secrets" in API group "" in the namespace "certs-79b25b"'}
- {resource: secrets, namespace: certs-79b25b, status: 403, message: 'secrets "cloudflare" is forbidden: User "limited-0c9387"
    cannot list resource "secrets" in API group "" in the namespace "certs-79b25b"'}
