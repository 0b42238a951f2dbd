about: A pod of a group asks for a scheduler that nothing runs.
ask: why-stuck podgroups.example.com shop/batch
expect: {verdict: stuck, culprit: Pod shop/worker, says: [scheduler `gnag`]}
objects:
- {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {allocatable: {pods: '110'}, conditions: [{type: Ready, status: 'True'}]}}
- apiVersion: example.com/v1
  kind: PodGroup
  metadata: {name: batch, namespace: shop}
  status: {conditions: [{type: Unschedulable, status: 'True', message: too few members}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: worker, namespace: shop, annotations: {example.com/group: batch}}
  spec: {schedulerName: gnag, containers: [{name: app, image: 'registry.example/app:1'}]}
  status: {phase: Pending}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: scheduler, namespace: system}
  spec: {template: {spec: {containers: [{name: app, image: 'registry.example/app:1', args: [--scheduler-name=gang]}]}}}
variants:
  that-scheduler-runs:
    change: {Pod shop/worker: {spec: {schedulerName: gang}}}
    expect: {verdict: stuck, culprit: PodGroup shop/batch}
