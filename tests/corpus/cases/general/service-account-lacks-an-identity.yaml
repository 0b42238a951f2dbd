about: The error asks for something on the ServiceAccount.
ask: why-stuck widget.acme.io shop/cart
objects:
- apiVersion: acme.io/v1
  kind: Widget
  metadata: {name: cart, namespace: shop}
  spec:
    serviceAccountRef: {name: reader}
  status:
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:00:00Z', message: a role must be associated with service
        account reader}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: reader, namespace: shop}
expect: {verdict: stuck, cause: setting-at-fault, culprit: ServiceAccount shop/reader}
