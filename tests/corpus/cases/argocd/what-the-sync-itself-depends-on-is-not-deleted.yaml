about: What the sync itself depends on is not deleted.
ask: why-stuck app argocd-4223d4/app-ef2520
expect: {verdict: stuck, cause: argocd-immutable-field, culprit: Deployment shop-e0e890/coredns, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-ef2520, namespace: argocd-4223d4}
  spec:
    destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
    project: default
    source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
  status:
    controllerNamespace: argocd-4223d4
    health: {status: Healthy}
    operationState:
      finishedAt: '2026-06-01T11:29:10Z'
      message: 'one or more objects failed to apply, reason: Deployment.apps "coredns" is invalid: spec.selector: Invalid
        value: v1.LabelSelector{...}: field is immutable'
      operation:
        initiatedBy: {username: admin}
        sync: {revision: 4f2a9c1000000000000000000000000000000000}
      phase: Failed
      startedAt: '2026-06-01T11:29:10Z'
      syncResult:
        resources: []
        revision: 4f2a9c1000000000000000000000000000000000
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {group: apps, kind: Deployment, name: coredns, namespace: shop-e0e890, status: OutOfSync}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: coredns
    namespace: shop-e0e890
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {k8s-app: kube-dns}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {k8s-app: kube-dns}
    template:
      metadata:
        labels: {k8s-app: kube-dns}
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
        "coredns-5ddbbcf55" has successfully progressed.}
