about: A public solver is not moved to the private controller of its host.
ask: why-stuck cert certs-808f02/site-d3bbe2-tls
expect:
  verdict: stuck
  cause: http01-wrong-answer
  culprit: Challenge certs-808f02/site-d3bbe2-tls-1-253668409-43890827
  certainty: likely
  says: [private]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-d3bbe2-tls, namespace: certs-808f02}
  spec:
    dnsNames: [site-d3bbe2.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-d3bbe2}
    secretName: site-d3bbe2-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-d3bbe2-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-d3bbe2-tls-1
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-d3bbe2-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-d3bbe2}
    request: WyJzaXRlLWQzYmJlMi5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-d3bbe2-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-d3bbe2-tls-1-253668409
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-d3bbe2-tls-1}
  spec:
    dnsNames: [site-d3bbe2.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-d3bbe2}
    request: WyJzaXRlLWQzYmJlMi5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-d3bbe2-tls-1-253668409-43890827
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-d3bbe2-tls-1-253668409}
  spec:
    authorizationURL: https://acme.example/authorization/198643186
    dnsName: site-d3bbe2.example.com
    issuerRef: {kind: ClusterIssuer, name: site-d3bbe2}
    key: 198643186.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: site-d3bbe2-edge}
    token: '198643186'
    type: HTTP-01
    url: https://acme.example/challenge/198643186
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''404'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-d3bbe2}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-d3bbe2-edge}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-20704
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {acme.cert-manager.io/http-token: '20704', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-d3bbe2-tls-1-253668409-43890827, controller: true}
  spec:
    ingressClassName: site-d3bbe2-edge
    rules:
    - host: site-d3bbe2.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/198643186
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-20704
              port: {number: 8089}
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.9}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-d3bbe2, namespace: certs-808f02, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ingressClassName: site-d3bbe2
    tls:
    - hosts: [site-d3bbe2.example.com]
      secretName: site-d3bbe2-tls
    rules:
    - host: site-d3bbe2.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-d3bbe2
              port: {number: 80}
  status:
    loadBalancer:
      ingress:
      - {ip: 10.0.0.9}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-d3bbe2, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-d3bbe2-edge, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cert-manager-6687d4467b-rh8xd
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:58:50Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:50Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:50Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:50Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:50Z'}
    podIP: 198.18.0.3
    startTime: '2026-06-01T11:58:50Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:50Z'}
      ready: true
      restartCount: 0
      image: registry.example/cert-manager-controller:v1.21.1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:58:49Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:50Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:50Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
