about: No status is healthy only for lack of news.
ask: why-stuck widgets.toys4e9427.io storefront/one
expect:
  verdict: healthy
  says: [only that nothing says otherwise]
objects:
- apiVersion: toys4e9427.io/v1
  kind: Widget
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: one, namespace: storefront}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager}
    template:
      metadata:
        labels: {app.kubernetes.io/component: controller, app.kubernetes.io/name: cert-manager}
      spec:
        containers:
        - name: app
          image: registry.example/cert-manager-controller:v1.21.1
          args: [--cluster-resource-namespace=$(POD_NAMESPACE)]
          env:
          - name: POD_NAMESPACE
            valueFrom:
              fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}
        restartPolicy: Always
        nodeSelector: {pool: none}
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "cert-manager-5b6bc497b5" is progressing.}
variants:
  warning-events:
    change:
      Widget storefront/one:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Deployment operators/cert-manager:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        status:
          conditions:
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: ReplicaSetUpdated, message: ReplicaSet
              "cert-manager-5b6bc497b5" is progressing.}
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: one.d6a5178e87155fac, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Widget, namespace: storefront, name: one, apiVersion: toys4e9427.io/v1}
      reason: SyncFailed
      message: the bucket is missing
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 1
      type: Warning
    expect: {verdict: stuck, cause: warning-events, culprit: Widget storefront/one, certainty: likely}
