about: The TXT record is still unseen after an hour.
ask: why-stuck cert shop/web-tls
expect:
  verdict: stuck
  cause: dns01-not-propagated
  culprit: Deployment cert-manager/cert-manager
  certainty: likely
  says: [--dns01-recursive-nameservers=, 'cnameStrategy: Follow']
  never_says: [ChangeResourceRecordSets]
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
      - dns01:
          route53: {region: eu-west-1}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: ACMEAccountRegistered, lastTransitionTime: '2026-05-02T12:00:00Z'}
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
    - {type: Issuing, status: 'True', reason: DoesNotExist, message: Issuing certificate as Secret does not exist, lastTransitionTime: '2026-06-01T11:00:00Z'}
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
    - {type: Ready, status: 'False', reason: Pending, message: 'Waiting on certificate issuance from order shop/web-tls-1-42:
        "pending"', lastTransitionTime: '2026-06-01T11:00:00Z'}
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
  status: {state: pending}
- apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata:
    name: web-tls-1-42-7
    namespace: shop
    creationTimestamp: '2026-06-01T11:00:00Z'
    ownerReferences:
    - {apiVersion: acme.cert-manager.io/v1, kind: Order, name: web-tls-1-42, controller: true}
  spec:
    type: DNS-01
    dnsName: shop.example.com
    issuerRef: {name: letsencrypt, kind: ClusterIssuer}
    solver:
      dns01:
        route53: {region: eu-west-1}
  status: {state: pending, presented: true, processing: true, reason: 'Waiting for DNS-01 challenge propagation: DNS record
      for "shop.example.com" not yet propagated'}
variants:
  first-minutes:
    about: That is normal at first.
    change:
      Certificate shop/web-tls:
        metadata: {creationTimestamp: '2026-06-01T11:57:00Z'}
        status:
          conditions:
            0: {lastTransitionTime: '2026-06-01T11:57:00Z'}
            1: {lastTransitionTime: '2026-06-01T11:57:00Z'}
      CertificateRequest shop/web-tls-1:
        metadata: {creationTimestamp: '2026-06-01T11:57:00Z'}
        status:
          conditions:
            0: {lastTransitionTime: '2026-06-01T11:57:00Z'}
            1: {lastTransitionTime: '2026-06-01T11:57:00Z'}
      Order shop/web-tls-1-42:
        metadata: {creationTimestamp: '2026-06-01T11:57:00Z'}
      Challenge shop/web-tls-1-42-7:
        metadata: {creationTimestamp: '2026-06-01T11:57:00Z'}
    expect: {verdict: progressing}
  resolvers-set:
    about: Flags that are set are not suggested.
    change:
      Deployment cert-manager/cert-manager:
        spec:
          template:
            spec:
              containers:
                0:
                  args: [--cluster-resource-namespace=cert-manager, --dns01-recursive-nameservers-only, --dns01-recursive-nameservers,
                    '8.8.8.8:53']
    expect:
      verdict: stuck
      cause: dns01-not-propagated
      culprit: Challenge shop/web-tls-1-42-7
      never_says: [start cert-manager with]
  mesh:
    about: A mesh intercepts the queries.
    change:
      Deployment cert-manager/cert-manager:
        spec:
          template:
            spec:
              containers:
                0:
                  args: [--cluster-resource-namespace=cert-manager, --dns01-recursive-nameservers-only, --dns01-recursive-nameservers,
                    '8.8.8.8:53']
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: cert-manager
        labels: {istio.io/dataplane-mode: ambient}
    expect:
      verdict: stuck
      cause: dns01-mesh-intercepts
      culprit: Deployment cert-manager/cert-manager
      never_says: [start cert-manager with]
  token-misplaced:
    about: The token is in the Certificate's namespace.
    change:
      ClusterIssuer letsencrypt:
        spec:
          acme:
            solvers:
            - dns01:
                cloudflare:
                  apiTokenSecretRef: {name: cloudflare, key: api-token}
      Challenge shop/web-tls-1-42-7:
        spec:
          solver:
            dns01:
              route53: null
              cloudflare:
                apiTokenSecretRef: {name: cloudflare, key: api-token}
    add:
    - apiVersion: v1
      kind: Secret
      metadata: {name: cloudflare, namespace: shop}
      data: {api-token: aHVudGVyMi12YWx1ZQ==}
    expect:
      verdict: stuck
      cause: issuer-secret-missing
      culprit: Secret cert-manager/cloudflare
      certainty: confirmed
      says: [is in `shop`]
  token-misplaced-by-issuer:
    about: The issuer shows it too.
    ask: why-stuck clusterissuer letsencrypt
    change:
      ClusterIssuer letsencrypt:
        spec:
          acme:
            solvers:
            - dns01:
                cloudflare:
                  apiTokenSecretRef: {name: cloudflare, key: api-token}
      Challenge shop/web-tls-1-42-7:
        spec:
          solver:
            dns01:
              route53: null
              cloudflare:
                apiTokenSecretRef: {name: cloudflare, key: api-token}
    expect: {verdict: stuck, cause: issuer-secret-missing}
  token-key-missing:
    about: The Secret has another key.
    change:
      ClusterIssuer letsencrypt:
        spec:
          acme:
            solvers:
            - dns01:
                cloudflare:
                  apiTokenSecretRef: {name: cloudflare, key: api-token}
      Challenge shop/web-tls-1-42-7:
        spec:
          solver:
            dns01:
              route53: null
              cloudflare:
                apiTokenSecretRef: {name: cloudflare, key: api-token}
    add:
    - apiVersion: v1
      kind: Secret
      metadata: {name: cloudflare, namespace: cert-manager}
      data: {token: aHVudGVyMi12YWx1ZQ==}
    expect:
      verdict: stuck
      cause: issuer-secret-key-missing
      culprit: Secret cert-manager/cloudflare
      certainty: confirmed
      never_says: [hunter2]
  token-missing-by-hearsay:
    about: Without the right to read Secrets, it goes by cert-manager's word.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    change:
      ClusterIssuer letsencrypt:
        spec:
          acme:
            solvers:
            - dns01:
                cloudflare:
                  apiTokenSecretRef: {name: cloudflare, key: api-token}
      Challenge shop/web-tls-1-42-7:
        spec:
          solver:
            dns01:
              route53: null
              cloudflare:
                apiTokenSecretRef: {name: cloudflare, key: api-token}
        status: {reason: 'error getting cloudflare secret: secrets "cloudflare" not found', presented: false}
    expect: {verdict: stuck, cause: issuer-secret-missing, culprit: Secret cert-manager/cloudflare, certainty: likely}
  provider-refuses:
    about: Route 53 refuses the change.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: 'failed to change Route 53 record set: AccessDenied', presented: false}
    expect:
      verdict: stuck
      cause: dns01-provider-refuses
      culprit: ClusterIssuer letsencrypt
      says: [ChangeResourceRecordSets]
  role-assumes-itself:
    about: The solver assumes the role that cert-manager already has.
    change:
      ClusterIssuer letsencrypt:
        spec:
          acme:
            solvers:
            - dns01:
                route53: {region: eu-west-1, role: 'arn:aws:iam::111122223333:role/cert-manager'}
      Challenge shop/web-tls-1-42-7:
        spec:
          solver:
            dns01:
              route53: {region: eu-west-1, role: 'arn:aws:iam::111122223333:role/cert-manager'}
        status: {reason: 'error instantiating route53 challenge solver: unable to assume role: AccessDenied: User: arn:aws:sts::111122223333:assumed-role/cert-manager/1717243200
            is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::111122223333:role/cert-manager', presented: false}
    add:
    - apiVersion: v1
      kind: ServiceAccount
      metadata:
        name: cert-manager
        namespace: cert-manager
        annotations: {eks.amazonaws.com/role-arn: 'arn:aws:iam::111122223333:role/cert-manager'}
    expect:
      verdict: stuck
      cause: dns01-provider-refuses
      culprit: ClusterIssuer letsencrypt
      certainty: confirmed
      says: ['Remove `spec.acme.solvers[0].dns01.route53.role`']
      never_says: [ChangeResourceRecordSets, cert renew]
  role-of-another-account:
    about: A namesake in another account does not trust it, and must stay in the solver.
    change:
      ClusterIssuer letsencrypt:
        spec:
          acme:
            solvers:
            - dns01:
                route53: {region: eu-west-1, role: 'arn:aws:iam::444455556666:role/cert-manager'}
      Challenge shop/web-tls-1-42-7:
        spec:
          solver:
            dns01:
              route53: {region: eu-west-1, role: 'arn:aws:iam::444455556666:role/cert-manager'}
        status: {reason: 'error instantiating route53 challenge solver: unable to assume role: AccessDenied: User: arn:aws:sts::111122223333:assumed-role/cert-manager/1717243200
            is not authorized to perform: sts:AssumeRole on resource: arn:aws:iam::444455556666:role/cert-manager', presented: false}
    add:
    - apiVersion: v1
      kind: ServiceAccount
      metadata:
        name: cert-manager
        namespace: cert-manager
        annotations: {eks.amazonaws.com/role-arn: 'arn:aws:iam::111122223333:role/cert-manager'}
    expect:
      verdict: stuck
      cause: dns01-provider-refuses
      culprit: ClusterIssuer letsencrypt
      says: ['sts:AssumeRole', trust]
      never_says: [Remove `spec, ChangeResourceRecordSets]
  provider-names-the-right:
    about: The error says who lacks which right.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: 'failed to query Route 53 change status: AccessDenied: User: arn:aws:sts::111122223333:assumed-role/cert-manager/1
            is not authorized to perform: route53:GetChange on resource: arn:aws:route53:::change/C1', presented: false}
    expect:
      verdict: stuck
      cause: dns01-provider-refuses
      culprit: ClusterIssuer letsencrypt
      says: ['Grant it `route53:GetChange`']
      never_says: [privateKeySecretRef]
  webhook-missing:
    about: The solver's webhook is not installed.
    change:
      ClusterIssuer letsencrypt:
        spec:
          acme:
            solvers:
            - dns01:
                webhook: {groupName: acme.example.com, solverName: dns}
      Challenge shop/web-tls-1-42-7:
        spec:
          solver:
            dns01:
              route53: null
              webhook: {groupName: acme.example.com, solverName: dns}
        status: {reason: the server could not find the requested resource, presented: false}
    expect: {verdict: stuck, cause: dns01-webhook-missing, culprit: ClusterIssuer letsencrypt, certainty: confirmed}
  wildcard-without-solver:
    about: A wildcard needs DNS-01.
    remove: [Challenge shop/web-tls-1-42-7]
    change:
      ClusterIssuer letsencrypt:
        spec:
          acme:
            solvers:
            - http01:
                ingress: {ingressClassName: nginx}
      Certificate shop/web-tls:
        spec:
          dnsNames: ['*.example.com']
      Order shop/web-tls-1-42:
        spec:
          dnsNames: ['*.example.com']
    expect:
      verdict: stuck
      cause: acme-no-solver
      culprit: ClusterIssuer letsencrypt
      certainty: confirmed
      says: [DNS-01 only]
  queued:
    about: Another namespace proves the same name first.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: '', presented: false, processing: false}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata: {name: other-1-5-5, namespace: blog, creationTimestamp: '2026-06-01T11:00:00Z'}
      spec:
        type: DNS-01
        dnsName: shop.example.com
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        solver:
          dns01:
            route53: {region: eu-west-1}
      status: {state: pending, presented: true, processing: true, reason: 'Waiting for DNS-01 challenge propagation: DNS record
          for "shop.example.com" not yet propagated'}
    expect: {verdict: stuck, cause: challenge-queued, culprit: Challenge blog/other-1-5-5, certainty: confirmed}
  cleanup-stuck:
    about: An old Challenge can't be cleaned up, and blocks the new one.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: '', presented: false, processing: false}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        name: web-tls-0-9-3
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        finalizers: [acme.cert-manager.io/finalizer]
        deletionTimestamp: '2026-06-01T11:10:00Z'
      spec:
        type: DNS-01
        dnsName: shop.example.com
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        solver:
          dns01:
            cloudflare:
              apiTokenSecretRef: {name: cloudflare, key: api-token}
      status: {state: pending, presented: true, processing: true, reason: 'Error cleaning up challenge: error getting cloudflare
          secret: secrets "cloudflare" not found'}
    expect:
      verdict: stuck
      cause: challenge-cleanup-stuck
      culprit: Challenge shop/web-tls-0-9-3
      certainty: confirmed
      plan: remove-finalizer
      says: [TXT record]
  cleanup-retrying:
    about: The provider has been down for two minutes, and the cleanup will be tried again.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: '', presented: false, processing: false}
    add:
    - apiVersion: acme.cert-manager.io/v1
      kind: Challenge
      metadata:
        name: web-tls-0-9-3
        namespace: shop
        creationTimestamp: '2026-06-01T11:00:00Z'
        finalizers: [acme.cert-manager.io/finalizer]
        deletionTimestamp: '2026-06-01T11:58:00Z'
      spec:
        type: DNS-01
        dnsName: shop.example.com
        issuerRef: {name: letsencrypt, kind: ClusterIssuer}
        solver:
          dns01:
            cloudflare:
              apiTokenSecretRef: {name: cloudflare, key: api-token}
      status: {state: pending, presented: true, processing: true, reason: 'Error cleaning up challenge: 503 Service Unavailable'}
    expect: {verdict: stuck, cause: challenge-cleanup-stuck, withheld: lasted, look_alike_of: challenge-cleanup-stuck}
  zone-of-another-account:
    about: The account has no such zone.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: 'failed to determine Route 53 hosted zone ID: zone example.com. not found in Route 53 for domain
            _acme-challenge.shop.example.com.', presented: false}
    expect: {verdict: stuck, cause: challenge-not-presented, says: [has no zone for this name]}
  no-ambient-credentials:
    about: The solver may not use cert-manager's own identity.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: 'unable to construct route53 provider: empty credentials; perhaps you meant to enable ambient credentials?',
          presented: false}
    expect: {verdict: stuck, cause: dns01-provider-refuses, says: [--cluster-issuer-ambient-credentials]}
  webhook-has-its-own-secret:
    about: cert-manager does not read a webhook's config, so that Secret may be anywhere.
    ask: why-stuck clusterissuer letsencrypt
    change:
      ClusterIssuer letsencrypt:
        spec:
          acme:
            solvers:
            - dns01:
                webhook:
                  groupName: acme.example.com
                  solverName: dns
                  config:
                    apiKeySecretRef: {name: token, key: key, namespace: dns}
    add:
    - apiVersion: v1
      kind: Secret
      metadata: {name: token, namespace: dns}
      data: {key: YQ==}
    expect: {verdict: healthy, look_alike_of: issuer-secret-missing}
  redacted:
    about: The status hides the provider's error, and the event has expired.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: 'failed to change Route 53 record set: operation error Route 53: ChangeResourceRecordSets, <redacted AWS SDK error: http.ResponseError: see events and logs for details>', presented: false}
    expect: {verdict: stuck, cause: challenge-not-presented, says: [Search cert-manager's log], never_says: [needs]}
  redacted-with-event:
    about: The event has what the status hides.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: 'failed to change Route 53 record set: operation error Route 53: ChangeResourceRecordSets, <redacted AWS SDK error: http.ResponseError: see events and logs for details>', presented: false}
    add:
    - {apiVersion: v1, kind: Event, metadata: {name: e, namespace: shop}, type: Warning, reason: PresentError, message: 'Error presenting challenge: failed to change Route 53 record set: operation error Route 53: ChangeResourceRecordSets, https response error StatusCode: 404, RequestID: 1f2e, NoSuchHostedZone: No hosted zone found with ID: Z1', involvedObject: {kind: Challenge, name: web-tls-1-42-7, namespace: shop}}
    expect: {verdict: stuck, cause: challenge-not-presented, says: [route53.hostedZoneID], never_says: [route53.region]}
  event-of-an-earlier-error:
    about: The status is newer than the event.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: 'failed to change Route 53 record set: operation error Route 53: ChangeResourceRecordSets, https response error StatusCode: 400, RequestID: 1f2e, InvalidChangeBatch: [RRSet of type TXT with DNS name _acme-challenge.shop.example.com. is not permitted because a conflicting RRSet of type CNAME with the same DNS name already exists in zone example.com.]', presented: false}
    add:
    - {apiVersion: v1, kind: Event, metadata: {name: e, namespace: shop}, type: Warning, reason: PresentError, message: 'Error presenting challenge: failed to change Route 53 record set: operation error Route 53: ChangeResourceRecordSets, https response error StatusCode: 404, RequestID: 1f2e, NoSuchHostedZone: No hosted zone found with ID: Z1', involvedObject: {kind: Challenge, name: web-tls-1-42-7, namespace: shop}}
    expect: {verdict: stuck, cause: challenge-not-presented, says: ['cnameStrategy: Follow'], never_says: [hostedZoneID]}
  route53-zone-of-another-domain:
    about: '"Not permitted" is not about rights here.'
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: 'failed to change Route 53 record set: operation error Route 53: ChangeResourceRecordSets, https response error StatusCode: 400, RequestID: 1f2e, InvalidChangeBatch: [RRSet with DNS name _acme-challenge.shop.example.com. is not permitted in zone example.org.]', presented: false}
    expect: {verdict: stuck, cause: challenge-not-presented, says: [route53.hostedZoneID], never_says: [Grant]}
  route53-secret-key-wrong:
    about: The wrong half of the key may be in either Secret.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: {region: eu-west-1, accessKeyIDSecretRef: {name: aws-id, key: id}, secretAccessKeySecretRef: {name: dns, key: key}}}}}
        status: {reason: 'failed to determine Route 53 hosted zone ID: operation error Route 53: ListHostedZonesByName, https response error StatusCode: 403, RequestID: 1f2e, api error SignatureDoesNotMatch: The request signature we calculated does not match the signature you provided.', presented: false}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: dns01-provider-refuses, says: [secretAccessKeySecretRef]}
  route53-key-id-missing:
    about: The Secret is there, but its key is not.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: {region: eu-west-1, accessKeyIDSecretRef: {name: aws-id, key: id}, secretAccessKeySecretRef: {name: dns, key: key}}}}}
        status: {reason: no data found in Secret "aws-id" at Key "id", presented: false}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: issuer-secret-key-missing, culprit: Secret cert-manager/aws-id, says: [accessKeyIDSecretRef.key]}
  route53-node-role:
    about: cert-manager has no role of its own.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: 'failed to determine Route 53 hosted zone ID: operation error Route 53: ListHostedZonesByName, https response error StatusCode: 403, RequestID: 1f2e, api error AccessDenied: User: arn:aws:sts::111122223333:assumed-role/eks-node/i-0abc is not authorized to perform: route53:ListHostedZonesByName because no identity-based policy allows the route53:ListHostedZonesByName action', presented: false}
    expect: {verdict: stuck, cause: dns01-provider-refuses, says: [its node's role], never_says: [Grant it]}
  clouddns-scopes:
    about: No role makes up for a missing scope.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, cloudDNS: {project: p}}}}
        status: {reason: "GoogleCloud API call failed: googleapi: Error 403: Request had insufficient authentication scopes.\nMore details:\nReason: insufficientPermissions, Message: Insufficient Permission", presented: false}
    expect: {verdict: stuck, cause: dns01-provider-refuses, says: [Workload Identity], never_says: [dns.admin]}
  clouddns-key-revoked:
    about: The login fails, so roles are beside the point.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, cloudDNS: {project: p, serviceAccountSecretRef: {name: dns, key: key}}}}}
        status: {reason: "GoogleCloud API call failed: Get \"https://dns.googleapis.com/dns/v1/projects/p/managedZones?alt=json\": oauth2: cannot fetch token: 400 Bad Request\nResponse: {\"error\":\"invalid_grant\",\"error_description\":\"Invalid JWT Signature.\"}", presented: false}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: dns01-provider-refuses, says: [serviceAccountSecretRef], never_says: [dns.admin]}
  clouddns-zone-name:
    about: The domain was given for the name of the zone.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, cloudDNS: {project: p, serviceAccountSecretRef: {name: dns, key: key}}}}}
        status: {reason: 'googleapi: Error 404: The ''parameters.managedZone'' resource named ''example.com'' does not exist., notFound', presented: false}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: challenge-not-presented, says: [cloudDNS.hostedZoneName]}
  azure-secret-expired:
    about: Azure's provider calls every failed lookup a missing zone.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, azureDNS: {clientID: c, clientSecretSecretRef: {name: dns, key: key}, tenantID: t, subscriptionID: s, resourceGroupName: rg}}}}
        status: {reason: "Zone example.com. not found in AzureDNS for domain _acme-challenge.shop.example.com.. Err: ClientSecretCredential authentication failed. \nPOST https://login.microsoftonline.com/t/oauth2/v2.0/token\nRESPONSE 401: 401 Unauthorized\n{\"error\": \"invalid_client\", \"error_description\": \"AADSTS7000222: The provided client secret keys for app 'c' are expired.\"}", presented: false}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: dns01-provider-refuses, says: [expired, clientSecretSecretRef], never_says: [has no zone, Contributor]}
  azure-login-redacted:
    about: The type of the hidden error still tells that the login failed.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, azureDNS: {clientID: c, clientSecretSecretRef: {name: dns, key: key}, tenantID: t, subscriptionID: s, resourceGroupName: rg}}}}
        status: {reason: 'Zone example.com. not found in AzureDNS for domain _acme-challenge.shop.example.com.. Err: <redacted Azure SDK error: azidentity.AuthenticationFailedError: see events and logs for details>', presented: false}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: dns01-provider-refuses, says: [does not accept the login], never_says: [has no zone, Contributor]}
  azure-group-wrong:
    about: Here the zone really is not found.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, azureDNS: {subscriptionID: s, resourceGroupName: rg, managedIdentity: {clientID: x}}}}}
        status: {reason: 'Zone example.com. not found in AzureDNS for domain _acme-challenge.shop.example.com.. Err: RESPONSE 404: 404 Not Found ERROR CODE: ResourceGroupNotFound', presented: false}
    expect: {verdict: stuck, cause: challenge-not-presented, says: [resourceGroupName]}
  azure-identity-untrusted:
    about: The ACME account has no part in this.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, azureDNS: {subscriptionID: s, resourceGroupName: rg, managedIdentity: {clientID: x}}}}}
        status: {reason: "WorkloadIdentityCredential authentication failed. \nPOST https://login.microsoftonline.com/t/oauth2/v2.0/token\nRESPONSE 401: 401 Unauthorized\n{\"error\": \"invalid_client\", \"error_description\": \"AADSTS700213: No matching federated identity record found for presented assertion subject 'system:serviceaccount:cert-manager:cert-manager'.\"}", presented: false}
    expect: {verdict: stuck, cause: challenge-not-presented, says: [federated credential], never_says: [privateKeySecretRef]}
  cloudflare-token-as-key:
    about: A token is given as the Global API Key.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, cloudflare: {email: a@b.c, apiKeySecretRef: {name: dns, key: key}}}}}
        status: {reason: "while attempting to find Zones for domain _acme-challenge.shop.example.com.\nwhile querying the Cloudflare API for GET \"/zones?name=_acme-challenge.shop.example.com\" \n\t Error: 6003: Invalid request headers<- 6103: Invalid format for X-Auth-Key header", presented: false}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: dns01-provider-refuses, says: [A token goes in `apiTokenSecretRef`], never_says: [Zone DNS Edit]}
  cloudflare-token-reads-only:
    about: '"Authentication error" on a write means a lacking right.'
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, cloudflare: {apiTokenSecretRef: {name: dns, key: key}}}}}
        status: {reason: "while querying the Cloudflare API for POST \"/zones/1/dns_records\" \n\t Error: 10000: Authentication error", presented: false}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: dns01-provider-refuses, says: [Zone DNS Edit]}
  digitalocean-other-team:
    about: The token is of a team without the domain.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, digitalocean: {tokenSecretRef: {name: dns, key: key}}}}}
        status: {reason: 'GET https://api.digitalocean.com/v2/domains/example.com/records?type=TXT: 404 (request "1") The resource you were accessing could not be found.', presented: false}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: challenge-not-presented, says: [team that has the domain]}
  akamai-signature:
    about: The credentials do not belong together.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, akamai: {serviceConsumerDomain: x.luna.akamaiapis.net, accessTokenSecretRef: {name: dns, key: key}, clientSecretSecretRef: {name: dns, key: key}, clientTokenSecretRef: {name: dns, key: key}}}}}
        status: {reason: 'edgedns: failed to retrieve TXT record: Title: Not authorized; Type: https://problems.luna.akamaiapis.net/-/pep-authn/deny; Detail: The signature does not match', presented: false}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: dns01-provider-refuses, says: [one API client]}
  acmedns-accounts-malformed:
    about: The JSON is in the Secret, not in the issuer.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, acmeDNS: {host: 'https://auth.example.org', accountSecretRef: {name: dns, key: key}}}}}
        status: {reason: 'error instantiating acmedns challenge solver: Error unmarshalling accountJSON: json: cannot unmarshal string into Go value of type goacmedns.Account', presented: false}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: dns01-provider-refuses, says: [The JSON in Secret `dns`]}
  rfc2136-server-fails:
    about: The cluster's DNS has no part in an update.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, rfc2136: {nameserver: '192.0.2.53:53', tsigKeyName: k, tsigSecretSecretRef: {name: dns, key: key}}}}}
        status: {reason: 'DNS update failed. Server replied: SERVFAIL', presented: false}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: challenge-not-presented, says: [rfc2136.nameserver], never_says: [DNS pods]}
  webhook-solver-name:
    about: The webhook is there, and serves another solver.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, webhook: {groupName: acme.example.com, solverName: hetzner}}}}
        status: {reason: the server could not find the requested resource (post hetzner.acme.example.com), presented: false}
    add:
    - {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1alpha1.acme.example.com}, status: {conditions: [{type: Available, status: 'True'}]}}
    expect: {verdict: stuck, cause: challenge-not-presented, says: [webhook.solverName], never_says: [CRD]}
  check-blocked:
    about: The self-check gets no answer at all.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: 'Waiting for DNS-01 challenge propagation: dial tcp 205.251.192.1:53: i/o timeout'}
    expect: {verdict: stuck, cause: dns01-not-propagated, says: [does not answer], never_says: [internal zone]}
  check-refused:
    about: A delegated name server does not serve the zone.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: 'Waiting for DNS-01 challenge propagation: NS ns-1.awsdns.example.:53 returned REFUSED for _acme-challenge.shop.example.com.'}
    expect: {verdict: stuck, cause: dns01-not-propagated, says: [NS records], never_says: [internal zone]}
  check-finds-no-zone:
    about: The resolver fails.
    change:
      Challenge shop/web-tls-1-42-7:
        status: {reason: 'Waiting for DNS-01 challenge propagation: Could not determine the zone for "_acme-challenge.shop.example.com.": When querying the SOA record for the domain ''_acme-challenge.shop.example.com.'' using nameservers [10.96.0.10:53], rcode was expected to be ''NOERROR'' or ''NXDOMAIN'', but got ''SERVFAIL'''}
    expect: {verdict: stuck, cause: dns01-not-propagated, says: [dig SOA], never_says: [internal zone]}
  acmedns-without-cname:
    about: The record is written elsewhere by design.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, acmeDNS: {host: 'https://auth.example.org', accountSecretRef: {name: dns, key: key}}}}}
        status: {reason: 'Waiting for DNS-01 challenge propagation: DNS record for "shop.example.com" not yet propagated'}
    errors: [{resource: secrets, status: 403, message: secrets is forbidden}]
    expect: {verdict: stuck, cause: dns01-not-propagated, says: [fulldomain], never_says: [accountSecretRef` needs, cnameStrategy]}
  waits-instead-of-checking:
    about: The solver is told to wait longer than an issuance usually takes.
    change:
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {waitInsteadOfSelfCheck: 1h30m0s}}
        status: {reason: Waiting 30m0s before accepting DNS-01 challenge without self-check}
    expect: {verdict: progressing}
  default-resource-namespace:
    about: Without the flag, cert-manager looks in kube-system, and not in its own namespace.
    change:
      Deployment cert-manager/cert-manager:
        spec: {template: {spec: {containers: {0: {args: []}}}}}
      Challenge shop/web-tls-1-42-7:
        spec: {solver: {dns01: {route53: null, cloudflare: {apiTokenSecretRef: {name: dns, key: key}}}}}
    add:
    - {apiVersion: v1, kind: Secret, metadata: {name: dns, namespace: cert-manager}, data: {key: YQ==}}
    expect: {verdict: stuck, cause: issuer-secret-missing, culprit: Secret kube-system/dns}
  issuer-without-ambient-credentials:
    about: A namespaced Issuer may not use it by default.
    ask: why-stuck challenge shop/web-tls-1-42-7
    remove: [Certificate shop/web-tls, CertificateRequest shop/web-tls-1, Order shop/web-tls-1-42]
    change:
      Challenge shop/web-tls-1-42-7:
        metadata: {ownerReferences: null}
        spec: {issuerRef: {kind: Issuer}}
        status: {reason: 'unable to construct route53 provider: empty credentials; perhaps you meant to enable ambient credentials?', presented: false}
    add:
    - {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: letsencrypt, namespace: shop}, spec: {acme: {solvers: [{dns01: {route53: {region: eu-west-1}}}]}}, status: {conditions: [{type: Ready, status: 'True'}]}}
    expect: {verdict: stuck, cause: dns01-provider-refuses, culprit: Issuer shop/letsencrypt, says: [only a ClusterIssuer]}
