about: Certificates that share a secret are not renewed.
ask: why-stuck cert certs-4ed4f6/site-4c6259-tls
expect: {verdict: stuck, cause: certificate-secret-shared, culprit: Certificate certs-4ed4f6/site-4c6259, certainty: confirmed}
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
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-4c6259-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-4c6259.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-4c6259}
    secretName: site-4c6259-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: Ready, status: 'True', type: Ready}
    notAfter: '2026-07-31T12:59:10Z'
    renewalTime: '2026-07-01T12:59:10Z'
    revision: 1
- apiVersion: v1
  kind: Secret
  metadata: {name: site-4c6259-tls, namespace: certs-4ed4f6, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ1RENDQVY2Z0F3SUJBZ0lVZWl3QjJSc3ZKdzI5bUlqZG9PUGV5RHcvbnVBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUwTkRGYUZ3MHlOekF5TWpjdwpOakUwTkRGYU1Cb3hHREFXQmdOVkJBTU1EM05wZEdVdE5HTTJNalU1TFhSc2N6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCS0R0aTk5UkUxc3RDNitJSUlZRk5ycW15WXBTaVM0ZWttNjBRTWwyZktVV2RoazMKbFcvVlZ1TjdoUXR0cDNIN0t6ZjZHblBuVXoxNkI3dkZETFdXZnc2amdZWXdnWU13SFFZRFZSME9CQllFRkM3RwphN1R2ZkZJa0FmVDRSSXgwN3pHT25yeUpNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlFuR3RQRkRqdVowQ1YvTnBHWDlYcmdlM2x2ZmpBaUJnTlZIUkVFR3pBWmdoZHoKYVhSbExUUmpOakkxT1M1bGVHRnRjR3hsTG1OdmJUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUEzTnMwQ2hBcAp5dTNFa2YxZzFGakVmL1dreDFNQm1RSzRybTJST2EwdnMrb0NJRUcvQjJLNkNhVXROc0h4ZEhHeCtVMVRTRS8vCmRGT3VBVmhycGd3NnpTLy8KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ2J2WkV1aTRIc0kxY2xnQ0oKTkEwVzRZNXZjZXQ3c3c5MG5kN2UzN2V3NEhpaFJBTkNBQVNnN1l2ZlVSTmJMUXV2aUNDR0JUYTZwc21LVW9rdQpIcEp1dEVESmRueWxGbllaTjVWdjFWYmplNFVMYmFkeCt5czMraHB6NTFNOWVnZTd4UXkxbG44TwotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: kubernetes.io/tls
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-4c6259, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-4c6259.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-4c6259}
    secretName: site-4c6259-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: Secret was issued for another, reason: IncorrectCertificate, status: 'False',
      type: Ready}
variants:
  certificate-secret-shared:
    ask: why-stuck cert certs-4ed4f6/site-4c6259
    add:
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-4c6259}
      spec:
        acme:
          privateKeySecretRef: {name: account}
          server: https://acme.example/directory
          solvers:
          - http01:
              ingress: {ingressClassName: site-4c6259}
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
          status: 'True', type: Ready}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cert-manager
        namespace: certs-4ed4f6
        generation: 1
        creationTimestamp: '2026-06-01T11:58:49Z'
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:49Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:49Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    expect: {verdict: stuck, cause: certificate-secret-shared, culprit: Certificate certs-4ed4f6/site-4c6259, certainty: confirmed}
  certificate-secret-shared-2:
    ask: cert renew certs-4ed4f6/site-4c6259-tls
    change:
      Certificate certs-4ed4f6/site-4c6259-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: '', reason: Ready, status: 'True', type: Ready}
          notAfter: '2026-07-31T12:59:09Z'
          renewalTime: '2026-07-01T12:59:09Z'
      Secret certs-4ed4f6/site-4c6259-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Certificate certs-4ed4f6/site-4c6259:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:59:09Z', message: Secret was issued for another, reason: IncorrectCertificate,
            status: 'False', type: Ready}
    expect: {verdict: stuck, cause: certificate-secret-shared, culprit: Certificate certs-4ed4f6/site-4c6259, certainty: confirmed}
