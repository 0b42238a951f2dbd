about: A database crashes on a full volume, and is asked about as a Deployment.
ask: why-stuck deploy db/pg
expect:
  verdict: stuck
  cause: volume-full
  culprit: PersistentVolumeClaim db/data-pg-0
  plan: expand-claim
  says: [StatefulSet `db/pg` has, (20Gi) is full, It can grow, from 20Gi to 30Gi, stopgap, '`volumeClaimTemplates`']
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    allocatable: {cpu: '8', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True'}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: pg, namespace: db, generation: 1}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: pg}
    template:
      metadata:
        labels: {app: pg}
      spec:
        containers:
        - name: app
          image: postgres:16
          volumeMounts:
          - {name: data, mountPath: /var/lib/postgresql/data}
    volumeClaimTemplates:
    - metadata: {name: data}
  status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 0}
- apiVersion: v1
  kind: Pod
  metadata:
    name: pg-0
    namespace: db
    creationTimestamp: '2026-05-30T12:00:00Z'
    labels: {app: pg, controller-revision-hash: pg-7d}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: pg, controller: true}
  spec:
    nodeName: node-1
    containers:
    - name: app
      image: postgres:16
      volumeMounts:
      - {name: data, mountPath: /var/lib/postgresql/data}
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: data-pg-0}
  status:
    phase: Running
    conditions:
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:20:00Z'}
    containerStatuses:
    - name: app
      ready: false
      restartCount: 7
      state:
        waiting: {reason: CrashLoopBackOff}
      lastState:
        terminated: {reason: Error, exitCode: 1, finishedAt: '2026-06-01T11:58:00Z'}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-pg-0, namespace: db}
  spec:
    storageClassName: ssd
    resources:
      requests: {storage: 20Gi}
  status:
    phase: Bound
    capacity: {storage: 20Gi}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: ssd}
  provisioner: disk.csi.example.com
  allowVolumeExpansion: true
logs:
- pod: db/pg-0
  lines: ['PANIC: could not write to file "/var/lib/postgresql/data/pg_wal/xlogtemp.31": No space left on device']
