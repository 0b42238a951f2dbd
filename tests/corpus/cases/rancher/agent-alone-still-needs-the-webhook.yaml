about: An agent alone still needs the webhook.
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
    name: cattle-cluster-agent
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: cattle-cluster-agent}
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: cattle-cluster-agent}
    template:
      metadata:
        labels: {app: cattle-cluster-agent}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:11Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "cattle-cluster-agent-5b56df9f79" has successfully progressed.}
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
          - {containerPort: 28359, protocol: TCP}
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
        "rancher-webhook-fb7f6d74d" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: cattle-cluster-agent-5b56df9f79-vd6px
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: cattle-cluster-agent, pod-template-hash: 5b56df9f79}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: cattle-cluster-agent-5b56df9f79, controller: true}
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
    podIP: 198.18.0.47
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  webhooks:
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/mutation/secrets, port: 28359}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVQS9OdGRwcVBnek5oSWQzNG5NL0R5ZHBFcHdZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRSYUZ3MHlOekV5TWprdwpOVEU0TVRSYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRNFluNWJVcGVoeTZZcysyTTJtVzJrc1EyRkpublczbGdMcWRiZ2tOak1yR25hYWk3akduaVYKblE2cTBWSXA1QTVXVHYycUhlTnJFMkV1bEwrVFlaWXVvMEl3UURBZEJnTlZIUTRFRmdRVU12N1E1YVUydHI4ago4cGtUQjRrb0gxbXN4SWN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUwrb2NVU1FCRCtMMlg5RnF4MGtYQ3ZsOTU2NXFrYjVCZldDZDM5SEdCOXAKQWlFQXZOTmlJNWhoY2dUS0p3UzA5bVgzMENpbUJoVHB1Q09TUVBIOHF0QlhtckU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/namespaces, port: 28359}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVQS9OdGRwcVBnek5oSWQzNG5NL0R5ZHBFcHdZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRSYUZ3MHlOekV5TWprdwpOVEU0TVRSYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRNFluNWJVcGVoeTZZcysyTTJtVzJrc1EyRkpublczbGdMcWRiZ2tOak1yR25hYWk3akduaVYKblE2cTBWSXA1QTVXVHYycUhlTnJFMkV1bEwrVFlaWXVvMEl3UURBZEJnTlZIUTRFRmdRVU12N1E1YVUydHI4ago4cGtUQjRrb0gxbXN4SWN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUwrb2NVU1FCRCtMMlg5RnF4MGtYQ3ZsOTU2NXFrYjVCZldDZDM5SEdCOXAKQWlFQXZOTmlJNWhoY2dUS0p3UzA5bVgzMENpbUJoVHB1Q09TUVBIOHF0QlhtckU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/secrets, port: 28359}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVQS9OdGRwcVBnek5oSWQzNG5NL0R5ZHBFcHdZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRSYUZ3MHlOekV5TWprdwpOVEU0TVRSYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRNFluNWJVcGVoeTZZcysyTTJtVzJrc1EyRkpublczbGdMcWRiZ2tOak1yR25hYWk3akduaVYKblE2cTBWSXA1QTVXVHYycUhlTnJFMkV1bEwrVFlaWXVvMEl3UURBZEJnTlZIUTRFRmdRVU12N1E1YVUydHI4ago4cGtUQjRrb0gxbXN4SWN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUwrb2NVU1FCRCtMMlg5RnF4MGtYQ3ZsOTU2NXFrYjVCZldDZDM5SEdCOXAKQWlFQXZOTmlJNWhoY2dUS0p3UzA5bVgzMENpbUJoVHB1Q09TUVBIOHF0QlhtckU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
        port: 28359}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVQS9OdGRwcVBnek5oSWQzNG5NL0R5ZHBFcHdZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRSYUZ3MHlOekV5TWprdwpOVEU0TVRSYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRNFluNWJVcGVoeTZZcysyTTJtVzJrc1EyRkpublczbGdMcWRiZ2tOak1yR25hYWk3akduaVYKblE2cTBWSXA1QTVXVHYycUhlTnJFMkV1bEwrVFlaWXVvMEl3UURBZEJnTlZIUTRFRmdRVU12N1E1YVUydHI4ago4cGtUQjRrb0gxbXN4SWN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUwrb2NVU1FCRCtMMlg5RnF4MGtYQ3ZsOTU2NXFrYjVCZldDZDM5SEdCOXAKQWlFQXZOTmlJNWhoY2dUS0p3UzA5bVgzMENpbUJoVHB1Q09TUVBIOHF0QlhtckU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
        port: 28359}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiekNDQVJTZ0F3SUJBZ0lVQS9OdGRwcVBnek5oSWQzNG5NL0R5ZHBFcHdZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRSYUZ3MHlOekV5TWprdwpOVEU0TVRSYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRNFluNWJVcGVoeTZZcysyTTJtVzJrc1EyRkpublczbGdMcWRiZ2tOak1yR25hYWk3akduaVYKblE2cTBWSXA1QTVXVHYycUhlTnJFMkV1bEwrVFlaWXVvMEl3UURBZEJnTlZIUTRFRmdRVU12N1E1YVUydHI4ago4cGtUQjRrb0gxbXN4SWN3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNRQXdSZ0loQUwrb2NVU1FCRCtMMlg5RnF4MGtYQ3ZsOTU2NXFrYjVCZldDZDM5SEdCOXAKQWlFQXZOTmlJNWhoY2dUS0p3UzA5bVgzMENpbUJoVHB1Q09TUVBIOHF0QlhtckU9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
    - {name: main, protocol: TCP, port: 28359, targetPort: 28359}
    selector: {app: rancher-webhook}
    clusterIP: 127.77.110.168
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: rancher-webhook-x7478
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
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ3akNDQVdpZ0F3SUJBZ0lVTGFpWE5TbHJOMWZIaVowbUlZQVVNVHZHRXM0d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRSYUZ3MHlOekV5TWprdwpOVEU0TVRSYU1Cb3hHREFXQmdOVkJBTU1EM0poYm1Ob1pYSXRkMlZpYUc5dmF6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCRmJHdTBGZjZKYmRkRFdyT0ZvTVlsYmpycXNWZGJFb2hIMWR2UmtRNnNTbnZQYzAKcUlEZDEybjI0WW5xU0syd3R4eWFWcGllbE1UNEFoUWlNM3hJM0RpamdaQXdnWTB3SFFZRFZSME9CQllFRkN1UgpUbEhMTEt0dUtJYzhBdnlrdXRJSWZTUmpNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlF5L3REbHBUYTJ2eVB5bVJNSGlTZ2ZXYXpFaHpBc0JnTlZIUkVFSlRBamdpRnkKWVc1amFHVnlMWGRsWW1odmIyc3VZMkYwZEd4bExYTjVjM1JsYlM1emRtTXdDZ1lJS29aSXpqMEVBd0lEU0FBdwpSUUloQU8rNWZXUGp2ZHlLYkxlK0xxcDFlclBZZG1SSktzNGNOR1pHRktRVHVtWU5BaUFySkpWaDBESjhWazVZCkFKU0E3QmxtTU1HVEtFcXRDRCtNTHBaTUJUYjNxUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ0FiV3FhNEl6QVcrMFpuZ20KdU5PeTl3aVBkcTFMeHl6R1MwSlhPNVJJSmgraFJBTkNBQVJXeHJ0QlgraVczWFExcXpoYURHSlc0NjZyRlhXeApLSVI5WGIwWkVPckVwN3ozTktpQTNkZHA5dUdKNmtpdHNMY2NtbGFZbnBURStBSVVJak44U053NAotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: Opaque
