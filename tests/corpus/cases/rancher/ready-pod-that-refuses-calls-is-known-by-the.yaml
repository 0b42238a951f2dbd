about: A ready pod that refuses calls is known by the errors.
ask: why-stuck cluster local
expect: {verdict: healthy}
objects:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    creationTimestamp: '2026-06-01T11:59:10Z'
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
    creationTimestamp: '2026-06-01T11:58:51Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:52Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:52Z', reason: NewReplicaSetAvailable, message: ReplicaSet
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
          - {containerPort: 25814, protocol: TCP}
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
        "rancher-webhook-dc9d5f8c9" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-r4xxt
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:58:52Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:52Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:52Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:52Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:52Z'}
    podIP: 198.18.0.31
    startTime: '2026-06-01T11:58:52Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:58:52Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:58:52Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-webhook-dc9d5f8c9-5qt45
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: rancher-webhook, pod-template-hash: dc9d5f8c9}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-dc9d5f8c9, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 25814, protocol: TCP}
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
    podIP: 198.18.0.35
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
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/mutation/secrets, port: 25814}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVWU5HR2hJQTloTXgxa0xWM1d4TFRXejZ4UDJjd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTXpOYUZ3MHlOekV5TWprdwpOVEUzTXpOYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSWU9HVDBsNklaYnJJV1dhbVFaSjhhSHVCY3NkclRXWmFMcm1KMjJvOEJSS0JhR0xxSmdpNUwKWTNBc3dlL1J6QTBwR0ZkVW9odDB1T3c1Z3BNSFg4RExvMEl3UURBZEJnTlZIUTRFRmdRVVBOaVkrL0pCeTNVVQprRnN0Z2Z6ZFMycjBETjR3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUlnWFgwaWVKZkZXdEZ4bDA1SEVXc1Z3VDZNaUs0c0VoODZKUERSWjVSOFBPb0MKSVFDRllhNDlnRStISG9JUEZWalZmRjRWVGlKK1dLcnA3YzlVQVVsdnU3d0ptdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/namespaces, port: 25814}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVWU5HR2hJQTloTXgxa0xWM1d4TFRXejZ4UDJjd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTXpOYUZ3MHlOekV5TWprdwpOVEUzTXpOYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSWU9HVDBsNklaYnJJV1dhbVFaSjhhSHVCY3NkclRXWmFMcm1KMjJvOEJSS0JhR0xxSmdpNUwKWTNBc3dlL1J6QTBwR0ZkVW9odDB1T3c1Z3BNSFg4RExvMEl3UURBZEJnTlZIUTRFRmdRVVBOaVkrL0pCeTNVVQprRnN0Z2Z6ZFMycjBETjR3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUlnWFgwaWVKZkZXdEZ4bDA1SEVXc1Z3VDZNaUs0c0VoODZKUERSWjVSOFBPb0MKSVFDRllhNDlnRStISG9JUEZWalZmRjRWVGlKK1dLcnA3YzlVQVVsdnU3d0ptdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/secrets, port: 25814}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVWU5HR2hJQTloTXgxa0xWM1d4TFRXejZ4UDJjd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTXpOYUZ3MHlOekV5TWprdwpOVEUzTXpOYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSWU9HVDBsNklaYnJJV1dhbVFaSjhhSHVCY3NkclRXWmFMcm1KMjJvOEJSS0JhR0xxSmdpNUwKWTNBc3dlL1J6QTBwR0ZkVW9odDB1T3c1Z3BNSFg4RExvMEl3UURBZEJnTlZIUTRFRmdRVVBOaVkrL0pCeTNVVQprRnN0Z2Z6ZFMycjBETjR3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUlnWFgwaWVKZkZXdEZ4bDA1SEVXc1Z3VDZNaUs0c0VoODZKUERSWjVSOFBPb0MKSVFDRllhNDlnRStISG9JUEZWalZmRjRWVGlKK1dLcnA3YzlVQVVsdnU3d0ptdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
        port: 25814}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVWU5HR2hJQTloTXgxa0xWM1d4TFRXejZ4UDJjd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTXpOYUZ3MHlOekV5TWprdwpOVEUzTXpOYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSWU9HVDBsNklaYnJJV1dhbVFaSjhhSHVCY3NkclRXWmFMcm1KMjJvOEJSS0JhR0xxSmdpNUwKWTNBc3dlL1J6QTBwR0ZkVW9odDB1T3c1Z3BNSFg4RExvMEl3UURBZEJnTlZIUTRFRmdRVVBOaVkrL0pCeTNVVQprRnN0Z2Z6ZFMycjBETjR3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUlnWFgwaWVKZkZXdEZ4bDA1SEVXc1Z3VDZNaUs0c0VoODZKUERSWjVSOFBPb0MKSVFDRllhNDlnRStISG9JUEZWalZmRjRWVGlKK1dLcnA3YzlVQVVsdnU3d0ptdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
        port: 25814}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVWU5HR2hJQTloTXgxa0xWM1d4TFRXejZ4UDJjd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTXpOYUZ3MHlOekV5TWprdwpOVEUzTXpOYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFSWU9HVDBsNklaYnJJV1dhbVFaSjhhSHVCY3NkclRXWmFMcm1KMjJvOEJSS0JhR0xxSmdpNUwKWTNBc3dlL1J6QTBwR0ZkVW9odDB1T3c1Z3BNSFg4RExvMEl3UURBZEJnTlZIUTRFRmdRVVBOaVkrL0pCeTNVVQprRnN0Z2Z6ZFMycjBETjR3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUlnWFgwaWVKZkZXdEZ4bDA1SEVXc1Z3VDZNaUs0c0VoODZKUERSWjVSOFBPb0MKSVFDRllhNDlnRStISG9JUEZWalZmRjRWVGlKK1dLcnA3YzlVQVVsdnU3d0ptdz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
  metadata: {name: rancher-webhook, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:10Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 25814, targetPort: 25814}
    selector: {app: rancher-webhook}
    clusterIP: 127.77.185.183
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Event
  metadata: {name: storefront.5916424216ed77f3, namespace: default, creationTimestamp: '2026-06-01T11:58:43Z'}
  involvedObject: {kind: PersistentVolume, name: storefront, apiVersion: v1}
  reason: VolumeFailedDelete
  message: AccessDenied
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:58:43Z'
  lastTimestamp: '2026-06-01T11:58:43Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Secret
  metadata: {name: cattle-webhook-tls, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ3akNDQVdpZ0F3SUJBZ0lVTGdGK0xFQTVCbWU3Qm03S3FWck5MZVNsUGJJd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTXpOYUZ3MHlOekV5TWprdwpOVEUzTXpOYU1Cb3hHREFXQmdOVkJBTU1EM0poYm1Ob1pYSXRkMlZpYUc5dmF6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCSlVHZ0JOQ1lGQS9DaklxQmM1ZGwrVDQ0QmdvNElRdXZvR1RYbGJrT05PMStaTU4KOHJrVFNhaW5QaHVoOUJBdS9xNEtFUHpFT0xBaXNCeG9nbUVINHMramdaQXdnWTB3SFFZRFZSME9CQllFRkFoLwpaNXpnV05Ydlp5WHpHcUZCT2JQVWE0d1lNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlE4MkpqNzhrSExkUlNRV3kyQi9OMUxhdlFNM2pBc0JnTlZIUkVFSlRBamdpRnkKWVc1amFHVnlMWGRsWW1odmIyc3VZMkYwZEd4bExYTjVjM1JsYlM1emRtTXdDZ1lJS29aSXpqMEVBd0lEU0FBdwpSUUlnRVo4c081RGRmRVFNQ0pEUCtQaDFxWFVrNmh4TXFZYkFaMllvUVNxb28zY0NJUUN3NXFseUtmbW1ieUNzCnBsMkNQK2ErenN0cW95SzBvZXFHVmN3YU1CM0d0Zz09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ2ZCZWkrVnRiZ1lhcmE4RzEKeUJxRGJUTk9OVEhGak9RZHVxS0pBandEWkEyaFJBTkNBQVNWQm9BVFFtQlFQd295S2dYT1haZmsrT0FZS09DRQpMcjZCazE1VzVEalR0Zm1URGZLNUUwbW9wejRib2ZRUUx2NnVDaEQ4eERpd0lyQWNhSUpoQitMUAotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: Opaque
variants:
  rancher-webhook-down:
    ask: 'explain ''500: Internal error occurred: failed calling webhook "rancher.cattle.io.secrets": failed to call webhook:
      Post "https://rancher-webhook.cattle-system.svc:25814/v1/webhook/mutation/secrets?timeout=5s": dial tcp 127.77.185.183:25814:
      connect: connection refused'''
    remove: [Cluster fleet-local/local, Cluster local, Event default/storefront.5916424216ed77f3]
    change:
      MutatingWebhookConfiguration rancher.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
      Service cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
      Pod cattle-system/rancher-webhook-dc9d5f8c9-5qt45:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z'}
          startTime: '2026-06-01T11:59:06Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:06Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:58:47Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:48Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:48Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Deployment cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:06Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-webhook-dc9d5f8c9" has successfully progressed.}
      Secret cattle-system/cattle-webhook-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
      Pod cattle-system/rancher-66fb97d7c4-r4xxt:
        metadata: {creationTimestamp: '2026-06-01T11:58:48Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:48Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:48Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:48Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:48Z'}
          startTime: '2026-06-01T11:58:48Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:58:48Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:58:48Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      ValidatingWebhookConfiguration rancher.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:06Z'}
    expect:
      verdict: stuck
      cause: rancher-webhook-down
      culprit: Deployment cattle-system/rancher-webhook
      certainty: likely
      rows: [rancher-webhook-down]
      plan: repair-rancher-webhook
      steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io,
        patch Deployment cattle-system/rancher-webhook, wait Deployment cattle-system/rancher-webhook, create MutatingWebhookConfiguration
          rancher.cattle.io, create ValidatingWebhookConfiguration rancher.cattle.io, patch Namespace cattle-system, create
          MutatingWebhookConfiguration rancher.cattle.io, create ValidatingWebhookConfiguration rancher.cattle.io]
      says: [connection refused]
  rancher-webhook-down-2:
    change:
      Cluster fleet-local/local:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
      Cluster local:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:58:46Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:47Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:47Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Deployment cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-webhook-dc9d5f8c9" has successfully progressed.}
      Pod cattle-system/rancher-66fb97d7c4-r4xxt:
        metadata: {creationTimestamp: '2026-06-01T11:58:47Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:47Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:47Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:47Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:47Z'}
          startTime: '2026-06-01T11:58:47Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:58:47Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:58:47Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Pod cattle-system/rancher-webhook-dc9d5f8c9-5qt45:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:05Z'}
          startTime: '2026-06-01T11:59:05Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:05Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      MutatingWebhookConfiguration rancher.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
      ValidatingWebhookConfiguration rancher.cattle.io:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
      Service cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
      Event default/storefront.5916424216ed77f3:
        metadata: {creationTimestamp: '2026-06-01T11:58:38Z'}
        firstTimestamp: '2026-06-01T11:58:38Z'
        lastTimestamp: '2026-06-01T11:58:38Z'
      Secret cattle-system/cattle-webhook-tls:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
    add:
    - apiVersion: v1
      kind: Event
      metadata: {name: rancher.3c456273f9d577bf, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:10Z'}
      involvedObject: {kind: Deployment, namespace: cattle-system, name: rancher, apiVersion: apps/v1}
      reason: FailedCreate
      message: '500: Internal error occurred: failed calling webhook "rancher.cattle.io.secrets": failed to call webhook:
        Post "https://rancher-webhook.cattle-system.svc:25814/v1/webhook/mutation/secrets?timeout=5s": dial tcp 127.77.185.183:25814:
        connect: connection refused'
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:59:10Z'
      lastTimestamp: '2026-06-01T11:59:10Z'
      count: 1
      type: Warning
    expect:
      verdict: stuck
      cause: rancher-webhook-down
      culprit: Deployment cattle-system/rancher-webhook
      certainty: likely
      plan: repair-rancher-webhook
      steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io,
        patch Deployment cattle-system/rancher-webhook, wait Deployment cattle-system/rancher-webhook, create MutatingWebhookConfiguration
          rancher.cattle.io, create ValidatingWebhookConfiguration rancher.cattle.io, patch Namespace cattle-system, create
          MutatingWebhookConfiguration rancher.cattle.io, create ValidatingWebhookConfiguration rancher.cattle.io]
      says: [connection refused]
