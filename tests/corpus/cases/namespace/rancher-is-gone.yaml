about: Rancher's finalizer holds a namespace, and its dead webhooks reject the repair.
ask: why-stuck ns cattle-system
expect:
  verdict: stuck
  cause: finalizer-orphaned
  culprit: Namespace cattle-system
  certainty: confirmed
  plan: remove-webhook+remove-finalizer
  steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io,
    patch Namespace cattle-system, patch Namespace cattle-system]
  says: [Rancher is gone]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: cattle-system
    labels: {kubernetes.io/metadata.name: cattle-system}
    deletionTimestamp: '2026-03-17T12:00:00Z'
    finalizers: [controller.cattle.io/namespace-auth]
  spec:
    finalizers: []
  status: {phase: Terminating}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: rancher.cattle.io}
  webhooks:
  - name: rancher.cattle.io.namespaces
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, port: 443}
    failurePolicy: Fail
    timeoutSeconds: 10
    rules:
    - apiGroups: ['']
      apiVersions: ['*']
      operations: [UPDATE]
      resources: [namespaces]
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: rancher.cattle.io}
  webhooks:
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, port: 443}
    failurePolicy: Fail
    timeoutSeconds: 10
    rules:
    - apiGroups: ['']
      apiVersions: ['*']
      operations: [CREATE, UPDATE, DELETE]
      resources: [secrets]
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:50Z'}
variants:
  agent-runs:
    about: Rancher still manages the cluster.
    ask: why-stuck ns shop
    remove: [Namespace cattle-system, ValidatingWebhookConfiguration rancher.cattle.io, MutatingWebhookConfiguration rancher.cattle.io]
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
        labels: {kubernetes.io/metadata.name: shop}
        deletionTimestamp: '2026-06-01T11:59:00Z'
        finalizers: [controller.cattle.io/namespace-auth]
      spec:
        finalizers: []
      status: {phase: Terminating}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cattle-cluster-agent
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: cattle-cluster-agent}
        template:
          metadata:
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: app, image: 'registry.example/cattle-cluster-agent:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: cattle-cluster-agent-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: cattle-cluster-agent}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: cattle-cluster-agent, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: cattle-cluster-agent}
        template:
          metadata:
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: app, image: 'registry.example/cattle-cluster-agent:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: cattle-cluster-agent-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: cattle-cluster-agent}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: cattle-cluster-agent-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/cattle-cluster-agent:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/cattle-cluster-agent:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect:
      verdict: stuck
      cause: finalizer-owner-running
      culprit: Deployment cattle-system/cattle-cluster-agent
      look_alike_of: finalizer-orphaned
      says: [disconnect the cluster first]
  agent-runs-without-its-webhook:
    about: Its webhook is missing, and must come back.
    ask: why-stuck ns shop
    remove: [Namespace cattle-system]
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
        labels: {kubernetes.io/metadata.name: shop}
        deletionTimestamp: '2026-03-17T12:00:00Z'
        finalizers: [controller.cattle.io/namespace-auth]
      spec:
        finalizers: []
      status: {phase: Terminating}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cattle-cluster-agent
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: cattle-cluster-agent}
        template:
          metadata:
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: app, image: 'registry.example/cattle-cluster-agent:1.0'}
      status:
        observedGeneration: 1
        replicas: 1
        updatedReplicas: 1
        readyReplicas: 1
        availableReplicas: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: cattle-cluster-agent-6d4f
        namespace: cattle-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: cattle-cluster-agent}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: cattle-cluster-agent, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: cattle-cluster-agent}
        template:
          metadata:
            labels: {app: cattle-cluster-agent}
          spec:
            containers:
            - {name: app, image: 'registry.example/cattle-cluster-agent:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: cattle-cluster-agent-6d4f-x2k9p
        namespace: cattle-system
        labels: {app: cattle-cluster-agent}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: cattle-cluster-agent-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/cattle-cluster-agent:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/cattle-cluster-agent:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    expect:
      verdict: stuck
      cause: webhook-service-missing
      look_alike_of: finalizer-orphaned
      says: [get its webhook back]
  runs-in-docker:
    about: Rancher runs outside the pods, and renews its Lease.
    ask: why-stuck ns shop
    remove: [Namespace cattle-system, ValidatingWebhookConfiguration rancher.cattle.io, MutatingWebhookConfiguration rancher.cattle.io]
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: shop
        labels: {kubernetes.io/metadata.name: shop}
        deletionTimestamp: '2026-03-17T12:00:00Z'
        finalizers: [controller.cattle.io/namespace-auth]
      spec:
        finalizers: []
      status: {phase: Terminating}
    - apiVersion: coordination.k8s.io/v1
      kind: Lease
      metadata: {name: cattle-controllers, namespace: kube-system}
      spec: {holderIdentity: operator-6d4f-x2k9p_1c0e, leaseDurationSeconds: 15, renewTime: '2026-06-01T11:59:55.000000Z'}
    expect:
      verdict: stuck
      cause: finalizer-owner-running
      look_alike_of: finalizer-orphaned
      says: []
  forcing-is-useless:
    about: '`spec.finalizers` is empty already.'
    ask: force-finalize cattle-system
    expect:
      verdict: stuck
      cause: force-finalize-useless
      says: [controller.cattle.io/namespace-auth, offers a fix that orphans nothing]
