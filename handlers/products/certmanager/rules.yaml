# Texts that settle a finding by themselves. Within a tag, the first that matches counts.
terms:
  quota: '(?:exceeded|failed) quota: (?P<name>[\w.-]+)'
  no_ambient: '(?:enable ambient credentials\?|--issuer-ambient-credentials)'
texts:
  - cause: acme-rate-limited
    tags: [limit]
    pattern: 'failed authorizations'
    explanation: 'The limit is a symptom: validation failed several times before it.'
    example: too many failed authorizations recently
  - cause: acme-rate-limited
    tags: [limit]
    pattern: 'Service busy'
    explanation: The CA was overloaded, and no quota is used up. Ask again after that time.
    example: Service busy; retry later.
  - cause: acme-rate-limited
    tags: [limit]
    pattern: ''
    explanation: >-
      Look for what keeps asking: a Secret or namespace that is made again and again, or a large `renewBefore`.
    example: too many certificates already issued for this exact set of domains

  # The message of an issuer that is not ready.
  - cause: issuer-not-ready
    tags: [issuer]
    pattern: 'invalidContact|invalidEmail|contact email'
    explanation: Set a real address in `spec.acme.email`.
    example: '400 urn:ietf:params:acme:error:invalidContact'
  - cause: issuer-not-ready
    tags: [issuer]
    pattern: 'v1 endpoint|ACME server UR[IL]'
    explanation: Set `spec.acme.server` to the CA's ACME v2 directory.
    example: Your ACME server URL is set to a v1 endpoint
  - cause: issuer-not-ready
    tags: [issuer]
    pattern: '[Ee]xternal ?[Aa]ccount'
    explanation: 'Check `spec.acme.externalAccountBinding`: the key id, and the key in base64url.'
    example: '400 urn:ietf:params:acme:error:externalAccountRequired'
  - cause: issuer-not-ready
    tags: [issuer]
    pattern: 'rateLimited'
    explanation: The CA limits new accounts. Wait, and keep the account's Secret so that it is used again.
    example: '429 urn:ietf:params:acme:error:rateLimited'
  - cause: issuer-not-ready
    tags: [issuer]
    pattern: 'private key (is invalid|in .{1,300} is not)'
    explanation: Put a valid RSA account key into the Secret that it names.
    example: ACME private key in "account" is not of type RSA
  - cause: issuer-not-ready
    tags: [issuer]
    pattern: 'not a CA'
    explanation: 'Its Secret must hold a CA certificate: issue that one with `isCA: true`.'
    example: 'Error getting keypair for CA issuer: certificate is not a CA'
  - cause: issuer-not-ready
    tags: [issuer]
    pattern: 'x509:'
    explanation: cert-manager does not trust the server. Set the issuer's `caBundle`, or look for a proxy in between.
    example: 'x509: certificate signed by unknown authority'
  - cause: issuer-not-ready
    tags: [issuer]
    pattern: 'is sealed|initialized and unsealed'
    explanation: Check that Vault is reachable and unsealed.
    example: Vault is sealed

  - cause: certificate-key-mismatch
    tags: [key]
    pattern: 'rotationPolicy'
    summary: the key in its Secret does not match `spec.privateKey`, and the rotation policy keeps it
    explanation: 'Set `spec.privateKey.rotationPolicy: Always`, or go back to the old algorithm and size.'
    certainty: confirmed
    example: existing private key does not match requirements, but cert-manager's rotationPolicy is Never

  # Why a solver can't be created. A tag that is a kind says which object refuses it.
  - &refused
    cause: solver-pod-refused
    tags: [ResourceQuota]
    pattern: '${quota}.*nodeports'
    summary: '{culprit} does not admit the solver'
    explanation: 'Set `serviceType: ClusterIP` on the solver of {issuer}; the default is NodePort.'
    certainty: confirmed
    example: 'exceeded quota: team, requested: services.nodeports=1'
  - <<: *refused
    pattern: '${quota}'
    explanation: 'Raise the quota or free some of it: a solver needs one small pod and one Service.'
    example: 'exceeded quota: team, requested: pods=1'
  - <<: *refused
    tags: [Namespace]
    pattern: 'violates PodSecurity \\?"(?P<level>\w+)'
    explanation: >-
      Give the solver a `podTemplate.spec.securityContext` on {issuer} that meets `{level}`,
      or upgrade cert-manager, whose newer solver pods do. Don't lower the namespace's level.
    example: violates PodSecurity "restricted:latest"
  - <<: *refused
    tags: [LimitRange]
    pattern: '(?:maximum|minimum) \w+ usage per|limit to request ratio'
    explanation: >-
      Bring the solver's resources within that range, with cert-manager's `--acme-http01-solver-resource-*` flags.
    example: minimum cpu usage per Container is 100m, but request is 10m

  # By the names of the solver pod's containers.
  - &sidecar
    cause: solver-sidecar
    tags: [sidecar]
    pattern: '(?P<proxy>\S*istio\S*)'
    summary: solver {pod} was given the sidecar `{proxy}`, which may refuse plain HTTP
    explanation: >-
      Turn injection off (`sidecar.istio.io/inject: "false"`) in the solver's `podTemplate.metadata` on {culprit}, or
      let the mesh accept plain text on port 8089.
    example: acmesolver istio-proxy
  - <<: *sidecar
    pattern: '(?P<proxy>\S*(?:proxy|envoy|sidecar|dataplane)\S*)'
    explanation: >-
      Turn injection off (for Linkerd, `linkerd.io/inject: disabled`) in the solver's `podTemplate.metadata` on
      {culprit}, or let the mesh accept plain text on port 8089.
    example: acmesolver linkerd-proxy

  # What became of cert-manager's own request for an HTTP-01 token.
  - cause: http01-redirected
    tags: [redirect]
    pattern: 'wrong status code ''30\d''|self check GET request ''http://[^'' ]{1,600}'': Get \\?"?https://|remote server returned an.{0,80}\b30[1278]\b|Invalid response from https://|Fetching https://|stopped after 10 redirects'
    summary: requests for the token at `{host}` are redirected, and do not reach the solver
    explanation: >-
      Exempt `/.well-known/acme-challenge/` from the redirect, for this host only. If HTTPS fails just for
      want of a certificate, the annotation `cert-manager.io/issue-temporary-certificate: "true"` helps.{then}
    example: wrong status code '308', expected '200'
  - cause: http01-host-unresolved
    tags: [no_answer]
    pattern: 'no such host|server misbehaving|lookup \S+ on'
    summary: '`{host}` does not resolve from inside the cluster'
    explanation: >-
      Point a public DNS record at {address}. If there is one, a private zone hides it from the cluster:
      set `--acme-http01-solver-nameservers` on cert-manager. A new record may only need a few minutes.
    example: 'dial tcp: lookup shop.example on 10.96.0.10:53: no such host'
  - cause: http01-unreachable
    tags: [no_answer]
    pattern: ''
    summary: cert-manager gets no answer from `{host}` on port 80
    explanation: >-
      Try that URL from outside. If it answers, the cluster can't reach its own public address (hairpin
      routing, or an egress policy): resolve the host to the ingress Service inside the cluster. If not, open
      port 80. A DNS-01 solver needs neither.
    example: 'dial tcp 192.0.2.8:80: connect: connection timed out'
  - &wrong_answer
    cause: http01-wrong-answer
    tags: [answer]
    pattern: 'status code ''40[13]'''
    summary: '`{host}` answers, but not with the solver''s token'
    explanation: Exempt `/.well-known/acme-challenge/` from the login, allow-list or firewall in front of the host.
    example: wrong status code '401', expected '200'
  - <<: *wrong_answer
    pattern: 'status code ''50[234]'''
    explanation: The ingress controller can't reach the solver pod. Check its log, and policies between the two.
    example: wrong status code '502', expected '200'
  - <<: *wrong_answer
    pattern: ''
    explanation: >-
      Check that the host's DNS record points at this cluster's ingress, with no CDN or other server between.
      The self-check follows redirects without saying so: exempt `/.well-known/acme-challenge/` from any.
      If the controller gives each Ingress its own address, or allows one Ingress a host, annotate the host's
      Ingress with `acme.cert-manager.io/http01-edit-in-place: "true"`.
    example: wrong status code '404', expected '200'

  # Why a DNS record is not written, where the general catalogue would miss the point.
  # The text is the issuer's kind, the provider's key in the solver, and the error.
  - &no_login
    cause: dns01-provider-refuses
    tags: [dns-error]
    pattern: '^Issuer .*${no_ambient}'
    summary: '{culprit} names no credential, and may not use cert-manager''s own cloud identity'
    explanation: >-
      Give the solver a credential. By default only a ClusterIssuer may use that identity:
      `--issuer-ambient-credentials` would open it to everyone who can create an Issuer.
    example: 'Issuer route53 empty credentials; perhaps you meant to enable ambient credentials?'
  - <<: *no_login
    pattern: '${no_ambient}'
    explanation: Give the solver a credential, or switch cert-manager's `--cluster-issuer-ambient-credentials` on again.
    example: 'ClusterIssuer route53 empty credentials; perhaps you meant to enable ambient credentials?'
  - <<: *no_login
    pattern: 'no EC2 IMDS role found|could not find default credentials'
    summary: '{culprit} names no credential, and cert-manager''s pod has no cloud identity'
    explanation: Bind cert-manager's ServiceAccount to a cloud identity and restart it, or give the solver a credential.
    example: failed to refresh cached credentials, no EC2 IMDS role found
  - <<: *no_login
    pattern: 'assumed-role/(?P<role>[\w+=,.@-]+)/i-[0-9a-f]+ is not authorized to perform: (?P<action>[\w:]+)'
    summary: cert-manager acts as its node's role `{role}`, which is not permitted `{action}`
    explanation: >-
      Give cert-manager's ServiceAccount a role of its own (IRSA or Pod Identity), and restart it. A right of the node's
      role is open to other pods too.
    example: 'assumed-role/nodes/i-0abc is not authorized to perform: route53:GetChange'
  - &unusable
    <<: *no_login
    pattern: 'contain a newline\?'
    summary: cert-manager can't use the credential of {culprit}
    explanation: Store it again in {login}, without the newline that `echo` adds unless it is given `-n`.
    example: the Cloudflare API token is invalid (does the API token contain a newline?)
  - <<: *unusable
    pattern: 'DigitalOcean token missing|no Cloudflare credential has been given|edgedns: .*Missing required arguments'
    explanation: A value is missing or empty in {login}.
    example: DigitalOcean token missing
  - <<: *unusable
    pattern: 'only one of access and secret key'
    explanation: Set both `accessKeyID` (or `accessKeyIDSecretRef`) and `secretAccessKeySecretRef` in `route53`, or neither.
    example: 'unable to construct route53 provider: only one of access and secret key was provided'
  - <<: *unusable
    pattern: 'role must be set when web identity'
    explanation: Set `route53.role` to the role that the ServiceAccount in `auth.kubernetes` may assume.
    example: role must be set when web identity token is set
  - <<: *unusable
    pattern: 'Unable to acquire config'
    explanation: Store a service account's whole JSON key file in {login}.
    example: 'Unable to acquire config: unexpected end of JSON input'
  - <<: *unusable
    pattern: 'unmarshalling accountJSON|account credentials not found'
    explanation: The JSON in {login} must map each domain name, here `{host}`, to its acme-dns account.
    example: account credentials not found for domain example.com
  - <<: *unusable
    pattern: 'DNS update failed: illegal base64'
    explanation: Store the TSIG secret in {login} as the name server's configuration has it, in base64.
    example: 'DNS update failed: illegal base64 data at input byte 4'

  - &login_refused
    <<: *no_login
    pattern: 'Invalid format for X-Auth-Key|Unknown X-Auth-Key'
    summary: the DNS provider does not accept the login of {culprit}
    explanation: >-
      `apiKeySecretRef` is for the Global API Key of the account in `email`. A token goes in `apiTokenSecretRef`.
    example: 'Error: 6003: Invalid request headers<- 6103: Invalid format for X-Auth-Key header'
  - <<: *login_refused
    pattern: 'Invalid format for Authorization header'
    explanation: Store only the token itself in {login}. A Global API Key goes in `apiKeySecretRef`, with `email`.
    example: 'Error: 6003: Invalid request headers<- 6111: Invalid format for Authorization header'
  - <<: *login_refused
    pattern: 'Cannot use the access token from location'
    explanation: Add the address in the message to the token's IP filter at Cloudflare.
    example: 'Error: 9109: Cannot use the access token from location: 192.0.2.1'
  - <<: *login_refused
    pattern: 'insufficient authentication scopes'
    explanation: >-
      cert-manager uses its node's identity, whose scopes leave Cloud DNS out. Give it Workload Identity, or set
      `serviceAccountSecretRef`.
    example: 'googleapi: Error 403: Request had insufficient authentication scopes.'
  - <<: *login_refused
    pattern: 'ManagedIdentityCredential.*Identity not found'
    explanation: >-
      Assign the identity in `azureDNS.managedIdentity` to the nodes. For Workload Identity, cert-manager's pod needs the
      label `azure.workload.identity/use: "true"`.
    example: 'ManagedIdentityCredential authentication failed. "error_description":"Identity not found"'
  - <<: *login_refused
    pattern: 'redacted Azure SDK error: azidentity'
    explanation: Check {login}, and the solver's client and tenant ids. cert-manager's log has Azure's reason.
    example: '<redacted Azure SDK error: azidentity.AuthenticationFailedError: see events and logs for details>'
  - <<: *login_refused
    pattern: 'dns: bad time'
    explanation: The clocks of the name server and of cert-manager's node are more than 5 minutes apart. Set them right.
    example: 'DNS update failed: dns: bad time'

  - &unwritten
    cause: challenge-not-presented
    tags: [dns-error]
    pattern: '<redacted (?:AWS|Azure|DigitalOcean) SDK error'
    summary: the DNS provider answers {culprit} with an error, which cert-manager leaves out of the status
    explanation: No event with its text was found. Search cert-manager's log for `{challenge}`.
    example: '<redacted AWS SDK error: http.ResponseError: see events and logs for details>'
  - &no_zone
    <<: *unwritten
    pattern: 'not found in Route 53 for'
    summary: the DNS account of {culprit} has no zone for this name
    explanation: >-
      Only public zones count. Use credentials or a `role` of the zone's account, or set `route53.hostedZoneID`. If
      the cluster's DNS has a private zone for the name, set `--dns01-recursive-nameservers`.
    example: zone not found in Route 53 for domain _acme-challenge.example.com.
  - <<: *no_zone
    pattern: 'NoSuchHostedZone|is not permitted in zone'
    explanation: Set `route53.hostedZoneID` to the zone that holds `{record}`, or remove it.
    example: 'NoSuchHostedZone: No hosted zone found with ID: Z1'
  - <<: *no_zone
    pattern: 'No matching GoogleCloud domain'
    explanation: Check `cloudDNS.project`. {other_zone}
    example: No matching GoogleCloud domain found for domain example.com.
  - <<: *no_zone
    pattern: 'parameters\.managedZone\W+resource named'
    explanation: Set `cloudDNS.hostedZoneName` to the zone's name in that `project`, which is not its domain, or remove it.
    example: "googleapi: Error 404: The 'parameters.managedZone' resource named 'example.com' does not exist., notFound"
  - <<: *no_zone
    pattern: '^\w+ azureDNS .*\b(?:(?:Parent)?Resource(?:Group)?|Subscription)NotFound'
    explanation: Check `subscriptionID`, `resourceGroupName` and `hostedZoneName` in `azureDNS`. {other_zone}
    example: 'Issuer azureDNS RESPONSE 404: 404 Not Found ERROR CODE: ResourceGroupNotFound'
  - <<: *no_zone
    pattern: 'api\.digitalocean\.com/v2/domains/\S+ 404\b'
    explanation: Use a token of the team that has the domain. {other_zone}
    example: 'GET https://api.digitalocean.com/v2/domains/example.com/records?type=TXT: 404'
  - <<: *no_zone
    pattern: 'Server replied: NOTZONE'
    explanation: Set `rfc2136.nameserver` to the zone's primary server.
    example: 'DNS update failed. Server replied: NOTZONE'
  - <<: *unwritten
    pattern: 'Server replied: SERVFAIL'
    summary: the name server of {culprit} fails to apply the update
    explanation: Read the log of the server in `rfc2136.nameserver`. Often it can't write the zone's journal.
    example: 'DNS update failed. Server replied: SERVFAIL'
  - <<: *unwritten
    pattern: 'conflicting RRSet of type CNAME'
    summary: '`{record}` is a CNAME, so it can''t have a TXT record'
    explanation: 'Set `cnameStrategy: Follow` on the solver to write where it points, or remove the CNAME.'
    example: is not permitted because a conflicting RRSet of type CNAME with the same DNS name already exists
  - <<: *unwritten
    pattern: 'Invalid Configuration: Missing Region'
    summary: cert-manager knows no AWS region for {culprit}
    explanation: Set `route53.region`. If it should come from IRSA or Pod Identity, cert-manager's pod has neither.
    example: 'endpoint rule error, Invalid Configuration: Missing Region'
  - <<: *unwritten
    pattern: 'Cloud DNS API has not been used in project'
    summary: the Cloud DNS API is off in the project that {culprit} calls
    explanation: Enable it in the project that the message names, or correct `cloudDNS.project`.
    example: Cloud DNS API has not been used in project 123 before or it is disabled
  - <<: *unwritten
    pattern: '^\w+ webhook (?:Error presenting challenge: )?the server could not find the requested resource'
    summary: the webhook does not serve the solver that {culprit} names
    explanation: >-
      Correct `webhook.solverName`. If that is right, the webhook's own group (usually `GROUP_NAME`) differs from
      `groupName`.
    example: Issuer webhook the server could not find the requested resource (post dns.acme.example.com)

  # Lookups, before the record is written or in the self-check.
  - &zoneless
    <<: *unwritten
    pattern: 'querying the SOA record|find the SOA record|Could not determine authoritative nameservers'
    summary: cert-manager can't look up which zone the name is in
    explanation: >-
      Run `dig SOA {record} @1.1.1.1`. If that answers, set `--dns01-recursive-nameservers` to it; if not, repair
      the zone's delegation or DNSSEC.
    example: Could not find the SOA record in the DNS tree for the domain 'example.com.'
  - &loop
    <<: *unwritten
    pattern: 'Found recursive CNAME record to \\?"(?P<target>[\w.-]*\w)'
    summary: the CNAME records from `{record}` form a loop
    explanation: Correct the one that points back to `{target}`.
    example: Found recursive CNAME record to "a.example.com." when looking up "b.example.com."
  - <<: *unwritten
    pattern: '^(?!.*(?:DNS update failed|lookup \S+ on)).*\b(?:dial|read) (?:tcp|udp) (?:\S+->)?(?P<server>\S+:53): '
    summary: the resolver `{server}` does not answer cert-manager
    explanation: Let it reach that address by UDP and TCP, or name another in `--dns01-recursive-nameservers`.
    example: 'error finding zone from fqdn: dial tcp 192.0.2.1:53: i/o timeout'
  - {<<: *zoneless, cause: dns01-not-propagated, tags: [dns-check]}
  - {<<: *loop, cause: dns01-not-propagated, tags: [dns-check]}
  - &check
    cause: dns01-not-propagated
    tags: [dns-check]
    pattern: '^(?!.*lookup \S+ on).*\b(?:dial|read) (?:tcp|udp) (?:\S+->)?(?P<server>\S+:53): '
    summary: the name server `{server}` does not answer cert-manager's self-check
    explanation: >-
      Let cert-manager reach it by UDP and TCP. Or have it ask only resolvers that it can reach, with
      `--dns01-recursive-nameservers` and `--dns01-recursive-nameservers-only`.
    example: 'dial tcp 192.0.2.1:53: i/o timeout'
  - <<: *check
    pattern: 'NS (?P<server>\S+) returned (?P<code>\w+) for'
    summary: the name server `{server}` answers cert-manager's self-check with {code}
    explanation: >-
      Run `dig TXT {record} +trace`. If that fails too, repair the zone's NS records, or that server. If not, something
      intercepts cert-manager's queries, or its resolver has a private zone.
    example: NS ns1.example.com.:53 returned REFUSED for _acme-challenge.example.com.

  - cause: dns01-provider-refuses
    tags: [dns-refusal]
    pattern: 'Invalid request headers|Found no Zones|requires permission|10000: Authentication error|NOTAUTH|Server replied: REFUSED|dns: bad (?:authentication|signature|key)|pep-auth[nz]/deny'
    explanation: The solver's provider says which rights it wants.
    example: 'DNS update failed. Server replied: REFUSED'

  # By the provider's key in the solver: the rights that it wants.
  - &provider
    cause: dns01-provider-refuses
    tags: [provider]
    pattern: '\bcloudflare\b'
    summary: the DNS provider does not let {culprit} write the record
    explanation: The token needs Zone DNS Edit and Zone Read on this zone, and goes in `apiTokenSecretRef`.
    example: cloudflare
  - <<: *provider
    pattern: '\broute53\b'
    explanation: The role needs `route53:ChangeResourceRecordSets`, `GetChange` and `ListHostedZonesByName`.
    example: route53
  - <<: *provider
    pattern: '\bcloudDNS\b'
    explanation: The service account needs `roles/dns.admin` in the zone's project.
    example: cloudDNS
  - <<: *provider
    pattern: '\bazureDNS\b'
    explanation: The identity needs DNS Zone Contributor on the zone.
    example: azureDNS
  - <<: *provider
    pattern: '\brfc2136\b'
    explanation: >-
      The TSIG key's name, algorithm and secret must be the server's, and the zone must allow it to update.
    example: rfc2136
  - <<: *provider
    pattern: '\bakamai\b'
    explanation: >-
      `serviceConsumerDomain` and the three credentials must be of one API client, which may write Edge DNS zones.
    example: akamai
  - <<: *provider
    pattern: ''
    explanation: The credentials must be able to edit the zone.
    example: webhook

  # Likewise: why a record that the provider took may not be in public DNS.
  - &elsewhere
    cause: dns01-not-propagated
    tags: [elsewhere]
    pattern: 'acmeDNS'
    explanation: '`{record}` must be a CNAME to the `fulldomain` of its acme-dns account, whose zone must be delegated.'
    example: acmeDNS
  - <<: *elsewhere
    pattern: 'webhook'
    explanation: the webhook wrote it to a private or undelegated zone, or not at all. Read its log.
    example: webhook
  - <<: *elsewhere
    pattern: ''
    explanation: the provider took it, but into a private or undelegated zone.
    example: route53
