about: Each link of the chain leads to the same cause and strangers are ignored.
ask: why-stuck CertificateRequest storefront/site-5989bb-tls-1
expect:
  verdict: stuck
  cause: solver-class-missing
  culprit: ClusterIssuer site-5989bb
  certainty: confirmed
  plan: set-solver-class
  steps: [patch ClusterIssuer site-5989bb, wait Challenge storefront/site-5989bb-tls-1-199828985-119603431]
objects:
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-5989bb-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-5989bb-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-5989bb-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-5989bb}
    request: WyJzaXRlLTU5ODliYi5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-5989bb-tls, namespace: storefront}
  spec:
    dnsNames: [site-5989bb.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-5989bb}
    secretName: site-5989bb-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-5989bb-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-5989bb-tls-1-199828985
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-5989bb-tls-1}
  spec:
    dnsNames: [site-5989bb.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-5989bb}
    request: WyJzaXRlLTU5ODliYi5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-5989bb-tls-1-199828985-119603431
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-5989bb-tls-1-199828985}
  spec:
    authorizationURL: https://acme.example/authorization/217841838
    dnsName: site-5989bb.example.com
    issuerRef: {kind: ClusterIssuer, name: site-5989bb}
    key: 217841838.thumbprint
    solver:
      http01:
        ingress: {}
    token: '217841838'
    type: HTTP-01
    url: https://acme.example/challenge/217841838
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''308'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-5989bb}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-53619
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '53619', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-5989bb-tls-1-199828985-119603431, controller: true}
  spec:
    rules:
    - host: site-5989bb.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/217841838
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-53619
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-5989bb, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ingressClassName: site-5989bb
    tls:
    - hosts: [site-5989bb.example.com]
      secretName: site-5989bb-tls
    rules:
    - host: site-5989bb.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-5989bb
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-5989bb, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-79b25b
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
variants:
  solver-class-missing:
    ask: why-stuck Order storefront/site-5989bb-tls-1-199828985
    expect:
      verdict: stuck
      cause: solver-class-missing
      culprit: ClusterIssuer site-5989bb
      certainty: confirmed
      plan: set-solver-class
      steps: [patch ClusterIssuer site-5989bb, wait Challenge storefront/site-5989bb-tls-1-199828985-119603431]
  solver-class-missing-2:
    ask: why-stuck Challenge storefront/site-5989bb-tls-1-199828985-119603431
    change:
      Challenge storefront/site-5989bb-tls-1-199828985-119603431:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Order storefront/site-5989bb-tls-1-199828985:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      CertificateRequest storefront/site-5989bb-tls-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {reason: cert-manager.io, status: 'True', type: Approved}
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Waiting on certificate issuance from order, reason: Pending,
            status: 'False', type: Ready}
      Certificate storefront/site-5989bb-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
          - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
      ClusterIssuer site-5989bb:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Ingress storefront/cm-acme-http-solver-53619:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Ingress storefront/site-5989bb:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      IngressClass site-5989bb:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Deployment certs-79b25b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    expect:
      verdict: stuck
      cause: solver-class-missing
      culprit: ClusterIssuer site-5989bb
      certainty: confirmed
      plan: set-solver-class
      steps: [patch ClusterIssuer site-5989bb, wait Challenge storefront/site-5989bb-tls-1-199828985-119603431]
  issuance-unexplained:
    ask: why-stuck cert storefront/site-5989bb-tls
    remove: [Order storefront/site-5989bb-tls-1-199828985, Challenge storefront/site-5989bb-tls-1-199828985-119603431, Ingress
        storefront/cm-acme-http-solver-53619, Ingress storefront/site-5989bb, IngressClass site-5989bb]
    change:
      Certificate storefront/site-5989bb-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
          - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
      CertificateRequest storefront/site-5989bb-tls-1:
        metadata: {ownerReferences: null, creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {reason: cert-manager.io, status: 'True', type: Approved}
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Waiting on certificate issuance from order, reason: Pending,
            status: 'False', type: Ready}
      ClusterIssuer site-5989bb:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-79b25b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    expect: {verdict: stuck, cause: issuance-unexplained, culprit: Certificate storefront/site-5989bb-tls, certainty: likely}
