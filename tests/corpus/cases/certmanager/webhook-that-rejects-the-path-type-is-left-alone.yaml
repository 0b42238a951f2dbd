about: The webhook that rejects the path type is left alone.
ask: why-stuck cert certs-808f02/site-f454c0-tls
expect:
  verdict: stuck
  cause: solver-path-type
  culprit: Deployment certs-808f02/cert-manager
  certainty: confirmed
  says: [strict-validate-path-type]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-f454c0-tls, namespace: certs-808f02}
  spec:
    dnsNames: [site-f454c0.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-f454c0}
    secretName: site-f454c0-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-f454c0-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-f454c0-tls-1
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-f454c0-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-f454c0}
    request: WyJzaXRlLWY0NTRjMC5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-f454c0-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-f454c0-tls-1-265607562
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-f454c0-tls-1}
  spec:
    dnsNames: [site-f454c0.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-f454c0}
    request: WyJzaXRlLWY0NTRjMC5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-f454c0-tls-1-265607562-239704496
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-f454c0-tls-1-265607562}
  spec:
    authorizationURL: https://acme.example/authorization/179710991
    dnsName: site-f454c0.example.com
    issuerRef: {kind: ClusterIssuer, name: site-f454c0}
    key: 179710991.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: site-f454c0}
    token: '179710991'
    type: HTTP-01
    url: https://acme.example/challenge/179710991
    wildcard: false
  status: {presented: false, processing: true, reason: '', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-f454c0}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-f454c0}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: v1
  kind: Event
  metadata: {name: site-f454c0-tls-1-265607562-239704496.098f90a20e9fefc4, namespace: certs-808f02, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Challenge, namespace: certs-808f02, name: site-f454c0-tls-1-265607562-239704496, apiVersion: acme.cert-manager.io/v1}
  reason: PresentError
  message: 'Error presenting challenge: admission webhook "validate.nginx.ingress.kubernetes.io" denied the request: ingress
    contains invalid paths: path /.well-known/acme-challenge/abc cannot be used with pathType Exact'
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:58:56Z'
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
variants:
  progressing:
    remove: [Event certs-808f02/site-f454c0-tls-1-265607562-239704496.098f90a20e9fefc4]
    change:
      Challenge certs-808f02/site-f454c0-tls-1-265607562-239704496:
        status: {reason: null, presented: true}
    add:
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: site-f454c0, namespace: certs-808f02, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec:
        ingressClassName: site-f454c0
        tls:
        - hosts: [site-f454c0.example.com]
          secretName: site-f454c0-tls
        rules:
        - host: site-f454c0.example.com
          http:
            paths:
            - path: /
              pathType: Prefix
              backend:
                service:
                  name: site-f454c0
                  port: {number: 80}
      status:
        loadBalancer: {}
    - apiVersion: networking.k8s.io/v1
      kind: IngressClass
      metadata: {name: site-f454c0, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec: {controller: k8s.io/ingress-nginx}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: cert-manager-6687d4467b-rh8xd
        namespace: certs-808f02
        generation: 1
        creationTimestamp: '2026-06-01T11:58:57Z'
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
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z'}
        podIP: 198.18.0.3
        startTime: '2026-06-01T11:58:57Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:58:57Z'}
          ready: true
          restartCount: 0
          image: registry.example/cert-manager-controller:v1.21.1
    expect: {verdict: progressing}
