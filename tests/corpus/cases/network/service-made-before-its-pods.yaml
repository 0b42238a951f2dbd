about: A Service is seconds old, and its workload is further down the same file.
ask: why-stuck svc shop/web
expect: {verdict: progressing}
objects:
- apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: shop, creationTimestamp: '2026-06-01T11:59:56Z'}
  spec:
    selector: {app: web}
    ports:
    - {port: 80, targetPort: 80}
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
  typo-and-the-pods-crash:
    about: Mending the selector would send traffic nowhere.
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: checkout, namespace: shop}
      spec:
        selector: {app: chekout}
        ports:
        - {port: 80, targetPort: 80}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: checkout
        namespace: shop
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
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
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: checkout-5c8f7
        namespace: shop
        creationTimestamp: '2026-05-26T12:00:00Z'
        labels: {app: checkout, pod-template-hash: 5c8f7}
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: checkout, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: checkout, pod-template-hash: 5c8f7}
        template:
          metadata:
            labels: {app: checkout, pod-template-hash: 5c8f7}
          spec:
            containers:
            - {name: app, image: 'registry.example/checkout:1.41.0'}
      status: {replicas: 1, readyReplicas: 0}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: checkout-5c8f7-k2x9p
        namespace: shop
        creationTimestamp: '2026-06-01T11:40:00Z'
        labels: {app: checkout, pod-template-hash: 5c8f7}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: checkout-5c8f7, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/checkout:1.41.0'}
        nodeName: node-1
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
    ask: why-stuck svc shop/checkout
    expect: {verdict: stuck, cause: service-selector-mismatch, withheld: cures, look_alike_of: service-selector-mismatch}
  workload-counts-a-pod-that-is-gone:
    about: 'The Deployment''s status is stale: it counts a pod that is gone.'
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: web, namespace: shop}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 80}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, namespace: shop, generation: 1}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: app, image: 'registry.example/checkout:1.41.0'}
      status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}
    expect: {verdict: stuck, cause: service-pods-not-ready, certainty: likely}
