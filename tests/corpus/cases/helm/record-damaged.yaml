about: A record holds no JSON.
ask: why-stuck release storefront/web
expect:
  verdict: stuck
  cause: helm-record-corrupt
  culprit: Secret storefront/sh.helm.release.v1.web.v1
  certainty: confirmed
  never_says: [zebra]
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {name: web, owner: helm, status: pending-install, version: '1'}
  data: {release: SDRzSUFBZENNMnNBLyszQk1RRUFBQURDb0tEcjM4TWFIa0FCQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFyd1orTXNJTW9JWUJBQT09}
  type: Opaque
