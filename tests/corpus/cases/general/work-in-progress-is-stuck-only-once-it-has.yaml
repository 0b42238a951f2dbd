about: Work in progress is stuck only once it has lasted.
ask: why-stuck widgets.toys4e9427.io storefront/one
expect: {verdict: progressing}
objects:
- apiVersion: toys4e9427.io/v1
  kind: Widget
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: one, namespace: storefront}
  status: {phase: Provisioning}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:04Z'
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
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "cert-manager-5b6bc497b5" is progressing.}
variants:
  status-not-settling:
    remove: [Deployment operators/cert-manager]
    change:
      Widget storefront/one:
        metadata: {creationTimestamp: '2026-06-01T10:59:10Z'}
    expect: {verdict: stuck, cause: status-not-settling, culprit: Widget storefront/one, certainty: likely}
