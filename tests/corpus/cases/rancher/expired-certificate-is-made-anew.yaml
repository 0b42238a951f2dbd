about: An expired certificate is made anew.
ask: 'explain ''500: Internal error occurred: failed calling webhook "rancher.cattle.io.secrets": failed to call webhook:
  Post "https://rancher-webhook.cattle-system.svc:24162/v1/webhook/mutation/secrets?timeout=5s": tls: failed to verify certificate:
  x509: certificate has expired or is not yet valid: current time 2026-12-29T05:17:51Z is after 2026-12-28T05:17:51Z'''
expect:
  verdict: stuck
  cause: rancher-webhook-certificate-expired
  culprit: Secret cattle-system/cattle-webhook-tls
  certainty: confirmed
  rows: [rancher-webhook-certificate-expired]
  plan: repair-rancher-webhook
  steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io,
    delete Secret cattle-system/cattle-webhook-tls, patch Deployment cattle-system/rancher-webhook, wait Deployment cattle-system/rancher-webhook,
    wait Secret cattle-system/cattle-webhook-tls, create MutatingWebhookConfiguration rancher.cattle.io, create ValidatingWebhookConfiguration
      rancher.cattle.io, patch Namespace cattle-system, create MutatingWebhookConfiguration rancher.cattle.io, create ValidatingWebhookConfiguration
      rancher.cattle.io]
  says: [certificate has expired]
  never_says: [tls.key]
at: '2026-12-29T05:18:41Z'
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-12-29T05:17:51Z'}
  webhooks:
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/mutation/secrets, port: 24162}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVS2p0b2s0SkRFVStaSzVVK3VXcUNJQWp6M3VVd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRGYUZ3MHlOekV5TWprdwpOVEUzTlRGYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRdTc3bGpkQWNNWm1qTEVtZG9pK1JpcThFU3ZDRzZUMXJ6TVBwN0lpaktpWkczdzlzWitiSlMKQTVtZGR6dyswRnZpdzB2VmtPNjlTMm44a2Vpamx2eUtvMEl3UURBZEJnTlZIUTRFRmdRVU12bmxDaW9ia3hvTwo5RkRtZVhvRUNhL0VaSmd3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnWFoyYkRIemN2RGt3SkFLT3p4akRPU25BdmswT0ZnRXFKRUtjdE1qWk9lMEMKSUN6ZEdqWW5MTjBBQjY0cHYxMWhRckJYMSt2enU1VnEyTGY2bGkzdGt1Uk0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
- apiVersion: v1
  kind: Service
  metadata: {name: rancher-webhook, namespace: cattle-system, creationTimestamp: '2026-12-29T05:17:51Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 24162, targetPort: 24162}
    selector: {app: rancher-webhook}
    clusterIP: 127.77.231.243
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-webhook-8c9456956-fk4lx
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-12-29T05:17:51Z'
    labels: {app: rancher-webhook, pod-template-hash: 8c9456956}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-8c9456956, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 24162, protocol: TCP}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:17:51Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:17:51Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:17:51Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:17:51Z'}
    podIP: 198.18.0.39
    startTime: '2026-12-29T05:17:51Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-12-29T05:17:51Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-12-29T05:17:14Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:17:15Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:17:15Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher-webhook
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-12-29T05:17:51Z'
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
          - {containerPort: 24162, protocol: TCP}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:17:51Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:17:51Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-webhook-8c9456956" has successfully progressed.}
- apiVersion: v1
  kind: Secret
  metadata: {name: cattle-webhook-tls, namespace: cattle-system, creationTimestamp: '2026-12-29T05:17:51Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ3ekNDQVdpZ0F3SUJBZ0lVU0liYnNHMmpoZWlqeGQ0NGxvcXE3bWNWYzVBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qY3dOVEUzTlRGYUZ3MHlOakV5TWpndwpOVEUzTlRGYU1Cb3hHREFXQmdOVkJBTU1EM0poYm1Ob1pYSXRkMlZpYUc5dmF6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCRXlFS0l4WXN1L3RNcEdKN0NCdHd2NXh2R1ZRV095Vml6cDY5SVJZWVg4aE8zYnQKMlRxaktKNzJTVHk3T3QwK0lsUkRFalQ4T21VbDVyVHo0elozMG5HamdaQXdnWTB3SFFZRFZSME9CQllFRkhkNwp0WWhueWFGUDFsWXd6VTdsVEYzQkRZQzBNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlF5K2VVS0todVRHZzcwVU9aNWVnUUpyOFJrbURBc0JnTlZIUkVFSlRBamdpRnkKWVc1amFHVnlMWGRsWW1odmIyc3VZMkYwZEd4bExYTjVjM1JsYlM1emRtTXdDZ1lJS29aSXpqMEVBd0lEU1FBdwpSZ0loQU9nUHlnM3h5bDNHOUR2QmF5UjMvOVhLZG9aRUJXakl6N1phV0FWVXN3L3lBaUVBdmpXUWJGa0ZtUitTClBZSzZEd3I0SE1SM3JGVlBzUytLQkg0aks1ZzdtMWM9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ3hZYWlERS9kNGU3TE1oR3gKUjR1QXJOUVJOVlBTOE1haE9HOCtmYjBLMHA2aFJBTkNBQVJNaENpTVdMTHY3VEtSaWV3Z2JjTCtjYnhsVUZqcwpsWXM2ZXZTRVdHRi9JVHQyN2RrNm95aWU5a2s4dXpyZFBpSlVReEkwL0RwbEplYTA4K00yZDlKeAotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: Opaque
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-r4xxt
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-12-29T05:17:15Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:17:15Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:17:15Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:17:15Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:17:15Z'}
    podIP: 198.18.0.31
    startTime: '2026-12-29T05:17:15Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-12-29T05:17:15Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-12-29T05:17:15Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-12-29T05:17:51Z'}
  webhooks:
  - name: rancher.cattle.io.namespaces
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/namespaces, port: 24162}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVS2p0b2s0SkRFVStaSzVVK3VXcUNJQWp6M3VVd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRGYUZ3MHlOekV5TWprdwpOVEUzTlRGYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRdTc3bGpkQWNNWm1qTEVtZG9pK1JpcThFU3ZDRzZUMXJ6TVBwN0lpaktpWkczdzlzWitiSlMKQTVtZGR6dyswRnZpdzB2VmtPNjlTMm44a2Vpamx2eUtvMEl3UURBZEJnTlZIUTRFRmdRVU12bmxDaW9ia3hvTwo5RkRtZVhvRUNhL0VaSmd3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnWFoyYkRIemN2RGt3SkFLT3p4akRPU25BdmswT0ZnRXFKRUtjdE1qWk9lMEMKSUN6ZEdqWW5MTjBBQjY0cHYxMWhRckJYMSt2enU1VnEyTGY2bGkzdGt1Uk0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/secrets, port: 24162}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVS2p0b2s0SkRFVStaSzVVK3VXcUNJQWp6M3VVd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRGYUZ3MHlOekV5TWprdwpOVEUzTlRGYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRdTc3bGpkQWNNWm1qTEVtZG9pK1JpcThFU3ZDRzZUMXJ6TVBwN0lpaktpWkczdzlzWitiSlMKQTVtZGR6dyswRnZpdzB2VmtPNjlTMm44a2Vpamx2eUtvMEl3UURBZEJnTlZIUTRFRmdRVU12bmxDaW9ia3hvTwo5RkRtZVhvRUNhL0VaSmd3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnWFoyYkRIemN2RGt3SkFLT3p4akRPU25BdmswT0ZnRXFKRUtjdE1qWk9lMEMKSUN6ZEdqWW5MTjBBQjY0cHYxMWhRckJYMSt2enU1VnEyTGY2bGkzdGt1Uk0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
        port: 24162}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVS2p0b2s0SkRFVStaSzVVK3VXcUNJQWp6M3VVd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRGYUZ3MHlOekV5TWprdwpOVEUzTlRGYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRdTc3bGpkQWNNWm1qTEVtZG9pK1JpcThFU3ZDRzZUMXJ6TVBwN0lpaktpWkczdzlzWitiSlMKQTVtZGR6dyswRnZpdzB2VmtPNjlTMm44a2Vpamx2eUtvMEl3UURBZEJnTlZIUTRFRmdRVU12bmxDaW9ia3hvTwo5RkRtZVhvRUNhL0VaSmd3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnWFoyYkRIemN2RGt3SkFLT3p4akRPU25BdmswT0ZnRXFKRUtjdE1qWk9lMEMKSUN6ZEdqWW5MTjBBQjY0cHYxMWhRckJYMSt2enU1VnEyTGY2bGkzdGt1Uk0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
        port: 24162}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVS2p0b2s0SkRFVStaSzVVK3VXcUNJQWp6M3VVd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRGYUZ3MHlOekV5TWprdwpOVEUzTlRGYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRdTc3bGpkQWNNWm1qTEVtZG9pK1JpcThFU3ZDRzZUMXJ6TVBwN0lpaktpWkczdzlzWitiSlMKQTVtZGR6dyswRnZpdzB2VmtPNjlTMm44a2Vpamx2eUtvMEl3UURBZEJnTlZIUTRFRmdRVU12bmxDaW9ia3hvTwo5RkRtZVhvRUNhL0VaSmd3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnWFoyYkRIemN2RGt3SkFLT3p4akRPU25BdmswT0ZnRXFKRUtjdE1qWk9lMEMKSUN6ZEdqWW5MTjBBQjY0cHYxMWhRckJYMSt2enU1VnEyTGY2bGkzdGt1Uk0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
variants:
  rancher-webhook-certificate-expired:
    ask: why-stuck cluster blocked
    add:
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      metadata:
        creationTimestamp: '2026-12-29T05:17:51Z'
        deletionGracePeriodSeconds: 0
        deletionTimestamp: '2026-12-29T05:17:51Z'
        finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
        generation: 2
        name: blocked
        namespace: fleet-default
      spec: {}
      status:
        clusterName: c-m-fdbffc01
        conditions:
        - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
        - {message: '', reason: '', status: 'False', type: Connected}
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      metadata:
        creationTimestamp: '2026-12-29T05:17:51Z'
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
        creationTimestamp: '2026-12-29T05:17:51Z'
        deletionGracePeriodSeconds: 0
        deletionTimestamp: '2026-12-29T05:17:51Z'
        finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
        generation: 2
        name: c-m-fdbffc01
      spec: {displayName: blocked, fleetWorkspaceName: fleet-default}
      status:
        conditions:
        - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
        - {message: '', reason: '', status: 'False', type: Connected}
    - apiVersion: management.cattle.io/v3
      kind: Cluster
      metadata:
        creationTimestamp: '2026-12-29T05:17:51Z'
        finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
        generation: 1
        name: local
      spec: {displayName: local, fleetWorkspaceName: fleet-local}
      status:
        conditions:
        - {message: '', reason: '', status: 'True', type: Ready}
        - {message: '', reason: '', status: 'True', type: Connected}
    - apiVersion: v1
      kind: Event
      metadata: {name: storefront.5916424216ed77f3, namespace: default, creationTimestamp: '2026-12-29T05:17:06Z'}
      involvedObject: {kind: PersistentVolume, name: storefront, apiVersion: v1}
      reason: VolumeFailedDelete
      message: AccessDenied
      source: {component: sandbox}
      firstTimestamp: '2026-12-29T05:17:06Z'
      lastTimestamp: '2026-12-29T05:17:06Z'
      count: 1
      type: Warning
    expect:
      verdict: stuck
      cause: rancher-webhook-certificate-expired
      culprit: Secret cattle-system/cattle-webhook-tls
      certainty: confirmed
      also: [rancher-cluster-gone]
      plan: repair-rancher-webhook
      steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io,
        delete Secret cattle-system/cattle-webhook-tls, patch Deployment cattle-system/rancher-webhook, wait Deployment cattle-system/rancher-webhook,
        wait Secret cattle-system/cattle-webhook-tls, create MutatingWebhookConfiguration rancher.cattle.io, create ValidatingWebhookConfiguration
          rancher.cattle.io, patch Namespace cattle-system, create MutatingWebhookConfiguration rancher.cattle.io, create
          ValidatingWebhookConfiguration rancher.cattle.io]
      never_says: [tls.key]
  report:
    ask: triage cattle-system
    at: '2026-12-29T05:18:42Z'
    add:
    - apiVersion: v1
      kind: Endpoints
      metadata:
        name: rancher-webhook
        namespace: cattle-system
        creationTimestamp: '2026-12-29T05:17:51Z'
        labels: {endpoints.kubernetes.io/managed-by: endpoint-controller}
        annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-12-29T05:17:51Z'}
      subsets:
      - addresses:
        - ip: 198.18.0.39
          nodeName: node-1
          targetRef: {kind: Pod, namespace: cattle-system, name: rancher-webhook-8c9456956-fk4lx}
        ports:
        - {name: main, port: 24162, protocol: TCP}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: rancher-66fb97d7c4
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-12-29T05:17:15Z'
        labels: {app: rancher, pod-template-hash: 66fb97d7c4}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher, pod-template-hash: 66fb97d7c4}
        template:
          metadata:
            labels: {app: rancher, pod-template-hash: 66fb97d7c4}
          spec:
            containers:
            - {name: rancher-audit-log, image: 'registry.example/app:1.0'}
            - {name: rancher, image: 'registry.example/app:1.0'}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: rancher-webhook-8c9456956
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-12-29T05:17:51Z'
        labels: {app: rancher-webhook, pod-template-hash: 8c9456956}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: rancher-webhook, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: rancher-webhook, pod-template-hash: 8c9456956}
        template:
          metadata:
            labels: {app: rancher-webhook, pod-template-hash: 8c9456956}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              ports:
              - {containerPort: 24162, protocol: TCP}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: discovery.k8s.io/v1
      kind: EndpointSlice
      metadata:
        name: rancher-webhook-gffkf
        namespace: cattle-system
        generation: 2
        creationTimestamp: '2026-12-29T05:17:51Z'
        labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: rancher-webhook}
        annotations: {endpoints.kubernetes.io/last-change-trigger-time: '2026-12-29T05:17:51Z'}
        ownerReferences:
        - {apiVersion: v1, kind: Service, name: rancher-webhook, controller: true}
      addressType: IPv4
      endpoints:
      - addresses: [198.18.0.39]
        conditions: {ready: true, serving: true, terminating: false}
        targetRef: {kind: Pod, namespace: cattle-system, name: rancher-webhook-8c9456956-fk4lx}
        nodeName: node-1
      ports:
      - {name: main, protocol: TCP, port: 24162}
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      metadata:
        creationTimestamp: '2026-12-29T05:17:51Z'
        deletionGracePeriodSeconds: 0
        deletionTimestamp: '2026-12-29T05:17:51Z'
        finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
        generation: 2
        name: blocked
        namespace: fleet-default
      spec: {}
      status:
        clusterName: c-m-fdbffc01
        conditions:
        - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
        - {message: '', reason: '', status: 'False', type: Connected}
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      metadata:
        creationTimestamp: '2026-12-29T05:17:51Z'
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
        creationTimestamp: '2026-12-29T05:17:51Z'
        deletionGracePeriodSeconds: 0
        deletionTimestamp: '2026-12-29T05:17:51Z'
        finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
        generation: 2
        name: c-m-fdbffc01
      spec: {displayName: blocked, fleetWorkspaceName: fleet-default}
      status:
        conditions:
        - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
        - {message: '', reason: '', status: 'False', type: Connected}
    - apiVersion: management.cattle.io/v3
      kind: Cluster
      metadata:
        creationTimestamp: '2026-12-29T05:17:51Z'
        finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
        generation: 1
        name: local
      spec: {displayName: local, fleetWorkspaceName: fleet-local}
      status:
        conditions:
        - {message: '', reason: '', status: 'True', type: Ready}
        - {message: '', reason: '', status: 'True', type: Connected}
    - apiVersion: v1
      kind: Event
      metadata: {name: storefront.5916424216ed77f3, namespace: default, creationTimestamp: '2026-12-29T05:17:06Z'}
      involvedObject: {kind: PersistentVolume, name: storefront, apiVersion: v1}
      reason: VolumeFailedDelete
      message: AccessDenied
      source: {component: sandbox}
      firstTimestamp: '2026-12-29T05:17:06Z'
      lastTimestamp: '2026-12-29T05:17:06Z'
      count: 1
      type: Warning
    expect:
      rows: [rancher-webhook-certificate-expired]
      never_says: [tls.key]
  rancher-webhook-certificate-expired-2:
    ask: why-stuck cluster local
    at: '2026-12-29T05:18:44Z'
    add:
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      metadata:
        creationTimestamp: '2026-12-29T05:17:51Z'
        deletionGracePeriodSeconds: 0
        deletionTimestamp: '2026-12-29T05:17:51Z'
        finalizers: [wrangler.cattle.io/provisioning-cluster-remove]
        generation: 2
        name: blocked
        namespace: fleet-default
      spec: {}
      status:
        clusterName: c-m-fdbffc01
        conditions:
        - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
        - {message: '', reason: '', status: 'False', type: Connected}
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      metadata:
        creationTimestamp: '2026-12-29T05:17:51Z'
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
        creationTimestamp: '2026-12-29T05:17:51Z'
        deletionGracePeriodSeconds: 0
        deletionTimestamp: '2026-12-29T05:17:51Z'
        finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
        generation: 2
        name: c-m-fdbffc01
      spec: {displayName: blocked, fleetWorkspaceName: fleet-default}
      status:
        conditions:
        - {message: Cluster agent is not connected, reason: Disconnected, status: 'False', type: Ready}
        - {message: '', reason: '', status: 'False', type: Connected}
    - apiVersion: management.cattle.io/v3
      kind: Cluster
      metadata:
        creationTimestamp: '2026-12-29T05:17:51Z'
        finalizers: [controller.cattle.io/cluster-scoped-gc, wrangler.cattle.io/mgmt-cluster-remove]
        generation: 1
        name: local
      spec: {displayName: local, fleetWorkspaceName: fleet-local}
      status:
        conditions:
        - {message: '', reason: '', status: 'True', type: Ready}
        - {message: '', reason: '', status: 'True', type: Connected}
    - apiVersion: v1
      kind: Event
      metadata: {name: storefront.5916424216ed77f3, namespace: default, creationTimestamp: '2026-12-29T05:17:06Z'}
      involvedObject: {kind: PersistentVolume, name: storefront, apiVersion: v1}
      reason: VolumeFailedDelete
      message: AccessDenied
      source: {component: sandbox}
      firstTimestamp: '2026-12-29T05:17:06Z'
      lastTimestamp: '2026-12-29T05:17:06Z'
      count: 1
      type: Warning
    expect:
      verdict: stuck
      cause: rancher-webhook-certificate-expired
      culprit: Secret cattle-system/cattle-webhook-tls
      certainty: confirmed
      plan: repair-rancher-webhook
      steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io,
        delete Secret cattle-system/cattle-webhook-tls, patch Deployment cattle-system/rancher-webhook, wait Deployment cattle-system/rancher-webhook,
        wait Secret cattle-system/cattle-webhook-tls, create MutatingWebhookConfiguration rancher.cattle.io, create ValidatingWebhookConfiguration
          rancher.cattle.io, patch Namespace cattle-system, create MutatingWebhookConfiguration rancher.cattle.io, create
          ValidatingWebhookConfiguration rancher.cattle.io]
      never_says: [tls.key]
