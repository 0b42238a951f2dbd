about: A lost import is forgotten and its neighbour is not.
ask: why-stuck cluster old-edge
expect:
  verdict: stuck
  cause: rancher-cluster-gone
  culprit: Cluster fleet-default/old-edge
  certainty: confirmed
  plan: rancher-remove-cluster
  steps: [patch Cluster fleet-default/old-edge, patch Cluster c-m-34cfc4ca, delete Cluster fleet-default/old-edge, patch Cluster
      fleet-default/old-edge, delete Namespace cluster-fleet-default-old-edge-57b9ff3e8ee8]
  never_says: [deletionTimestamp]
objects:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 2
    name: old-edge
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-m-34cfc4ca
    conditions:
    - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 1
    name: old-edge-2
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-m-8846c3ee
    conditions:
    - {message: '', reason: '', status: 'True', type: Ready}
    - {message: '', reason: '', status: 'True', type: Connected}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
    generation: 3
    name: c-m-34cfc4ca
  spec: {displayName: Old Edge, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
    generation: 1
    name: c-m-8846c3ee
  spec: {displayName: old-edge-2, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {message: '', reason: '', status: 'True', type: Ready}
    - {message: '', reason: '', status: 'True', type: Connected}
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
    name: rancher-66fb97d7c4-wggkc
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
    podIP: 198.18.0.53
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
    name: cattle-system
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {kubernetes.io/metadata.name: cattle-system}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: fleet.cattle.io/v1alpha1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [fleet.cattle.io/cluster-finalizer]
    generation: 1
    labels: {management.cattle.io/cluster-name: c-m-34cfc4ca}
    name: old-edge
    namespace: fleet-default
  spec: {}
  status: {namespace: cluster-fleet-default-old-edge-57b9ff3e8ee8}
- apiVersion: fleet.cattle.io/v1alpha1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [fleet.cattle.io/cluster-finalizer]
    generation: 1
    labels: {management.cattle.io/cluster-name: c-m-8846c3ee}
    name: old-edge-2
    namespace: fleet-default
  spec: {}
  status: {namespace: cluster-fleet-default-old-edge-2-0483d1a986f2}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: cluster-fleet-default-old-edge-2-0483d1a986f2
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: cluster-fleet-default-old-edge-2-0483d1a986f2}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: cluster-fleet-default-old-edge-57b9ff3e8ee8
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: cluster-fleet-default-old-edge-57b9ff3e8ee8}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: default
    creationTimestamp: '2026-06-01T11:56:47Z'
    labels: {kubernetes.io/metadata.name: default}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: fleet-default
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {kubernetes.io/metadata.name: fleet-default}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: fleet-local
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {kubernetes.io/metadata.name: fleet-local}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: kube-node-lease
    creationTimestamp: '2026-06-01T11:56:47Z'
    labels: {kubernetes.io/metadata.name: kube-node-lease}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: kube-public
    creationTimestamp: '2026-06-01T11:56:46Z'
    labels: {kubernetes.io/metadata.name: kube-public}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: kube-system
    creationTimestamp: '2026-06-01T11:56:46Z'
    labels: {kubernetes.io/metadata.name: kube-system}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:04Z'
    deletionTimestamp: '2026-06-01T11:59:05Z'
    labels: {kubernetes.io/metadata.name: storefront}
    annotations: {sandbox.unstuck/released: 'true'}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: operators
    creationTimestamp: '2026-06-01T11:58:59Z'
    deletionTimestamp: '2026-06-01T11:59:04Z'
    labels: {kubernetes.io/metadata.name: operators}
    annotations: {sandbox.unstuck/released: 'true'}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
