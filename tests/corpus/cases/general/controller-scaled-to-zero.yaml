about: A stopped controller and a stuck child come before the symptom.
ask: why-stuck widgets.toys4e9427.io storefront/one
expect:
  verdict: stuck
  cause: controller-down
  culprit: Deployment storefront/zebra
  certainty: likely
  also: [status-reports-failure]
objects:
- apiVersion: toys4e9427.io/v1
  kind: Widget
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: one, namespace: storefront}
  status:
    conditions:
    - {message: '', reason: '', status: 'False', type: Ready}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata: {name: workera68937, creationTimestamp: '2026-06-01T11:59:10Z'}
  rules:
  - verbs: ['*']
    apiGroups: [toys4e9427.io]
    resources: ['*']
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: workera68937, creationTimestamp: '2026-06-01T11:59:10Z'}
  subjects:
  - {kind: ServiceAccount, name: worker, namespace: storefront}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: workera68937}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: zebra
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: zebra}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: zebra}
    template:
      metadata:
        labels: {app: zebra}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: worker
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
        "zebra-646d747d55" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: zebra-646d747d55
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: zebra, pod-template-hash: 646d747d55}
    annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: zebra, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: zebra, pod-template-hash: 646d747d55}
    template:
      metadata:
        labels: {app: zebra, pod-template-hash: 646d747d55}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: worker
  status: {replicas: 0, observedGeneration: 1}
- apiVersion: v1
  kind: ServiceAccount
  metadata: {name: worker, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
- apiVersion: toys4e9427.io/v1
  kind: Widget
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
    generation: 1
    name: part
    namespace: storefront
    ownerReferences:
    - {apiVersion: toys4e9427.io/v1, controller: true, kind: Widget, name: one}
  status:
    conditions:
    - {message: '', reason: Quota, status: 'True', type: Failed}
