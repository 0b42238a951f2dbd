about: A quota of zero is blamed only for what it refused.
ask: 'explain -n storefront ''exceeded quota: objects, requested: services=1, used: services=0, limited: services=0'''
expect:
  verdict: stuck
  cause: quota-exceeded
  culprit: ResourceQuota storefront/objects
  certainty: confirmed
  rows: [quota-exceeded]
objects:
- apiVersion: v1
  kind: ResourceQuota
  metadata: {name: objects, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    hard: {pods: '5', services: '0'}
  status:
    hard: {pods: '5', services: '0'}
    used: {pods: '0', services: '0'}
variants:
  healthy:
    ask: why-stuck quota storefront/objects
    change:
      ResourceQuota storefront/objects:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect:
      verdict: healthy
      says: [allows no `services`]
  healthy-for-storefront:
    ask: why-stuck quota objects -n storefront
    change:
      ResourceQuota storefront/objects:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect:
      verdict: healthy
      says: [allows no `services`]
