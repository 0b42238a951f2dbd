about: A class that does not exist is stuck at once.
ask: why-stuck cert certs-808f02/site-2c7f35-tls
expect:
  verdict: stuck
  cause: solver-class-wrong
  culprit: ClusterIssuer site-2c7f35
  certainty: confirmed
  plan: set-solver-class
  steps: [patch ClusterIssuer site-2c7f35, wait Challenge certs-808f02/site-2c7f35-tls-1-183694336-61058985]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-2c7f35-tls, namespace: certs-808f02}
  spec:
    dnsNames: [site-2c7f35.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-2c7f35}
    secretName: site-2c7f35-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-2c7f35-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-2c7f35-tls-1
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-2c7f35-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-2c7f35}
    request: WyJzaXRlLTJjN2YzNS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-2c7f35-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-2c7f35-tls-1-183694336
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-2c7f35-tls-1}
  spec:
    dnsNames: [site-2c7f35.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-2c7f35}
    request: WyJzaXRlLTJjN2YzNS5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-2c7f35-tls-1-183694336-61058985
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-2c7f35-tls-1-183694336}
  spec:
    authorizationURL: https://acme.example/authorization/37029892
    dnsName: site-2c7f35.example.com
    issuerRef: {kind: ClusterIssuer, name: site-2c7f35}
    key: 37029892.thumbprint
    solver:
      http01:
        ingress: {class: from-a-tutorial}
    token: '37029892'
    type: HTTP-01
    url: https://acme.example/challenge/37029892
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for http-01 challenge propagation: wrong status code ''404'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-2c7f35}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {class: from-a-tutorial}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-04426
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '04426', acme.cert-manager.io/http01-solver: 'true'}
    annotations: {kubernetes.io/ingress.class: from-a-tutorial}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-2c7f35-tls-1-183694336-61058985, controller: true}
  spec:
    rules:
    - host: site-2c7f35.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/37029892
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-04426
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-2c7f35, namespace: certs-808f02, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ingressClassName: site-2c7f35
    tls:
    - hosts: [site-2c7f35.example.com]
      secretName: site-2c7f35-tls
    rules:
    - host: site-2c7f35.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-2c7f35
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-2c7f35, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cert-manager-6687d4467b-rh8xd
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    podIP: 198.18.0.3
    startTime: '2026-06-01T11:59:06Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:06Z'}
      ready: true
      restartCount: 0
      image: registry.example/cert-manager-controller:v1.21.1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
