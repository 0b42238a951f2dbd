about: A Deployment lacks its Secret, and Argo CD 3 keeps no health for each resource.
ask: why-stuck app argocd/shop
expect:
  verdict: stuck
  cause: secret-missing
  culprit: Secret shop/web-db
  says: [Deployment `shop/web`]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {name: default, namespace: argocd}
  spec:
    sourceRepos: ['*']
    destinations:
    - {server: '*', namespace: '*'}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop, namespace: argocd}
  spec:
    project: default
    source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
    destination: {server: 'https://kubernetes.default.svc', namespace: shop}
  status:
    controllerNamespace: argocd
    reconciledAt: '2026-06-01T11:59:00Z'
    sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
    health: {status: Degraded}
    resources:
    - {version: v1, kind: Service, namespace: shop, name: web, status: Synced}
    - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, generation: 1}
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
          image: registry.example/web:1
          envFrom:
          - secretRef: {name: web-db}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, lastTransitionTime: '2026-06-01T11:35:00Z'}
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
        - name: app
          image: registry.example/web:1
          envFrom:
          - secretRef: {name: web-db}
  status: {replicas: 1}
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
    - name: app
      image: registry.example/web:1
      envFrom:
      - secretRef: {name: web-db}
  status:
    phase: Pending
    startTime: '2026-06-01T11:32:00Z'
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/web:1
      ready: false
      restartCount: 0
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "web-db" not found}
variants:
  health-for-each-resource:
    about: Argo CD 2 names the resource.
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: Service, namespace: shop, name: web, status: Synced}
          - group: apps
            version: v1
            kind: Deployment
            namespace: shop
            name: web
            status: Synced
            health: {status: Degraded}
    expect: {verdict: stuck, cause: secret-missing}
  app-of-apps:
    about: A parent is followed to its child, which lists the parent in turn.
    ask: why-stuck app argocd/root
    change:
      Application argocd/shop:
        status:
          resources:
          - {version: v1, kind: Service, namespace: shop, name: web, status: Synced}
          - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
          - {group: argoproj.io, version: v1, kind: Application, namespace: argocd, name: root, status: Synced}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: root, namespace: argocd}
      spec:
        project: default
        source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
        destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      status:
        controllerNamespace: argocd
        reconciledAt: '2026-06-01T11:59:00Z'
        sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
        health: {status: Healthy}
        resources:
        - {group: argoproj.io, version: v1, kind: Application, namespace: argocd, name: shop, status: Synced}
    expect:
      verdict: stuck
      cause: secret-missing
      says: [its child Application `argocd/shop`]
  no-visible-cause:
    about: No live resource shows a fault.
    change:
      Deployment shop/web:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status:
          readyReplicas: 1
          availableReplicas: 1
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
      ReplicaSet shop/web-5d9c7:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status: {readyReplicas: 1, availableReplicas: 1}
      Pod shop/web-5d9c7-abcde:
        spec:
          containers:
          - {name: app, image: 'registry.example/web:1'}
        status:
          phase: Running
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
    expect: {verdict: stuck, cause: argocd-resource-unhealthy, certainty: likely}
  progressing:
    about: It is only Progressing.
    change:
      Application argocd/shop:
        status:
          health: {status: Progressing}
      Deployment shop/web:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status:
          readyReplicas: 1
          availableReplicas: 1
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
      ReplicaSet shop/web-5d9c7:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status: {readyReplicas: 1, availableReplicas: 1}
      Pod shop/web-5d9c7-abcde:
        spec:
          containers:
          - {name: app, image: 'registry.example/web:1'}
        status:
          phase: Running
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
    expect: {verdict: progressing}
  destination-not-configured:
    about: The hub's namesakes do not stand in for another cluster's objects.
    change:
      Application argocd/shop:
        spec:
          destination: {server: null, name: edge}
    expect:
      verdict: stuck
      cause: argocd-resource-unhealthy
      says: ['`edge` is not configured']
      never_says: [web-db]
  destination-configured:
    about: A hub is followed into a configured cluster.
    others:
      edge:
        objects:
        - apiVersion: v1
          kind: Node
          metadata: {name: node-1}
          status:
            conditions:
            - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
        - apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web, namespace: shop, generation: 1}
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
                  image: registry.example/web:1
                  envFrom:
                  - secretRef: {name: web-db}
          status:
            observedGeneration: 1
            replicas: 1
            updatedReplicas: 1
            readyReplicas: 0
            availableReplicas: 0
            conditions:
            - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z'}
            - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, lastTransitionTime: '2026-06-01T11:35:00Z'}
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
                - name: app
                  image: registry.example/web:1
                  envFrom:
                  - secretRef: {name: web-db}
          status: {replicas: 1}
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
            - name: app
              image: registry.example/web:1
              envFrom:
              - secretRef: {name: web-db}
          status:
            phase: Pending
            startTime: '2026-06-01T11:32:00Z'
            conditions:
            - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
            - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z'}
            containerStatuses:
            - name: app
              image: registry.example/web:1
              ready: false
              restartCount: 0
              state:
                waiting: {reason: CreateContainerConfigError, message: secret "web-db" not found}
    remove: [Deployment shop/web, ReplicaSet shop/web-5d9c7, Pod shop/web-5d9c7-abcde]
    change:
      Application argocd/shop:
        spec:
          destination: {server: null, name: edge}
    expect:
      verdict: stuck
      cause: secret-missing
      says: ['"cluster": "edge"']
