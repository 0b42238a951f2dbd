about: A gateway solver needs its gateway and an http listener that admits it.
ask: why-stuck cert certs-808f02/site-dab5f2-tls
expect: {verdict: stuck, cause: solver-gateway-unusable, culprit: ClusterIssuer site-dab5f2, certainty: confirmed}
kinds:
- {apiVersion: acme.cert-manager.io/v1, kind: Challenge}
- {apiVersion: acme.cert-manager.io/v1, kind: Order}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  shortNames: [app, apps]
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  shortNames: [appproj, appprojs]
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
- {apiVersion: gateway.networking.k8s.io/v1, kind: Gateway}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-dab5f2-tls, namespace: certs-808f02}
  spec:
    dnsNames: [site-dab5f2.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-dab5f2}
    secretName: site-dab5f2-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-dab5f2-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-dab5f2-tls-1
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-dab5f2-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-dab5f2}
    request: WyJzaXRlLWRhYjVmMi5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-dab5f2-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-dab5f2-tls-1-223509735
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-dab5f2-tls-1}
  spec:
    dnsNames: [site-dab5f2.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-dab5f2}
    request: WyJzaXRlLWRhYjVmMi5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-dab5f2-tls-1-223509735-233239859
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-dab5f2-tls-1-223509735}
  spec:
    authorizationURL: https://acme.example/authorization/131408413
    dnsName: site-dab5f2.example.com
    issuerRef: {kind: ClusterIssuer, name: site-dab5f2}
    key: 131408413.thumbprint
    solver:
      http01:
        gatewayHTTPRoute:
          parentRefs:
          - {group: gateway.networking.k8s.io, kind: Gateway, name: edge, namespace: storefront}
    token: '131408413'
    type: HTTP-01
    url: https://acme.example/challenge/131408413
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''404'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-dab5f2}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          gatewayHTTPRoute:
            parentRefs:
            - {group: gateway.networking.k8s.io, kind: Gateway, name: edge, namespace: storefront}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cert-manager-6687d4467b-rh8xd
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:58:53Z'
    labels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager, pod-template-hash: 6687d4467b}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: cert-manager-6687d4467b, controller: true}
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
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:53Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:53Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:53Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:53Z'}
    podIP: 198.18.0.3
    startTime: '2026-06-01T11:58:53Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:53Z'}
      ready: true
      restartCount: 0
      image: registry.example/cert-manager-controller:v1.21.1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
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
variants:
  solver-gateway-unusable:
    kinds: []
    add:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: edge, namespace: storefront}
      spec:
        listeners:
        - {name: web, port: 80, protocol: HTTPS}
    expect:
      verdict: stuck
      cause: solver-gateway-unusable
      culprit: Gateway storefront/edge
      certainty: confirmed
      says: [has no HTTP listener]
  solver-gateway-unusable-2:
    kinds: []
    add:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 2, name: edge, namespace: storefront}
      spec:
        listeners:
        - {name: web, port: 80, protocol: HTTP}
    expect: {verdict: stuck, cause: solver-gateway-unusable, culprit: Gateway storefront/edge, certainty: confirmed}
  http01-wrong-answer:
    kinds: []
    add:
    - apiVersion: gateway.networking.k8s.io/v1
      kind: Gateway
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 3, name: edge, namespace: storefront}
      spec:
        listeners:
        - allowedRoutes:
            namespaces: {from: All}
          name: web
          port: 80
          protocol: HTTP
    expect: {verdict: stuck, cause: http01-wrong-answer, culprit: Challenge certs-808f02/site-dab5f2-tls-1-223509735-233239859,
      certainty: likely}
