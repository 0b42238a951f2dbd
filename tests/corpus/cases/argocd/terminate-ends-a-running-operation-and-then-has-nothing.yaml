about: Terminate ends a running operation and then has nothing to do.
ask: argocd terminate argocd-3a06ae/ledger
expect:
  verdict: stuck
  cause: requested
  culprit: Application argocd-3a06ae/ledger
  certainty: confirmed
  plan: argocd-terminate
  steps: [patch Application argocd-3a06ae/ledger, wait Application argocd-3a06ae/ledger]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 4, name: ledger, namespace: argocd-3a06ae}
  operation:
    initiatedBy: {username: admin}
    sync:
      syncStrategy:
        apply: {}
        hook: {}
  spec:
    destination: {namespace: shop-1cdd5e, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: ledger, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-3a06ae
    health: {status: Missing}
    operationState:
      message: waiting for healthy state of apps/Deployment/ledger
      operation:
        initiatedBy: {username: admin}
        sync:
          syncStrategy:
            apply: {}
            hook: {}
      phase: Running
      startedAt: '2026-06-01T11:59:09Z'
      syncResult:
        resources:
        - {group: apps, kind: Deployment, message: deployment/ledger created, name: ledger, namespace: shop-1cdd5e, status: Synced,
          version: v1}
        revision: 4f2a9c1
    reconciledAt: '2026-06-01T11:59:09Z'
    resources:
    - {group: apps, kind: Deployment, name: ledger, namespace: shop-1cdd5e, status: OutOfSync, version: v1}
    - {kind: ConfigMap, name: ledger-routes, namespace: shop-1cdd5e, status: OutOfSync, version: v1}
    sync: {revision: 4f2a9c1, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-application-controller
    namespace: argocd-3a06ae
    generation: 1
    creationTimestamp: '2026-06-01T11:58:37Z'
    labels: {app.kubernetes.io/component: application-controller, app.kubernetes.io/name: argocd-application-controller, app.kubernetes.io/part-of: argocd}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/name: argocd-application-controller}
    template:
      metadata:
        labels: {app.kubernetes.io/name: argocd-application-controller}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:37Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:58:37Z', generation: 1, name: default, namespace: argocd-3a06ae}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: ledger
    namespace: shop-1cdd5e
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: ledger}
    annotations: {argocd.argoproj.io/tracking-id: 'ledger:apps/Deployment:shop-1cdd5e/ledger', deployment.kubernetes.io/revision: '1',
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name":
        "ledger", "namespace": "shop-1cdd5e", "labels": {"app": "ledger"}, "annotations": {"argocd.argoproj.io/tracking-id":
        "ledger:apps/Deployment:shop-1cdd5e/ledger"}}, "spec": {"replicas": 1, "selector": {"matchLabels": {"app": "ledger"}},
        "template": {"metadata": {"labels": {"app": "ledger"}, "annotations": {}}, "spec": {"containers": [{"name": "app",
        "image": "registry.example/app:1.0", "envFrom": [{"secretRef": {"name": "ledger-db"}}]}]}}}}'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: ledger}
    template:
      metadata:
        labels: {app: ledger}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: ledger-db}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "ledger-5499669fc9" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: ledger-5499669fc9
    namespace: shop-1cdd5e
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: ledger, pod-template-hash: 5499669fc9}
    annotations: {argocd.argoproj.io/tracking-id: 'ledger:apps/Deployment:shop-1cdd5e/ledger', deployment.kubernetes.io/desired-replicas: '1',
      deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: ledger, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: ledger, pod-template-hash: 5499669fc9}
    template:
      metadata:
        labels: {app: ledger, pod-template-hash: 5499669fc9}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: ledger-db}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: ledger-5499669fc9-29xxn
    namespace: shop-1cdd5e
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: ledger, pod-template-hash: 5499669fc9}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: ledger-5499669fc9, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      envFrom:
      - secretRef: {name: ledger-db}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.49
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "ledger-db" not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: ledger-5499669fc9-29xxn.ae1436bcd8adf245, namespace: shop-1cdd5e, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: shop-1cdd5e, name: ledger-5499669fc9-29xxn, apiVersion: v1}
  reason: Failed
  message: 'Error: secret "ledger-db" not found'
  source: {component: kubelet}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Secret
  metadata:
    name: billing-db
    namespace: shop-1cdd5e
    creationTimestamp: '2026-06-01T11:58:41Z'
    annotations: {argocd.argoproj.io/hook: PreSync, argocd.argoproj.io/tracking-id: 'billing:/Secret:shop-1cdd5e/billing-db',
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "billing-db",
        "namespace": "shop-1cdd5e", "annotations": {"argocd.argoproj.io/hook": "PreSync", "argocd.argoproj.io/tracking-id":
        "billing:/Secret:shop-1cdd5e/billing-db"}}, "data": {"password": "bWFkZS1ieS1hLWhvb2s="}}'}
  data: {password: bWFkZS1ieS1hLWhvb2s=}
  type: Opaque
