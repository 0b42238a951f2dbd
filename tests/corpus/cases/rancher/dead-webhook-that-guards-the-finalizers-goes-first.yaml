about: A dead webhook that guards the finalizers goes first.
ask: why-stuck cluster guarded
expect:
  verdict: stuck
  cause: webhook-service-missing
  culprit: ValidatingWebhookConfiguration rancher.cattle.io
  certainty: confirmed
  also: [rancher-cluster-gone]
  plan: remove-webhook+rancher-remove-cluster
  steps: [delete ValidatingWebhookConfiguration rancher.cattle.io, patch Cluster fleet-default/guarded, patch Cluster c-m-d84358a8]
objects:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 2
    name: guarded
    namespace: fleet-default
  spec: {}
  status:
    clusterName: c-m-d84358a8
    conditions:
    - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
    generation: 2
    name: c-m-d84358a8
  spec: {displayName: guarded, fleetWorkspaceName: fleet-default}
  status:
    conditions:
    - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
    - {message: '', reason: '', status: 'False', type: Connected}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: cattle-system
    creationTimestamp: '2026-06-01T11:58:57Z'
    labels: {kubernetes.io/metadata.name: cattle-system}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  webhooks:
  - name: rancher.cattle.io.sandbox.example
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /validate, port: 25665}
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: ['*']
      apiVersions: ['*']
      resources: [clusters]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Namespace
  metadata:
    name: fleet-default
    creationTimestamp: '2026-06-01T11:58:57Z'
    labels: {kubernetes.io/metadata.name: fleet-default}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: cluster-fleet-default-old-edge-2-0483d1a986f2
    creationTimestamp: '2026-06-01T11:58:58Z'
    deletionTimestamp: '2026-06-01T11:59:07Z'
    labels: {kubernetes.io/metadata.name: cluster-fleet-default-old-edge-2-0483d1a986f2}
    annotations: {sandbox.unstuck/released: 'true'}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: default
    creationTimestamp: '2026-06-01T11:56:35Z'
    labels: {kubernetes.io/metadata.name: default}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: fleet-local
    creationTimestamp: '2026-06-01T11:58:57Z'
    labels: {kubernetes.io/metadata.name: fleet-local}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: kube-node-lease
    creationTimestamp: '2026-06-01T11:56:35Z'
    labels: {kubernetes.io/metadata.name: kube-node-lease}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: kube-public
    creationTimestamp: '2026-06-01T11:56:34Z'
    labels: {kubernetes.io/metadata.name: kube-public}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: kube-system
    creationTimestamp: '2026-06-01T11:56:34Z'
    labels: {kubernetes.io/metadata.name: kube-system}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
