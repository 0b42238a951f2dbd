about: The failing caa lookup behind a rate limit comes first.
ask: why-stuck cert certs-4ed4f6/site-b513a5-tls
expect:
  verdict: stuck
  cause: acme-dns-lookup-fails
  culprit: Certificate certs-4ed4f6/site-b513a5-tls
  certainty: confirmed
  also: [acme-rate-limited]
  says: [SERVFAIL looking up CAA]
kinds:
- {apiVersion: acme.cert-manager.io/v1, kind: Challenge}
- {apiVersion: acme.cert-manager.io/v1, kind: Order}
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
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-b513a5-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-b513a5.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-b513a5}
    secretName: site-b513a5-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:54:09Z', message: 'The certificate request has failed to complete and will be retried:
        Failed to wait for order resource "x" to become ready: order is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited:
        Error creating new order :: too many failed authorizations recently', reason: Failed, status: 'False', type: Issuing}
    failedIssuanceAttempts: 3
    lastFailureTime: '2026-06-01T11:54:09Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-b513a5-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-b513a5-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-b513a5-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-b513a5}
    request: WyJzaXRlLWI1MTNhNS5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:54:09Z', message: 'Failed to wait for order resource "x" to become ready: order
        is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order
        :: too many failed authorizations recently', reason: Failed, status: 'False', type: Ready}
    failureTime: '2026-06-01T11:54:09Z'
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-b513a5-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:09Z'
    generation: 1
    name: site-b513a5-tls-1-85242472
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-b513a5-tls-1}
  spec:
    dnsNames: [site-b513a5.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-b513a5}
    request: WyJzaXRlLWI1MTNhNS5leGFtcGxlLmNvbSJd
  status: {reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order :: too many
      failed authorizations recently', state: errored}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-b513a5}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - http01:
          ingress: {ingressClassName: site-b513a5}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
      status: 'True', type: Ready}
