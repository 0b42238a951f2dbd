about: The field or object that an error is about is not the first one that resembles it.
ask: why-stuck widget.acme.io shop/cart
expect: {says: ['in `spec.plan.slow.steps[1]` of'], never_says: ['Correct `spec.plan.steps']}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: acme-operator, namespace: acme}
  spec:
    replicas: 1
    selector: {matchLabels: {app: acme-operator}}
    template: {spec: {containers: [{name: main, image: 'registry.example.com/acme:1'}]}}
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1, updatedReplicas: 1}
- apiVersion: acme.io/v1
  kind: Widget
  metadata: {name: cart, namespace: shop, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {plan: {slow: {steps: [{setShare: 10}, {}]}}}
  status:
    conditions:
    - type: Ready
      status: 'False'
      reason: Failed
      lastTransitionTime: '2026-06-01T10:00:00Z'
      message: 'spec.plan.steps[1]: Invalid value: "": a step needs setShare or pause'
variants:
  error-has-another-id:
    change:
      Widget shop/cart:
        spec: {poolId: 90}
        status: {conditions: {0: {message: 'status 404: no pool found with identifier 87'}}}
    expect: {verdict: stuck, never_says: [spec.poolId]}
  error-has-that-id:
    change:
      Widget shop/cart:
        spec: {poolId: 90}
        status: {conditions: {0: {message: 'status 404: no pool found with identifier 90'}}}
    expect: {verdict: stuck, says: [spec.poolId]}
  name-and-not-version:
    change:
      Widget shop/cart:
        spec: {chart: repo/cart, version: 1.2.3}
        status: {conditions: {0: {message: 'failed to get chart version: no chart name found'}}}
    expect: {says: ['in `spec.chart` of']}
  holds-no-credential:
    change:
      Widget shop/cart:
        status: {conditions: {0: {message: '401 Unauthorized'}}}
    expect: {verdict: stuck, never_says: [credential in Widget]}
  server-publishes-the-credential:
    change:
      Widget shop/cart:
        spec: {hubRef: {name: main}}
        status: {conditions: {0: {message: '401 Unauthorized'}}}
    add:
    - {apiVersion: v1, kind: Secret, metadata: {name: hub-admin, namespace: shop}}
    - apiVersion: acme.io/v1
      kind: Hub
      metadata: {name: main, namespace: shop}
      status: {secretRef: {name: hub-admin}, conditions: [{type: Ready, status: 'True'}]}
    expect: {verdict: stuck, culprit: Secret shop/hub-admin}
  namespaced-twin-is-meant:
    change:
      Widget shop/cart:
        spec: {loginRef: {name: db}}
        status: {conditions: {0: {message: 'WidgetLogin.acme.io "db" not found'}}}
    add:
    - {apiVersion: acme.io/v1, kind: ClusterWidgetLogin, metadata: {name: other}}
    - {apiVersion: acme.io/v1, kind: WidgetLogin, metadata: {name: db, namespace: default}}
    expect: {cause: reference-wrong-namespace, never_says: [Create ClusterWidgetLogin]}
  address-is-in-a-config-map:
    change:
      Widget shop/cart:
        spec: {configMapRef: {name: bus}}
        status: {conditions: {0: {message: 'client has run out of available brokers to talk to'}}}
    add: [{apiVersion: v1, kind: ConfigMap, metadata: {name: bus, namespace: shop}, data: {servers: 'bus.infra:9092'}}]
    expect: {verdict: stuck, culprit: ConfigMap shop/bus, says: [key `servers`]}
  either-of-two-addresses:
    change:
      Widget shop/cart:
        spec: {configMapRef: {name: bus}}
        status: {conditions: {0: {message: 'client has run out of available brokers to talk to'}}}
    add: [{apiVersion: v1, kind: ConfigMap, metadata: {name: bus, namespace: shop}, data: {a: 'a.infra:9092', b: 'b.infra:80'}}]
    expect: {verdict: stuck, culprit: Widget shop/cart}
  agent-is-kept-off-the-node:
    change:
      Widget shop/cart:
        status: {conditions: {0: {message: 'no acme-agent on node node-2'}}}
    add:
    - {apiVersion: v1, kind: Node, metadata: {name: node-2}, spec: {taints: [{key: batch, effect: NoSchedule}]}}
    - &agent
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: acme-agent, namespace: acme}
      spec:
        selector: {matchLabels: {app: acme-agent}}
        template: {spec: {containers: [{name: main, image: 'registry.example.com/agent:1'}]}}
      status: {desiredNumberScheduled: 1, numberReady: 1, numberAvailable: 1, updatedNumberScheduled: 1}
    expect: {cause: node-agent-failing, culprit: DaemonSet acme/acme-agent}
  agent-may-run-there:
    change:
      Widget shop/cart:
        status: {conditions: {0: {message: 'no acme-agent on node node-2'}}}
    add: [{apiVersion: v1, kind: Node, metadata: {name: node-2}}, *agent]
    expect: {verdict: stuck, culprit: Widget shop/cart}
  scheduler-is-relayed:
    change:
      Widget shop/cart:
        spec: {affinity: {podAntiAffinity: {topologyKey: zone}}}
        status: {conditions: {0: {message: &refusal "0/1 nodes are available: 1 node(s) didn't match pod anti-affinity rules."}}}
    add:
    - {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {conditions: [{type: Ready, status: 'True'}]}}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: cart-0
        namespace: shop
        creationTimestamp: '2026-06-01T10:00:00Z'
        ownerReferences: [{apiVersion: acme.io/v1, kind: Widget, name: cart, controller: true}]
      spec: {containers: [{name: main, image: 'registry.example.com/main:1'}]}
      status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: *refusal}]}
    expect: {cause: scheduling-pod-affinity, never_says: ['Change `spec']}
