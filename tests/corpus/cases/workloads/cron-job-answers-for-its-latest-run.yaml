about: A cron job answers for its latest run.
ask: why-stuck cronjob storefront/report
expect:
  verdict: stuck
  cause: container-crashing
  culprit: CronJob storefront/report
  certainty: likely
  says: [report-1-]
objects:
- apiVersion: batch/v1
  kind: CronJob
  metadata: {name: report, namespace: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    schedule: 0 0 29 2 *
    concurrencyPolicy: Allow
    suspend: false
    jobTemplate:
      metadata: {}
      spec:
        backoffLimit: 0
        template:
          metadata:
            labels: {app: report}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Never
    successfulJobsHistoryLimit: 3
    failedJobsHistoryLimit: 1
  status: {}
- apiVersion: v1
  kind: Event
  metadata: {name: report.18f5a1b3c14ee1f5, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: CronJob, namespace: storefront, name: report, apiVersion: batch/v1}
  reason: UnexpectedJob
  message: 'Saw a job that the controller did not create or forgot: report-1'
  source: {component: cronjob-controller}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 2
  type: Warning
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: report-1
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: report, batch.kubernetes.io/controller-uid: a9ba73b5-c0af-462e-9df5-329d1622d4ff, batch.kubernetes.io/job-name: report-1,
      controller-uid: a9ba73b5-c0af-462e-9df5-329d1622d4ff, job-name: report-1}
    ownerReferences:
    - {apiVersion: batch/v1, kind: CronJob, name: report, controller: true}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 0
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: a9ba73b5-c0af-462e-9df5-329d1622d4ff}
    manualSelector: false
    template:
      metadata:
        labels: {app: report, batch.kubernetes.io/controller-uid: a9ba73b5-c0af-462e-9df5-329d1622d4ff, batch.kubernetes.io/job-name: report-1,
          controller-uid: a9ba73b5-c0af-462e-9df5-329d1622d4ff, job-name: report-1}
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
    name: report-1-2rhr5
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: report, batch.kubernetes.io/controller-uid: a9ba73b5-c0af-462e-9df5-329d1622d4ff, batch.kubernetes.io/job-name: report-1,
      controller-uid: a9ba73b5-c0af-462e-9df5-329d1622d4ff, job-name: report-1}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: report-1, controller: true}
    finalizers: [batch.kubernetes.io/job-tracking]
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Never
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Failed
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: PodFailed}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: PodFailed}
    podIP: 198.18.0.53
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        terminated: {exitCode: 2, reason: Error, startedAt: '2026-06-01T11:59:10Z', finishedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
variants:
  healthy:
    remove: [Pod storefront/report-1-2rhr5]
    change:
      CronJob storefront/report:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status: {lastSuccessfulTime: '2026-06-01T11:59:09Z'}
      Event storefront/report.18f5a1b3c14ee1f5:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        firstTimestamp: '2026-06-01T11:59:08Z'
        lastTimestamp: '2026-06-01T11:59:09Z'
        count: 5
      Job storefront/report-1:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          active: null
          conditions:
          - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: BackoffLimitExceeded,
            message: Job has reached the specified backoff limit}
          - {type: Failed, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: BackoffLimitExceeded, message: Job
              has reached the specified backoff limit}
          startTime: '2026-06-01T11:59:08Z'
          failed: 1
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: report.18f5a1b3ca47d4ac, namespace: storefront, creationTimestamp: '2026-06-01T11:59:08Z'}
      involvedObject: {kind: CronJob, namespace: storefront, name: report, apiVersion: batch/v1}
      reason: UnexpectedJob
      message: 'Saw a job that the controller did not create or forgot: report-2'
      source: {component: cronjob-controller}
      firstTimestamp: '2026-06-01T11:59:08Z'
      lastTimestamp: '2026-06-01T11:59:09Z'
      count: 5
      type: Warning
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: report-2
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: report, batch.kubernetes.io/controller-uid: b8173c8b-d7a9-411d-b72d-2119f58313a6, batch.kubernetes.io/job-name: report-2,
          controller-uid: b8173c8b-d7a9-411d-b72d-2119f58313a6, job-name: report-2}
        ownerReferences:
        - {apiVersion: batch/v1, kind: CronJob, name: report, controller: true}
      spec:
        parallelism: 1
        completions: 1
        backoffLimit: 0
        selector:
          matchLabels: {batch.kubernetes.io/controller-uid: b8173c8b-d7a9-411d-b72d-2119f58313a6}
        manualSelector: false
        template:
          metadata:
            labels: {app: report, batch.kubernetes.io/controller-uid: b8173c8b-d7a9-411d-b72d-2119f58313a6, batch.kubernetes.io/job-name: report-2,
              controller-uid: b8173c8b-d7a9-411d-b72d-2119f58313a6, job-name: report-2}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Never
        completionMode: NonIndexed
        suspend: false
        podReplacementPolicy: TerminatingOrFailed
      status:
        conditions:
        - {type: SuccessCriteriaMet, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: CompletionsReached,
          message: Reached expected number of succeeded pods}
        - {type: Complete, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: CompletionsReached, message: Reached
            expected number of succeeded pods}
        startTime: '2026-06-01T11:59:08Z'
        completionTime: '2026-06-01T11:59:09Z'
        succeeded: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
    expect: {verdict: healthy}
