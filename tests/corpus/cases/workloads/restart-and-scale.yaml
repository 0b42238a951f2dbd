about: Restart and scale work with the declared rights.
ask: restart web -n storefront
expect:
  verdict: healthy
  cause: requested
  culprit: Deployment storefront/web
  certainty: confirmed
  plan: restart
  steps: [patch Deployment storefront/web, wait Deployment storefront/web]
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 2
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
    replicas: 2
    updatedReplicas: 2
    readyReplicas: 2
    availableReplicas: 2
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-75d44f9b6f" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-75d44f9b6f-5wmvh
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 75d44f9b6f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-75d44f9b6f, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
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
    podIP: 198.18.0.48
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-75d44f9b6f-p249z
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 75d44f9b6f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-75d44f9b6f, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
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
    podIP: 198.18.0.49
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-75d44f9b6f
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 75d44f9b6f}
    annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 2
    selector:
      matchLabels: {app: web, pod-template-hash: 75d44f9b6f}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 75d44f9b6f}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, availableReplicas: 2, observedGeneration: 1}
variants:
  restart:
    ask: restart deploy storefront/web
    change:
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-75d44f9b6f" has successfully progressed.}
      Pod storefront/web-75d44f9b6f-5wmvh:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          startTime: '2026-06-01T11:59:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Pod storefront/web-75d44f9b6f-p249z:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          startTime: '2026-06-01T11:59:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      ReplicaSet storefront/web-75d44f9b6f:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
    expect:
      verdict: healthy
      cause: requested
      culprit: Deployment storefront/web
      certainty: confirmed
      plan: restart
      steps: [patch Deployment storefront/web, wait Deployment storefront/web]
  restart-2:
    ask: restart pod storefront/web-db87cc869-lflcx
    remove: [Pod storefront/web-75d44f9b6f-5wmvh, Pod storefront/web-75d44f9b6f-p249z, ReplicaSet storefront/web-75d44f9b6f]
    change:
      Deployment storefront/web:
        metadata:
          generation: 2
          creationTimestamp: '2026-06-01T11:59:05Z'
          annotations: {deployment.kubernetes.io/revision: '2'}
        spec:
          template:
            metadata:
              annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:07Z'}
        status:
          observedGeneration: 2
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-db87cc869" has successfully progressed.}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-db87cc869-lflcx
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: web, pod-template-hash: db87cc869}
        annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:07Z'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-db87cc869, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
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
        podIP: 198.18.0.50
        startTime: '2026-06-01T11:59:08Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-db87cc869
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: web, pod-template-hash: db87cc869}
        annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '2'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web, pod-template-hash: db87cc869}
        template:
          metadata:
            labels: {app: web, pod-template-hash: db87cc869}
            annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:07Z'}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
      status: {replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, availableReplicas: 2, observedGeneration: 2}
    expect:
      verdict: healthy
      cause: requested
      culprit: Pod storefront/web-db87cc869-lflcx
      certainty: confirmed
      plan: restart
      steps: [evict Pod storefront/web-db87cc869-lflcx, wait Pod storefront/web-db87cc869-lflcx]
  scale:
    ask: scale deploy storefront/web 3
    remove: [Pod storefront/web-75d44f9b6f-5wmvh, Pod storefront/web-75d44f9b6f-p249z]
    change:
      Deployment storefront/web:
        metadata:
          generation: 2
          creationTimestamp: '2026-06-01T11:59:02Z'
          annotations: {deployment.kubernetes.io/revision: '2'}
        spec:
          template:
            metadata:
              annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:04Z'}
        status:
          observedGeneration: 2
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:02Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-db87cc869" has successfully progressed.}
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
      ReplicaSet storefront/web-75d44f9b6f:
        metadata: {generation: 3, creationTimestamp: '2026-06-01T11:59:02Z'}
        spec: {replicas: 0}
        status: {fullyLabeledReplicas: null, readyReplicas: null, availableReplicas: null, replicas: 0, observedGeneration: 3}
    add:
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-db87cc869
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: web, pod-template-hash: db87cc869}
        annotations: {deployment.kubernetes.io/desired-replicas: '2', deployment.kubernetes.io/max-replicas: '3', deployment.kubernetes.io/revision: '2'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 2
        selector:
          matchLabels: {app: web, pod-template-hash: db87cc869}
        template:
          metadata:
            labels: {app: web, pod-template-hash: db87cc869}
            annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:04Z'}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
      status: {replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, availableReplicas: 2, observedGeneration: 2}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-db87cc869-dvzcs
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: web, pod-template-hash: db87cc869}
        annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:04Z'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-db87cc869, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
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
        podIP: 198.18.0.52
        startTime: '2026-06-01T11:59:08Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-db87cc869-qg7nk
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:06Z'
        labels: {app: web, pod-template-hash: db87cc869}
        annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:04Z'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-db87cc869, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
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
        podIP: 198.18.0.51
        startTime: '2026-06-01T11:59:06Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:06Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: healthy
      cause: requested
      culprit: Deployment storefront/web
      certainty: confirmed
      plan: scale
      steps: [patch Deployment storefront/web]
  scale-2:
    ask: scale deploy storefront/web --replicas 0
    remove: [Pod storefront/web-75d44f9b6f-5wmvh, Pod storefront/web-75d44f9b6f-p249z]
    change:
      Deployment storefront/web:
        metadata:
          generation: 3
          creationTimestamp: '2026-06-01T11:59:01Z'
          annotations: {deployment.kubernetes.io/revision: '2'}
        spec:
          replicas: 3
          template:
            metadata:
              annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:03Z'}
        status:
          observedGeneration: 3
          replicas: 3
          updatedReplicas: 3
          readyReplicas: 3
          availableReplicas: 3
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:01Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-db87cc869" has successfully progressed.}
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
      ReplicaSet storefront/web-75d44f9b6f:
        metadata: {generation: 3, creationTimestamp: '2026-06-01T11:59:01Z'}
        spec: {replicas: 0}
        status: {fullyLabeledReplicas: null, readyReplicas: null, availableReplicas: null, replicas: 0, observedGeneration: 3}
    add:
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-db87cc869
        namespace: storefront
        generation: 3
        creationTimestamp: '2026-06-01T11:59:04Z'
        labels: {app: web, pod-template-hash: db87cc869}
        annotations: {deployment.kubernetes.io/desired-replicas: '3', deployment.kubernetes.io/max-replicas: '4', deployment.kubernetes.io/revision: '2'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 3
        selector:
          matchLabels: {app: web, pod-template-hash: db87cc869}
        template:
          metadata:
            labels: {app: web, pod-template-hash: db87cc869}
            annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:03Z'}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
      status: {replicas: 3, fullyLabeledReplicas: 3, readyReplicas: 3, availableReplicas: 3, observedGeneration: 3}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-db87cc869-dvzcs
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:07Z'
        labels: {app: web, pod-template-hash: db87cc869}
        annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:03Z'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-db87cc869, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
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
        podIP: 198.18.0.52
        startTime: '2026-06-01T11:59:07Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:07Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-db87cc869-mvdq4
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: db87cc869}
        annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:03Z'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-db87cc869, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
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
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-db87cc869-qg7nk
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: web, pod-template-hash: db87cc869}
        annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:03Z'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-db87cc869, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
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
        podIP: 198.18.0.51
        startTime: '2026-06-01T11:59:05Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:05Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: healthy
      cause: requested
      culprit: Deployment storefront/web
      certainty: confirmed
      plan: scale
      steps: [patch Deployment storefront/web]
