about: Machines that the provider calls gone get a plan.
ask: why-stuck cluster deleted
expect:
  verdict: stuck
  cause: rancher-machines-gone
  culprit: Cluster fleet-default/deleted
  certainty: likely
  plan: rancher-remove-cluster
  steps: [patch Cluster fleet-default/deleted, patch Cluster c-m-c7a5c2db]
objects:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 2
    name: deleted
    namespace: fleet-default
  spec:
    rkeConfig:
      machinePools:
      - controlPlaneRole: true
        etcdRole: true
        machineConfigRef: {kind: VmwarevsphereConfig, name: pool}
        name: pool
        quantity: 1
        workerRole: true
  status:
    clusterName: c-m-c7a5c2db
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
    name: c-m-c7a5c2db
  spec: {displayName: deleted, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [machine.cluster.x-k8s.io]
    generation: 1
    name: deleted-pool-1
    namespace: fleet-default
  spec: {clusterName: deleted}
  status: {failureMessage: 'Failure: vm ''deleted-pool-1'' not found', phase: Deleting}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-cp5pg
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.54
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
- apiVersion: v1
  kind: Namespace
  metadata:
    name: cluster-fleet-default-old-edge-2-0483d1a986f2
    creationTimestamp: '2026-06-01T11:58:56Z'
    deletionTimestamp: '2026-06-01T11:59:05Z'
    labels: {kubernetes.io/metadata.name: cluster-fleet-default-old-edge-2-0483d1a986f2}
    annotations: {sandbox.unstuck/released: 'true'}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
