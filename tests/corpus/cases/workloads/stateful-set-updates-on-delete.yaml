about: A stateful set that updates on delete says why its pod is old.
ask: why-stuck sts storefront/db
expect: {verdict: healthy}
objects:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        labels: {app: db}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    serviceName: ''
    podManagementPolicy: OrderedReady
    updateStrategy: {type: OnDelete}
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
  status: {observedGeneration: 1, replicas: 1, readyReplicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: db-748c57f7db,
    updateRevision: db-748c57f7db, collisionCount: 0, availableReplicas: 1}
- apiVersion: apps/v1
  kind: ControllerRevision
  metadata:
    name: db-748c57f7db
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: db, controller.kubernetes.io/hash: 748c57f7db}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}
  data:
    spec:
      template:
        $patch: replace
        metadata:
          labels: {app: db}
        spec:
          containers:
          - {image: 'registry.example/app:1.0', name: app}
          restartPolicy: Always
  revision: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: db, apps.kubernetes.io/pod-index: '0', controller-revision-hash: db-748c57f7db, statefulset.kubernetes.io/pod-name: db-0}
    ownerReferences:
    - {apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
    hostname: db-0
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.56
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  healthy:
    change:
      StatefulSet storefront/db:
        metadata: {generation: 2}
        spec:
          template:
            metadata:
              annotations: {version: '2'}
        status: {updatedReplicas: null, observedGeneration: 2, updateRevision: db-7684f49bbd}
    add:
    - apiVersion: apps/v1
      kind: ControllerRevision
      metadata:
        name: db-7684f49bbd
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: db, controller.kubernetes.io/hash: 7684f49bbd}
        ownerReferences:
        - {apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}
      data:
        spec:
          template:
            $patch: replace
            metadata:
              annotations: {version: '2'}
              labels: {app: db}
            spec:
              containers:
              - {image: 'registry.example/app:1.0', name: app}
              restartPolicy: Always
      revision: 2
    expect:
      verdict: healthy
      says: ['`OnDelete`']
