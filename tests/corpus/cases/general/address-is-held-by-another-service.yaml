about: A load balancer's controller refuses an address that another Service has.
ask: why-stuck service shop/admin
expect:
  verdict: stuck
  cause: claimed-twice
  culprit: Service shop/admin
  says: [Service `shop/web` claims too]
  also: [load-balancer-failed]
objects:
- apiVersion: v1
  kind: Service
  metadata: {name: admin, namespace: shop, labels: {app: admin}}
  spec:
    selector: {app: admin}
    ports: [{name: http, port: 80, targetPort: 80}]
    type: LoadBalancer
    loadBalancerIP: 192.0.2.7
  status: {loadBalancer: {}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: admin-a, namespace: shop, labels: {kubernetes.io/service-name: admin}}
  addressType: IPv4
  endpoints: [{addresses: [10.0.0.5], conditions: {ready: true}}]
  ports: [{name: http, port: 80}]
- apiVersion: v1
  kind: Pod
  metadata: {name: admin-0, namespace: shop, labels: {app: admin}}
  spec: {containers: [{name: app, image: 'app:1', ports: [{containerPort: 80}]}]}
  status:
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
    phase: Running
- apiVersion: v1
  kind: Service
  metadata:
    name: web
    namespace: shop
    labels: {app: web}
    annotations: {lb.example.net/pool: public}
  spec:
    selector: {app: web}
    ports: [{name: http, port: 80, targetPort: 80}]
    type: LoadBalancer
    loadBalancerIP: 192.0.2.7
  status: {loadBalancer: {ingress: [{ip: 192.0.2.7}]}}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata: {name: web-a, namespace: shop, labels: {kubernetes.io/service-name: web}}
  addressType: IPv4
  endpoints: [{addresses: [10.0.0.5], conditions: {ready: true}}]
  ports: [{name: http, port: 80}]
- apiVersion: v1
  kind: Pod
  metadata: {name: web-0, namespace: shop, labels: {app: web}}
  spec: {containers: [{name: app, image: 'app:1', ports: [{containerPort: 80}]}]}
  status:
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
    phase: Running
- apiVersion: v1
  kind: Event
  metadata: {name: admin.1, namespace: shop}
  involvedObject: {apiVersion: v1, kind: Service, name: admin, namespace: shop}
  type: Warning
  reason: AllocationFailed
  message: 'Failed to allocate IP: address also in use by shop/web'
  count: 14
  lastTimestamp: '2026-06-01T11:58:00Z'
variants:
  operators-condition:
    about: An operator says in a condition that it has no pool.
    kinds: [{apiVersion: lb.example.net/v1, kind: AddressPool}]
    remove: [Event shop/admin.1]
    change:
      Service shop/admin:
        status:
          conditions:
          - type: lb.example.net/RequestSatisfied
            status: 'False'
            reason: no_pool
            message: No pool contains 192.0.2.7
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: error-reported
      culprit: Service shop/admin
      says: [AddressPool]
  lacks-an-annotation:
    about: The Service that works has one annotation more.
    change: {Event shop/admin.1: {message: 'Failed to allocate IP: the value 0 is out of range'}}
    expect:
      verdict: stuck
      cause: differs-from-working
      culprit: Service shop/admin
      says: [lb.example.net/pool]
      also: [load-balancer-failed]
