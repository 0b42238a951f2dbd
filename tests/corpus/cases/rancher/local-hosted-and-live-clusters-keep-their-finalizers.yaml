about: Local hosted and live clusters keep their finalizers.
ask: why-stuck cluster local
expect: {verdict: stuck, cause: rancher-local-removing, culprit: Cluster fleet-local/local, certainty: confirmed}
objects:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 2
    name: hosted
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-m-aa9e084b
    conditions:
    - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 1
    name: kept
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-m-d71b8d49
    conditions:
    - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 2
    name: live
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-m-61eaca53
    conditions:
    - {message: '', reason: '', status: 'True', type: Ready}
    - {message: '', reason: '', status: 'True', type: Connected}
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 2
    name: local
    namespace: fleet-local
  spec: {}
  status:
    clusterName: local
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
    name: c-m-61eaca53
  spec: {displayName: live, fleetWorkspaceName: fleet-default}
  status:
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
    generation: 2
    name: c-m-aa9e084b
  spec:
    displayName: hosted
    eksConfig: {imported: false}
    fleetWorkspaceName: fleet-default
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
    name: c-m-d71b8d49
  spec: {displayName: kept, fleetWorkspaceName: fleet-default}
  status:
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
    name: local
  spec: {displayName: local, fleetWorkspaceName: fleet-local}
  status:
    conditions:
    - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
    - {message: '', reason: '', status: 'False', type: Connected}
variants:
  rancher-machines-remain:
    ask: why-stuck cluster hosted
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-66fb97d7c4-cp5pg
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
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
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        podIP: 198.18.0.54
        startTime: '2026-06-01T11:59:08Z'
        containerStatuses:
        - name: rancher-audit-log
          state:
            running: {startedAt: '2026-06-01T11:59:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
        - name: rancher
          state:
            running: {startedAt: '2026-06-01T11:59:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: stuck, cause: rancher-machines-remain, culprit: Cluster fleet-default/hosted, certainty: confirmed}
  progressing:
    ask: why-stuck cluster live
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-66fb97d7c4-cp5pg
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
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
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        podIP: 198.18.0.54
        startTime: '2026-06-01T11:59:08Z'
        containerStatuses:
        - name: rancher-audit-log
          state:
            running: {startedAt: '2026-06-01T11:59:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
        - name: rancher
          state:
            running: {startedAt: '2026-06-01T11:59:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: progressing}
  rancher-removal-stalled:
    ask: why-stuck cluster live
    change:
      Cluster fleet-default/hosted:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z', deletionTimestamp: '2026-06-01T10:59:10Z'}
      Cluster fleet-default/kept:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
      Cluster fleet-default/live:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z', deletionTimestamp: '2026-06-01T10:59:10Z'}
      Cluster fleet-local/local:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z', deletionTimestamp: '2026-06-01T10:59:10Z'}
      Cluster c-m-61eaca53:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z', deletionTimestamp: '2026-06-01T10:59:10Z'}
      Cluster c-m-aa9e084b:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z', deletionTimestamp: '2026-06-01T10:59:10Z'}
      Cluster c-m-d71b8d49:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
      Cluster local:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z', deletionTimestamp: '2026-06-01T10:59:10Z'}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rancher
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T10:59:08Z'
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-66fb97d7c4-cp5pg
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T10:59:08Z'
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
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z'}
        podIP: 198.18.0.54
        startTime: '2026-06-01T10:59:08Z'
        containerStatuses:
        - name: rancher-audit-log
          state:
            running: {startedAt: '2026-06-01T10:59:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
        - name: rancher
          state:
            running: {startedAt: '2026-06-01T10:59:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: stuck, cause: rancher-removal-stalled, culprit: Cluster fleet-default/live, certainty: confirmed}
