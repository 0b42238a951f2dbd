about: An immutable selector found by server side diff.
ask: why-stuck app argocd-0be39d/app-871aa5
expect:
  verdict: stuck
  cause: argocd-immutable-field
  culprit: Deployment shop-da1b0a/web
  certainty: confirmed
  plan: argocd-recreate+argocd-sync
  steps: [wait Application argocd-0be39d/app-871aa5, delete Deployment shop-da1b0a/web, wait Deployment shop-da1b0a/web, wait
      Application argocd-0be39d/app-871aa5, patch Application argocd-0be39d/app-871aa5, wait Application argocd-0be39d/app-871aa5,
    patch Application argocd-0be39d/app-871aa5, wait Application argocd-0be39d/app-871aa5]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-871aa5, namespace: argocd-0be39d}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to compare desired state to live state: failed to calculate diff: serverSideDiff error: error running
        server side apply in dryrun mode for resource Deployment/web: Deployment.apps "web" is invalid: spec.selector: Invalid
        value: v1.LabelSelector{...}: field is immutable', type: ComparisonError}
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {group: apps, kind: Deployment, name: web, namespace: shop-da1b0a, status: OutOfSync}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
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
        "web-75d44f9b6f" has successfully progressed.}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: default, namespace: argocd-0be39d}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
