about: The plan clears both caches for every application of the chart.
ask: why-stuck app argocd-13fb7e/shop
expect:
  verdict: healthy
  says: [republished]
  never_says: [resources]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 5, name: shop, namespace: argocd-13fb7e}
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
    - deployStartedAt: '2026-06-01T11:59:10Z'
      deployedAt: '2026-06-01T11:59:10Z'
      id: 0
      initiatedBy: {username: admin}
      revision: 1.4.0
    operationState:
      finishedAt: '2026-06-01T11:59:10Z'
      message: successfully synced (all tasks run)
      operation:
        initiatedBy: {username: admin}
        sync: {}
      phase: Succeeded
      startedAt: '2026-06-01T11:59:10Z'
      syncResult:
        resources:
        - {group: '', kind: ConfigMap, message: configmap/shop created, name: shop, namespace: shop-8378a8, status: Synced,
          version: v1}
        revision: 1.4.0
    reconciledAt: '2026-06-01T11:59:10Z'
    resources:
    - {kind: ConfigMap, name: shop, namespace: shop-8378a8, status: Synced, version: v1}
    sync: {revision: 1.4.0, status: Synced}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-application-controller
    namespace: argocd-13fb7e
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app.kubernetes.io/component: application-controller, app.kubernetes.io/name: argocd-application-controller, app.kubernetes.io/part-of: argocd}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/name: argocd-application-controller}
    template:
      metadata:
        labels: {app.kubernetes.io/name: argocd-application-controller}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
