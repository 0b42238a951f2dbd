about: A node has been silent for 20 minutes, and its pods can't finish terminating.
ask: why-stuck pod shop/ledger-0
expect:
  verdict: stuck
  cause: node-unreachable
  culprit: Node node-2
  certainty: confirmed
  also: [pod-on-dead-node]
  says: [out-of-service, 2 others stranded]
  never_says: [Force-delete]
  look_alike_of: pod-on-dead-node
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels: {kubernetes.io/hostname: node-1}
  spec: {}
  status:
    allocatable: {cpu: '2', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: KubeletReady}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-2
    labels: {kubernetes.io/hostname: node-2}
  spec:
    taints:
    - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T11:40:00Z'}
    - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:40:00Z'}
  status:
    allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: Unknown, lastTransitionTime: '2026-06-01T11:40:00Z', reason: NodeStatusUnknown, message: Kubelet
        stopped posting node status.}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: ledger, namespace: shop, generation: 1}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: ledger}
    template:
      metadata:
        labels: {app: ledger}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: queue, namespace: shop, generation: 1}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: queue}
    template:
      metadata:
        labels: {app: queue}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: ledger-0
    namespace: shop
    creationTimestamp: '2026-05-26T12:00:00Z'
    labels: {app: ledger, controller-revision-hash: 7d9f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: ledger, controller: true}
    deletionTimestamp: '2026-06-01T11:46:00Z'
    deletionGracePeriodSeconds: 30
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.41.0'}
    nodeName: node-2
  status:
    phase: Running
    startTime: '2026-05-26T12:00:00Z'
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
    containerStatuses:
    - name: app
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-26T12:00:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: queue-0
    namespace: shop
    creationTimestamp: '2026-05-26T12:00:00Z'
    labels: {app: queue, controller-revision-hash: 7d9f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: queue, controller: true}
    deletionTimestamp: '2026-06-01T11:46:00Z'
    deletionGracePeriodSeconds: 30
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.41.0'}
    nodeName: node-2
  status:
    phase: Running
    startTime: '2026-05-26T12:00:00Z'
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
    containerStatuses:
    - name: app
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-26T12:00:00Z'}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          resources:
            requests: {cpu: '3'}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5c8f7
    namespace: shop
    creationTimestamp: '2026-05-26T12:00:00Z'
    labels: {app: web, pod-template-hash: 5c8f7}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 5c8f7}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5c8f7}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          resources:
            requests: {cpu: '3'}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5c8f7-k2x9p
    namespace: shop
    creationTimestamp: '2026-06-01T11:45:00Z'
    labels: {app: web, pod-template-hash: 5c8f7}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5c8f7, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/checkout:1.41.0
      resources:
        requests: {cpu: '3'}
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'False', lastTransitionTime: '2026-06-01T11:45:00Z', reason: Unschedulable, message: '0/2
        nodes are available: 1 Insufficient cpu, 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }.'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5c8f7-old
    namespace: shop
    creationTimestamp: '2026-05-26T12:00:00Z'
    labels: {app: web, pod-template-hash: 5c8f7}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5c8f7, controller: true}
    deletionTimestamp: '2026-06-01T11:46:00Z'
    deletionGracePeriodSeconds: 30
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.41.0'}
    nodeName: node-2
  status:
    phase: Running
    startTime: '2026-05-26T12:00:00Z'
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
    containerStatuses:
    - name: app
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-26T12:00:00Z'}
variants:
  stateful-set:
    about: Its pod is never replaced.
    ask: why-stuck sts shop/ledger
    expect: {verdict: stuck, cause: node-unreachable, culprit: Node node-2}
  replacement-finds-no-room:
    about: The Deployment's new pod needs the room that the node had.
    ask: why-stuck deploy shop/web
    expect:
      verdict: stuck
      cause: node-unreachable
      culprit: Node node-2
      also: [scheduling-insufficient-resources]
  triage:
    about: All of it is one row.
    ask: triage
    expect:
      rows: [node-unreachable]
  pod-was-crashing-before:
    about: What the kubelet last reported is out of date.
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ledger-0
        namespace: shop
        creationTimestamp: '2026-06-01T11:40:00Z'
        labels: {app: ledger}
        ownerReferences:
        - {apiVersion: apps/v1, kind: StatefulSet, name: ledger, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        nodeName: node-2
      status:
        phase: Running
        startTime: '2026-06-01T11:40:00Z'
        conditions:
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
        containerStatuses:
        - name: app
          ready: false
          restartCount: 7
          state:
            waiting: {reason: CrashLoopBackOff}
          lastState:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:57:57Z', finishedAt: '2026-06-01T11:58:00Z'}
    errors:
    - {resource: pods/log, status: 500, message: 'dial tcp 10.0.0.12:10250: i/o timeout'}
    expect: {verdict: stuck, cause: node-unreachable, culprit: Node node-2, certainty: confirmed}
  only-pod-keeps-state:
    about: Its replacement could run beside it.
    remove: [Pod shop/queue-0, Pod shop/web-5c8f7-old]
    expect:
      verdict: stuck
      cause: pod-on-dead-node
      withheld: cures
      says: [may only be cut off]
      look_alike_of: pod-on-dead-node
  only-pod-and-the-machine-is-off:
    about: The cloud says that the machine is shut down.
    remove: [Pod shop/queue-0, Pod shop/web-5c8f7-old]
    change:
      Node node-2:
        spec:
          taints:
          - {key: node.cloudprovider.kubernetes.io/shutdown, effect: NoSchedule}
    expect: {verdict: stuck, cause: pod-on-dead-node, culprit: Node node-2, plan: force-delete-pod}
