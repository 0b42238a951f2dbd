about: Renew issues a healthy certificate again.
ask: why-stuck cert storefront/site-235ce4-tls
expect: {verdict: healthy}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-235ce4-tls
    namespace: storefront
    ownerReferences:
    - {apiVersion: networking.k8s.io/v1, controller: true, kind: Ingress, name: site-235ce4}
  spec:
    dnsNames: [site-235ce4.example.com]
    issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-235ce4}
    secretName: site-235ce4-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Certificate is up to date and has not expired, reason: Ready,
      status: 'True', type: Ready}
    notAfter: '2026-08-30T11:59:10Z'
    renewalTime: '2026-07-31T11:59:10Z'
    revision: 1
- apiVersion: v1
  kind: Secret
  metadata: {name: site-235ce4-tls, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ0ekNDQVY2Z0F3SUJBZ0lVU05DbGFoalVmU1B1dVIxa3JrRnhhV3Z6MnFJd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUxTkRKYUZ3MHlOekF6TWprdwpOVEUxTkRKYU1Cb3hHREFXQmdOVkJBTU1EM05wZEdVdE1qTTFZMlUwTFhSc2N6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCT2x4MW9UQ1ZmUVVyL3JYd2RWbXE1c0xRdUVjMkVnWm1hNXZ3MTNwZDJtRmlFUzUKWENJdW1JVkxsSnRCdXF2MWp1UnFYWXdLZk91aElQejU3N2cvb1lLamdZWXdnWU13SFFZRFZSME9CQllFRk5XYwp2TURJZGlGUUJXNTZGaExUbHVGYWl4dEZNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlR2L0dpUXNqUU1mQTN6MWt2TThuaXdzOVNlSWpBaUJnTlZIUkVFR3pBWmdoZHoKYVhSbExUSXpOV05sTkM1bGVHRnRjR3hsTG1OdmJUQUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQWVHYXJHODI1Tgo1TFAvRW0zV2ZqWkFZa0hNYXVJRWNGdEo0NklrSE0wNDV3SWdGOG5WSXZwRTl4czRYaXhZZEN0M2h5NFY3eDVjCnZnbWtRTzdSQWx4SnNFST0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ2o5ZkJrRWt6Sld4RTFFNGkKb3dJc2Z1Y0tRVzF3YWc4TS81ekh3cU9FdlpLaFJBTkNBQVRwY2RhRXdsWDBGSy82MThIVlpxdWJDMExoSE5oSQpHWm11YjhOZDZYZHBoWWhFdVZ3aUxwaUZTNVNiUWJxcjlZN2thbDJNQ256cm9TRDgrZSs0UDZHQwotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: kubernetes.io/tls
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-235ce4}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-235ce4}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-70ac7b
    generation: 1
    creationTimestamp: '2026-06-01T11:58:20Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:21Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:21Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  renew-certificate:
    ask: cert renew storefront/site-235ce4-tls
    change:
      Certificate storefront/site-235ce4-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate is up to date and has not expired, reason: Ready,
            status: 'True', type: Ready}
          notAfter: '2026-08-30T11:59:09Z'
          renewalTime: '2026-07-31T11:59:09Z'
      Secret storefront/site-235ce4-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ClusterIssuer site-235ce4:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:08Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-70ac7b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:19Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:20Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:20Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata:
        annotations: {cert-manager.io/certificate-name: site-235ce4-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:08Z'
        generation: 1
        name: site-235ce4-tls-1
        namespace: storefront
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-235ce4-tls}
      spec:
        issuerRef: {group: cert-manager.io, kind: ClusterIssuer, name: site-235ce4}
        request: WyJzaXRlLTIzNWNlNC5leGFtcGxlLmNvbSJd
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:08Z', message: Certificate request has been approved, reason: cert-manager.io,
          status: 'True', type: Approved}
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Certificate fetched from issuer successfully, reason: Issued,
          status: 'True', type: Ready}
    expect:
      verdict: healthy
      cause: requested
      culprit: Certificate storefront/site-235ce4-tls
      certainty: confirmed
      plan: renew-certificate
      steps: [patch Certificate storefront/site-235ce4-tls]
