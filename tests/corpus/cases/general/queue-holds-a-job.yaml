about: A Job is suspended by a queue that has no quota for one of its resources.
ask: why-stuck job ci/build
expect:
  verdict: stuck
  cause: setting-at-fault
  culprit: ClusterQueue builds
  says: [spec.coveredResources, don't unsuspend it by hand]
  also: [job-suspended]
objects:
- apiVersion: batch/v1
  kind: Job
  metadata: {name: build, namespace: ci, labels: {batch.example.io/queue: main}}
  spec:
    suspend: true
    selector: {matchLabels: {job: build}}
    template: {spec: {containers: [{name: build, image: 'builder:1'}]}}
  status: {}
- apiVersion: batch.example.io/v1
  kind: Workload
  metadata:
    name: job-build
    namespace: ci
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: build, controller: true}]
  spec: {queueName: main, requests: {cpu: 1, ephemeral-storage: 6Gi}}
  status:
    conditions:
    - type: QuotaReserved
      status: 'False'
      reason: Pending
      message: 'couldn''t assign: resource ephemeral-storage unavailable in ClusterQueue'
      lastTransitionTime: '2026-06-01T10:00:00Z'
- apiVersion: batch.example.io/v1
  kind: LocalQueue
  metadata: {name: main, namespace: ci}
  spec: {clusterQueue: builds}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T10:00:00Z'}
- apiVersion: batch.example.io/v1
  kind: ClusterQueue
  metadata: {name: builds}
  spec: {coveredResources: [cpu, memory]}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T10:00:00Z'}
