about: The node groups lack the tags that the autoscaler looks for.
ask: why-stuck pod shop/web
objects:
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:00:00Z'}
  spec:
    containers:
    - {name: app, image: 'registry.example.com/app:1', resources: {requests: {cpu: 1500m}}}
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: 'False'
      reason: Unschedulable
      message: '0/1 nodes are available: 1 Insufficient cpu.'
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: v1
  kind: Pod
  metadata: {name: batch, namespace: shop, creationTimestamp: '2026-06-01T11:00:00Z'}
  spec:
    containers:
    - {name: app, image: 'registry.example.com/app:1', resources: {requests: {cpu: '1'}}}
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:00:00Z'}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1, labels: {kubernetes.io/hostname: node-1}}
  spec: {}
  status:
    allocatable: {cpu: '2', memory: 8Gi, pods: '110'}
    conditions:
    - type: Ready
      status: 'True'
      reason: KubeletReady
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: v1
  kind: Event
  metadata: {name: web.nottriggerscaleup, namespace: shop}
  involvedObject: {kind: Pod, name: web, namespace: shop}
  type: Normal
  reason: NotTriggerScaleUp
  message: 'pod didn''t trigger scale-up: '
  source: {component: cluster-autoscaler}
  firstTimestamp: '2026-06-01T11:00:00Z'
  lastTimestamp: '2026-06-01T11:59:00Z'
  count: 20
source: https://github.com/kubernetes/autoscaler/issues/2257
expect: {verdict: stuck, also: [autoscaler-has-no-groups], says: [--node-group-auto-discovery]}
variants:
  group-is-full:
    about: It knows a group, which is at its maximum.
    change:
      Event shop/web.nottriggerscaleup: {message: 'pod didn''t trigger scale-up: 1 max node group size reached'}
    expect: {verdict: stuck, never_says: [autoscaler-has-no-groups]}
