about: The new image can't be run, and nothing else on its node fails.
ask: why-stuck deploy shop/web
expect: {verdict: stuck, cause: image-wrong-platform, plan: rollback}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 2}
  spec:
    replicas: 1
    selector: {matchLabels: {app: web}}
    template:
      metadata: {labels: {app: web}}
      spec: {containers: [{name: app, image: 'registry.example/web:2'}]}
  status: {observedGeneration: 2, replicas: 2, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-aaa
    namespace: shop
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: web, pod-template-hash: aaa}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]
  spec:
    replicas: 1
    selector: {matchLabels: {app: web, pod-template-hash: aaa}}
    template:
      metadata: {labels: {app: web, pod-template-hash: aaa}}
      spec: {containers: [{name: app, image: 'registry.example/web:1'}]}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-aaa-x
    namespace: shop
    creationTimestamp: '2026-05-20T12:00:00Z'
    labels: {app: web, pod-template-hash: aaa}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-aaa, controller: true}]
  spec: {nodeName: node-1, containers: [{name: app, image: 'registry.example/web:1'}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-05-20T12:00:00Z'}]
    containerStatuses:
    - {name: app, ready: true, restartCount: 0, state: {running: {startedAt: '2026-05-20T12:00:00Z'}}}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-bbb
    namespace: shop
    creationTimestamp: '2026-06-01T11:40:00Z'
    labels: {app: web, pod-template-hash: bbb}
    annotations: {deployment.kubernetes.io/revision: '2'}
    ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]
  spec:
    replicas: 1
    selector: {matchLabels: {app: web, pod-template-hash: bbb}}
    template:
      metadata: {labels: {app: web, pod-template-hash: bbb}}
      spec: {containers: [{name: app, image: 'registry.example/web:2'}]}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-bbb-x
    namespace: shop
    creationTimestamp: '2026-06-01T11:40:00Z'
    labels: {app: web, pod-template-hash: bbb}
    ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-bbb, controller: true}]
  spec: {nodeName: node-2, containers: [{name: app, image: 'registry.example/web:2'}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}]
    containerStatuses:
    - {name: app, ready: false, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 255}}}
- apiVersion: v1
  kind: Node
  metadata: {name: node-2}
  status: {conditions: [{type: Ready, status: 'True'}]}
logs:
- pod: shop/web-bbb-x
  lines: ['exec /app/web: exec format error']
variants:
  others-fail-there-too:
    about: The node's image layers are corrupt, so another program there fails in the same way.
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: shipper, namespace: logging}
      spec: {nodeName: node-2, containers: [{name: app, image: 'registry.example/shipper:1'}]}
      status:
        phase: Running
        containerStatuses:
        - {name: app, ready: false, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 255}}}
    expect:
      verdict: stuck
      cause: image-wrong-platform
      look_alike_of: image-wrong-platform
      withheld: proved
      says: [may lie with the node]
