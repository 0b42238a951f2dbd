about: Rollback goes to the named revision unless its config map is gone.
ask: rollback web -n storefront
expect: {verdict: healthy, cause: workload-change-declined, culprit: Deployment storefront/web, certainty: confirmed}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
        - name: app
          image: registry.example/checkout:1.41.0
          envFrom:
          - configMapRef: {name: settings-1}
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
        "web-78fbd9fbf9" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-78fbd9fbf9
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 78fbd9fbf9}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 78fbd9fbf9}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 78fbd9fbf9}
      spec:
        containers:
        - name: app
          image: registry.example/checkout:1.41.0
          envFrom:
          - configMapRef: {name: settings-1}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-78fbd9fbf9-psgbk
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 78fbd9fbf9}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-78fbd9fbf9, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/checkout:1.41.0
      envFrom:
      - configMapRef: {name: settings-1}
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
    podIP: 198.18.0.54
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/checkout:1.41.0
variants:
  rollback:
    remove: [Pod storefront/web-78fbd9fbf9-psgbk]
    change:
      Deployment storefront/web:
        metadata:
          generation: 3
          creationTimestamp: '2026-06-01T11:59:09Z'
          annotations: {deployment.kubernetes.io/revision: '3'}
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'web:3'}
        status:
          observedGeneration: 3
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-85d89cd7f6" has successfully progressed.}
      ReplicaSet storefront/web-78fbd9fbf9:
        metadata: {generation: 2, creationTimestamp: '2026-06-01T11:59:09Z'}
        spec: {replicas: 0}
        status: {fullyLabeledReplicas: null, readyReplicas: null, availableReplicas: null, replicas: 0, observedGeneration: 2}
    add:
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-5dd8b6bb45
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 5dd8b6bb45}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: web, pod-template-hash: 5dd8b6bb45}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 5dd8b6bb45}
          spec:
            containers:
            - {name: app, image: 'web:2'}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 2}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-85d89cd7f6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 85d89cd7f6}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '3'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web, pod-template-hash: 85d89cd7f6}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 85d89cd7f6}
          spec:
            containers:
            - {name: app, image: 'web:3'}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-85d89cd7f6-xxgx6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 85d89cd7f6}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-85d89cd7f6, controller: true}
      spec:
        containers:
        - {name: app, image: 'web:3'}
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
        podIP: 198.18.0.56
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: web:3
    expect:
      verdict: healthy
      cause: requested
      culprit: Deployment storefront/web
      certainty: confirmed
      plan: rollback
      steps: [patch Deployment storefront/web]
      says: [revision 2]
  workload-change-declined:
    ask: rollback web --to-revision 1 -n storefront
    remove: [Pod storefront/web-78fbd9fbf9-psgbk]
    change:
      Deployment storefront/web:
        metadata:
          generation: 3
          creationTimestamp: '2026-06-01T11:59:09Z'
          annotations: {deployment.kubernetes.io/revision: '3'}
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'web:3'}
        status:
          observedGeneration: 3
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-85d89cd7f6" has successfully progressed.}
      ReplicaSet storefront/web-78fbd9fbf9:
        metadata: {generation: 2, creationTimestamp: '2026-06-01T11:59:09Z'}
        spec: {replicas: 0}
        status: {fullyLabeledReplicas: null, readyReplicas: null, availableReplicas: null, replicas: 0, observedGeneration: 2}
    add:
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-5dd8b6bb45
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 5dd8b6bb45}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: web, pod-template-hash: 5dd8b6bb45}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 5dd8b6bb45}
          spec:
            containers:
            - {name: app, image: 'web:2'}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 2}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-85d89cd7f6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 85d89cd7f6}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '3'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web, pod-template-hash: 85d89cd7f6}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 85d89cd7f6}
          spec:
            containers:
            - {name: app, image: 'web:3'}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-85d89cd7f6-xxgx6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 85d89cd7f6}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-85d89cd7f6, controller: true}
      spec:
        containers:
        - {name: app, image: 'web:3'}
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
        podIP: 198.18.0.56
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: web:3
    expect: {verdict: healthy, cause: workload-change-declined, culprit: ConfigMap storefront/settings-1, certainty: confirmed}
  rollback-2:
    ask: rollback storefront/web --to-revision 1
    remove: [Pod storefront/web-78fbd9fbf9-psgbk]
    change:
      Deployment storefront/web:
        metadata:
          generation: 3
          creationTimestamp: '2026-06-01T11:59:09Z'
          annotations: {deployment.kubernetes.io/revision: '3'}
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'web:3'}
        status:
          observedGeneration: 3
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-85d89cd7f6" has successfully progressed.}
      ReplicaSet storefront/web-78fbd9fbf9:
        metadata: {generation: 2, creationTimestamp: '2026-06-01T11:59:09Z'}
        spec: {replicas: 0}
        status: {fullyLabeledReplicas: null, readyReplicas: null, availableReplicas: null, replicas: 0, observedGeneration: 2}
    add:
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-5dd8b6bb45
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 5dd8b6bb45}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: web, pod-template-hash: 5dd8b6bb45}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 5dd8b6bb45}
          spec:
            containers:
            - {name: app, image: 'web:2'}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 2}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-85d89cd7f6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 85d89cd7f6}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '3'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web, pod-template-hash: 85d89cd7f6}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 85d89cd7f6}
          spec:
            containers:
            - {name: app, image: 'web:3'}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-85d89cd7f6-xxgx6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 85d89cd7f6}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-85d89cd7f6, controller: true}
      spec:
        containers:
        - {name: app, image: 'web:3'}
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
        podIP: 198.18.0.56
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: web:3
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings-1, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
    expect:
      verdict: healthy
      cause: requested
      culprit: Deployment storefront/web
      certainty: confirmed
      plan: rollback
      steps: [patch Deployment storefront/web]
