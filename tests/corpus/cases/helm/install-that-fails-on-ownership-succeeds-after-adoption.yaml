about: An install that fails on ownership succeeds after adoption.
ask: 'helm adopt Error: INSTALLATION FAILED: Unable to continue with install: ConfigMap ''"web"'' in namespace ''"storefront"''
  exists and cannot be imported into the current release: invalid ownership ''metadata;'' label validation error: missing
  key ''"app.kubernetes.io/managed-by":'' must be set to ''"Helm";'' annotation validation error: missing key ''"meta.helm.sh/release-name":''
  must be set to ''"web";'' annotation validation error: missing key ''"meta.helm.sh/release-namespace":'' must be set to
  ''"storefront"'''
expect:
  verdict: not-found
  cause: requested
  culprit: Release storefront/web
  certainty: confirmed
  plan: helm-adopt
  steps: [patch ConfigMap storefront/web]
objects:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: web
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: storefront}
variants:
  helm-adopt:
    ask: 'helm adopt ''Error: INSTALLATION FAILED: Unable to continue with install: ClusterRole "storefront" in namespace
      "" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing
      key "app.kubernetes.io/managed-by": must be set to "Helm"; annotation validation error: missing key "meta.helm.sh/release-name":
      must be set to "web"; annotation validation error: missing key "meta.helm.sh/release-namespace": must be set to "storefront"

      '''
    remove: [ConfigMap storefront/web]
    add:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:06Z'
        labels: {app: storefront}
    expect:
      verdict: not-found
      cause: requested
      culprit: Release storefront/web
      certainty: confirmed
      plan: helm-adopt
      steps: [patch ClusterRole storefront]
  helm-adopt-2:
    ask: 'helm adopt -f ''Error: INSTALLATION FAILED: Unable to continue with install: Deployment "web" in namespace "storefront"
      exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing
      key "app.kubernetes.io/managed-by": must be set to "Helm"; annotation validation error: missing key "meta.helm.sh/release-name":
      must be set to "web"; annotation validation error: missing key "meta.helm.sh/release-namespace": must be set to "storefront"

      '''
    remove: [ConfigMap storefront/web]
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:04Z'
        labels: {app: storefront}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: storefront}
        template:
          metadata:
            labels: {app: storefront}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-6ffdf585ff" has successfully progressed.}
    expect:
      verdict: not-found
      cause: requested
      culprit: Release storefront/web
      certainty: confirmed
      plan: helm-adopt
      steps: [patch Deployment storefront/web]
  helm-adopt-3:
    ask: "helm adopt storefront/web -f '---\n# Source: web/templates/3.yaml\napiVersion: v1\ndata: {}\nkind: Secret\nmetadata:\n
      \ name: new\n  namespace: storefront\n---\n# Source: web/templates/2.yaml\napiVersion: v1\ndata: {}\nkind: ConfigMap\nmetadata:\n
      \ labels:\n    app: storefront\n  name: web\n  namespace: storefront\n---\n# Source: web/templates/0.yaml\napiVersion:
      rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata:\n  labels:\n    app: storefront\n  name: storefront\n---\n#
      Source: web/templates/1.yaml\napiVersion: apps/v1\nkind: Deployment\nmetadata:\n  labels:\n    app: storefront\n  name:
      web\n  namespace: storefront\nspec:\n  replicas: 1\n  selector:\n    matchLabels:\n      app: storefront\n  template:\n
      \   metadata:\n      annotations: {}\n      labels:\n        app: storefront\n    spec:\n      containers:\n      -
      image: registry.example/app:1.0\n        name: app\n---\n# Source: web/templates/4.yaml\napiVersion: batch/v1\nkind:
      Job\nmetadata:\n  annotations:\n    helm.sh/hook: test\n  name: bystander\n  namespace: storefront\nspec:\n  backoffLimit:
      0\n  template:\n    metadata:\n      labels:\n        app: bystander\n    spec:\n      containers:\n      - image: registry.example/app:1.0\n
      \       name: app\n      restartPolicy: Never\n'"
    add:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: storefront}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: storefront}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: storefront}
        template:
          metadata:
            labels: {app: storefront}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-7c4ddbdc" has successfully progressed.}
    expect:
      verdict: not-found
      cause: requested
      culprit: Release storefront/web
      certainty: confirmed
      plan: helm-adopt
      steps: [patch ConfigMap storefront/web, patch ClusterRole storefront, patch Deployment storefront/web]
      says: ['left to Helm: Secret `new`.']
  helm-adopt-4:
    ask: "helm adopt storefront/web -f '---\n# Source: web/templates/3.yaml\napiVersion: v1\ndata: {}\nkind: Secret\nmetadata:\n
      \ name: new\n  namespace: storefront\n---\n# Source: web/templates/2.yaml\napiVersion: v1\ndata: {}\nkind: ConfigMap\nmetadata:\n
      \ labels:\n    app: storefront\n  name: web\n  namespace: storefront\n---\n# Source: web/templates/0.yaml\napiVersion:
      rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata:\n  labels:\n    app: storefront\n  name: storefront\n---\n#
      Source: web/templates/1.yaml\napiVersion: apps/v1\nkind: Deployment\nmetadata:\n  labels:\n    app: storefront\n  name:
      web\n  namespace: storefront\nspec:\n  replicas: 1\n  selector:\n    matchLabels:\n      app: storefront\n  template:\n
      \   metadata:\n      annotations: {}\n      labels:\n        app: storefront\n    spec:\n      containers:\n      -
      image: registry.example/app:1.0\n        name: app\n---\n# Source: web/templates/4.yaml\napiVersion: batch/v1\nkind:
      Job\nmetadata:\n  annotations:\n    helm.sh/hook: test\n  name: bystander\n  namespace: storefront\nspec:\n  backoffLimit:
      0\n  template:\n    metadata:\n      labels:\n        app: bystander\n    spec:\n      containers:\n      - image: registry.example/app:1.0\n
      \       name: app\n      restartPolicy: Never\n'"
    change:
      ConfigMap storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
    add:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:07Z'
        labels: {app: storefront}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:07Z'
        labels: {app: storefront}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: storefront}
        template:
          metadata:
            labels: {app: storefront}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-7c4ddbdc" has successfully progressed.}
    expect:
      verdict: not-found
      cause: requested
      culprit: Release storefront/web
      certainty: confirmed
      plan: helm-adopt
      steps: [patch ConfigMap storefront/web, patch ClusterRole storefront, patch Deployment storefront/web]
      says: ['left to Helm: Secret `new`.']
  helm-adopt-5:
    ask: helm adopt storefront/web deploy/web cm/web clusterrole/storefront
    change:
      ConfigMap storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
    add:
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:07Z'
        labels: {app: storefront}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: storefront}
        template:
          metadata:
            labels: {app: storefront}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-7c55b6cbcf" has successfully progressed.}
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:07Z'
        labels: {app: storefront}
    expect:
      verdict: not-found
      cause: requested
      culprit: Release storefront/web
      certainty: confirmed
      plan: helm-adopt
      steps: [patch Deployment storefront/web, patch ConfigMap storefront/web, patch ClusterRole storefront]
  helm-adopt-6:
    ask: helm adopt storefront/web -l app=storefront
    change:
      ConfigMap storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-5f4449df74-dg7vd
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: storefront, pod-template-hash: 5f4449df74}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5f4449df74, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.31
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: storefront}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: storefront}
        template:
          metadata:
            labels: {app: storefront}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-5f4449df74" has successfully progressed.}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-5f4449df74
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: storefront, pod-template-hash: 5f4449df74}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: storefront, pod-template-hash: 5f4449df74}
        template:
          metadata:
            labels: {app: storefront, pod-template-hash: 5f4449df74}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: storefront}
    expect:
      verdict: not-found
      cause: requested
      culprit: Release storefront/web
      certainty: confirmed
      plan: helm-adopt
      steps: [patch ConfigMap storefront/web, patch Deployment storefront/web, patch ClusterRole storefront]
