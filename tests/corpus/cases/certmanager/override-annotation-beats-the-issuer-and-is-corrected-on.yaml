about: An override annotation beats the issuer and is corrected on the ingress.
ask: why-stuck cert storefront/site-025686-tls
expect:
  verdict: stuck
  cause: solver-class-wrong
  culprit: Ingress storefront/site-025686
  certainty: confirmed
  plan: set-solver-class
  steps: [patch Ingress storefront/site-025686, patch Certificate storefront/site-025686-tls, delete CertificateRequest storefront/site-025686-tls-1]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    annotations: {acme.cert-manager.io/http01-override-ingress-ingressclassname: gone}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-025686-tls
    namespace: storefront
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-025686}
  spec:
    dnsNames: [site-025686.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-025686}
    secretName: site-025686-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {acme.cert-manager.io/http01-override-ingress-ingressclassname: gone, cert-manager.io/certificate-name: site-025686-tls,
      cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-025686-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-025686-tls}
  spec:
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-025686}
    request: WyJzaXRlLTAyNTY4Ni5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Certificate request has been approved, reason: cert-manager.io,
      status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: 'Waiting on certificate issuance from order storefront/site-025686-tls-1-133085874:
        "pending"', reason: Pending, status: 'False', type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {acme.cert-manager.io/http01-override-ingress-ingressclassname: gone, cert-manager.io/certificate-name: site-025686-tls,
      cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-025686-tls-1-133085874
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-025686-tls-1}
  spec:
    dnsNames: [site-025686.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-025686}
    request: WyJzaXRlLTAyNTY4Ni5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-025686-tls-1-133085874-244606156
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-025686-tls-1-133085874}
  spec:
    authorizationURL: https://acme.example/authorization/13202258
    dnsName: site-025686.example.com
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-025686}
    key: 13202258.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: gone}
    token: '13202258'
    type: HTTP-01
    url: https://acme.example/challenge/13202258
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''308'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-025686}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-025686}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-60815
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '60815', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-025686-tls-1-133085874-244606156, controller: true}
  spec:
    ingressClassName: gone
    rules:
    - host: site-025686.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/13202258
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-60815
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: site-025686
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {acme.cert-manager.io/http01-ingress-ingressclassname: gone, cert-manager.io/cluster-issuer: site-025686}
  spec:
    ingressClassName: site-025686
    tls:
    - hosts: [site-025686.example.com]
      secretName: site-025686-tls
    rules:
    - host: site-025686.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-025686
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-025686, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-70ac7b
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:43Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:43Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
