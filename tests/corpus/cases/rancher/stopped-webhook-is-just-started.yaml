about: A stopped webhook is just started.
ask: why-stuck cluster local
expect:
  verdict: stuck
  cause: rancher-webhook-down
  culprit: Deployment cattle-system/rancher-webhook
  certainty: confirmed
  plan: repair-rancher-webhook
  steps: [patch Deployment cattle-system/rancher-webhook, wait Deployment cattle-system/rancher-webhook, patch Namespace cattle-system]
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
    creationTimestamp: '2026-06-01T11:58:21Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:22Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:22Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher-webhook
    namespace: cattle-system
    generation: 2
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: rancher-webhook}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 0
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
          - {containerPort: 23525, protocol: TCP}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-webhook-556b8699bb" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-r4xxt
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:58:22Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:22Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:22Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:22Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:22Z'}
    podIP: 198.18.0.31
    startTime: '2026-06-01T11:58:22Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:58:22Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:58:22Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/mutation/secrets, port: 23525}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVTFJtcFNKUHRiNHpFTFhFblllUWIvK29Oc2tFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TURKYUZ3MHlOekV5TWprdwpOVEU0TURKYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSVmduV2tkNFo3a1ZoSlRpUXYvWXFLUi9VdHREQ3lsSW9jcDR4M1BUeThsWVF4MEsrRGlSajQKSWlLUFVHL1BkOXhvQTFaSTUvalpnNzhqZWNmSEs2eHlvMEl3UURBZEJnTlZIUTRFRmdRVVVRWGdUTHJheHRRYgp1aCtVNXh6UGNkbit2L2t3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUk1RXUzYnMwalFsMG1UUlArbE5sdk82QlhWNjhFZjUyWkVjNWtKcUNERy8KQWlFQXVJa2I2dzVBM2txdWRMeVY2cFFpQWQ0ZUNGMkJscElSSUFPRHcxMkRieEU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/namespaces, port: 23525}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVTFJtcFNKUHRiNHpFTFhFblllUWIvK29Oc2tFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TURKYUZ3MHlOekV5TWprdwpOVEU0TURKYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSVmduV2tkNFo3a1ZoSlRpUXYvWXFLUi9VdHREQ3lsSW9jcDR4M1BUeThsWVF4MEsrRGlSajQKSWlLUFVHL1BkOXhvQTFaSTUvalpnNzhqZWNmSEs2eHlvMEl3UURBZEJnTlZIUTRFRmdRVVVRWGdUTHJheHRRYgp1aCtVNXh6UGNkbit2L2t3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUk1RXUzYnMwalFsMG1UUlArbE5sdk82QlhWNjhFZjUyWkVjNWtKcUNERy8KQWlFQXVJa2I2dzVBM2txdWRMeVY2cFFpQWQ0ZUNGMkJscElSSUFPRHcxMkRieEU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/secrets, port: 23525}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVTFJtcFNKUHRiNHpFTFhFblllUWIvK29Oc2tFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TURKYUZ3MHlOekV5TWprdwpOVEU0TURKYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSVmduV2tkNFo3a1ZoSlRpUXYvWXFLUi9VdHREQ3lsSW9jcDR4M1BUeThsWVF4MEsrRGlSajQKSWlLUFVHL1BkOXhvQTFaSTUvalpnNzhqZWNmSEs2eHlvMEl3UURBZEJnTlZIUTRFRmdRVVVRWGdUTHJheHRRYgp1aCtVNXh6UGNkbit2L2t3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUk1RXUzYnMwalFsMG1UUlArbE5sdk82QlhWNjhFZjUyWkVjNWtKcUNERy8KQWlFQXVJa2I2dzVBM2txdWRMeVY2cFFpQWQ0ZUNGMkJscElSSUFPRHcxMkRieEU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
        port: 23525}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVTFJtcFNKUHRiNHpFTFhFblllUWIvK29Oc2tFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TURKYUZ3MHlOekV5TWprdwpOVEU0TURKYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSVmduV2tkNFo3a1ZoSlRpUXYvWXFLUi9VdHREQ3lsSW9jcDR4M1BUeThsWVF4MEsrRGlSajQKSWlLUFVHL1BkOXhvQTFaSTUvalpnNzhqZWNmSEs2eHlvMEl3UURBZEJnTlZIUTRFRmdRVVVRWGdUTHJheHRRYgp1aCtVNXh6UGNkbit2L2t3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUk1RXUzYnMwalFsMG1UUlArbE5sdk82QlhWNjhFZjUyWkVjNWtKcUNERy8KQWlFQXVJa2I2dzVBM2txdWRMeVY2cFFpQWQ0ZUNGMkJscElSSUFPRHcxMkRieEU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
        port: 23525}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVTFJtcFNKUHRiNHpFTFhFblllUWIvK29Oc2tFd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TURKYUZ3MHlOekV5TWprdwpOVEU0TURKYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSVmduV2tkNFo3a1ZoSlRpUXYvWXFLUi9VdHREQ3lsSW9jcDR4M1BUeThsWVF4MEsrRGlSajQKSWlLUFVHL1BkOXhvQTFaSTUvalpnNzhqZWNmSEs2eHlvMEl3UURBZEJnTlZIUTRFRmdRVVVRWGdUTHJheHRRYgp1aCtVNXh6UGNkbit2L2t3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUk1RXUzYnMwalFsMG1UUlArbE5sdk82QlhWNjhFZjUyWkVjNWtKcUNERy8KQWlFQXVJa2I2dzVBM2txdWRMeVY2cFFpQWQ0ZUNGMkJscElSSUFPRHcxMkRieEU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
    - {name: main, protocol: TCP, port: 23525, targetPort: 23525}
    selector: {app: rancher-webhook}
    clusterIP: 127.77.73.20
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: rancher-webhook-qn4bc
    namespace: cattle-system
    generation: 4
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: rancher-webhook}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: rancher-webhook, controller: true}
  addressType: IPv4
