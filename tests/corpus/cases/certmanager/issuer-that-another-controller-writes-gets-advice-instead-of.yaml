about: An issuer that another controller writes gets advice instead of a plan.
ask: why-stuck cert certs-808f02/site-4dc027-tls
expect:
  verdict: stuck
  cause: solver-class-missing
  culprit: ClusterIssuer site-4dc027
  certainty: confirmed
  says: [would revert]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-4dc027-tls, namespace: certs-808f02}
  spec:
    dnsNames: [site-4dc027.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-4dc027}
    secretName: site-4dc027-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-4dc027-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-4dc027-tls-1
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-4dc027-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-4dc027}
    request: WyJzaXRlLTRkYzAyNy5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-4dc027-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-4dc027-tls-1-139057445
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-4dc027-tls-1}
  spec:
    dnsNames: [site-4dc027.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-4dc027}
    request: WyJzaXRlLTRkYzAyNy5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-4dc027-tls-1-139057445-127644078
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-4dc027-tls-1-139057445}
  spec:
    authorizationURL: https://acme.example/authorization/161930246
    dnsName: site-4dc027.example.com
    issuerRef: {kind: ClusterIssuer, name: site-4dc027}
    key: 161930246.thumbprint
    solver:
      http01:
        ingress: {}
    token: '161930246'
    type: HTTP-01
    url: https://acme.example/challenge/161930246
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''308'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-4dc027
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: IngressClass, name: site-4dc027-owner}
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
    name: cm-acme-http-solver-53607
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {acme.cert-manager.io/http-token: '53607', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-4dc027-tls-1-139057445-127644078, controller: true}
  spec:
    rules:
    - host: site-4dc027.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/161930246
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-53607
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-4dc027, namespace: certs-808f02, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ingressClassName: site-4dc027
    tls:
    - hosts: [site-4dc027.example.com]
      secretName: site-4dc027-tls
    rules:
    - host: site-4dc027.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-4dc027
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-4dc027, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-4dc027-owner, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 1, name: site-a40b06-tls, namespace: storefront}
  spec:
    dnsNames: [site-a40b06.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-a40b06}
    secretName: site-a40b06-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:05Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:05Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:04Z', generation: 1, name: site-93195d-tls, namespace: operators}
  spec:
    dnsNames: [site-93195d.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-93195d}
    secretName: site-93195d-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:04Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:04Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:58:50Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:51Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:51Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
