about: A host that does not resolve.
ask: why-stuck cert certs-808f02/site-efa110-tls
expect: {verdict: stuck, cause: http01-host-unresolved, culprit: Challenge certs-808f02/site-efa110-tls-1-157972904-187911925,
  certainty: likely}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-efa110-tls, namespace: certs-808f02}
  spec:
    dnsNames: [site-efa110.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-efa110}
    secretName: site-efa110-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-efa110-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-efa110-tls-1
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-efa110-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-efa110}
    request: WyJzaXRlLWVmYTExMC5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-efa110-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-efa110-tls-1-157972904
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-efa110-tls-1}
  spec:
    dnsNames: [site-efa110.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-efa110}
    request: WyJzaXRlLWVmYTExMC5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-efa110-tls-1-157972904-187911925
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-efa110-tls-1-157972904}
  spec:
    authorizationURL: https://acme.example/authorization/80610724
    dnsName: site-efa110.example.com
    issuerRef: {kind: ClusterIssuer, name: site-efa110}
    key: 80610724.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: site-efa110}
    token: '80610724'
    type: HTTP-01
    url: https://acme.example/challenge/80610724
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: failed to perform self check
      GET request ''http://site-efa110.example.com/.well-known/acme-challenge/abc'': Get "http://site-efa110.example.com/.well-known/acme-challenge/abc":
      dial tcp: lookup site-efa110.example.com on 10.96.0.10:53: no such host', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-efa110}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-efa110}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-75525
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '75525', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-efa110-tls-1-157972904-187911925, controller: true}
  spec:
    ingressClassName: site-efa110
    rules:
    - host: site-efa110.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/80610724
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-75525
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-efa110, namespace: certs-808f02, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ingressClassName: site-efa110
    tls:
    - hosts: [site-efa110.example.com]
      secretName: site-efa110-tls
    rules:
    - host: site-efa110.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-efa110
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-efa110, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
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
