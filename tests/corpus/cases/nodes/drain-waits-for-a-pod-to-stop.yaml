about: An evicted pod is still there three minutes after its grace period.
ask: why-stuck node node-1
expect: {verdict: stuck, cause: drain-pod-not-stopping, culprit: Pod shop/web, certainty: likely}
objects:
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, creationTimestamp: '2026-05-30T12:00:00Z', deletionTimestamp: '2026-06-01T11:57:00Z',
    deletionGracePeriodSeconds: 30}
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.41.0'}
    nodeName: node-1
  status:
    phase: Running
    startTime: '2026-05-30T12:00:00Z'
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-30T12:00:00Z'}
    containerStatuses:
    - name: app
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-30T12:00:00Z'}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels: {kubernetes.io/hostname: node-1}
  spec: {unschedulable: true}
  status:
    allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: KubeletReady}
