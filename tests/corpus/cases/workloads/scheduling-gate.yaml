about: Constraints between pods are taken from the scheduler.
ask: why-stuck pod storefront/gated
expect:
  verdict: stuck
  cause: scheduling-gated
  culprit: Pod storefront/gated
  certainty: confirmed
  says: [example.com/queue]
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: gated
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: gated}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    schedulingGates:
    - {name: example.com/queue}
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: SchedulingGated, message: Scheduling
        is blocked due to non-empty scheduling gates}
