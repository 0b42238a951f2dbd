about: An unmarked disabled admin is restored before its reset.
ask: rancher reset-password
expect:
  verdict: stuck
  cause: rancher-admin-unlabelled
  culprit: User user-a
  certainty: confirmed
  plan: rancher-ensure-admin+rancher-reset-password
  steps: [exec Pod cattle-system/rancher-66fb97d7c4-sq8zh, exec Pod cattle-system/rancher-66fb97d7c4-sq8zh]
kinds:
- {apiVersion: management.cattle.io/v3, kind: Cluster, namespaced: false}
- {apiVersion: management.cattle.io/v3, kind: GlobalRoleBinding, namespaced: false}
- {apiVersion: management.cattle.io/v3, kind: Setting, namespaced: false}
- {apiVersion: management.cattle.io/v3, kind: User, namespaced: false}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {app: rancher}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: rancher}
    template:
      metadata:
        labels: {app: rancher}
      spec:
        containers:
        - {name: rancher-audit-log, image: 'registry.example/app:1.0'}
        - {name: rancher, image: 'registry.example/app:1.0'}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-sq8zh
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {app: rancher, pod-template-hash: 66fb97d7c4}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-66fb97d7c4, controller: true}
  spec:
    containers:
    - {name: rancher-audit-log, image: 'registry.example/app:1.0'}
    - {name: rancher, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    podIP: 198.18.0.25
    startTime: '2026-06-01T11:59:07Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:59:07Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:59:07Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: management.cattle.io/v3
  kind: User
  enabled: false
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    labels: {team: ops}
    name: user-a
  password: fd3be0f272bc1cfb735e94f396e442448be829b5ecd07c7146433b347369b15d
  username: admin
