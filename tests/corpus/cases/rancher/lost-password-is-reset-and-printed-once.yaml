about: A lost password is reset and printed once.
ask: rancher reset-password
expect:
  verdict: healthy
  cause: rancher-password-lost
  culprit: User user-b7x2k
  certainty: confirmed
  plan: rancher-reset-password
  steps: [exec Pod cattle-system/rancher-66fb97d7c4-sq8zh]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-sq8zh
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.25
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: management.cattle.io/v3
  kind: GlobalRoleBinding
  globalRoleName: admin
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: globalrolebinding-2451db}
  userName: user-b7x2k
- apiVersion: management.cattle.io/v3
  kind: User
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    labels: {authz.management.cattle.io/bootstrapping: admin-user}
    name: user-b7x2k
  password: e6ccce3af5fc762bddaa9f810919245f5cbb62a7e9b94ce8b3ab16a95cb216e4
  username: admin
variants:
  rancher-password-lost:
    change:
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Pod cattle-system/rancher-66fb97d7c4-sq8zh:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      GlobalRoleBinding globalrolebinding-2451db:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      User user-b7x2k:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect:
      verdict: healthy
      cause: rancher-password-lost
      culprit: User user-b7x2k
      certainty: confirmed
      plan: rancher-reset-password
      steps: [exec Pod cattle-system/rancher-66fb97d7c4-sq8zh]
