about: The demos wrong issuer kind is staged and fixed.
ask: why-stuck cert site-6cb770/web-tls
expect:
  verdict: stuck
  cause: issuer-wrong-kind
  culprit: Ingress site-6cb770/web
  certainty: confirmed
  plan: set-issuer
  steps: [patch Ingress site-6cb770/web]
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
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: web-tls
    namespace: site-6cb770
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: web}
  spec:
    dnsNames: [site-6cb770.example.com]
    issuerRef: {group: cert-manager.io, kind: Issuer, name: site-6cb770}
    secretName: web-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: web-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: web-tls-1
    namespace: site-6cb770
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: web-tls}
  spec:
    issuerRef: {group: cert-manager.io, kind: Issuer, name: site-6cb770}
    request: WyJzaXRlLTZjYjc3MC5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Certificate request has been approved, reason: cert-manager.io,
      status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: 'Referenced "Issuer" not found: issuer.cert-manager.io "site-6cb770"
        not found', reason: Pending, status: 'False', type: Ready}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-6cb770}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: nginx}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: web
    namespace: site-6cb770
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {cert-manager.io/issuer: site-6cb770}
  spec:
    ingressClassName: nginx
    tls:
    - hosts: [site-6cb770.example.com]
      secretName: web-tls
    rules:
    - host: site-6cb770.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: web
              port: {number: 80}
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.10}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: cert-manager
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-79b25b
    generation: 1
    creationTimestamp: '2026-06-01T11:58:50Z'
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
