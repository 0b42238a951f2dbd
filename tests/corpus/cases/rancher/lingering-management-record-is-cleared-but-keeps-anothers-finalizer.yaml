about: A lingering management record is cleared but keeps anothers finalizer.
ask: why-stuck cluster half
expect:
  verdict: stuck
  cause: rancher-cluster-gone
  culprit: Cluster c-m-de6b681f
  certainty: confirmed
  plan: rancher-remove-cluster
  steps: [patch Cluster c-m-de6b681f]
  says: [cluster-scoped-gc]
  never_says: [example.com]
objects:
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove, example.com/audit]
    generation: 2
    name: c-m-de6b681f
  spec: {displayName: half, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:58:58Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:58Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:58Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-wggkc
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:58:58Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:58Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:58Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:58Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:58Z'}
    podIP: 198.18.0.53
    startTime: '2026-06-01T11:58:58Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:58:58Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:58:58Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Namespace
  metadata:
    name: cluster-fleet-default-old-edge-2-0483d1a986f2
    creationTimestamp: '2026-06-01T11:58:59Z'
    deletionTimestamp: '2026-06-01T11:59:08Z'
    labels: {kubernetes.io/metadata.name: cluster-fleet-default-old-edge-2-0483d1a986f2}
    annotations: {sandbox.unstuck/released: 'true'}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
