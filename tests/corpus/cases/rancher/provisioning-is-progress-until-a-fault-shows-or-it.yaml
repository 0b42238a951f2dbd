about: Provisioning is progress until a fault shows or it takes too long.
ask: why-stuck cluster new
expect: {verdict: progressing}
objects:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 1
    name: failed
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
    clusterName: c-m-1050b637
    conditions:
    - {message: waiting for viable init node, reason: Waiting, status: Unknown, type: Provisioned}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 1
    name: new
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
    clusterName: c-m-f35e1c1b
    conditions:
    - {message: waiting for viable init node, reason: Waiting, status: Unknown, type: Provisioned}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 1
    name: no-etcd
    namespace: fleet-default
  spec:
    rkeConfig:
      machinePools:
      - controlPlaneRole: true
        etcdRole: false
        machineConfigRef: {kind: VmwarevsphereConfig, name: pool}
        name: pool
        quantity: 1
        workerRole: true
  status:
    clusterName: c-m-9b5d9e3d
    conditions:
    - {message: waiting for viable init node, reason: Waiting, status: Unknown, type: Provisioned}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 1
    name: no-key
    namespace: fleet-default
  spec:
    cloudCredentialSecretName: cattle-global-data:cc-gone
    rkeConfig:
      machinePools:
      - controlPlaneRole: true
        etcdRole: true
        machineConfigRef: {kind: VmwarevsphereConfig, name: pool}
        name: pool
        quantity: 1
        workerRole: true
  status:
    clusterName: c-m-26d25122
    conditions:
    - {message: waiting for viable init node, reason: Waiting, status: Unknown, type: Provisioned}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
    generation: 1
    name: c-m-1050b637
  spec: {displayName: failed, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {message: waiting for viable init node, reason: Waiting, status: Unknown, type: Provisioned}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
    generation: 1
    name: c-m-26d25122
  spec: {displayName: no-key, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {message: waiting for viable init node, reason: Waiting, status: Unknown, type: Provisioned}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
    generation: 1
    name: c-m-9b5d9e3d
  spec: {displayName: no-etcd, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {message: waiting for viable init node, reason: Waiting, status: Unknown, type: Provisioned}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
    generation: 1
    name: c-m-f35e1c1b
  spec: {displayName: new, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {message: waiting for viable init node, reason: Waiting, status: Unknown, type: Provisioned}
    - {message: '', reason: '', status: 'False', type: Connected}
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
    name: rancher-66fb97d7c4-cp5pg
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
    podIP: 198.18.0.54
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
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [machine.cluster.x-k8s.io]
    generation: 1
    name: failed-pool-1
    namespace: fleet-default
  spec: {clusterName: failed}
  status: {failureMessage: quota exceeded, phase: Failed}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [machine.cluster.x-k8s.io]
    generation: 1
    name: new-pool-1
    namespace: fleet-default
  spec: {clusterName: new}
  status: {phase: Provisioning}
variants:
  rancher-machine-failed:
    ask: why-stuck cluster failed
    expect: {verdict: stuck, cause: rancher-machine-failed, culprit: Machine fleet-default/failed-pool-1, certainty: confirmed}
  rancher-node-role-missing:
    ask: why-stuck cluster no-etcd
    expect: {verdict: stuck, cause: rancher-node-role-missing, culprit: Cluster fleet-default/no-etcd, certainty: confirmed}
  rancher-cloud-credential-missing:
    ask: why-stuck cluster no-key
    expect: {verdict: stuck, cause: rancher-cloud-credential-missing, culprit: Cluster fleet-default/no-key, certainty: confirmed}
  rancher-waiting-on-machines:
    change:
      Cluster fleet-default/failed:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
      Cluster fleet-default/new:
        metadata: {creationTimestamp: '2026-06-01T10:59:09Z'}
      Cluster fleet-default/no-etcd:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
      Cluster fleet-default/no-key:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
      Cluster c-m-1050b637:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
      Cluster c-m-26d25122:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
      Cluster c-m-9b5d9e3d:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
      Cluster c-m-f35e1c1b:
        metadata: {creationTimestamp: '2026-06-01T10:59:09Z'}
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T10:59:06Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:59:06Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:59:06Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Pod cattle-system/rancher-66fb97d7c4-cp5pg:
        metadata: {creationTimestamp: '2026-06-01T10:59:06Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:06Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:59:06Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:59:06Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T10:59:06Z'}
          startTime: '2026-06-01T10:59:06Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T10:59:06Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T10:59:06Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Machine fleet-default/failed-pool-1:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
      Machine fleet-default/new-pool-1:
        metadata: {creationTimestamp: '2026-06-01T10:59:09Z'}
    expect: {verdict: stuck, cause: rancher-waiting-on-machines, culprit: Machine fleet-default/new-pool-1, certainty: confirmed}
