about: A reset that is not proven is not called fixed or repeated.
ask: rancher reset-password
expect:
  verdict: healthy
  cause: rancher-password-lost
  culprit: User user-a
  certainty: confirmed
  plan: rancher-reset-password
  steps: [exec Pod cattle-system/rancher-66fb97d7c4-sq8zh]
  never_says: [neverShown]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:05Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-sq8zh
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:05Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
    podIP: 198.18.0.25
    startTime: '2026-06-01T11:59:05Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:59:05Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:59:05Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: management.cattle.io/v3
  kind: GlobalRoleBinding
  globalRoleName: admin
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: globalrolebinding-c8bfc4}
  userName: user-a
- apiVersion: management.cattle.io/v3
  kind: User
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    labels: {authz.management.cattle.io/bootstrapping: admin-user}
    name: user-a
  password: eed50a8e712fe1bdd14a4cfc90a43c3a41046d25a17dc37b99fc8244f71d9143
  username: admin
variants:
  rancher-password-lost:
    remove: [GlobalRoleBinding globalrolebinding-c8bfc4]
    change:
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Pod cattle-system/rancher-66fb97d7c4-sq8zh:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z'}
          startTime: '2026-06-01T11:59:04Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:59:04Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:59:04Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      User user-a: {password: ed3f53b429e35073bea03c681adfffb54daf2c65afc68e3fce0606ffc2dbc450}
    add:
    - apiVersion: management.cattle.io/v3
      kind: GlobalRoleBinding
      globalRoleName: admin
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: globalrolebinding-610738}
      userName: user-a
    expect:
      verdict: healthy
      cause: rancher-password-lost
      culprit: User user-a
      certainty: confirmed
      plan: rancher-reset-password
      steps: [exec Pod cattle-system/rancher-66fb97d7c4-sq8zh]
      never_says: [neverShown]
