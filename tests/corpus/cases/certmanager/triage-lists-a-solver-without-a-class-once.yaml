about: Triage lists a solver without a class once.
ask: triage storefront
expect:
  rows: [solver-class-missing, service-no-pods]
  says: [class]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T10:59:09Z', generation: 1, name: site-e69784-tls, namespace: storefront}
  spec:
    dnsNames: [site-e69784.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-e69784}
    secretName: site-e69784-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T09:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T09:59:09Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-90888
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T10:59:09Z'
    labels: {acme.cert-manager.io/http-token: '90888', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-e69784-tls-1-73679582-51322451, controller: true}
  spec:
    rules:
    - host: site-e69784.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/13975872
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-90888
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-e69784, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T10:59:09Z'}
  spec:
    ingressClassName: site-e69784
    tls:
    - hosts: [site-e69784.example.com]
      secretName: site-e69784-tls
    rules:
    - host: site-e69784.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-e69784
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Endpoints
  metadata:
    name: cm-acme-http-solver-90888
    namespace: storefront
    creationTimestamp: '2026-06-01T10:59:09Z'
    labels: {acme.cert-manager.io/http-token: '90888', acme.cert-manager.io/http01-solver: 'true', endpoints.kubernetes.io/managed-by: endpoint-controller}
    annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T10:59:09Z'}
- apiVersion: v1
  kind: Endpoints
  metadata:
    name: site-e69784
    namespace: storefront
    creationTimestamp: '2026-06-01T10:59:09Z'
    labels: {endpoints.kubernetes.io/managed-by: endpoint-controller}
    annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T10:59:09Z'}
- apiVersion: v1
  kind: Service
  metadata:
    name: cm-acme-http-solver-90888
    namespace: storefront
    creationTimestamp: '2026-06-01T10:59:09Z'
    labels: {acme.cert-manager.io/http-token: '90888', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-e69784-tls-1-73679582-51322451, controller: true}
  spec:
    ports:
    - {name: http, protocol: TCP, port: 8089, targetPort: 8089}
    selector: {acme.cert-manager.io/http-token: '90888', acme.cert-manager.io/http01-solver: 'true'}
    clusterIP: 127.77.241.208
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata: {name: site-e69784, namespace: storefront, creationTimestamp: '2026-06-01T10:59:09Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 80, targetPort: 80}
    selector: {app: site-e69784}
    clusterIP: 127.77.111.49
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: cm-acme-http-solver-90888-4bxd8
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T10:59:09Z'
    labels: {acme.cert-manager.io/http-token: '90888', acme.cert-manager.io/http01-solver: 'true', endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io,
      kubernetes.io/service-name: cm-acme-http-solver-90888}
    annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T10:59:09Z'}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: cm-acme-http-solver-90888, controller: true}
  addressType: IPv4
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: site-e69784-5mzc4
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T10:59:09Z'
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: site-e69784}
    annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T10:59:09Z'}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: site-e69784, controller: true}
  addressType: IPv4
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-e69784-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T10:59:09Z'
    generation: 1
    name: site-e69784-tls-1-73679582
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-e69784-tls-1}
  spec:
    dnsNames: [site-e69784.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-e69784}
    request: WyJzaXRlLWU2OTc4NC5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-e69784-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T10:59:09Z'
    generation: 1
    name: site-e69784-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-e69784-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-e69784}
    request: WyJzaXRlLWU2OTc4NC5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T10:59:09Z'
    generation: 1
    name: site-e69784-tls-1-73679582-51322451
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-e69784-tls-1-73679582}
  spec:
    authorizationURL: https://acme.example/authorization/13975872
    dnsName: site-e69784.example.com
    issuerRef: {kind: ClusterIssuer, name: site-e69784}
    key: 13975872.thumbprint
    solver:
      http01:
        ingress: {}
    token: '13975872'
    type: HTTP-01
    url: https://acme.example/challenge/13975872
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''308'',
      expected ''200''', state: pending}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-e69784, generation: 1, creationTimestamp: '2026-06-01T10:59:09Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T10:59:09Z', generation: 1, name: site-e69784}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T10:58:48Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:58:49Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:58:49Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
