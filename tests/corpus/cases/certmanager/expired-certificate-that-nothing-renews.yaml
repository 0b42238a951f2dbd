about: An expired certificate that nothing renews.
ask: why-stuck cert storefront/site-d70a9d-tls
expect:
  verdict: stuck
  cause: certificate-not-renewed
  culprit: Certificate storefront/site-d70a9d-tls
  certainty: confirmed
  plan: renew-certificate
  steps: [patch Certificate storefront/site-d70a9d-tls]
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
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-d70a9d-tls, namespace: storefront}
  spec:
    dnsNames: [site-d70a9d.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-d70a9d}
    secretName: site-d70a9d-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: '', reason: Ready, status: 'True', type: Ready}
    notAfter: '2026-05-29T12:59:09Z'
    renewalTime: '2026-04-29T12:59:09Z'
    revision: 1
- apiVersion: v1
  kind: Secret
  metadata: {name: site-d70a9d-tls, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ1RENDQVY2Z0F3SUJBZ0lVUXJzOXgwcU5oUUpZM2RwZndROFVoUXljUUg4d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qVXdOakUxTkRkYUZ3MHlOakV5TWpZdwpOakUxTkRkYU1Cb3hHREFXQmdOVkJBTU1EM05wZEdVdFpEY3dZVGxrTFhSc2N6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCRHhGOFNma2NXWlhBbkRPdFJzNTNKYmVXL0ZROUxSeVlHL2RGYmI5THpSZjJzUTMKWUVQSXBBK1V6YXhSUTZiVkFRVm5tb1lqeEZVRmF0Wk9qeWswcW51amdZWXdnWU13SFFZRFZSME9CQllFRkM4MwpjQ3prbnRHWDhFMGtRWWh3Tld4UlJyMlBNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlFCdkUzYjQwYS9VZjd6dmhQY3F3QUZjaTA4TlRBaUJnTlZIUkVFR3pBWmdoZHoKYVhSbExXUTNNR0U1WkM1bGVHRnRjR3hsTG1OdmJUQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUF0blFrUnVYVQpmK295cTJJWFFPWjA2WVphRVJZbHF6MUN1TSsvZmRiN1FyNENJRU1leHRrUUJ2WURRUGJaRlZ1a3dLV3VFaDAyCmtJSEVqZ244NWUzRXlSY3YKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ3k5VTFMY3YzYzhVazRLYUEKRnpIMnBoNSttZTJ4bGxpemphWHdtc05UUzBTaFJBTkNBQVE4UmZFbjVIRm1Wd0p3enJVYk9keVczbHZ4VVBTMApjbUJ2M1JXMi9TODBYOXJFTjJCRHlLUVBsTTJzVVVPbTFRRUZaNXFHSThSVkJXcldUbzhwTktwNwotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: kubernetes.io/tls
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-d70a9d}
  spec:
    selfSigned: {}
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
    creationTimestamp: '2026-06-01T11:58:14Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:15Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
