about: A ca issuer is followed to the certificate that should make its secret.
ask: why-stuck cert certs-4ed4f6/site-607343-tls
expect: {verdict: stuck, cause: issuer-secret-missing, culprit: Secret certs-4ed4f6/site-607343-ca, certainty: confirmed}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-607343-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-607343.example.com]
    issuerRef: {name: site-607343}
    secretName: site-607343-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: '', reason: DoesNotExist, status: 'True', type: Issuing}
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-607343-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-607343-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-607343-tls}
  spec:
    issuerRef: {name: site-607343}
    request: WyJzaXRlLTYwNzM0My5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Referenced issuer does not have a Ready status condition, reason: Pending,
      status: 'False', type: Ready}
- apiVersion: cert-manager.io/v1
  kind: Issuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-607343, namespace: certs-4ed4f6}
  spec:
    ca: {secretName: site-607343-ca}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: 'Error getting keypair for CA issuer: secrets "site-607343-ca"
        not found', reason: ErrGetKeyPair, status: 'False', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-4ed4f6
    generation: 1
    creationTimestamp: '2026-06-01T11:58:47Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:47Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:47Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  issuer-missing:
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
    add:
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-607343-ca, namespace: certs-4ed4f6}
      spec:
        dnsNames: [ca.example]
        issuerRef: {name: root}
        secretName: site-607343-ca
    expect:
      verdict: stuck
      cause: issuer-missing
      culprit: Issuer certs-4ed4f6/root
      certainty: confirmed
      also: [issuer-secret-missing]