variants:
  the-claim:
    about: Being Bound is not all.
    ask: why-stuck pvc db/data-pg-0
    expect: {verdict: healthy, degraded: true, cause: volume-full, plan: expand-claim}
  triage:
    about: The claim is the root cause.
    ask: triage db
    expect:
      rows: [volume-full]
  cannot-grow:
    about: Its class allows no expansion.
    add:
    - apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: ssd}
      provisioner: disk.csi.example.com
      allowVolumeExpansion: false
    expect:
      verdict: stuck
      cause: volume-full
      look_alike_of: volume-full
      says: [StorageClass `ssd` does not allow expansion]
  another-disk:
    about: The log does not say which disk.
    logs:
    - pod: db/pg-0
      lines: ['FATAL: could not write lock file: No space left on device']
    expect: {verdict: stuck, cause: volume-full, certainty: likely, withheld: proved, look_alike_of: volume-full}
  quota-is-tight:
    about: The larger claim would be refused.
    add:
    - apiVersion: v1
      kind: ResourceQuota
      metadata: {name: team, namespace: db}
      spec:
        hard: {requests.storage: 25Gi}
      status:
        hard: {requests.storage: 25Gi}
        used: {requests.storage: 20Gi}
    expect: {verdict: stuck, cause: volume-full, withheld: cures}
  filling:
    about: It still runs, and an event warns.
    logs: []
    change:
      StatefulSet db/pg:
        status: {readyReplicas: 1}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: pg-0
        namespace: db
        creationTimestamp: '2026-05-30T12:00:00Z'
        labels: {app: pg, controller-revision-hash: pg-7d}
        ownerReferences:
        - {apiVersion: apps/v1, kind: StatefulSet, name: pg, controller: true}
      spec:
        nodeName: node-1
        containers:
        - name: app
          image: postgres:16
          volumeMounts:
          - {name: data, mountPath: /var/lib/postgresql/data}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data-pg-0}
      status:
        phase: Running
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}
        containerStatuses:
        - name: app
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:20:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: data-pg-0.volumeconditionabnormal, namespace: db}
      involvedObject: {kind: PersistentVolumeClaim, name: data-pg-0, namespace: db}
      type: Warning
      reason: VolumeConditionAbnormal
      message: 'Volume is almost full: 93% of its space is used'
      firstTimestamp: '2026-06-01T11:30:00Z'
      lastTimestamp: '2026-06-01T11:58:00Z'
    expect:
      verdict: healthy
      degraded: true
      cause: volume-filling
      plan: expand-claim
      says: [93%, (20Gi)]
  filling-in-triage:
    about: It is listed.
    ask: triage
    logs: []
    change:
      StatefulSet db/pg:
        status: {readyReplicas: 1}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: pg-0
        namespace: db
        creationTimestamp: '2026-05-30T12:00:00Z'
        labels: {app: pg, controller-revision-hash: pg-7d}
        ownerReferences:
        - {apiVersion: apps/v1, kind: StatefulSet, name: pg, controller: true}
      spec:
        nodeName: node-1
        containers:
        - name: app
          image: postgres:16
          volumeMounts:
          - {name: data, mountPath: /var/lib/postgresql/data}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data-pg-0}
      status:
        phase: Running
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}
        containerStatuses:
        - name: app
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:20:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: data-pg-0.volumeconditionabnormal, namespace: db}
      involvedObject: {kind: PersistentVolumeClaim, name: data-pg-0, namespace: db}
      type: Warning
      reason: VolumeConditionAbnormal
      message: 'Volume is almost full: 93% of its space is used'
      firstTimestamp: '2026-06-01T11:30:00Z'
      lastTimestamp: '2026-06-01T11:58:00Z'
    expect:
      rows: [volume-filling]
  filling-and-cannot-grow:
    about: Only advice is left.
    logs: []
    change:
      StatefulSet db/pg:
        status: {readyReplicas: 1}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: pg-0
        namespace: db
        creationTimestamp: '2026-05-30T12:00:00Z'
        labels: {app: pg, controller-revision-hash: pg-7d}
        ownerReferences:
        - {apiVersion: apps/v1, kind: StatefulSet, name: pg, controller: true}
      spec:
        nodeName: node-1
        containers:
        - name: app
          image: postgres:16
          volumeMounts:
          - {name: data, mountPath: /var/lib/postgresql/data}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data-pg-0}
      status:
        phase: Running
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}
        containerStatuses:
        - name: app
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:20:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: data-pg-0.volumeconditionabnormal, namespace: db}
      involvedObject: {kind: PersistentVolumeClaim, name: data-pg-0, namespace: db}
      type: Warning
      reason: VolumeConditionAbnormal
      message: 'Volume is almost full: 93% of its space is used'
      firstTimestamp: '2026-06-01T11:30:00Z'
      lastTimestamp: '2026-06-01T11:58:00Z'
    - apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: {name: ssd}
      provisioner: disk.csi.example.com
      allowVolumeExpansion: false
    expect: {verdict: healthy, degraded: true, cause: volume-filling, look_alike_of: volume-filling}
  warning-is-old:
    about: It has not been repeated.
    logs: []
    change:
      StatefulSet db/pg:
        status: {readyReplicas: 1}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: pg-0
        namespace: db
        creationTimestamp: '2026-05-30T12:00:00Z'
        labels: {app: pg, controller-revision-hash: pg-7d}
        ownerReferences:
        - {apiVersion: apps/v1, kind: StatefulSet, name: pg, controller: true}
      spec:
        nodeName: node-1
        containers:
        - name: app
          image: postgres:16
          volumeMounts:
          - {name: data, mountPath: /var/lib/postgresql/data}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data-pg-0}
      status:
        phase: Running
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}
        containerStatuses:
        - name: app
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:20:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: data-pg-0.volumeconditionabnormal, namespace: db}
      involvedObject: {kind: PersistentVolumeClaim, name: data-pg-0, namespace: db}
      type: Warning
      reason: VolumeConditionAbnormal
      message: 'Volume is almost full: 93% of its space is used'
      firstTimestamp: '2026-06-01T11:30:00Z'
      lastTimestamp: '2026-06-01T11:05:00Z'
    expect:
      verdict: healthy
      says: [Looked at its status]
  backend-was-full:
    about: That was about the pool.
    logs: []
    change:
      StatefulSet db/pg:
        status: {readyReplicas: 1}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: pg-0
        namespace: db
        creationTimestamp: '2026-05-30T12:00:00Z'
        labels: {app: pg, controller-revision-hash: pg-7d}
        ownerReferences:
        - {apiVersion: apps/v1, kind: StatefulSet, name: pg, controller: true}
      spec:
        nodeName: node-1
        containers:
        - name: app
          image: postgres:16
          volumeMounts:
          - {name: data, mountPath: /var/lib/postgresql/data}
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data-pg-0}
      status:
        phase: Running
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:20:00Z'}
        containerStatuses:
        - name: app
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:20:00Z'}
    - apiVersion: v1
      kind: Event
      metadata: {name: data-pg-0.provisioningfailed, namespace: db}
      involvedObject: {kind: PersistentVolumeClaim, name: data-pg-0, namespace: db}
      type: Warning
      reason: ProvisioningFailed
      message: not enough space in pool
      firstTimestamp: '2026-06-01T11:30:00Z'
      lastTimestamp: '2026-06-01T11:58:00Z'
    expect:
      verdict: healthy
      says: [Looked at its status]
  asked-for:
    about: A size is typed.
    ask: expand db/data-pg-0 50Gi
    expect:
      verdict: healthy
      plan: expand-claim
      says: [from 20Gi to 50Gi, '"undoable": "no"']
  no-such-workload:
    about: No kind has that name.
    ask: why-stuck deploy db/mysql
    expect: {verdict: not-found}
  part-of-a-share:
    about: The size of the claim is only a number.
    change:
      StorageClass ssd:
        provisioner: nfs.csi.k8s.io
    expect:
      verdict: stuck
      cause: volume-full
      look_alike_of: volume-full
      withheld: cures
      says: [part of a share]
  grew-a-moment-ago:
    about: It filled again at once.
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: grown, namespace: db}
      involvedObject: {kind: PersistentVolumeClaim, name: data-pg-0, namespace: db}
      type: Normal
      reason: FileSystemResizeSuccessful
      lastTimestamp: '2026-06-01T11:15:00Z'
    expect:
      verdict: stuck
      cause: volume-full
      look_alike_of: volume-full
      withheld: cures
      says: [a short while ago]
  driver-has-no-room:
    about: The pool behind it is full too.
    change:
      PersistentVolumeClaim db/data-pg-0:
        spec: {volumeName: pv-1}
    add:
    - apiVersion: v1
      kind: PersistentVolume
      metadata: {name: pv-1}
      spec: {csi: {driver: disk.csi.example.com}, claimRef: {name: data-pg-0, namespace: db}}
      status: {phase: Bound}
    - apiVersion: disks.example.com/v1
      kind: Volume
      metadata: {name: pv-1}
      status: {conditions: [{type: Scheduled, status: 'False', message: the pool is full}]}
    expect:
      verdict: stuck
      cause: volume-full
      look_alike_of: volume-full
      withheld: cures
      says: [the pool is full]
  out-of-watches:
    about: The node has no watches left.
    logs:
    - pod: db/pg-0
      lines: ['FATAL cannot watch /var/lib/postgresql/data/x: No space left on device']
    expect:
      verdict: stuck
      cause: volume-full
      look_alike_of: volume-full
      withheld: proved
      says: [other than the claim]
  resize-was-refused:
    about: The request was lowered again after a refusal.
    change:
      PersistentVolumeClaim db/data-pg-0:
        status: {allocatedResourceStatuses: {storage: ControllerResizeInfeasible}}
    expect:
      verdict: stuck
      cause: volume-full
      look_alike_of: volume-full
      withheld: cures
      says: [has not ended]
  stateful-set-is-generated:
    ask: why-stuck sts db/pg
    add: [{apiVersion: example.com/v1, kind: Store, metadata: {name: main, namespace: db}, spec: {}}]
    change: {StatefulSet db/pg: {metadata: {ownerReferences: [{apiVersion: example.com/v1, kind: Store, name: main, controller: true}]}}}
    expect: {cause: volume-full, plan: expand-claim, says: [Set 30Gi for it in Store `main`], never_says: [In Git]}
