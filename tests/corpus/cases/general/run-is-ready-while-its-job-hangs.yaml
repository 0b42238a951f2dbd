about: A run calls itself Ready, while the Job that does its work never ends.
ask: why-stuck export.acme.io shop/nightly
expect: {verdict: stuck, cause: job-sidecar-running, culprit: Job shop/nightly-1}
objects:
- apiVersion: acme.io/v1
  kind: Export
  metadata: {name: nightly, namespace: shop, creationTimestamp: '2026-06-01T10:00:00Z'}
  spec: {}
  status:
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: nightly-1
    namespace: shop
    creationTimestamp: '2026-06-01T10:00:00Z'
    ownerReferences: [{apiVersion: acme.io/v1, kind: Export, name: nightly, controller: true}]
  spec:
    selector: {matchLabels: {job-name: nightly-1}}
    template: {spec: {containers: [{name: main, image: 'registry.example.com/main:1'}]}}
  status: {active: 1, startTime: '2026-06-01T10:00:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: nightly-1-a
    namespace: shop
    creationTimestamp: '2026-06-01T10:00:00Z'
    labels: {job-name: nightly-1}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: nightly-1, controller: true}]
  spec:
    nodeName: node-1
    restartPolicy: Never
    containers: [{name: main, image: 'registry.example.com/main:1'}, {name: proxy, image: 'registry.example.com/proxy:1'}]
  status:
    phase: Running
    conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-06-01T10:05:00Z'}]
    containerStatuses:
    - {name: main, ready: false, state: {terminated: {exitCode: 0, reason: Completed, finishedAt: '2026-06-01T10:05:00Z'}}}
    - {name: proxy, ready: true, state: {running: {startedAt: '2026-06-01T10:00:00Z'}}}
- {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {conditions: [{type: Ready, status: 'True'}]}}
variants:
  only-labelled:
    change: {Job shop/nightly-1: {metadata: {ownerReferences: null, labels: {acme.io/export: nightly}}}}
    expect: {verdict: stuck, cause: job-sidecar-running}
  still-at-work:
    change:
      Pod shop/nightly-1-a:
        status:
          conditions: [{type: Ready, status: 'True'}]
          containerStatuses: {0: {ready: true, state: {terminated: null, running: {startedAt: '2026-06-01T10:00:00Z'}}}}
    expect: {verdict: progressing}
  done:
    remove: [Pod shop/nightly-1-a]
    change: {Job shop/nightly-1: {status: {active: null, succeeded: 1, conditions: [{type: Complete, status: 'True'}]}}}
    expect: {verdict: healthy}
  failed-job-is-not-run-again-by-hand:
    ask: why-stuck job shop/nightly-1
    remove: [Pod shop/nightly-1-a]
    change:
      Job shop/nightly-1:
        status: {active: null, conditions: [{type: Failed, status: 'True', reason: BackoffLimitExceeded, lastTransitionTime: '2026-06-01T11:00:00Z'}]}
    expect: {verdict: stuck, says: [through its owner], never_says: [run-job]}
  proxy-misses-the-finished-program:
    logs: [{pod: shop/nightly-1-a, container: proxy, lines: ['ERROR dial tcp 127.0.0.1:8080: connect: connection refused']}]
    change:
      Pod shop/nightly-1-a:
        spec: {containers: {1: {readinessProbe: {httpGet: {path: /ready, port: 8012}}}}}
        status: {containerStatuses: {1: {ready: false}}}
    expect: {verdict: stuck, cause: job-sidecar-running}
