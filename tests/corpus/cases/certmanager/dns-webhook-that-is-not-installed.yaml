about: A dns webhook that is not installed.
ask: why-stuck cert certs-4ed4f6/site-296e4c-tls
expect: {verdict: stuck, cause: dns01-webhook-missing, culprit: ClusterIssuer site-296e4c, certainty: confirmed}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-296e4c-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-296e4c.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-296e4c}
    secretName: site-296e4c-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-296e4c-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-296e4c-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-296e4c-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-296e4c}
    request: WyJzaXRlLTI5NmU0Yy5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-296e4c-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-296e4c-tls-1-56874500
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-296e4c-tls-1}
  spec:
    dnsNames: [site-296e4c.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-296e4c}
    request: WyJzaXRlLTI5NmU0Yy5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-296e4c-tls-1-56874500-123763123
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-296e4c-tls-1-56874500}
  spec:
    authorizationURL: https://acme.example/authorization/101792473
    dnsName: site-296e4c.example.com
    issuerRef: {kind: ClusterIssuer, name: site-296e4c}
    key: 101792473.thumbprint
    solver:
      dns01:
        webhook: {groupName: acme.example.com, solverName: dns}
    token: '101792473'
    type: DNS-01
    url: https://acme.example/challenge/101792473
    wildcard: false
  status: {presented: false, processing: true, reason: the server could not find the requested resource, state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-296e4c}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - dns01:
          webhook: {groupName: acme.example.com, solverName: dns}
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
    creationTimestamp: '2026-06-01T11:59:01Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
