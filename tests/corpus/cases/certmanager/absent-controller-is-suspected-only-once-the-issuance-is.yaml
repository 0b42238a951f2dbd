about: An absent controller is suspected only once the issuance is late.
ask: why-stuck cert storefront/site-adb5de-tls
expect: {verdict: progressing}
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
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-adb5de-tls, namespace: storefront}
  spec:
    dnsNames: [site-adb5de.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-adb5de}
    secretName: site-adb5de-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-adb5de}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-adb5de}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:05Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-f86548}
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-f86548, effect: NoSchedule}
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-744d7b7467" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
variants:
  cert-manager-absent:
    change:
      Certificate storefront/site-adb5de-tls:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
          - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
      ClusterIssuer site-adb5de:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T10:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment operators/web:
        metadata: {creationTimestamp: '2026-06-01T10:59:05Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:59:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-744d7b7467" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T10:59:05Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
    expect: {verdict: stuck, cause: cert-manager-absent, culprit: Deployment cert-manager/cert-manager, certainty: likely}
