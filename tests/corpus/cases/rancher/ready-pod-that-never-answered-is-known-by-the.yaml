about: A ready pod that never answered is known by the api servers counters.
ask: why-stuck cluster local
expect:
  verdict: stuck
  cause: rancher-webhook-down
  culprit: Deployment cattle-system/rancher-webhook
  certainty: likely
  plan: repair-rancher-webhook
  steps: [delete MutatingWebhookConfiguration rancher.cattle.io, patch Deployment cattle-system/rancher-webhook, wait Deployment
      cattle-system/rancher-webhook, create MutatingWebhookConfiguration rancher.cattle.io, create MutatingWebhookConfiguration
      rancher.cattle.io]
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
    creationTimestamp: '2026-06-01T11:58:38Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:39Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:39Z', reason: NewReplicaSetAvailable, message: ReplicaSet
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
          - {containerPort: 25501, protocol: TCP}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-webhook-655b44f8f4" has successfully progressed.}
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-66fb97d7c4-r4xxt
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:58:39Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:39Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:39Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:39Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:39Z'}
    podIP: 198.18.0.31
    startTime: '2026-06-01T11:58:39Z'
    containerStatuses:
    - name: rancher-audit-log
      state:
        running: {startedAt: '2026-06-01T11:58:39Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
    - name: rancher
      state:
        running: {startedAt: '2026-06-01T11:58:39Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: rancher-webhook-655b44f8f4-wjbf4
    namespace: cattle-system
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: rancher-webhook, pod-template-hash: 655b44f8f4}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: rancher-webhook-655b44f8f4, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      ports:
      - {containerPort: 25501, protocol: TCP}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.37
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:10Z'}
  webhooks:
  - name: rancher.cattle.io.d00af934
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/mutation/secrets, port: 25501}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVYkdPL2lXOXp1cDRPSUhDYm5VSSsyeWhxQlNBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTkRWYUZ3MHlOekV5TWprdwpOVEUzTkRWYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTQ0g1d2E0eEliajE2aVR0bzMzTGRoRE4wcUpKYUtxZ0E2Q3NaZVJLVXA2VCtpY3NZa01rVTgKTERUVGpwNkVWUVRaaS8rZERXSGhTclFyL0Y2NThSTU5vMEl3UURBZEJnTlZIUTRFRmdRVURPWXo1QXFMMW5mTQpFN0hZQnFWSDAyck1HUzB3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQUw1cFNuNWNLQys1WnR5eHN3Y051YVdSRVd6MVpXT3Rxd1JVeURySU5zS00KQWlBN3VBNUFLSTF1YUhoSnhQRzl0Tk8rT2JpYUd5S3poREtaWDFWRElsTUVnUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
  metadata: {name: rancher-webhook, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:09Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 25501, targetPort: 25501}
    selector: {app: rancher-webhook}
    clusterIP: 127.77.46.55
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Event
  metadata: {name: storefront.5916424216ed77f3, namespace: default, creationTimestamp: '2026-06-01T11:58:30Z'}
  involvedObject: {kind: PersistentVolume, name: storefront, apiVersion: v1}
  reason: VolumeFailedDelete
  message: AccessDenied
  source: {component: sandbox}
  firstTimestamp: '2026-06-01T11:58:30Z'
  lastTimestamp: '2026-06-01T11:58:30Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Secret
  metadata: {name: cattle-webhook-tls, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:10Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ3akNDQVdpZ0F3SUJBZ0lVVDlCdFA5eFBoQkpEcnB0Y1lTZVNMVTViNkxZd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTkRaYUZ3MHlOekV5TWprdwpOVEUzTkRaYU1Cb3hHREFXQmdOVkJBTU1EM0poYm1Ob1pYSXRkMlZpYUc5dmF6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCSndmbGpuUGE1U0d6dVZqZDNMUzB5VlZ3VWk2NEsreVU5bS9pUURUTWd5enVLb3cKMDlYRTY0VWZ3S3pnemVtK04xN29NTkYrN3FSS20raTJxUzJ0NzhHamdaQXdnWTB3SFFZRFZSME9CQllFRk15RQo2dlRLa2ZFYktmVktJcTJ2L1dwRHdsNXJNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlFNNWpQa0NvdldkOHdUc2RnR3BVZlRhc3daTFRBc0JnTlZIUkVFSlRBamdpRnkKWVc1amFHVnlMWGRsWW1odmIyc3VZMkYwZEd4bExYTjVjM1JsYlM1emRtTXdDZ1lJS29aSXpqMEVBd0lEU0FBdwpSUUloQU9UNi92SmdRYW1mNExLenpjcEZML0Jxc0xtQnlwd1VWT3BUWWYydmJHUjVBaUFqM0I2K0NmMG5iUnBYCmRyYXNkcmQwMXF4V2Q1M2NqOEVWVkF1R0E3MS9pQT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ0xMVHNOa1BHYkNDVlh1TVQKNllBUHlFK24rek9HaUxIRnRSV0tCYmd2VnMraFJBTkNBQVNjSDVZNXoydVVoczdsWTNkeTB0TWxWY0ZJdXVDdgpzbFBadjRrQTB6SU1zN2lxTU5QVnhPdUZIOENzNE0zcHZqZGU2RERSZnU2a1Nwdm90cWt0cmUvQgotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: Opaque
texts: {/metrics: 'apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.d00af934",operation="CREATE",rejected="true",type="admit"}
    0.00054099

    apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.d00af934",operation="CREATE",rejected="true",type="admit"}
    1

    apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.namespaces",operation="UPDATE",rejected="false",type="validating"}
    0.11236259700000001

    apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.namespaces",operation="UPDATE",rejected="false",type="validating"}
    4

    apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.secrets",operation="CREATE",rejected="false",type="admit"}
    0.15982949399999996

    apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.secrets",operation="CREATE",rejected="false",type="admit"}
    6

    apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.secrets",operation="CREATE",rejected="false",type="validating"}
    0.15653515299999998

    apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.secrets",operation="CREATE",rejected="false",type="validating"}
    6

    apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.secrets",operation="CREATE",rejected="true",type="admit"}
    0.041560995

    apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.secrets",operation="CREATE",rejected="true",type="admit"}
    4

    apiserver_admission_webhook_admission_duration_seconds_sum{name="rancher.cattle.io.secrets",operation="DELETE",rejected="false",type="validating"}
    0.669497458

    apiserver_admission_webhook_admission_duration_seconds_count{name="rancher.cattle.io.secrets",operation="DELETE",rejected="false",type="validating"}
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
    4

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

    apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.namespaces",operation="UPDATE",rejected="false",type="validating"}
    4

    apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.secrets",operation="CREATE",rejected="false",type="admit"}
    6

    apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.secrets",operation="CREATE",rejected="false",type="validating"}
    6

    apiserver_admission_webhook_request_total{code="200",name="rancher.cattle.io.secrets",operation="DELETE",rejected="false",type="validating"}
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
    4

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
variants:
  healthy:
    texts: {}
    change:
      Cluster fleet-local/local:
        metadata:
          creationTimestamp: '2026-06-01T11:59:08Z'
          managedFields:
          - fieldsV1:
              f:metadata: {}
              f:spec: {}
            manager: sandbox
            operation: Update
            time: '2026-06-01T11:59:08Z'
          - fieldsV1:
              f:status: {}
            manager: sandbox
            operation: Update
            subresource: status
            time: '2026-06-01T11:59:08Z'
      Cluster local:
        metadata:
          creationTimestamp: '2026-06-01T11:59:08Z'
          managedFields:
          - fieldsV1:
              f:metadata: {}
              f:spec: {}
              f:status: {}
            manager: sandbox
            operation: Update
            time: '2026-06-01T11:59:08Z'
      Deployment cattle-system/rancher:
        metadata:
          creationTimestamp: '2026-06-01T11:58:37Z'
          managedFields:
          - manager: sandbox
            operation: Apply
            time: '2026-06-01T11:58:37Z'
            fieldsV1:
              f:metadata: {}
              f:spec: {}
          - manager: kube-controller-manager
            operation: Update
            time: '2026-06-01T11:58:38Z'
            fieldsV1:
              f:metadata: {}
              f:status: {}
            subresource: status
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-66fb97d7c4" has successfully progressed.}
      Deployment cattle-system/rancher-webhook:
        metadata:
          creationTimestamp: '2026-06-01T11:59:08Z'
          managedFields:
          - manager: sandbox
            operation: Apply
            time: '2026-06-01T11:59:08Z'
            fieldsV1:
              f:metadata: {}
              f:spec: {}
          - manager: kube-controller-manager
            operation: Update
            time: '2026-06-01T11:59:09Z'
            fieldsV1:
              f:metadata: {}
              f:status: {}
            subresource: status
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "rancher-webhook-655b44f8f4" has successfully progressed.}
      Pod cattle-system/rancher-66fb97d7c4-r4xxt:
        metadata:
          creationTimestamp: '2026-06-01T11:58:38Z'
          managedFields:
          - manager: kube-controller-manager
            operation: Update
            time: '2026-06-01T11:58:38Z'
            fieldsV1:
              f:metadata: {}
              f:spec: {}
          - manager: sandbox
            operation: Update
            time: '2026-06-01T11:58:38Z'
            fieldsV1:
              f:status: {}
            subresource: status
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:38Z'}
          startTime: '2026-06-01T11:58:38Z'
          containerStatuses:
          - name: rancher-audit-log
            state:
              running: {startedAt: '2026-06-01T11:58:38Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
          - name: rancher
            state:
              running: {startedAt: '2026-06-01T11:58:38Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      Pod cattle-system/rancher-webhook-655b44f8f4-wjbf4:
        metadata:
          creationTimestamp: '2026-06-01T11:59:08Z'
          managedFields:
          - manager: kube-controller-manager
            operation: Update
            time: '2026-06-01T11:59:08Z'
            fieldsV1:
              f:metadata: {}
              f:spec: {}
          - manager: sandbox
            operation: Update
            time: '2026-06-01T11:59:08Z'
            fieldsV1:
              f:status: {}
            subresource: status
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          startTime: '2026-06-01T11:59:08Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:59:08Z'}
            ready: true
            restartCount: 0
            image: registry.example/app:1.0
      MutatingWebhookConfiguration rancher.cattle.io:
        metadata:
          generation: 2
          creationTimestamp: '2026-06-01T11:59:09Z'
          managedFields:
          - manager: sandbox
            operation: Update
            time: '2026-06-01T11:59:10Z'
            fieldsV1:
              f:webhooks: {}
        webhooks:
        - name: rancher.cattle.io.d00af934
          clientConfig:
            service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/mutation/secrets, port: 25501}
            caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiakNDQVJTZ0F3SUJBZ0lVYkdPL2lXOXp1cDRPSUhDYm5VSSsyeWhxQlNBd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEUzTkRWYUZ3MHlOekV5TWprdwpOVEUzTkRWYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFTQ0g1d2E0eEliajE2aVR0bzMzTGRoRE4wcUpKYUtxZ0E2Q3NaZVJLVXA2VCtpY3NZa01rVTgKTERUVGpwNkVWUVRaaS8rZERXSGhTclFyL0Y2NThSTU5vMEl3UURBZEJnTlZIUTRFRmdRVURPWXo1QXFMMW5mTQpFN0hZQnFWSDAyck1HUzB3RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFNBQXdSUUloQUw1cFNuNWNLQys1WnR5eHN3Y051YVdSRVd6MVpXT3Rxd1JVeURySU5zS00KQWlBN3VBNUFLSTF1YUhoSnhQRzl0Tk8rT2JpYUd5S3poREtaWDFWRElsTUVnUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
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
          timeoutSeconds: 9
          reinvocationPolicy: Never
      Service cattle-system/rancher-webhook:
        metadata:
          creationTimestamp: '2026-06-01T11:59:08Z'
          managedFields:
          - manager: sandbox
            operation: Apply
            time: '2026-06-01T11:59:08Z'
            fieldsV1:
              f:spec: {}
      Event default/storefront.5916424216ed77f3:
        metadata:
          creationTimestamp: '2026-06-01T11:58:29Z'
          managedFields:
          - manager: sandbox
            operation: Update
            time: '2026-06-01T11:58:29Z'
            fieldsV1:
              f:count: {}
              f:firstTimestamp: {}
              f:involvedObject: {}
              f:lastTimestamp: {}
              f:message: {}
              f:reason: {}
              f:source: {}
              f:type: {}
        firstTimestamp: '2026-06-01T11:58:29Z'
        lastTimestamp: '2026-06-01T11:58:29Z'
      Secret cattle-system/cattle-webhook-tls:
        metadata:
          creationTimestamp: '2026-06-01T11:59:09Z'
          managedFields:
          - manager: sandbox
            operation: Update
            time: '2026-06-01T11:59:09Z'
            fieldsV1:
              f:data: {}
              f:type: {}
    expect: {verdict: healthy}
