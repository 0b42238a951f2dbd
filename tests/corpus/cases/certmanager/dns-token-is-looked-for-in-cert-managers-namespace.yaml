about: The dns token is looked for in cert managers namespace.
ask: why-stuck cert storefront/site-587219-tls
expect:
  verdict: stuck
  cause: issuer-secret-missing
  culprit: Secret certs-4ed4f6/cloudflare
  certainty: confirmed
  never_says: [hunter2]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-587219-tls, namespace: storefront}
  spec:
    dnsNames: [site-587219.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-587219}
    secretName: site-587219-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-587219-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-587219-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-587219-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-587219}
    request: WyJzaXRlLTU4NzIxOS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-587219-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-587219-tls-1-40848920
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-587219-tls-1}
  spec:
    dnsNames: [site-587219.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-587219}
    request: WyJzaXRlLTU4NzIxOS5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-587219-tls-1-40848920-84039164
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-587219-tls-1-40848920}
  spec:
    authorizationURL: https://acme.example/authorization/42998107
    dnsName: site-587219.example.com
    issuerRef: {kind: ClusterIssuer, name: site-587219}
    key: 42998107.thumbprint
    solver:
      dns01:
        cloudflare:
          apiTokenSecretRef: {key: api-token, name: cloudflare}
    token: '42998107'
    type: DNS-01
    url: https://acme.example/challenge/42998107
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for DNS-01 challenge propagation: DNS record for "app.example.com"
      not yet propagated', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-587219}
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
    namespace: certs-4ed4f6
    generation: 1
    creationTimestamp: '2026-06-01T11:59:05Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
- apiVersion: v1
  kind: Secret
  metadata: {name: cloudflare, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {api-token: aHVudGVyMi12YWx1ZQ==}
  type: Opaque
variants:
  issuer-secret-missing:
    ask: why-stuck clusterissuer site-587219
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
    remove: [Certificate storefront/site-587219-tls, CertificateRequest storefront/site-587219-tls-1, Order storefront/site-587219-tls-1-40848920,
      Challenge storefront/site-587219-tls-1-40848920-84039164]
    change:
      ClusterIssuer site-587219:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-4ed4f6/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
      Secret storefront/cloudflare:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect:
      verdict: stuck
      cause: issuer-secret-missing
      culprit: Secret certs-4ed4f6/cloudflare
      certainty: confirmed
      never_says: [hunter2]
  issuer-secret-key-missing:
    remove: [Secret storefront/cloudflare]
    change:
      Certificate storefront/site-587219-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
      CertificateRequest storefront/site-587219-tls-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {reason: cert-manager.io, status: 'True', type: Approved}
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Waiting on certificate issuance from order, reason: Pending,
            status: 'False', type: Ready}
      Order storefront/site-587219-tls-1-40848920:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Challenge storefront/site-587219-tls-1-40848920-84039164:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ClusterIssuer site-587219:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-4ed4f6/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: v1
      kind: Secret
      metadata: {name: cloudflare, namespace: certs-4ed4f6, creationTimestamp: '2026-06-01T11:59:10Z'}
      data: {token: aHVudGVyMi12YWx1ZQ==}
      type: Opaque
    expect:
      verdict: stuck
      cause: issuer-secret-key-missing
      culprit: Secret certs-4ed4f6/cloudflare
      certainty: confirmed
      never_says: [hunter2]
