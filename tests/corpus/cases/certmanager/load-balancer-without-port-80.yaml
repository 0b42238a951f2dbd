about: A load balancer without port 80.
ask: why-stuck cert certs-808f02/site-9f33ba-tls
expect: {verdict: stuck, cause: http01-unreachable, culprit: Service certs-808f02/site-9f33ba, certainty: confirmed}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-9f33ba-tls, namespace: certs-808f02}
  spec:
    dnsNames: [site-9f33ba.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-9f33ba}
    secretName: site-9f33ba-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-9f33ba-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-9f33ba-tls-1
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-9f33ba-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-9f33ba}
    request: WyJzaXRlLTlmMzNiYS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-9f33ba-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-9f33ba-tls-1-175273245
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-9f33ba-tls-1}
  spec:
    dnsNames: [site-9f33ba.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-9f33ba}
    request: WyJzaXRlLTlmMzNiYS5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-9f33ba-tls-1-175273245-165389380
    namespace: certs-808f02
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-9f33ba-tls-1-175273245}
  spec:
    authorizationURL: https://acme.example/authorization/264089126
    dnsName: site-9f33ba.example.com
    issuerRef: {kind: ClusterIssuer, name: site-9f33ba}
    key: 264089126.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: site-9f33ba}
    token: '264089126'
    type: HTTP-01
    url: https://acme.example/challenge/264089126
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: failed to perform self check
      GET request ''http://site-9f33ba.example.com/.well-known/acme-challenge/abc'': Get "http://site-9f33ba.example.com/.well-known/acme-challenge/abc":
      dial tcp 203.0.113.72:80: i/o timeout', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-9f33ba}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-9f33ba}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-18056
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '18056', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-9f33ba-tls-1-175273245-165389380, controller: true}
  spec:
    ingressClassName: site-9f33ba
    rules:
    - host: site-9f33ba.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/264089126
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-18056
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-9f33ba, namespace: certs-808f02, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ingressClassName: site-9f33ba
    tls:
    - hosts: [site-9f33ba.example.com]
      secretName: site-9f33ba-tls
    rules:
    - host: site-9f33ba.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-9f33ba
              port: {number: 80}
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.72}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-9f33ba, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: v1
  kind: Service
  metadata:
    name: cm-acme-http-solver-18056
    namespace: certs-808f02
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {acme.cert-manager.io/http-token: '18056', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-9f33ba-tls-1-175273245-165389380, controller: true}
  spec:
    ports:
    - {name: http, protocol: TCP, port: 8089, targetPort: 8089}
    selector: {acme.cert-manager.io/http-token: '18056', acme.cert-manager.io/http01-solver: 'true'}
    clusterIP: 127.77.150.231
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata: {name: site-9f33ba, namespace: certs-808f02, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {protocol: TCP, port: 443, targetPort: 443}
    clusterIP: 127.77.87.114
    type: LoadBalancer
    externalTrafficPolicy: Cluster
    allocateLoadBalancerNodePorts: false
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.72, ipMode: VIP}
- apiVersion: v1
  kind: Service
  metadata:
    name: cm-acme-http-solver-59002
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {acme.cert-manager.io/http-token: '59002', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-0f4296-tls-1-245162495-24950590, controller: true}
  spec:
    ports:
    - {name: http, protocol: TCP, port: 8089, targetPort: 8089}
    selector: {acme.cert-manager.io/http-token: '59002', acme.cert-manager.io/http01-solver: 'true'}
    clusterIP: 127.77.163.207
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata: {name: site-0f4296, namespace: storefront, creationTimestamp: '2026-06-01T11:59:07Z'}
  spec:
    ports:
    - {protocol: TCP, port: 80, targetPort: 80}
    clusterIP: 127.77.221.218
    type: LoadBalancer
    externalTrafficPolicy: Cluster
    allocateLoadBalancerNodePorts: false
  status:
    loadBalancer:
      ingress:
      - {hostname: lb.example.com}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:58:58Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
