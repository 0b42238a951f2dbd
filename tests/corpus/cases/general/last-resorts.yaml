about: Its own words and references lead nowhere.
ask: why-stuck widget.acme.io shop/cart
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: acme-operator, namespace: acme}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: acme-operator}
    template:
      metadata:
        labels: {app: acme-operator}
      spec:
        containers:
        - {name: main, image: 'registry.example.com/main:1'}
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: acme-operator-1
    namespace: acme
    labels: {app: acme-operator}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: acme-operator, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: acme-operator}
- apiVersion: v1
  kind: Pod
  metadata:
    name: acme-operator-1-a
    namespace: acme
    labels: {app: acme-operator}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: acme-operator-1, controller: true}
  spec:
    containers:
    - {name: main, image: 'registry.example.com/main:1'}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}
- apiVersion: acme.io/v1
  kind: Widget
  metadata: {name: cart, namespace: shop, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {size: small}
  status: {phase: Failed}
expect: {verdict: stuck, cause: status-reports-failure}
variants:
  its-running-pod-logs-why:
    change:
      Widget shop/cart: {spec: {url: 'https://store.example.com'}}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: cart-0
        namespace: shop
        ownerReferences: [{apiVersion: acme.io/v1, kind: Widget, name: cart, controller: true}]
      spec:
        containers: [{name: main, image: 'registry.example.com/main:1'}]
      status:
        phase: Running
        conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
    logs:
    - pod: shop/cart-0
      lines: ['error: dial tcp: lookup store.example.com: no such host']
    expect: {verdict: stuck, cause: peer-failing, says: ['`spec.url`', logs an error]}
  it-asks-for-a-part-that-is-not-defined:
    remove: [Widget shop/cart]
    add:
    - apiVersion: acme.io/v1
      kind: Widget
      metadata: {name: cart, namespace: shop, creationTimestamp: '2026-06-01T10:00:00Z'}
      spec: {route: {host: cart, subset: v2}}
    - apiVersion: acme.io/v1
      kind: Rule
      metadata: {name: cart, namespace: shop}
      spec: {host: cart.shop, subsets: [{name: v1}]}
    expect: {verdict: stuck, cause: reference-part-missing, culprit: Rule shop/cart, says: [has only `v1`]}
