about: An operator owns the Deployment.
ask: scale deploy shop/web 3
expect:
  plan: scale
  doubts: [kept]
  says: [its owner Database `shop/web` would revert it]
  verdict: healthy
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    generation: 1
    ownerReferences:
    - {apiVersion: x.example/v1, kind: Database, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1'}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5d9c7
    namespace: shop
    labels: {app: web, pod-template-hash: 5d9c7}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 5d9c7}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5d9c7}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1'}
  status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d9c7-abcde
    namespace: shop
    labels: {app: web, pod-template-hash: 5d9c7}
    creationTimestamp: '2026-06-01T11:32:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5d9c7, controller: true}
  spec:
    nodeName: node-1
    containers:
    - {name: app, image: 'registry.example/web:1'}
  status:
    phase: Running
    startTime: '2026-06-01T11:32:00Z'
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/web:1
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-06-01T11:40:00Z'}
- apiVersion: x.example/v1
  kind: Database
  metadata: {name: web, namespace: shop}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
variants:
  owner-forbidden:
    about: The owner may not be read.
    errors:
    - {resource: databases.x.example, status: 403, message: databases.x.example is forbidden}
    expect:
      plan: scale
      doubts: [kept]
      says: [the owner of Deployment `shop/web` could not be checked]
      verdict: healthy
  owner-gone:
    about: The owner is gone.
    kinds:
    - {apiVersion: x.example/v1, kind: Database}
    remove: [Database shop/web]
    expect: {plan: scale, verdict: healthy}
  spec-not-seen:
    about: The Deployment's controller has not seen its latest spec.
    remove: [Database shop/web]
    change:
      Deployment shop/web:
        metadata: {ownerReferences: null, generation: 2}
    expect:
      plan: scale
      doubts: [at-rest]
      says: [has not seen yet]
      verdict: progressing
