about: The server is found by its container and must be ready.
ask: rancher reset-password
expect: {verdict: not-found, cause: rancher-not-here, culprit: Deployment cattle-system/rancher, certainty: confirmed}
kinds:
- {apiVersion: acme.cert-manager.io/v1, kind: Challenge}
- {apiVersion: acme.cert-manager.io/v1, kind: Order}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  shortNames: [app, apps]
- apiVersion: argoproj.io/v1alpha1
  kind: AppProject
  shortNames: [appproj, appprojs]
- apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  shortNames: [cr, crs]
- apiVersion: cert-manager.io/v1
  kind: Certificate
  shortNames: [cert, certs]
- apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  namespaced: false
  shortNames: [ciss]
- apiVersion: cert-manager.io/v1
  kind: Issuer
  shortNames: [iss]
- {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleDeployment}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: BundleNamespaceMapping}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: Bundle}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterGroup}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistration}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: ClusterRegistrationToken}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: Cluster}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: Content, namespaced: false}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepoRestriction}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: GitRepo}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: HelmOp}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: ImageScan}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: Policy}
- {apiVersion: fleet.cattle.io/v1alpha1, kind: Schedule}
- {apiVersion: management.cattle.io/v3, kind: Cluster, namespaced: false}
- {apiVersion: management.cattle.io/v3, kind: GlobalRoleBinding, namespaced: false}
- {apiVersion: management.cattle.io/v3, kind: Setting, namespaced: false}
- {apiVersion: management.cattle.io/v3, kind: User, namespaced: false}
- {apiVersion: provisioning.cattle.io/v1, kind: Cluster}
objects:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cattle-cluster-agent
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: cattle-cluster-agent}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: cattle-cluster-agent}
    template:
      metadata:
        labels: {app: cattle-cluster-agent}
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
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cattle-cluster-agent-5b56df9f79" has successfully progressed.}
variants:
  rancher-admin-locked-out:
    kinds:
    - {apiVersion: management.cattle.io/v3, kind: Cluster, namespaced: false}
    - {apiVersion: management.cattle.io/v3, kind: GlobalRoleBinding, namespaced: false}
    - {apiVersion: management.cattle.io/v3, kind: Setting, namespaced: false}
    - {apiVersion: management.cattle.io/v3, kind: User, namespaced: false}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: prod-rancher
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: prod-rancher}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: prod-rancher}
        template:
          metadata:
            labels: {app: prod-rancher}
          spec:
            containers:
            - {name: rancher-audit-log, image: 'registry.example/app:1.0'}
            - {name: rancher, image: 'registry.example/app:1.0'}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "prod-rancher-859f97595d" has successfully progressed.}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: prod-rancher-859f97595d-gk65m
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: prod-rancher, pod-template-hash: 859f97595d}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: prod-rancher-859f97595d, controller: true}
      spec:
        containers:
        - {name: rancher-audit-log, image: 'registry.example/app:1.0'}
        - {name: rancher, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.26
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: rancher-audit-log
          state:
            running: {startedAt: '2026-06-01T11:59:10Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
        - name: rancher
          state:
            running: {startedAt: '2026-06-01T11:59:10Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: management.cattle.io/v3
      kind: User
      metadata:
        creationTimestamp: '2026-06-01T11:59:10Z'
        generation: 1
        labels: {authz.management.cattle.io/bootstrapping: admin-user}
        name: user-a
      password: 9964a88b6a13f4b3fdd9cd8e4d3d96d74c69e33aa6497c6e96a54106ebb96764
      username: admin
    expect:
      verdict: stuck
      cause: rancher-admin-locked-out
      culprit: User user-a
      certainty: confirmed
      plan: rancher-ensure-admin+rancher-reset-password
      steps: [exec Pod cattle-system/prod-rancher-859f97595d-gk65m, exec Pod cattle-system/prod-rancher-859f97595d-gk65m]
  rancher-down:
    change:
      Deployment cattle-system/cattle-cluster-agent:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "cattle-cluster-agent-5b56df9f79" has successfully progressed.}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: prod-rancher
        namespace: cattle-system
        generation: 2
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: prod-rancher}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: prod-rancher}
        template:
          metadata:
            labels: {app: prod-rancher}
          spec:
            containers:
            - {name: rancher-audit-log, image: 'registry.example/app:1.0'}
            - {name: rancher, image: 'registry.example/app:1.0'}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 2
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "prod-rancher-859f97595d" has successfully progressed.}
    expect: {verdict: stuck, cause: rancher-down, culprit: Deployment cattle-system/prod-rancher, certainty: confirmed}
