about: A webhook that is down.
ask: why-stuck cert storefront/site-f249c1-tls
expect: {verdict: stuck, cause: webhook-backend-down, culprit: Deployment storefront/cert-manager-webhook, certainty: confirmed}
kinds:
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
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-f249c1-tls, namespace: storefront}
  spec:
    dnsNames: [site-f249c1.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-f249c1}
    secretName: site-f249c1-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-f249c1}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-f249c1}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: site-f249c1, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: site-f249c1.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: cert-manager-webhook, path: /validate, port: 22782}
    rules:
    - operations: [CREATE, UPDATE]
      apiGroups: [cert-manager.io]
      apiVersions: ['*']
      resources: ['*/*']
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Service
  metadata: {name: cert-manager-webhook, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 22782, targetPort: 22782}
    selector: {app: cert-manager-webhook}
    clusterIP: 127.77.41.60
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager-webhook
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: cert-manager-webhook}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: cert-manager-webhook}
    template:
      metadata:
        labels: {app: cert-manager-webhook}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-webhook-d74cf9959" has successfully progressed.}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: cert-manager-webhook-sxtgl
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: cert-manager-webhook}
    annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-06-01T11:59:10Z'}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: cert-manager-webhook, controller: true}
  addressType: IPv4
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: cert-manager-webhook-d74cf9959
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: cert-manager-webhook, pod-template-hash: d74cf9959}
    annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: cert-manager-webhook, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: cert-manager-webhook, pod-template-hash: d74cf9959}
    template:
      metadata:
        labels: {app: cert-manager-webhook, pod-template-hash: d74cf9959}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 0, observedGeneration: 1}
