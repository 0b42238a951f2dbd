about: An object says nothing, and its controller watches another namespace.
ask: why-stuck queue shop/orders
expect:
  verdict: stuck
  cause: controller-not-watching
  culprit: Deployment operators/queues-operator
  says: [Add `shop` to `WATCH_NAMESPACE`]
objects:
- apiVersion: queues.example.io/v1
  kind: Queue
  metadata: {name: orders, namespace: shop}
  spec: {partitions: 3}
- apiVersion: queues.example.io/v1
  kind: Queue
  metadata: {name: audit, namespace: operators}
  spec: {partitions: 1}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T10:00:00Z'}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: queues-operator, namespace: operators}
  spec:
    replicas: 1
    selector: {matchLabels: {app: queues-operator}}
    template:
      metadata: {labels: {app: queues-operator}}
      spec:
        serviceAccountName: queues-operator
        containers:
        - name: manager
          image: registry.example/example/queues-operator:2
          env: [{name: WATCH_NAMESPACE, value: operators}]
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: queues-operator-0, namespace: operators, labels: {app: queues-operator}}
  spec:
    serviceAccountName: queues-operator
    containers:
    - name: manager
      image: registry.example/example/queues-operator:2
      env: [{name: WATCH_NAMESPACE, value: operators}]
  status:
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
    phase: Running
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: queues-operator, namespace: operators}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: queues-operator}
  rules: [{apiGroups: [queues.example.io], resources: ['*'], verbs: ['*']}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: queues-operator}
  roleRef: {kind: ClusterRole, name: queues-operator}
  subjects: [{kind: ServiceAccount, name: queues-operator, namespace: operators}]
variants:
  rights-missing:
    about: Its log shows what it may not do.
    change:
      Deployment operators/queues-operator: {spec: {template: {spec: {containers: {0: {env: []}}}}}}
    logs:
    - pod: operators/queues-operator-0
      lines:
      - '{"level":"error","msg":"Reconciler error","name":"orders","namespace":"shop","error":"statefulsets.apps is forbidden: User
        \"system:serviceaccount:operators:queues-operator\" cannot create resource \"statefulsets\" in API group \"apps\" in the namespace
        \"shop\""}'
    expect:
      verdict: stuck
      cause: rights-missing
      culprit: ServiceAccount operators/queues-operator
      says: ['`create` on `statefulsets`', ClusterRole `queues-operator`]
  namesake-in-the-log:
    about: An error about a namesake elsewhere is not its own.
    change:
      Deployment operators/queues-operator: {spec: {template: {spec: {containers: {0: {env: []}}}}}}
    logs:
    - pod: operators/queues-operator-0
      lines: ['{"level":"error","name":"orders","namespace":"staging","error":"no space left on device"}']
    expect:
      verdict: stuck
      cause: never-reconciled
      culprit: Queue shop/orders
      says: [read the log of its controller]
      never_says: [disk]
  error-without-a-field:
    about: The kind of error is known, but no field bears on it.
    change:
      Deployment operators/queues-operator: {spec: {template: {spec: {containers: {0: {env: []}}}}}}
      Queue shop/orders:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: ReconcileError
            message: 'panic: runtime error: invalid memory address or nil pointer dereference'
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: error-reported
      culprit: Queue shop/orders
      says: [a program has hit a bug]
  kind-missing:
    about: It refers to a kind that is not installed.
    change:
      Deployment operators/queues-operator: {spec: {template: {spec: {containers: {0: {env: []}}}}}}
      Queue shop/orders:
        spec: {issuerRef: {group: certs.example.net, kind: Issuer, name: ca}}
        status:
          conditions:
          - {type: Ready, status: 'False', reason: Pending, lastTransitionTime: '2026-06-01T10:00:00Z'}
    expect:
      verdict: stuck
      cause: reference-kind-missing
      culprit: Queue shop/orders
      says: [Issuer.certs.example.net]
  warnings:
    about: Only events tell of it.
    change:
      Deployment operators/queues-operator: {spec: {template: {spec: {containers: {0: {env: []}}}}}}
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: orders.1, namespace: shop}
      involvedObject: {apiVersion: queues.example.io/v1, kind: Queue, name: orders, namespace: shop}
      type: Warning
      reason: SyncFailed
      message: the shards disagree
      count: 14
      lastTimestamp: '2026-06-01T11:58:00Z'
    expect:
      verdict: stuck
      cause: warning-events
      culprit: Queue shop/orders
      says: [the shards disagree]
  being-worked-on:
    about: It is new.
    change:
      Deployment operators/queues-operator: {spec: {template: {spec: {containers: {0: {env: []}}}}}}
      Queue shop/orders: {metadata: {creationTimestamp: '2026-06-01T11:58:00Z'}, status: {phase: Provisioning}}
    expect: {verdict: progressing}
  not-settling:
    about: The work has lasted.
    change:
      Deployment operators/queues-operator: {spec: {template: {spec: {containers: {0: {env: []}}}}}}
      Queue shop/orders: {status: {phase: Provisioning}}
    expect:
      verdict: stuck
      cause: status-not-settling
      culprit: Queue shop/orders
      says: [No cause was found]
  new-failure:
    about: A failure is one however new it is.
    change:
      Deployment operators/queues-operator: {spec: {template: {spec: {containers: {0: {env: []}}}}}}
      Queue shop/orders: {metadata: {creationTimestamp: '2026-06-01T11:59:50Z'}, status: {phase: Failed}}
    expect: {verdict: stuck, cause: status-reports-failure, culprit: Queue shop/orders}
  strange-state:
    about: A state that means nothing here is not health.
    change:
      Deployment operators/queues-operator: {spec: {template: {spec: {containers: {0: {env: []}}}}}}
      Queue shop/orders: {status: {phase: Purple}}
    expect: {verdict: unknown, says: ['`Purple`']}
  no-status-by-design:
    about: A role has no status to judge.
    change:
      Deployment operators/queues-operator: {spec: {template: {spec: {containers: {0: {env: []}}}}}}
    ask: why-stuck clusterrole queues-operator
    expect: {verdict: healthy, says: [nothing says otherwise]}
  setting-takes-no-list:
    change:
      Deployment operators/queues-operator:
        spec: {template: {spec: {containers: {0: {env: [{name: EXAMPLE_NAMESPACE, value: operators}]}}}}}
    expect: {verdict: stuck, cause: controller-not-watching, says: [Create Queue `orders` in `operators` instead]}
