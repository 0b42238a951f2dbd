about: A hook that is still running is never cut short.
ask: why-stuck app argocd-0be39d/app-5dc901
expect: {verdict: progressing}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-5dc901, namespace: argocd-0be39d}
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
      message: waiting for completion of hook batch/Job/backfill
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Running
      startedAt: '2026-06-01T08:59:10Z'
      syncResult:
        resources: []
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: backfill
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: backfill, batch.kubernetes.io/controller-uid: b00dc543-c71d-4d36-8c24-7b5ec7e1023c, batch.kubernetes.io/job-name: backfill,
      controller-uid: b00dc543-c71d-4d36-8c24-7b5ec7e1023c, job-name: backfill}
    annotations: {argocd.argoproj.io/hook: PreSync}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 0
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: b00dc543-c71d-4d36-8c24-7b5ec7e1023c}
    manualSelector: false
    template:
      metadata:
        labels: {app: backfill, batch.kubernetes.io/controller-uid: b00dc543-c71d-4d36-8c24-7b5ec7e1023c, batch.kubernetes.io/job-name: backfill,
          controller-uid: b00dc543-c71d-4d36-8c24-7b5ec7e1023c, job-name: backfill}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Never
    completionMode: NonIndexed
    suspend: false
    podReplacementPolicy: TerminatingOrFailed
  status:
    startTime: '2026-06-01T11:59:10Z'
    active: 1
    terminating: 0
    uncountedTerminatedPods: {}
    ready: 0
- apiVersion: v1
  kind: Pod
  metadata:
    name: backfill-gt7rk
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: backfill, batch.kubernetes.io/controller-uid: b00dc543-c71d-4d36-8c24-7b5ec7e1023c, batch.kubernetes.io/job-name: backfill,
      controller-uid: b00dc543-c71d-4d36-8c24-7b5ec7e1023c, job-name: backfill}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: backfill, controller: true}
    finalizers: [batch.kubernetes.io/job-tracking]
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Never
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.6
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:58:53Z', generation: 1, name: default, namespace: argocd-0be39d}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
