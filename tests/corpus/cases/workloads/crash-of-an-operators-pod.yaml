about: A database pod exits without a word, and its operator says that the disk is full.
ask: why-stuck pod shop/pg-1
expect:
  verdict: stuck
  culprit: Cluster shop/pg
  also: [container-crashing]
  says: [Not enough disk space, '`spec.storage.size`']
objects:
- apiVersion: db.example.io/v1
  kind: Cluster
  metadata: {name: pg, namespace: shop}
  spec:
    instances: 1
    storage: {size: 10Gi}
  status: {phase: Not enough disk space, readyInstances: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: pg-1
    namespace: shop
    creationTimestamp: '2026-06-01T11:40:00Z'
    ownerReferences:
    - {apiVersion: db.example.io/v1, kind: Cluster, name: pg, controller: true}
  spec:
    containers:
    - name: app
      image: postgres:16
      volumeMounts:
      - {name: data, mountPath: /var/lib/postgresql}
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: pg-1}
    nodeName: node-1
  status:
    phase: Running
    startTime: '2026-06-01T11:40:00Z'
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:40:00Z'}
    containerStatuses:
    - name: app
      ready: false
      restartCount: 7
      state:
        waiting: {reason: CrashLoopBackOff}
      lastState:
        terminated: {exitCode: 4, reason: Error, startedAt: '2026-06-01T11:57:57Z', finishedAt: '2026-06-01T11:58:00Z'}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: pg-1
    namespace: shop
    ownerReferences:
    - {apiVersion: db.example.io/v1, kind: Cluster, name: pg, controller: true}
  spec:
    accessModes: [ReadWriteOnce]
    storageClassName: ssd
    resources:
      requests: {storage: 10Gi}
  status:
    phase: Bound
    capacity: {storage: 10Gi}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: ssd}
  provisioner: disk.csi.example.com
  allowVolumeExpansion: true
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    labels: {kubernetes.io/hostname: node-1}
  spec: {}
  status:
    allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-02T12:00:00Z', reason: KubeletReady}
variants:
  owner-only-waits:
    about: An owner that knows no more than the pod does not lead.
    change:
      Cluster shop/pg:
        status: {phase: Waiting for the instances to become active}
    expect: {verdict: stuck, cause: container-crashing, culprit: Pod shop/pg-1, certainty: likely}
  log-names-the-volume:
    about: The log says which disk is full.
    change:
      Cluster shop/pg:
        status: {phase: Waiting for the instances to become active}
    logs:
    - pod: shop/pg-1
      lines: ['PANIC: could not write to file "/var/lib/postgresql/data/pg_wal/xlogtemp.31": No space left on device']
    expect:
      verdict: stuck
      cause: volume-full
      culprit: PersistentVolumeClaim shop/pg-1
      certainty: confirmed
      says: [(10Gi) is full, Raise its size in Cluster `pg`]
  volume-cannot-grow:
    about: The class forbids expansion.
    change:
      Cluster shop/pg:
        status: {phase: Waiting for the instances to become active}
      StorageClass ssd: {allowVolumeExpansion: false}
    logs:
    - pod: shop/pg-1
      lines: ['PANIC: could not write to file "/var/lib/postgresql/data/pg_wal/xlogtemp.31": No space left on device']
    expect:
      verdict: stuck
      cause: volume-full
      says: [does not allow expansion]
