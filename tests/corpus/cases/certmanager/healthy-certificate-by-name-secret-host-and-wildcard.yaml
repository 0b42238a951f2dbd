about: A healthy certificate by name secret host and wildcard.
ask: why-stuck cert site-67f546-tls
expect: {verdict: healthy}
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-67f546, namespace: certs-79b25b}
  spec:
    dnsNames: [y.test]
    issuerRef: {kind: ClusterIssuer, name: site-67f546}
    secretName: site-67f546-secret
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 2, name: site-67f546-tls, namespace: certs-79b25b}
  spec:
    dnsNames: ['*.site-67f546.example.com', x.test]
    issuerRef: {kind: ClusterIssuer, name: site-67f546}
    secretName: site-67f546-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: Ready, status: 'True', type: Ready}
    notAfter: '2026-07-31T12:59:10Z'
    renewalTime: '2026-07-01T12:59:10Z'
    revision: 1
- apiVersion: v1
  kind: Secret
  metadata: {name: site-67f546-tls, namespace: certs-79b25b, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ1akNDQVdDZ0F3SUJBZ0lVQ0ZWRTM3SXZLNUIrbGJ5Ti9nYnY4aG1XNFRFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUxTlRoYUZ3MHlOekF5TWpjdwpOakUxTlRoYU1Cb3hHREFXQmdOVkJBTU1EM05wZEdVdE5qZG1OVFEyTFhSc2N6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCRkI5UytUWVl1V015N2xpUVhKYUl4eGRZbHZ6MHd1OFY5bzYyZ1Z4TTBUbkhVZW8KNDU4dDh6Mmt4dGtvQVVacFZSYzhpYmlTdkNqTVNRZy9rekhiV1V5amdZZ3dnWVV3SFFZRFZSME9CQllFRk1UbwpaU0tKNG1HZWxjRzdUNU56a3J1UVdnSEJNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlNvNkx0eC9LTUJGYUZIbjh0MGV6czhUdzNsWlRBa0JnTlZIUkVFSFRBYmdoa3EKTG5OcGRHVXROamRtTlRRMkxtVjRZVzF3YkdVdVkyOXRNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUNJUUQwd3VxVQpKT2lIRnJkM1ZaM01QTjRmem5FWDZhZzRrVlo5ZEwvZk9qMTh1UUlnYUVnSG15UnBtM2MyNVlZTy9ZVmZFemRtCmlzN2JpY2M5cEQ3cEl3cWU0VEU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ1cwZ2oxR1hvUW5lQ0s0S2UKY2lEQ256elBUQzlQYUY1V3d3bmtLUEFZdHJHaFJBTkNBQVJRZlV2azJHTGxqTXU1WWtGeVdpTWNYV0piODlNTAp2RmZhT3RvRmNUTkU1eDFIcU9PZkxmTTlwTWJaS0FGR2FWVVhQSW00a3J3b3pFa0lQNU14MjFsTQotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: kubernetes.io/tls
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-67f546}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-67f546}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-79b25b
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  healthy:
    ask: why-stuck cert '*.site-67f546.example.com'
    expect: {verdict: healthy}
  healthy-2:
    ask: why-stuck cert Shop.site-67f546.example.com
    expect: {verdict: healthy}
  healthy-3:
    ask: why-stuck cert Shop.site-67f546.example.com:443
    change:
      Certificate certs-79b25b/site-67f546:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Certificate certs-79b25b/site-67f546-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: '', reason: Ready, status: 'True', type: Ready}
          notAfter: '2026-07-31T12:59:09Z'
          renewalTime: '2026-07-01T12:59:09Z'
      Secret certs-79b25b/site-67f546-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ClusterIssuer site-67f546:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-79b25b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    expect: {verdict: healthy}
  progressing:
    ask: why-stuck certificate site-67f546-secret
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
    remove: [Secret certs-79b25b/site-67f546-tls]
    change:
      Certificate certs-79b25b/site-67f546:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Certificate certs-79b25b/site-67f546-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: '', reason: Ready, status: 'True', type: Ready}
          notAfter: '2026-07-31T12:59:09Z'
          renewalTime: '2026-07-01T12:59:09Z'
      ClusterIssuer site-67f546:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-79b25b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    expect: {verdict: progressing}
  healthy-4:
    ask: why-stuck cert certs-79b25b/site-67f546-tls
    change:
      Certificate certs-79b25b/site-67f546-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:08Z', message: '', reason: Ready, status: 'True', type: Ready}
          notAfter: '2026-07-31T12:59:08Z'
          renewalTime: '2026-07-01T12:59:08Z'
      Secret certs-79b25b/site-67f546-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Certificate certs-79b25b/site-67f546:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      ClusterIssuer site-67f546:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:08Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-79b25b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    expect: {verdict: healthy}
  healthy-5:
    ask: why-stuck clusterissuer site-67f546
    remove: [Certificate certs-79b25b/site-67f546, Certificate certs-79b25b/site-67f546-tls, Secret certs-79b25b/site-67f546-tls]
    change:
      ClusterIssuer site-67f546:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:08Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
            status: 'True', type: Ready}
      Deployment certs-79b25b/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    expect: {verdict: healthy}
