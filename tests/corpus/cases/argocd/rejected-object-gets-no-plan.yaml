about: A rejected object gets no plan.
ask: why-stuck app argocd-0be39d/app-de1a6c
expect: {verdict: stuck, cause: argocd-kind-missing, culprit: Widget shop-da1b0a/b, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-de1a6c, namespace: argocd-0be39d}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    operationState:
      finishedAt: '2026-06-01T11:29:10Z'
      message: 'one or more objects failed to apply, reason: The Kubernetes API could not find x.example/Widget for requested
        resource a/b.'
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Failed
      startedAt: '2026-06-01T11:29:10Z'
      syncResult:
        resources:
        - {group: x.example, kind: Widget, message: The Kubernetes API could not find x.example/Widget for requested resource
            a/b., name: b, namespace: shop-da1b0a, status: SyncFailed, version: v1}
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
variants:
  argocd-apply-rejected:
    ask: why-stuck app argocd-0be39d/app-eaa632
    remove: [Application argocd-0be39d/app-de1a6c]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-eaa632, namespace: argocd-0be39d}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        operationState:
          finishedAt: '2026-06-01T11:29:10Z'
          message: 'one or more objects failed to apply, reason: Widget "b" is invalid: spec.size: Required value'
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Failed
          startedAt: '2026-06-01T11:29:10Z'
          syncResult:
            resources:
            - {group: x.example, kind: Widget, message: 'Widget "b" is invalid: spec.size: Required value', name: b, namespace: shop-da1b0a,
              status: SyncFailed, version: v1}
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    expect:
      verdict: stuck
      cause: argocd-apply-rejected
      culprit: Widget shop-da1b0a/b
      certainty: confirmed
      says: ['Widget "b" is invalid: spec.size: Required value']
  argocd-namespace-missing:
    ask: why-stuck app argocd-0be39d/app-d68367
    remove: [Application argocd-0be39d/app-de1a6c]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-d68367, namespace: argocd-0be39d}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        operationState:
          finishedAt: '2026-06-01T11:29:10Z'
          message: 'one or more objects failed to apply, reason: namespaces "nowhere" not found'
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Failed
          startedAt: '2026-06-01T11:29:10Z'
          syncResult:
            resources:
            - {group: x.example, kind: Widget, message: namespaces "nowhere" not found, name: b, namespace: shop-da1b0a, status: SyncFailed,
              version: v1}
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    expect:
      verdict: stuck
      cause: argocd-namespace-missing
      culprit: Namespace nowhere
      certainty: confirmed
      says: [namespaces "nowhere" not found]
  argocd-sync-failed:
    ask: why-stuck app argocd-0be39d/app-b6a693
    remove: [Application argocd-0be39d/app-de1a6c]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-b6a693, namespace: argocd-0be39d}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        operationState:
          finishedAt: '2026-06-01T11:29:10Z'
          message: 'one or more objects failed to apply, reason: something new'
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Failed
          startedAt: '2026-06-01T11:29:10Z'
          syncResult:
            resources:
            - {group: x.example, kind: Widget, message: something new, name: b, namespace: shop-da1b0a, status: SyncFailed,
              version: v1}
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    expect:
      verdict: stuck
      cause: argocd-sync-failed
      culprit: Widget shop-da1b0a/b
      certainty: likely
      says: [something new]
  argocd-apply-forbidden:
    ask: why-stuck app argocd-0be39d/app-ad3a7f
    remove: [Application argocd-0be39d/app-de1a6c]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-ad3a7f, namespace: argocd-0be39d}
      spec:
        destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-0be39d
        health: {status: Healthy}
        operationState:
          finishedAt: '2026-06-01T11:29:10Z'
          message: 'one or more objects failed to apply, reason: widgets "b" is forbidden: User "argocd" cannot create resource
            "widgets"'
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Failed
          startedAt: '2026-06-01T11:29:10Z'
          syncResult:
            resources:
            - {group: x.example, kind: Widget, message: 'widgets "b" is forbidden: User "argocd" cannot create resource "widgets"',
              name: b, namespace: shop-da1b0a, status: SyncFailed, version: v1}
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    expect: {verdict: stuck, cause: argocd-apply-forbidden, culprit: Widget shop-da1b0a/b, certainty: confirmed}
