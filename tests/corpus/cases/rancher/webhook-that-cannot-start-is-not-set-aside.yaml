about: A webhook that cannot start is not set aside.
ask: why-stuck cluster local
expect:
  verdict: stuck
  cause: image-pull-failed
  culprit: Deployment cattle-system/rancher-webhook
  certainty: confirmed
  also: [webhook-backend-down]
objects:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
    generation: 1
    name: local
    namespace: fleet-local
  spec: {}
  status:
    clusterName: local
    conditions:
    - {message: '', reason: '', status: 'True', type: Ready}
    - {message: '', reason: '', status: 'True', type: Connected}
- apiVersion: management.cattle.io/v3
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:09Z'
    finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
    generation: 1
    name: local
  spec: {displayName: local, fleetWorkspaceName: fleet-local}
  status:
    conditions:
    - {message: '', reason: '', status: 'True', type: Ready}
    - {message: '', reason: '', status: 'True', type: Connected}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:58:24Z'
    labels: {app: rancher}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: rancher}
    template:
      metadata:
        labels: {app: rancher}
      spec:
        containers:
        - {name: rancher-audit-log, image: 'registry.example/app:1.0'}
        - {name: rancher, image: 'registry.example/app:1.0'}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:25Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:25Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher-webhook
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: rancher-webhook}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: rancher-webhook}
    template:
      metadata:
        labels: {app: rancher-webhook}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 24220, protocol: TCP}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-webhook-7bb94784d7" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-r4xxt
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:58:25Z'
    labels: {app: rancher, pod-template-hash: 66fb97d7c4}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-66fb97d7c4, controller: true}
  spec:
    containers:
    - {name: rancher-audit-log, image: 'registry.example/app:1.0'}
    - {name: rancher, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:25Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:25Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:25Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:25Z'}
    podIP: 198.18.0.31
    startTime: '2026-06-01T11:58:25Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:58:25Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:58:25Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-webhook-7bb94784d7-sf9zt
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: rancher-webhook, pod-template-hash: 7bb94784d7}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-7bb94784d7, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 24220, protocol: TCP}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.41
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: ImagePullBackOff}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/mutation/secrets, port: 24220}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVZGJjWi9PMWs2RitIVVcyKzUvNGRGZW83aFRrd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRsYUZ3MHlOekV5TWprdwpOVEUzTlRsYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTa0FyeC9OZktBL0JKQ2tnK3M2UnN4TjUwWllmand4OE1pT3ZZTkdaV2VjTVlId0srV2swankKMzJMN0lFUUJXM3k3UmlBNXVmRUJMVStySGNhL3MvU0pvMEl3UURBZEJnTlZIUTRFRmdRVW5qTCt1bk5HdzlYSgo3M1ptVWxOajQ4bXhDL3d3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUwrOURDRVAvb1RpZ3dRQjVvYkxvYjhoL1p5MTZVSzN5V0FmeFQyMnhveFAKQWlFQXB2ZzF0OGFWMG91M253ZE1xMXNtQ3dIbFk0dUFZZVpOYnBqWHVtTUtJY009Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [secrets]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    timeoutSeconds: 5
    reinvocationPolicy: Never
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: rancher.cattle.io.namespaces
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/namespaces, port: 24220}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVZGJjWi9PMWs2RitIVVcyKzUvNGRGZW83aFRrd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRsYUZ3MHlOekV5TWprdwpOVEUzTlRsYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTa0FyeC9OZktBL0JKQ2tnK3M2UnN4TjUwWllmand4OE1pT3ZZTkdaV2VjTVlId0srV2swankKMzJMN0lFUUJXM3k3UmlBNXVmRUJMVStySGNhL3MvU0pvMEl3UURBZEJnTlZIUTRFRmdRVW5qTCt1bk5HdzlYSgo3M1ptVWxOajQ4bXhDL3d3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUwrOURDRVAvb1RpZ3dRQjVvYkxvYjhoL1p5MTZVSzN5V0FmeFQyMnhveFAKQWlFQXB2ZzF0OGFWMG91M253ZE1xMXNtQ3dIbFk0dUFZZVpOYnBqWHVtTUtJY009Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    rules:
    - operations: [UPDATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [namespaces]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    timeoutSeconds: 5
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/secrets, port: 24220}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVZGJjWi9PMWs2RitIVVcyKzUvNGRGZW83aFRrd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRsYUZ3MHlOekV5TWprdwpOVEUzTlRsYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTa0FyeC9OZktBL0JKQ2tnK3M2UnN4TjUwWllmand4OE1pT3ZZTkdaV2VjTVlId0srV2swankKMzJMN0lFUUJXM3k3UmlBNXVmRUJMVStySGNhL3MvU0pvMEl3UURBZEJnTlZIUTRFRmdRVW5qTCt1bk5HdzlYSgo3M1ptVWxOajQ4bXhDL3d3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUwrOURDRVAvb1RpZ3dRQjVvYkxvYjhoL1p5MTZVSzN5V0FmeFQyMnhveFAKQWlFQXB2ZzF0OGFWMG91M253ZE1xMXNtQ3dIbFk0dUFZZVpOYnBqWHVtTUtJY009Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [secrets]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    timeoutSeconds: 5
  - name: rancher.cattle.io.clusters.provisioning.cattle.io
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/clusters.provisioning.cattle.io,
        port: 24220}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVZGJjWi9PMWs2RitIVVcyKzUvNGRGZW83aFRrd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRsYUZ3MHlOekV5TWprdwpOVEUzTlRsYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTa0FyeC9OZktBL0JKQ2tnK3M2UnN4TjUwWllmand4OE1pT3ZZTkdaV2VjTVlId0srV2swankKMzJMN0lFUUJXM3k3UmlBNXVmRUJMVStySGNhL3MvU0pvMEl3UURBZEJnTlZIUTRFRmdRVW5qTCt1bk5HdzlYSgo3M1ptVWxOajQ4bXhDL3d3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUwrOURDRVAvb1RpZ3dRQjVvYkxvYjhoL1p5MTZVSzN5V0FmeFQyMnhveFAKQWlFQXB2ZzF0OGFWMG91M253ZE1xMXNtQ3dIbFk0dUFZZVpOYnBqWHVtTUtJY009Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: [provisioning.cattle.io]
      apiVersions: ['*']
      resources: [clusters]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    timeoutSeconds: 5
  - name: rancher.cattle.io.clusters.management.cattle.io
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/clusters.management.cattle.io,
        port: 24220}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVZGJjWi9PMWs2RitIVVcyKzUvNGRGZW83aFRrd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRsYUZ3MHlOekV5TWprdwpOVEUzTlRsYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTa0FyeC9OZktBL0JKQ2tnK3M2UnN4TjUwWllmand4OE1pT3ZZTkdaV2VjTVlId0srV2swankKMzJMN0lFUUJXM3k3UmlBNXVmRUJMVStySGNhL3MvU0pvMEl3UURBZEJnTlZIUTRFRmdRVW5qTCt1bk5HdzlYSgo3M1ptVWxOajQ4bXhDL3d3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUwrOURDRVAvb1RpZ3dRQjVvYkxvYjhoL1p5MTZVSzN5V0FmeFQyMnhveFAKQWlFQXB2ZzF0OGFWMG91M253ZE1xMXNtQ3dIbFk0dUFZZVpOYnBqWHVtTUtJY009Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: [management.cattle.io]
      apiVersions: ['*']
      resources: [clusters]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Service
  metadata: {name: rancher-webhook, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 24220, targetPort: 24220}
    selector: {app: rancher-webhook}
    clusterIP: 127.77.46.56
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: rancher-webhook-r7lh4
    namespace: cattle-system
    generation: 3
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: rancher-webhook}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: rancher-webhook, controller: true}
  addressType: IPv4
  endpoints:
  - addresses: [198.18.0.41]
    conditions: {ready: false, serving: false, terminating: false}
    targetRef: {kind: Pod, namespace: cattle-system, name: rancher-webhook-7bb94784d7-sf9zt}
    nodeName: node-1
  ports:
  - {name: main, protocol: TCP, port: 24220}
