# The wording of what the objects show, by tag. The code supplies the culprit, the evidence and the slots.
certainties:
  - &confirmed {pattern: '', example: '', certainty: confirmed}
  - &likely {pattern: '', example: '', certainty: likely}
texts:
  # cert-manager itself.
  - <<: *confirmed
    tags: [controller-stopped]
    cause: cert-manager-down
    summary: cert-manager's {culprit} is scaled to 0
    explanation: Find out why it was stopped, then run `{command}`. Issuance resumes by itself.
  - <<: *confirmed
    tags: [controller-unready]
    cause: cert-manager-down
    summary: cert-manager's {culprit} has no ready pod
    explanation: Nothing is issued or renewed until it runs again. Issuance then resumes by itself.
  - <<: *likely
    tags: [controller-absent]
    cause: cert-manager-absent
    summary: cert-manager's kinds are installed, but no Deployment runs its controller
    explanation: 'Install cert-manager again. Keep its CRDs: deleting them deletes every Certificate.'

  # The Certificate, and the Ingress that asks for one.
  - <<: *confirmed
    tags: [not-renewed]
    cause: certificate-not-renewed
    summary: its renewal is overdue, but cert-manager has not started one
    explanation: '{advice}'
  - <<: *confirmed
    tags: [secret-lost]
    cause: certificate-secret-lost
    summary: '{secret} is gone, and cert-manager has not started to replace it'
    explanation: '{advice}'
  - <<: *confirmed
    tags: [secret-shared]
    cause: certificate-secret-shared
    summary: Certificates {sharers} all write to Secret `{secret}`
    explanation: >-
      Give `{name}` a `secretName` of its own{place}, and point its users at that. Don't renew, and don't delete the
      Secret. Each round spends the CA's quota.
  - <<: *likely
    tags: [secret-overwritten]
    cause: certificate-secret-overwritten
    summary: '{culprit} is also written by {kind} `{rival}`'
    explanation: "Give each of the two a Secret of its own. Don't renew: each round spends the CA's quota."
  - <<: *confirmed
    tags: [already-issuing]
    cause: certificate-already-issuing
    summary: cert-manager is issuing it already, so a renewal would change nothing
    explanation: '`why-stuck cert {path}` shows how far it is.'
  - <<: *confirmed
    tags: [ingress-wrong]
    cause: certificate-not-created
    summary: '{culprit} {fault}'
    explanation: '{advice}'
  - <<: *likely
    tags: [ingress-ignored]
    cause: certificate-not-created
    summary: '{culprit} asks for it correctly, but cert-manager has not reacted'
    explanation: Read cert-manager's log. Check that `--controllers` and `--namespace` don't leave this Ingress out.

  # Issuers.
  - <<: *confirmed
    tags: [issuer-missing]
    cause: issuer-missing
    summary: '{culprit} does not exist'
    explanation: Create it, or name another issuer {where}.{hint}
  - &unserved
    <<: *confirmed
    tags: [issuer-kind-unserved]
    cause: issuer-missing
    summary: it names {wanted}, but the cluster has no such kind in group `{group}`
    explanation: Install that external issuer's CRDs and controller, or name another issuer.
  - <<: *unserved
    tags: [issuer-group-wrong]
    cause: issuer-wrong-kind
    explanation: 'Set the issuer reference to `kind: {kind}` and `group: {right}`.'
  - &wrong_kind
    <<: *confirmed
    tags: [wrong-kind]
    cause: issuer-wrong-kind
    summary: '{culprit} asks for {wanted}, but the issuer of that name is {article} {kind}'
    explanation: On {culprit}, {change}.{then}
  - <<: *wrong_kind
    tags: [issuer-deleted]
    explanation: 'Restore {wanted}. Or, if {issuer} is meant to replace it: On {culprit}, {change}.{then}'
    certainty: likely
  - <<: *wrong_kind
    tags: [wrong-kind-of-a-part]
    explanation: "{culprit} can't be changed. Make a new one with `issuerRef.kind: {kind}`."
  - <<: *likely
    tags: [issuer-unchecked]
    cause: issuer-not-ready
    summary: no controller has marked {culprit} ready
    explanation: Read cert-manager's log. With `--namespace` it ignores other namespaces and all ClusterIssuers.
  - <<: *likely
    tags: [issuer-silent]
    cause: external-issuer-silent
    summary: '{culprit} has not signed the request'
    explanation: It has a controller of its own, for `{group}`. Check that it runs, and read its log.
  - <<: *confirmed
    tags: [signs-expired]
    cause: issuer-signs-expired
    summary: '{culprit} signed a certificate at {signed} that ends at {end}'
    explanation: Its own CA has probably expired, and caps all that it signs. Replace that CA. A renewal changes nothing.
  - &secret_missing
    <<: *confirmed
    tags: [secret-missing]
    cause: issuer-secret-missing
    summary: '{issuer} needs {culprit} (`{field}`), which does not exist'
    explanation: Create Secret `{name}`{keys} in namespace `{namespace}`.
  - <<: *secret_missing
    tags: [cluster-secret-missing]
    explanation: >-
      Create Secret `{name}`{keys} in namespace `{namespace}`. A ClusterIssuer reads Secrets only from cert-manager's
      cluster resource namespace.
  - <<: *confirmed
    tags: [key-missing]
    cause: issuer-secret-key-missing
    summary: '{issuer} reads {keys} from {culprit}, which has no such key'
    explanation: Add {keys} to that Secret{other_way}.

  # Requests and Orders.
  - <<: *confirmed
    tags: [denied]
    cause: certificate-request-denied
    summary: '{culprit} was denied by `{approver}`'
    explanation: Change the Certificate to fit the policy, or have the policy changed.{then}
  - &unapproved
    <<: *likely
    tags: [unapproved]
    cause: certificate-request-unapproved
    summary: '{culprit} is neither approved nor denied, so no issuer touches it'
    explanation: >-
      Check that the approver runs, and that one of its policies selects this request and is bound by RBAC.
      The bot never approves a request: that would bypass the policy.
  - <<: *unapproved
    tags: [approver-off]
    certainty: confirmed
  - <<: *unapproved
    tags: [unapproved-external]
    explanation: >-
      cert-manager approves for an external issuer only if RBAC lets it `approve` that kind's `signers`.
      The bot never approves a request: that would bypass the policy.
  - <<: *likely
    tags: [refused]
    cause: issuance-failed
    summary: the last attempt failed, and would fail the same way again
    explanation: Mend what the message names.{then}
  - <<: *likely
    tags: [unexplained]
    cause: issuance-unexplained
    summary: the issuance has stopped at {culprit}, and no known cause fits
    explanation: Search cert-manager's log for `{name}`. Don't delete the Certificate or its Secret.
  - <<: *likely
    tags: [order-unplaced]
    cause: acme-order-unplaced
    summary: '{order} has had no answer from `{server}`'
    explanation: >-
      Search cert-manager's log for `error creating new order`, which names no object. Check the CA's status page,
      `spec.acme.server`, and cert-manager's egress and proxy. It retries by itself.
  - <<: *confirmed
    tags: [rate-limited]
    cause: acme-rate-limited
    summary: the CA refuses new orders {end}
    explanation: >-
      Don't retry, and delete nothing: that does not reset the limit. {cause} Try changes against a staging issuer.
  - &no_solver
    <<: *confirmed
    tags: [no-solver]
    cause: acme-no-solver
    summary: no solver of {culprit} applies to {hosts}
    explanation: Add a solver for it to {culprit}, or widen a solver's `selector`. The Order then goes on by itself.
  - <<: *no_solver
    tags: [no-wildcard-solver]
    explanation: >-
      A wildcard can be proven by DNS-01 only. Add a `dns01` solver that selects it to {culprit}. The Order then goes on
      by itself.

  # Challenges.
  - <<: *likely
    tags: [not-presented]
    cause: challenge-not-presented
    summary: cert-manager can't put the proof in place
    explanation: Mend what the message names. cert-manager retries by itself.
  - <<: *confirmed
    tags: [queued]
    cause: challenge-queued
    summary: it waits for {culprit}, which is for the same name
    explanation: 'Get that one through, or remove what asks for it: `why-stuck challenge {path}`.'
  - <<: *confirmed
    tags: [cleanup]
    cause: challenge-cleanup-stuck
    summary: the cleanup of {culprit} keeps failing, so its finalizer stays
    explanation: If you mend what the message names, cert-manager cleans up by itself.

  # HTTP-01.
  - <<: *confirmed
    tags: [named-ingress]
    cause: solver-ingress-missing
    summary: the solver is told to edit Ingress `{ingress}`, which does not exist
    explanation: On {culprit}, correct {setting}, or drop it and give the solver an `ingressClassName`.
  - <<: *likely
    tags: [private-host]
    cause: http01-wrong-answer
    summary: '{fault}, and that one looks private'
    explanation: >-
      The name probably resolves to the private controller, which does not know the solver. A public CA can't reach that
      one, so keep the solver's class. Use DNS-01, or publish the name for the public controller and set
      `--acme-http01-solver-nameservers` to a public resolver.
  - <<: *likely
    tags: [path-unserved]
    cause: solver-path-type
    summary: "the solver's Ingress has `pathType: Exact`, which OpenShift and some older controllers do not serve"
    explanation: Start cert-manager (1.18.1 or later) with `--feature-gates=ACMEHTTP01IngressPathTypeExact=false`.
  - <<: *confirmed
    tags: [no-port-80]
    cause: http01-unreachable
    summary: "{culprit}, the host's load balancer, has no port 80"
    explanation: 'Open port 80 on it: HTTP-01 always starts there. Or use a DNS-01 solver.'
  - <<: *likely
    tags: [hairpin]
    cause: http01-proxy-protocol-hairpin
    summary: '{culprit} publishes an IP address, so requests from inside skip the load balancer and its PROXY header'
    explanation: >-
      Have the Service publish a host name (on DigitalOcean, the annotation
      `service.beta.kubernetes.io/do-loadbalancer-hostname`), add a hairpin proxy, or use DNS-01. Leave the PROXY
      protocol on: turning it off on one side breaks all traffic.
  - &isolated
    <<: *confirmed
    tags: [isolated]
    cause: solver-network-policy
    summary: under {policies}, the solver can't be reached
    explanation: >-
      Add a NetworkPolicy that lets the ingress controller reach pods labelled
      `acme.cert-manager.io/http01-solver=true` on TCP 8089. Keep the present ones.
  - <<: *isolated
    tags: [kept-to-its-namespace]
    summary: under {policies}, the solver can be reached only from its own namespace
    certainty: likely
  - &gateway
    <<: *confirmed
    tags: [no-gateway-api]
    cause: solver-gateway-unusable
    summary: the solver needs the Gateway API, which this cluster does not have
    explanation: Use an `ingress` solver. Or install the API's CRDs, and only then enable it in cert-manager.
  - <<: *gateway
    tags: [no-gateway]
    summary: the solver attaches its route to {gateway}, which does not exist
    explanation: Correct `gatewayHTTPRoute.parentRefs` on {culprit}. Without `namespace`, it is the Certificate's.
  - <<: *gateway
    tags: [no-listener]
    summary: '{culprit} has no HTTP listener for `{host}`'
    explanation: Add an HTTP listener on port 80, and check the solver's `sectionName`. The CA starts with plain HTTP.
  - <<: *gateway
    tags: [listener-closed]
    summary: the HTTP listener of {culprit} accepts no routes from namespace `{namespace}`
    explanation: Admit that namespace in the listener's `allowedRoutes.namespaces`.

  # DNS-01.
  - <<: *confirmed
    tags: [no-webhook]
    cause: dns01-webhook-missing
    summary: the solver calls the webhook group `{group}`, but there is no {api}
    explanation: Install the provider's webhook, or make `groupName` on {culprit} match the one that is installed.
  - <<: *likely
    tags: [mesh]
    cause: dns01-mesh-intercepts
    summary: cert-manager's {culprit} is in a mesh, which sends its queries to the cluster's DNS
    explanation: 'Take cert-manager out of the mesh: label its pods `istio.io/dataplane-mode: none`, or turn injection off.'
  - <<: *likely
    tags: [record-unseen]
    cause: dns01-not-propagated
    summary: cert-manager does not see the TXT record `{record}`
    explanation: >-
      Run `dig TXT {record} @1.1.1.1`. If the record is there, {resolvers} If not, {elsewhere}
