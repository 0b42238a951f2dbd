about: A refusal by the ca gets no retry unless someone asks.
ask: why-stuck cert certs-4ed4f6/site-683988-tls
expect:
  verdict: stuck
  cause: acme-caa-forbids
  culprit: Challenge certs-4ed4f6/site-683988-tls-1-165714264-138964028
  certainty: confirmed
  says: ['caa: CAA record for example.com prevents issuance']
objects:
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-683988-tls, namespace: certs-4ed4f6}
  spec:
    dnsNames: [site-683988.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-683988}
    secretName: site-683988-tls
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'The certificate request has failed to complete and will be retried:
        order is in "invalid" state: ', reason: Failed, status: 'False', type: Issuing}
    failedIssuanceAttempts: 3
    lastFailureTime: '2026-06-01T11:54:10Z'
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    annotations: {cert-manager.io/certificate-name: site-683988-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-683988-tls-1
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-683988-tls}
  spec:
    issuerRef: {kind: ClusterIssuer, name: site-683988}
    request: WyJzaXRlLTY4Mzk4OC5leGFtcGxlLmNvbSJd
  status:
    conditions:
    - {reason: cert-manager.io, status: 'True', type: Approved}
    - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'order is in "invalid" state: ', reason: Failed, status: 'False',
      type: Ready}
    failureTime: '2026-06-01T11:54:10Z'
- apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata:
    annotations: {cert-manager.io/certificate-name: site-683988-tls, cert-manager.io/certificate-revision: '1'}
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-683988-tls-1-165714264
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-683988-tls-1}
  spec:
    dnsNames: [site-683988.example.com]
    issuerRef: {kind: ClusterIssuer, name: site-683988}
    request: WyJzaXRlLTY4Mzk4OC5leGFtcGxlLmNvbSJd
  status: {state: invalid}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: site-683988-tls-1-165714264-138964028
    namespace: certs-4ed4f6
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-683988-tls-1-165714264}
  spec:
    authorizationURL: https://acme.example/authorization/103743010
    dnsName: site-683988.example.com
    issuerRef: {kind: ClusterIssuer, name: site-683988}
    key: 103743010.thumbprint
    solver:
      dns01:
        route53: {region: eu-west-1}
    token: '103743010'
    type: DNS-01
    url: https://acme.example/challenge/103743010
    wildcard: false
  status: {presented: false, processing: false, reason: 'acme: authorization error for site-683988.example.com: 400 urn:ietf:params:acme:error:caa:
      CAA record for example.com prevents issuance', state: invalid}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-683988}
  spec:
    acme:
      privateKeySecretRef: {name: account}
      server: https://acme.example/directory
      solvers:
      - dns01:
          route53: {region: eu-west-1}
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
    creationTimestamp: '2026-06-01T11:58:53Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:53Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:53Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
variants:
  renew-certificate:
    ask: cert renew certs-4ed4f6/site-683988-tls
    expect:
      verdict: stuck
      cause: requested
      culprit: Certificate certs-4ed4f6/site-683988-tls
      certainty: confirmed
      plan: renew-certificate
      steps: [patch Certificate certs-4ed4f6/site-683988-tls]
      says: [Renew only if]
  acme-validation-failed:
    ask: why-stuck cert certs-4ed4f6/site-3c9535-tls
    remove: [Certificate certs-4ed4f6/site-683988-tls, CertificateRequest certs-4ed4f6/site-683988-tls-1, Order certs-4ed4f6/site-683988-tls-1-165714264,
      Challenge certs-4ed4f6/site-683988-tls-1-165714264-138964028, ClusterIssuer site-683988]
    change:
      Deployment certs-4ed4f6/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:52Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:52Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:52Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-3c9535-tls, namespace: certs-4ed4f6}
      spec:
        dnsNames: [site-3c9535.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-3c9535}
        secretName: site-3c9535-tls
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T10:59:10Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'The certificate request has failed to complete and will be
            retried: order is in "invalid" state: ', reason: Failed, status: 'False', type: Issuing}
        failedIssuanceAttempts: 3
        lastFailureTime: '2026-06-01T11:54:10Z'
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata:
        annotations: {cert-manager.io/certificate-name: site-3c9535-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-3c9535-tls-1
        namespace: certs-4ed4f6
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-3c9535-tls}
      spec:
        issuerRef: {kind: ClusterIssuer, name: site-3c9535}
        request: WyJzaXRlLTNjOTUzNS5leGFtcGxlLmNvbSJd
      status:
        conditions:
        - {reason: cert-manager.io, status: 'True', type: Approved}
        - {lastTransitionTime: '2026-06-01T11:54:10Z', message: 'order is in "invalid" state: ', reason: Failed, status: 'False',
          type: Ready}
        failureTime: '2026-06-01T11:54:10Z'
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        annotations: {cert-manager.io/certificate-name: site-3c9535-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-3c9535-tls-1-116971527
        namespace: certs-4ed4f6
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-3c9535-tls-1}
      spec:
        dnsNames: [site-3c9535.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-3c9535}
        request: WyJzaXRlLTNjOTUzNS5leGFtcGxlLmNvbSJd
      status: {state: invalid}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        name: site-3c9535-tls-1-116971527-72143068
        namespace: certs-4ed4f6
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-3c9535-tls-1-116971527}
      spec:
        authorizationURL: https://acme.example/authorization/240604683
        dnsName: site-3c9535.example.com
        issuerRef: {kind: ClusterIssuer, name: site-3c9535}
        key: 240604683.thumbprint
        solver:
          dns01:
            route53: {region: eu-west-1}
        token: '240604683'
        type: DNS-01
        url: https://acme.example/challenge/240604683
        wildcard: false
      status: {presented: false, processing: false, reason: 'acme: authorization error for site-3c9535.example.com: 400 urn:ietf:params:acme:error:connection:
          Timeout during connect (likely firewall problem)', state: invalid}
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: site-3c9535}
      spec:
        acme:
          privateKeySecretRef: {name: account}
          server: https://acme.example/directory
          solvers:
          - dns01:
              route53: {region: eu-west-1}
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:10Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
          status: 'True', type: Ready}
    expect:
      verdict: stuck
      cause: acme-validation-failed
      culprit: Challenge certs-4ed4f6/site-3c9535-tls-1-116971527-72143068
      certainty: confirmed
      says: ['connection: Timeout during connect (likely firewall problem)']
  renew-certificate-2:
    ask: cert renew certs-4ed4f6/site-3c9535-tls
    remove: [Certificate certs-4ed4f6/site-683988-tls, CertificateRequest certs-4ed4f6/site-683988-tls-1, Order certs-4ed4f6/site-683988-tls-1-165714264,
      Challenge certs-4ed4f6/site-683988-tls-1-165714264-138964028, ClusterIssuer site-683988]
    change:
      Deployment certs-4ed4f6/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:58:51Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:51Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:51Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cert-manager-6687d4467b" has successfully progressed.}
    add:
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-3c9535-tls, namespace: certs-4ed4f6}
      spec:
        dnsNames: [site-3c9535.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-3c9535}
        secretName: site-3c9535-tls
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T10:59:09Z', message: '', reason: DoesNotExist, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-06-01T11:54:09Z', message: 'The certificate request has failed to complete and will be
            retried: order is in "invalid" state: ', reason: Failed, status: 'False', type: Issuing}
        failedIssuanceAttempts: 3
        lastFailureTime: '2026-06-01T11:54:09Z'
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata:
        annotations: {cert-manager.io/certificate-name: site-3c9535-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:09Z'
        generation: 1
        name: site-3c9535-tls-1
        namespace: certs-4ed4f6
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: Certificate, name: site-3c9535-tls}
      spec:
        issuerRef: {kind: ClusterIssuer, name: site-3c9535}
        request: WyJzaXRlLTNjOTUzNS5leGFtcGxlLmNvbSJd
      status:
        conditions:
        - {reason: cert-manager.io, status: 'True', type: Approved}
        - {lastTransitionTime: '2026-06-01T11:54:09Z', message: 'order is in "invalid" state: ', reason: Failed, status: 'False',
          type: Ready}
        failureTime: '2026-06-01T11:54:09Z'
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        annotations: {cert-manager.io/certificate-name: site-3c9535-tls, cert-manager.io/certificate-revision: '1'}
        creationTimestamp: '2026-06-01T11:59:09Z'
        generation: 1
        name: site-3c9535-tls-1-116971527
        namespace: certs-4ed4f6
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, controller: true, kind: CertificateRequest, name: site-3c9535-tls-1}
      spec:
        dnsNames: [site-3c9535.example.com]
        issuerRef: {kind: ClusterIssuer, name: site-3c9535}
        request: WyJzaXRlLTNjOTUzNS5leGFtcGxlLmNvbSJd
      status: {state: invalid}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        creationTimestamp: '2026-06-01T11:59:09Z'
        generation: 1
        name: site-3c9535-tls-1-116971527-72143068
        namespace: certs-4ed4f6
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, controller: true, kind: Order, name: site-3c9535-tls-1-116971527}
      spec:
        authorizationURL: https://acme.example/authorization/240604683
        dnsName: site-3c9535.example.com
        issuerRef: {kind: ClusterIssuer, name: site-3c9535}
        key: 240604683.thumbprint
        solver:
          dns01:
            route53: {region: eu-west-1}
        token: '240604683'
        type: DNS-01
        url: https://acme.example/challenge/240604683
        wildcard: false
      status: {presented: false, processing: false, reason: 'acme: authorization error for site-3c9535.example.com: 400 urn:ietf:params:acme:error:connection:
          Timeout during connect (likely firewall problem)', state: invalid}
    - apiVersion: cert-manager.io/v1
      kind: ClusterIssuer
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: site-3c9535}
      spec:
        acme:
          privateKeySecretRef: {name: account}
          server: https://acme.example/directory
          solvers:
          - dns01:
              route53: {region: eu-west-1}
      status:
        conditions:
        - {lastTransitionTime: '2026-06-01T11:59:09Z', message: The ACME account was registered, reason: ACMEAccountRegistered,
          status: 'True', type: Ready}
    expect:
      verdict: stuck
      cause: requested
      culprit: Certificate certs-4ed4f6/site-3c9535-tls
      certainty: confirmed
      plan: renew-certificate
      steps: [patch Certificate certs-4ed4f6/site-3c9535-tls]
      says: [Renew only if]
