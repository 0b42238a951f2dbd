about: A renamed admin never gets a twin.
ask: rancher ensure-admin
expect: {verdict: stuck, cause: rancher-admin-renamed, culprit: User user-a, certainty: confirmed}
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
    creationTimestamp: '2026-06-01T11:59:06Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-sq8zh
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
    podIP: 198.18.0.25
    startTime: '2026-06-01T11:59:06Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:59:06Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:59:06Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: management.cattle.io/v3
  kind: User
  enabled: false
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    labels: {authz.management.cattle.io/bootstrapping: admin-user}
    name: user-a
  password: d0947d00fd27283b6a7ae3958230db3bd3db87802ed390c21297c28fb74e8379
  username: root
