about: A class that works for other certificates is left to them.
ask: why-stuck cert storefront/site-3d0559-tls
expect:
  verdict: stuck
  cause: solver-class-wrong
  culprit: ClusterIssuer site-3d0559
  certainty: likely
  plan: set-solver-class
  steps: [patch ClusterIssuer site-3d0559, wait Challenge storefront/site-3d0559-tls-1-3539063-190830002]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-3d0559-tls
    namespace: storefront
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-3d0559}
  spec:
    dnsNames: [site-3d0559.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-3d0559}
    secretName: site-3d0559-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: other, namespace: storefront}
  spec:
    dnsNames: [other.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-3d0559}
    secretName: other
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Certificate is up to date and has not expired, reason: Ready,
      status: 'True', type: Ready}
    notAfter: '2026-08-30T11:59:10Z'
    renewalTime: '2026-07-31T11:59:10Z'
    revision: 1
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: other, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: other-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: other}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-3d0559}
    request: WyJvdGhlci5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate request has been approved, reason: cert-manager.io,
      status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Certificate fetched from issuer successfully, reason: Issued,
      status: 'True', type: Ready}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-3d0559-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-3d0559-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-3d0559-tls}
  spec:
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-3d0559}
    request: WyJzaXRlLTNkMDU1OS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate request has been approved, reason: cert-manager.io,
      status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: 'Waiting on certificate issuance from order storefront/site-3d0559-tls-1-3539063:
        "pending"', reason: Pending, status: 'False', type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: other, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: other-1-267638427
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: other-1}
  spec:
    dnsNames: [other.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-3d0559}
    request: WyJvdGhlci5leGFtcGxlLmNvbSJd
  status: {state: valid}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-3d0559-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-3d0559-tls-1-3539063
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-3d0559-tls-1}
  spec:
    dnsNames: [site-3d0559.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-3d0559}
    request: WyJzaXRlLTNkMDU1OS5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: other-1-267638427-191762194
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: other-1-267638427}
  spec:
    authorizationURL: https://acme.example/authorization/168956794
    dnsName: other.example.com
    issuerRef: {kind: ClusterIssuer, name: site-3d0559}
    key: 168956794.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: site-3d0559-other}
    token: '168956794'
    type: HTTP-01
    url: https://acme.example/challenge/168956794
    wildcard: false
  status: {presented: false, processing: false, state: valid}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-3d0559-tls-1-3539063-190830002
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-3d0559-tls-1-3539063}
  spec:
    authorizationURL: https://acme.example/authorization/135302311
    dnsName: site-3d0559.example.com
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-3d0559}
    key: 135302311.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: site-3d0559-other}
    token: '135302311'
    type: HTTP-01
    url: https://acme.example/challenge/135302311
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''308'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: site-3d0559}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-3d0559-other}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:08Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-47110
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '47110', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-3d0559-tls-1-3539063-190830002, controller: true}
  spec:
    ingressClassName: site-3d0559-other
    rules:
    - host: site-3d0559.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/135302311
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-47110
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: site-3d0559
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    annotations: {cert-manager.io/cluster-issuer: site-3d0559}
  spec:
    ingressClassName: site-3d0559
    tls:
    - hosts: [site-3d0559.example.com]
      secretName: site-3d0559-tls
    rules:
    - host: site-3d0559.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-3d0559
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-3d0559, generation: 1, creationTimestamp: '2026-06-01T11:59:08Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-3d0559-other, generation: 1, creationTimestamp: '2026-06-01T11:59:08Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:05Z'
    generation: 1
    name: site-c80b43-tls
    namespace: operators
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-c80b43}
  spec:
    dnsNames: [site-c80b43.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-c80b43}
    secretName: site-c80b43-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:05Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:05Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'True', type: Issuing}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-70ac7b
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:53Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:53Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
