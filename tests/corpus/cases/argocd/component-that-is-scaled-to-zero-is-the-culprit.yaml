about: A component that is scaled to zero is the culprit.
ask: why-stuck app argocd-4ed4b5/app-0d795b
expect: {verdict: stuck, cause: argocd-controller-down, culprit: Deployment argocd-4ed4b5/gitops-application-controller, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-0d795b, namespace: argocd-4ed4b5}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    conditions:
    - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unavailable
        desc = connection error: desc = "transport: Error while dialing: dial tcp 10.0.0.9:8081: connect: connection refused"',
      type: ComparisonError}
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: gitops-application-controller
    namespace: argocd-4ed4b5
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app.kubernetes.io/component: application-controller, app.kubernetes.io/name: gitops-application-controller, app.kubernetes.io/part-of: argocd}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
    selector:
      matchLabels: {app.kubernetes.io/name: gitops-application-controller}
    template:
      metadata:
        labels: {app.kubernetes.io/name: gitops-application-controller}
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
        "gitops-application-controller-65c65c66f9" has successfully progressed.}
variants:
  argocd-repo-server-down:
    ask: why-stuck app argocd-4ed4b5/app-795505
    remove: [Application argocd-4ed4b5/app-0d795b, Deployment argocd-4ed4b5/gitops-application-controller]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-795505, namespace: argocd-4ed4b5}
      spec:
        destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        conditions:
        - {message: 'Failed to load target state: failed to generate manifest for source 1 of 1: rpc error: code = Unavailable
            desc = connection error: desc = "transport: Error while dialing: dial tcp 10.0.0.9:8081: connect: connection refused"',
          type: ComparisonError}
        controllerNamespace: argocd-4ed4b5
        health: {status: Healthy}
        reconciledAt: '2026-06-01T11:58:10Z'
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Unknown}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: gitops-repo-server
        namespace: argocd-4ed4b5
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app.kubernetes.io/component: repo-server, app.kubernetes.io/name: gitops-repo-server, app.kubernetes.io/part-of: argocd}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 0
        selector:
          matchLabels: {app.kubernetes.io/name: gitops-repo-server}
        template:
          metadata:
            labels: {app.kubernetes.io/name: gitops-repo-server}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "gitops-repo-server-5bcf7fc664" has successfully progressed.}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: gitops-repo-server-5bcf7fc664
        namespace: argocd-4ed4b5
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app.kubernetes.io/name: gitops-repo-server, pod-template-hash: 5bcf7fc664}
        annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: gitops-repo-server, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app.kubernetes.io/name: gitops-repo-server, pod-template-hash: 5bcf7fc664}
        template:
          metadata:
            labels: {app.kubernetes.io/name: gitops-repo-server, pod-template-hash: 5bcf7fc664}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 1}
    expect: {verdict: stuck, cause: argocd-repo-server-down, culprit: Deployment argocd-4ed4b5/gitops-repo-server, certainty: confirmed}
