about: A Ready pod logs nothing but that it may not list Secrets.
ask: why-stuck deploy shop/web
expect:
  verdict: healthy
  degraded: true
  cause: rbac-forbidden
  culprit: ServiceAccount shop/default
  says: [may not list `secrets`, 6 of its last 6 lines]
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    allocatable: {cpu: '8', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True'}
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
        - name: app
          image: registry.example/web:1.4
          ports:
          - {containerPort: 8080}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5c8f7
    namespace: shop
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
          image: registry.example/web:1.4
          ports:
          - {containerPort: 8080}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5c8f7-a
    namespace: shop
    creationTimestamp: '2026-05-30T12:00:00Z'
    labels: {app: web, pod-template-hash: 5c8f7}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5c8f7, controller: true}
  spec:
    nodeName: node-1
    containers:
    - name: app
      image: registry.example/web:1.4
      ports:
      - {containerPort: 8080}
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
  metadata: {name: web, namespace: shop}
  spec:
    selector: {app: web}
    ports:
    - {port: 80, targetPort: 8080, protocol: TCP}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: web-x1
    namespace: shop
    labels: {kubernetes.io/service-name: web}
  endpoints:
  - addresses: [10.1.0.5]
    conditions: {ready: true}
  ports:
  - {name: '', port: 8080}
logs:
- pod: shop/web-5c8f7-a
  lines: ['E0601 11:50:07.11 1 reflector.go:147] secrets is forbidden: User "system:serviceaccount:shop:default" cannot
      list resource "secrets" in API group "" in the namespace "shop"', 'E0601 11:51:07.11 1 reflector.go:147] secrets is
      forbidden: User "system:serviceaccount:shop:default" cannot list resource "secrets" in API group "" in the namespace
      "shop"', 'E0601 11:52:07.11 1 reflector.go:147] secrets is forbidden: User "system:serviceaccount:shop:default" cannot
      list resource "secrets" in API group "" in the namespace "shop"', 'E0601 11:53:07.11 1 reflector.go:147] secrets is
      forbidden: User "system:serviceaccount:shop:default" cannot list resource "secrets" in API group "" in the namespace
      "shop"', 'E0601 11:54:07.11 1 reflector.go:147] secrets is forbidden: User "system:serviceaccount:shop:default" cannot
      list resource "secrets" in API group "" in the namespace "shop"', 'E0601 11:55:07.11 1 reflector.go:147] secrets is
      forbidden: User "system:serviceaccount:shop:default" cannot list resource "secrets" in API group "" in the namespace
      "shop"']
