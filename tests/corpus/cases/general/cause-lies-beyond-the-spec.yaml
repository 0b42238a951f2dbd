about: A Secret was written with a newline after its value.
ask: why-stuck queue shop/orders
expect:
  verdict: stuck
  cause: stored-value-at-fault
  culprit: Secret shop/broker
  says: [key `url`, newline]
  never_says: [hunter2]
objects:
- apiVersion: queues.example.io/v1
  kind: Queue
  metadata: {name: orders, namespace: shop}
  spec: {version: 2.4.0, team: retail, credentialsSecretRef: {name: broker, key: url}}
  status:
    conditions:
    - type: Ready
      status: 'False'
      reason: Failed
      message: 'parse broker address: net/url: invalid control character in URL'
      lastTransitionTime: '2026-06-01T10:00:00Z'
- apiVersion: v1
  kind: Secret
  metadata: {name: broker, namespace: shop}
  data: {url: YW1xcDovL2FwcDpodW50ZXIyQG1xLmV4YW1wbGUuY29tCg==}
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
          env: [{name: DOMAIN, value: prod}]
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: queues-operator-0, namespace: operators, labels: {app: queues-operator}}
  spec:
    serviceAccountName: queues-operator
    containers:
    - name: manager
      image: registry.example/example/queues-operator:2
      env: [{name: DOMAIN, value: prod}]
  status:
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
    phase: Running
