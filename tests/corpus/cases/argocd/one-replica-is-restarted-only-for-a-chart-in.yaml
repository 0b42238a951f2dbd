about: One replica is restarted only for a chart in git.
ask: argocd hard-refresh argocd-7834c0/app-719f2d
expect:
  verdict: healthy
  cause: requested
  culprit: Application argocd-7834c0/app-719f2d
  certainty: confirmed
  plan: argocd-refresh
  steps: [wait Application argocd-7834c0/app-719f2d, patch Application argocd-7834c0/app-719f2d, wait Application argocd-7834c0/app-719f2d]
  says: [alone clears both caches]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-719f2d, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    sources:
    - {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
    - {ref: values, repoURL: 'https://git.example/values.git'}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-repo-server
    namespace: argocd-7834c0
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: argocd-repo-server, app.kubernetes.io/part-of: argocd}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/name: argocd-repo-server}
    template:
      metadata:
        labels: {app.kubernetes.io/name: argocd-repo-server}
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
        "cd-argocd-repo-server-74fdcfdb86" has successfully progressed.}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-refresh: '2026-12-29T05:17:06.197430+00:00'}
    creationTimestamp: '2026-06-01T11:59:06Z'
    generation: 7
    name: moved
    namespace: argocd-13fb7e
  spec:
    destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: moved, repoURL: 'https://charts.example', targetRevision: 1.4.0}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:59:06Z'
      deployedAt: '2026-06-01T11:59:06Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
    operationState:
      finishedAt: '2026-06-01T11:59:06Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:59:06Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/moved created, name: moved, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:59:09Z'
    resources:
    - {kind: ConfigMap, name: moved, namespace: shop-8378a8, status: Synced, version: v1}
    sync: {revision: 1.4.0, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-refresh: '2026-12-29T05:16:58.892964+00:00'}
    creationTimestamp: '2026-06-01T11:58:59Z'
    generation: 6
    name: refreshed
    namespace: argocd-13fb7e
  spec:
    destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: refreshed, repoURL: 'https://charts.example', targetRevision: 1.4.0}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:58:59Z'
      deployedAt: '2026-06-01T11:58:59Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
    operationState:
      finishedAt: '2026-06-01T11:58:59Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:58:59Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/refreshed created, name: refreshed, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:59:00Z'
    resources:
    - {kind: ConfigMap, name: refreshed, namespace: shop-8378a8, status: OutOfSync, version: v1}
    sync: {revision: 1.4.0, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:00Z', generation: 6, name: restarted, namespace: argocd-13fb7e}
  spec:
    destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: restarted, repoURL: 'https://charts.example', targetRevision: 1.4.0}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:59:00Z'
      deployedAt: '2026-06-01T11:59:00Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
    operationState:
      finishedAt: '2026-06-01T11:59:00Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:59:00Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/restarted created, name: restarted, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:59:01Z'
    resources:
    - {kind: ConfigMap, name: restarted, namespace: shop-8378a8, status: OutOfSync, version: v1}
    sync: {revision: 1.4.0, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-refresh: '2026-12-29T05:17:01.399441+00:00', unstuck/last-sync: 20261229-051701-930b90}
    creationTimestamp: '2026-06-01T11:59:01Z'
    generation: 12
    name: shop
    namespace: argocd-13fb7e
  spec:
    destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: shop, repoURL: 'https://charts.example', targetRevision: 1.4.0}
    syncPolicy:
      automated: {selfHeal: true}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    history:
    - deployStartedAt: '2026-06-01T11:59:01Z'
      deployedAt: '2026-06-01T11:59:01Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
    - deployStartedAt: '2026-06-01T11:59:05Z'
      deployedAt: '2026-06-01T11:59:05Z'
      id: 1
      initiatedBy: {username: root}
      revision: 1.4.0
    operationState:
      finishedAt: '2026-06-01T11:59:05Z'
      message: successfully synced (all tasks run)
      operation:
        info:
        - {name: unstuck run, value: 20261229-051701-930b90}
        initiatedBy: {username: root}
        sync:
          revision: 1.4.0
          syncStrategy:
            hook: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:59:05Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/shop unchanged, name: shop, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:59:04Z'
    resources:
    - {kind: ConfigMap, name: shop, namespace: shop-8378a8, status: Synced, version: v1}
    sync: {revision: 1.4.0, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    annotations: {unstuck/last-refresh: '2026-12-29T05:17:01.399441+00:00'}
    creationTimestamp: '2026-06-01T11:59:01Z'
    generation: 3
    name: twin
    namespace: argocd-13fb7e
  spec:
    destination: {namespace: elsewhere, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: shop, repoURL: 'https://charts.example', targetRevision: 1.4.0}
  status:
    controllerNamespace: argocd-13fb7e
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:59:03Z'
    resources:
    - {kind: ConfigMap, name: shop, namespace: shop-8378a8, status: OutOfSync, version: v1}
    sync: {revision: 1.4.0, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-44da7f, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    sources:
    - {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
    - {ref: values, repoURL: 'https://git.example/values.git'}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:09Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-7cd8d0, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-c1594a, namespace: argocd-7834c0}
  spec:
    destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-7834c0
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:09Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
variants:
  restart+argocd-refresh:
    ask: argocd hard-refresh argocd-7834c0/app-719f2d --restart
    expect:
      verdict: healthy
      cause: requested
      culprit: Application argocd-7834c0/app-719f2d
      certainty: confirmed
      plan: restart+argocd-refresh
      steps: [patch Deployment argocd-7834c0/cd-argocd-repo-server, wait Deployment argocd-7834c0/cd-argocd-repo-server, wait
          Application argocd-7834c0/app-719f2d, patch Application argocd-7834c0/app-719f2d, wait Application argocd-7834c0/app-719f2d]
  restart+argocd-refresh-2:
    ask: argocd hard-refresh argocd-7834c0/app-7cd8d0
    expect:
      verdict: healthy
      cause: requested
      culprit: Application argocd-7834c0/app-7cd8d0
      certainty: confirmed
      plan: restart+argocd-refresh
      steps: [patch Deployment argocd-7834c0/cd-argocd-repo-server, wait Deployment argocd-7834c0/cd-argocd-repo-server, wait
          Application argocd-7834c0/app-7cd8d0, patch Application argocd-7834c0/app-7cd8d0, wait Application argocd-7834c0/app-7cd8d0]
  argocd-refresh:
    ask: argocd hard-refresh argocd-7834c0/app-44da7f
    remove: [Application argocd-7834c0/app-719f2d, Deployment argocd-7834c0/cd-argocd-repo-server, Application argocd-7834c0/app-7cd8d0]
    change:
      Application argocd-7834c0/app-44da7f:
        metadata: {creationTimestamp: '2026-06-01T11:59:10Z'}
        status: {reconciledAt: '2026-06-01T11:58:10Z'}
      Application argocd-13fb7e/moved:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 6}
        status:
          conditions:
          - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unknown
              desc = failed to get index: 404 Not Found', type: ComparisonError}
          history:
          - deployStartedAt: '2026-06-01T11:59:07Z'
            deployedAt: '2026-06-01T11:59:07Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:07Z', startedAt: '2026-06-01T11:59:07Z'}
          sync: {status: Unknown}
      Application argocd-13fb7e/refreshed:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:00Z'
            deployedAt: '2026-06-01T11:59:00Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:00Z', startedAt: '2026-06-01T11:59:00Z'}
          reconciledAt: '2026-06-01T11:59:01Z'
      Application argocd-13fb7e/restarted:
        metadata: {creationTimestamp: '2026-06-01T11:59:01Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:01Z'
            deployedAt: '2026-06-01T11:59:01Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:01Z', startedAt: '2026-06-01T11:59:01Z'}
          reconciledAt: '2026-06-01T11:59:02Z'
      Application argocd-13fb7e/shop:
        metadata: {creationTimestamp: '2026-06-01T11:59:02Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:02Z'
            deployedAt: '2026-06-01T11:59:02Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          - deployStartedAt: '2026-06-01T11:59:06Z'
            deployedAt: '2026-06-01T11:59:06Z'
            id: 1
            initiatedBy: {username: root}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:06Z', startedAt: '2026-06-01T11:59:06Z'}
          reconciledAt: '2026-06-01T11:59:05Z'
      Application argocd-13fb7e/twin:
        metadata: {creationTimestamp: '2026-06-01T11:59:02Z'}
        status: {reconciledAt: '2026-06-01T11:59:04Z'}
      Application argocd-7834c0/app-c1594a:
        metadata: {creationTimestamp: '2026-06-01T11:59:10Z'}
        status: {reconciledAt: '2026-06-01T11:58:10Z'}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-repo-server
        namespace: argocd-7834c0
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: argocd-repo-server, app.kubernetes.io/part-of: argocd}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app.kubernetes.io/name: argocd-repo-server}
        template:
          metadata:
            labels: {app.kubernetes.io/name: argocd-repo-server}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "argocd-repo-server-74fdcfdb86" has successfully progressed.}
    expect:
      verdict: healthy
      cause: requested
      culprit: Application argocd-7834c0/app-44da7f
      certainty: confirmed
      plan: argocd-refresh
      steps: [wait Application argocd-7834c0/app-44da7f, patch Application argocd-7834c0/app-44da7f, wait Application argocd-7834c0/app-44da7f]
      says: [alone clears both caches]
  restart+argocd-refresh-3:
    ask: argocd hard-refresh argocd-7834c0/app-44da7f --restart
    remove: [Application argocd-7834c0/app-719f2d, Deployment argocd-7834c0/cd-argocd-repo-server, Application argocd-7834c0/app-7cd8d0]
    change:
      Application argocd-7834c0/app-44da7f:
        metadata: {creationTimestamp: '2026-06-01T11:59:10Z'}
        status: {reconciledAt: '2026-06-01T11:58:10Z'}
      Application argocd-13fb7e/moved:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:07Z'
            deployedAt: '2026-06-01T11:59:07Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:07Z', startedAt: '2026-06-01T11:59:07Z'}
          reconciledAt: '2026-06-01T11:59:10Z'
      Application argocd-13fb7e/refreshed:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:00Z'
            deployedAt: '2026-06-01T11:59:00Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:00Z', startedAt: '2026-06-01T11:59:00Z'}
          reconciledAt: '2026-06-01T11:59:01Z'
      Application argocd-13fb7e/restarted:
        metadata: {creationTimestamp: '2026-06-01T11:59:01Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:01Z'
            deployedAt: '2026-06-01T11:59:01Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:01Z', startedAt: '2026-06-01T11:59:01Z'}
          reconciledAt: '2026-06-01T11:59:02Z'
      Application argocd-13fb7e/shop:
        metadata: {creationTimestamp: '2026-06-01T11:59:02Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:02Z'
            deployedAt: '2026-06-01T11:59:02Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          - deployStartedAt: '2026-06-01T11:59:06Z'
            deployedAt: '2026-06-01T11:59:06Z'
            id: 1
            initiatedBy: {username: root}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:06Z', startedAt: '2026-06-01T11:59:06Z'}
          reconciledAt: '2026-06-01T11:59:05Z'
      Application argocd-13fb7e/twin:
        metadata: {creationTimestamp: '2026-06-01T11:59:02Z'}
        status: {reconciledAt: '2026-06-01T11:59:04Z'}
      Application argocd-7834c0/app-c1594a:
        metadata: {creationTimestamp: '2026-06-01T11:59:10Z'}
        status: {reconciledAt: '2026-06-01T11:58:10Z'}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-repo-server
        namespace: argocd-7834c0
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: argocd-repo-server, app.kubernetes.io/part-of: argocd}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app.kubernetes.io/name: argocd-repo-server}
        template:
          metadata:
            labels: {app.kubernetes.io/name: argocd-repo-server}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "argocd-repo-server-74fdcfdb86" has successfully progressed.}
    expect:
      verdict: healthy
      cause: requested
      culprit: Application argocd-7834c0/app-44da7f
      certainty: confirmed
      plan: restart+argocd-refresh
      steps: [patch Deployment argocd-7834c0/argocd-repo-server, wait Deployment argocd-7834c0/argocd-repo-server, wait Application
          argocd-7834c0/app-44da7f, patch Application argocd-7834c0/app-44da7f, wait Application argocd-7834c0/app-44da7f]
  restart+argocd-refresh-4:
    ask: argocd hard-refresh argocd-7834c0/app-c1594a
    remove: [Application argocd-7834c0/app-719f2d, Deployment argocd-7834c0/cd-argocd-repo-server, Application argocd-7834c0/app-7cd8d0]
    change:
      Application argocd-7834c0/app-c1594a:
        metadata: {creationTimestamp: '2026-06-01T11:59:10Z'}
        status: {reconciledAt: '2026-06-01T11:58:10Z'}
      Application argocd-13fb7e/moved:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:07Z'
            deployedAt: '2026-06-01T11:59:07Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:07Z', startedAt: '2026-06-01T11:59:07Z'}
          reconciledAt: '2026-06-01T11:59:10Z'
      Application argocd-13fb7e/refreshed:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:00Z'
            deployedAt: '2026-06-01T11:59:00Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:00Z', startedAt: '2026-06-01T11:59:00Z'}
          reconciledAt: '2026-06-01T11:59:01Z'
      Application argocd-13fb7e/restarted:
        metadata: {creationTimestamp: '2026-06-01T11:59:01Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:01Z'
            deployedAt: '2026-06-01T11:59:01Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:01Z', startedAt: '2026-06-01T11:59:01Z'}
          reconciledAt: '2026-06-01T11:59:02Z'
      Application argocd-13fb7e/shop:
        metadata: {creationTimestamp: '2026-06-01T11:59:02Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:02Z'
            deployedAt: '2026-06-01T11:59:02Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          - deployStartedAt: '2026-06-01T11:59:06Z'
            deployedAt: '2026-06-01T11:59:06Z'
            id: 1
            initiatedBy: {username: root}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:06Z', startedAt: '2026-06-01T11:59:06Z'}
          reconciledAt: '2026-06-01T11:59:05Z'
      Application argocd-13fb7e/twin:
        metadata: {creationTimestamp: '2026-06-01T11:59:02Z'}
        status: {reconciledAt: '2026-06-01T11:59:04Z'}
      Application argocd-7834c0/app-44da7f:
        metadata: {creationTimestamp: '2026-06-01T11:59:10Z'}
        status: {reconciledAt: '2026-06-01T11:58:10Z'}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-repo-server
        namespace: argocd-7834c0
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: argocd-repo-server, app.kubernetes.io/part-of: argocd}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app.kubernetes.io/name: argocd-repo-server}
        template:
          metadata:
            labels: {app.kubernetes.io/name: argocd-repo-server}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "argocd-repo-server-74fdcfdb86" has successfully progressed.}
    expect:
      verdict: healthy
      cause: requested
      culprit: Application argocd-7834c0/app-c1594a
      certainty: confirmed
      plan: restart+argocd-refresh
      steps: [patch Deployment argocd-7834c0/argocd-repo-server, wait Deployment argocd-7834c0/argocd-repo-server, wait Application
          argocd-7834c0/app-c1594a, patch Application argocd-7834c0/app-c1594a, wait Application argocd-7834c0/app-c1594a]
  argocd-refresh-2:
    ask: argocd hard-refresh argocd-7834c0/app-bd496b
    remove: [Deployment argocd-7834c0/cd-argocd-repo-server]
    change:
      Application argocd-13fb7e/moved:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:05Z'
            deployedAt: '2026-06-01T11:59:05Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:05Z', startedAt: '2026-06-01T11:59:05Z'}
          reconciledAt: '2026-06-01T11:59:08Z'
      Application argocd-13fb7e/refreshed:
        metadata: {creationTimestamp: '2026-06-01T11:58:58Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:58:58Z'
            deployedAt: '2026-06-01T11:58:58Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:58:58Z', startedAt: '2026-06-01T11:58:58Z'}
          reconciledAt: '2026-06-01T11:58:59Z'
      Application argocd-13fb7e/restarted:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:58:59Z'
            deployedAt: '2026-06-01T11:58:59Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:58:59Z', startedAt: '2026-06-01T11:58:59Z'}
          reconciledAt: '2026-06-01T11:59:00Z'
      Application argocd-13fb7e/shop:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:00Z'
            deployedAt: '2026-06-01T11:59:00Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          - deployStartedAt: '2026-06-01T11:59:04Z'
            deployedAt: '2026-06-01T11:59:04Z'
            id: 1
            initiatedBy: {username: root}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:04Z', startedAt: '2026-06-01T11:59:04Z'}
          reconciledAt: '2026-06-01T11:59:03Z'
      Application argocd-13fb7e/twin:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
        status: {reconciledAt: '2026-06-01T11:59:02Z'}
      Application argocd-7834c0/app-44da7f:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status: {reconciledAt: '2026-06-01T11:58:08Z'}
      Application argocd-7834c0/app-719f2d:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status: {reconciledAt: '2026-06-01T11:58:09Z'}
      Application argocd-7834c0/app-7cd8d0:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status: {reconciledAt: '2026-06-01T11:58:09Z'}
      Application argocd-7834c0/app-c1594a:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status: {reconciledAt: '2026-06-01T11:58:08Z'}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-bd496b, namespace: argocd-7834c0}
      spec:
        destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
        project: default
        sources:
        - {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
        - {ref: values, repoURL: 'https://git.example/values.git'}
      status:
        controllerNamespace: argocd-7834c0
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: gitops-repo-server
        namespace: argocd-7834c0
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: gitops-repo-server, app.kubernetes.io/part-of: argocd}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app.kubernetes.io/name: gitops-repo-server}
        template:
          metadata:
            labels: {app.kubernetes.io/name: gitops-repo-server}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "gitops-repo-server-5bcf7fc664" has successfully progressed.}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-15a211, namespace: argocd-7834c0}
      spec:
        destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-7834c0
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    expect:
      verdict: healthy
      cause: requested
      culprit: Application argocd-7834c0/app-bd496b
      certainty: confirmed
      plan: argocd-refresh
      steps: [wait Application argocd-7834c0/app-bd496b, patch Application argocd-7834c0/app-bd496b, wait Application argocd-7834c0/app-bd496b]
      says: [alone clears both caches]
  restart+argocd-refresh-5:
    ask: argocd hard-refresh argocd-7834c0/app-bd496b --restart
    remove: [Deployment argocd-7834c0/cd-argocd-repo-server]
    change:
      Application argocd-13fb7e/moved:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:05Z'
            deployedAt: '2026-06-01T11:59:05Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:05Z', startedAt: '2026-06-01T11:59:05Z'}
          reconciledAt: '2026-06-01T11:59:08Z'
      Application argocd-13fb7e/refreshed:
        metadata: {creationTimestamp: '2026-06-01T11:58:58Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:58:58Z'
            deployedAt: '2026-06-01T11:58:58Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:58:58Z', startedAt: '2026-06-01T11:58:58Z'}
          reconciledAt: '2026-06-01T11:58:59Z'
      Application argocd-13fb7e/restarted:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:58:59Z'
            deployedAt: '2026-06-01T11:58:59Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:58:59Z', startedAt: '2026-06-01T11:58:59Z'}
          reconciledAt: '2026-06-01T11:59:00Z'
      Application argocd-13fb7e/shop:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:00Z'
            deployedAt: '2026-06-01T11:59:00Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          - deployStartedAt: '2026-06-01T11:59:04Z'
            deployedAt: '2026-06-01T11:59:04Z'
            id: 1
            initiatedBy: {username: root}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:04Z', startedAt: '2026-06-01T11:59:04Z'}
          reconciledAt: '2026-06-01T11:59:03Z'
      Application argocd-13fb7e/twin:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
        status: {reconciledAt: '2026-06-01T11:59:02Z'}
      Application argocd-7834c0/app-44da7f:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status: {reconciledAt: '2026-06-01T11:58:08Z'}
      Application argocd-7834c0/app-719f2d:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status: {reconciledAt: '2026-06-01T11:58:09Z'}
      Application argocd-7834c0/app-7cd8d0:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status: {reconciledAt: '2026-06-01T11:58:09Z'}
      Application argocd-7834c0/app-c1594a:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status: {reconciledAt: '2026-06-01T11:58:08Z'}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-bd496b, namespace: argocd-7834c0}
      spec:
        destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
        project: default
        sources:
        - {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
        - {ref: values, repoURL: 'https://git.example/values.git'}
      status:
        controllerNamespace: argocd-7834c0
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: gitops-repo-server
        namespace: argocd-7834c0
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: gitops-repo-server, app.kubernetes.io/part-of: argocd}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app.kubernetes.io/name: gitops-repo-server}
        template:
          metadata:
            labels: {app.kubernetes.io/name: gitops-repo-server}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "gitops-repo-server-5bcf7fc664" has successfully progressed.}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-15a211, namespace: argocd-7834c0}
      spec:
        destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-7834c0
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    expect:
      verdict: healthy
      cause: requested
      culprit: Application argocd-7834c0/app-bd496b
      certainty: confirmed
      plan: restart+argocd-refresh
      steps: [patch Deployment argocd-7834c0/gitops-repo-server, wait Deployment argocd-7834c0/gitops-repo-server, wait Application
          argocd-7834c0/app-bd496b, patch Application argocd-7834c0/app-bd496b, wait Application argocd-7834c0/app-bd496b]
  restart+argocd-refresh-6:
    ask: argocd hard-refresh argocd-7834c0/app-15a211
    remove: [Deployment argocd-7834c0/cd-argocd-repo-server]
    change:
      Application argocd-13fb7e/moved:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:05Z'
            deployedAt: '2026-06-01T11:59:05Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:05Z', startedAt: '2026-06-01T11:59:05Z'}
          reconciledAt: '2026-06-01T11:59:08Z'
      Application argocd-13fb7e/refreshed:
        metadata: {creationTimestamp: '2026-06-01T11:58:58Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:58:58Z'
            deployedAt: '2026-06-01T11:58:58Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:58:58Z', startedAt: '2026-06-01T11:58:58Z'}
          reconciledAt: '2026-06-01T11:58:59Z'
      Application argocd-13fb7e/restarted:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:58:59Z'
            deployedAt: '2026-06-01T11:58:59Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:58:59Z', startedAt: '2026-06-01T11:58:59Z'}
          reconciledAt: '2026-06-01T11:59:00Z'
      Application argocd-13fb7e/shop:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:00Z'
            deployedAt: '2026-06-01T11:59:00Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          - deployStartedAt: '2026-06-01T11:59:04Z'
            deployedAt: '2026-06-01T11:59:04Z'
            id: 1
            initiatedBy: {username: root}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:04Z', startedAt: '2026-06-01T11:59:04Z'}
          reconciledAt: '2026-06-01T11:59:03Z'
      Application argocd-13fb7e/twin:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
        status: {reconciledAt: '2026-06-01T11:59:02Z'}
      Application argocd-7834c0/app-44da7f:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status: {reconciledAt: '2026-06-01T11:58:08Z'}
      Application argocd-7834c0/app-719f2d:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status: {reconciledAt: '2026-06-01T11:58:09Z'}
      Application argocd-7834c0/app-7cd8d0:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status: {reconciledAt: '2026-06-01T11:58:09Z'}
      Application argocd-7834c0/app-c1594a:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status: {reconciledAt: '2026-06-01T11:58:08Z'}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-15a211, namespace: argocd-7834c0}
      spec:
        destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-7834c0
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: gitops-repo-server
        namespace: argocd-7834c0
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: gitops-repo-server, app.kubernetes.io/part-of: argocd}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app.kubernetes.io/name: gitops-repo-server}
        template:
          metadata:
            labels: {app.kubernetes.io/name: gitops-repo-server}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "gitops-repo-server-5bcf7fc664" has successfully progressed.}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-bd496b, namespace: argocd-7834c0}
      spec:
        destination: {namespace: shop-47e320, server: 'https://kubernetes.default.svc'}
        project: default
        sources:
        - {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
        - {ref: values, repoURL: 'https://git.example/values.git'}
      status:
        controllerNamespace: argocd-7834c0
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
    expect:
      verdict: healthy
      cause: requested
      culprit: Application argocd-7834c0/app-15a211
      certainty: confirmed
      plan: restart+argocd-refresh
      steps: [patch Deployment argocd-7834c0/gitops-repo-server, wait Deployment argocd-7834c0/gitops-repo-server, wait Application
          argocd-7834c0/app-15a211, patch Application argocd-7834c0/app-15a211, wait Application argocd-7834c0/app-15a211]
