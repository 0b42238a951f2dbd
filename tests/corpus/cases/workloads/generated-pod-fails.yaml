about: What an operator generates is not the place to make a change.
ask: why-stuck pod shop/orders-0
expect: {cause: container-crashing, culprit: Queue shop/orders, says: [which is generated]}
logs: [{pod: shop/orders-0, container: main, lines: ["ERROR the 'store.path' property is not set"]}]
objects:
- {apiVersion: acme.io/v1, kind: Queue, metadata: {name: orders, namespace: shop}, spec: {size: 1}}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: orders-conf
    namespace: shop
    ownerReferences: &owner [{apiVersion: acme.io/v1, kind: Queue, name: orders, controller: true}]
  data: {main.properties: store.path=}
- apiVersion: v1
  kind: Pod
  metadata: {name: orders-0, namespace: shop, creationTimestamp: '2026-06-01T10:00:00Z', ownerReferences: *owner}
  spec:
    nodeName: node-1
    containers: [{name: main, image: 'registry.example.com/main:1', volumeMounts: [{name: conf, mountPath: /conf}]}]
    volumes: [{name: conf, configMap: {name: orders-conf}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:00:00Z'}]
    containerStatuses:
    - name: main
      ready: false
      restartCount: 9
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState: {terminated: {exitCode: 1, reason: Error, finishedAt: '2026-06-01T11:58:00Z'}}
- {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {conditions: [{type: Ready, status: 'True'}]}}
variants:
  hand-made-settings:
    change: {ConfigMap shop/orders-conf: {metadata: {ownerReferences: null}}}
    expect: {cause: container-crashing, culprit: ConfigMap shop/orders-conf}
  file-is-missing:
    logs: [{pod: shop/orders-0, container: main, lines: ['Error: open /run/agent/a.yaml: no such file or directory']}]
    expect: {says: [suit the release of its operator], never_says: [Correct the path]}
  file-could-not-be-made:
    logs:
    - pod: shop/orders-0
      container: main
      lines: ['Error: mkdir /data/log: permission denied', 'Error: open /data/log/a: no such file or directory']
    expect: {says: [fsGroup]}
  log-names-a-missing-secret:
    logs: &no-token [{pod: shop/orders-0, container: main, lines: ['Error: secrets "orders-token" not found']}]
    expect: {cause: secret-missing, culprit: Secret shop/orders-token, certainty: likely}
  that-secret-exists:
    logs: *no-token
    add: [{apiVersion: v1, kind: Secret, metadata: {name: orders-token, namespace: shop}}]
    expect: {cause: container-crashing}
  login-file-is-no-address:
    change: {ConfigMap shop/orders-conf: {data: {.netrc: machine git.example.com}}}
    logs:
    - pod: shop/orders-0
      container: main
      lines: ['Error: Get "https://git.example.com/a": x509: certificate signed by unknown authority']
    expect: {cause: dependency-unreachable, never_says: [.netrc]}
  another-object-names-the-missing-claim:
    add: [{apiVersion: acme.io/v1, kind: Shelf, metadata: {name: old, namespace: shop}, spec: {pvcName: old-data}}]
    change:
      Pod shop/orders-0:
        spec: {nodeName: null, volumes: [{name: conf, persistentVolumeClaim: {claimName: old-data}}]}
        status: {phase: Pending, containerStatuses: null}
    expect: {cause: pvc-missing, culprit: Shelf shop/old, says: ['`spec.pvcName`']}
  pull-without-a-login:
    change:
      Pod shop/orders-0:
        status:
          phase: Pending
          containerStatuses: [{name: main, state: {waiting: {reason: ErrImagePull, message: 'pull access denied'}}}]
    expect: {cause: image-pull-denied, says: [or its ServiceAccount], never_says: [have not expired]}
  missing-secret-is-about-another-namespace:
    logs: [{pod: shop/orders-0, container: main, lines: ['level=error namespace=lab secrets "token" not found']}]
    expect: {cause: container-crashing}
