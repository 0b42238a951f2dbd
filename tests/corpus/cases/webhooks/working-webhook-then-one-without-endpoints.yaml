about: A working webhook then one without endpoints.
ask: why-stuck webhook storefront
expect: {verdict: healthy}
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: storefront, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: storefront.sandbox.example
    clientConfig:
      service: {namespace: storefront, name: guard, path: /validate, port: 26109}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVT1dPM0grWkM0UzFMMk44TVEzWm41cFZNZ0lFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUxTlRSYUZ3MHlOekV5TWprdwpOVEUxTlRSYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUVUZtZzM5SU9uMndDSXhyVFd0NCtYSE1CVUtpTmJrWWQwSXpJRzhLYUJUZ241OWJVNjNaZGgKdnFWKy9mbXNjNFFWWHphYWF0NFFhZ3FrZE1ydkdsVkZvMEl3UURBZEJnTlZIUTRFRmdRVXUyNXB1bHZyK2k3TgpzT0ZPQ0hJalhJYjFhdGN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnUlphM0FuK1Z4Tmx3VFcxb3BXUVZFZ3BiMUFtUTExNlRJK2Jlc0Zmd2FQNEMKSUVYaDZSb2p0S3BSNTgzUnR3WmlxT21hS0tybHNTeVdNZ3JsSmgvRVFVVksKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
  kind: Service
  metadata: {name: guard, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 26109, targetPort: 26109}
    selector: {app: guard}
    clusterIP: 127.77.138.232
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: guard-6c64fb7dcc-tv6pg
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: guard, pod-template-hash: 6c64fb7dcc}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-6c64fb7dcc, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 26109, protocol: TCP}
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
    podIP: 198.18.0.13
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
          - {containerPort: 26109, protocol: TCP}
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
        "guard-6c64fb7dcc" has successfully progressed.}
