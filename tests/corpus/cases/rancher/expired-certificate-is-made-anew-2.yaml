about: An expired certificate is made anew.
ask: 'explain ''500: Internal error occurred: failed calling webhook "rancher.cattle.io.secrets": failed to call webhook:
  Post "https://rancher-webhook.cattle-system.svc:24162/v1/webhook/mutation/secrets?timeout=5s": tls: failed to verify certificate:
  x509: certificate has expired or is not yet valid: current time 2026-06-01T11:59:08Z is after 2026-05-31T11:59:08Z'''
expect:
  verdict: stuck
  cause: rancher-webhook-certificate-expired
  culprit: Secret cattle-system/cattle-webhook-tls
  certainty: likely
  rows: [rancher-webhook-certificate-expired]
  says: [certificate has expired]
  never_says: [tls.key]
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:08Z'}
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
  metadata: {name: rancher-webhook, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:08Z'}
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
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    podIP: 198.18.0.39
    startTime: '2026-06-01T11:59:08Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:08Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:58:31Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:32Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:32Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-66fb97d7c4" has successfully progressed.}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: rancher-webhook
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-webhook-8c9456956" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-r4xxt
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:58:32Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:32Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:32Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:32Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:32Z'}
    podIP: 198.18.0.31
    startTime: '2026-06-01T11:58:32Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:58:32Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:58:32Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:08Z'}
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
errors:
- {resource: secrets, namespace: cattle-system, name: cattle-webhook-tls, status: 403, message: 'secrets "cattle-webhook-tls"
    is forbidden: User "limited-478876" cannot get resource "secrets" in API group "" in the namespace "cattle-system"'}
- {resource: secrets, namespace: cattle-system, status: 403, message: 'secrets "cattle-webhook-tls" is forbidden: User "limited-478876"
    cannot list resource "secrets" in API group "" in the namespace "cattle-system"'}
variants:
  healthy:
    ask: 'explain ''500: Internal error occurred: failed calling webhook "rancher.cattle.io.secrets": failed to call webhook:
      Post "https://rancher-webhook.cattle-system.svc:24162/v1/webhook/mutation/secrets?timeout=5s": tls: failed to verify
      certificate: x509: certificate has expired or is not yet valid: current time 2026-06-01T11:59:04Z is after 2026-05-31T11:59:04Z'''
    texts: {/metrics: 'apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.clusters.management.cattle.io",operation="CREATE",rejected="false",type="validating"}
        0.010627888

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.clusters.management.cattle.io",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.clusters.management.cattle.io",operation="DELETE",rejected="false",type="validating"}
        0.002515862

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.clusters.management.cattle.io",operation="DELETE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.clusters.provisioning.cattle.io",operation="CREATE",rejected="false",type="validating"}
        0.015997276

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.clusters.provisioning.cattle.io",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.clusters.provisioning.cattle.io",operation="DELETE",rejected="false",type="validating"}
        0.004914048

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.clusters.provisioning.cattle.io",operation="DELETE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.d00af934",operation="CREATE",rejected="true",type="admit"}
        0.00054099

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.d00af934",operation="CREATE",rejected="true",type="admit"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.namespaces",operation="UPDATE",rejected="false",type="validating"}
        0.149727454

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.namespaces",operation="UPDATE",rejected="false",type="validating"}
        7

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.secrets",operation="CREATE",rejected="false",type="admit"}
        0.20928822699999997

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.secrets",operation="CREATE",rejected="false",type="admit"}
        8

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.secrets",operation="CREATE",rejected="false",type="validating"}
        0.202376382

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.secrets",operation="CREATE",rejected="false",type="validating"}
        8

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.secrets",operation="CREATE",rejected="true",type="admit"}
        0.04829683900000001

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.secrets",operation="CREATE",rejected="true",type="admit"}
        6

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.secrets",operation="DELETE",rejected="false",type="validating"}
        0.669497458

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.secrets",operation="DELETE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.secrets",operation="UPDATE",rejected="false",type="validating"}
        0.002314532

        apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.secrets",operation="UPDATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.129506055

        apiserver_admission_webhook_admission_duration_seconds_count{name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        9

        apiserver_admission_webhook_admission_duration_seconds_sum{name="backoffice.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.003345758

        apiserver_admission_webhook_admission_duration_seconds_count{name="backoffice.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        2

        apiserver_admission_webhook_admission_duration_seconds_sum{name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        1.003823511

        apiserver_admission_webhook_admission_duration_seconds_count{name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="test-a5b67d.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        0.025668278

        apiserver_admission_webhook_admission_duration_seconds_count{name="test-a5b67d.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="test-a5b67d.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.012813826

        apiserver_admission_webhook_admission_duration_seconds_count{name="test-a5b67d.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        2

        apiserver_admission_webhook_admission_duration_seconds_sum{name="test-a8143d.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.019985927999999997

        apiserver_admission_webhook_admission_duration_seconds_count{name="test-a8143d.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        9

        apiserver_admission_webhook_admission_duration_seconds_sum{name="test-ae4537.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.147469563

        apiserver_admission_webhook_admission_duration_seconds_count{name="test-ae4537.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        8

        apiserver_admission_webhook_admission_duration_seconds_sum{name="test-e69536.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        0.042244378

        apiserver_admission_webhook_admission_duration_seconds_count{name="test-e69536.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="test-e69536.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.002661794

        apiserver_admission_webhook_admission_duration_seconds_count{name="test-e69536.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_admission_duration_seconds_sum{name="test-eb3540.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        0.003920272

        apiserver_admission_webhook_admission_duration_seconds_count{name="test-eb3540.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        3

        apiserver_admission_webhook_admission_duration_seconds_sum{name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
        0.002920916

        apiserver_admission_webhook_admission_duration_seconds_count{name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
        2

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="rancher.cattle.io.d00af934",operation="CREATE",rejection_code="503",type="admit"}
        1

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="rancher.cattle.io.secrets",operation="CREATE",rejection_code="503",type="admit"}
        6

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="backoffice.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
        2

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="tooling.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
        1

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-a5b67d.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
        2

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-a8143d.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
        9

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-ae4537.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
        8

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-e69536.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
        1

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-eb3540.sandbox.example",operation="CREATE",rejection_code="503",type="validating"}
        3

        apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error",name="test-ed3331.sandbox.example",operation="CREATE",rejection_code="503",type="admit"}
        2

        apiserver_admission_webhook_rejection_count{error_type="no_error",name="operators.sandbox.example",operation="CREATE",rejection_code="403",type="validating"}
        9

        apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.clusters.management.cattle.io",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.clusters.management.cattle.io",operation="DELETE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.clusters.provisioning.cattle.io",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.clusters.provisioning.cattle.io",operation="DELETE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.namespaces",operation="UPDATE",rejected="false",type="validating"}
        7

        apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.secrets",operation="CREATE",rejected="false",type="admit"}
        8

        apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.secrets",operation="CREATE",rejected="false",type="validating"}
        8

        apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.secrets",operation="DELETE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.secrets",operation="UPDATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="200",name="test-a5b67d.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="200",name="test-e69536.sandbox.example",operation="CREATE",rejected="false",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="403",name="operators.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        9

        apiserver_admission_webhook_request_total{code="503",name="rancher.cattle.io.d00af934",operation="CREATE",rejected="true",type="admit"}
        1

        apiserver_admission_webhook_request_total{code="503",name="rancher.cattle.io.secrets",operation="CREATE",rejected="true",type="admit"}
        6

        apiserver_admission_webhook_request_total{code="503",name="backoffice.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        2

        apiserver_admission_webhook_request_total{code="503",name="tooling.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="503",name="test-a5b67d.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        2

        apiserver_admission_webhook_request_total{code="503",name="test-a8143d.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        9

        apiserver_admission_webhook_request_total{code="503",name="test-ae4537.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        8

        apiserver_admission_webhook_request_total{code="503",name="test-e69536.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        1

        apiserver_admission_webhook_request_total{code="503",name="test-eb3540.sandbox.example",operation="CREATE",rejected="true",type="validating"}
        3

        apiserver_admission_webhook_request_total{code="503",name="test-ed3331.sandbox.example",operation="CREATE",rejected="true",type="admit"}
        2

        process_start_time_seconds 1.79852124677e+09'}
    errors: []
    remove: [Pod cattle-system/rancher-webhook-8c9456956-fk4lx, Pod cattle-system/rancher-66fb97d7c4-r4xxt]
    change:
      Service cattle-system/rancher-webhook:
        metadata: {creationTimestamp: '2026-06-01T11:59:04Z'}
      Deployment cattle-system/rancher:
        metadata: {creationTimestamp: '2026-06-01T11:58:27Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:28Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:28Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Deployment cattle-system/rancher-webhook:
        metadata:
          generation: 2
          creationTimestamp: '2026-06-01T11:59:04Z'
          annotations: {deployment.kubernetes.io/revision: '2'}
        spec:
          template:
            metadata:
              annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:07Z'}
        status:
          observedGeneration: 2
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-webhook-7659bfb8d7" has successfully progressed.}
    add:
    - apiVersion: v1
      kind: Namespace
      metadata:
        name: cattle-system
        creationTimestamp: '2026-06-01T11:58:27Z'
        labels: {kubernetes.io/metadata.name: cattle-system}
        annotations: {unstuck/webhook-answered-at: '2026-12-29T05:17:54.303849+00:00'}
      spec:
        finalizers: [kubernetes]
      status: {phase: Active}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: rancher-webhook-7659bfb8d7-lxf22
        namespace: cattle-system
        generation: 1
        creationTimestamp: '2026-06-01T11:59:07Z'
        labels: {app: rancher-webhook, pod-template-hash: 7659bfb8d7}
        annotations: {kubectl.kubernetes.io/restartedAt: '2026-06-01T11:59:07Z'}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-7659bfb8d7, controller: true}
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
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z'}
        podIP: 198.18.0.40
        startTime: '2026-06-01T11:59:07Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:07Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    - apiVersion: v1
      kind: Secret
      metadata: {name: cattle-webhook-tls, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:07Z'}
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ3akNDQVdpZ0F3SUJBZ0lVSmhQeEV5NHZXWnh2NjJCUXJ0Q1hoY0p1c0h3d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTlRSYUZ3MHlOekV5TWprdwpOVEUzTlRSYU1Cb3hHREFXQmdOVkJBTU1EM0poYm1Ob1pYSXRkMlZpYUc5dmF6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCTGsvOFVZdXMrWXpreW11ZUtQOWxXY0QzUHNua25KVjdGMlpnRmVTSnRlczNVZXgKNDYwVHNqWlBtWnFRYjZIaVN4K0REYVBJRS9qdkhERkRUZHlGRmlTamdaQXdnWTB3SFFZRFZSME9CQllFRklBVgpyK3pGWHhnemx4cFloVzEzTnI4V1N0RDZNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlF5K2VVS0todVRHZzcwVU9aNWVnUUpyOFJrbURBc0JnTlZIUkVFSlRBamdpRnkKWVc1amFHVnlMWGRsWW1odmIyc3VZMkYwZEd4bExYTjVjM1JsYlM1emRtTXdDZ1lJS29aSXpqMEVBd0lEU0FBdwpSUUloQUxoOHJES0V5Tm5kTGl3dEhnZ0ZENUhjQ0RpVmRWSnFDelZmdXVUMWYwS0dBaUFEb1ZxQ05UZEp4MmwxCmxNanRia3MyOXU2bkk3Z1RPQkVrSHo0ZDA0UElpQT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K,
        tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ3ZGTy95NmNIUEkycnczS0EKaDZ6SUphT0dCckxibk8rRnZmZWpOdWpwUmxTaFJBTkNBQVM1UC9GR0xyUG1NNU1wcm5pai9aVm5BOXo3SjVKeQpWZXhkbVlCWGtpYlhyTjFIc2VPdEU3STJUNW1ha0craDRrc2ZndzJqeUJQNDd4d3hRMDNjaFJZawotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
      type: Opaque
    - apiVersion: v1
      kind: Event
      metadata: {name: storefront.5916424216ed77f3, namespace: default, creationTimestamp: '2026-06-01T11:58:19Z'}
      involvedObject: {kind: PersistentVolume, name: storefront, apiVersion: v1}
      reason: VolumeFailedDelete
      message: AccessDenied
      source: {component: sandbox}
      firstTimestamp: '2026-06-01T11:58:19Z'
      lastTimestamp: '2026-06-01T11:58:19Z'
      count: 1
      type: Warning
    expect:
      verdict: healthy
      rows: [rancher-webhook-certificate-expired]
      says: [certificate has expired]
      never_says: [tls.key]
