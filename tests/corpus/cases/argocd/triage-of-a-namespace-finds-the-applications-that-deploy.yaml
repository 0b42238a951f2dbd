about: Triage of a namespace finds the applications that deploy to it.
ask: triage storefront
expect:
  rows: [argocd-path-missing]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-11c809, namespace: argocd-a36eac}
  spec:
    destination: {name: in-cluster, namespace: storefront}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'rpc error: code = Unknown desc = shop: app path does not exist', type: ComparisonError}
    controllerNamespace: argocd-a36eac
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:58:58Z', generation: 1, name: app-229c59, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Degraded}
    reconciledAt: '2026-06-01T11:57:58Z'
    resources:
    - {kind: Service, name: api, namespace: shop-a1a390, status: Synced}
    - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
    - {group: apps, kind: Deployment, name: api, namespace: shop-a1a390, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:58:59Z', generation: 1, name: app-4584a4, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Degraded}
    reconciledAt: '2026-06-01T11:57:59Z'
    resources:
    - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:58:59Z', generation: 1, name: app-5aaa15, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:57:59Z'
    resources:
    - {group: argoproj.io, kind: Application, name: app-c20ebf, namespace: argocd-a36eac, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-6962c5, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-8116a0, namespace: argocd-a36eac}
  spec:
    destination: {name: in-cluster}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:09Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-83aba9, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://127.0.0.1:22459'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Progressing}
    reconciledAt: '2026-06-01T11:58:09Z'
    resources:
    - {kind: PersistentVolumeClaim, name: data, namespace: shop-a1a390, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:58:58Z', generation: 1, name: app-852211, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Degraded}
    reconciledAt: '2026-06-01T11:57:58Z'
    resources:
    - {kind: Service, name: api, namespace: shop-a1a390, status: Synced}
    - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
    - group: apps
      health: {status: Degraded}
      kind: Deployment
      name: api
      namespace: shop-a1a390
      status: Synced
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-8c9582, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop, server: 'https://edge.example'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:09Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:58:59Z', generation: 2, name: app-c20ebf, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Degraded}
    reconciledAt: '2026-06-01T11:57:59Z'
    resources:
    - {kind: Service, name: api, namespace: shop-a1a390, status: Synced}
    - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
    - {group: apps, kind: Deployment, name: api, namespace: shop-a1a390, status: Synced}
    - {group: argoproj.io, kind: Application, name: app-5aaa15, namespace: argocd-a36eac, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:00Z', generation: 1, name: app-cfaa3f, namespace: argocd-a36eac}
  spec:
    destination: {name: edge, namespace: shop-a1a390}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Degraded}
    reconciledAt: '2026-06-01T11:58:00Z'
    resources:
    - {kind: Service, name: api, namespace: shop-a1a390, status: Synced}
    - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
    - {group: apps, kind: Deployment, name: api, namespace: shop-a1a390, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:00Z', generation: 1, name: app-de2d60, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Progressing}
    reconciledAt: '2026-06-01T11:58:00Z'
    resources:
    - {group: apps, kind: Deployment, name: web, namespace: shop-a1a390, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-dff4a5, namespace: argocd-a36eac}
  spec:
    destination: {name: in-cluster, namespace: storefront}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 1, name: app-f4e4b2, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:09Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-ff69a1, namespace: argocd-a36eac}
  spec:
    destination: {namespace: shop-a1a390, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-a36eac
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {kind: ConfigMap, name: a, namespace: kube-system, status: Synced}
    - {kind: ClusterRole, name: b, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: default, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
