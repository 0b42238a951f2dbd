about: A network policy is blamed until one admits the solver.
ask: why-stuck cert storefront/site-a40b06-tls
expect: {verdict: stuck, cause: solver-network-policy, culprit: NetworkPolicy storefront/deny-all, certainty: confirmed}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-a40b06-tls, namespace: storefront}
  spec:
    dnsNames: [site-a40b06.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-a40b06}
    secretName: site-a40b06-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-a40b06-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-a40b06-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-a40b06-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-a40b06}
    request: WyJzaXRlLWE0MGIwNi5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-a40b06-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-a40b06-tls-1-43644346
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-a40b06-tls-1}
  spec:
    dnsNames: [site-a40b06.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-a40b06}
    request: WyJzaXRlLWE0MGIwNi5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-a40b06-tls-1-43644346-175321754
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-a40b06-tls-1-43644346}
  spec:
    authorizationURL: https://acme.example/authorization/265586466
    dnsName: site-a40b06.example.com
    issuerRef: {kind: ClusterIssuer, name: site-a40b06}
    key: 265586466.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: site-a40b06}
    token: '265586466'
    type: HTTP-01
    url: https://acme.example/challenge/265586466
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''504'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-a40b06}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-a40b06}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-43473
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '43473', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-a40b06-tls-1-43644346-175321754, controller: true}
  spec:
    ingressClassName: site-a40b06
    rules:
    - host: site-a40b06.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/265586466
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-43473
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-a40b06, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ingressClassName: site-a40b06
    tls:
    - hosts: [site-a40b06.example.com]
      secretName: site-a40b06-tls
    rules:
    - host: site-a40b06.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-a40b06
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-a40b06, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: deny-all, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    podSelector: {}
    policyTypes: [Ingress]
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:58:55Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  http01-wrong-answer:
    add:
    - apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: solvers, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec:
        podSelector: {}
        ingress:
        - ports:
          - {protocol: TCP, port: 8089}
        policyTypes: [Ingress]
    - apiVersion: v1
      kind: Service
      metadata:
        name: cm-acme-http-solver-43473
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {acme.cert-manager.io/http-token: '43473', acme.cert-manager.io/http01-solver: 'true'}
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-a40b06-tls-1-43644346-175321754, controller: true}
      spec:
        ports:
        - {name: http, protocol: TCP, port: 8089, targetPort: 8089}
        selector: {acme.cert-manager.io/http-token: '43473', acme.cert-manager.io/http01-solver: 'true'}
        clusterIP: 127.77.104.90
        type: ClusterIP
      status:
        loadBalancer: {}
    expect: {verdict: stuck, cause: http01-wrong-answer, culprit: Challenge storefront/site-a40b06-tls-1-43644346-175321754,
      certainty: likely}
