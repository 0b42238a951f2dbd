about: A CRD's conversion webhook outlived its Service, so its objects can't be listed or deleted.
ask: why-stuck ns shop
expect:
  verdict: stuck
  cause: conversion-service-missing
  culprit: CustomResourceDefinition meshconfigs.config.mesh.io
  certainty: confirmed
  plan: drop-conversion+remove-finalizer
  steps: [patch CustomResourceDefinition meshconfigs.config.mesh.io, patch MeshConfig shop/mesh, patch Namespace shop]
  also: [finalizer-orphaned]
  says: [Don't delete the CRD, '"risk": "medium"']
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
    labels: {kubernetes.io/metadata.name: shop}
    deletionTimestamp: '2026-06-01T10:00:00Z'
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: meshconfigs.config.mesh.io}
  spec:
    group: config.mesh.io
    scope: Namespaced
    names: {kind: MeshConfig, plural: meshconfigs}
    versions:
    - {name: v1alpha1, served: true, storage: true}
    - {name: v1, served: true, storage: false}
    conversion:
      strategy: Webhook
      webhook:
        conversionReviewVersions: [v1]
        clientConfig:
          service: {namespace: mesh-system, name: bootstrap, port: 443}
- apiVersion: config.mesh.io/v1alpha1
  kind: MeshConfig
  metadata:
    name: mesh
    namespace: shop
    finalizers: [config.mesh.io/cleanup]
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:50Z'}
errors:
- {resource: meshconfigs.config.mesh.io, status: 500, message: 'conversion webhook for config.mesh.io/v1alpha1, Kind=MeshConfig
    failed: Post "https://bootstrap.mesh-system.svc:443/convert?timeout=30s": service "bootstrap" not found'}
variants:
  others-use-the-kind:
    about: Another namespace has such an object too.
    add:
    - apiVersion: config.mesh.io/v1alpha1
      kind: MeshConfig
      metadata: {name: mesh, namespace: blog}
    expect:
      verdict: stuck
      cause: conversion-service-missing
      plan: drop-conversion+remove-finalizer
      says: [1 other object, '"risk": "high"']
  install-half-applied:
    about: An upgrade applied the CRD 40 seconds ago.
    change:
      MeshConfig shop/mesh:
        metadata: {finalizers: null}
    add:
    - apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: meshconfigs.config.mesh.io
        managedFields:
        - {manager: kubectl, operation: Update, time: '2026-06-01T11:59:20Z'}
      spec:
        group: config.mesh.io
        scope: Namespaced
        names: {kind: MeshConfig, plural: meshconfigs}
        versions:
        - {name: v1alpha1, served: true, storage: true}
        - {name: v1, served: true, storage: false}
        conversion:
          strategy: Webhook
          webhook:
            conversionReviewVersions: [v1]
            clientConfig:
              service: {namespace: mesh-system, name: bootstrap, port: 443}
    expect:
      verdict: progressing
      cause: backend-starting
      look_alike_of: conversion-service-missing
      says: [was changed only]
      withheld: proved
  git-restores-it:
    about: Argo CD would put the webhook back, so the finalizer behind it waits too.
    change:
      CustomResourceDefinition meshconfigs.config.mesh.io:
        metadata:
          annotations: {argocd.argoproj.io/tracking-id: 'platform:apiextensions.k8s.io/CustomResourceDefinition:argocd/meshconfigs.config.mesh.io'}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {name: platform, namespace: argocd}
      spec:
        project: default
        source: {repoURL: 'https://git.example/platform', path: policy}
        destination: {server: 'https://kubernetes.default.svc'}
        syncPolicy:
          automated: {selfHeal: true}
      status:
        resources:
        - {group: apiextensions.k8s.io, kind: CustomResourceDefinition, name: meshconfigs.config.mesh.io}
    expect:
      verdict: stuck
      cause: conversion-service-missing
      look_alike_of: conversion-service-missing
      says: [git.example/platform]
  backend-gone:
    about: The Service is left, with nothing behind it.
    change:
      MeshConfig shop/mesh:
        metadata: {finalizers: null}
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: bootstrap, namespace: mesh-system}
      spec:
        type: ClusterIP
        selector: {app: bootstrap}
        ports:
        - {port: 443, targetPort: 9443}
    errors:
    - {resource: meshconfigs.config.mesh.io, status: 500, message: 'conversion webhook for config.mesh.io/v1alpha1, Kind=MeshConfig
        failed: Post "https://bootstrap.mesh-system.svc:443/convert?timeout=30s": no endpoints available'}
    expect: {verdict: stuck, cause: conversion-backend-gone, culprit: CustomResourceDefinition meshconfigs.config.mesh.io,
      certainty: confirmed, plan: drop-conversion}
  backend-down:
    about: Its Deployment is scaled to zero.
    change:
      MeshConfig shop/mesh:
        metadata: {finalizers: null}
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: bootstrap, namespace: mesh-system}
      spec:
        type: ClusterIP
        selector: {app: bootstrap}
        ports:
        - {port: 443, targetPort: 9443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: bootstrap
        namespace: mesh-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: bootstrap}
        template:
          metadata:
            labels: {app: bootstrap}
          spec:
            containers:
            - {name: app, image: 'registry.example/bootstrap:1.0'}
      status:
        observedGeneration: 1
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: bootstrap-6d4f
        namespace: mesh-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: bootstrap}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: bootstrap, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: bootstrap}
        template:
          metadata:
            labels: {app: bootstrap}
          spec:
            containers:
            - {name: app, image: 'registry.example/bootstrap:1.0'}
      status: {replicas: 0}
    errors:
    - {resource: meshconfigs.config.mesh.io, status: 500, message: 'conversion webhook for config.mesh.io/v1alpha1, Kind=MeshConfig
        failed: Post "https://bootstrap.mesh-system.svc:443/convert?timeout=30s": no endpoints available'}
    expect:
      verdict: stuck
      cause: conversion-backend-down
      look_alike_of: conversion-backend-gone
      says: []
  wrong-port:
    about: It names a port that the Service lacks.
    change:
      MeshConfig shop/mesh:
        metadata: {finalizers: null}
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: bootstrap, namespace: mesh-system}
      spec:
        type: ClusterIP
        selector: {app: bootstrap}
        ports:
        - {port: 443, targetPort: 9443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: bootstrap
        namespace: mesh-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: bootstrap}
        template:
          metadata:
            labels: {app: bootstrap}
          spec:
            containers:
            - {name: app, image: 'registry.example/bootstrap:1.0'}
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
        name: bootstrap-6d4f
        namespace: mesh-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: bootstrap}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: bootstrap, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: bootstrap}
        template:
          metadata:
            labels: {app: bootstrap}
          spec:
            containers:
            - {name: app, image: 'registry.example/bootstrap:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bootstrap-6d4f-x2k9p
        namespace: mesh-system
        labels: {app: bootstrap}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: bootstrap-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/bootstrap:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/bootstrap:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    - apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: meshconfigs.config.mesh.io}
      spec:
        group: config.mesh.io
        scope: Namespaced
        names: {kind: MeshConfig, plural: meshconfigs}
        versions:
        - {name: v1alpha1, served: true, storage: true}
        - {name: v1, served: true, storage: false}
        conversion:
          strategy: Webhook
          webhook:
            conversionReviewVersions: [v1]
            clientConfig:
              service: {namespace: mesh-system, name: bootstrap, port: 8443}
    errors:
    - {resource: meshconfigs.config.mesh.io, status: 500, message: 'conversion webhook for config.mesh.io/v1alpha1, Kind=MeshConfig
        failed: Post "https://bootstrap.mesh-system.svc:443/convert?timeout=30s": no service port 8443 found'}
    expect:
      verdict: stuck
      cause: conversion-wrong-port
      look_alike_of: conversion-service-missing
      says: []
  wrong-ca:
    about: The backend's certificate is not trusted.
    change:
      MeshConfig shop/mesh:
        metadata: {finalizers: null}
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: bootstrap, namespace: mesh-system}
      spec:
        type: ClusterIP
        selector: {app: bootstrap}
        ports:
        - {port: 443, targetPort: 9443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: bootstrap
        namespace: mesh-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: bootstrap}
        template:
          metadata:
            labels: {app: bootstrap}
          spec:
            containers:
            - {name: app, image: 'registry.example/bootstrap:1.0'}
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
        name: bootstrap-6d4f
        namespace: mesh-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: bootstrap}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: bootstrap, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: bootstrap}
        template:
          metadata:
            labels: {app: bootstrap}
          spec:
            containers:
            - {name: app, image: 'registry.example/bootstrap:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bootstrap-6d4f-x2k9p
        namespace: mesh-system
        labels: {app: bootstrap}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: bootstrap-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/bootstrap:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/bootstrap:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    errors:
    - {resource: meshconfigs.config.mesh.io, status: 500, message: 'conversion webhook for config.mesh.io/v1alpha1, Kind=MeshConfig
        failed: Post "https://bootstrap.mesh-system.svc:443/convert?timeout=30s": x509: certificate signed by unknown
        authority'}
    expect:
      verdict: stuck
      cause: conversion-certificate-invalid
      look_alike_of: conversion-service-missing
      says: []
  refuses-calls:
    about: The backend is ready, and does not listen.
    change:
      MeshConfig shop/mesh:
        metadata: {finalizers: null}
    add:
    - apiVersion: v1
      kind: Service
      metadata: {name: bootstrap, namespace: mesh-system}
      spec:
        type: ClusterIP
        selector: {app: bootstrap}
        ports:
        - {port: 443, targetPort: 9443}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: bootstrap
        namespace: mesh-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: bootstrap}
        template:
          metadata:
            labels: {app: bootstrap}
          spec:
            containers:
            - {name: app, image: 'registry.example/bootstrap:1.0'}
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
        name: bootstrap-6d4f
        namespace: mesh-system
        generation: 1
        annotations: {deployment.kubernetes.io/revision: '1'}
        labels: {app: bootstrap}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: bootstrap, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: bootstrap}
        template:
          metadata:
            labels: {app: bootstrap}
          spec:
            containers:
            - {name: app, image: 'registry.example/bootstrap:1.0'}
      status: {replicas: 1, readyReplicas: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: bootstrap-6d4f-x2k9p
        namespace: mesh-system
        labels: {app: bootstrap}
        creationTimestamp: '2026-05-12T12:00:00Z'
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: bootstrap-6d4f, controller: true}
      spec:
        nodeName: node-1
        containers:
        - {name: app, image: 'registry.example/bootstrap:1.0'}
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
        containerStatuses:
        - name: app
          image: registry.example/bootstrap:1.0
          ready: true
          restartCount: 0
          state:
            running: {startedAt: '2026-05-12T12:00:00Z'}
    errors:
    - {resource: meshconfigs.config.mesh.io, status: 500, message: 'conversion webhook for config.mesh.io/v1alpha1, Kind=MeshConfig
        failed: Post "https://bootstrap.mesh-system.svc:443/convert?timeout=30s": connection refused'}
    expect:
      verdict: stuck
      cause: conversion-call-failing
      look_alike_of: conversion-service-missing
      says: []
  stored-in-two-versions:
    about: Objects elsewhere are stored in a version that only the webhook can convert.
    ask: why-stuck crd meshconfigs.config.mesh.io
    change:
      CustomResourceDefinition meshconfigs.config.mesh.io:
        status: {storedVersions: [v1alpha1, v1]}
    add:
    - apiVersion: config.mesh.io/v1alpha1
      kind: MeshConfig
      metadata: {name: mesh, namespace: blog}
    expect:
      verdict: stuck
      cause: conversion-service-missing
      withheld: cures
      look_alike_of: conversion-service-missing
      says: [its versions differ]
