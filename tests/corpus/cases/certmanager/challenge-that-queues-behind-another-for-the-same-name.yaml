about: A challenge that queues behind another for the same name.
ask: why-stuck cert certs-4ed4f6/site-263a9d-tls
expect: {verdict: stuck, cause: challenge-queued, culprit: Challenge storefront/site-26afa1-tls-1-163139872-67310670, certainty: confirmed}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-263a9d-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-263a9d.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-263a9d}
    secretName: site-263a9d-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-263a9d-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-263a9d-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-263a9d-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-263a9d}
    request: WyJzaXRlLTI2M2E5ZC5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-263a9d-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-263a9d-tls-1-40887548
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-263a9d-tls-1}
  spec:
    dnsNames: [site-263a9d.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-263a9d}
    request: WyJzaXRlLTI2M2E5ZC5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-263a9d-tls-1-40887548-220758646
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-263a9d-tls-1-40887548}
  spec:
    authorizationURL: https://acme.example/authorization/176108504
    dnsName: site-263a9d.example.com
    issuerRef: {kind: ClusterIssuer, name: site-263a9d}
    key: 176108504.thumbprint
    solver:
      dns01:
        route53: {region: eu-west-1}
    token: '176108504'
    type: DNS-01
    url: https://acme.example/challenge/176108504
    wildcard: false
  status: {presented: false, processing: false, reason: '', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-263a9d}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - dns01:
          route53: {region: eu-west-1}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-26afa1-tls-1-163139872-67310670
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-26afa1-tls-1-163139872}
  spec:
    authorizationURL: https://acme.example/authorization/131564901
    dnsName: site-263a9d.example.com
    issuerRef: {kind: ClusterIssuer, name: site-26afa1}
    key: 131564901.thumbprint
    solver:
      dns01:
        route53: {region: eu-west-1}
    token: '131564901'
    type: DNS-01
    url: https://acme.example/challenge/131564901
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for DNS-01 challenge propagation: DNS record for "app.example.com"
      not yet propagated', state: pending}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-4ed4f6
    generation: 1
    creationTimestamp: '2026-06-01T11:58:35Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:35Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:35Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
