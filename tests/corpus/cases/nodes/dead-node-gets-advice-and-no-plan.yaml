about: A dead node gets advice and no plan.
ask: why-stuck node pool-b0c64e-1
expect: {verdict: healthy}
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: pool-b0c64e-1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: pool-b0c64e-1,
      kubernetes.io/os: linux, sandbox.unstuck/pool: pool-b0c64e}
  spec:
    taints:
    - {key: sandbox.unstuck/pool, value: pool-b0c64e, effect: NoSchedule}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: pool-b0c64e-1}
variants:
  node-unreachable:
    change:
      Node pool-b0c64e-1:
        spec:
          taints:
          - {key: sandbox.unstuck/pool, value: pool-b0c64e, effect: NoSchedule}
          - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:10Z'}
          - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:59:10Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
            reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
          - {type: DiskPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
            reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
          - {type: PIDPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
            reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
          - {type: Ready, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:10Z', lastTransitionTime: '2026-06-01T11:59:10Z',
            reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    add:
    - apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata:
        name: pool-b0c64e-1
        namespace: kube-node-lease
        creationTimestamp: '2026-06-01T11:59:09Z'
        ownerReferences:
        - {apiVersion: v1, kind: Node, name: pool-b0c64e-1, controller: true}
      spec: {holderIdentity: pool-b0c64e-1, leaseDurationSeconds: 40, renewTime: '2026-06-01T11:59:09.870322Z'}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-674486cf4f-9p55f
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: web, pod-template-hash: 674486cf4f}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-674486cf4f, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-b0c64e}
        serviceAccountName: default
        nodeName: pool-b0c64e-1
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-b0c64e, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.89
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:10Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T11:54:24Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:24Z', lastTransitionTime: '2026-06-01T11:54:24Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:24Z', lastTransitionTime: '2026-06-01T11:54:24Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:24Z', lastTransitionTime: '2026-06-01T11:54:24Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:24Z', lastTransitionTime: '2026-06-01T11:54:24Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    expect:
      verdict: stuck
      cause: node-unreachable
      culprit: Node pool-b0c64e-1
      certainty: confirmed
      says: [It has 1 pod., Only once it is surely off]
  report:
    ask: triage
    change:
      Node pool-b0c64e-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        spec:
          taints:
          - {key: sandbox.unstuck/pool, value: pool-b0c64e, effect: NoSchedule}
          - {key: node.kubernetes.io/unreachable, effect: NoSchedule, timeAdded: '2026-06-01T11:59:09Z'}
          - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
          - {type: DiskPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
          - {type: PIDPressure, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
          - {type: Ready, status: Unknown, lastHeartbeatTime: '2026-06-01T11:59:09Z', lastTransitionTime: '2026-06-01T11:59:09Z',
            reason: NodeStatusUnknown, message: Kubelet stopped posting node status.}
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:05Z'
        deletionTimestamp: '2026-06-01T11:59:06Z'
        labels: {kubernetes.io/metadata.name: storefront, pod-security.kubernetes.io/enforce: baseline}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: operators
        creationTimestamp: '2026-06-01T11:59:03Z'
        deletionTimestamp: '2026-06-01T11:59:03Z'
        labels: {kubernetes.io/metadata.name: operators}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: backoffice
        creationTimestamp: '2026-06-01T11:59:07Z'
        deletionTimestamp: '2026-06-01T11:59:07Z'
        labels: {kubernetes.io/metadata.name: backoffice}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: tooling
        creationTimestamp: '2026-06-01T11:59:03Z'
        deletionTimestamp: '2026-06-01T11:59:05Z'
        labels: {kubernetes.io/metadata.name: tooling}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T11:54:23Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:23Z', lastTransitionTime: '2026-06-01T11:54:23Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:23Z', lastTransitionTime: '2026-06-01T11:54:23Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:54:23Z', lastTransitionTime: '2026-06-01T11:54:23Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:54:23Z', lastTransitionTime: '2026-06-01T11:54:23Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: large
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: large}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: large}
        template:
          metadata:
            labels: {app: large}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              resources:
                limits: {memory: 2Gi}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        unavailableReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetCreated, message: Created
            new replica set "large-f6b7dc4bb"}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: urgent
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: urgent}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: urgent}
        template:
          metadata:
            labels: {app: urgent}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            priorityClassName: absent
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        unavailableReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetCreated, message: Created
            new replica set "urgent-86695b6bcc"}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: test-d9ca9d
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-b0c64e}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-b0c64e, effect: NoSchedule}
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        unavailableReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-674486cf4f" has successfully progressed.}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: istiod
        namespace: backoffice
        generation: 1
        creationTimestamp: '2026-06-01T11:59:07Z'
        labels: {app: istiod}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: istiod}
        template:
          metadata:
            labels: {app: istiod}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        unavailableReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "istiod-57b8fbdf4c" has successfully progressed.}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: backoffice
        generation: 1
        creationTimestamp: '2026-06-01T11:59:07Z'
        labels: {app: web}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        unavailableReplicas: 1
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetCreated, message: Created
            new replica set "web-75d44f9b6f"}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: tooling
        generation: 1
        creationTimestamp: '2026-06-01T11:59:03Z'
        labels: {app: web}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 3
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              resources:
                requests: {cpu: 500m}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 1
        unavailableReplicas: 3
        conditions:
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-764d454dbd" has successfully progressed.}
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: vague, namespace: tooling, generation: 1, creationTimestamp: '2026-06-01T11:59:03Z'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: vague}
        template:
          metadata:
            labels: {app: vague}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        serviceName: ''
        podManagementPolicy: OrderedReady
        updateStrategy:
          type: RollingUpdate
          rollingUpdate: {partition: 0}
        persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
      status: {observedGeneration: 1, replicas: 0, currentRevision: vague-5845c94f64, updateRevision: vague-5845c94f64, collisionCount: 0,
        availableReplicas: 0}
    - apiVersion: apps/v1
      kind: DaemonSet
      metadata:
        name: agent
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
        annotations: {deprecated.daemonset.template.generation: '1'}
      spec:
        selector:
          matchLabels: {app: agent}
        template:
          metadata:
            labels: {app: agent}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            hostNetwork: true
        updateStrategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 1, maxSurge: 0}
      status: {currentNumberScheduled: 0, numberMisscheduled: 0, desiredNumberScheduled: 1, numberReady: 0, observedGeneration: 1,
        numberUnavailable: 1}
    - apiVersion: v1
      kind: LimitRange
      metadata: {name: bounds, namespace: storefront, creationTimestamp: '2026-06-01T11:59:05Z'}
      spec:
        limits:
        - type: Container
          max: {memory: 1Gi}
          default: {memory: 1Gi}
          defaultRequest: {memory: 1Gi}
    - apiVersion: apps/v1
      kind: ControllerRevision
      metadata:
        name: agent-cc588f897
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: agent, controller-revision-hash: cc588f897}
        annotations: {deprecated.daemonset.template.generation: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}
      data:
        spec:
          template:
            $patch: replace
            metadata:
              labels: {app: agent}
            spec:
              containers:
              - {image: 'registry.example/app:1.0', name: app}
              hostNetwork: true
              restartPolicy: Always
      revision: 1
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: large-f6b7dc4bb
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: large, pod-template-hash: f6b7dc4bb}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: large, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: large, pod-template-hash: f6b7dc4bb}
        template:
          metadata:
            labels: {app: large, pod-template-hash: f6b7dc4bb}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              resources:
                limits: {memory: 2Gi}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: urgent-86695b6bcc
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: urgent, pod-template-hash: 86695b6bcc}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: urgent, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: urgent, pod-template-hash: 86695b6bcc}
        template:
          metadata:
            labels: {app: urgent, pod-template-hash: 86695b6bcc}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            priorityClassName: absent
      status: {replicas: 0, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: istiod-57b8fbdf4c
        namespace: backoffice
        generation: 1
        creationTimestamp: '2026-06-01T11:59:07Z'
        labels: {app: istiod, pod-template-hash: 57b8fbdf4c}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: istiod, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: istiod, pod-template-hash: 57b8fbdf4c}
        template:
          metadata:
            labels: {app: istiod, pod-template-hash: 57b8fbdf4c}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-75d44f9b6f
        namespace: backoffice
        generation: 1
        creationTimestamp: '2026-06-01T11:59:07Z'
        labels: {app: web, pod-template-hash: 75d44f9b6f}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web, pod-template-hash: 75d44f9b6f}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 75d44f9b6f}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-764d454dbd
        namespace: tooling
        generation: 1
        creationTimestamp: '2026-06-01T11:59:03Z'
        labels: {app: web, pod-template-hash: 764d454dbd}
        annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 3
        selector:
          matchLabels: {app: web, pod-template-hash: 764d454dbd}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 764d454dbd}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              resources:
                requests: {cpu: 500m}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 1}
    - apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata:
        name: pool-b0c64e-1
        namespace: kube-node-lease
        creationTimestamp: '2026-06-01T11:59:08Z'
        ownerReferences:
        - {apiVersion: v1, kind: Node, name: pool-b0c64e-1, controller: true}
      spec: {holderIdentity: pool-b0c64e-1, leaseDurationSeconds: 40, renewTime: '2026-06-01T11:59:08.870322Z'}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-674486cf4f-9p55f
        namespace: test-d9ca9d
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 674486cf4f}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-674486cf4f, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeSelector: {sandbox.unstuck/pool: pool-b0c64e}
        serviceAccountName: default
        nodeName: pool-b0c64e-1
        tolerations:
        - {key: sandbox.unstuck/pool, value: pool-b0c64e, effect: NoSchedule}
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.89
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Event
      metadata: {name: large-f6b7dc4bb.18f5a1cfbee7e543, namespace: storefront, creationTimestamp: '2026-06-01T11:59:05Z'}
      involvedObject: {kind: ReplicaSet, namespace: storefront, name: large-f6b7dc4bb, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "large-f6b7dc4bb-nxmst" is forbidden: maximum memory usage per Container is 1Gi, but
        limit is 2Gi'
      source: {component: replicaset-controller}
      firstTimestamp: '2026-06-01T11:59:05Z'
      lastTimestamp: '2026-06-01T11:59:05Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: large-f6b7dc4bb.18f5a1cfc229cb1e, namespace: storefront, creationTimestamp: '2026-06-01T11:59:05Z'}
      involvedObject: {kind: ReplicaSet, namespace: storefront, name: large-f6b7dc4bb, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "large-f6b7dc4bb-vqnzl" is forbidden: maximum memory usage per Container is 1Gi, but
        limit is 2Gi'
      source: {component: replicaset-controller}
      firstTimestamp: '2026-06-01T11:59:05Z'
      lastTimestamp: '2026-06-01T11:59:05Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: large-f6b7dc4bb.18f5a1cfc3fdb8c8, namespace: storefront, creationTimestamp: '2026-06-01T11:59:05Z'}
      involvedObject: {kind: ReplicaSet, namespace: storefront, name: large-f6b7dc4bb, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "large-f6b7dc4bb-b2z62" is forbidden: maximum memory usage per Container is 1Gi, but
        limit is 2Gi'
      source: {component: replicaset-controller}
      firstTimestamp: '2026-06-01T11:59:05Z'
      lastTimestamp: '2026-06-01T11:59:05Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: large-f6b7dc4bb.18f5a1cfc5287421, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
      involvedObject: {kind: ReplicaSet, namespace: storefront, name: large-f6b7dc4bb, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "large-f6b7dc4bb-cb72c" is forbidden: maximum memory usage per Container is 1Gi, but
        limit is 2Gi'
      source: {component: replicaset-controller}
      firstTimestamp: '2026-06-01T11:59:05Z'
      lastTimestamp: '2026-06-01T11:59:05Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: large-f6b7dc4bb.18f5a1cfc5ed98d7, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
      involvedObject: {kind: ReplicaSet, namespace: storefront, name: large-f6b7dc4bb, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "large-f6b7dc4bb-bgndq" is forbidden: maximum memory usage per Container is 1Gi, but
        limit is 2Gi'
      source: {component: replicaset-controller}
      firstTimestamp: '2026-06-01T11:59:05Z'
      lastTimestamp: '2026-06-01T11:59:05Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: large-f6b7dc4bb.18f5a1cfcb67b1bc, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
      involvedObject: {kind: ReplicaSet, namespace: storefront, name: large-f6b7dc4bb, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "large-f6b7dc4bb-8z5hh" is forbidden: maximum memory usage per Container is 1Gi, but
        limit is 2Gi'
      source: {component: replicaset-controller}
      firstTimestamp: '2026-06-01T11:59:06Z'
      lastTimestamp: '2026-06-01T11:59:06Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: large-f6b7dc4bb.18f5a1cfd5577acc, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
      involvedObject: {kind: ReplicaSet, namespace: storefront, name: large-f6b7dc4bb, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "large-f6b7dc4bb-q8978" is forbidden: maximum memory usage per Container is 1Gi, but
        limit is 2Gi'
      source: {component: replicaset-controller}
      firstTimestamp: '2026-06-01T11:59:06Z'
      lastTimestamp: '2026-06-01T11:59:06Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: large-f6b7dc4bb.18f5a1cfe8de9d24, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
      involvedObject: {kind: ReplicaSet, namespace: storefront, name: large-f6b7dc4bb, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "large-f6b7dc4bb-l44ft" is forbidden: maximum memory usage per Container is 1Gi, but
        limit is 2Gi'
      source: {component: replicaset-controller}
      firstTimestamp: '2026-06-01T11:59:06Z'
      lastTimestamp: '2026-06-01T11:59:06Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: urgent-86695b6bcc.18f5a1cfc0e1a3fb, namespace: storefront, creationTimestamp: '2026-06-01T11:59:05Z'}
      involvedObject: {kind: ReplicaSet, namespace: storefront, name: urgent-86695b6bcc, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "urgent-86695b6bcc-" is forbidden: no PriorityClass with name absent was found'
      source: {component: replicaset-controller}
      firstTimestamp: '2026-06-01T11:59:05Z'
      lastTimestamp: '2026-06-01T11:59:06Z'
      count: 8
      type: Warning
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-674486cf4f
        namespace: test-d9ca9d
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 674486cf4f}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web, pod-template-hash: 674486cf4f}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 674486cf4f}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            nodeSelector: {sandbox.unstuck/pool: pool-b0c64e}
            tolerations:
            - {key: sandbox.unstuck/pool, value: pool-b0c64e, effect: NoSchedule}
      status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
    - apiVersion: v1
      kind: Event
      metadata: {name: web-75d44f9b6f.18f5a1d019e23364, namespace: backoffice, creationTimestamp: '2026-06-01T11:59:07Z'}
      involvedObject: {kind: ReplicaSet, namespace: backoffice, name: web-75d44f9b6f, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: Internal error occurred: failed calling webhook "injector-backoffice.sandbox.example": failed
        to call webhook: Post "https://istiod.backoffice.svc:25665/validate?timeout=5s": dial tcp 127.77.75.212:25665: connect:
        connection refused'
      source: {component: replicaset-controller}
      firstTimestamp: '2026-06-01T11:59:07Z'
      lastTimestamp: '2026-06-01T11:59:07Z'
      count: 6
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: web-75d44f9b6f.18f5a1d02f276af8, namespace: backoffice, creationTimestamp: '2026-06-01T11:59:07Z'}
      involvedObject: {kind: ReplicaSet, namespace: backoffice, name: web-75d44f9b6f, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: Internal error occurred: failed calling webhook "injector-backoffice.sandbox.example": failed
        to call webhook: Post "https://istiod.backoffice.svc:25665/validate?timeout=5s": service "istiod" not found'
      source: {component: replicaset-controller}
      firstTimestamp: '2026-06-01T11:59:07Z'
      lastTimestamp: '2026-06-01T11:59:07Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: agent.18f5a1cfbd3cdd84, namespace: storefront, creationTimestamp: '2026-06-01T11:59:05Z'}
      involvedObject: {kind: DaemonSet, namespace: storefront, name: agent, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "agent-lsx8r" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
      source: {component: daemonset-controller}
      firstTimestamp: '2026-06-01T11:59:05Z'
      lastTimestamp: '2026-06-01T11:59:05Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: agent.18f5a1cfc21f2fc4, namespace: storefront, creationTimestamp: '2026-06-01T11:59:05Z'}
      involvedObject: {kind: DaemonSet, namespace: storefront, name: agent, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "agent-qmh94" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
      source: {component: daemonset-controller}
      firstTimestamp: '2026-06-01T11:59:05Z'
      lastTimestamp: '2026-06-01T11:59:05Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: agent.18f5a1cfc4040efc, namespace: storefront, creationTimestamp: '2026-06-01T11:59:05Z'}
      involvedObject: {kind: DaemonSet, namespace: storefront, name: agent, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "agent-p65vp" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
      source: {component: daemonset-controller}
      firstTimestamp: '2026-06-01T11:59:05Z'
      lastTimestamp: '2026-06-01T11:59:05Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: agent.18f5a1cfc5f1977c, namespace: storefront, creationTimestamp: '2026-06-01T11:59:05Z'}
      involvedObject: {kind: DaemonSet, namespace: storefront, name: agent, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "agent-88v95" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
      source: {component: daemonset-controller}
      firstTimestamp: '2026-06-01T11:59:05Z'
      lastTimestamp: '2026-06-01T11:59:05Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: agent.18f5a1cfc86e2864, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
      involvedObject: {kind: DaemonSet, namespace: storefront, name: agent, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "agent-tcwcs" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
      source: {component: daemonset-controller}
      firstTimestamp: '2026-06-01T11:59:05Z'
      lastTimestamp: '2026-06-01T11:59:05Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: agent.18f5a1cfca0bf0a7, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
      involvedObject: {kind: DaemonSet, namespace: storefront, name: agent, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "agent-77s2z" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
      source: {component: daemonset-controller}
      firstTimestamp: '2026-06-01T11:59:06Z'
      lastTimestamp: '2026-06-01T11:59:06Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: agent.18f5a1cfcddd951c, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
      involvedObject: {kind: DaemonSet, namespace: storefront, name: agent, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "agent-2tzmn" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
      source: {component: daemonset-controller}
      firstTimestamp: '2026-06-01T11:59:06Z'
      lastTimestamp: '2026-06-01T11:59:06Z'
      count: 1
      type: Warning
    - apiVersion: v1
      kind: Event
      metadata: {name: agent.18f5a1cfe20658d5, namespace: storefront, creationTimestamp: '2026-06-01T11:59:06Z'}
      involvedObject: {kind: DaemonSet, namespace: storefront, name: agent, apiVersion: apps/v1}
      reason: FailedCreate
      message: 'Error creating: pods "agent-hgzcp" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostNetwork=true)'
      source: {component: daemonset-controller}
      firstTimestamp: '2026-06-01T11:59:06Z'
      lastTimestamp: '2026-06-01T11:59:06Z'
      count: 1
      type: Warning
    expect:
      rows: [node-unreachable, limit-range-violated, pod-class-missing, pod-security-rejected]
