about: An application outside the watched namespaces.
ask: why-stuck app shop-abdfba/app-915a78
expect: {verdict: stuck, cause: argocd-namespace-not-watched, culprit: Application shop-abdfba/app-915a78, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-915a78, namespace: shop-abdfba}
  spec:
    destination: {namespace: shop-abdfba, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-4ed4b5
    health: {status: Healthy}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: argocd-application-controller
    namespace: argocd-4ed4b5
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "argocd-application-controller-75d6ccf545" has successfully progressed.}
variants:
  progressing:
    change:
      Application shop-abdfba/app-915a78:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Deployment argocd-4ed4b5/argocd-application-controller:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "argocd-application-controller-75d6ccf545" has successfully progressed.}
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata: {name: argocd-cmd-params-cm, namespace: argocd-4ed4b5, creationTimestamp: '2026-06-01T11:59:10Z'}
      data: {application.namespaces: 'a, shop-*'}
    expect: {verdict: progressing}
