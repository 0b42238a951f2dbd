about: A cluster that reconnects before the run is left alone.
ask: why-stuck cluster back
expect:
  verdict: stuck
  cause: rancher-cluster-gone
  culprit: Cluster fleet-default/back
  certainty: confirmed
  plan: rancher-remove-cluster
  steps: [patch Cluster fleet-default/back, patch Cluster c-m-678a9dcf]
objects:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 2
    name: back
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-m-678a9dcf
    conditions:
    - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
    generation: 2
    name: c-m-678a9dcf
  spec: {displayName: back, fleetWorkspaceName: fleet-default}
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
    name: rancher-66fb97d7c4-cp5pg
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
    podIP: 198.18.0.54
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
