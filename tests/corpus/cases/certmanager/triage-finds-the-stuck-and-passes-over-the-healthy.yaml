about: Triage finds the stuck and passes over the healthy.
ask: triage storefront
expect:
  rows: [ingress-backend-missing]
  never_says: [ertificate]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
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
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate is up to date and has not expired, reason: Ready,
      status: 'True', type: Ready}
    notAfter: '2026-08-30T11:59:09Z'
    renewalTime: '2026-07-31T11:59:09Z'
    revision: 1
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: site-6af87a
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    annotations: {cert-manager.io/cluster-issuer: site-6af87a}
  spec:
    ingressClassName: site-6af87a
    tls:
    - hosts: [site-6af87a.example.com]
      secretName: site-6af87a-tls
    rules:
    - host: site-6af87a.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-6af87a
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Secret
  metadata: {name: site-6af87a-tls, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ0ekNDQVY2Z0F3SUJBZ0lVWUJRbmpnUFhsWERUL0tXWDdQRmkzSHBsWGxFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTURWYUZ3MHlOekF6TWprdwpOVEUyTURWYU1Cb3hHREFXQmdOVkJBTU1EM05wZEdVdE5tRm1PRGRoTFhSc2N6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCRjJjSXFzdVIwNCtOK2ZzQkJ0ZW5nV1VvRXY5UmhMWWZRTUR5U1llSU9NcUJFc2IKRVpCMGVTMXR5Y1FwNGNnL1VsY0UrNHI0QUxBakNZNkw0cU54aG9XamdZWXdnWU13SFFZRFZSME9CQllFRklBbApNLzNRNEowOXNmb3J6V2FYWHRPSEp1V1lNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlQ1cFQ1QzUvOWZnMXEvSkxUZm41YTBQSFFCbXpBaUJnTlZIUkVFR3pBWmdoZHoKYVhSbExUWmhaamczWVM1bGVHRnRjR3hsTG1OdmJUQUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQklVZ3hZai9IMwp3NmFCYm01akFvWWZ4UXFWYlZqTVZxanBqakliZlptSUVnSWdWWVVVa1JhRWQvTWxTbGtmQTN3MUdSc0xzTFhLClU1ZjRnSlU0VTZuUnl2RT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ0xMeXdrZGs4dlRKdnEwTlkKb0xmK0pDZndidnlsRGVzWlBoU2hTMnd5OEc2aFJBTkNBQVJkbkNLckxrZE9QamZuN0FRYlhwNEZsS0JML1VZUwoySDBEQThrbUhpRGpLZ1JMR3hHUWRIa3RiY25FS2VISVAxSlhCUHVLK0FDd0l3bU9pK0tqY1lhRgotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: kubernetes.io/tls
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-6af87a-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-6af87a-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-6af87a-tls}
  spec:
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-6af87a}
    request: WyJzaXRlLTZhZjg3YS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate request has been approved, reason: cert-manager.io,
      status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate fetched from issuer successfully, reason: Issued,
      status: 'True', type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-6af87a-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-6af87a-tls-1-73364016
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-6af87a-tls-1}
  spec:
    dnsNames: [site-6af87a.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-6af87a}
    request: WyJzaXRlLTZhZjg3YS5leGFtcGxlLmNvbSJd
  status: {state: valid}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-6af87a-tls-1-73364016-184628426
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-6af87a-tls-1-73364016}
  spec:
    authorizationURL: https://acme.example/authorization/218993965
    dnsName: site-6af87a.example.com
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-6af87a}
    key: 218993965.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: site-6af87a}
    token: '218993965'
    type: HTTP-01
    url: https://acme.example/challenge/218993965
    wildcard: false
  status: {presented: false, processing: false, state: valid}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-6af87a, generation: 1, creationTimestamp: '2026-06-01T11:59:08Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-79b25b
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
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: site-6af87a}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-6af87a}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:08Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
variants:
  report:
    kinds:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge}
    - {apiVersion: acme.cert-manager.io/v1, kind: Order}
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
    change:
      Certificate storefront/site-6af87a-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:08Z', message: Certificate is up to date and has not expired, reason: Ready,
            status: 'True', type: Ready}
          notAfter: '2026-08-30T11:59:08Z'
          renewalTime: '2026-07-31T11:59:08Z'
      Ingress storefront/site-6af87a:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Secret storefront/site-6af87a-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Challenge storefront/site-6af87a-tls-1-73364016-184628426:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Order storefront/site-6af87a-tls-1-73364016:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      CertificateRequest storefront/site-6af87a-tls-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:08Z', message: Certificate request has been approved, reason: cert-manager.io,
            status: 'True', type: Approved}
          - {lastTransitionTime: '2026-06-01T11:59:08Z', message: Certificate fetched from issuer successfully, reason: Issued,
            status: 'True', type: Ready}
      IngressClass site-6af87a:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      ClusterIssuer site-6af87a:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:07Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-79b25b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: stuck, namespace: storefront}
      spec:
        dnsNames: [stuck.test]
        issuerRef: {name: site-6af87a}
        secretName: stuck
    expect:
      rows: [issuer-wrong-kind, ingress-backend-missing]
      says: [wrong kind of issuer]