variants:
  its-service:
    about: The Service in front of it is degraded too.
    ask: why-stuck svc shop/web
    expect: {verdict: healthy, degraded: true, cause: rbac-forbidden}
  an-error-of-its-own:
    about: Nothing more is known about the error.
    logs:
    - pod: shop/web-5c8f7-a
      lines: ['2026-06-01T11:50:00Z ERROR order 4410 has no price list', '2026-06-01T11:51:00Z ERROR order 4411 has no price
          list', '2026-06-01T11:52:00Z ERROR order 4412 has no price list', '2026-06-01T11:53:00Z ERROR order 4413 has no
          price list', '2026-06-01T11:54:00Z ERROR order 4414 has no price list', '2026-06-01T11:55:00Z ERROR order 4415
          has no price list']
    expect: {verdict: healthy, degraded: true, cause: log-repeats-error, certainty: likely}
  cloud-role:
    about: Its cloud role does not trust it.
    add:
    - apiVersion: v1
      kind: ServiceAccount
      metadata:
        name: default
        namespace: shop
        annotations: {eks.amazonaws.com/role-arn: 'arn:aws:iam::111122223333:role/web'}
    logs:
    - pod: shop/web-5c8f7-a
      lines: ['ERROR WebIdentityErr: failed to retrieve credentials: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity',
        'ERROR WebIdentityErr: failed to retrieve credentials: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity',
        'ERROR WebIdentityErr: failed to retrieve credentials: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity',
        'ERROR WebIdentityErr: failed to retrieve credentials: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity',
        'ERROR WebIdentityErr: failed to retrieve credentials: AccessDenied: Not authorized to perform sts:AssumeRoleWithWebIdentity']
    expect:
      verdict: healthy
      degraded: true
      cause: dependency-denies-access
      says: ['arn:aws:iam::111122223333:role/web', trust policy]
  wrong-target-port:
    about: Its Service sends traffic to another port.
    logs: []
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: web, namespace: shop}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 9090, protocol: TCP}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: web-x1
        namespace: shop
        labels: {kubernetes.io/service-name: web}
      endpoints:
      - addresses: [10.1.0.5]
        conditions: {ready: true}
      ports:
      - {name: '', port: 9090}
    expect:
      verdict: healthy
      degraded: true
      cause: service-wrong-port
      culprit: Service shop/web
      says: ['`targetPort: 8080`']
  wrong-target-port-in-triage:
    about: The endpoints look sound.
    ask: triage
    logs: []
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: web, namespace: shop}
      spec:
        selector: {app: web}
        ports:
        - {port: 80, targetPort: 9090, protocol: TCP}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: web-x1
        namespace: shop
        labels: {kubernetes.io/service-name: web}
      endpoints:
      - addresses: [10.1.0.5]
        conditions: {ready: true}
      ports:
      - {name: '', port: 9090}
    expect:
      rows: [service-wrong-port]
  service-misses-it:
    about: Its Service has a typo in the selector.
    logs: []
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: web, namespace: shop}
      spec:
        selector: {app: wbe}
        ports:
        - {port: 80, targetPort: 8080, protocol: TCP}
    remove: [EndpointSlice shop/web-x1]
    expect: {verdict: healthy, degraded: true, cause: service-selector-mismatch, plan: fix-selector}
  errors-have-stopped:
    about: It retried at its start, and then came up.
    logs:
    - pod: shop/web-5c8f7-a
      lines: ['ERROR dial tcp 10.96.3.4:5432: connect: connection refused', 'ERROR dial tcp 10.96.3.4:5432: connect: connection
          refused', 'ERROR dial tcp 10.96.3.4:5432: connect: connection refused', 'ERROR dial tcp 10.96.3.4:5432: connect:
          connection refused', 'ERROR dial tcp 10.96.3.4:5432: connect: connection refused', 'ERROR dial tcp 10.96.3.4:5432:
          connect: connection refused', 'INFO listening on :8080']
    expect:
      verdict: healthy
      says: [Looked at its status]
  errors-are-old:
    about: It has logged nothing for weeks.
    logs:
    - pod: shop/web-5c8f7-a
      lines: ['2026-05-02T11:50:00Z ERROR order 4410 has no price list', '2026-05-02T11:51:00Z ERROR order 4411 has no price
          list', '2026-05-02T11:52:00Z ERROR order 4412 has no price list', '2026-05-02T11:53:00Z ERROR order 4413 has no
          price list', '2026-05-02T11:54:00Z ERROR order 4414 has no price list', '2026-05-02T11:55:00Z ERROR order 4415
          has no price list']
    expect:
      verdict: healthy
      says: [Looked at its status]
  counters-of-errors:
    about: The word is no error.
    logs:
    - pod: shop/web-5c8f7-a
      lines: ['INFO synced 0 orders, errors=0 failed=0 timeout=30s', 'INFO synced 1 orders, errors=0 failed=0 timeout=30s',
        'INFO synced 2 orders, errors=0 failed=0 timeout=30s', 'INFO synced 3 orders, errors=0 failed=0 timeout=30s', 'INFO
          synced 4 orders, errors=0 failed=0 timeout=30s', 'INFO synced 5 orders, errors=0 failed=0 timeout=30s']
    expect:
      verdict: healthy
      says: [Looked at its status]
  access-log:
    about: Clients ask for what is not there.
    logs:
    - pod: shop/web-5c8f7-a
      lines: [10.1.0.0 "GET /error.html HTTP/1.1" 404 Not Found, 10.1.0.1 "GET /error.html HTTP/1.1" 404 Not Found, 10.1.0.2
          "GET /error.html HTTP/1.1" 404 Not Found, 10.1.0.3 "GET /error.html HTTP/1.1" 404 Not Found, 10.1.0.4 "GET /error.html
          HTTP/1.1" 404 Not Found, 10.1.0.5 "GET /error.html HTTP/1.1" 404 Not Found]
    expect:
      verdict: healthy
      says: [Looked at its status]
  log-is-out-of-reach:
    about: The verdict stands, and the gap is told.
    errors:
    - {resource: pods/log, status: 403, message: pods/log is forbidden}
    expect:
      verdict: healthy
      says: [the log of container `app`]
      never_says: [recent log lines]
  tracebacks:
    about: Each error comes with the lines of its source.
    logs:
    - pod: shop/web-5c8f7-a
      lines: ['    run()', '    load()', '    find()', '    get()', '    row[key]', "KeyError: 'tenant'",
        '    run()', '    load()', '    find()', '    get()', '    row[key]', "KeyError: 'tenant'",
        '    run()', '    load()', '    find()', '    get()', '    row[key]', "KeyError: 'tenant'",
        '    run()', '    load()', '    find()', '    get()', '    row[key]', "KeyError: 'tenant'",
        '    run()', '    load()', '    find()', '    get()', '    row[key]', "KeyError: 'tenant'"]
    expect: {verdict: healthy, degraded: true, cause: log-repeats-error}
  known-error-twice:
    logs: [{pod: shop/web-5c8f7-a, container: app, lines: [up, 'ERROR too many open files', in worker, 'ERROR too many open files', in worker]}]
    expect: {verdict: healthy, degraded: true, cause: log-repeats-error, says: [2 of its last 5 lines]}
  unknown-error-twice:
    logs: [{pod: shop/web-5c8f7-a, container: app, lines: [up, ERROR cart is empty, in worker, ERROR cart is empty, in worker]}]
    expect: {verdict: healthy}
