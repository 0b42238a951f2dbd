about: A Job gave up while its database was down, which is back.
ask: why-stuck job shop/report
expect:
  verdict: stuck
  cause: dependency-unreachable
  plan: run-job
  says: [only since after the Job failed, stopgap, in Git]
  never_says: [plain-words-to-keep]
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    allocatable: {cpu: '8', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True'}
- apiVersion: batch/v1
  kind: Job
  metadata: {name: report, namespace: shop}
  spec:
    backoffLimit: 1
    selector:
      matchLabels: {job-name: report}
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: app
          image: registry.example/report:2
          env:
          - {name: DB_HOST, value: db}
          - {name: SIGNER, value: plain-words-to-keep}
  status:
    failed: 2
    conditions:
    - {type: Failed, status: 'True', reason: BackoffLimitExceeded, lastTransitionTime: '2026-06-01T11:00:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: report-x
    namespace: shop
    labels: {job-name: report}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: report, controller: true}
  spec:
    restartPolicy: Never
    containers:
    - name: app
      image: registry.example/report:2
      env:
      - {name: DB_HOST, value: db}
      - {name: SIGNER, value: plain-words-to-keep}
    nodeName: node-1
  status:
    phase: Failed
    containerStatuses:
    - name: app
      state:
        terminated: {exitCode: 1, reason: Error, finishedAt: '2026-06-01T11:00:00Z'}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: db, namespace: shop, generation: 1}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - name: app
          image: registry.example/db:1.4
          ports:
          - {containerPort: 5432}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: db-5c8f7
    namespace: shop
    labels: {app: db, pod-template-hash: 5c8f7}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: db, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: db, pod-template-hash: 5c8f7}
    template:
      metadata:
        labels: {app: db, pod-template-hash: 5c8f7}
      spec:
        containers:
        - name: app
          image: registry.example/db:1.4
          ports:
          - {containerPort: 5432}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-5c8f7-a
    namespace: shop
    creationTimestamp: '2026-05-30T12:00:00Z'
    labels: {app: db, pod-template-hash: 5c8f7}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: db-5c8f7, controller: true}
  spec:
    nodeName: node-1
    containers:
    - name: app
      image: registry.example/db:1.4
      ports:
      - {containerPort: 5432}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}
    containerStatuses:
    - name: app
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-06-01T11:20:00Z'}
- apiVersion: v1
  kind: Service
  metadata: {name: db, namespace: shop}
  spec:
    selector: {app: db}
    ports:
    - {port: 5432, targetPort: 5432, protocol: TCP}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: db-x1
    namespace: shop
    labels: {kubernetes.io/service-name: db}
  endpoints:
  - addresses: [10.1.0.5]
    conditions: {ready: true}
  ports:
  - {name: '', port: 5432}
logs:
- pod: shop/report-x
  lines: ['FATAL dial tcp db:5432: connect: connection refused']
variants:
  database-was-up:
    about: Nothing has changed since it failed.
    change:
      Pod shop/db-5c8f7-a:
        status:
          conditions:
            0: {lastTransitionTime: '2026-06-01T08:00:00Z'}
    expect:
      verdict: stuck
      cause: dependency-unreachable
      look_alike_of: dependency-unreachable
      says: [run-job job shop/report]
  allows-no-retry:
    about: It may not be safe to repeat.
    change:
      Job shop/report:
        spec: {backoffLimit: 0}
    expect:
      verdict: stuck
      cause: dependency-unreachable
      withheld: proved
      look_alike_of: dependency-unreachable
      says: ['backoffLimit: 0']
  a-hook:
    about: Its release would not count a copy.
    change:
      Job shop/report:
        metadata:
          annotations: {helm.sh/hook: pre-upgrade}
    expect:
      verdict: stuck
      cause: dependency-unreachable
      withheld: proved
      look_alike_of: dependency-unreachable
      says: []
  asked-for:
    about: Whoever types it needs no proof.
    ask: run-job job shop/report
    logs: []
    expect:
      verdict: stuck
      plan: run-job
      says: [can't be taken back]
  has-completed:
    about: Only a failed Job is run again.
    ask: run-job job shop/report
    change:
      Job shop/report:
        status:
          conditions:
          - {type: Complete, status: 'True'}
    expect: {verdict: healthy, cause: workload-change-declined}
  failed-halfway:
    about: The first invoices would go out twice.
    logs:
    - pod: shop/report-x
      lines: ['sent 412 invoices', 'FATAL dial tcp db:5432: connect: connection refused']
    expect:
      verdict: stuck
      cause: dependency-unreachable
      look_alike_of: dependency-unreachable
      withheld: proved
      says: [done twice]
  a-part-succeeded:
    about: One of its pods did its work.
    change:
      Job shop/report:
        status: {succeeded: 1}
    expect:
      verdict: stuck
      cause: dependency-unreachable
      look_alike_of: dependency-unreachable
      withheld: proved
      says: [a part of it succeeded]
  failed-days-ago:
    about: The world has moved on.
    change:
      Job shop/report:
        status: {conditions: {0: {lastTransitionTime: '2026-05-27T11:00:00Z'}}}
    expect:
      verdict: stuck
      cause: dependency-unreachable
      look_alike_of: dependency-unreachable
      withheld: proved
      says: [no longer be wanted]
  restores-a-dump:
    about: The database has been in use since.
    change:
      Job shop/report:
        spec: {template: {spec: {containers: {0: {command: [pg_restore, --clean]}}}}}
    expect:
      verdict: stuck
      cause: dependency-unreachable
      look_alike_of: dependency-unreachable
      withheld: proved
      says: [overwrite data]
  redone-by-hand:
    about: Someone has started the same work.
    add:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: report-2, namespace: shop, creationTimestamp: '2026-06-01T11:40:00Z'}
      spec: {template: {spec: {containers: [{name: app, image: 'registry.example/report:2'}]}}}
      status: {active: 1}
    expect:
      verdict: stuck
      cause: dependency-unreachable
      look_alike_of: dependency-unreachable
      withheld: proved
      says: [the same work]
