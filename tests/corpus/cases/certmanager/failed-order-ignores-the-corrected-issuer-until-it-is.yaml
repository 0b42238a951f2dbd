about: A failed order ignores the corrected issuer until it is renewed.
ask: why-stuck cert storefront/site-e0dfcf-tls
expect:
  verdict: stuck
  cause: issuance-backing-off
  culprit: Certificate storefront/site-e0dfcf-tls
  certainty: likely
  plan: renew-certificate
  steps: [patch Certificate storefront/site-e0dfcf-tls]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-e0dfcf-tls
    namespace: storefront
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-e0dfcf}
  spec:
    dnsNames: [site-e0dfcf.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-e0dfcf}
    secretName: site-e0dfcf-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: 'The certificate request has failed to complete and will be retried:
        Failed to wait for order resource "site-e0dfcf-tls-1-22776971" to become ready: order is in "invalid" state: ', reason: Failed,
      status: 'False', type: Issuing}
    failedIssuanceAttempts: 1
    lastFailureTime: '2026-06-01T11:59:10Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-e0dfcf-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-e0dfcf-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-e0dfcf-tls}
  spec:
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-e0dfcf}
    request: WyJzaXRlLWUwZGZjZi5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate request has been approved, reason: cert-manager.io,
      status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: 'Failed to wait for order resource "site-e0dfcf-tls-1-22776971"
        to become ready: order is in "invalid" state: ', reason: Failed, status: 'False', type: Ready}
    failureTime: '2026-06-01T11:59:10Z'
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-e0dfcf-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-e0dfcf-tls-1-22776971
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-e0dfcf-tls-1}
  spec:
    dnsNames: [site-e0dfcf.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-e0dfcf}
    request: WyJzaXRlLWUwZGZjZi5leGFtcGxlLmNvbSJd
  status: {failureTime: '2026-06-01T11:59:10Z', state: invalid}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-e0dfcf-tls-1-22776971-237207678
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-e0dfcf-tls-1-22776971}
  spec:
    authorizationURL: https://acme.example/authorization/111273855
    dnsName: site-e0dfcf.example.com
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-e0dfcf}
    key: 111273855.thumbprint
    solver:
      http01:
        ingress: {}
    token: '111273855'
    type: HTTP-01
    url: https://acme.example/challenge/111273855
    wildcard: false
  status: {presented: false, processing: false, reason: 'acme: authorization error for site-e0dfcf.example.com: 403 urn:ietf:params:acme:error:unauthorized:
      404', state: invalid}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 2, name: site-e0dfcf}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-e0dfcf}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: site-e0dfcf
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    annotations: {cert-manager.io/cluster-issuer: site-e0dfcf}
  spec:
    ingressClassName: site-e0dfcf
    tls:
    - hosts: [site-e0dfcf.example.com]
      secretName: site-e0dfcf-tls
    rules:
    - host: site-e0dfcf.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-e0dfcf
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-e0dfcf, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-70ac7b
    generation: 1
    creationTimestamp: '2026-06-01T11:58:44Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:45Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:45Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
