about: A solver that edits a missing ingress.
ask: why-stuck cert certs-808f02/site-5e081a-tls
expect: {verdict: stuck, cause: solver-ingress-missing, culprit: ClusterIssuer site-5e081a, certainty: confirmed}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-5e081a-tls, namespace: certs-808f02}
  spec:
    dnsNames: [site-5e081a.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-5e081a}
    secretName: site-5e081a-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-5e081a-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-5e081a-tls-1
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-5e081a-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-5e081a}
    request: WyJzaXRlLTVlMDgxYS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-5e081a-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-5e081a-tls-1-125053821
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-5e081a-tls-1}
  spec:
    dnsNames: [site-5e081a.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-5e081a}
    request: WyJzaXRlLTVlMDgxYS5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-5e081a-tls-1-125053821-148212268
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-5e081a-tls-1-125053821}
  spec:
    authorizationURL: https://acme.example/authorization/145609601
    dnsName: site-5e081a.example.com
    issuerRef: {kind: ClusterIssuer, name: site-5e081a}
    key: 145609601.thumbprint
    solver:
      http01:
        ingress: {name: old}
    token: '145609601'
    type: HTTP-01
    url: https://acme.example/challenge/145609601
    wildcard: false
  status: {presented: false, processing: true, reason: ingresses "old" not found, state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-5e081a}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {name: old}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-5e081a, namespace: certs-808f02, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ingressClassName: site-5e081a
    tls:
    - hosts: [site-5e081a.example.com]
      secretName: site-5e081a-tls
    rules:
    - host: site-5e081a.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-5e081a
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-5e081a, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cert-manager-6687d4467b-rh8xd
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:58:54Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z'}
    podIP: 198.18.0.3
    startTime: '2026-06-01T11:58:54Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:54Z'}
      ready: true
      restartCount: 0
      image: registry.example/cert-manager-controller:v1.21.1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:58:53Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
