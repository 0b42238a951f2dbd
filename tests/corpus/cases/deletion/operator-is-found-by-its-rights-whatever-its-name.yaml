about: An operator is found by its rights whatever its name.
ask: why-stuck databases.db.vendor4917ce.io storefront/orders
expect: {verdict: progressing, cause: finalizer-owner-running, culprit: Deployment storefront/zebra, certainty: confirmed}
objects:
- apiVersion: db.vendor4917ce.io/v1
  kind: Database
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:10Z'
    finalizers: [db.vendor4917ce.io/drop]
    generation: 2
    name: orders
    namespace: storefront
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: workerbc8e9a, creationTimestamp: '2026-06-01T11:59:07Z'}
  rules:
  - verbs: [update]
    apiGroups: [db.vendor4917ce.io]
    resources: [databases]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: workerbc8e9a, creationTimestamp: '2026-06-01T11:59:07Z'}
  subjects:
  - {kind: ServiceAccount, name: worker, namespace: storefront}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: workerbc8e9a}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: zebra
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {app: zebra}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: zebra}
    template:
      metadata:
        labels: {app: zebra}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: worker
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "zebra-646d747d55" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: zebra-646d747d55-8mstg
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: zebra, pod-template-hash: 646d747d55}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: zebra-646d747d55, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: worker
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    podIP: 198.18.0.7
    startTime: '2026-06-01T11:59:08Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:08Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  finalizer-owner-running:
    change:
      Database storefront/orders:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z', deletionTimestamp: '2026-06-01T10:59:10Z'}
      ClusterRole workerbc8e9a:
        metadata: {creationTimestamp: '2026-06-01T10:59:07Z'}
      ClusterRoleBinding workerbc8e9a:
        metadata: {creationTimestamp: '2026-06-01T10:59:07Z'}
      Deployment storefront/zebra:
        metadata: {creationTimestamp: '2026-06-01T10:59:07Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "zebra-646d747d55" has successfully progressed.}
      Pod storefront/zebra-646d747d55-8mstg:
        metadata: {creationTimestamp: '2026-06-01T10:59:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z'}
          startTime: '2026-06-01T10:59:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T10:59:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    expect: {verdict: stuck, cause: finalizer-owner-running, culprit: Deployment storefront/zebra, certainty: confirmed}
  finalizer-owner-down:
    remove: [Pod storefront/zebra-646d747d55-8mstg]
    change:
      Database storefront/orders:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z', deletionTimestamp: '2026-06-01T10:59:10Z'}
      ClusterRole workerbc8e9a:
        metadata: {creationTimestamp: '2026-06-01T10:59:07Z'}
      ClusterRoleBinding workerbc8e9a:
        metadata: {creationTimestamp: '2026-06-01T10:59:07Z'}
      Deployment storefront/zebra:
        metadata: {generation: 2, creationTimestamp: '2026-06-01T10:59:07Z'}
        spec: {replicas: 0}
        status:
          replicas: null
          updatedReplicas: null
          readyReplicas: null
          availableReplicas: null
          observedGeneration: 2
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "zebra-646d747d55" has successfully progressed.}
    add:
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: zebra-646d747d55
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T10:59:07Z'
        labels: {app: zebra, pod-template-hash: 646d747d55}
        annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: zebra, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: zebra, pod-template-hash: 646d747d55}
        template:
          metadata:
            labels: {app: zebra, pod-template-hash: 646d747d55}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
            serviceAccountName: worker
      status: {replicas: 0, observedGeneration: 2}
    expect: {verdict: stuck, cause: finalizer-owner-down, culprit: Deployment storefront/zebra, certainty: confirmed}
  finalizer-orphaned:
    remove: [Deployment storefront/zebra, Pod storefront/zebra-646d747d55-8mstg]
    change:
      Database storefront/orders:
        metadata: {creationTimestamp: '2026-06-01T10:59:09Z', deletionTimestamp: '2026-06-01T10:59:09Z'}
      ClusterRole workerbc8e9a:
        metadata: {creationTimestamp: '2026-06-01T10:59:06Z'}
      ClusterRoleBinding workerbc8e9a:
        metadata: {creationTimestamp: '2026-06-01T10:59:06Z'}
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      culprit: Database storefront/orders
      certainty: confirmed
      plan: remove-finalizer
      steps: [patch Database storefront/orders]