- apiVersion: v1
  kind: Secret
  metadata: {name: cattle-webhook-tls, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:09Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ3akNDQVdpZ0F3SUJBZ0lVY1VDTWM4RldMeUZZZnpSMHRQUkhPbkxoKzRRd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TURKYUZ3MHlOekV5TWprdwpOVEU0TURKYU1Cb3hHREFXQmdOVkJBTU1EM0poYm1Ob1pYSXRkMlZpYUc5dmF6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCQ1Jna2hTV1prbnlvOTBrOWN6NlBaNXRsY0E4SUlCU2treU9OTmUyMXdnSmVIYjQKcFdkNEd5UE1uekVncm9jZmZEOXZ4cnlLZ0laRHkrRS9FUWZHcUN5amdaQXdnWTB3SFFZRFZSME9CQllFRkNBMwo3MjVacFhlaHZWMEdEd1phbWp1Tml5S0FNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlJSQmVCTXV0ckcxQnU2SDVUbkhNOXgyZjYvK1RBc0JnTlZIUkVFSlRBamdpRnkKWVc1amFHVnlMWGRsWW1odmIyc3VZMkYwZEd4bExYTjVjM1JsYlM1emRtTXdDZ1lJS29aSXpqMEVBd0lEU0FBdwpSUUlnYzN0WTEyd0pIaDVDTko0eERudmJNcTJBMHp6UUtRTFp1R25leUxOT055SUNJUUNQSmMwV3JnRkxoZFdHCnBDR2wvVjM0emhOVmZHL0tKS2NJTTdiNVljY2E4QT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ0FoaGlDK2U2ZXo1Nnk3MDkKWkh2Q1NqUVBKczc4b3dIOG5IU1dNeHgyZHc2aFJBTkNBQVFrWUpJVWxtWko4cVBkSlBYTStqMmViWlhBUENDQQpVcEpNampUWHR0Y0lDWGgyK0tWbmVCc2p6Sjh4SUs2SEgzdy9iOGE4aW9DR1E4dmhQeEVIeHFncwotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: Opaque
