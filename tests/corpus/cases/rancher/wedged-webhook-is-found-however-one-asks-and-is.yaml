about: A wedged webhook is found however one asks and is restarted.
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
  says: [Namespace]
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
    creationTimestamp: '2026-06-01T11:59:06Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable, message: ReplicaSet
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
          - {containerPort: 28431, protocol: TCP}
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
        "rancher-webhook-8546d5955f" has successfully progressed.}
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-r4xxt
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:07Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
    podIP: 198.18.0.31
    startTime: '2026-06-01T11:59:07Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:59:07Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:59:07Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-webhook-8546d5955f-wn8wz
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: rancher-webhook, pod-template-hash: 8546d5955f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-8546d5955f, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 28431, protocol: TCP}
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
    podIP: 198.18.0.32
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/mutation/secrets, port: 28431}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVYnJrTnZDZlF0bzl0dTFoejNmZklhUUxCcXNvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTVRkYUZ3MHlOekV5TWprdwpOVEUzTVRkYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRb04vbUlKYXBCc3NxWU5ScUE2NllFTGQxUHo3d3FOZzZEWE1mUjI2L29pYUVKNlJ6K2lObEgKZkJoaVF3eVJIbU1IMkZRZHRsNG4yd1JDUHhoR3luWGlvMEl3UURBZEJnTlZIUTRFRmdRVXRyU2pNNkUxNm0vRwpHZ05oWEFUNjVpWjN3WnN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQU9zUlgzOTgrZjdZcjB2UC81MjdVZ3NJdTVXRklRa2hGT2ZCbTZSdThwYXoKQWlBeFRWZEtuWTBVbjJzOWF4YktGNkJKSFZnbnEzQ1F5MEFlWm9TUDloNDdMUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/namespaces, port: 28431}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVYnJrTnZDZlF0bzl0dTFoejNmZklhUUxCcXNvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTVRkYUZ3MHlOekV5TWprdwpOVEUzTVRkYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRb04vbUlKYXBCc3NxWU5ScUE2NllFTGQxUHo3d3FOZzZEWE1mUjI2L29pYUVKNlJ6K2lObEgKZkJoaVF3eVJIbU1IMkZRZHRsNG4yd1JDUHhoR3luWGlvMEl3UURBZEJnTlZIUTRFRmdRVXRyU2pNNkUxNm0vRwpHZ05oWEFUNjVpWjN3WnN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQU9zUlgzOTgrZjdZcjB2UC81MjdVZ3NJdTVXRklRa2hGT2ZCbTZSdThwYXoKQWlBeFRWZEtuWTBVbjJzOWF4YktGNkJKSFZnbnEzQ1F5MEFlWm9TUDloNDdMUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/secrets, port: 28431}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVYnJrTnZDZlF0bzl0dTFoejNmZklhUUxCcXNvd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTVRkYUZ3MHlOekV5TWprdwpOVEUzTVRkYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRb04vbUlKYXBCc3NxWU5ScUE2NllFTGQxUHo3d3FOZzZEWE1mUjI2L29pYUVKNlJ6K2lObEgKZkJoaVF3eVJIbU1IMkZRZHRsNG4yd1JDUHhoR3luWGlvMEl3UURBZEJnTlZIUTRFRmdRVXRyU2pNNkUxNm0vRwpHZ05oWEFUNjVpWjN3WnN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQU9zUlgzOTgrZjdZcjB2UC81MjdVZ3NJdTVXRklRa2hGT2ZCbTZSdThwYXoKQWlBeFRWZEtuWTBVbjJzOWF4YktGNkJKSFZnbnEzQ1F5MEFlWm9TUDloNDdMUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
  metadata: {name: rancher-webhook, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 28431, targetPort: 28431}
    selector: {app: rancher-webhook}
    clusterIP: 127.77.178.227
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: rancher-webhook-zgg59
    namespace: cattle-system
    generation: 3
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: rancher-webhook}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: rancher-webhook, controller: true}
  addressType: IPv4
  endpoints:
  - addresses: [198.18.0.32]
    conditions: {ready: false, serving: false, terminating: false}
    targetRef: {kind: Pod, namespace: cattle-system, name: rancher-webhook-8546d5955f-wn8wz}
    nodeName: node-1
  ports:
  - {name: main, protocol: TCP, port: 28431}
