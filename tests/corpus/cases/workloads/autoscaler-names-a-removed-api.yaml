about: The target exists, but not in the API group that the autoscaler names.
ask: why-stuck hpa shop/web
expect: {cause: hpa-target-missing, says: ['`scaleTargetRef.apiVersion` to `apps/v1`'], never_says: [which does not exist]}
objects:
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: extensions/v1beta1, kind: Deployment, name: web}}
  status:
    conditions: [{type: AbleToScale, status: 'False', reason: FailedGetScale, lastTransitionTime: '2026-06-01T10:00:00Z'}]
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}, spec: {replicas: 0, selector: {matchLabels: {app: web}}}}
variants:
  gone-too:
    remove: [Deployment shop/web]
    expect: {cause: hpa-target-missing, says: [which does not exist]}
