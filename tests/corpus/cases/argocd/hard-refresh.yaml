about: A chart in Git may have subcharts on the disk of the one repo-server.
ask: argocd hard-refresh argocd/shop
expect:
  verdict: healthy
  cause: requested
  plan: restart+argocd-refresh
  says: [keep subcharts]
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
  metadata: {name: shop, namespace: argocd}
  spec:
    project: default
    source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
    destination: {server: 'https://kubernetes.default.svc', namespace: shop}
  status:
    controllerNamespace: argocd
    reconciledAt: '2026-06-01T11:59:00Z'
    sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
    health: {status: Healthy}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: argocd-repo-server
    namespace: argocd
    generation: 1
    labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: repo-server}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: argocd-repo-server}
    template:
      metadata:
        labels: {app: argocd-repo-server}
      spec:
        containers:
        - {name: app, image: 'registry.example/argocd-repo-server:1'}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
variants:
  packaged-chart:
    about: A chart straight from a registry needs no restart.
    change:
      Application argocd/shop:
        spec:
          source: null
          sources:
          - {repoURL: 'https://charts.example', chart: web, targetRevision: 1.4.0}
          - {repoURL: 'https://git.example/values.git', ref: values}
    expect:
      verdict: healthy
      cause: requested
      plan: argocd-refresh
      says: [alone clears both caches, '"risk": "low"']
  restart-asked-for:
    about: It gets one if that is asked for.
    ask: argocd hard-refresh argocd/shop --restart
    change:
      Application argocd/shop:
        spec:
          source: null
          sources:
          - {repoURL: 'https://charts.example', chart: web, targetRevision: 1.4.0}
          - {repoURL: 'https://git.example/values.git', ref: values}
    expect: {verdict: healthy, cause: requested, plan: restart+argocd-refresh}
  two-replicas:
    about: A refresh reaches only one of two replicas.
    change:
      Application argocd/shop:
        spec:
          source: null
          sources:
          - {repoURL: 'https://charts.example', chart: web, targetRevision: 1.4.0}
          - {repoURL: 'https://git.example/values.git', ref: values}
      Deployment argocd/argocd-repo-server:
        spec: {replicas: 2}
        status: {replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2}
    expect:
      verdict: healthy
      cause: requested
      plan: restart+argocd-refresh
      says: [reaches only one]
  installed-by-the-operator:
    about: The repo-server has another name.
    remove: [Deployment argocd/argocd-repo-server]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: gitops-repo-server
        namespace: argocd
        generation: 1
        labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: repo-server}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: gitops-repo-server}
        template:
          metadata:
            labels: {app: gitops-repo-server}
          spec:
            containers:
            - {name: app, image: 'registry.example/gitops-repo-server:1'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
    expect:
      verdict: healthy
      cause: requested
      plan: restart+argocd-refresh
      says: [argocd/gitops-repo-server]
  another-argo-cd:
    about: Another Argo CD's repo-server is never restarted.
    remove: [Deployment argocd/argocd-repo-server]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: argocd-repo-server
        namespace: other
        generation: 1
        labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: repo-server}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: argocd-repo-server}
        template:
          metadata:
            labels: {app: argocd-repo-server}
          spec:
            containers:
            - {name: app, image: 'registry.example/argocd-repo-server:1'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
        - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
    expect:
      verdict: healthy
      cause: requested
      plan: argocd-refresh
      says: [disk cache is not cleared]
  in-any-namespace:
    about: The Application is elsewhere, and spelt as in its label.
    ask: argocd hard-refresh shop_shop
    remove: [Application argocd/shop]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: shop, namespace: shop}
      spec:
        project: default
        source: {repoURL: 'https://git.example/platform.git', path: shop, targetRevision: main}
        destination: {server: 'https://kubernetes.default.svc', namespace: shop}
      status:
        controllerNamespace: argocd
        reconciledAt: '2026-06-01T11:59:00Z'
        sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
        health: {status: Healthy}
    expect:
      verdict: healthy
      cause: requested
      plan: restart+argocd-refresh
      says: [argocd/argocd-repo-server]
  auto-prune:
    about: A refresh can set off a pruning sync.
    remove: [Deployment argocd/argocd-repo-server]
    change:
      Application argocd/shop:
        spec:
          syncPolicy:
            automated: {prune: true}
    expect:
      verdict: healthy
      cause: requested
      plan: argocd-refresh
      says: [also deletes, '"risk": "medium"']
  chart-shared:
    about: Another Application uses the same chart.
    change:
      Application argocd/shop:
        spec:
          source: null
          sources:
          - {repoURL: 'https://charts.example', chart: web, targetRevision: 1.4.0}
          - {repoURL: 'https://git.example/values.git', ref: values}
          syncPolicy:
            automated: {selfHeal: true}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: twin, namespace: argocd}
      spec:
        project: default
        destination: {server: 'https://kubernetes.default.svc', namespace: shop}
        sources:
        - {repoURL: 'https://charts.example', chart: web, targetRevision: 1.4.0}
        - {repoURL: 'https://git.example/values.git', ref: values}
      status:
        controllerNamespace: argocd
        reconciledAt: '2026-06-01T11:59:00Z'
        sync: {status: Synced, revision: 4f2a9c1000000000000000000000000000000000}
        health: {status: Healthy}
    expect:
      verdict: healthy
      cause: requested
      plan: argocd-refresh
      says: [argocd/twin, --all, Self-heal will deploy]
  hint:
    about: A healthy Application of a chart points to the command.
    ask: why-stuck app argocd/shop
    remove: [Deployment argocd/argocd-repo-server]
    change:
      Application argocd/shop:
        spec:
          source: null
          sources:
          - {repoURL: 'https://charts.example', chart: web, targetRevision: 1.4.0}
          - {repoURL: 'https://git.example/values.git', ref: values}
    expect:
      verdict: healthy
      says: [republished]
