about: A PreSync hook reads a ConfigMap that the same sync applies after it.
ask: why-stuck app argocd/shop
expect: {cause: configmap-missing, culprit: Job shop/migrate, says: [applies only after it], never_says: [Nothing was found]}
objects:
- {apiVersion: v1, kind: Node, metadata: {name: node-1}, status: {conditions: [{type: Ready, status: 'True'}]}}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {name: default, namespace: argocd}
  spec: {sourceRepos: ['*'], destinations: [{server: '*', namespace: '*'}]}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop, namespace: argocd}
  operation: &operation {sync: {revision: abc1234}}
  spec:
    project: default
    source: {repoURL: 'https://git.example/shop', path: prod}
    destination: {server: 'https://kubernetes.default.svc', namespace: shop}
  status:
    reconciledAt: '2026-06-01T11:59:00Z'
    sync: {status: OutOfSync, revision: abc1234}
    health: {status: Missing}
    resources: [{version: v1, kind: ConfigMap, namespace: shop, name: settings, status: OutOfSync}]
    operationState:
      phase: Running
      message: waiting for completion of hook batch/Job/migrate
      startedAt: '2026-06-01T11:00:00Z'
      operation: *operation
      syncResult:
        revision: abc1234
        resources: [{group: batch, version: v1, kind: Job, namespace: shop, name: migrate, hookType: PreSync, hookPhase: Running}]
- apiVersion: batch/v1
  kind: Job
  metadata: {name: migrate, namespace: shop}
  spec:
    selector: {matchLabels: {job-name: migrate}}
    template:
      spec: &pod
        nodeName: node-1
        containers: [{name: app, image: 'registry.example/app:1', envFrom: [{configMapRef: {name: settings}}]}]
  status: {active: 1, startTime: '2026-06-01T11:00:00Z'}
- apiVersion: v1
  kind: Pod
  metadata:
    name: migrate-a
    namespace: shop
    labels: {job-name: migrate}
    ownerReferences: [{apiVersion: batch/v1, kind: Job, name: migrate, controller: true}]
  spec: *pod
  status:
    phase: Pending
    containerStatuses: [{name: app, state: {waiting: {reason: CreateContainerConfigError, message: configmap "settings" not found}}}]
variants:
  nothing-makes-it:
    change: {Application argocd/shop: {status: {resources: []}}}
    expect: {cause: configmap-missing, culprit: ConfigMap shop/settings}