texts: {/metrics: 'apiserver_admission_webhook_admission_duration_seconds_sum{name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    0.003345758

    apiserver_admission_webhook_admission_duration_seconds_count{name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    apiserver_admission_webhook_admission_duration_seconds_sum{name="storefront.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    0.042244378

    apiserver_admission_webhook_admission_duration_seconds_count{name="storefront.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="operators.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
    2

    apiserver_admission_webhook_request_total{code="200",name="storefront.sandbox.example",operation="CREATE",rejected="false",type="validating"}
    1

    apiserver_admission_webhook_request_total{code="503",name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
    2

    process_start_time_seconds 1.79852124677e+09'}
variants:
  webhook-backend-down:
    ask: why-stuck webhook storefront.sandbox.example
    texts: {}
    remove: [Pod storefront/guard-6c64fb7dcc-tv6pg]
    change:
      ValidatingWebhookConfiguration storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
      Service storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
      Deployment storefront/guard:
        metadata: {generation: 2, creationTimestamp: '2026-06-01T11:59:06Z'}
        spec: {replicas: 0}
        status:
          replicas: null
          updatedReplicas: null
          readyReplicas: null
          availableReplicas: null
          observedGeneration: 2
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-6c64fb7dcc" has successfully progressed.}
    add:
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: guard-vm28b
        namespace: storefront
        generation: 4
        creationTimestamp: '2026-06-01T11:59:06Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: guard}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: guard, controller: true}
      addressType: IPv4
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: guard-6c64fb7dcc
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:06Z'
        labels: {app: guard, pod-template-hash: 6c64fb7dcc}
        annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: guard, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: guard, pod-template-hash: 6c64fb7dcc}
        template:
          metadata:
            labels: {app: guard, pod-template-hash: 6c64fb7dcc}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {containerPort: 26109, protocol: TCP}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 2}
    expect: {verdict: stuck, cause: webhook-backend-down, culprit: Deployment storefront/guard, certainty: confirmed}
  report:
    ask: triage storefront
    errors:
    - {resource: replicationcontrollers, namespace: storefront, status: 403, message: 'replicationcontrollers is forbidden:
        User "limited-1044fd" cannot list resource "replicationcontrollers" in API group "" in the namespace "storefront"'}
    - {resource: endpoints, namespace: storefront, status: 403, message: 'endpoints is forbidden: User "limited-1044fd" cannot
        list resource "endpoints" in API group "" in the namespace "storefront"'}
    - {resource: persistentvolumeclaims, namespace: storefront, status: 403, message: 'persistentvolumeclaims is forbidden:
        User "limited-1044fd" cannot list resource "persistentvolumeclaims" in API group "" in the namespace "storefront"'}
    - {resource: poddisruptionbudgets.policy, namespace: storefront, status: 403, message: 'poddisruptionbudgets.policy is
        forbidden: User "limited-1044fd" cannot list resource "poddisruptionbudgets" in API group "policy" in the namespace
        "storefront"'}
    - {resource: podtemplates, namespace: storefront, status: 403, message: 'podtemplates is forbidden: User "limited-1044fd"
        cannot list resource "podtemplates" in API group "" in the namespace "storefront"'}
    - {resource: ingresses.networking.k8s.io, namespace: storefront, status: 403, message: 'ingresses.networking.k8s.io is
        forbidden: User "limited-1044fd" cannot list resource "ingresses" in API group "networking.k8s.io" in the namespace
        "storefront"'}
    - {resource: resourceclaims.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaims.resource.k8s.io
        is forbidden: User "limited-1044fd" cannot list resource "resourceclaims" in API group "resource.k8s.io" in the namespace
        "storefront"'}
    - {resource: resourceclaimtemplates.resource.k8s.io, namespace: storefront, status: 403, message: 'resourceclaimtemplates.resource.k8s.io
        is forbidden: User "limited-1044fd" cannot list resource "resourceclaimtemplates" in API group "resource.k8s.io" in
        the namespace "storefront"'}
    - {resource: csistoragecapacities.storage.k8s.io, namespace: storefront, status: 403, message: 'csistoragecapacities.storage.k8s.io
        is forbidden: User "limited-1044fd" cannot list resource "csistoragecapacities" in API group "storage.k8s.io" in the
        namespace "storefront"'}
    texts: {}
    remove: [Pod storefront/guard-6c64fb7dcc-tv6pg]
    change:
      Service storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
      Deployment storefront/guard:
        metadata: {generation: 2, creationTimestamp: '2026-06-01T11:59:05Z'}
        spec: {replicas: 0}
        status:
          replicas: null
          updatedReplicas: null
          readyReplicas: null
          availableReplicas: null
          observedGeneration: 2
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-6c64fb7dcc" has successfully progressed.}
      ValidatingWebhookConfiguration storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
    add:
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: guard-vm28b
        namespace: storefront
        generation: 4
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: guard}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: guard, controller: true}
      addressType: IPv4
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: guard-6c64fb7dcc
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:05Z'
        labels: {app: guard, pod-template-hash: 6c64fb7dcc}
        annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: guard, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: guard, pod-template-hash: 6c64fb7dcc}
        template:
          metadata:
            labels: {app: guard, pod-template-hash: 6c64fb7dcc}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {containerPort: 26109, protocol: TCP}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 2}
    expect:
      rows: [webhook-backend-down]
  webhook-backend-down-2:
    ask: 'explain ''500: Internal error occurred: failed calling webhook "storefront.sandbox.example": failed to call webhook:
      Post "https://guard.storefront.svc:26109/validate?timeout=5s": dial tcp 127.77.138.232:26109: connect: connection refused'''
    texts: {}
    remove: [Pod storefront/guard-6c64fb7dcc-tv6pg]
    change:
      ValidatingWebhookConfiguration storefront:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      Service storefront/guard:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      Deployment storefront/guard:
        metadata: {generation: 2, creationTimestamp: '2026-06-01T11:59:03Z'}
        spec: {replicas: 0}
        status:
          replicas: null
          updatedReplicas: null
          readyReplicas: null
          availableReplicas: null
          observedGeneration: 2
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "guard-6c64fb7dcc" has successfully progressed.}
    add:
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: guard-vm28b
        namespace: storefront
        generation: 4
        creationTimestamp: '2026-06-01T11:59:03Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: guard}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: guard, controller: true}
      addressType: IPv4
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: guard-6c64fb7dcc
        namespace: storefront
        generation: 2
        creationTimestamp: '2026-06-01T11:59:03Z'
        labels: {app: guard, pod-template-hash: 6c64fb7dcc}
        annotations: {deployment.kubernetes.io/desired-replicas: '0', deployment.kubernetes.io/max-replicas: '0', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: guard, controller: true}
      spec:
        replicas: 0
        selector:
          matchLabels: {app: guard, pod-template-hash: 6c64fb7dcc}
        template:
          metadata:
            labels: {app: guard, pod-template-hash: 6c64fb7dcc}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {containerPort: 26109, protocol: TCP}
            restartPolicy: Always
      status: {replicas: 0, observedGeneration: 2}
    expect:
      verdict: stuck
      cause: webhook-backend-down
      culprit: Deployment storefront/guard
      certainty: confirmed
      rows: [webhook-call-failing]
