runbooks:
  - cause: gateway-class-unclaimed
    title: no controller serves the GatewayClass
    kind: GatewayClass.gateway.networking.k8s.io
    when:
      - {condition: Accepted, is: Unknown, reason: [Pending, Waiting]}
    summary: no controller has accepted it under the name `{object.spec.controllerName}`
    advice: >-
      Check that this controller runs with its Gateway API support on, and has been restarted since the CRDs were
      installed. `spec.controllerName` must be its exact name; to change that, recreate the class.
    for: 10m
    precision: broad

  - cause: gateway-has-no-address
    title: the Gateway's Service gets no address
    kind: Gateway.gateway.networking.k8s.io
    when: &unaddressed
      - {condition: Programmed, is: "False", reason: AddressNotAssigned}
    follow:
      - as: service
        kind: Service
        labels: {gateway.networking.k8s.io/gateway-name: "{object.metadata.name}"}
        stuck: true
    culprit: service
    summary: &takes it takes its address from {service}, which has none
    advice: &balancer Without a load balancer in this cluster, have the controller make that Service a `NodePort`.
    certainty: confirmed
    precision: symptom

  # Envoy Gateway keeps the Service in its own namespace, with no owner reference.
  - cause: gateway-has-no-address
    title: the Gateway's Service gets no address
    kind: Gateway.gateway.networking.k8s.io
    when: *unaddressed
    follow:
      - as: service
        kind: Service
        namespace: "*"
        labels:
          gateway.envoyproxy.io/owning-gateway-name: "{object.metadata.name}"
          gateway.envoyproxy.io/owning-gateway-namespace: "{object.metadata.namespace}"
        stuck: true
    culprit: service
    summary: *takes
    advice: *balancer
    certainty: confirmed
    precision: symptom
