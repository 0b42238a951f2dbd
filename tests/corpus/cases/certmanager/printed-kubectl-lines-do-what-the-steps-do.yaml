about: The printed kubectl lines do what the steps do.
ask: why-stuck cert storefront/site-c80b43-tls
expect:
  verdict: stuck
  cause: solver-class-wrong
  culprit: ClusterIssuer site-c80b43
  certainty: confirmed
  plan: set-solver-class
  steps: [patch ClusterIssuer site-c80b43, wait Challenge storefront/site-c80b43-tls-1-109302744-174366948]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-c80b43-tls
    namespace: storefront
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-c80b43}
  spec:
    dnsNames: [site-c80b43.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-c80b43}
    secretName: site-c80b43-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-c80b43-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-c80b43-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-c80b43-tls}
  spec:
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-c80b43}
    request: WyJzaXRlLWM4MGI0My5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Certificate request has been approved, reason: cert-manager.io,
      status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: 'Waiting on certificate issuance from order storefront/site-c80b43-tls-1-109302744:
        "pending"', reason: Pending, status: 'False', type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-c80b43-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-c80b43-tls-1-109302744
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-c80b43-tls-1}
  spec:
    dnsNames: [site-c80b43.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-c80b43}
    request: WyJzaXRlLWM4MGI0My5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-c80b43-tls-1-109302744-174366948
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-c80b43-tls-1-109302744}
  spec:
    authorizationURL: https://acme.example/authorization/32327896
    dnsName: site-c80b43.example.com
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-c80b43}
    key: 32327896.thumbprint
    solver:
      http01:
        ingress: {class: old}
    token: '32327896'
    type: HTTP-01
    url: https://acme.example/challenge/32327896
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''308'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-c80b43}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {class: old}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-55630
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '55630', acme.cert-manager.io/http01-solver: 'true'}
    annotations: {kubernetes.io/ingress.class: old}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-c80b43-tls-1-109302744-174366948, controller: true}
  spec:
    rules:
    - host: site-c80b43.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/32327896
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-55630
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: site-c80b43
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {cert-manager.io/cluster-issuer: site-c80b43}
  spec:
    ingressClassName: site-c80b43
    tls:
    - hosts: [site-c80b43.example.com]
      secretName: site-c80b43-tls
    rules:
    - host: site-c80b43.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-c80b43
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-c80b43, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:07Z'
    generation: 1
    name: site-5fa5a4-tls
    namespace: operators
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-5fa5a4}
  spec:
    dnsNames: [site-5fa5a4.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-5fa5a4}
    secretName: site-5fa5a4-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:08Z', message: Certificate is up to date and has not expired, reason: Ready,
      status: 'True', type: Ready}
    notAfter: '2026-08-30T11:59:08Z'
    renewalTime: '2026-07-31T11:59:08Z'
    revision: 1
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:03Z'
    generation: 1
    name: site-c0ee5e-tls
    namespace: backoffice
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-c0ee5e}
  spec:
    dnsNames: [site-c0ee5e.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-c0ee5e}
    secretName: site-c0ee5e-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:05Z', message: Certificate is up to date and has not expired, reason: Ready,
      status: 'True', type: Ready}
    notAfter: '2026-08-30T11:59:05Z'
    renewalTime: '2026-07-31T11:59:05Z'
    revision: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-70ac7b
    generation: 1
    creationTimestamp: '2026-06-01T11:58:57Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:58Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:58Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
