about: Triage reports nothing on a healthy cluster of 2000 pods and then finds the one that breaks.
ask: triage
expect:
  rows: [container-crashing]
objects:
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:38Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:38Z', lastTransitionTime: '2026-06-01T11:58:38Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:38Z', lastTransitionTime: '2026-06-01T11:58:38Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:38Z', lastTransitionTime: '2026-06-01T11:58:38Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:38Z', lastTransitionTime: '2026-06-01T11:58:38Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-0
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
    labels: {app: app-0}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-0}
    template:
      metadata:
        labels: {app: app-0}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:47Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-0-dfcf86867" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-1
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
    labels: {app: app-1}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-1}
    template:
      metadata:
        labels: {app: app-1}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:50Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-1-6b47d8dd96" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-10
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:39Z'
    labels: {app: app-10}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-10}
    template:
      metadata:
        labels: {app: app-10}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:57Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:39Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-10-7f6b676746" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-11
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:39Z'
    labels: {app: app-11}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-11}
    template:
      metadata:
        labels: {app: app-11}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:58Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:40Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-11-7f65b7f6c7" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-12
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:39Z'
    labels: {app: app-12}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-12}
    template:
      metadata:
        labels: {app: app-12}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:58Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:40Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-12-6487856fb8" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-13
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:39Z'
    labels: {app: app-13}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-13}
    template:
      metadata:
        labels: {app: app-13}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:40Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-13-7f75577cff" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-14
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:39Z'
    labels: {app: app-14}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-14}
    template:
      metadata:
        labels: {app: app-14}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:40Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-14-6c56f7f94b" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-15
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:39Z'
    labels: {app: app-15}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-15}
    template:
      metadata:
        labels: {app: app-15}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:40Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-15-5c55dcdb97" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-16
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:39Z'
    labels: {app: app-16}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-16}
    template:
      metadata:
        labels: {app: app-16}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:02Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:40Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-16-676bbdc876" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-17
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:40Z'
    labels: {app: app-17}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-17}
    template:
      metadata:
        labels: {app: app-17}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:02Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:40Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-17-67f78ffb6c" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-18
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:40Z'
    labels: {app: app-18}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-18}
    template:
      metadata:
        labels: {app: app-18}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-18-57ffdf746" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-19
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:40Z'
    labels: {app: app-19}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-19}
    template:
      metadata:
        labels: {app: app-19}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-19-7fd57d4c65" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-2
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
    labels: {app: app-2}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-2}
    template:
      metadata:
        labels: {app: app-2}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:49Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-2-5948985b9c" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-3
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
    labels: {app: app-3}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-3}
    template:
      metadata:
        labels: {app: app-3}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:48Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-3-54759f4c94" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-4
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
    labels: {app: app-4}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-4}
    template:
      metadata:
        labels: {app: app-4}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:51Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-4-74bfffc9f9" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-5
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
    labels: {app: app-5}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-5}
    template:
      metadata:
        labels: {app: app-5}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-5-64fb66f8fb" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-6
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
    labels: {app: app-6}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-6}
    template:
      metadata:
        labels: {app: app-6}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:53Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-6-5955848b97" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-7
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
    labels: {app: app-7}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-7}
    template:
      metadata:
        labels: {app: app-7}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 99
    availableReplicas: 99
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:54Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:39Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-7-fd6787d86" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-8
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
    labels: {app: app-8}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-8}
    template:
      metadata:
        labels: {app: app-8}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:55Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:39Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-8-6cc66c976c" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: app-9
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
    labels: {app: app-9}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-9}
    template:
      metadata:
        labels: {app: app-9}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 100
    updatedReplicas: 100
    readyReplicas: 100
    availableReplicas: 100
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:56Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:39Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "app-9-5855945f5b" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-2k84m
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:58:41Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:58:41Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.117
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=app pod=app-7-fd6787d86-2k84m_storefront(02e4bee6-6788-4a09-911f-6194ad639542)}
      lastState:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:58:41Z', finishedAt: '2026-06-01T11:58:41Z'}
      ready: false
      restartCount: 6
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-2lprm
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.16
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-2qxrh
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.5
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-4bfl9
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.51
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-4mc59
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.178
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-4mjmp
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.9
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-4pxh4
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.65
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-4vjqz
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.27
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-5mmmg
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.63
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-5tdsm
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.229
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-622ts
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.103
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-6j6wr
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.57
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-6krnw
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.12
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-7dr6q
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.222
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-7mqtp
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.21
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-7qh79
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.228
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-8442k
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.96
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-86pz7
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.118
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-88pj6
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.20
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-8bg47
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.70
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-8dtdh
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.226
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-8f2b4
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.202
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-8hrsf
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.23
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-8j6nt
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.15
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-99p45
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.113
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-9w2tr
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.219
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-b5p7t
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.81
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-bdm8b
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.209
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-bnx2h
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.217
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-brf86
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.191
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-brsgp
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.67
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-c54jk
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.71
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-ck2kp
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.72
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-cwhlp
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.122
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-dct9r
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.74
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-dfbrr
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.120
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-dgcqx
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.102
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-dhjbs
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.238
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-dsw5s
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.42
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-f9z86
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.41
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-fcjx2
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.40
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-fd2kt
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.164
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-fhjgn
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.10
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-fhm9d
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.204
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-h6kjt
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.78
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-h98xf
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.199
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-hh2h8
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.80
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-hsk22
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.93
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-j4pcq
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.213
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-jb8qf
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.106
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-jctmm
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.71
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-jlr8j
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.225
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-jnp8z
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.83
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-jr9wm
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.59
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-l5rzq
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.143
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-lb46k
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.27
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-lkk56
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.54
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-lt4qm
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.107
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-lwfmt
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.13
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-m5ds8
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.189
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-m5g7t
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.110
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-mpjd6
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.73
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-n5ldr
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.69
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-n6sdq
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.210
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-ncvc4
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.46
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-nq9tj
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.104
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-ntv2g
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.114
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-pqlmb
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.132
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-pwjww
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.11
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-qlnjj
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.23
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-qmxd7
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.62
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-r6cqc
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.109
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-rfm4j
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.45
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-rk72b
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.123
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-s9kfz
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.233
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-sfp2q
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.88
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-tj8m2
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.145
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-tsjzh
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.116
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-v5xnh
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.49
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-v7cvm
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.241
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-vc46g
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.236
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-vmx6c
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.45
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-vtw45
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.196
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-vxglr
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.202
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-vzb48
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.91
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-w6qcg
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.139
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-wfnk8
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.100
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-whjz7
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.68
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-whs4v
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.226
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-wrrkk
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.220
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-xczl8
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.248
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-xdbmz
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.28
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-xmckf
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.223
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-xs78g
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.90
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-z5tbs
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.84
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-zjkr5
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.4.38
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-zkkrx
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.185
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-zl4vt
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.3.135
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-zn6xj
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:41Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:41Z'}
    podIP: 198.18.2.128
    startTime: '2026-06-01T11:58:41Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:41Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: app-7-fd6787d86-zr57v
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:42Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: app-7-fd6787d86, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:42Z'}
    podIP: 198.18.3.245
    startTime: '2026-06-01T11:58:42Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:58:42Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: app-7-fd6787d86
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:58:38Z'
    labels: {app: app-7, pod-template-hash: fd6787d86}
    annotations: {deployment.kubernetes.io/desired-replicas: '100', deployment.kubernetes.io/max-replicas: '125', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: app-7, controller: true}
  spec:
    replicas: 100
    selector:
      matchLabels: {app: app-7, pod-template-hash: fd6787d86}
    template:
      metadata:
        labels: {app: app-7, pod-template-hash: fd6787d86}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        nodeName: node-1
  status: {replicas: 100, fullyLabeledReplicas: 100, readyReplicas: 99, availableReplicas: 99, observedGeneration: 1}