variants:
  argocd-immutable-field:
    ask: why-stuck app argocd-4223d4/app-eed495
    remove: [Application argocd-4223d4/app-ef2520, Deployment shop-e0e890/coredns]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-eed495, namespace: argocd-4223d4}
      spec:
        destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-4223d4
        health: {status: Healthy}
        operationState:
          finishedAt: '2026-06-01T11:29:10Z'
          message: 'one or more objects failed to apply, reason: Deployment.apps "cni" is invalid: spec.selector: Invalid
            value: v1.LabelSelector{...}: field is immutable'
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Failed
          startedAt: '2026-06-01T11:29:10Z'
          syncResult:
            resources: []
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:10Z'
        resources:
        - {group: apps, kind: Deployment, name: cni, namespace: shop-e0e890, status: OutOfSync}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cni
        namespace: shop-e0e890
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: cni}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: cni}
        template:
          metadata:
            labels: {app: cni}
          spec:
            volumes:
            - name: conf
              hostPath: {path: /etc/cni/net.d, type: ''}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:11Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "cni-5f58d48f64" has successfully progressed.}
    expect: {verdict: stuck, cause: argocd-immutable-field, culprit: Deployment shop-e0e890/cni, certainty: confirmed}
  argocd-immutable-field-2:
    ask: why-stuck app argocd-4223d4/app-de42d1
    remove: [Application argocd-4223d4/app-ef2520, Deployment shop-e0e890/coredns]
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-de42d1, namespace: argocd-4223d4}
      spec:
        destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-4223d4
        health: {status: Healthy}
        operationState:
          finishedAt: '2026-06-01T11:29:10Z'
          message: 'one or more objects failed to apply, reason: Deployment.apps "policy" is invalid: spec.selector: Invalid
            value: v1.LabelSelector{...}: field is immutable'
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Failed
          startedAt: '2026-06-01T11:29:10Z'
          syncResult:
            resources: []
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:10Z'
        resources:
        - {group: apps, kind: Deployment, name: policy, namespace: shop-e0e890, status: OutOfSync}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: policy
        namespace: shop-e0e890
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: policy}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: policy}
        template:
          metadata:
            labels: {app: policy}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "policy-897684d7c" has successfully progressed.}
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: shop-e0e890, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      webhooks:
      - name: shop-e0e890.sandbox.example
        clientConfig:
          service: {namespace: shop-e0e890, name: policy, path: /validate, port: 25382}
        rules:
        - operations: [DELETE, UPDATE]
          apiGroups: [apps]
          apiVersions: ['*']
          resources: [deployments]
          scope: '*'
        failurePolicy: Fail
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: shop-e0e890}
        objectSelector: {}
        timeoutSeconds: 5
    - apiVersion: argoproj.io/v1alpha1
      kind: AppProject
      metadata: {creationTimestamp: '2026-06-01T11:59:07Z', generation: 1, name: default, namespace: argocd-4223d4}
      spec:
        destinations:
        - {namespace: '*', server: '*'}
        sourceRepos: ['*']
    expect:
      verdict: stuck
      cause: argocd-immutable-field
      culprit: Deployment shop-e0e890/policy
      certainty: confirmed
      plan: argocd-recreate+argocd-sync
      steps: [wait Application argocd-4223d4/app-de42d1, delete Deployment shop-e0e890/policy, wait Deployment shop-e0e890/policy,
        patch Application argocd-4223d4/app-de42d1, wait Application argocd-4223d4/app-de42d1]
  argocd-immutable-field-3:
    ask: why-stuck app argocd-4223d4/app-b426f8
    remove: [Application argocd-4223d4/app-ef2520]
    change:
      Deployment shop-e0e890/coredns:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "coredns-5ddbbcf55" has successfully progressed.}
    add:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-b426f8, namespace: argocd-4223d4}
      spec:
        destination: {namespace: shop-e0e890, server: 'https://kubernetes.default.svc'}
        project: default
        source: {path: shop, repoURL: 'https://git.example/platform.git', targetRevision: main}
      status:
        controllerNamespace: argocd-4223d4
        health: {status: Healthy}
        operationState:
          finishedAt: '2026-06-01T11:29:10Z'
          message: 'one or more objects failed to apply, reason: Deployment.apps "policy" is invalid: spec.selector: Invalid
            value: v1.LabelSelector{...}: field is immutable'
          operation:
            initiatedBy: {username: admin}
            sync: {revision: 4f2a9c1000000000000000000000000000000000}
          phase: Failed
          startedAt: '2026-06-01T11:29:10Z'
          syncResult:
            resources: []
            revision: 4f2a9c1000000000000000000000000000000000
        reconciledAt: '2026-06-01T11:58:10Z'
        resources:
        - {group: apps, kind: Deployment, name: policy, namespace: shop-e0e890, status: OutOfSync}
        sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: policy
        namespace: shop-e0e890
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: policy}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: policy}
        template:
          metadata:
            labels: {app: policy}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "policy-897684d7c" has successfully progressed.}
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: shop-e0e890, generation: 2, creationTimestamp: '2026-06-01T11:59:10Z'}
      webhooks:
      - name: shop-e0e890.sandbox.example
        clientConfig:
          service: {namespace: shop-e0e890, name: policy, path: /validate, port: 25382}
        rules:
        - operations: [DELETE, UPDATE]
          apiGroups: [apps]
          apiVersions: ['*']
          resources: [deployments]
          scope: '*'
        - operations: [CREATE]
          apiGroups: ['']
          apiVersions: ['*']
          resources: [pods]
          scope: '*'
        failurePolicy: Fail
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels: {kubernetes.io/metadata.name: shop-e0e890}
        objectSelector: {}
        timeoutSeconds: 5
    - apiVersion: v1
      kind: Service
      metadata: {name: policy, namespace: shop-e0e890, creationTimestamp: '2026-06-01T11:59:10Z'}
      spec:
        ports:
        - {name: main, protocol: TCP, port: 25382, targetPort: 25382}
        selector: {app: policy}
        clusterIP: 127.77.101.119
        type: ClusterIP
      status:
        loadBalancer: {}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: policy-897684d7c-x6sz4
        namespace: shop-e0e890
        generation: 1
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {app: policy, pod-template-hash: 897684d7c}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: policy-897684d7c, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.39
        startTime: '2026-06-01T11:59:10Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:10Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cni
        namespace: shop-e0e890
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: cni}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: cni}
        template:
          metadata:
            labels: {app: cni}
          spec:
            volumes:
            - name: conf
              hostPath: {path: /etc/cni/net.d, type: ''}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "cni-5f58d48f64" has successfully progressed.}
    expect: {verdict: stuck, cause: argocd-immutable-field, culprit: Deployment shop-e0e890/policy, certainty: confirmed}
