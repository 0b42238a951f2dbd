about: Services without a selector.
ask: why-stuck svc storefront/manual
expect: {verdict: stuck, cause: service-no-endpoints, culprit: Service storefront/manual, certainty: confirmed}
objects:
- apiVersion: v1
  kind: Service
  metadata: {name: manual, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 80, targetPort: 80}
    clusterIP: 127.77.91.78
    type: ClusterIP
  status:
    loadBalancer: {}
variants:
  service-alias-dangling:
    ask: why-stuck svc storefront/alias
    remove: [Service storefront/manual]
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: alias, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec: {type: ExternalName, externalName: gone.storefront.svc.cluster.local}
      status:
        loadBalancer: {}
    expect: {verdict: stuck, cause: service-alias-dangling, culprit: Service storefront/alias, certainty: confirmed}
