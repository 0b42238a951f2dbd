about: A bare-metal cluster has nothing that gives out load balancer addresses.
ask: why-stuck gateway.gateway.networking.k8s.io shop/public
objects:
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata: {name: public, namespace: shop}
  spec:
    gatewayClassName: envoy
    listeners:
    - name: http
      port: 80
      protocol: HTTP
      hostname: '*.example.com'
      allowedRoutes: {namespaces: {from: Same}}
  status:
    conditions:
    - type: Accepted
      status: 'True'
      reason: Accepted
      lastTransitionTime: '2026-06-01T11:00:00Z'
    - type: Programmed
      status: 'False'
      reason: AddressNotAssigned
      message: No addresses have been assigned to the Gateway
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: gateway.networking.k8s.io/v1
  kind: GatewayClass
  metadata: {name: envoy}
  spec: {controllerName: gateway.envoyproxy.io/gatewayclass-controller}
  status:
    conditions:
    - type: Accepted
      status: 'True'
      reason: Accepted
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: v1
  kind: Service
  metadata:
    name: envoy-shop-public-1a2b
    namespace: envoy-gateway-system
    creationTimestamp: '2026-06-01T11:00:00Z'
    labels:
      gateway.envoyproxy.io/owning-gateway-name: public
      gateway.envoyproxy.io/owning-gateway-namespace: shop
  spec: {type: LoadBalancer, ports: [{port: 80}], selector: {app: envoy}}
  status: {loadBalancer: {}}
- apiVersion: v1
  kind: Pod
  metadata: {name: envoy-1, namespace: envoy-gateway-system, labels: {app: envoy}}
  spec:
    containers:
    - {name: envoy, image: 'registry.example.com/envoy:1', ports: [{containerPort: 80}]}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: envoy-1
    namespace: envoy-gateway-system
    labels: {kubernetes.io/service-name: envoy-shop-public-1a2b}
  addressType: IPv4
  ports:
  - {port: 80}
  endpoints:
  - {addresses: [10.1.0.4], conditions: {ready: true}}
expect:
  verdict: stuck
  culprit: Service envoy-gateway-system/envoy-shop-public-1a2b
  also: [gateway-has-no-address]
  says: [it takes its address from]
variants:
  class-unclaimed:
    about: No controller answers to the class's name.
    change:
      GatewayClass envoy:
        status:
          conditions:
          - type: Accepted
            status: Unknown
            reason: Pending
            message: Waiting for controller
            lastTransitionTime: '1970-01-01T00:00:00Z'
    ask: why-stuck gatewayclass.gateway.networking.k8s.io envoy
    expect:
      verdict: stuck
      cause: gateway-class-unclaimed
      culprit: GatewayClass envoy
      certainty: likely
  class-just-made:
    about: The CRD's default condition is dated 1970, but the class is new.
    change:
      GatewayClass envoy:
        metadata: {creationTimestamp: '2026-06-01T11:58:00Z'}
        status:
          conditions:
          - type: Accepted
            status: Unknown
            reason: Pending
            message: Waiting for controller
            lastTransitionTime: '1970-01-01T00:00:00Z'
    ask: why-stuck gatewayclass.gateway.networking.k8s.io envoy
    expect: {verdict: progressing, never_says: [gateway-class-unclaimed]}
