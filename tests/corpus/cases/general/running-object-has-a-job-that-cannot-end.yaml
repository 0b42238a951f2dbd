about: Everything reports Running, while a sidecar holds the Job two levels down.
ask: why-stuck widget.acme.io shop/cart
objects:
- apiVersion: acme.io/v1
  kind: Widget
  metadata: {name: cart, namespace: shop}
  spec: {}
  status:
    conditions:
    - {type: Running, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}
- apiVersion: acme.io/v1
  kind: Attempt
  metadata:
    name: cart-1
    namespace: shop
    ownerReferences:
    - {apiVersion: acme.io/v1, kind: Widget, name: cart, controller: true}
  spec: {}
  status:
    conditions:
    - {type: Running, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: cart-1
    namespace: shop
    ownerReferences:
    - {apiVersion: acme.io/v1, kind: Attempt, name: cart-1, controller: true}
  spec:
    selector:
      matchLabels: {job-name: cart-1}
    template:
      metadata:
        labels: {job-name: cart-1}
      spec:
        containers:
        - {name: work, image: 'registry.example.com/work:1'}
        restartPolicy: Never
  status: {active: 1, startTime: '2026-06-01T07:00:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cart-1-a
    namespace: shop
    labels: {job-name: cart-1}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: cart-1, controller: true}
  spec:
    containers:
    - {name: work, image: 'registry.example.com/work:1'}
    - {name: istio-proxy, image: 'registry.example.com/istio-proxy:1'}
    restartPolicy: Never
    nodeName: node-1
  status:
    phase: Running
    startTime: '2026-06-01T07:00:00Z'
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:00:00Z'}
    containerStatuses:
    - name: work
      ready: false
      restartCount: 0
      state:
        terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-06-01T07:00:00Z'}
    - name: istio-proxy
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-06-01T07:00:00Z'}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}
expect:
  verdict: stuck
  cause: job-sidecar-running
  culprit: Job shop/cart-1
  says: [any change to it in Widget]
