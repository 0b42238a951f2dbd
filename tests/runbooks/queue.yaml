about: The consumers of a queue were scaled to zero.
ask: why-stuck queue shop/orders
objects:
  - apiVersion: messaging.example.com/v1
    kind: Queue
    metadata: {name: orders, namespace: shop, labels: {team: payments, example.com/tier: gold}}
    spec: {consumerRef: {name: worker}, limit: 1000, shards: [{id: a, size: 3}, {id: b, size: 9}], login: {name: broker}}
    status:
      depth: 4200
      conditions:
        - {type: Ready, status: "False", reason: Backlog, message: 4200 messages are waiting, lastTransitionTime: "2026-06-01T11:00:00Z"}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: worker, namespace: shop, generation: 2, labels: {team: payments}}
    spec:
      replicas: 0
      selector: {matchLabels: {app: worker}}
      template:
        metadata: {labels: {app: worker}}
        spec: {containers: [{name: app, image: "registry.example.com/worker:1"}]}
    status: {observedGeneration: 2}
  - apiVersion: v1
    kind: Secret
    metadata:
      name: broker
      namespace: shop
      annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"stringData":{"url":"zebra"}}'}
    data: {url: emVicmE=}
