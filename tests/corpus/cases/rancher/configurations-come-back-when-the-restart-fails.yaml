about: The configurations come back when the restart fails.
ask: why-stuck cluster local
expect:
  verdict: stuck
  cause: rancher-webhook-down
  culprit: Deployment cattle-system/rancher-webhook
  certainty: confirmed
  plan: repair-rancher-webhook
  steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io,
    patch Deployment cattle-system/rancher-webhook, wait Deployment cattle-system/rancher-webhook, create MutatingWebhookConfiguration
      rancher.cattle.io, create ValidatingWebhookConfiguration rancher.cattle.io, patch Namespace cattle-system, create MutatingWebhookConfiguration
      rancher.cattle.io, create ValidatingWebhookConfiguration rancher.cattle.io]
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
    creationTimestamp: '2026-06-01T11:58:34Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:35Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:35Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher-webhook
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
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
          - {containerPort: 27281, protocol: TCP}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-webhook-844fd6f677" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-r4xxt
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:58:35Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:35Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:35Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:35Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:35Z'}
    podIP: 198.18.0.31
    startTime: '2026-06-01T11:58:35Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:58:35Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:58:35Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-webhook-844fd6f677-v25t6
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: rancher-webhook, pod-template-hash: 844fd6f677}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-844fd6f677, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 27281, protocol: TCP}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.38
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/mutation/secrets, port: 27281}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVVTM1WUpZRmNORVIrdy9Jd3JsUlU3c1VFU284d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRCYUZ3MHlOekV5TWprdwpOVEUzTlRCYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSaUd2c3dWYnFBMURxeEk3cnNYeUZuczZVWHArelA5V1VQQWJTUnNTbnFBaWI2Mkx1RU9OankKNTdLNHZ6UFFHL1hyKy8zK2dPWXY4MVlvVWMrcWc0K3RvMEl3UURBZEJnTlZIUTRFRmdRVWFOcmZYNUhEcmptVwpBV1h5KzcwVUlSSkNqZ1V3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnQW5tbk5nQnExNnhQaUFXRy9MbnR6Y2xIZmgzMUZhSE9sc2YzZDVqV0hwWUMKSUF2bXkzWFJ1QU9SMEhRMzA4eUxaVURDWk01cVV2TndDY0t1T3ltUkpVSmgKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    rules:
    - operations: [CREATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [secrets]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: cattle-system}
    objectSelector: {}
    timeoutSeconds: 5
    reinvocationPolicy: Never
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: rancher.cattle.io.namespaces
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/namespaces, port: 27281}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVVTM1WUpZRmNORVIrdy9Jd3JsUlU3c1VFU284d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRCYUZ3MHlOekV5TWprdwpOVEUzTlRCYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSaUd2c3dWYnFBMURxeEk3cnNYeUZuczZVWHArelA5V1VQQWJTUnNTbnFBaWI2Mkx1RU9OankKNTdLNHZ6UFFHL1hyKy8zK2dPWXY4MVlvVWMrcWc0K3RvMEl3UURBZEJnTlZIUTRFRmdRVWFOcmZYNUhEcmptVwpBV1h5KzcwVUlSSkNqZ1V3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnQW5tbk5nQnExNnhQaUFXRy9MbnR6Y2xIZmgzMUZhSE9sc2YzZDVqV0hwWUMKSUF2bXkzWFJ1QU9SMEhRMzA4eUxaVURDWk01cVV2TndDY0t1T3ltUkpVSmgKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    rules:
    - operations: [UPDATE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [namespaces]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: cattle-system}
    objectSelector: {}
    timeoutSeconds: 5
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/secrets, port: 27281}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVVTM1WUpZRmNORVIrdy9Jd3JsUlU3c1VFU284d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRCYUZ3MHlOekV5TWprdwpOVEUzTlRCYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSaUd2c3dWYnFBMURxeEk3cnNYeUZuczZVWHArelA5V1VQQWJTUnNTbnFBaWI2Mkx1RU9OankKNTdLNHZ6UFFHL1hyKy8zK2dPWXY4MVlvVWMrcWc0K3RvMEl3UURBZEJnTlZIUTRFRmdRVWFOcmZYNUhEcmptVwpBV1h5KzcwVUlSSkNqZ1V3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnQW5tbk5nQnExNnhQaUFXRy9MbnR6Y2xIZmgzMUZhSE9sc2YzZDVqV0hwWUMKSUF2bXkzWFJ1QU9SMEhRMzA4eUxaVURDWk01cVV2TndDY0t1T3ltUkpVSmgKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    rules:
    - operations: [CREATE, UPDATE, DELETE]
      apiGroups: ['']
      apiVersions: ['*']
      resources: [secrets]
      scope: '*'
    failurePolicy: Fail
    matchPolicy: Equivalent
    namespaceSelector:
      matchLabels: {kubernetes.io/metadata.name: cattle-system}
    objectSelector: {}
    timeoutSeconds: 5
- apiVersion: v1
  kind: Service
  metadata: {name: rancher-webhook, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 27281, targetPort: 27281}
    selector: {app: rancher-webhook}
    clusterIP: 127.77.89.28
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: rancher-webhook-65tth
    namespace: cattle-system
    generation: 3
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: rancher-webhook}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: rancher-webhook, controller: true}
  addressType: IPv4
  endpoints:
  - addresses: [198.18.0.38]
    conditions: {ready: false, serving: false, terminating: false}
    targetRef: {kind: Pod, namespace: cattle-system, name: rancher-webhook-844fd6f677-v25t6}
    nodeName: node-1
  ports:
  - {name: main, protocol: TCP, port: 27281}
- apiVersion: v1
  kind: Secret
  metadata: {name: cattle-webhook-tls, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ3ekNDQVdpZ0F3SUJBZ0lVWGVYeXE0UVNGQ3UyYW5IT1UwRUc3bHR4aVpzd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRCYUZ3MHlOekV5TWprdwpOVEUzTlRCYU1Cb3hHREFXQmdOVkJBTU1EM0poYm1Ob1pYSXRkMlZpYUc5dmF6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCSmhkY2NrVitRTVVSTmFxOEJSMzRubFk5S2hHOXk0NFVNWS9RTlRSTmNtd01xUkMKbGNBSEd2d01MeHJHQnVRRTBXY1k3b0t6bWtueThmRVY1L1lTaUxtamdaQXdnWTB3SFFZRFZSME9CQllFRkFUdQp2YnNtRUdNdTVEc2I4cEVMNmRZTHhOdEpNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlJvMnQ5ZmtjT3VPWllCWmZMN3ZSUWhFa0tPQlRBc0JnTlZIUkVFSlRBamdpRnkKWVc1amFHVnlMWGRsWW1odmIyc3VZMkYwZEd4bExYTjVjM1JsYlM1emRtTXdDZ1lJS29aSXpqMEVBd0lEU1FBdwpSZ0loQUpHMXFveVJTOWdQYklkWU9HLzE5TEV5am5HajdTWmNSZm1IeUIvMWdwYnVBaUVBeXI1cW80RDhPdFdCCmFsbWRoQTVnVmh0M3hwL0FESVYvU05KWUIxc2ZENjg9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ1JKcmRPTTI1L0tzUXFhOWwKMVlaNllVMXU5bTVPUmlaNEZzdTR1MEJ3OTkraFJBTkNBQVNZWFhISkZma0RGRVRXcXZBVWQrSjVXUFNvUnZjdQpPRkRHUDBEVTBUWEpzREtrUXBYQUJ4cjhEQzhheGdia0JORm5HTzZDczVwSjh2SHhGZWYyRW9pNQotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: Opaque
