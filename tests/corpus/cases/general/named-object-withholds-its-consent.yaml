about: An object of another operator lacks the annotation that lets this one change it.
ask: why-stuck widget.acme.io shop/cart
objects:
- apiVersion: acme.io/v1
  kind: Widget
  metadata: {name: cart, namespace: shop}
  spec: {}
  status:
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:00:00Z', message: Gadget "dev" in namespace "tools"
        does not permit mutation by Widget cart}
- apiVersion: example.org/v1
  kind: Gadget
  metadata: {name: dev, namespace: tools}
  spec: {}
- apiVersion: example.org/v1
  kind: Gadget
  metadata:
    name: test
    namespace: tools
    annotations: {acme.io/allowed: till}
  spec: {}
expect:
  verdict: stuck
  cause: reference-not-admitted
  culprit: Gadget tools/dev
  says: [acme.io/allowed]
