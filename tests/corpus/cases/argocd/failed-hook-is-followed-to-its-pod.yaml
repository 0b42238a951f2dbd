about: A failed hook is followed to its pod.
ask: why-stuck app argocd-0be39d/app-2978f7
expect:
  verdict: stuck
  cause: container-oom-killed
  culprit: Job shop-da1b0a/migrate
  certainty: confirmed
  also: [argocd-hook-failed]
  says: [PreSync hook, memory]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-2978f7, namespace: argocd-0be39d}
  spec:
    destination: {namespace: shop-da1b0a, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-0be39d
    health: {status: Healthy}
    operationState:
      finishedAt: '2026-06-01T11:29:10Z'
      message: one or more synchronization tasks completed unsuccessfully
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Failed
      startedAt: '2026-06-01T11:29:10Z'
      syncResult:
        resources:
        - {group: batch, hookPhase: Failed, hookType: PreSync, kind: Job, message: Job has reached the specified backoff limit,
          name: migrate, namespace: shop-da1b0a, status: Synced, version: v1}
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: migrate
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: migrate, batch.kubernetes.io/controller-uid: a88b907b-a643-4280-9c73-65c372a0f831, batch.kubernetes.io/job-name: migrate,
      controller-uid: a88b907b-a643-4280-9c73-65c372a0f831, job-name: migrate}
    annotations: {argocd.argoproj.io/hook: PreSync}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 0
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: a88b907b-a643-4280-9c73-65c372a0f831}
    manualSelector: false
    template:
      metadata:
        labels: {app: migrate, batch.kubernetes.io/controller-uid: a88b907b-a643-4280-9c73-65c372a0f831, batch.kubernetes.io/job-name: migrate,
          controller-uid: a88b907b-a643-4280-9c73-65c372a0f831, job-name: migrate}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Never
    completionMode: NonIndexed
    suspend: false
    podReplacementPolicy: TerminatingOrFailed
  status:
    conditions:
    - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: BackoffLimitExceeded, message: Job
        has reached the specified backoff limit}
    - {type: Failed, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: BackoffLimitExceeded, message: Job
        has reached the specified backoff limit}
    startTime: '2026-06-01T11:59:09Z'
    failed: 1
    terminating: 0
    uncountedTerminatedPods: {}
    ready: 0
- apiVersion: v1
  kind: Pod
  metadata:
    name: migrate-swwr7
    namespace: shop-da1b0a
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: migrate, batch.kubernetes.io/controller-uid: a88b907b-a643-4280-9c73-65c372a0f831, batch.kubernetes.io/job-name: migrate,
      controller-uid: a88b907b-a643-4280-9c73-65c372a0f831, job-name: migrate}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: migrate, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Never
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Failed
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: PodFailed}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: PodFailed}
    podIP: 198.18.0.4
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        terminated: {exitCode: 137, reason: OOMKilled, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