variants:
  host-in-the-secret:
    about: The host that fails is in no spec.
    change:
      Queue shop/orders:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: Failed
            message: 'dial tcp: lookup mq.example.com on 10.96.0.10:53: no such host'
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: stored-value-at-fault
      culprit: Secret shop/broker
      says: ['`mq.example.com` comes from']
      never_says: [hunter2]
  cluster-domain:
    about: The operator has another cluster's domain.
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: orders, namespace: shop, labels: {app: orders}}
      spec: {selector: {app: orders}, ports: [{name: http, port: 80, targetPort: 80}]}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata: {name: orders-a, namespace: shop, labels: {kubernetes.io/service-name: orders}}
      addressType: IPv4
      endpoints: [{addresses: [10.0.0.5], conditions: {ready: true}}]
      ports: [{name: http, port: 80}]
    - apiVersion: v1
      kind: Pod
      metadata: {name: orders-0, namespace: shop, labels: {app: orders}}
      spec: {containers: [{name: app, image: 'app:1', ports: [{containerPort: 80}]}]}
      status:
        conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
        phase: Running
    change:
      Queue shop/orders:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: Failed
            message: 'dial tcp: lookup orders.shop.svc.prod on 10.96.0.10:53: no such host'
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: operator-setting-at-fault
      culprit: Deployment operators/queues-operator
      says: [Set `DOMAIN`]
  leftover:
    about: An object that it must make exists already.
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: orders-settings, namespace: shop}
      data: {}
    change:
      Queue shop/orders:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: Failed
            message: configmaps "orders-settings" already exists
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: object-in-the-way
      culprit: ConfigMap shop/orders-settings
      says: [has no owner]
  sibling-works:
    about: One that works has another project.
    add:
    - apiVersion: queues.example.io/v1
      kind: Queue
      metadata: {name: invoices, namespace: billing, annotations: {example.io/project: acme-prod}}
      spec: {version: 2.4.0, team: retail}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T10:00:00Z'}
    change:
      Queue shop/orders:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: Failed
            message: 'Error 403: Permission queues.create is required on projects/shop'
            lastTransitionTime: '2026-06-01T10:00:00Z'
        metadata: {annotations: {example.io/project: shop}}
    expect:
      verdict: stuck
      cause: differs-from-working
      culprit: Queue shop/orders
      says: ['`acme-prod`']
  says-what-to-do:
    about: The message has the remedy.
    change:
      Queue shop/orders:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: Failed
            message: The shards disagree. You should drain the second shard first.
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: error-reported
      culprit: Queue shop/orders
      says: ['Its controller says: You should drain']
  annotation-wanted:
    about: The message asks for an annotation.
    change:
      Queue shop/orders:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: Failed
            message: refusing to take over the queue without the annotation example.io/adopt
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: setting-at-fault
      culprit: Queue shop/orders
      says: [Set the annotation `example.io/adopt`]
  name-refused:
    about: Only the log says that the name breaks a rule.
    change: {Queue shop/orders: {status: null}}
    logs:
    - pod: operators/queues-operator-0
      lines: ['level=warning msg="skipping invalid queue: name must start with the team" queue=shop/orders']
    expect:
      verdict: stuck
      cause: setting-at-fault
      culprit: Queue shop/orders
      says: [under a name]
  class-unserved:
    about: It has the class of a controller that is not installed.
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: defaults, namespace: operators}
      data: {queue-class: pigeon.queues.example.io}
    change:
      Queue shop/orders: {status: null, metadata: {annotations: {example.io/class: pigeon.queues.example.io}}}
    expect:
      verdict: stuck
      cause: class-unserved
      culprit: ConfigMap operators/defaults
      says: ['`queue-class`']
  started-too-early:
    about: The operator looked for a kind before it was installed.
    add:
    - apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: shards.queues.example.io, creationTimestamp: '2026-05-20T08:00:00Z'}
      spec:
        group: queues.example.io
        scope: Namespaced
        names: {kind: Shard, plural: shards}
        versions: [{name: v1, served: true, storage: true}]
    change: {Queue shop/orders: {status: null}}
    logs:
    - pod: operators/queues-operator-0
      lines:
      - level=error msg="not starting" error="customresourcedefinitions \"shards.queues.example.io\" not found"
    expect:
      verdict: stuck
      cause: controller-started-too-early
      culprit: Deployment operators/queues-operator
      says: [Restart]
  key-of-its-own:
    about: The controller wants a key that the Secret lacks.
    change:
      Queue shop/orders:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: Failed
            message: 'secret is invalid: the "api-token" field is required'
            lastTransitionTime: '2026-06-01T10:00:00Z'
        spec: {credentialsSecretRef: {key: null}}
    expect:
      verdict: stuck
      cause: stored-value-at-fault
      culprit: Secret shop/broker
      says: [no key `api-token`, '`url`']
  key-of-its-own-in-a-capture:
    about: A capture keeps a Secret's keys, and none of its values.
    change:
      Secret shop/broker: {data: {url: '[redacted]'}}
      Queue shop/orders:
        status:
          conditions:
          - {type: Ready, status: 'False', reason: Failed, message: 'secret is invalid: the "api-token" field is required'}
        spec: {credentialsSecretRef: {key: null}}
    expect: {verdict: stuck, cause: stored-value-at-fault, says: [it has `url`]}
  crd-is-older:
    about: The controller needs a version that the CRD does not serve.
    change:
      Queue shop/orders:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: Failed
            message: no matches for kind "Queue" in version "queues.example.io/v2"
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: crd-does-not-fit
      culprit: CustomResourceDefinition queues.queues.example.io
      says: [serves only `v1`]
  ready-but-logged:
    about: It calls itself ready, and the last word in the log is an error.
    change:
      Queue shop/orders:
        status:
          conditions:
          - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T10:00:00Z'}
    logs:
    - pod: operators/queues-operator-0
      lines:
      - 'level=error controller=queue name=orders namespace=shop error="secrets is forbidden: User \"system:serviceaccount:operators:queues-operator\"
        cannot list resource \"secrets\" in API group \"\" in the namespace \"shop\""'
    expect: {verdict: stuck, cause: rights-missing, culprit: ServiceAccount operators/queues-operator}
  error-has-passed:
    about: A later line says that all is well.
    change:
      Queue shop/orders:
        status:
          conditions:
          - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T10:00:00Z'}
    logs:
    - pod: operators/queues-operator-0
      lines:
      - level=error controller=queue name=orders namespace=shop error="no space left on device"
      - level=info controller=queue name=orders namespace=shop msg=reconciled
    expect: {verdict: healthy}
  pod-crashes-on-a-setting:
    about: Its pod dies of a value from the spec.
    change:
      Queue shop/orders:
        status:
          conditions: [{type: Ready, status: 'False', reason: Failed, lastTransitionTime: '2026-06-01T10:00:00Z'}]
        spec: {evictionPolicy: allkeys-lur}
    logs: [{pod: shop/orders-0, lines: [starting, 'FATAL: unknown eviction policy ''allkeys-lur''']}]
    add:
    - apiVersion: v1
      kind: Node
      metadata: {name: a}
      spec: {}
      status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: orders-0
        namespace: shop
        ownerReferences: [{apiVersion: queues.example.io/v1, kind: Queue, name: orders, controller: true}]
      spec: {nodeName: a, containers: [{name: queue, image: 'queue:2'}]}
      status:
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}
        - type: Ready
          status: 'False'
          reason: ContainersNotReady
          lastTransitionTime: '2026-06-01T10:00:00Z'
        phase: Running
        containerStatuses:
        - name: queue
          ready: false
          restartCount: 9
          state: {waiting: {reason: CrashLoopBackOff}}
          lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-06-01T11:57:02Z'}}
    expect:
      verdict: stuck
      cause: setting-at-fault
      culprit: Queue shop/orders
      says: ['`spec.evictionPolicy`']
      also: [container-crashing]
  default-is-missing:
    about: It falls back on a default that does not exist.
    add:
    - apiVersion: queues.example.io/v1
      kind: QueueBroker
      metadata: {name: main, namespace: shop}
      spec: {}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T10:00:00Z'}
    change:
      Queue shop/orders:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: Failed
            message: queuebroker default not found
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: reference-missing
      culprit: QueueBroker shop/default
      says: [name `main`]
  field-unset:
    about: The message misses a field.
    change:
      Queue shop/orders:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: Failed
            message: the storage spec is missing accessMode
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: setting-at-fault
      culprit: Queue shop/orders
      says: [Set `accessMode`]
  status-is-refused:
    about: The CRD refuses the status that the controller writes.
    change:
      Queue shop/orders:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: Failed
            message: 'cannot update: Queue "orders" is invalid: status.failCount: Required value'
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: crd-does-not-fit
      culprit: CustomResourceDefinition queues.queues.example.io
  part-is-stale:
    about: It calls itself ready, while a part of it names another that is gone.
    kinds: [{apiVersion: queues.example.io/v1, kind: WorkerSet}]
    add:
    - apiVersion: queues.example.io/v1
      kind: Dispatcher
      metadata:
        name: orders-1
        namespace: shop
        ownerReferences: [{apiVersion: queues.example.io/v1, kind: Queue, name: orders, controller: true}]
      spec: {workerSetName: orders-old}
    change:
      Queue shop/orders:
        status:
          conditions:
          - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T10:00:00Z'}
    expect:
      verdict: stuck
      cause: reference-missing
      culprit: WorkerSet shop/orders-old
      says: [made afresh]