- apiVersion: v1
  kind: Secret
  metadata: {name: cattle-webhook-tls, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ3akNDQVdpZ0F3SUJBZ0lVV2VMVXBrVi9aaldPRXN0UHVHVHNzR2lZQkNrd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTVRoYUZ3MHlOekV5TWprdwpOVEUzTVRoYU1Cb3hHREFXQmdOVkJBTU1EM0poYm1Ob1pYSXRkMlZpYUc5dmF6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCRGY0OGZ3YUV6NHpVdlpWOVBmMUhJbzJ2UGlnbVppa29nNDE5cGhkL0cwTlZ3ejMKdVRZd2VKVnFMTHRFV1B3d3g2K2FPRjFHVHVIaTJFTTliUnY3OHdhamdaQXdnWTB3SFFZRFZSME9CQllFRkV3bApHUU1SYUZnWmlCb3NmM2Z5YzA0TWRUQU5NQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlMydEtNem9UWHFiOFlhQTJGY0JQcm1KbmZCbXpBc0JnTlZIUkVFSlRBamdpRnkKWVc1amFHVnlMWGRsWW1odmIyc3VZMkYwZEd4bExYTjVjM1JsYlM1emRtTXdDZ1lJS29aSXpqMEVBd0lEU0FBdwpSUUlnVHFsQkEraXhVclpFdjFrbTc5cHdXZkl2anVFa3YwSU14RzhXUlpaVkJRc0NJUUM3R1FYdXdxNENTY0ZhCjM1a2pGWVdTSEZ3YmxacWpkdlVLd2tZQVllQ290Zz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZzNhSHgyY3NSeUJoTGtDa3QKNHJwYjhRWFhYSWVldXZiclRja3I5RWh4QjJpaFJBTkNBQVEzK1BIOEdoTStNMUwyVmZUMzlSeUtOcno0b0ptWQpwS0lPTmZhWVhmeHREVmNNOTdrMk1IaVZhaXk3UkZqOE1NZXZtamhkUms3aDR0aERQVzBiKy9NRwotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: Opaque
variants:
  rancher-webhook-down:
    ask: why-stuck webhook rancher.cattle.io
    remove: [Cluster fleet-local/local, Cluster local]
    change:
      MutatingWebhookConfiguration rancher.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ValidatingWebhookConfiguration rancher.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Service cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Pod cattle-system/rancher-webhook-8546d5955f-wn8wz:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          startTime: '2026-06-01T11:59:09Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:09Z'}
            ready: false
            restartCount: 0
            image: registry.example/app:1.0
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Deployment cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-webhook-8546d5955f" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      EndpointSlice cattle-system/rancher-webhook-zgg59:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Secret cattle-system/cattle-webhook-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Pod cattle-system/rancher-66fb97d7c4-r4xxt:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          startTime: '2026-06-01T11:59:06Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:59:06Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:59:06Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: rancher-webhook-down
      culprit: Deployment cattle-system/rancher-webhook
      certainty: confirmed
      plan: repair-rancher-webhook
      steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io,
        patch Deployment cattle-system/rancher-webhook, wait Deployment cattle-system/rancher-webhook, create MutatingWebhookConfiguration
          rancher.cattle.io, create ValidatingWebhookConfiguration rancher.cattle.io, patch Namespace cattle-system, create
          MutatingWebhookConfiguration rancher.cattle.io, create ValidatingWebhookConfiguration rancher.cattle.io]
      says: [Namespace]
  rancher-webhook-down-2:
    ask: 'explain ''500: Internal error occurred: failed calling webhook "rancher.cattle.io.secrets": failed to call webhook:
      Post "https://rancher-webhook.cattle-system.svc:28431/v1/webhook/mutation/secrets?timeout=5s": dial tcp 127.77.178.227:28431:
      connect: connection refused'''
    remove: [Cluster fleet-local/local, Cluster local]
    change:
      MutatingWebhookConfiguration rancher.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Service cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Pod cattle-system/rancher-webhook-8546d5955f-wn8wz:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          startTime: '2026-06-01T11:59:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:08Z'}
            ready: false
            restartCount: 0
            image: registry.example/app:1.0
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Deployment cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-webhook-8546d5955f" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      EndpointSlice cattle-system/rancher-webhook-zgg59:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Secret cattle-system/cattle-webhook-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Pod cattle-system/rancher-66fb97d7c4-r4xxt:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          startTime: '2026-06-01T11:59:05Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      ValidatingWebhookConfiguration rancher.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
    expect:
      verdict: stuck
      cause: rancher-webhook-down
      culprit: Deployment cattle-system/rancher-webhook
      certainty: confirmed
      rows: [rancher-webhook-down]
      plan: repair-rancher-webhook
      steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io,
        patch Deployment cattle-system/rancher-webhook, wait Deployment cattle-system/rancher-webhook, create MutatingWebhookConfiguration
          rancher.cattle.io, create ValidatingWebhookConfiguration rancher.cattle.io, patch Namespace cattle-system, create
          MutatingWebhookConfiguration rancher.cattle.io, create ValidatingWebhookConfiguration rancher.cattle.io]
      says: [Namespace]
  report:
    ask: triage
    change:
      EndpointSlice cattle-system/rancher-webhook-zgg59:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Service cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Deployment cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-webhook-8546d5955f" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      Cluster fleet-local/local:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Cluster local:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      MutatingWebhookConfiguration rancher.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      ValidatingWebhookConfiguration rancher.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Pod cattle-system/rancher-webhook-8546d5955f-wn8wz:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          startTime: '2026-06-01T11:59:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:08Z'}
            ready: false
            restartCount: 0
            image: registry.example/app:1.0
      Secret cattle-system/cattle-webhook-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Pod cattle-system/rancher-66fb97d7c4-r4xxt:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          startTime: '2026-06-01T11:59:05Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: storefront
        creationTimestamp: '2026-06-01T11:58:53Z'
        deletionTimestamp: '2026-06-01T11:58:55Z'
        labels: {kubernetes.io/metadata.name: storefront}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status:
        phase: Terminating
        conditions:
        - {type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: ResourcesDiscovered,
          message: All resources successfully discovered}
        - {type: NamespaceDeletionGroupVersionParsingFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z',
          reason: ParsedGroupVersions, message: All legacy kube types successfully parsed}
        - {type: NamespaceDeletionContentFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: ContentDeleted,
          message: 'All content successfully deleted, may be waiting on finalization'}
        - {type: NamespaceContentRemaining, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: SomeResourcesRemain,
          message: 'Some resources are remaining: persistentvolumeclaims. has 1 resource instances'}
        - {type: NamespaceFinalizersRemaining, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: SomeFinalizersRemain,
          message: 'Some content in the namespace has finalizers remaining: kubernetes.io/pvc-protection in 1 resource instances'}
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: operators
        creationTimestamp: '2026-06-01T11:58:55Z'
        deletionTimestamp: '2026-06-01T11:58:55Z'
        labels: {kubernetes.io/metadata.name: operators}
        annotations: {sandbox.unstuck/released: 'true'}
      spec:
        finalizers: [kubernetes]
      status:
        phase: Terminating
        conditions:
        - {type: NamespaceDeletionDiscoveryFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: ResourcesDiscovered,
          message: All resources successfully discovered}
        - {type: NamespaceDeletionGroupVersionParsingFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z',
          reason: ParsedGroupVersions, message: All legacy kube types successfully parsed}
        - {type: NamespaceDeletionContentFailure, status: 'False', lastTransitionTime: '2026-06-01T11:59:07Z', reason: ContentDeleted,
          message: 'All content successfully deleted, may be waiting on finalization'}
        - {type: NamespaceContentRemaining, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: SomeResourcesRemain,
          message: 'Some resources are remaining: persistentvolumeclaims. has 1 resource instances'}
        - {type: NamespaceFinalizersRemaining, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: SomeFinalizersRemain,
          message: 'Some content in the namespace has finalizers remaining: kubernetes.io/pvc-protection in 1 resource instances'}
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        creationTimestamp: '2026-06-01T11:56:05Z'
        labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
          kubernetes.io/os: linux}
      spec: {}
      status:
        capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
        conditions:
        - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:05Z', lastTransitionTime: '2026-06-01T11:56:05Z',
          reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
        - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:05Z', lastTransitionTime: '2026-06-01T11:56:05Z',
          reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
        - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:56:05Z', lastTransitionTime: '2026-06-01T11:56:05Z',
          reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
        - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:56:05Z', lastTransitionTime: '2026-06-01T11:56:05Z',
          reason: KubeletReady, message: kubelet is posting ready status}
        addresses:
        - {type: InternalIP, address: 127.0.0.1}
        - {type: Hostname, address: node-1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: rancher-webhook-8546d5955f
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: rancher-webhook, pod-template-hash: 8546d5955f}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook, pod-template-hash: 8546d5955f}
        template:
          metadata:
            labels: {app: rancher-webhook, pod-template-hash: 8546d5955f}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {containerPort: 28431, protocol: TCP}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
    expect:
      rows: [rancher-webhook-down]
  rancher-webhook-down-3:
    ask: why-stuck webhook rancher.cattle.io
    remove: [Cluster fleet-local/local, Cluster local]
    change:
      MutatingWebhookConfiguration rancher.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      ValidatingWebhookConfiguration rancher.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      Service cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:02Z'}
      Pod cattle-system/rancher-webhook-8546d5955f-wn8wz:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:03Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:03Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          startTime: '2026-06-01T11:59:03Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:03Z'}
            ready: false
            restartCount: 0
            image: registry.example/app:1.0
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:58:59Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Deployment cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:02Z'}
        status:
          conditions:
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:03Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-webhook-8546d5955f" has successfully progressed.}
          - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:03Z', reason: MinimumReplicasUnavailable,
            message: Deployment does not have minimum availability.}
      EndpointSlice cattle-system/rancher-webhook-zgg59:
        metadata: {creationTimestamp: '2026-06-01T11:59:02Z'}
      Secret cattle-system/cattle-webhook-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      Pod cattle-system/rancher-66fb97d7c4-r4xxt:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:00Z'}
          startTime: '2026-06-01T11:59:00Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:59:00Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:59:00Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: rancher-webhook-down
      culprit: Deployment cattle-system/rancher-webhook
      certainty: confirmed
      plan: repair-rancher-webhook
      steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io,
        patch Deployment cattle-system/rancher-webhook, wait Deployment cattle-system/rancher-webhook, create MutatingWebhookConfiguration
          rancher.cattle.io, create ValidatingWebhookConfiguration rancher.cattle.io, patch Namespace cattle-system, create
          MutatingWebhookConfiguration rancher.cattle.io, create ValidatingWebhookConfiguration rancher.cattle.io]
      says: [Namespace]
