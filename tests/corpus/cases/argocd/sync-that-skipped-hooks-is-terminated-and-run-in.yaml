about: A sync that skipped hooks is terminated and run in full.
ask: why-stuck app argocd-3a06ae/billing
expect:
  verdict: stuck
  cause: argocd-hooks-skipped
  culprit: Application argocd-3a06ae/billing
  certainty: confirmed
  also: [secret-missing]
  plan: argocd-terminate+argocd-sync
  steps: [patch Application argocd-3a06ae/billing, wait Application argocd-3a06ae/billing, patch Application argocd-3a06ae/billing,
    wait Application argocd-3a06ae/billing]
  says: [billing-db]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:09Z', generation: 4, name: billing, namespace: argocd-3a06ae}
  operation:
    initiatedBy: {username: admin}
    sync:
      syncStrategy:
        apply: {}
        hook: {}
  spec:
    destination: {namespace: shop-1cdd5e, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: billing, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-3a06ae
    health: {status: Missing}
    operationState:
      message: waiting for healthy state of apps/Deployment/billing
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
        - {group: apps, kind: Deployment, message: deployment/billing created, name: billing, namespace: shop-1cdd5e, status: Synced,
          version: v1}
        revision: 4f2a9c1
    reconciledAt: '2026-06-01T11:59:09Z'
    resources:
    - {group: apps, kind: Deployment, name: billing, namespace: shop-1cdd5e, status: OutOfSync, version: v1}
    - {kind: ConfigMap, name: billing-routes, namespace: shop-1cdd5e, status: OutOfSync, version: v1}
    sync: {revision: 4f2a9c1, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cd-argocd-application-controller
    namespace: argocd-3a06ae
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cd-argocd-application-controller-75d6ccf545" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: billing
    namespace: shop-1cdd5e
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: billing}
    annotations: {argocd.argoproj.io/tracking-id: 'billing:apps/Deployment:shop-1cdd5e/billing', deployment.kubernetes.io/revision: '1',
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name":
        "billing", "namespace": "shop-1cdd5e", "labels": {"app": "billing"}, "annotations": {"argocd.argoproj.io/tracking-id":
        "billing:apps/Deployment:shop-1cdd5e/billing"}}, "spec": {"replicas": 1, "selector": {"matchLabels": {"app": "billing"}},
        "template": {"metadata": {"labels": {"app": "billing"}, "annotations": {}}, "spec": {"containers": [{"name": "app",
        "image": "registry.example/app:1.0", "envFrom": [{"secretRef": {"name": "billing-db"}}]}]}}}}'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: billing}
    template:
      metadata:
        labels: {app: billing}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: billing-db}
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
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "billing-6764b694dc" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: billing-6764b694dc
    namespace: shop-1cdd5e
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: billing, pod-template-hash: 6764b694dc}
    annotations: {argocd.argoproj.io/tracking-id: 'billing:apps/Deployment:shop-1cdd5e/billing', deployment.kubernetes.io/desired-replicas: '1',
      deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: billing, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: billing, pod-template-hash: 6764b694dc}
    template:
      metadata:
        labels: {app: billing, pod-template-hash: 6764b694dc}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: billing-db}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: billing-6764b694dc-85zs7
    namespace: shop-1cdd5e
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: billing, pod-template-hash: 6764b694dc}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: billing-6764b694dc, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      envFrom:
      - secretRef: {name: billing-db}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.45
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "billing-db" not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: billing-6764b694dc-85zs7.60a0065477445460, namespace: shop-1cdd5e, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: shop-1cdd5e, name: billing-6764b694dc-85zs7, apiVersion: v1}
  reason: Failed
  message: 'Error: secret "billing-db" not found'
  source: {component: kubelet}
  firstTimestamp: '2026-06-01T11:59:09Z'
  lastTimestamp: '2026-06-01T11:59:09Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:55:59Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:59Z', lastTransitionTime: '2026-06-01T11:55:59Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:59Z', lastTransitionTime: '2026-06-01T11:55:59Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:59Z', lastTransitionTime: '2026-06-01T11:55:59Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:55:59Z', lastTransitionTime: '2026-06-01T11:55:59Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: default, namespace: argocd-3a06ae}
  spec:
    destinations:
    - {namespace: '*', server: '*'}
    sourceRepos: ['*']
variants:
  argocd-hooks-skipped:
    change:
      Application argocd-3a06ae/billing:
        metadata: {generation: 5}
        status:
          reconciledAt: '2026-06-01T11:59:10Z'
          resources:
          - {group: apps, kind: Deployment, name: billing, namespace: shop-1cdd5e, status: Synced, version: v1}
          - {kind: ConfigMap, name: billing-routes, namespace: shop-1cdd5e, status: OutOfSync, version: v1}
    expect:
      verdict: stuck
      cause: argocd-hooks-skipped
      culprit: Application argocd-3a06ae/billing
      certainty: confirmed
      also: [secret-missing]
      plan: argocd-terminate+argocd-sync
      steps: [patch Application argocd-3a06ae/billing, wait Application argocd-3a06ae/billing, patch Application argocd-3a06ae/billing,
        wait Application argocd-3a06ae/billing]
      says: [billing-db]
