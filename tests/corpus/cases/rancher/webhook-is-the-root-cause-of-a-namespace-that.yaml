about: The webhook is the root cause of a namespace that it holds.
ask: why-stuck ns storefront
expect:
  verdict: stuck
  cause: rancher-webhook-down
  culprit: Deployment cattle-system/rancher-webhook
  certainty: confirmed
  plan: repair-rancher-webhook
  steps: [patch Deployment cattle-system/rancher-webhook, wait Deployment cattle-system/rancher-webhook, patch Namespace cattle-system]
objects:
- apiVersion: v1
  kind: Namespace
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    deletionTimestamp: '2026-06-01T11:59:10Z'
    labels: {kubernetes.io/metadata.name: storefront}
  spec:
    finalizers: [kubernetes]
  status: {phase: Terminating}
- apiVersion: v1
  kind: Secret
  metadata: {name: guarded, namespace: storefront, creationTimestamp: '2026-06-01T11:59:10Z'}
  type: Opaque
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  webhooks:
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/mutation/secrets, port: 22036}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVWGg0QmJiN01ieW1WcDRScGtJNWc2YnFMZFZNd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTWpsYUZ3MHlOekV5TWprdwpOVEUzTWpsYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTZDNBUGxrRGpHWnB2akh5dWZlakF0dzNLelU2ajY2aTZtQjJWUmZoYVk3eFlNMU9TT29XUUcKRnQzeEJHRlVxNGM4NWVMUjRBQk9LanhybDVlcnB5akxvMEl3UURBZEJnTlZIUTRFRmdRVUJjaG1HMVVtRndwTApWYUlVZDc3TTBDcGdYdXN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQU5KbWMydFlaZVFpUjVQUE0zNjRCWlpQYml3K0dxTTRTZDljaTBzM3VEcE0KQWlFQW1GYktmcUdtaUc0cG4yMWlDZzhKT1pscVJidFc2ZnNiUTVpQ01DeHprV0E9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  webhooks:
  - name: rancher.cattle.io.namespaces
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/namespaces, port: 22036}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVWGg0QmJiN01ieW1WcDRScGtJNWc2YnFMZFZNd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTWpsYUZ3MHlOekV5TWprdwpOVEUzTWpsYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTZDNBUGxrRGpHWnB2akh5dWZlakF0dzNLelU2ajY2aTZtQjJWUmZoYVk3eFlNMU9TT29XUUcKRnQzeEJHRlVxNGM4NWVMUjRBQk9LanhybDVlcnB5akxvMEl3UURBZEJnTlZIUTRFRmdRVUJjaG1HMVVtRndwTApWYUlVZDc3TTBDcGdYdXN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQU5KbWMydFlaZVFpUjVQUE0zNjRCWlpQYml3K0dxTTRTZDljaTBzM3VEcE0KQWlFQW1GYktmcUdtaUc0cG4yMWlDZzhKT1pscVJidFc2ZnNiUTVpQ01DeHprV0E9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/secrets, port: 22036}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVWGg0QmJiN01ieW1WcDRScGtJNWc2YnFMZFZNd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTWpsYUZ3MHlOekV5TWprdwpOVEUzTWpsYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTZDNBUGxrRGpHWnB2akh5dWZlakF0dzNLelU2ajY2aTZtQjJWUmZoYVk3eFlNMU9TT29XUUcKRnQzeEJHRlVxNGM4NWVMUjRBQk9LanhybDVlcnB5akxvMEl3UURBZEJnTlZIUTRFRmdRVUJjaG1HMVVtRndwTApWYUlVZDc3TTBDcGdYdXN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQU5KbWMydFlaZVFpUjVQUE0zNjRCWlpQYml3K0dxTTRTZDljaTBzM3VEcE0KQWlFQW1GYktmcUdtaUc0cG4yMWlDZzhKT1pscVJidFc2ZnNiUTVpQ01DeHprV0E9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
        port: 22036}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVWGg0QmJiN01ieW1WcDRScGtJNWc2YnFMZFZNd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTWpsYUZ3MHlOekV5TWprdwpOVEUzTWpsYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTZDNBUGxrRGpHWnB2akh5dWZlakF0dzNLelU2ajY2aTZtQjJWUmZoYVk3eFlNMU9TT29XUUcKRnQzeEJHRlVxNGM4NWVMUjRBQk9LanhybDVlcnB5akxvMEl3UURBZEJnTlZIUTRFRmdRVUJjaG1HMVVtRndwTApWYUlVZDc3TTBDcGdYdXN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQU5KbWMydFlaZVFpUjVQUE0zNjRCWlpQYml3K0dxTTRTZDljaTBzM3VEcE0KQWlFQW1GYktmcUdtaUc0cG4yMWlDZzhKT1pscVJidFc2ZnNiUTVpQ01DeHprV0E9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
        port: 22036}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVWGg0QmJiN01ieW1WcDRScGtJNWc2YnFMZFZNd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTWpsYUZ3MHlOekV5TWprdwpOVEUzTWpsYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTZDNBUGxrRGpHWnB2akh5dWZlakF0dzNLelU2ajY2aTZtQjJWUmZoYVk3eFlNMU9TT29XUUcKRnQzeEJHRlVxNGM4NWVMUjRBQk9LanhybDVlcnB5akxvMEl3UURBZEJnTlZIUTRFRmdRVUJjaG1HMVVtRndwTApWYUlVZDc3TTBDcGdYdXN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQU5KbWMydFlaZVFpUjVQUE0zNjRCWlpQYml3K0dxTTRTZDljaTBzM3VEcE0KQWlFQW1GYktmcUdtaUc0cG4yMWlDZzhKT1pscVJidFc2ZnNiUTVpQ01DeHprV0E9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
    - {name: main, protocol: TCP, port: 22036, targetPort: 22036}
    selector: {app: rancher-webhook}
    clusterIP: 127.77.100.7
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:58:54Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:55Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:55Z', reason: NewReplicaSetAvailable, message: ReplicaSet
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
          - {containerPort: 22036, protocol: TCP}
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
        "rancher-webhook-c4666fc8d" has successfully progressed.}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: rancher-webhook-vhbzp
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
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ3VENDQVdpZ0F3SUJBZ0lVYTBQL2xlWUtCTjJjUWZ6UklicVFSTXg3RklRd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTWpsYUZ3MHlOekV5TWprdwpOVEUzTWpsYU1Cb3hHREFXQmdOVkJBTU1EM0poYm1Ob1pYSXRkMlZpYUc5dmF6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCSUh0Q0ZTNWZkMzcrdFFua3VoMExKcVBHNEhRbEJmOFR0cFJuL1JQRkR4bzJ0ZHEKMDFZZEh6UFY4UmdqMVJyMTdRVVZOUUtHclZsM1VJZ3RlVmUwdEwyamdaQXdnWTB3SFFZRFZSME9CQllFRkVRUQplYUc3UG02SEdDbUlBR3ZHY0pMKzF1SlpNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlFGeUdZYlZTWVhDa3RWb2hSM3ZzelFLbUJlNnpBc0JnTlZIUkVFSlRBamdpRnkKWVc1amFHVnlMWGRsWW1odmIyc3VZMkYwZEd4bExYTjVjM1JsYlM1emRtTXdDZ1lJS29aSXpqMEVBd0lEUndBdwpSQUlnSVR1ZVFCR3JOd21yWGZkc2xKcEdYSXViR0lDV09FdnJWNmxNWW5GZ2huTUNJQm9qK3p2OVBhZFJ1UnFzCnFlSlU3a1BYN05scEZ0WmRucHhlWTc3NlFsaXAKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ1ovWTVUbFljUW5mWmViOEIKRkViK01sSzB5ZWJLYUxvRnVkdkN6VHZkTzlxaFJBTkNBQVNCN1FoVXVYM2QrL3JVSjVMb2RDeWFqeHVCMEpRWAovRTdhVVovMFR4UThhTnJYYXROV0hSOHoxZkVZSTlVYTllMEZGVFVDaHExWmQxQ0lMWGxYdExTOQotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: Opaque
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-r4xxt
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:58:55Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:55Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:55Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:55Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:55Z'}
    podIP: 198.18.0.31
    startTime: '2026-06-01T11:58:55Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:58:55Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:58:55Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