- apiVersion: v1
  kind: Secret
  metadata: {name: cattle-webhook-tls, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ3VENDQVdpZ0F3SUJBZ0lVTlVacTU0SlA5eWFyNlpEdG03T2xTYzhwQXJVd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TURCYUZ3MHlOekV5TWprdwpOVEU0TURCYU1Cb3hHREFXQmdOVkJBTU1EM0poYm1Ob1pYSXRkMlZpYUc5dmF6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCTzJGUnYxODM3UXhGL3Jmd2s4RkQxZDRWZEJvYXhCL2o5ZUViT0x1KzZwejg1cGUKR0lmWE1UbEo0ZCtZRXQyWit1SWxLWjZwZXVKZTdNOFl4ZTgzM2QyamdaQXdnWTB3SFFZRFZSME9CQllFRkIvNwpMZWlhNGN3T2grS0ZzWUthR2EzYWpTNnpNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlNlTXY2NmMwYkQxY252ZG1aU1UyUGp5YkVML0RBc0JnTlZIUkVFSlRBamdpRnkKWVc1amFHVnlMWGRsWW1odmIyc3VZMkYwZEd4bExYTjVjM1JsYlM1emRtTXdDZ1lJS29aSXpqMEVBd0lEUndBdwpSQUlnRkhkMEpMOEpZcC8vSktqWXlFRFRjeTZSZmxQdVhvYW9lUmlhaHpMZzMxNENJRTBBS0FNTlk0bjJqMDJUCmFwczQxckViVm0zSWxUV2duNUtrbmhyN2Fyd3YKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ0taN0UwN0M0RTk2eXFLZXgKcy9ReEYzYzErNExBUFpwbVZCVWdWMndKQS91aFJBTkNBQVR0aFViOWZOKzBNUmY2MzhKUEJROVhlRlhRYUdzUQpmNC9YaEd6aTd2dXFjL09hWGhpSDF6RTVTZUhmbUJMZG1mcmlKU21lcVhyaVh1elBHTVh2TjkzZAotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: Opaque
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: rancher-webhook-7bb94784d7
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: rancher-webhook, pod-template-hash: 7bb94784d7}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: rancher-webhook, pod-template-hash: 7bb94784d7}
    template:
      metadata:
        labels: {app: rancher-webhook, pod-template-hash: 7bb94784d7}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          ports:
          - {containerPort: 24220, protocol: TCP}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:55:25Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:25Z', lastTransitionTime: '2026-06-01T11:55:25Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:25Z', lastTransitionTime: '2026-06-01T11:55:25Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:25Z', lastTransitionTime: '2026-06-01T11:55:25Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:55:25Z', lastTransitionTime: '2026-06-01T11:55:25Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
