about: Changes that lose something are declined or high risk.
ask: restart pod bare -n storefront
expect: {verdict: healthy, cause: workload-change-declined, culprit: Pod storefront/bare, certainty: confirmed}
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: bare
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: bare}
    annotations: {sandbox.unstuck/hold: 'true'}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.64
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  secret-missing:
    ask: restart web -n storefront
    remove: [Pod storefront/bare]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: web}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              envFrom:
              - secretRef: {name: db}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-79df67d7c6" has successfully progressed.}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-79df67d7c6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: web, pod-template-hash: 79df67d7c6}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web, pod-template-hash: 79df67d7c6}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 79df67d7c6}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              envFrom:
              - secretRef: {name: db}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-79df67d7c6-r7ll6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: web, pod-template-hash: 79df67d7c6}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-79df67d7c6, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: db}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.65
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:10Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: healthy, cause: secret-missing, culprit: Secret storefront/db, certainty: confirmed}
  scale:
    ask: scale sts db 1 -n storefront
    remove: [Pod storefront/bare]
    add:
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: db, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: db}
        template:
          metadata:
            labels: {app: db}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        volumeClaimTemplates:
        - kind: PersistentVolumeClaim
          apiVersion: v1
          metadata: {name: data}
          spec:
            accessModes: [ReadWriteOnce]
            resources:
              requests: {storage: 1Gi}
            volumeMode: Filesystem
          status: {phase: Pending}
        serviceName: ''
        podManagementPolicy: OrderedReady
        updateStrategy:
          type: RollingUpdate
          rollingUpdate: {partition: 0}
        persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Delete}
      status: {observedGeneration: 1, replicas: 1, currentReplicas: 1, updatedReplicas: 1, currentRevision: db-748c57f7db,
        updateRevision: db-748c57f7db, collisionCount: 0, availableReplicas: 0}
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
        volumes:
        - name: data
          persistentVolumeClaim: {claimName: data-db-0}
        - name: kube-api-access-gbhd6
          projected:
            sources:
            - serviceAccountToken: {expirationSeconds: 3607, path: token}
            - configMap:
                name: kube-root-ca.crt
                items:
                - {key: ca.crt, path: ca.crt}
            - downwardAPI:
                items:
                - path: namespace
                  fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
            defaultMode: 420
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        hostname: db-0
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, observedGeneration: 1, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: Unschedulable,
          message: '0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found'}
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data-db-0
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: db}
        finalizers: [kubernetes.io/pvc-protection]
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
        volumeMode: Filesystem
      status: {phase: Pending}
    - apiVersion: v1
      kind: Event
      metadata: {name: db-0.18f5a1cbc121b4d5, namespace: storefront, creationTimestamp: '2026-06-01T11:59:09Z'}
      involvedObject: {kind: Pod, namespace: storefront, name: db-0, apiVersion: v1}
      reason: FailedScheduling
      message: '0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found'
      type: Warning
      eventTime: '2026-06-01T11:59:09.695021Z'
      action: Scheduling
    expect:
      verdict: stuck
      cause: requested
      culprit: StatefulSet storefront/db
      certainty: confirmed
      plan: scale
      steps: [patch StatefulSet storefront/db]
      says: [claims are deleted]
