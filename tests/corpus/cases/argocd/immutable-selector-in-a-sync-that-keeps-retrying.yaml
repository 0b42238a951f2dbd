about: An immutable selector in a sync that keeps retrying.
ask: why-stuck app argocd-0be39d/app-4c02f3
expect:
  verdict: stuck
  cause: argocd-immutable-field
  culprit: DaemonSet shop-da1b0a/node-exporter
  certainty: confirmed
  plan: argocd-recreate+argocd-sync
  steps: [patch Application argocd-0be39d/app-4c02f3, wait Application argocd-0be39d/app-4c02f3, wait Application argocd-0be39d/app-4c02f3,
    delete DaemonSet shop-da1b0a/node-exporter, wait DaemonSet shop-da1b0a/node-exporter, patch Application argocd-0be39d/app-4c02f3,
    wait Application argocd-0be39d/app-4c02f3]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-4c02f3, namespace: argocd-0be39d}
  operation:
    initiatedBy: {username: admin}
    sync: {revision: 4f2a9c1000000000000000000000000000000000}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    operationState:
      message: 'one or more objects failed to apply, reason: error when replacing "/dev/shm/41": DaemonSet.apps "node-exporter"
        is invalid: spec.selector: Invalid value: v1.LabelSelector{...}: field is immutable. Retrying attempt #3'
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Running
      startedAt: '2026-06-01T11:29:10Z'
      syncResult:
        resources: []
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {group: apps, kind: DaemonSet, name: node-exporter, namespace: shop-da1b0a, status: OutOfSync}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: node-exporter
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: node-exporter}
    annotations: {deprecated.daemonset.template.generation: '1'}
  spec:
    selector:
      matchLabels: {app: node-exporter}
    template:
      metadata:
        labels: {app: node-exporter}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 1, maxSurge: 0}
  status: {currentNumberScheduled: 1, numberMisscheduled: 0, desiredNumberScheduled: 1, numberReady: 1, observedGeneration: 1,
    updatedNumberScheduled: 1, numberAvailable: 1}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: default, namespace: argocd-0be39d}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
