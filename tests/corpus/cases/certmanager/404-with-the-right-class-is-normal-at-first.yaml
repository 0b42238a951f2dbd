about: A 404 with the right class is normal at first and never blamed on the class.
ask: why-stuck cert certs-808f02/site-1b4453-tls
expect: {verdict: progressing}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-1b4453-tls, namespace: certs-808f02}
  spec:
    dnsNames: [site-1b4453.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-1b4453}
    secretName: site-1b4453-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:08Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:08Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-1b4453-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-1b4453-tls-1
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-1b4453-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-1b4453}
    request: WyJzaXRlLTFiNDQ1My5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-1b4453-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-1b4453-tls-1-25180244
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-1b4453-tls-1}
  spec:
    dnsNames: [site-1b4453.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-1b4453}
    request: WyJzaXRlLTFiNDQ1My5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-1b4453-tls-1-25180244-238176401
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-1b4453-tls-1-25180244}
  spec:
    authorizationURL: https://acme.example/authorization/183242143
    dnsName: site-1b4453.example.com
    issuerRef: {kind: ClusterIssuer, name: site-1b4453}
    key: 183242143.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: site-1b4453}
    token: '183242143'
    type: HTTP-01
    url: https://acme.example/challenge/183242143
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: wrong status code ''404'',
      expected ''200''', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: site-1b4453}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-1b4453}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:08Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-91926
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {acme.cert-manager.io/http-token: '91926', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-1b4453-tls-1-25180244-238176401, controller: true}
  spec:
    ingressClassName: site-1b4453
    rules:
    - host: site-1b4453.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/183242143
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-91926
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-1b4453, namespace: certs-808f02, generation: 1, creationTimestamp: '2026-06-01T11:59:08Z'}
  spec:
    ingressClassName: site-1b4453
    tls:
    - hosts: [site-1b4453.example.com]
      secretName: site-1b4453-tls
    rules:
    - host: site-1b4453.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-1b4453
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-1b4453, generation: 1, creationTimestamp: '2026-06-01T11:59:08Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cert-manager-6687d4467b-rh8xd
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    podIP: 198.18.0.3
    startTime: '2026-06-01T11:59:07Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:07Z'}
      ready: true
      restartCount: 0
      image: registry.example/cert-manager-controller:v1.21.1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  http01-wrong-answer:
    change:
      Certificate certs-808f02/site-1b4453-tls:
        metadata: {creationTimestamp: '2026-06-01T10:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:08Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
          - {lastTransitionTime: '2026-06-01T10:59:08Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
      CertificateRequest certs-808f02/site-1b4453-tls-1:
        metadata: {creationTimestamp: '2026-06-01T10:59:09Z'}
        status:
          conditions:
          - {reason: cert-manager.io, status: 'True', type: Approved}
          - {lastTransitionTime: '2026-06-01T10:59:09Z', message: Waiting on certificate issuance from order, reason: Pending,
            status: 'False', type: Ready}
      Order certs-808f02/site-1b4453-tls-1-25180244:
        metadata: {creationTimestamp: '2026-06-01T10:59:09Z'}
      Challenge certs-808f02/site-1b4453-tls-1-25180244-238176401:
        metadata: {creationTimestamp: '2026-06-01T10:59:09Z'}
      ClusterIssuer site-1b4453:
        metadata: {creationTimestamp: '2026-06-01T10:59:08Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:08Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Ingress certs-808f02/cm-acme-http-solver-91926:
        metadata: {creationTimestamp: '2026-06-01T10:59:09Z'}
      Ingress certs-808f02/site-1b4453:
        metadata: {creationTimestamp: '2026-06-01T10:59:08Z'}
      IngressClass site-1b4453:
        metadata: {creationTimestamp: '2026-06-01T10:59:08Z'}
      Pod certs-808f02/cert-manager-6687d4467b-rh8xd:
        metadata: {creationTimestamp: '2026-06-01T10:59:07Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:07Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:59:07Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:59:07Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T10:59:07Z'}
          startTime: '2026-06-01T10:59:07Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T10:59:07Z'}
            ready: true
            restartCount: 0
            image: registry.example/cert-manager-controller:v1.21.1
      Deployment certs-808f02/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T10:59:06Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:59:07Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:59:07Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: v1
      kind: Service
      metadata:
        name: cm-acme-http-solver-91926
        namespace: certs-808f02
        creationTimestamp: '2026-06-01T10:59:09Z'
        labels: {acme.cert-manager.io/http-token: '91926', acme.cert-manager.io/http01-solver: 'true'}
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-1b4453-tls-1-25180244-238176401, controller: true}
      spec:
        ports:
        - {name: http, protocol: TCP, port: 8089, targetPort: 8089}
        selector: {acme.cert-manager.io/http-token: '91926', acme.cert-manager.io/http01-solver: 'true'}
        clusterIP: 127.77.109.126
        type: ClusterIP
      status:
        loadBalancer: {}
    expect: {verdict: stuck, cause: http01-wrong-answer, culprit: Challenge certs-808f02/site-1b4453-tls-1-25180244-238176401,
      certainty: likely}
