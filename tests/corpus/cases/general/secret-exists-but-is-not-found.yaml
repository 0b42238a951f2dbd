about: The controller does not find a Secret that is there.
ask: why-stuck widget.acme.io shop/cart
objects:
- apiVersion: acme.io/v1
  kind: Widget
  metadata: {name: cart, namespace: shop}
  spec:
    passwordSecretRef: {name: login}
  status:
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:00:00Z', message: Secret "login" not found}
- apiVersion: v1
  kind: Secret
  metadata: {name: login, namespace: shop}
expect:
  verdict: stuck
  cause: reference-not-seen
  culprit: Secret shop/login
  says: ['exists, but']
  never_says: [does not exist]
