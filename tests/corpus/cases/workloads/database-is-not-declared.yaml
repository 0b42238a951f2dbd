about: The app asks for a database that its cluster does not declare.
ask: why-stuck deploy shop/web
expect: {verdict: stuck, cause: database-undeclared, culprit: Cluster shop/pg, certainty: confirmed}
objects:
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
          env:
          - {name: DB_HOST, value: pg-rw}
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
          env:
          - {name: DB_HOST, value: pg-rw}
  status: {replicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5c8f7-k2x9p
    namespace: shop
    creationTimestamp: '2026-06-01T11:40:00Z'
    labels: {app: web, pod-template-hash: 5c8f7}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5c8f7, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/checkout:1.41.0
      env:
      - {name: DB_HOST, value: pg-rw}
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
- apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: pg, namespace: shop}
  spec:
    bootstrap:
      initdb: {database: shop}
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
logs:
- pod: shop/web-5c8f7-k2x9p
  lines: ['FATAL: database "orders" does not exist']
