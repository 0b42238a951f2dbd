about: A forbidden hook job is traced to a binding that names the default namespace.
ask: why-stuck job storefront/setup
expect: {verdict: stuck, cause: rbac-forbidden, culprit: ServiceAccount storefront/hook, certainty: likely}
objects:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: setup
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: setup, batch.kubernetes.io/controller-uid: 5d1bd902-a0a5-41f1-9250-0c196cce45e4, batch.kubernetes.io/job-name: setup,
      controller-uid: 5d1bd902-a0a5-41f1-9250-0c196cce45e4, job-name: setup}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 0
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: 5d1bd902-a0a5-41f1-9250-0c196cce45e4}
    manualSelector: false
    template:
      metadata:
        labels: {app: setup, batch.kubernetes.io/controller-uid: 5d1bd902-a0a5-41f1-9250-0c196cce45e4, batch.kubernetes.io/job-name: setup,
          controller-uid: 5d1bd902-a0a5-41f1-9250-0c196cce45e4, job-name: setup}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Never
        serviceAccountName: hook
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
    name: setup-c2wcq
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: setup, batch.kubernetes.io/controller-uid: 5d1bd902-a0a5-41f1-9250-0c196cce45e4, batch.kubernetes.io/job-name: setup,
      controller-uid: 5d1bd902-a0a5-41f1-9250-0c196cce45e4, job-name: setup}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: setup, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Never
    serviceAccountName: hook
    nodeName: node-1
  status:
    phase: Failed
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: PodFailed}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: PodFailed}
    podIP: 198.18.0.51
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
logs:
- pod: storefront/setup-c2wcq
  container: app
  previous: false
  lines: ['Error from server (Forbidden): User "system:serviceaccount:storefront:hook" cannot create resource "secrets" in
      API group ""']
variants:
  rbac-binding-wrong-namespace:
    add:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: RoleBinding
      metadata: {name: hook, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      subjects:
      - {kind: ServiceAccount, name: hook, namespace: default}
      roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: hook}
    expect: {verdict: stuck, cause: rbac-binding-wrong-namespace, culprit: RoleBinding storefront/hook, certainty: confirmed}
  healthy:
    ask: why-stuck job storefront/fine
    logs: []
    remove: [Job storefront/setup, Pod storefront/setup-c2wcq]
    add:
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: fine
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: fine, batch.kubernetes.io/controller-uid: 3602a89e-41b9-4dca-897d-241dc43abfb9, batch.kubernetes.io/job-name: fine,
          controller-uid: 3602a89e-41b9-4dca-897d-241dc43abfb9, job-name: fine}
      spec:
        parallelism: 1
        completions: 1
        backoffLimit: 6
        selector:
          matchLabels: {batch.kubernetes.io/controller-uid: 3602a89e-41b9-4dca-897d-241dc43abfb9}
        manualSelector: false
        template:
          metadata:
            labels: {app: fine, batch.kubernetes.io/controller-uid: 3602a89e-41b9-4dca-897d-241dc43abfb9, batch.kubernetes.io/job-name: fine,
              controller-uid: 3602a89e-41b9-4dca-897d-241dc43abfb9, job-name: fine}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Never
        completionMode: NonIndexed
        suspend: false
        podReplacementPolicy: TerminatingOrFailed
      status:
        conditions:
        - {type: SuccessCriteriaMet, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: CompletionsReached,
          message: Reached expected number of succeeded pods}
        - {type: Complete, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: CompletionsReached, message: Reached
            expected number of succeeded pods}
        startTime: '2026-06-01T11:59:09Z'
        completionTime: '2026-06-01T11:59:10Z'
        succeeded: 1
        terminating: 0
        uncountedTerminatedPods: {}
        ready: 0
    expect: {verdict: healthy}