- apiVersion: v1
  kind: Secret
  metadata:
    name: leak-hook
    namespace: shop-1cdd5e
    creationTimestamp: '2026-06-01T11:58:49Z'
    annotations: {argocd.argoproj.io/hook: PreSync, argocd.argoproj.io/tracking-id: 'leak:/Secret:shop-1cdd5e/leak-hook',
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "leak-hook",
        "namespace": "shop-1cdd5e", "annotations": {"argocd.argoproj.io/hook": "PreSync", "argocd.argoproj.io/tracking-id":
        "leak:/Secret:shop-1cdd5e/leak-hook"}}, "data": {}}'}
  type: Opaque
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:55:28Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:28Z', lastTransitionTime: '2026-06-01T11:55:28Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:28Z', lastTransitionTime: '2026-06-01T11:55:28Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:28Z', lastTransitionTime: '2026-06-01T11:55:28Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:55:28Z', lastTransitionTime: '2026-06-01T11:55:28Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  argocd-action-declined:
    change:
      Application argocd-3a06ae/ledger:
        operation: null
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 7}
        status:
          operationState: {finishedAt: '2026-06-01T11:59:10Z', message: Operation terminated, phase: Failed, startedAt: '2026-06-01T11:59:07Z'}
          reconciledAt: '2026-06-01T11:59:08Z'
          resources:
          - {group: apps, kind: Deployment, name: ledger, namespace: shop-1cdd5e, status: Synced, version: v1}
          - {kind: ConfigMap, name: ledger-routes, namespace: shop-1cdd5e, status: OutOfSync, version: v1}
      Deployment argocd-3a06ae/cd-argocd-application-controller:
        metadata: {creationTimestamp: '2026-06-01T11:58:35Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:36Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:35Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
      AppProject argocd-3a06ae/default:
        metadata: {creationTimestamp: '2026-06-01T11:58:35Z'}
      Deployment shop-1cdd5e/ledger:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ReplicaSetUpdated, message: ReplicaSet
              "ledger-5499669fc9" is progressing.}
      ReplicaSet shop-1cdd5e/ledger-5499669fc9:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Pod shop-1cdd5e/ledger-5499669fc9-29xxn:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          startTime: '2026-06-01T11:59:08Z'
      Event shop-1cdd5e/ledger-5499669fc9-29xxn.ae1436bcd8adf245:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        firstTimestamp: '2026-06-01T11:59:08Z'
        lastTimestamp: '2026-06-01T11:59:08Z'
      Secret shop-1cdd5e/billing-db:
        metadata: {creationTimestamp: '2026-06-01T11:58:39Z'}
      Secret shop-1cdd5e/leak-hook:
        metadata: {creationTimestamp: '2026-06-01T11:58:47Z'}
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:55:26Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:26Z', lastTransitionTime: '2026-06-01T11:55:26Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:26Z', lastTransitionTime: '2026-06-01T11:55:26Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:26Z', lastTransitionTime: '2026-06-01T11:55:26Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:55:26Z', lastTransitionTime: '2026-06-01T11:55:26Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect: {verdict: stuck, cause: argocd-action-declined, culprit: Application argocd-3a06ae/ledger, certainty: confirmed}
  argocd-hooks-skipped:
    ask: why-stuck app argocd-3a06ae/ledger
    change:
      Application argocd-3a06ae/ledger:
        operation: null
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z', generation: 7}
        status:
          operationState: {finishedAt: '2026-06-01T11:59:09Z', message: Operation terminated, phase: Failed, startedAt: '2026-06-01T11:59:06Z'}
          reconciledAt: '2026-06-01T11:59:07Z'
          resources:
          - {group: apps, kind: Deployment, name: ledger, namespace: shop-1cdd5e, status: Synced, version: v1}
          - {kind: ConfigMap, name: ledger-routes, namespace: shop-1cdd5e, status: OutOfSync, version: v1}
      Deployment argocd-3a06ae/cd-argocd-application-controller:
        metadata: {creationTimestamp: '2026-06-01T11:58:34Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:35Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:34Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
      AppProject argocd-3a06ae/default:
        metadata: {creationTimestamp: '2026-06-01T11:58:34Z'}
      Deployment shop-1cdd5e/ledger:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: ReplicaSetUpdated, message: ReplicaSet
              "ledger-5499669fc9" is progressing.}
      ReplicaSet shop-1cdd5e/ledger-5499669fc9:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Pod shop-1cdd5e/ledger-5499669fc9-29xxn:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          startTime: '2026-06-01T11:59:07Z'
      Event shop-1cdd5e/ledger-5499669fc9-29xxn.ae1436bcd8adf245:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        firstTimestamp: '2026-06-01T11:59:07Z'
        lastTimestamp: '2026-06-01T11:59:07Z'
      Secret shop-1cdd5e/billing-db:
        metadata: {creationTimestamp: '2026-06-01T11:58:38Z'}
      Secret shop-1cdd5e/leak-hook:
        metadata: {creationTimestamp: '2026-06-01T11:58:46Z'}
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:55:25Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:25Z', lastTransitionTime: '2026-06-01T11:55:25Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:25Z', lastTransitionTime: '2026-06-01T11:55:25Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:25Z', lastTransitionTime: '2026-06-01T11:55:25Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:55:25Z', lastTransitionTime: '2026-06-01T11:55:25Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect:
      verdict: stuck
      cause: argocd-hooks-skipped
      culprit: Application argocd-3a06ae/ledger
      certainty: confirmed
      also: [secret-missing]
      plan: argocd-sync
      steps: [patch Application argocd-3a06ae/ledger, wait Application argocd-3a06ae/ledger]
