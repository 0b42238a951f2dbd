about: The object says only that it failed. Its controller logs the kind, and not the name.
ask: why-stuck widgets.example.io shop/blue
expect: {verdict: stuck, says: [Store a valid credential]}
logs:
- {pod: widgets/widget-operator-0, lines: ['E0601 11:59:00 could not sync widget: 401 Unauthorized']}
objects:
- apiVersion: example.io/v1
  kind: Widget
  metadata: {name: blue, namespace: shop}
  status: {phase: Failed}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: widget-operator, namespace: widgets}
  spec:
    replicas: 1
    selector: {matchLabels: {app: operator}}
    template: {metadata: {labels: {app: operator}}, spec: {containers: [{name: app, image: registry.example/widget-operator}]}}
  status: {replicas: 1, readyReplicas: 1, updatedReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata: {name: widget-operator-0, namespace: widgets, labels: {app: operator}}
  spec: {containers: [{name: app, image: registry.example/widget-operator}]}
  status: &ready
    phase: Running
    conditions: [{type: Ready, status: 'True'}]
    containerStatuses: [{name: app, ready: true, restartCount: 0, state: {running: {}}}]
variants:
  another-fails-too:
    add: [{apiVersion: example.io/v1, kind: Widget, metadata: {name: red, namespace: shop}, status: {phase: Failed}}]
    expect: {verdict: stuck, never_says: [Store a valid credential]}
  relative-is-named-after-it:
    logs: []
    add:
    - apiVersion: example.io/v1
      kind: Enactment
      metadata: {name: node-1.blue}
      status: {conditions: [{type: Ready, status: 'False', reason: Failed, message: 'write /var/x: no space left on device'}]}
    expect: {verdict: stuck, culprit: Enactment node-1.blue, says: [no room left]}
  server-beside-the-operator:
    change: {Widget shop/blue: {status: {message: 'request failed: 500 Internal Server Error'}}}
    logs: [{pod: widgets/store-0, lines: ['error: write /data/index: no space left on device']}]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: store, namespace: widgets}
      spec:
        replicas: 1
        selector: {matchLabels: {app: store}}
        template: {metadata: {labels: {app: store}}, spec: {containers: [{name: app, image: registry.example/store}]}}
      status: {replicas: 1, readyReplicas: 1, updatedReplicas: 1, availableReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata: {name: store-0, namespace: widgets, labels: {app: store}}
      spec: {containers: [{name: app, image: registry.example/store}]}
      status: *ready
    expect: {verdict: stuck, culprit: Deployment widgets/store, says: [no room left]}
  another-object-owns-its-part:
    logs: []
    change: {Widget shop/blue: {status: {message: 'cannot take over: Object shop/cache is already owned by another Widget controller red'}}}
    add: [{apiVersion: example.io/v1, kind: Widget, metadata: {name: red, namespace: shop}, status: {phase: Ready}}]
    expect: {verdict: stuck, cause: claimed-twice, culprit: Widget shop/red}
  labelled-part-of-another-vendor:
    logs: []
    add:
    - apiVersion: cloud.test/v1
      kind: Bucket
      metadata: {name: files, namespace: shop, labels: {example.io/instance-name: blue}}
      status:
        conditions:
        - {type: Synced, status: Unknown}
        - {type: Recoverable, status: 'True', message: 'error creating it: quota exceeded'}
    expect: {verdict: stuck, culprit: Bucket shop/files, says: [Raise the quota]}
  update-needs-a-spare:
    logs: []
    change: {Widget shop/blue: {spec: {strategy: {maxSurge: 1}}}}
    add:
    - apiVersion: example.io/v1
      kind: Member
      metadata: {name: blue-1, namespace: shop, ownerReferences: [{apiVersion: example.io/v1, kind: Widget, name: blue, controller: true}]}
      status: {phase: Failed, message: no available host}
    expect: {verdict: stuck, says: [set `spec.strategy.maxSurge` of Widget `shop/blue` to 0]}
  operator-has-its-groups-name:
    remove: [Deployment widgets/widget-operator]
    change: {Widget shop/blue: {spec: {checks: ['status.idle']}}}
    logs: [{pod: widgets/widget-operator-0, lines: ['ERROR Widget shop/blue: failed to evaluate expression: no such key: idle']}]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: example, namespace: widgets}
      spec: {replicas: 1, selector: {matchLabels: {app: operator}}, template: {spec: {containers: [{name: app, image: app}]}}}
      status: {replicas: 1, readyReplicas: 1, updatedReplicas: 1, availableReplicas: 1}
    expect: {verdict: stuck, says: ['Guard it with `has(…)` in `spec.checks[0]`']}
  ingress-controller-logs-it:
    ask: why-stuck ingress shop/door
    logs: [{pod: widgets/widget-operator-0, lines: ['ERROR ingress shop/door: 401 Unauthorized']}]
    add:
    - {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: edge}, spec: {controller: widgets.test/ingress}}
    - {apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: door, namespace: shop}, spec: {ingressClassName: edge}}
    expect: {verdict: stuck, cause: ingress-no-address, says: [Store a valid credential]}
  needs-one-of-a-kind:
    logs: []
    kinds: [{apiVersion: example.io/v1, kind: WidgetGroup}]
    change: {Widget shop/blue: {status: {message: 'failed: found 0 widgetgroups in the namespace'}}}
    expect: {verdict: stuck, cause: reference-missing, says: [Create the WidgetGroup]}
  needs-only-one-of-a-kind:
    logs: []
    change: {Widget shop/blue: {status: {message: 'failed: multiple widgetgroups'}}}
    add:
    - {apiVersion: example.io/v1, kind: WidgetGroup, metadata: {name: a, namespace: shop}}
    - {apiVersion: example.io/v1, kind: WidgetGroup, metadata: {name: b, namespace: shop, creationTimestamp: '2026-06-01T10:00:00Z'}}
    expect: {verdict: stuck, cause: object-in-the-way, culprit: WidgetGroup shop/b}
  its-pod-is-gone:
    logs: []
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: blue.1, namespace: shop}
      involvedObject: {kind: Pod, namespace: shop, name: blue-x1, apiVersion: v1}
      reason: FailedMount
      message: 'mount: stale file handle'
      lastTimestamp: '2026-06-01T11:40:00Z'
      type: Warning
    expect: {verdict: stuck, says: ['its pod `blue-x1`, which is gone', mounted afresh]}
  target-is-of-a-custom-kind:
    logs: []
    change:
      Widget shop/blue:
        spec: {targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}
        status: {message: Deployment shop/web does not exist}
    add: [{apiVersion: canary.test/v1, kind: Canary, metadata: {name: web, namespace: shop}, spec: {template: {}}}]
    expect: {verdict: stuck, cause: reference-wrong-kind, says: [to `Canary`]}
  calls-a-pod-by-its-address:
    logs: []
    change: {Widget shop/blue: {status: {message: 'dial tcp 10.42.0.9:3000: connect: connection refused'}}}
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: runner, namespace: shop}
      spec: {containers: [{name: app, image: registry.example/runner}]}
      status: {phase: Failed, reason: Evicted, podIP: 10.42.0.9}
    expect: {verdict: stuck, culprit: Pod shop/runner}
  short-name-from-another-namespace:
    logs: []
    change: {Widget shop/blue: {spec: {host: cache}, status: {message: 'dial tcp: lookup cache on 10.96.0.10:53: no such host'}}}
    add: [{apiVersion: v1, kind: Service, metadata: {name: cache, namespace: shop}, spec: {type: ExternalName, externalName: a.example.com}}]
    expect: {verdict: stuck, says: [Write `cache.shop.svc` in `spec.host`]}
  cluster-has-another-domain:
    logs: [{pod: widgets/widget-operator-0, lines: ['ERROR shop/blue-0: lookup db.shop.svc.cluster.local on 10.96.0.10:53: no such host']}]
    add:
    - {apiVersion: v1, kind: Service, metadata: {name: db, namespace: shop}, spec: {type: ExternalName, externalName: a.example.com}}
    - {apiVersion: v1, kind: ConfigMap, metadata: {name: coredns, namespace: kube-system}, data: {Corefile: 'kubernetes k8s.test {}'}}
    expect: {verdict: stuck, says: [domain is `k8s.test`]}
  unowned-pod-is-named-for-it:
    logs: []
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: blue-runner, namespace: shop, labels: {example-runner: 'true'}}
      spec: {containers: [{name: app, image: registry.example/runner}]}
      status: {phase: Failed, reason: Evicted}
    expect: {verdict: stuck, culprit: Pod shop/blue-runner}
  cron-job-does-its-work:
    logs: []
    add:
    - apiVersion: batch/v1
      kind: CronJob
      metadata: {name: nightly, namespace: shop, labels: {widget: blue}, ownerReferences: [{apiVersion: example.io/v1, kind: Fleet, name: all}]}
      spec: {schedule: '@daily', suspend: true}
    expect: {verdict: stuck, culprit: CronJob shop/nightly}
  second-pod-of-a-helper:
    about: Only the agent on one node has the error.
    logs:
    - {pod: widgets/agent-a, lines: [started]}
    - {pod: widgets/agent-b, lines: ['error: write /data/index: no space left on device']}
    add:
    - apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: agent, namespace: widgets}
      spec:
        selector: {matchLabels: {app: agent}}
        template: {metadata: {labels: {app: agent}}, spec: &agent {containers: [{name: app, image: registry.example/agent}]}}
      status: {desiredNumberScheduled: 2, numberReady: 2, updatedNumberScheduled: 2, numberAvailable: 2}
    - {apiVersion: v1, kind: Pod, metadata: {name: agent-a, namespace: widgets, labels: {app: agent}}, spec: *agent, status: *ready}
    - {apiVersion: v1, kind: Pod, metadata: {name: agent-b, namespace: widgets, labels: {app: agent}}, spec: *agent, status: *ready}
    expect: {verdict: stuck, culprit: DaemonSet widgets/agent, says: [no room left]}
  a-run-failed-long-before:
    logs: []
    change:
      Widget shop/blue:
        status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:00:00Z', message: quota exceeded}]}
    add:
    - &report
      apiVersion: batch/v1
      kind: Job
      metadata: {name: blue-report, namespace: shop, ownerReferences: [{apiVersion: example.io/v1, kind: Widget, name: blue}]}
      spec: {activeDeadlineSeconds: 60}
      status: {conditions: [{type: Failed, status: 'True', reason: DeadlineExceeded, lastTransitionTime: '2026-05-20T10:00:00Z'}]}
    expect: {verdict: stuck, culprit: Widget shop/blue, never_says: [blue-report]}
  a-run-failed-as-it-began:
    logs: []
    change: {Widget shop/blue: {status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-05-20T10:00:05Z'}]}}}
    add: [*report]
    expect: {verdict: stuck, culprit: Job shop/blue-report}
  a-stranger-is-down-beside-the-operator:
    logs: []
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: toolbox, namespace: widgets}
      spec: {replicas: 1, selector: {matchLabels: {app: toolbox}}, template: {spec: {containers: [{name: app, image: toolbox}]}}}
      status:
        conditions: [{type: ReplicaFailure, status: 'True', reason: FailedCreate, message: 'serviceaccount "toolbox" not found'}]
    expect: {verdict: stuck, culprit: Widget shop/blue, never_says: [toolbox]}
