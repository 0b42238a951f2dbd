about: The error quotes the value of a field called kind.
ask: why-stuck widget.acme.io shop/cart
objects:
- apiVersion: acme.io/v1
  kind: Widget
  metadata: {name: cart, namespace: shop}
  spec:
    strategy: {kind: abc}
  status:
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:00:00Z', message: 'unknown strategy kind: abc'}
expect:
  verdict: stuck
  cause: setting-at-fault
  culprit: Widget shop/cart
  says: [spec.strategy.kind]
