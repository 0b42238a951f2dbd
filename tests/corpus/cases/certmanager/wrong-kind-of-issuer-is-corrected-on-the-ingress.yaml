about: The wrong kind of issuer is corrected on the ingress.
ask: why-stuck cert storefront/site-7fd06d-tls
expect:
  verdict: stuck
  cause: issuer-wrong-kind
  culprit: Ingress storefront/site-7fd06d
  certainty: confirmed
  plan: set-issuer
  steps: [patch Ingress storefront/site-7fd06d]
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
    generation: 3
    name: site-7fd06d-tls
    namespace: storefront
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-7fd06d}
  spec:
    dnsNames: [site-7fd06d.example.com]
    issuerRef: {group: cert-manager.io, kind: Issuer, name: site-7fd06d}
    secretName: site-7fd06d-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
      status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-7fd06d-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-7fd06d-tls-1
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-7fd06d-tls}
  spec:
    issuerRef: {group: cert-manager.io, kind: Issuer, name: site-7fd06d}
    request: WyJzaXRlLTdmZDA2ZC5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Certificate request has been approved, reason: cert-manager.io,
      status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: 'Referenced "Issuer" not found: issuer.cert-manager.io "site-7fd06d"
        not found', reason: Pending, status: 'False', type: Ready}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-7fd06d}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-7fd06d}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: site-7fd06d
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    annotations: {cert-manager.io/issuer: site-7fd06d}
  spec:
    ingressClassName: site-7fd06d
    tls:
    - hosts: [site-7fd06d.example.com]
      secretName: site-7fd06d-tls
    rules:
    - host: site-7fd06d.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: site-7fd06d
              port: {number: 80}
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-70ac7b
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:39Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:39Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  issuer-wrong-kind:
    ask: why-stuck cert storefront/site-4c2882-tls
    remove: [Certificate storefront/site-7fd06d-tls, CertificateRequest storefront/site-7fd06d-tls-1, ClusterIssuer site-7fd06d,
      Ingress storefront/site-7fd06d]
    change:
      Deployment certs-70ac7b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:32Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:33Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:33Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata:
        creationTimestamp: '2026-06-01T11:59:08Z'
        generation: 3
        name: site-4c2882-tls
        namespace: storefront
        ownerReferences:
        - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-4c2882}
      spec:
        dnsNames: [site-4c2882.example.com]
        issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-4c2882}
        secretName: site-4c2882-tls
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:08Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
          status: 'False', type: Ready}
        - {lastTransitionTime: '2026-06-01T11:59:08Z', message: Issuing certificate as Secret does not exist, reason: DoesNotExist,
          status: 'True', type: Issuing}
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata:
        annotations: {cert-manager.io/certificate-name: site-4c2882-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:08Z'
        generation: 1
        name: site-4c2882-tls-1
        namespace: storefront
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-4c2882-tls}
      spec:
        issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-4c2882}
        request: WyJzaXRlLTRjMjg4Mi5leGFtcGxlLmNvbSJd
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate request has been approved, reason: cert-manager.io,
          status: 'True', type: Approved}
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: 'Referenced "ClusterIssuer" not found: clusterissuer.cert-manager.io
            "site-4c2882" not found', reason: Pending, status: 'False', type: Ready}
    - apiVersion: cert-manager.io/v1
      kind: Issuer
      metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: site-4c2882, namespace: storefront}
      spec:
        acme:
          privateKeySecretRef: {name: account}
          server: https://acme.example/directory
          solvers:
          - http01:
              ingress: {ingressClassName: site-4c2882}
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:08Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
          status: 'True', type: Ready}
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata:
        name: site-4c2882
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        annotations: {cert-manager.io/cluster-issuer: site-4c2882}
      spec:
        ingressClassName: site-4c2882
        tls:
        - hosts: [site-4c2882.example.com]
          secretName: site-4c2882-tls
        rules:
        - host: site-4c2882.example.com
          http:
            paths:
            - path: /
              pathType: Prefix
              backend:
                service:
                  name: site-4c2882
                  port: {number: 80}
      status:
        loadBalancer: {}
    expect:
      verdict: stuck
      cause: issuer-wrong-kind
      culprit: Ingress storefront/site-4c2882
      certainty: confirmed
      plan: set-issuer
      steps: [patch Ingress storefront/site-4c2882]
