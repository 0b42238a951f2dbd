about: A service in another namespace is the backend unless it has its own webhook.
ask: why-stuck webhook storefront
expect: {verdict: stuck, cause: webhook-service-missing, culprit: ValidatingWebhookConfiguration storefront, certainty: likely}
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: default, name: guard, path: /validate, port: 22782}
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [configmaps]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: storefront}
    objectSelector:
      matchLabels: {app: guarded}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Namespace
  metadata:
    name: default
    creationTimestamp: '2026-06-01T11:57:18Z'
    labels: {kubernetes.io/metadata.name: default}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Service
  metadata: {name: guard, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 29749, targetPort: 29749}
    selector: {app: guard}
    clusterIP: 127.77.248.1
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata: {name: guard, namespace: operators, creationTimestamp: '2026-06-01T11:59:00Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 26109, targetPort: 26109}
    selector: {app: guard}
    clusterIP: 127.77.138.232
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status: {phase: Active}
- apiVersion: v1
  kind: Pod
  metadata:
    name: guard-59b78c596-cz6lb
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guard, pod-template-hash: 59b78c596}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-59b78c596, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 29749, protocol: TCP}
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
    podIP: 198.18.0.14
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
    name: guard
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guard}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guard}
    template:
      metadata:
        labels: {app: guard}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 29749, protocol: TCP}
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
        "guard-59b78c596" has successfully progressed.}
variants:
  webhook-service-missing:
    change:
      ValidatingWebhookConfiguration storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Namespace default:
        metadata: {creationTimestamp: '2026-06-01T11:57:17Z'}
      Service storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Service operators/guard:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
      Namespace storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Pod storefront/guard-59b78c596-cz6lb:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Deployment storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-59b78c596" has successfully progressed.}
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: storefront-own, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
      webhooks:
      - name: storefront-own.sandbox.example
        clientConfig:
          service: {namespace: storefront, name: guard, path: /validate, port: 29749}
          caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVWmY0RVpCSlZqRVBLOUtTcUtHTEVKY0tSRWxZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUyTURSYUZ3MHlOekV5TWprdwpOVEUyTURSYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSeDYwclJ6Qk1NUzQ5dVFJSEg2TmZUWUVsTHNXNmg5enlqTU1YWnlBeFRBeHJFNklGQnpRWjcKMVBxcFdFajlCeG9PR3hBVGI5YkQyU3VMZ2ozR3FPamVvMEl3UURBZEJnTlZIUTRFRmdRVUYyMm51WS9OakR1Sgo1NTZXb3IxMDFkc0grSjB3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUs5OWsvOEhDbmdvWFFSKzN3Q2QrbE03TEgvVzhpRDd0b3JiWUp0SnBrSWsKQWlFQWx0YlduVXhkQUlQTVpldW9HRmhJWWt1eWgxOFZnQUNnQzdOWnFnRWxtT3c9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
        failurePolicy: Fail
        matchPolicy: Equivalent
        namespaceSelector: {}
        objectSelector: {}
        timeoutSeconds: 5
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: operators
        creationTimestamp: '2026-06-01T11:58:58Z'
        deletionTimestamp: '2026-06-01T11:59:06Z'
        labels: {kubernetes.io/metadata.name: operators}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Terminating}
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: guard
        namespace: operators
        generation: 2
        creationTimestamp: '2026-06-01T11:58:59Z'
        labels: {app: guard}
        annotations: {deployment.kubernetes.io/revision: '1'}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: guard}
        template:
          metadata:
            labels: {app: guard}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {containerPort: 26109, protocol: TCP}
            restartPolicy: Always
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
        progressDeadlineSeconds: 600
      status:
        observedGeneration: 2
        conditions:
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:59Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "guard-6c64fb7dcc" has successfully progressed.}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: guard-vm28b
        namespace: operators
        generation: 4
        creationTimestamp: '2026-06-01T11:58:59Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: guard}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: guard, controller: true}
      addressType: IPv4
    expect:
      verdict: stuck
      cause: webhook-service-missing
      culprit: ValidatingWebhookConfiguration storefront
      certainty: confirmed
      plan: remove-webhook
      steps: [delete ValidatingWebhookConfiguration storefront]
