about: A composite waits for a part that is Ready.
ask: why-stuck xstore.acme.io main
expect: {verdict: stuck, cause: crossplane-parts-not-marked-ready, culprit: Composition store, certainty: likely}
objects:
- {apiVersion: apiextensions.crossplane.io/v1, kind: Composition, metadata: {name: store}, spec: {mode: Pipeline}}
- apiVersion: acme.io/v1
  kind: XStore
  metadata: {name: main, creationTimestamp: '2026-06-01T09:00:00Z'}
  spec:
    compositionRef: {name: store}
    resourceRefs: [{apiVersion: cloud.example.com/v1, kind: Disk, name: main-a}]
  status:
    conditions:
    - {type: Synced, status: 'True', lastTransitionTime: '2026-06-01T09:00:00Z'}
    - {type: Ready, status: 'False', reason: Creating, message: 'Unready resources: disk', lastTransitionTime: '2026-06-01T09:00:00Z'}
- apiVersion: cloud.example.com/v1
  kind: Disk
  metadata: {name: main-a, creationTimestamp: '2026-06-01T09:00:00Z'}
  status:
    conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T09:05:00Z'}]
variants:
  part-fails:
    change: {Disk main-a: {status: {conditions: {0: {status: 'False', reason: Failed, message: quota exceeded}}}}}
    expect: {verdict: stuck, culprit: Disk main-a}
  part-fails-for-an-unknown-reason:
    change: {Disk main-a: {status: {conditions: {0: {status: 'False', reason: Failed, message: failed to spin the platter up}}}}}
    expect: {verdict: stuck, culprit: Disk main-a}
