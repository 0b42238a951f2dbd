about: An operator with a related name but other rights is not the owner.
ask: why-stuck configmap storefront/thing
expect: {verdict: progressing, cause: finalizer-owner-running, culprit: Deployment storefront/queue87f2ba-operator, certainty: confirmed}
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: thing
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    deletionGracePeriodSeconds: 0
    finalizers: [queue87f2ba.vendor7cf87c.io/cleanup]
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: queue87f2ba-operator
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: queue87f2ba-operator}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: queue87f2ba-operator}
    template:
      metadata:
        labels: {app: queue87f2ba-operator}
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
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "queue87f2ba-operator-75ddbbcddf" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: queue87f2ba-operator-75ddbbcddf-4zhf2
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: queue87f2ba-operator, pod-template-hash: 75ddbbcddf}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: queue87f2ba-operator-75ddbbcddf, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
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
    podIP: 198.18.0.8
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  finalizer-orphaned:
    remove: [Pod storefront/queue87f2ba-operator-75ddbbcddf-4zhf2]
    change:
      ConfigMap storefront/thing:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z', deletionTimestamp: '2026-06-01T11:59:09Z'}
      Deployment storefront/queue87f2ba-operator:
        metadata:
          generation: 2
          creationTimestamp: '2026-06-01T11:59:09Z'
          annotations: {deployment.kubernetes.io/revision: '2'}
        spec:
          template:
            spec: {serviceAccountName: other}
        status:
          observedGeneration: 2
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "queue87f2ba-operator-5b865b4cd7" has successfully progressed.}
    add:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: {name: other59b494, creationTimestamp: '2026-06-01T11:59:10Z'}
      rules:
      - verbs: ['*']
        apiGroups: [other.io]
        resources: ['*']
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata: {name: other59b494, creationTimestamp: '2026-06-01T11:59:10Z'}
      subjects:
      - {kind: ServiceAccount, name: other, namespace: storefront}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: other59b494}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: queue87f2ba-operator-5b865b4cd7-q45bf
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: queue87f2ba-operator, pod-template-hash: 5b865b4cd7}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: queue87f2ba-operator-5b865b4cd7, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: other
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.9
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:10Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      culprit: ConfigMap storefront/thing
      certainty: likely
      plan: remove-finalizer
      steps: [patch ConfigMap storefront/thing]
