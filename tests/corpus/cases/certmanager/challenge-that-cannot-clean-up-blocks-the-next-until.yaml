about: A challenge that cannot clean up blocks the next until it is released.
ask: why-stuck cert certs-4ed4f6/site-9a0b2f-tls
expect:
  verdict: stuck
  cause: challenge-cleanup-stuck
  culprit: Challenge certs-4ed4f6/site-9a0b2f-tls-1-192753444-246080972
  certainty: confirmed
  plan: remove-finalizer
  steps: [patch Challenge certs-4ed4f6/site-9a0b2f-tls-1-192753444-246080972]
  says: [TXT record]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-9a0b2f-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-9a0b2f.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-9a0b2f}
    secretName: site-9a0b2f-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-9a0b2f-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-9a0b2f-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-9a0b2f-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-9a0b2f}
    request: WyJzaXRlLTlhMGIyZi5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-9a0b2f-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-9a0b2f-tls-1-192753444
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-9a0b2f-tls-1}
  spec:
    dnsNames: [site-9a0b2f.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-9a0b2f}
    request: WyJzaXRlLTlhMGIyZi5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-9a0b2f-tls-1-192753444-156481828
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-9a0b2f-tls-1-192753444}
  spec:
    authorizationURL: https://acme.example/authorization/88128535
    dnsName: site-9a0b2f.example.com
    issuerRef: {kind: ClusterIssuer, name: site-9a0b2f}
    key: 88128535.thumbprint
    solver:
      dns01:
        route53: {region: eu-west-1}
    token: '88128535'
    type: DNS-01
    url: https://acme.example/challenge/88128535
    wildcard: false
  status: {presented: false, processing: false, reason: '', state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [acme.cert-manager.io/finalizer]
    generation: 2
    name: site-9a0b2f-tls-1-192753444-246080972
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-9a0b2f-tls-1-192753444}
  spec:
    authorizationURL: https://acme.example/authorization/88128535
    dnsName: site-9a0b2f.example.com
    issuerRef: {kind: ClusterIssuer, name: site-9a0b2f}
    key: 88128535.thumbprint
    solver:
      dns01:
        cloudflare:
          apiTokenSecretRef: {key: api-token, name: cloudflare}
    token: '88128535'
    type: DNS-01
    url: https://acme.example/challenge/88128535
    wildcard: false
  status: {processing: true, reason: 'Error cleaning up challenge: error getting cloudflare secret: secrets "cloudflare" not
      found'}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-9a0b2f}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - dns01:
          route53: {region: eu-west-1}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-4ed4f6
    generation: 1
    creationTimestamp: '2026-06-01T11:58:40Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:40Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:40Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  challenge-cleanup-stuck:
    ask: why-stuck challenge certs-4ed4f6/site-9a0b2f-tls-1-192753444-246080972
    remove: [CertificateRequest certs-4ed4f6/site-9a0b2f-tls-1, Order certs-4ed4f6/site-9a0b2f-tls-1-192753444, Challenge
        certs-4ed4f6/site-9a0b2f-tls-1-192753444-156481828]
    expect:
      verdict: stuck
      cause: challenge-cleanup-stuck
      culprit: Challenge certs-4ed4f6/site-9a0b2f-tls-1-192753444-246080972
      certainty: confirmed
      plan: remove-finalizer
      steps: [patch Challenge certs-4ed4f6/site-9a0b2f-tls-1-192753444-246080972]
      says: [TXT record]
