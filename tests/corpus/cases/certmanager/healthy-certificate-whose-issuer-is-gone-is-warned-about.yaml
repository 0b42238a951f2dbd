about: A healthy certificate whose issuer is gone is warned about.
ask: why-stuck cert certs-79b25b/site-7cefb1-tls
expect:
  verdict: healthy
  says: [next renewal will fail]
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
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-7cefb1-tls, namespace: certs-79b25b}
  spec:
    dnsNames: [site-7cefb1.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-7cefb1}
    secretName: site-7cefb1-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: '', reason: Ready, status: 'True', type: Ready}
    notAfter: '2026-07-31T12:59:09Z'
    renewalTime: '2026-07-01T12:59:09Z'
    revision: 1
- apiVersion: v1
  kind: Secret
  metadata: {name: site-7cefb1-tls, namespace: certs-79b25b, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ1RENDQVY2Z0F3SUJBZ0lVZk5uT2FDZnc3aElKUjZ1VjBpeDUxUWcvMVZvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTURGYUZ3MHlOekF5TWpjdwpOakUyTURGYU1Cb3hHREFXQmdOVkJBTU1EM05wZEdVdE4yTmxabUl4TFhSc2N6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCTTBiMlRaRk5BSGVPUXUrMHAyK1ZQb0J6ZXNSS0lYbHJFVDRuK2NXZnh1ekU4STkKVkU4SzE5em4wM0lkeXRWRG9WOHFFKzYvdjRBbG1GSnZkYXBEcVZ5amdZWXdnWU13SFFZRFZSME9CQllFRkpIWQpSaUFLMXJFdXYzdTc3RmlNYXhCeTFQTG1NQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlRZNU1qTU9uanQwNWZ3VStEbndhQXJvYXp5L2pBaUJnTlZIUkVFR3pBWmdoZHoKYVhSbExUZGpaV1ppTVM1bGVHRnRjR3hsTG1OdmJUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUEyUVdyTFJnQQpxU1RhMjZ6Zys5NkltZ215Z0pJeTU0L2JRODNRSStydG1DQUNJQWo2OUNhVTl0bnUyUElwa0ttQnZsL0cyOE9ZCjlPSEdDVEwrZkxuYjNxK1IKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ0hCSkJUYWkxZFQrY3pDbkIKS3VhMFRoWmdvMnoyNjJsZ3cwUG14L2lFcTJHaFJBTkNBQVRORzlrMlJUUUIzamtMdnRLZHZsVDZBYzNyRVNpRgo1YXhFK0ovbkZuOGJzeFBDUFZSUEN0ZmM1OU55SGNyVlE2RmZLaFB1djcrQUpaaFNiM1dxUTZsYwotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: kubernetes.io/tls
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-79b25b
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  issuer-missing:
    ask: cert renew certs-79b25b/site-7cefb1-tls
    expect: {verdict: healthy, cause: issuer-missing, culprit: ClusterIssuer site-7cefb1, certainty: confirmed}
