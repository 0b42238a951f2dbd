about: A failing renewal says how long the old certificate lasts and keeps its secret.
ask: why-stuck cert storefront/site-029e05-tls
expect:
  verdict: stuck
  cause: issuance-backing-off
  culprit: Certificate storefront/site-029e05-tls
  certainty: likely
  plan: renew-certificate
  steps: [patch Certificate storefront/site-029e05-tls]
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-029e05-tls, namespace: storefront}
  spec:
    dnsNames: [site-029e05.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-029e05}
    secretName: site-029e05-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: '', reason: Ready, status: 'True', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'The certificate request has failed to complete and will be retried:
        Failed to sign certificate request: unable to sign request: read tcp: read: connection reset by peer', reason: Failed,
      status: 'False', type: Issuing}
    failedIssuanceAttempts: 3
    lastFailureTime: '2026-06-01T11:54:10Z'
    notAfter: '2026-06-13T12:59:10Z'
    renewalTime: '2026-05-14T12:59:10Z'
    revision: 1
- apiVersion: v1
  kind: Secret
  metadata: {name: site-029e05-tls, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ0ekNDQVY2Z0F3SUJBZ0lVUlNkK293SldTMUxvTGprV0NOR0ZrRERxZ0Rrd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUxTkRCYUZ3MHlOekF4TVRBdwpOakUxTkRCYU1Cb3hHREFXQmdOVkJBTU1EM05wZEdVdE1ESTVaVEExTFhSc2N6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCRU1PTHF2SnpsOFhXYlZRbEY0UE1zM210Qys4ekVpNHhRbUw0WHNKVWFnV2RDTjUKWXNlclh3VnVaWGtzQXJmWDhDd2V6T0RuQmhkNGZKVCsyZW9CVTRHamdZWXdnWU13SFFZRFZSME9CQllFRklzcApocE1RelFXNXI1MnJrSzgzK0ZRdDBURlRNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlM0QVhTNlhpVTJ6alFKMUJiMngwM3ZaM1l2V1RBaUJnTlZIUkVFR3pBWmdoZHoKYVhSbExUQXlPV1V3TlM1bGVHRnRjR3hsTG1OdmJUQUtCZ2dxaGtqT1BRUURBZ05IQURCRUFpQmJheGdVUW41YQo1MzhLL09jL3FEN3pYT0lVTW9pdEZCK2lkY1pRNTBYZGt3SWdidFVuRkZMUlExNGgwYW9kdTFOaDFXcGNESDRQCmlEZUhVU0dmeVpjQjhuZz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ0RuQXhWY1pLTlpNMEpVN0QKOGV1N2YzcXVrUVYwV3NaUDhKckk4YWJiWXhTaFJBTkNBQVJERGk2cnljNWZGMW0xVUpSZUR6TE41clF2dk14SQp1TVVKaStGN0NWR29GblFqZVdMSHExOEZibVY1TEFLMzEvQXNIc3pnNXdZWGVIeVUvdG5xQVZPQgotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: kubernetes.io/tls
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-029e05-tls, cert-manager.io/certificate-revision: '2'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-029e05-tls-2
    namespace: storefront
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-029e05-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-029e05}
    request: WyJzaXRlLTAyOWUwNS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'Failed to sign certificate request: unable to sign request: read
        tcp: read: connection reset by peer', reason: Failed, status: 'False', type: Ready}
    failureTime: '2026-06-01T11:54:10Z'
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-029e05}
  spec:
    selfSigned: {}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-70ac7b
    generation: 1
    creationTimestamp: '2026-06-01T11:58:22Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:23Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:23Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
