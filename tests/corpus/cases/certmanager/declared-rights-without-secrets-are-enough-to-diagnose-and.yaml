about: The declared rights without secrets are enough to diagnose and fix.
ask: why-stuck cert storefront/site-a34bc7-tls
expect:
  verdict: stuck
  cause: solver-class-missing
  culprit: ClusterIssuer site-a34bc7
  certainty: confirmed
  plan: set-solver-class
  steps: [patch ClusterIssuer site-a34bc7, wait Challenge storefront/site-a34bc7-tls-1-167712125-56723210]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-a34bc7-tls
    namespace: storefront
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-a34bc7}
  spec:
    dnsNames: [site-a34bc7.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-a34bc7}
    secretName: site-a34bc7-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-a34bc7-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-a34bc7-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-a34bc7-tls}
  spec:
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-a34bc7}
    request: WyJzaXRlLWEzNGJjNy5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate request has been approved, reason: cert-manager.io,
      status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: 'Waiting on certificate issuance from order storefront/site-a34bc7-tls-1-167712125:
        "pending"', reason: Pending, status: 'False', type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-a34bc7-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-a34bc7-tls-1-167712125
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-a34bc7-tls-1}
  spec:
    dnsNames: [site-a34bc7.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-a34bc7}
    request: WyJzaXRlLWEzNGJjNy5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-a34bc7-tls-1-167712125-56723210
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-a34bc7-tls-1-167712125}
  spec:
    authorizationURL: https://acme.example/authorization/119014251
    dnsName: site-a34bc7.example.com
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-a34bc7}
    key: 119014251.thumbprint
    solver:
      http01:
        ingress: {}
    token: '119014251'
    type: HTTP-01
    url: https://acme.example/challenge/119014251
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''308'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-a34bc7}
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
    name: cm-acme-http-solver-54218
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '54218', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-a34bc7-tls-1-167712125-56723210, controller: true}
  spec:
    rules:
    - host: site-a34bc7.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/119014251
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-54218
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: site-a34bc7
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    annotations: {cert-manager.io/cluster-issuer: site-a34bc7}
  spec:
    ingressClassName: site-a34bc7
    tls:
    - hosts: [site-a34bc7.example.com]
      secretName: site-a34bc7-tls
    rules:
    - host: site-a34bc7.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-a34bc7
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-a34bc7, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:05Z'
    generation: 1
    name: site-6af87a-tls
    namespace: operators
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-6af87a}
  spec:
    dnsNames: [site-6af87a.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-6af87a}
    secretName: site-6af87a-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:05Z', message: Certificate is up to date and has not expired, reason: Ready,
      status: 'True', type: Ready}
    notAfter: '2026-08-30T11:59:05Z'
    renewalTime: '2026-07-31T11:59:05Z'
    revision: 1
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 1, name: stuck, namespace: operators}
  spec:
    dnsNames: [stuck.test]
    issuerRef: {name: site-6af87a}
    secretName: stuck
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-79b25b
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
errors:
- {resource: secrets, namespace: storefront, name: site-a34bc7-tls, status: 403, message: 'secrets "site-a34bc7-tls" is forbidden:
    User "limited-254afc" cannot get resource "secrets" in API group "" in the namespace "storefront"'}
- {resource: secrets, namespace: storefront, status: 403, message: 'secrets "site-a34bc7-tls" is forbidden: User "limited-254afc"
    cannot list resource "secrets" in API group "" in the namespace "storefront"'}
variants:
  renew-certificate:
    ask: cert renew storefront/site-a34bc7-tls
    remove: [Order storefront/site-a34bc7-tls-1-167712125, Challenge storefront/site-a34bc7-tls-1-167712125-56723210, Ingress
        storefront/cm-acme-http-solver-54218, Ingress storefront/site-a34bc7, IngressClass site-a34bc7, Certificate operators/site-6af87a-tls,
      Certificate operators/stuck]
    change:
      Certificate storefront/site-a34bc7-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate is up to date and has not expired, reason: Ready,
            status: 'True', type: Ready}
          notAfter: '2026-08-30T11:59:09Z'
          renewalTime: '2026-07-31T11:59:09Z'
          revision: 1
      ClusterIssuer site-a34bc7:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 2}
        spec:
          acme:
            solvers:
            - http01:
                ingress: {ingressClassName: site-a34bc7}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:07Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-79b25b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:55Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:55Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
      CertificateRequest storefront/site-a34bc7-tls-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:07Z', message: Certificate request has been approved, reason: cert-manager.io,
            status: 'True', type: Approved}
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate fetched from issuer successfully, reason: Issued,
            status: 'True', type: Ready}
    expect:
      verdict: healthy
      cause: requested
      culprit: Certificate storefront/site-a34bc7-tls
      certainty: confirmed
      plan: renew-certificate
      steps: [patch Certificate storefront/site-a34bc7-tls]
      says: [going by the Certificate's status]
  healthy:
    remove: [CertificateRequest storefront/site-a34bc7-tls-1, Order storefront/site-a34bc7-tls-1-167712125, Challenge storefront/site-a34bc7-tls-1-167712125-56723210,
      Ingress storefront/cm-acme-http-solver-54218, Ingress storefront/site-a34bc7, IngressClass site-a34bc7, Certificate
        operators/site-6af87a-tls, Certificate operators/stuck]
    change:
      Certificate storefront/site-a34bc7-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:07Z', message: Certificate is up to date and has not expired, reason: Ready,
            status: 'True', type: Ready}
          notAfter: '2026-08-30T11:59:10Z'
          renewalTime: '2026-07-31T11:59:10Z'
          revision: 2
      ClusterIssuer site-a34bc7:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 2}
        spec:
          acme:
            solvers:
            - http01:
                ingress: {ingressClassName: site-a34bc7}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:05Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-79b25b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:53Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:53Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:53Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    expect:
      verdict: healthy
      says: [going by the Certificate's status]
