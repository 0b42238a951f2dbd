about: A failed order gets the class and a renewal.
ask: why-stuck cert storefront/site-4c88f5-tls
expect:
  verdict: stuck
  cause: solver-class-missing
  culprit: ClusterIssuer site-4c88f5
  certainty: likely
  plan: set-solver-class+renew-certificate
  steps: [patch ClusterIssuer site-4c88f5, patch Certificate storefront/site-4c88f5-tls]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-4c88f5-tls
    namespace: storefront
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-4c88f5}
  spec:
    dnsNames: [site-4c88f5.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-4c88f5}
    secretName: site-4c88f5-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: 'The certificate request has failed to complete and will be retried:
        Failed to wait for order resource "site-4c88f5-tls-1-245168138" to become ready: order is in "invalid" state: ', reason: Failed,
      status: 'False', type: Issuing}
    failedIssuanceAttempts: 1
    lastFailureTime: '2026-06-01T11:59:10Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-4c88f5-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-4c88f5-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-4c88f5-tls}
  spec:
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-4c88f5}
    request: WyJzaXRlLTRjODhmNS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Certificate request has been approved, reason: cert-manager.io,
      status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: 'Failed to wait for order resource "site-4c88f5-tls-1-245168138"
        to become ready: order is in "invalid" state: ', reason: Failed, status: 'False', type: Ready}
    failureTime: '2026-06-01T11:59:10Z'
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-4c88f5-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-4c88f5-tls-1-245168138
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-4c88f5-tls-1}
  spec:
    dnsNames: [site-4c88f5.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-4c88f5}
    request: WyJzaXRlLTRjODhmNS5leGFtcGxlLmNvbSJd
  status: {failureTime: '2026-06-01T11:59:10Z', state: invalid}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-4c88f5-tls-1-245168138-103254468
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-4c88f5-tls-1-245168138}
  spec:
    authorizationURL: https://acme.example/authorization/524761
    dnsName: site-4c88f5.example.com
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-4c88f5}
    key: 524761.thumbprint
    solver:
      http01:
        ingress: {}
    token: '524761'
    type: HTTP-01
    url: https://acme.example/challenge/524761
    wildcard: false
  status: {presented: false, processing: false, reason: 'acme: authorization error for site-4c88f5.example.com: 403 urn:ietf:params:acme:error:unauthorized:
      404', state: invalid}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-4c88f5}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: site-4c88f5
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    annotations: {cert-manager.io/cluster-issuer: site-4c88f5}
  spec:
    ingressClassName: site-4c88f5
    tls:
    - hosts: [site-4c88f5.example.com]
      secretName: site-4c88f5-tls
    rules:
    - host: site-4c88f5.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-4c88f5
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-4c88f5, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:04Z', generation: 1, name: other, namespace: operators}
  spec:
    dnsNames: [other.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-3d0559}
    secretName: other
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:06Z', message: Certificate is up to date and has not expired, reason: Ready,
      status: 'True', type: Ready}
    notAfter: '2026-08-30T11:59:06Z'
    renewalTime: '2026-07-31T11:59:06Z'
    revision: 1
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:05Z'
    generation: 1
    name: site-3d0559-tls
    namespace: operators
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-3d0559}
  spec:
    dnsNames: [site-3d0559.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-3d0559}
    secretName: site-3d0559-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:08Z', message: Certificate is up to date and has not expired, reason: Ready,
      status: 'True', type: Ready}
    notAfter: '2026-08-30T11:59:08Z'
    renewalTime: '2026-07-31T11:59:08Z'
    revision: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-70ac7b
    generation: 1
    creationTimestamp: '2026-06-01T11:58:48Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:49Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:49Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