- apiVersion: v1
  kind: Event
  metadata: {name: site-b513a5-tls-1-85242472-3701909.a04ef9fba9f1ac8b, namespace: certs-4ed4f6, creationTimestamp: '2026-06-01T11:59:09Z'}
  involvedObject: {kind: Challenge, namespace: certs-4ed4f6, name: site-b513a5-tls-1-85242472-3701909, apiVersion: acme.cert-manager.io/v1}
  reason: Failed
  message: 'Accepting challenge authorization failed: acme: authorization error for site-b513a5.example.com: 400 urn:ietf:params:acme:error:dns:
    DNS problem: SERVFAIL looking up CAA for example.com'
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:59:09Z'
  lastTimestamp: '2026-06-01T11:59:09Z'
  count: 1
  type: Warning
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-4ed4f6
    generation: 1
    creationTimestamp: '2026-06-01T11:58:54Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  acme-rate-limited:
    ask: cert renew certs-4ed4f6/site-b513a5-tls
    expect: {verdict: stuck, cause: acme-rate-limited, culprit: Certificate certs-4ed4f6/site-b513a5-tls, certainty: confirmed}
  acme-dns-lookup-fails:
    ask: why-stuck cert certs-4ed4f6/site-03855a-tls
    kinds: []
    remove: [Certificate certs-4ed4f6/site-b513a5-tls, CertificateRequest certs-4ed4f6/site-b513a5-tls-1, Order certs-4ed4f6/site-b513a5-tls-1-85242472,
      ClusterIssuer site-b513a5, Event certs-4ed4f6/site-b513a5-tls-1-85242472-3701909.a04ef9fba9f1ac8b]
    change:
      Deployment certs-4ed4f6/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:56Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-03855a-tls, namespace: certs-4ed4f6}
      spec:
        dnsNames: [site-03855a.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-03855a}
        secretName: site-03855a-tls
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'The certificate request has failed to complete and will be
            retried: Failed to wait for order resource "x" to become ready: order is in "errored" state: Failed to create
            Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order :: too many failed authorizations
            recently', reason: Failed, status: 'False', type: Issuing}
        failedIssuanceAttempts: 3
        lastFailureTime: '2026-06-01T11:54:10Z'
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata:
        annotations: {cert-manager.io/certificate-name: site-03855a-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-03855a-tls-1
        namespace: certs-4ed4f6
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-03855a-tls}
      spec:
        issuerRef: {kind: ClusterIssuer, name: site-03855a}
        request: WyJzaXRlLTAzODU1YS5leGFtcGxlLmNvbSJd
      status:
        conditions:
        - {reason: cert-manager.io, status: 'True', type: Approved}
        - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'Failed to wait for order resource "x" to become ready: order
            is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new
            order :: too many failed authorizations recently', reason: Failed, status: 'False', type: Ready}
        failureTime: '2026-06-01T11:54:10Z'
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        annotations: {cert-manager.io/certificate-name: site-03855a-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-03855a-tls-1-248200819
        namespace: certs-4ed4f6
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-03855a-tls-1}
      spec:
        dnsNames: [site-03855a.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-03855a}
        request: WyJzaXRlLTAzODU1YS5leGFtcGxlLmNvbSJd
      status: {reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order :: too
          many failed authorizations recently', state: errored}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-03855a-tls-1-248200819-14781124, namespace: certs-4ed4f6}
      spec:
        authorizationURL: https://acme.example/authorization/103918796
        dnsName: site-03855a.example.com
        issuerRef: {kind: ClusterIssuer, name: site-03855a}
        key: 103918796.thumbprint
        solver:
          http01:
            ingress: {ingressClassName: site-03855a}
        token: '103918796'
        type: HTTP-01
        url: https://acme.example/challenge/103918796
        wildcard: false
      status: {reason: 'Accepting challenge authorization failed: acme: authorization error for site-03855a.example.com: 400
          urn:ietf:params:acme:error:dns: DNS problem: SERVFAIL looking up CAA for example.com', state: invalid}
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-03855a}
      spec:
        acme:
          privateKeySecretRef: {name: account}
          server: https://acme.example/directory
          solvers:
          - http01:
              ingress: {ingressClassName: site-03855a}
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
          status: 'True', type: Ready}
    expect:
      verdict: stuck
      cause: acme-dns-lookup-fails
      culprit: Challenge certs-4ed4f6/site-03855a-tls-1-248200819-14781124
      certainty: confirmed
      also: [acme-rate-limited]
      says: [SERVFAIL looking up CAA]
  acme-rate-limited-2:
    ask: cert renew certs-4ed4f6/site-03855a-tls
    kinds: []
    remove: [Certificate certs-4ed4f6/site-b513a5-tls, CertificateRequest certs-4ed4f6/site-b513a5-tls-1, Order certs-4ed4f6/site-b513a5-tls-1-85242472,
      ClusterIssuer site-b513a5, Event certs-4ed4f6/site-b513a5-tls-1-85242472-3701909.a04ef9fba9f1ac8b]
    change:
      Deployment certs-4ed4f6/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:55Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:55Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:55Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-03855a-tls, namespace: certs-4ed4f6}
      spec:
        dnsNames: [site-03855a.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-03855a}
        secretName: site-03855a-tls
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-06-01T11:54:09Z', message: 'The certificate request has failed to complete and will be
            retried: Failed to wait for order resource "x" to become ready: order is in "errored" state: Failed to create
            Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order :: too many failed authorizations
            recently', reason: Failed, status: 'False', type: Issuing}
        failedIssuanceAttempts: 3
        lastFailureTime: '2026-06-01T11:54:09Z'
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata:
        annotations: {cert-manager.io/certificate-name: site-03855a-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:09Z'
        generation: 1
        name: site-03855a-tls-1
        namespace: certs-4ed4f6
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-03855a-tls}
      spec:
        issuerRef: {kind: ClusterIssuer, name: site-03855a}
        request: WyJzaXRlLTAzODU1YS5leGFtcGxlLmNvbSJd
      status:
        conditions:
        - {reason: cert-manager.io, status: 'True', type: Approved}
        - {lastTransitionTime: '2026-06-01T11:54:09Z', message: 'Failed to wait for order resource "x" to become ready: order
            is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new
            order :: too many failed authorizations recently', reason: Failed, status: 'False', type: Ready}
        failureTime: '2026-06-01T11:54:09Z'
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        annotations: {cert-manager.io/certificate-name: site-03855a-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:09Z'
        generation: 1
        name: site-03855a-tls-1-248200819
        namespace: certs-4ed4f6
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-03855a-tls-1}
      spec:
        dnsNames: [site-03855a.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-03855a}
        request: WyJzaXRlLTAzODU1YS5leGFtcGxlLmNvbSJd
      status: {reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: Error creating new order :: too
          many failed authorizations recently', state: errored}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-03855a-tls-1-248200819-14781124, namespace: certs-4ed4f6}
      spec:
        authorizationURL: https://acme.example/authorization/103918796
        dnsName: site-03855a.example.com
        issuerRef: {kind: ClusterIssuer, name: site-03855a}
        key: 103918796.thumbprint
        solver:
          http01:
            ingress: {ingressClassName: site-03855a}
        token: '103918796'
        type: HTTP-01
        url: https://acme.example/challenge/103918796
        wildcard: false
      status: {reason: 'Accepting challenge authorization failed: acme: authorization error for site-03855a.example.com: 400
          urn:ietf:params:acme:error:dns: DNS problem: SERVFAIL looking up CAA for example.com', state: invalid}
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: site-03855a}
      spec:
        acme:
          privateKeySecretRef: {name: account}
          server: https://acme.example/directory
          solvers:
          - http01:
              ingress: {ingressClassName: site-03855a}
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:08Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
          status: 'True', type: Ready}
    expect: {verdict: stuck, cause: acme-rate-limited, culprit: Certificate certs-4ed4f6/site-03855a-tls, certainty: confirmed}