variants:
  restart+argocd-refresh:
    ask: argocd hard-refresh argocd-13fb7e/shop
    change:
      Application argocd-13fb7e/shop:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:09Z'
            deployedAt: '2026-06-01T11:59:09Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:09Z', startedAt: '2026-06-01T11:59:09Z'}
          reconciledAt: '2026-06-01T11:59:09Z'
      Deployment argocd-13fb7e/cd-argocd-application-controller:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cd-argocd-repo-server
        namespace: argocd-13fb7e
        generation: 2
        creationTimestamp: '2026-06-01T11:59:07Z'
        labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: argocd-repo-server, app.kubernetes.io/part-of: argocd}
        annotations: {deployment.kubernetes.io/revision: '2'}
      spec:
        replicas: 2
        selector:
          matchLabels: {app.kubernetes.io/name: argocd-repo-server}
        template:
          metadata:
            labels: {app.kubernetes.io/name: argocd-repo-server}
            annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:08Z'}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 2
        replicas: 2
        updatedReplicas: 2
        readyReplicas: 2
        availableReplicas: 2
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "cd-argocd-repo-server-587c5b66b5" has successfully progressed.}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        annotations: {unstuck/last-refresh: '2026-12-29T05:16:58.892964+00:00'}
        creationTimestamp: '2026-06-01T11:59:07Z'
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
        - deployStartedAt: '2026-06-01T11:59:07Z'
          deployedAt: '2026-06-01T11:59:07Z'
          id: 0
          initiatedBy: {username: admin}
          revision: 1.4.0
        operationState:
          finishedAt: '2026-06-01T11:59:07Z'
          message: successfully synced (all tasks run)
          operation:
            initiatedBy: {username: admin}
            sync: {}
          phase: Succeeded
          startedAt: '2026-06-01T11:59:07Z'
          syncResult:
            resources:
            - {group: '', kind: ConfigMap, message: configmap/refreshed created, name: refreshed, namespace: shop-8378a8,
              status: Synced, version: v1}
            revision: 1.4.0
        reconciledAt: '2026-06-01T11:59:08Z'
        resources:
        - {kind: ConfigMap, name: refreshed, namespace: shop-8378a8, status: OutOfSync, version: v1}
        sync: {revision: 1.4.0, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 6, name: restarted, namespace: argocd-13fb7e}
      spec:
        destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
        project: default
        source: {chart: restarted, repoURL: 'https://charts.example', targetRevision: 1.4.0}
      status:
        controllerNamespace: argocd-13fb7e
        health: {status: Healthy}
        history:
        - deployStartedAt: '2026-06-01T11:59:08Z'
          deployedAt: '2026-06-01T11:59:08Z'
          id: 0
          initiatedBy: {username: admin}
          revision: 1.4.0
        operationState:
          finishedAt: '2026-06-01T11:59:08Z'
          message: successfully synced (all tasks run)
          operation:
            initiatedBy: {username: admin}
            sync: {}
          phase: Succeeded
          startedAt: '2026-06-01T11:59:08Z'
          syncResult:
            resources:
            - {group: '', kind: ConfigMap, message: configmap/restarted created, name: restarted, namespace: shop-8378a8,
              status: Synced, version: v1}
            revision: 1.4.0
        reconciledAt: '2026-06-01T11:59:09Z'
        resources:
        - {kind: ConfigMap, name: restarted, namespace: shop-8378a8, status: OutOfSync, version: v1}
        sync: {revision: 1.4.0, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 2, name: twin, namespace: argocd-13fb7e}
      spec:
        destination: {namespace: elsewhere, server: 'https://kubernetes.default.svc'}
        project: default
        source: {chart: shop, repoURL: 'https://charts.example', targetRevision: 1.4.0}
      status:
        controllerNamespace: argocd-13fb7e
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:59:10Z'
        resources:
        - {kind: ConfigMap, name: shop, namespace: shop-8378a8, status: OutOfSync, version: v1}
        sync: {revision: 1.4.0, status: OutOfSync}
    expect:
      verdict: healthy
      cause: requested
      culprit: Application argocd-13fb7e/shop
      certainty: confirmed
      plan: restart+argocd-refresh
      steps: [patch Deployment argocd-13fb7e/cd-argocd-repo-server, wait Deployment argocd-13fb7e/cd-argocd-repo-server, wait
          Application argocd-13fb7e/shop, patch Application argocd-13fb7e/shop, wait Application argocd-13fb7e/shop]
      says: [republished, Self-heal will deploy, --all]
      never_says: [resources]
  restart+argocd-refresh+argocd-sync:
    ask: argocd hard-refresh argocd-13fb7e/shop --all --sync
    change:
      Application argocd-13fb7e/shop:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          history:
          - deployStartedAt: '2026-06-01T11:59:09Z'
            deployedAt: '2026-06-01T11:59:09Z'
            id: 0
            initiatedBy: {username: admin}
            revision: 1.4.0
          operationState: {finishedAt: '2026-06-01T11:59:09Z', startedAt: '2026-06-01T11:59:09Z'}
          reconciledAt: '2026-06-01T11:59:09Z'
      Deployment argocd-13fb7e/cd-argocd-application-controller:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 1, name: default, namespace: argocd-13fb7e}
      spec:
        destinations:
        - {namespace: '*', server: '*'}
        sourceRepos: ['*']
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cd-argocd-repo-server
        namespace: argocd-13fb7e
        generation: 2
        creationTimestamp: '2026-06-01T11:59:07Z'
        labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: argocd-repo-server, app.kubernetes.io/part-of: argocd}
        annotations: {deployment.kubernetes.io/revision: '2'}
      spec:
        replicas: 2
        selector:
          matchLabels: {app.kubernetes.io/name: argocd-repo-server}
        template:
          metadata:
            labels: {app.kubernetes.io/name: argocd-repo-server}
            annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:08Z'}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 2
        replicas: 2
        updatedReplicas: 2
        readyReplicas: 2
        availableReplicas: 2
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "cd-argocd-repo-server-587c5b66b5" has successfully progressed.}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        annotations: {unstuck/last-refresh: '2026-12-29T05:16:58.892964+00:00'}
        creationTimestamp: '2026-06-01T11:59:07Z'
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
        - deployStartedAt: '2026-06-01T11:59:07Z'
          deployedAt: '2026-06-01T11:59:07Z'
          id: 0
          initiatedBy: {username: admin}
          revision: 1.4.0
        operationState:
          finishedAt: '2026-06-01T11:59:07Z'
          message: successfully synced (all tasks run)
          operation:
            initiatedBy: {username: admin}
            sync: {}
          phase: Succeeded
          startedAt: '2026-06-01T11:59:07Z'
          syncResult:
            resources:
            - {group: '', kind: ConfigMap, message: configmap/refreshed created, name: refreshed, namespace: shop-8378a8,
              status: Synced, version: v1}
            revision: 1.4.0
        reconciledAt: '2026-06-01T11:59:08Z'
        resources:
        - {kind: ConfigMap, name: refreshed, namespace: shop-8378a8, status: OutOfSync, version: v1}
        sync: {revision: 1.4.0, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 6, name: restarted, namespace: argocd-13fb7e}
      spec:
        destination: {namespace: shop-8378a8, server: 'https://kubernetes.default.svc'}
        project: default
        source: {chart: restarted, repoURL: 'https://charts.example', targetRevision: 1.4.0}
      status:
        controllerNamespace: argocd-13fb7e
        health: {status: Healthy}
        history:
        - deployStartedAt: '2026-06-01T11:59:08Z'
          deployedAt: '2026-06-01T11:59:08Z'
          id: 0
          initiatedBy: {username: admin}
          revision: 1.4.0
        operationState:
          finishedAt: '2026-06-01T11:59:08Z'
          message: successfully synced (all tasks run)
          operation:
            initiatedBy: {username: admin}
            sync: {}
          phase: Succeeded
          startedAt: '2026-06-01T11:59:08Z'
          syncResult:
            resources:
            - {group: '', kind: ConfigMap, message: configmap/restarted created, name: restarted, namespace: shop-8378a8,
              status: Synced, version: v1}
            revision: 1.4.0
        reconciledAt: '2026-06-01T11:59:09Z'
        resources:
        - {kind: ConfigMap, name: restarted, namespace: shop-8378a8, status: OutOfSync, version: v1}
        sync: {revision: 1.4.0, status: OutOfSync}
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 2, name: twin, namespace: argocd-13fb7e}
      spec:
        destination: {namespace: elsewhere, server: 'https://kubernetes.default.svc'}
        project: default
        source: {chart: shop, repoURL: 'https://charts.example', targetRevision: 1.4.0}
      status:
        controllerNamespace: argocd-13fb7e
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:59:10Z'
        resources:
        - {kind: ConfigMap, name: shop, namespace: shop-8378a8, status: OutOfSync, version: v1}
        sync: {revision: 1.4.0, status: OutOfSync}
    expect:
      verdict: healthy
      cause: requested
      culprit: Application argocd-13fb7e/shop
      certainty: confirmed
      plan: restart+argocd-refresh+argocd-sync
      steps: [patch Deployment argocd-13fb7e/cd-argocd-repo-server, wait Deployment argocd-13fb7e/cd-argocd-repo-server, wait
          Application argocd-13fb7e/shop, patch Application argocd-13fb7e/shop, wait Application argocd-13fb7e/twin, patch
          Application argocd-13fb7e/twin, wait Application argocd-13fb7e/shop, wait Application argocd-13fb7e/twin, wait Application
          argocd-13fb7e/shop, patch Application argocd-13fb7e/shop, wait Application argocd-13fb7e/shop]
      says: [republished, Self-heal will deploy]
      never_says: [resources]
