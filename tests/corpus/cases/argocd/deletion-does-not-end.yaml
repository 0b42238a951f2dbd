about: Argo CD was uninstalled, and none of the resources is left.
ask: why-stuck app argocd/shop
expect: {verdict: stuck, cause: argocd-finalizer-orphaned, plan: remove-finalizer}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {name: default, namespace: argocd}
  spec:
    sourceRepos: ['*']
    destinations:
    - {server: '*', namespace: '*'}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    name: shop
    namespace: argocd
    deletionTimestamp: '2026-06-01T11:00:00Z'
    finalizers: [resources-finalizer.argocd.argoproj.io]
  spec:
    project: default
    source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
    destination: {server: 'https://kubernetes.default.svc', namespace: shop}
  status:
    controllerNamespace: argocd
    reconciledAt: '2026-06-01T10:59:00Z'
    sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
    health: {status: Healthy}
    resources:
    - {version: v1, kind: ConfigMap, namespace: shop, name: ledger, status: Synced}
variants:
  resources-left:
    about: A resource is still there.
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: ledger, namespace: shop}
    expect:
      verdict: stuck
      cause: argocd-finalizer-orphaned
      says: [Install Argo CD again]
      look_alike_of: argocd-finalizer-orphaned
  hosted-argo-cd:
    about: A controller outside the cluster looked at it a minute before the deletion.
    change:
      Application argocd/shop:
        metadata: {deletionTimestamp: '2026-06-01T11:59:00Z'}
        status: {resources: null, reconciledAt: '2026-06-01T11:58:00Z'}
    expect: {verdict: progressing, look_alike_of: argocd-finalizer-orphaned}
  hosted-argo-cd-at-work-on-others:
    about: A controller outside the cluster keeps other Applications fresh.
    change:
      Application argocd/shop:
        status: {resources: null}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: other, namespace: argocd}
      spec:
        project: default
        source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
        destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      status:
        controllerNamespace: argocd
        reconciledAt: '2026-06-01T11:59:00Z'
        sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
        health: {status: Healthy}
    expect: {verdict: stuck, cause: argocd-deletion-blocked, look_alike_of: argocd-finalizer-orphaned}
  resource-held:
    about: A resource is held by a finalizer.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-application-controller
        namespace: argocd
        generation: 1
        labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: application-controller}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: argocd-application-controller}
        template:
          metadata:
            labels: {app: argocd-application-controller}
          spec:
            containers:
            - {name: app, image: 'registry.example/argocd-application-controller:1'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: ledger
        namespace: shop
        deletionTimestamp: '2026-06-01T11:01:00Z'
        finalizers: [backup.example.com/keep]
    expect:
      verdict: stuck
      culprit: ConfigMap shop/ledger
      says: [Argo CD waits for]
  unconfirmed:
    about: A resource has Delete=confirm.
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-application-controller
        namespace: argocd
        generation: 1
        labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: application-controller}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: argocd-application-controller}
        template:
          metadata:
            labels: {app: argocd-application-controller}
          spec:
            containers:
            - {name: app, image: 'registry.example/argocd-application-controller:1'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: ledger
        namespace: shop
        annotations: {argocd.argoproj.io/sync-options: Delete=confirm}
    expect: {verdict: stuck, cause: argocd-confirmation-needed, culprit: ConfigMap shop/ledger}
  unconfirmed-for-the-application:
    about: The Application has Delete=confirm.
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            syncOptions: [Delete=confirm]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-application-controller
        namespace: argocd
        generation: 1
        labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: application-controller}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: argocd-application-controller}
        template:
          metadata:
            labels: {app: argocd-application-controller}
          spec:
            containers:
            - {name: app, image: 'registry.example/argocd-application-controller:1'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: ledger, namespace: shop}
    expect: {verdict: stuck, cause: argocd-confirmation-needed}
  approval-is-old:
    about: The approval is left from an earlier prune.
    change:
      Application argocd/shop:
        metadata:
          annotations: {argocd.argoproj.io/deletion-approved: '2026-05-12T12:00:00Z'}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-application-controller
        namespace: argocd
        generation: 1
        labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: application-controller}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: argocd-application-controller}
        template:
          metadata:
            labels: {app: argocd-application-controller}
          spec:
            containers:
            - {name: app, image: 'registry.example/argocd-application-controller:1'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: ledger
        namespace: shop
        annotations: {argocd.argoproj.io/sync-options: Delete=confirm}
    expect: {verdict: stuck, cause: argocd-confirmation-needed}
  approval-is-current:
    about: The deletion has just been approved.
    change:
      Application argocd/shop:
        metadata:
          annotations: {argocd.argoproj.io/deletion-approved: '2026-06-01T11:59:58Z'}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-application-controller
        namespace: argocd
        generation: 1
        labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: application-controller}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: argocd-application-controller}
        template:
          metadata:
            labels: {app: argocd-application-controller}
          spec:
            containers:
            - {name: app, image: 'registry.example/argocd-application-controller:1'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: ledger
        namespace: shop
        annotations: {argocd.argoproj.io/sync-options: Delete=confirm}
    expect: {verdict: progressing}
  forbidden:
    about: Argo CD may not delete a resource.
    change:
      Application argocd/shop:
        status:
          conditions:
          - {type: DeletionError, message: 'configmaps "ledger" is forbidden: User "argocd" cannot delete resource "configmaps"',
            lastTransitionTime: '2026-06-01T11:40:00Z'}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-application-controller
        namespace: argocd
        generation: 1
        labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: application-controller}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: argocd-application-controller}
        template:
          metadata:
            labels: {app: argocd-application-controller}
          spec:
            containers:
            - {name: app, image: 'registry.example/argocd-application-controller:1'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: ledger, namespace: shop}
    expect:
      verdict: stuck
      cause: argocd-deletion-blocked
      says: ['Still there: ConfigMap `shop/ledger`']
  reason-in-the-log:
    about: The status gives no reason, and the controller logs one.
    logs:
    - pod: argocd/argocd-application-controller-5d9c7-abcde
      lines: ['level=error msg="Unable to delete application resources: dial tcp: lookup api.edge.example: no such host" application=argocd/shop']
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-application-controller
        namespace: argocd
        generation: 1
        labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: application-controller}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: argocd-application-controller}
        template:
          metadata:
            labels: {app: argocd-application-controller}
          spec:
            containers:
            - {name: app, image: 'registry.example/argocd-application-controller:1'}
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
        name: argocd-application-controller-5d9c7
        namespace: argocd
        labels: {app: argocd-application-controller, pod-template-hash: 5d9c7}
        annotations: {deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: argocd-application-controller, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: argocd-application-controller, pod-template-hash: 5d9c7}
        template:
          metadata:
            labels: {app: argocd-application-controller, pod-template-hash: 5d9c7}
          spec:
            containers:
            - {name: app, image: 'registry.example/argocd-application-controller:1'}
      status: {replicas: 1, readyReplicas: 1, availableReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: argocd-application-controller-5d9c7-abcde
        namespace: argocd
        labels: {app: argocd-application-controller, pod-template-hash: 5d9c7}
        creationTimestamp: '2026-06-01T11:32:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: argocd-application-controller-5d9c7, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/argocd-application-controller:1'}
      status:
        phase: Running
        startTime: '2026-06-01T11:32:00Z'
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/argocd-application-controller:1
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-06-01T11:40:00Z'}
    - apiVersion: v1
      kind: Node
      metadata: {name: node-1}
      status:
        conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: ledger, namespace: shop}
    expect:
      verdict: stuck
      also: [argocd-deletion-blocked]
      says: [api.edge.example]
  project-deleted-first:
    about: The project went first, and another Application waits for it too.
    change:
      Application argocd/shop:
        spec: {project: team-a}
        status:
          conditions:
          - {type: DeletionError, message: appproject.argoproj.io "team-a" not found, lastTransitionTime: '2026-06-01T11:40:00Z'}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        name: returns
        namespace: argocd
        deletionTimestamp: '2026-06-01T11:00:00Z'
        finalizers: [resources-finalizer.argocd.argoproj.io]
      spec:
        project: team-a
        source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
        destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      status:
        controllerNamespace: argocd
        reconciledAt: '2026-06-01T10:59:00Z'
        sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
        health: {status: Healthy}
        conditions:
        - {type: DeletionError, message: appproject.argoproj.io "team-a" not found, lastTransitionTime: '2026-06-01T11:40:00Z'}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-application-controller
        namespace: argocd
        generation: 1
        labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: application-controller}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: argocd-application-controller}
        template:
          metadata:
            labels: {app: argocd-application-controller}
          spec:
            containers:
            - {name: app, image: 'registry.example/argocd-application-controller:1'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: ledger, namespace: shop}
    expect:
      verdict: stuck
      cause: argocd-project-missing
      culprit: AppProject argocd/team-a
      plan: argocd-recreate-project
      says: [argocd/returns` waits]
  deletes-what-has-just-gone:
    about: Argo CD lost a race with its own deletion, and goes on.
    change:
      Application argocd/shop:
        metadata: {deletionTimestamp: '2026-06-01T11:59:00Z'}
        status:
          reconciledAt: '2026-06-01T11:58:00Z'
          conditions: [{type: DeletionError, message: configmaps "ledger" not found}]
    expect: {verdict: progressing}
  first-error:
    about: One error in the first seconds proves nothing.
    change:
      Application argocd/shop:
        metadata: {deletionTimestamp: '2026-06-01T11:59:58Z'}
        status:
          reconciledAt: '2026-06-01T11:58:00Z'
          conditions: [{type: DeletionError, message: the object has been modified}]
    expect: {verdict: progressing}
