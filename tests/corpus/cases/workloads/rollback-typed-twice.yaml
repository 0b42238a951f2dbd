about: After a good rollback, the revision before the present one is the release that crashed.
ask: rollback deploy shop/checkout
expect:
  verdict: healthy
  cause: requested
  plan: rollback
  doubts: [cures]
  says: [revision 2 is the release that was rolled back, 'It changes image from `registry.example/checkout:1.41.0` to `registry.example/checkout:1.42.0`']
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: checkout
    namespace: shop
    generation: 3
    annotations: {deployment.kubernetes.io/revision: '3'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: checkout}
    template:
      metadata:
        labels: {app: checkout}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
  status: {observedGeneration: 3, replicas: 1, updatedReplicas: 1, readyReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: checkout-6d8c6
    namespace: shop
    creationTimestamp: '2026-05-26T12:00:00Z'
    labels: {app: checkout, pod-template-hash: 6d8c6}
    annotations: {deployment.kubernetes.io/revision: '3', deployment.kubernetes.io/revision-history: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: checkout, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: checkout, pod-template-hash: 6d8c6}
    template:
      metadata:
        labels: {app: checkout, pod-template-hash: 6d8c6}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: checkout-7f4b9
    namespace: shop
    creationTimestamp: '2026-06-01T11:40:00Z'
    labels: {app: checkout, pod-template-hash: 7f4b9}
    annotations: {deployment.kubernetes.io/revision: '2'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: checkout, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: checkout, pod-template-hash: 7f4b9}
    template:
      metadata:
        labels: {app: checkout, pod-template-hash: 7f4b9}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.42.0'}
  status: {replicas: 0, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: checkout-6d8c6-qt7tw
    namespace: shop
    creationTimestamp: '2026-05-26T12:00:00Z'
    labels: {app: checkout, pod-template-hash: 6d8c6}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: checkout-6d8c6, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/checkout:1.41.0'}
    nodeName: node-1
  status:
    phase: Running
    startTime: '2026-05-26T12:00:00Z'
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-26T12:00:00Z'}
    containerStatuses:
    - name: app
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-26T12:00:00Z'}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels: {kubernetes.io/hostname: node-1}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: KubeletReady}
variants:
  first-time:
    about: Revision 1 was replaced by an ordinary release.
    remove: [Pod shop/checkout-6d8c6-qt7tw]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: checkout
        namespace: shop
        generation: 2
        annotations: {deployment.kubernetes.io/revision: '2'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: checkout}
        template:
          metadata:
            labels: {app: checkout}
          spec:
            containers:
            - {name: app, image: 'registry.example/checkout:1.42.0'}
      status: {observedGeneration: 2, replicas: 1, updatedReplicas: 1, readyReplicas: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: checkout-6d8c6
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: checkout, pod-template-hash: 6d8c6}
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: checkout, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: checkout, pod-template-hash: 6d8c6}
        template:
          metadata:
            labels: {app: checkout, pod-template-hash: 6d8c6}
          spec:
            containers:
            - {name: app, image: 'registry.example/checkout:1.41.0'}
      status: {replicas: 0, readyReplicas: 0}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: checkout-7f4b9
        namespace: shop
        creationTimestamp: '2026-06-01T11:40:00Z'
        labels: {app: checkout, pod-template-hash: 7f4b9}
        annotations: {deployment.kubernetes.io/revision: '2'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: checkout, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: checkout, pod-template-hash: 7f4b9}
        template:
          metadata:
            labels: {app: checkout, pod-template-hash: 7f4b9}
          spec:
            containers:
            - {name: app, image: 'registry.example/checkout:1.42.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: checkout-7f4b9-85t42
        namespace: shop
        creationTimestamp: '2026-06-01T11:40:00Z'
        labels: {app: checkout, pod-template-hash: 7f4b9}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: checkout-7f4b9, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.42.0'}
        nodeName: node-1
      status:
        phase: Running
        startTime: '2026-06-01T11:40:00Z'
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:40:00Z'}
        containerStatuses:
        - name: app
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:40:00Z'}
    expect:
      verdict: healthy
      cause: requested
      plan: rollback
      says: ['It changes image from `registry.example/checkout:1.42.0` to `registry.example/checkout:1.41.0`']
  stateful-set:
    about: Its records keep no history, but the present one is the older.
    ask: rollback sts shop/ledger
    add:
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: ledger, namespace: shop, generation: 3}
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
      status: {observedGeneration: 3, replicas: 1, readyReplicas: 1, updatedReplicas: 1, currentRevision: ledger-aaa, updateRevision: ledger-aaa}
    - apiVersion: apps/v1
      kind: ControllerRevision
      metadata:
        name: ledger-aaa
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: ledger}
        ownerReferences:
        - {apiVersion: apps/v1, kind: StatefulSet, name: ledger, controller: true}
      revision: 3
      data:
        spec:
          template:
            metadata:
              labels: {app: ledger}
            spec:
              containers:
              - {name: app, image: 'registry.example/checkout:1.41.0'}
    - apiVersion: apps/v1
      kind: ControllerRevision
      metadata:
        name: ledger-bbb
        namespace: shop
        creationTimestamp: '2026-06-01T11:40:00Z'
        labels: {app: ledger}
        ownerReferences:
        - {apiVersion: apps/v1, kind: StatefulSet, name: ledger, controller: true}
      revision: 2
      data:
        spec:
          template:
            metadata:
              labels: {app: ledger}
            spec:
              containers:
              - {name: app, image: 'registry.example/checkout:1.42.0'}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: ledger-0
        namespace: shop
        creationTimestamp: '2026-06-01T11:51:00Z'
        labels: {app: ledger, controller-revision-hash: ledger-aaa}
        ownerReferences:
        - {apiVersion: apps/v1, kind: StatefulSet, name: ledger, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        nodeName: node-1
      status:
        phase: Running
        startTime: '2026-06-01T11:51:00Z'
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:51:00Z'}
        containerStatuses:
        - name: app
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:51:00Z'}
    expect:
      verdict: healthy
      cause: requested
      plan: rollback
      doubts: [cures]
