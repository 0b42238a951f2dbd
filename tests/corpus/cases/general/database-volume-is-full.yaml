about: An operator says that the disk is full, while its pod only crashes.
ask: why-stuck cluster.postgresql.cnpg.io database/pg
expect:
  verdict: stuck
  cause: setting-at-fault
  culprit: Cluster database/pg
  says: [a disk is full, '`spec.storage.size`']
  also: [container-crashing]
objects:
- apiVersion: postgresql.cnpg.io/v1
  kind: Cluster
  metadata: {name: pg, namespace: database}
  spec: {instances: 1, storage: {size: 10Gi, storageClass: standard}}
  status:
    phase: Not enough disk space
    phaseReason: Insufficient disk space detected in one or more pods is preventing PostgreSQL from running. Please verify your storage
      settings.
    instances: 1
    conditions:
    - type: Ready
      status: 'False'
      reason: ClusterIsNotReady
      message: Cluster Is Not Ready
      lastTransitionTime: '2026-06-01T10:00:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: pg-1
    namespace: database
    ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: pg, controller: true}]
  spec: {nodeName: a, containers: [{name: postgres, image: 'postgresql:17'}]}
  status:
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}
    - type: Ready
      status: 'False'
      reason: ContainersNotReady
      lastTransitionTime: '2026-06-01T10:00:00Z'
    phase: Running
    containerStatuses:
    - name: postgres
      ready: false
      restartCount: 31
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState:
        terminated:
          exitCode: 4
          reason: Error
          startedAt: '2026-06-01T11:57:00Z'
          finishedAt: '2026-06-01T11:57:02Z'
- apiVersion: v1
  kind: Node
  metadata: {name: a}
  spec: {}
  status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:00:00Z'}]}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: standard}
  provisioner: disk.example.com
  allowVolumeExpansion: true
variants:
  owner-only-waits:
    about: An owner that only waits gives way to its pod.
    change:
      Cluster database/pg: {status: {phase: Waiting for the instances to become active, phaseReason: null}}
    expect: {verdict: stuck, cause: container-crashing, culprit: Pod database/pg-1}
