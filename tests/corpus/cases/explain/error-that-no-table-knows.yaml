about: An application's own error names a Service that has no pods.
ask: 'explain ''booking 41 failed: Post http://ledger.shop.svc:8080/v1: dial tcp 10.96.4.4:8080: connect: connection refused'''
objects:
- apiVersion: v1
  kind: Service
  metadata: {name: ledger, namespace: shop}
  spec: {selector: {app: ledger}, ports: [{port: 8080}], clusterIP: 10.96.4.4}
expect:
  rows: [connection-refused]
  verdict: stuck
  says: ['Nothing listens at `ledger.shop.svc:8080`', Service `shop/ledger`]
