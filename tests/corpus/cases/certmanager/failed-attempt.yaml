about: A connection was reset five minutes ago, and nothing shows that the issuer works again.
ask: why-stuck cert shop/web-tls
expect:
  verdict: stuck
  cause: issuance-backing-off
  culprit: Certificate shop/web-tls
  certainty: likely
  withheld: proved
  look_alike_of: issuance-backing-off
  says: [nothing shows that ClusterIssuer `letsencrypt` has worked since, cert renew shop/web-tls, in 55 minutes]
  never_says: [the fault has passed]
kinds:
- {apiVersion: cert-manager.io/v1, kind: Certificate}
- {apiVersion: cert-manager.io/v1, kind: CertificateRequest}
- {apiVersion: cert-manager.io/v1, kind: Issuer}
- {apiVersion: cert-manager.io/v1, kind: ClusterIssuer, namespaced: false}
- {apiVersion: acme.cert-manager.io/v1, kind: Order}
- {apiVersion: acme.cert-manager.io/v1, kind: Challenge}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: cert-manager
    labels: {app.kubernetes.io/name: cert-manager}
    generation: 1
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/name: cert-manager}
    template:
      metadata:
        labels: {app.kubernetes.io/name: cert-manager}
      spec:
        containers:
        - name: controller
          image: quay.io/jetstack/cert-manager-controller:v1.21.1
          args: [--cluster-resource-namespace=cert-manager]
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata: {name: letsencrypt}
  spec:
    acme:
      server: https://acme.example/directory
      privateKeySecretRef: {name: account}
      solvers:
      - http01:
          ingress: {ingressClassName: nginx}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: ACMEAccountRegistered, lastTransitionTime: '2026-05-02T12:00:00Z'}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata: {name: nginx}
  spec: {controller: k8s.io/ingress-nginx}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop}
  spec:
    ingressClassName: nginx
    tls:
    - hosts: [shop.example.com]
      secretName: web-tls
    rules:
    - host: shop.example.com
      http:
        paths:
        - path: /
          pathType: Prefix
          backend:
            service:
              name: web
              port: {number: 80}
  status:
    loadBalancer:
      ingress:
      - {ip: 203.0.113.10}
- apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web-tls, namespace: shop, creationTimestamp: '2026-06-01T11:00:00Z', generation: 1}
  spec:
    secretName: web-tls
    dnsNames: [shop.example.com]
    issuerRef: {name: letsencrypt, kind: ClusterIssuer}
  status:
    conditions:
    - {type: Ready, status: 'False', reason: DoesNotExist, message: Issuing certificate as Secret does not exist, lastTransitionTime: '2026-06-01T11:00:00Z'}
    - {type: Issuing, status: 'False', reason: Failed, message: 'The certificate request has failed to complete and will be
        retried: Failed to sign certificate request: unable to sign request: read tcp 10.0.3.4:51234->198.51.100.7:443: read:
        connection reset by peer', lastTransitionTime: '2026-06-01T11:55:00Z'}
    lastFailureTime: '2026-06-01T11:55:00Z'
    failedIssuanceAttempts: 1
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata:
    name: web-tls-1
    namespace: shop
    creationTimestamp: '2026-06-01T11:00:00Z'
    ownerReferences:
    - {apiVersion: cert-manager.io/v1, kind: Certificate, name: web-tls, controller: true}
    annotations: {cert-manager.io/certificate-revision: '1'}
  spec:
    issuerRef: {name: letsencrypt, kind: ClusterIssuer}
  status:
    conditions:
    - {type: Approved, status: 'True', reason: cert-manager.io, lastTransitionTime: '2026-06-01T11:00:00Z'}
    - {type: Ready, status: 'False', reason: Failed, message: 'Failed to sign certificate request: unable to sign request:
        read tcp 10.0.3.4:51234->198.51.100.7:443: read: connection reset by peer', lastTransitionTime: '2026-06-01T11:55:00Z'}
    failureTime: '2026-06-01T11:55:00Z'
variants:
  renew-anyway:
    about: The command gives the plan, with the doubt.
    ask: cert renew shop/web-tls
    expect:
      verdict: stuck
      cause: requested
      plan: renew-certificate
      steps: [patch Certificate shop/web-tls]
      doubts: [proved, cures]
  signed-since:
    about: The issuer has signed another request since.
    add:
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: other-1, namespace: blog, creationTimestamp: '2026-06-01T11:58:00Z'}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-06-01T11:58:00Z'}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      culprit: Certificate shop/web-tls
      certainty: confirmed
      plan: renew-certificate
      steps: [patch Certificate shop/web-tls]
      says: [has signed another request since]
  signed-since-default-rights:
    about: The same without Secrets.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    add:
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: other-1, namespace: blog, creationTimestamp: '2026-06-01T11:58:00Z'}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-06-01T11:58:00Z'}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      culprit: Certificate shop/web-tls
      certainty: confirmed
      plan: renew-certificate
      steps: [patch Certificate shop/web-tls]
  ready-again:
    about: The issuer has become ready again.
    change:
      Certificate shop/web-tls:
        metadata: {creationTimestamp: '2026-06-01T08:00:00Z'}
        status: {failedIssuanceAttempts: 3}
      ClusterIssuer letsencrypt:
        status:
          conditions:
            0: {lastTransitionTime: '2026-06-01T11:58:00Z'}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      culprit: Certificate shop/web-tls
      certainty: confirmed
      plan: renew-certificate
      steps: [patch Certificate shop/web-tls]
      says: [in 3 hours]
  only-this-one-fails:
    about: The issuer signed for others all along.
    change:
      Certificate shop/web-tls:
        metadata: {creationTimestamp: '2026-06-01T08:00:00Z'}
        status: {failedIssuanceAttempts: 3}
    add:
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: other-1, namespace: blog, creationTimestamp: '2026-06-01T11:58:00Z'}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-06-01T11:58:00Z'}
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: third-1, namespace: blog, creationTimestamp: '2026-06-01T10:00:00Z'}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-06-01T10:00:00Z'}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      withheld: proved
      look_alike_of: issuance-backing-off
      says: [no outage]
  account-is-limited:
    about: The issuer works again, but another Certificate has used up the account's orders.
    add:
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: other-1, namespace: blog, creationTimestamp: '2026-06-01T11:58:00Z'}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-06-01T11:58:00Z'}
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {name: other, namespace: blog, creationTimestamp: '2026-06-01T11:00:00Z', generation: 1}
      spec:
        secretName: other
        dnsNames: [blog.example.com]
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'False', reason: DoesNotExist, message: Issuing certificate as Secret does not exist, lastTransitionTime: '2026-06-01T11:00:00Z'}
        - {type: Issuing, status: 'False', reason: Failed, message: 'The certificate request has failed to complete and will
            be retried: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many new orders (300) from
            this account in the last 3h0m0s, retry after 2026-06-01 14:00:00 UTC', lastTransitionTime: '2026-06-01T11:55:00Z'}
        lastFailureTime: '2026-06-01T11:55:00Z'
    expect:
      verdict: stuck
      cause: issuance-backing-off
      withheld: cures
      look_alike_of: issuance-backing-off
      says: [blog/other` has hit a rate limit]
  another-name-is-limited:
    about: A limit on other names does not hold for this one.
    add:
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: other-1, namespace: blog, creationTimestamp: '2026-06-01T11:58:00Z'}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-06-01T11:58:00Z'}
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {name: other, namespace: blog, creationTimestamp: '2026-06-01T11:00:00Z', generation: 1}
      spec:
        secretName: other
        dnsNames: [blog.example.com]
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'False', reason: DoesNotExist, message: Issuing certificate as Secret does not exist, lastTransitionTime: '2026-06-01T11:00:00Z'}
        - {type: Issuing, status: 'False', reason: Failed, message: 'The certificate request has failed to complete and will
            be retried: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates (5) already
            issued for this exact set of identifiers in the last 168h0m0s', lastTransitionTime: '2026-06-01T11:55:00Z'}
        lastFailureTime: '2026-06-01T11:55:00Z'
    expect:
      verdict: stuck
      cause: issuance-backing-off
      plan: renew-certificate
      steps: [patch Certificate shop/web-tls]
  another-domain-is-limited:
    about: Nor does one on another domain.
    add:
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: other-1, namespace: blog, creationTimestamp: '2026-06-01T11:58:00Z'}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-06-01T11:58:00Z'}
    - apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {name: other, namespace: blog, creationTimestamp: '2026-06-01T11:00:00Z', generation: 1}
      spec:
        secretName: other
        dnsNames: [a.example.org]
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'False', reason: DoesNotExist, message: Issuing certificate as Secret does not exist, lastTransitionTime: '2026-06-01T11:00:00Z'}
        - {type: Issuing, status: 'False', reason: Failed, message: 'The certificate request has failed to complete and will
            be retried: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates (50) already
            issued for "example.org" in the last 168h0m0s', lastTransitionTime: '2026-06-01T11:55:00Z'}
        lastFailureTime: '2026-06-01T11:55:00Z'
    expect:
      verdict: stuck
      cause: issuance-backing-off
      plan: renew-certificate
      steps: [patch Certificate shop/web-tls]
  shorter-back-off:
    about: The back-off is set by a flag.
    change:
      Certificate shop/web-tls:
        metadata: {creationTimestamp: '2026-06-01T08:00:00Z'}
        status: {failedIssuanceAttempts: 3}
      Deployment cert-manager/cert-manager:
        spec:
          template:
            spec:
              containers:
                0:
                  args: [--cluster-resource-namespace=cert-manager, --certificate-request-minimum-backoff-duration=10m]
    expect:
      verdict: stuck
      cause: issuance-backing-off
      withheld: proved
      says: [by itself in 35 minutes]
  back-off-in-a-file:
    about: The back-off may be set in a file.
    change:
      Deployment cert-manager/cert-manager:
        spec:
          template:
            spec:
              containers:
                0:
                  args: [--cluster-resource-namespace=cert-manager, --config=/var/cert-manager/config/config.yaml]
    expect:
      verdict: stuck
      cause: issuance-backing-off
      withheld: proved
      says: [unless its configuration]
  old-certificate-lasts:
    about: It says how long the served certificate lasts.
    change:
      Certificate shop/web-tls:
        status:
          revision: 1
          notAfter: '2026-06-13T12:00:00Z'
          conditions:
            0: {type: Ready, status: 'True', reason: Ready, message: Certificate is up to date and has not expired, lastTransitionTime: '2026-06-01T11:00:00Z'}
      CertificateRequest shop/web-tls-1:
        metadata:
          annotations: {cert-manager.io/certificate-revision: '2'}
    add:
    - apiVersion: v1
      kind: Secret
      metadata: {name: web-tls, namespace: shop}
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSFdNSUdKb0FNQ0FRSUNBUUV3QlFZREsyVndNQlV4RXpBUkJnTlZCQU1NQ2tWNFlXMXdiR1VnUTBFd0hoY04KTWpZd016RTFNVEl3TURBd1doY05Nall3TmpFek1UTXdNREF3V2pBVk1STXdFUVlEVlFRRERBcEZlR0Z0Y0d4bApJRU5CTUNvd0JRWURLMlZ3QXlFQU8yb252TTYycEMxaW82alFLbThOYzJVeUZYY2Q0a09tT3NCSW9ZdFoyaWt3CkJRWURLMlZ3QTBFQVQ0emd1b2hRS0lJR1h6WE5aTDJmU2F5bmw1NVM4by9xb3E3bnRya2JEUEJqMUR5akZ1NlYKMzQrV3krS1E0WDIybWR6eDVRSzViRDlkOUs4M2hLL3lBdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      withheld: proved
      says: [still valid for 12 days]
  external-issuer-unreadable:
    about: An external issuer can't be read, but its requests show that it works.
    errors:
    - {resource: originissuers.origin.example.com, status: 403, message: originissuers.origin.example.com is forbidden}
    change:
      Certificate shop/web-tls:
        spec:
          issuerRef: {name: origin, kind: OriginIssuer, group: origin.example.com}
      CertificateRequest shop/web-tls-1:
        spec:
          issuerRef: {name: origin, kind: OriginIssuer, group: origin.example.com}
    add:
    - apiVersion: origin.example.com/v1
      kind: OriginIssuer
      metadata: {name: origin, namespace: shop}
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: other-1, namespace: shop, creationTimestamp: '2026-06-01T11:58:00Z'}
      spec:
        issuerRef: {name: origin, kind: OriginIssuer, group: origin.example.com}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-06-01T11:58:00Z'}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      plan: renew-certificate
      steps: [patch Certificate shop/web-tls]
      says: [OriginIssuer]
  issuer-still-down:
    about: The issuer is still down.
    change:
      ClusterIssuer letsencrypt:
        status:
          conditions:
          - {type: Ready, status: 'False', reason: ErrRegisterACMEAccount, message: 'Failed to register ACME account: Get
              "https://acme.example/directory": dial tcp 198.51.100.7:443: i/o timeout', lastTransitionTime: '2026-06-01T11:00:00Z'}
    expect:
      verdict: stuck
      cause: issuer-not-ready
      culprit: ClusterIssuer letsencrypt
      look_alike_of: issuance-backing-off
      says: ['`spec.acme.server`']
  renew-with-issuer-down:
    about: A renewal could not start.
    ask: cert renew shop/web-tls
    change:
      ClusterIssuer letsencrypt:
        status:
          conditions:
          - {type: Ready, status: 'False', reason: ErrRegisterACMEAccount, message: 'Failed to register ACME account: Get
              "https://acme.example/directory": dial tcp 198.51.100.7:443: i/o timeout', lastTransitionTime: '2026-06-01T11:00:00Z'}
    expect: {verdict: stuck, cause: issuer-not-ready}
  controller-stopped:
    about: cert-manager is scaled to 0.
    change:
      Deployment cert-manager/cert-manager:
        spec: {replicas: 0}
        status: {replicas: null, updatedReplicas: null, readyReplicas: null, availableReplicas: null}
    add:
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: other-1, namespace: blog, creationTimestamp: '2026-06-01T11:58:00Z'}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-06-01T11:58:00Z'}
    expect: {verdict: stuck, cause: cert-manager-down, culprit: Deployment cert-manager/cert-manager, certainty: confirmed,
      look_alike_of: issuance-backing-off}
  renew-with-controller-stopped:
    about: A renewal could not start.
    ask: cert renew shop/web-tls
    change:
      Deployment cert-manager/cert-manager:
        spec: {replicas: 0}
        status: {replicas: null, updatedReplicas: null, readyReplicas: null, availableReplicas: null}
    expect: {verdict: stuck, cause: cert-manager-down}
  lasting-refusal:
    about: Vault refuses the name, which only sounds like a passing error.
    change:
      ClusterIssuer letsencrypt:
        spec:
          acme: null
          vault: {server: 'https://vault.example.com', path: pki/sign/web}
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Vault failed to sign certificate:
                common name timeout.example.com not allowed by this role', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Vault failed to sign certificate: common name timeout.example.com not allowed by this role', lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: other-1, namespace: blog, creationTimestamp: '2026-06-01T11:58:00Z'}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-06-01T11:58:00Z'}
    expect: {verdict: stuck, cause: issuance-failed, certainty: likely, look_alike_of: issuance-backing-off}
  vault-refuses-login:
    about: The error is traced to the issuer.
    change:
      ClusterIssuer letsencrypt:
        spec:
          acme: null
          vault: {server: 'https://vault.example.com', path: pki/sign/web}
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Vault failed to sign certificate:
                Error making API request. URL: POST https://vault.example.com/v1/pki/sign/web Code: 403. Errors: * permission
                denied', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Vault failed to sign certificate: Error making API request. URL: POST https://vault.example.com/v1/pki/sign/web
                Code: 403. Errors: * permission denied', lastTransitionTime: '2026-06-01T11:55:00Z'}
    expect:
      verdict: stuck
      cause: issuance-failed
      culprit: ClusterIssuer letsencrypt
      certainty: likely
      says: [cert renew shop/web-tls, logs in with]
      never_says: [secretName]
  vault-has-no-pods:
    about: The call goes to a Service that is still down.
    change:
      ClusterIssuer letsencrypt:
        spec:
          acme: null
          vault: {server: 'http://vault.vault.svc:8200', path: pki/sign/web}
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Vault failed to sign certificate:
                Post "http://vault.vault.svc:8200/v1/pki/sign/web": dial tcp 10.96.4.2:8200: connect: connection refused',
              lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Vault failed to sign certificate: Post "http://vault.vault.svc:8200/v1/pki/sign/web": dial tcp 10.96.4.2:8200:
                connect: connection refused', lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: vault, namespace: vault}
      spec:
        selector: {app: vault}
        ports:
        - {port: 8200}
    expect: {verdict: stuck, cause: service-no-pods, withheld: root, look_alike_of: issuance-backing-off}
  denied:
    about: A policy denied the request.
    change:
      Certificate shop/web-tls:
        status:
          conditions:
            1: {reason: Denied, message: 'The certificate request has failed to complete and will be retried: No policy approved
                this request'}
      CertificateRequest shop/web-tls-1:
        status:
          conditions:
          - {type: Denied, status: 'True', reason: policy.cert-manager.io, message: No policy approved this request, lastTransitionTime: '2026-06-01T11:00:00Z'}
    expect: {verdict: stuck, cause: certificate-request-denied, culprit: CertificateRequest shop/web-tls-1, certainty: confirmed}
  renew-after-denial:
    about: A renewal replaces the denied request.
    ask: cert renew shop/web-tls
    change:
      Certificate shop/web-tls:
        status:
          conditions:
            1: {reason: Denied, message: 'The certificate request has failed to complete and will be retried: No policy approved
                this request'}
      CertificateRequest shop/web-tls-1:
        status:
          conditions:
          - {type: Denied, status: 'True', reason: policy.cert-manager.io, message: No policy approved this request, lastTransitionTime: '2026-06-01T11:00:00Z'}
    expect:
      verdict: stuck
      cause: requested
      plan: renew-certificate
      steps: [delete CertificateRequest shop/web-tls-1, patch Certificate shop/web-tls]
      doubts: [cures]
  rate-limited:
    about: The limit lasts three more days.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited:
                too many certificates (5) already issued, retry after 2026-06-04 12:00:00 UTC: see', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "errored" state: Failed
                to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates (5) already issued, retry
                after 2026-06-04 12:00:00 UTC: see', lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: errored, reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many certificates
          (5) already issued, retry after 2026-06-04 12:00:00 UTC: see'}
    expect:
      verdict: stuck
      cause: acme-rate-limited
      culprit: Certificate shop/web-tls
      certainty: confirmed
      look_alike_of: issuance-backing-off
      says: ['until 2026-06-04 12:00 UTC', staging]
  renew-into-rate-limit:
    about: Not even on request.
    ask: cert renew shop/web-tls
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited:
                too many new orders (300) from this account in the last 3h0m0s, retry after 2026-06-01 14:00:00 UTC', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "errored" state: Failed
                to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many new orders (300) from this account in
                the last 3h0m0s, retry after 2026-06-01 14:00:00 UTC', lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: errored, reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many new orders
          (300) from this account in the last 3h0m0s, retry after 2026-06-01 14:00:00 UTC'}
    expect: {verdict: stuck, cause: acme-rate-limited}
  rate-limit-ended:
    about: The end that the CA named has passed.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited:
                too many new orders, retry after 2026-06-01T11:58:00Z', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "errored" state: Failed
                to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many new orders, retry after 2026-06-01T11:58:00Z',
              lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: errored, reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many new orders,
          retry after 2026-06-01T11:58:00Z'}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      culprit: Certificate shop/web-tls
      certainty: confirmed
      plan: renew-certificate
      steps: [patch Certificate shop/web-tls]
  validation-limit-ended:
    about: The limit has ended, but what failed the validations is unknown.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited:
                too many failed authorizations (5), retry after 2026-06-01T11:58:00Z', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "errored" state: Failed
                to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many failed authorizations (5), retry after
                2026-06-01T11:58:00Z', lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: errored, reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many failed
          authorizations (5), retry after 2026-06-01T11:58:00Z'}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      withheld: proved
      look_alike_of: issuance-backing-off
      says: [failed validations]
  ca-overloaded:
    about: The CA sheds load.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "errored" state: Failed to create Order: 503 urn:ietf:params:acme:error:rateLimited:
                Service busy; retry later.', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "errored" state: Failed
                to create Order: 503 urn:ietf:params:acme:error:rateLimited: Service busy; retry later.', lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: errored, reason: 'Failed to create Order: 503 urn:ietf:params:acme:error:rateLimited: Service busy;
          retry later.'}
    expect:
      verdict: stuck
      cause: acme-rate-limited
      says: [no quota is used up]
  ca-recovered:
    about: It has signed again since.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:30:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "errored" state: Failed to create Order: 503 urn:ietf:params:acme:error:rateLimited:
                Service busy; retry later.', lastTransitionTime: '2026-06-01T11:30:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:30:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "errored" state: Failed
                to create Order: 503 urn:ietf:params:acme:error:rateLimited: Service busy; retry later.', lastTransitionTime: '2026-06-01T11:30:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: errored, reason: 'Failed to create Order: 503 urn:ietf:params:acme:error:rateLimited: Service busy;
          retry later.'}
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: other-1, namespace: blog, creationTimestamp: '2026-06-01T11:58:00Z'}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-06-01T11:58:00Z'}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      plan: renew-certificate
      steps: [patch Certificate shop/web-tls]
  dns-behind-limit:
    about: An old Challenge shows what led to the limit.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited:
                too many failed authorizations recently', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "errored" state: Failed
                to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many failed authorizations recently', lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: errored, reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many failed
          authorizations recently'}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata: {name: web-tls-1-9-3, namespace: shop, creationTimestamp: '2026-06-01T11:00:00Z'}
      spec:
        type: HTTP-01
        dnsName: shop.example.com
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        solver:
          http01:
            ingress: {ingressClassName: nginx}
      status: {state: invalid, presented: true, processing: true, reason: 'acme: authorization error for shop.example.com:
          400 urn:ietf:params:acme:error:dns: DNS problem: SERVFAIL looking up CAA for example.com'}
    expect:
      verdict: stuck
      cause: acme-dns-lookup-fails
      also: [acme-rate-limited]
      says: [SERVFAIL looking up CAA]
  dns-behind-limit-by-event:
    about: Only its event is left.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited:
                too many failed authorizations recently', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "errored" state: Failed
                to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many failed authorizations recently', lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: errored, reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many failed
          authorizations recently'}
    - apiVersion: v1
      kind: Event
      metadata: {name: web-tls-1-9-3.1, namespace: shop}
      involvedObject: {apiVersion: acme.cert-manager.io/v1, kind: Challenge, name: web-tls-1-9-3, namespace: shop}
      type: Warning
      reason: Failed
      message: 'acme: authorization error for shop.example.com: 400 urn:ietf:params:acme:error:dns: DNS problem: SERVFAIL
        looking up CAA for example.com'
      lastTimestamp: '2026-06-01T11:59:00Z'
    expect:
      verdict: stuck
      cause: acme-dns-lookup-fails
      also: [acme-rate-limited]
  class-behind-limit:
    about: A wrong class led to the limit, and its Challenges are gone.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "errored" state: Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited:
                too many failed authorizations recently', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "errored" state: Failed
                to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many failed authorizations recently', lastTransitionTime: '2026-06-01T11:55:00Z'}
      ClusterIssuer letsencrypt:
        spec:
          acme:
            solvers:
            - http01:
                ingress: {ingressClassName: public}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: errored, reason: 'Failed to create Order: 429 urn:ietf:params:acme:error:rateLimited: too many failed
          authorizations recently'}
    expect:
      verdict: stuck
      cause: solver-class-wrong
      also: [acme-rate-limited]
      look_alike_of: solver-class-wrong
  account-closed:
    about: The account is deactivated.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "errored" state: 403 urn:ietf:params:acme:error:unauthorized:
                Account is not valid, has status deactivated', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "errored" state: 403
                urn:ietf:params:acme:error:unauthorized: Account is not valid, has status deactivated', lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: errored, reason: '403 urn:ietf:params:acme:error:unauthorized: Account is not valid, has status deactivated'}
    expect: {verdict: stuck, cause: acme-account-rejected}
  name-rejected:
    about: The CA does not issue for the name.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "errored" state: Failed to create Order: 400 urn:ietf:params:acme:error:rejectedIdentifier:
                Cannot issue for "db.internal"', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "errored" state: Failed
                to create Order: 400 urn:ietf:params:acme:error:rejectedIdentifier: Cannot issue for "db.internal"', lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: errored, reason: 'Failed to create Order: 400 urn:ietf:params:acme:error:rejectedIdentifier: Cannot
          issue for "db.internal"'}
    expect: {verdict: stuck, cause: acme-name-rejected}
  caa:
    about: A CAA record forbids the CA.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "invalid" state: ', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "invalid" state: ',
              lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: invalid}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        name: web-tls-1-42-7
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Order, name: web-tls-1-42, controller: true}
      spec:
        type: HTTP-01
        dnsName: shop.example.com
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        solver:
          http01:
            ingress: {ingressClassName: nginx}
      status: {state: invalid, presented: false, processing: false, reason: 'Error accepting authorization: acme: authorization
          error for shop.example.com: 403 urn:ietf:params:acme:error:caa: CAA record for example.com prevents issuance'}
    expect: {verdict: stuck, cause: acme-caa-forbids, culprit: Challenge shop/web-tls-1-42-7, certainty: confirmed}
  renew-after-caa:
    about: Only the asker can know that it is mended.
    ask: cert renew shop/web-tls
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "invalid" state: ', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "invalid" state: ',
              lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: invalid}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        name: web-tls-1-42-7
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Order, name: web-tls-1-42, controller: true}
      spec:
        type: HTTP-01
        dnsName: shop.example.com
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        solver:
          http01:
            ingress: {ingressClassName: nginx}
      status: {state: invalid, presented: false, processing: false, reason: 'Error accepting authorization: acme: authorization
          error for shop.example.com: 403 urn:ietf:params:acme:error:caa: CAA record for example.com prevents issuance'}
    expect:
      verdict: stuck
      cause: requested
      plan: renew-certificate
      steps: [patch Certificate shop/web-tls]
      doubts: [cures]
      says: [CAA record]
  class-missing:
    about: The Order failed on a solver without a class.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "invalid" state: ', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "invalid" state: ',
              lastTransitionTime: '2026-06-01T11:55:00Z'}
      ClusterIssuer letsencrypt:
        spec:
          acme:
            solvers:
            - http01:
                ingress: {}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: invalid}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        name: web-tls-1-42-7
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Order, name: web-tls-1-42, controller: true}
      spec:
        type: HTTP-01
        dnsName: shop.example.com
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        solver:
          http01:
            ingress: {}
      status: {state: invalid, presented: false, processing: false, reason: 'Error accepting authorization: acme: authorization
          error for shop.example.com: 403 urn:ietf:params:acme:error:unauthorized: 203.0.113.10: Invalid response from http://shop.example.com/.well-known/acme-challenge/abc:
          404'}
    expect:
      verdict: stuck
      cause: solver-class-missing
      culprit: ClusterIssuer letsencrypt
      certainty: confirmed
      plan: set-solver-class+renew-certificate
      steps: [patch ClusterIssuer letsencrypt, patch Certificate shop/web-tls]
  class-missing-port-closed:
    about: The solver has no class, but the CA could not even connect.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "invalid" state: ', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "invalid" state: ',
              lastTransitionTime: '2026-06-01T11:55:00Z'}
      ClusterIssuer letsencrypt:
        spec:
          acme:
            solvers:
            - http01:
                ingress: {}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: invalid}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        name: web-tls-1-42-7
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Order, name: web-tls-1-42, controller: true}
      spec:
        type: HTTP-01
        dnsName: shop.example.com
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        solver:
          http01:
            ingress: {}
      status: {state: invalid, presented: false, processing: false, reason: 'Error accepting authorization: acme: authorization
          error for shop.example.com: 400 urn:ietf:params:acme:error:connection: Timeout during connect (likely firewall problem)'}
    expect: {verdict: stuck, cause: acme-validation-failed, culprit: Challenge shop/web-tls-1-42-7, certainty: likely, look_alike_of: solver-class-missing}
  class-corrected-since:
    about: The solver has been corrected, which a failed Order ignores.
    change:
      Certificate shop/web-tls:
        status:
          lastFailureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'The certificate request has failed to complete and will be retried: Failed to wait for order resource
                "web-tls-1-42" to become ready: order is in "invalid" state: ', lastTransitionTime: '2026-06-01T11:55:00Z'}
      CertificateRequest shop/web-tls-1:
        status:
          failureTime: '2026-06-01T11:55:00Z'
          conditions:
            1: {message: 'Failed to wait for order resource "web-tls-1-42" to become ready: order is in "invalid" state: ',
              lastTransitionTime: '2026-06-01T11:55:00Z'}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Order
      metadata:
        name: web-tls-1-42
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-tls-1, controller: true}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        dnsNames: [shop.example.com]
      status: {state: invalid}
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        name: web-tls-1-42-7
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        ownerReferences:
        - {apiVersion: acme.cert-manager.io/v1, kind: Order, name: web-tls-1-42, controller: true}
      spec:
        type: HTTP-01
        dnsName: shop.example.com
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        solver:
          http01:
            ingress: {}
      status: {state: invalid, presented: false, processing: false, reason: 'Error accepting authorization: acme: authorization
          error for shop.example.com: 403 urn:ietf:params:acme:error:unauthorized: 203.0.113.10: Invalid response from http://shop.example.com/.well-known/acme-challenge/abc:
          404'}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      culprit: Certificate shop/web-tls
      certainty: confirmed
      plan: renew-certificate
      steps: [patch Certificate shop/web-tls]
  is-a-ca:
    about: The issuer works again, but the Certificate is a CA that others were signed with.
    change:
      Certificate shop/web-tls:
        spec: {isCA: true}
        status: {revision: 1}
      CertificateRequest shop/web-tls-1:
        metadata:
          annotations: {cert-manager.io/certificate-revision: '2'}
    add:
    - apiVersion: cert-manager.io/v1
      kind: CertificateRequest
      metadata: {name: other-1, namespace: blog, creationTimestamp: '2026-06-01T11:58:00Z'}
      spec:
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Issued, lastTransitionTime: '2026-06-01T11:58:00Z'}
    expect:
      verdict: stuck
      cause: issuance-backing-off
      withheld: cures
      look_alike_of: issuance-backing-off
      says: [disowns all that it signed]
