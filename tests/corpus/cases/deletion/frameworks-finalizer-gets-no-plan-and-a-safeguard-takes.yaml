about: A frameworks finalizer gets no plan and a safeguard takes two people.
ask: why-stuck configmap storefront/shared
expect: {verdict: stuck, cause: finalizer-owner-unknown, culprit: ConfigMap storefront/shared, certainty: likely}
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: shared
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionTimestamp: '2026-06-01T11:59:09Z'
    deletionGracePeriodSeconds: 0
    finalizers: [kopf.zalando.org/KopfFinalizerMarker]
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cert-manager
    namespace: certs-808f02
    generation: 1
    creationTimestamp: '2026-06-01T11:58:43Z'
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
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:44Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cert-manager-6687d4467b" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: living3f867e-operator
    namespace: operators
    generation: 1
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {app: living3f867e-operator}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: living3f867e-operator}
    template:
      metadata:
        labels: {app: living3f867e-operator}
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
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "living3f867e-operator-7b878bc766" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
variants:
  finalizer-orphaned:
    ask: why-stuck configmap storefront/guarded
    remove: [ConfigMap storefront/shared]
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: guarded
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        deletionTimestamp: '2026-06-01T11:59:10Z'
        deletionGracePeriodSeconds: 0
        finalizers: [vendor2082a4.io/disaster-protection]
    expect:
      verdict: stuck
      cause: finalizer-orphaned
      culprit: ConfigMap storefront/guarded
      certainty: likely
      plan: remove-finalizer
      steps: [patch ConfigMap storefront/guarded]
