about: A pod can't finish terminating, as its node is silent.
ask: why-stuck pod shop/web
expect:
  verdict: stuck
  cause: pod-on-dead-node
  culprit: Node node-1
  certainty: confirmed
  plan: force-delete-pod
  steps: [delete Pod shop/web]
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
    labels: {app: web}
    creationTimestamp: '2026-05-12T12:00:00Z'
    deletionTimestamp: '2026-06-01T11:00:00Z'
    deletionGracePeriodSeconds: 30
  spec:
    nodeName: node-1
    containers:
    - {name: app, image: 'registry.example/web:1.0'}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/web:1.0
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-12T12:00:00Z'}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: Unknown, lastTransitionTime: '2026-06-01T10:00:00Z', reason: NodeStatusUnknown, message: Kubelet
        stopped posting node status., lastHeartbeatTime: '2026-06-01T10:00:00Z'}
- apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: node-1, namespace: kube-node-lease}
  spec: {holderIdentity: operator-6d4f-x2k9p_1c0e, leaseDurationSeconds: 15, renewTime: '2026-06-01T10:00:00.000000Z'}
variants:
  kubelet-still-reports:
    about: The node is not Ready, but its kubelet runs.
    add:
    - apiVersion: v1
      kind: Node
      metadata: {name: node-1}
      status:
        conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:00:00Z', reason: KubeletNotReady, message: PLEG
            is not healthy, lastHeartbeatTime: '2026-06-01T11:59:55Z'}
    - apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata: {name: node-1, namespace: kube-node-lease}
      spec: {holderIdentity: operator-6d4f-x2k9p_1c0e, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:55.000000Z'}
    expect:
      verdict: stuck
      culprit: Node node-1
      also: [pod-not-stopped]
      look_alike_of: pod-on-dead-node
  holds-a-namespace:
    about: It is one of a namespace's blockers.
    ask: why-stuck ns shop
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
        labels: {kubernetes.io/metadata.name: shop}
        deletionTimestamp: '2026-06-01T11:00:00Z'
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: thing
        namespace: shop
        finalizers: [acme.io/cleanup]
    - apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata: {name: 1a2b3c4d.acme.io, namespace: acme-system}
      spec: {holderIdentity: operator-6d4f-x2k9p_1c0e, leaseDurationSeconds: 15, renewTime: '2026-05-23T12:00:00.000000Z'}
    expect:
      verdict: stuck
      plan: force-delete-pod+remove-finalizer
      steps: [delete Pod shop/web, patch ConfigMap shop/thing, patch Namespace shop]
      also: [pod-on-dead-node, finalizer-orphaned]
