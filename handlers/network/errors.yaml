# What proxies, controllers and kubectl say about Services and Ingresses.
terms:
  name: '[a-z0-9][a-z0-9-]{0,62}'
subjects:
  - {kind: svc, name: "{name}", namespace: "{namespace}"}
texts:
  - cause: service-pods-not-ready
    pattern: 'Service "(?P<namespace>${name})/(?P<name>${name})" does not have any active Endpoint'
    explanation: Service `{namespace}/{name}` has no ready pod, so the ingress controller answers 503.
    example: Service "shop/web" does not have any active Endpoint.
  - cause: ingress-backend-missing
    pattern: 'Error obtaining Endpoints for Service "(?P<namespace>${name})/(?P<name>${name})": no object matching key'
    explanation: An Ingress routes to Service `{namespace}/{name}`, which does not exist.
    example: >-
      Error obtaining Endpoints for Service "shop/web": no object matching key "shop/web" in local store
  - cause: ingress-tls-secret-missing
    pattern: 'Error getting SSL certificate "(?P<namespace>${name})/(?P<name>[a-z0-9.-]{1,253})": local SSL certificate'
    explanation: >-
      The TLS Secret `{namespace}/{name}` is missing or unusable, so visitors get the default certificate. `why-stuck
      ingress <name>` follows it to its Certificate.
    example: >-
      Error getting SSL certificate "shop/web-tls": local SSL certificate shop/web-tls was not found.
    subjects: []
  - cause: ingress-no-class
    pattern: 'ingress does not contain a valid IngressClass'
    explanation: The controller ignores an Ingress that does not name its class. Set `spec.ingressClassName`.
    example: >-
      "Ignoring ingress because of error while validating ingress class" ingress="shop/web" error="ingress does not
      contain a valid IngressClass"
    subjects:
      - {kind: ingress, name: "{name}", namespace: "{namespace}", find: 'ingress="(?P<namespace>${name})/(?P<name>[a-z0-9.-]{1,253})"'}
  - cause: load-balancer-failed
    pattern: 'Error syncing load balancer: failed to ensure load balancer'
    explanation: The cloud refuses to create a Service's load balancer. The rest of the message is its reason.
    example: >-
      Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets
    subjects: []
  - cause: load-balancer-failed
    pattern: 'Failed to allocate IP for "(?P<namespace>${name})/(?P<name>${name})"'
    explanation: >-
      The load balancer has no address for Service `{namespace}/{name}`: its pool is empty, or does not apply.
    example: >-
      Failed to allocate IP for "shop/web": no available IPs
  - cause: service-pods-not-ready
    title: the cluster's DNS may be down
    precision: broad
    pattern: 'lookup \S{1,253}\.cluster\.local\.? on \S{1,50}:53: (?:read|write|dial) (?:udp|tcp) |getaddrinfo EAI_AGAIN'
    explanation: In a pod, such a lookup goes to the cluster's DNS. If that is well, `can-reach` shows whether it may be asked.
    example: 'lookup db.shop.svc.cluster.local on 10.96.0.10:53: read udp 10.1.0.7:41523->10.96.0.10:53: i/o timeout'
    subjects:
      - {kind: svc, name: kube-dns, namespace: kube-system}
