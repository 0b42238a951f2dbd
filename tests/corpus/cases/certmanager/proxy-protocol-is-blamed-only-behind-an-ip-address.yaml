about: The proxy protocol is blamed only behind an ip address.
ask: why-stuck cert storefront/site-0f4296-tls
expect:
  verdict: stuck
  cause: http01-proxy-protocol-hairpin
  culprit: Service storefront/site-0f4296
  certainty: likely
  says: [do-loadbalancer-hostname, hairpin, DNS-01]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-0f4296-tls, namespace: storefront}
  spec:
    dnsNames: [site-0f4296.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-0f4296}
    secretName: site-0f4296-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-0f4296-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-0f4296-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-0f4296-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-0f4296}
    request: WyJzaXRlLTBmNDI5Ni5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Waiting on certificate issuance from order, reason: Pending, status: 'False',
      type: Ready}
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-0f4296-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-0f4296-tls-1-245162495
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-0f4296-tls-1}
  spec:
    dnsNames: [site-0f4296.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-0f4296}
    request: WyJzaXRlLTBmNDI5Ni5leGFtcGxlLmNvbSJd
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-0f4296-tls-1-245162495-24950590
    namespace: storefront
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-0f4296-tls-1-245162495}
  spec:
    authorizationURL: https://acme.example/authorization/35223948
    dnsName: site-0f4296.example.com
    issuerRef: {kind: ClusterIssuer, name: site-0f4296}
    key: 35223948.thumbprint
    solver:
      http01:
        ingress: {ingressClassName: site-0f4296}
    token: '35223948'
    type: HTTP-01
    url: https://acme.example/challenge/35223948
    wildcard: false
  status: {presented: true, processing: true, reason: 'Waiting for HTTP-01 challenge propagation: failed to perform self check
      GET request ''http://site-0f4296.example.com/.well-known/acme-challenge/abc'': Get "http://site-0f4296.example.com/.well-known/acme-challenge/abc":
      EOF', state: pending}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-0f4296}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-0f4296}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: cm-acme-http-solver-59002
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {acme.cert-manager.io/http-token: '59002', acme.cert-manager.io/http01-solver: 'true'}
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: site-0f4296-tls-1-245162495-24950590, controller: true}
  spec:
    ingressClassName: site-0f4296
    rules:
    - host: site-0f4296.example.com
      http:
        paths:
        - path: /.well-known/acme-challenge/35223948
          pathType: Exact
          backend:
            service:
              name: cm-acme-http-solver-59002
              port: {number: 8089}
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: site-0f4296, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ingressClassName: site-0f4296
    tls:
    - hosts: [site-0f4296.example.com]
      secretName: site-0f4296-tls
    rules:
    - host: site-0f4296.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-0f4296
              port: {number: 80}
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.71}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: site-0f4296, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: v1
  kind: Service
  metadata:
    name: cm-acme-http-solver-59002
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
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
  metadata: {name: site-0f4296, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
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
      - {ip: 203.0.113.71, ipMode: VIP}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: controller, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  data: {use-proxy-protocol: 'true'}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:59:00Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  http01-unreachable:
    remove: [ConfigMap storefront/controller]
    change:
      Ingress storefront/site-0f4296:
        status:
          loadBalancer:
            ingress:
            - {hostname: lb.example.com}
      Service storefront/site-0f4296:
        status:
          loadBalancer:
            ingress:
            - {hostname: lb.example.com}
    expect:
      verdict: stuck
      cause: http01-unreachable
      culprit: Challenge storefront/site-0f4296-tls-1-245162495-24950590
      certainty: likely
      says: [hairpin, DNS-01]
