about: Nothing is restored when rancher is gone.
ask: why-stuck cluster local
expect:
  verdict: stuck
  cause: rancher-webhook-abandoned
  culprit: ValidatingWebhookConfiguration rancher.cattle.io
  certainty: confirmed
  also: [rancher-webhook-abandoned]
  plan: remove-webhook
  steps: [delete MutatingWebhookConfiguration rancher.cattle.io, delete ValidatingWebhookConfiguration rancher.cattle.io]
objects:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    name: rancher-webhook
    namespace: cattle-system
    generation: 2
    creationTimestamp: '2026-06-01T11:59:08Z'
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
          - {containerPort: 25843, protocol: TCP}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "rancher-webhook-75d4554b47" has successfully progressed.}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata: {name: rancher.cattle.io, generation: 1, creationTimestamp: '2026-06-01T11:59:09Z'}
  webhooks:
  - name: rancher.cattle.io.secrets
    clientConfig:
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/mutation/secrets, port: 25843}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVQmkzWXQ5b0JVWTlzTldZU1BBcmppMVFYdG9Nd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRGYUZ3MHlOekV5TWprdwpOVEU0TVRGYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRTkZNQzhRS0praWJWQml3MCtONVAwbWl2bWIrZTREQzRMUjRadS9lM0ZnMHBWbUxlNk1rbTAKcEt4eVoyOFFNSm5pcU12dnExWFBTaGlvOXg3U2tLWDhvMEl3UURBZEJnTlZIUTRFRmdRVVVobG9NaHBOSG9WeQo4aW5VcjVtVkJGM3dlem93RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnS2x6LzhyNGVIVW9hTWdZVFp6ZkE4UWNsU2FLcG90NHl3MC9XWFVlSkd2Y0MKSUJVYkkvSzlNZVg2TzR1dEt5YXk5QjZLbVVUNndNK0hSa29vVmNCYnhQK2gKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/namespaces, port: 25843}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVQmkzWXQ5b0JVWTlzTldZU1BBcmppMVFYdG9Nd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRGYUZ3MHlOekV5TWprdwpOVEU0TVRGYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRTkZNQzhRS0praWJWQml3MCtONVAwbWl2bWIrZTREQzRMUjRadS9lM0ZnMHBWbUxlNk1rbTAKcEt4eVoyOFFNSm5pcU12dnExWFBTaGlvOXg3U2tLWDhvMEl3UURBZEJnTlZIUTRFRmdRVVVobG9NaHBOSG9WeQo4aW5VcjVtVkJGM3dlem93RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnS2x6LzhyNGVIVW9hTWdZVFp6ZkE4UWNsU2FLcG90NHl3MC9XWFVlSkd2Y0MKSUJVYkkvSzlNZVg2TzR1dEt5YXk5QjZLbVVUNndNK0hSa29vVmNCYnhQK2gKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
      service: {namespace: cattle-system, name: rancher-webhook, path: /v1/webhook/validation/secrets, port: 25843}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVQmkzWXQ5b0JVWTlzTldZU1BBcmppMVFYdG9Nd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRGYUZ3MHlOekV5TWprdwpOVEU0TVRGYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRTkZNQzhRS0praWJWQml3MCtONVAwbWl2bWIrZTREQzRMUjRadS9lM0ZnMHBWbUxlNk1rbTAKcEt4eVoyOFFNSm5pcU12dnExWFBTaGlvOXg3U2tLWDhvMEl3UURBZEJnTlZIUTRFRmdRVVVobG9NaHBOSG9WeQo4aW5VcjVtVkJGM3dlem93RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnS2x6LzhyNGVIVW9hTWdZVFp6ZkE4UWNsU2FLcG90NHl3MC9XWFVlSkd2Y0MKSUJVYkkvSzlNZVg2TzR1dEt5YXk5QjZLbVVUNndNK0hSa29vVmNCYnhQK2gKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
        port: 25843}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVQmkzWXQ5b0JVWTlzTldZU1BBcmppMVFYdG9Nd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRGYUZ3MHlOekV5TWprdwpOVEU0TVRGYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRTkZNQzhRS0praWJWQml3MCtONVAwbWl2bWIrZTREQzRMUjRadS9lM0ZnMHBWbUxlNk1rbTAKcEt4eVoyOFFNSm5pcU12dnExWFBTaGlvOXg3U2tLWDhvMEl3UURBZEJnTlZIUTRFRmdRVVVobG9NaHBOSG9WeQo4aW5VcjVtVkJGM3dlem93RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnS2x6LzhyNGVIVW9hTWdZVFp6ZkE4UWNsU2FLcG90NHl3MC9XWFVlSkd2Y0MKSUJVYkkvSzlNZVg2TzR1dEt5YXk5QjZLbVVUNndNK0hSa29vVmNCYnhQK2gKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
        port: 25843}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJiVENDQVJTZ0F3SUJBZ0lVQmkzWXQ5b0JVWTlzTldZU1BBcmppMVFYdG9Nd0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRGYUZ3MHlOekV5TWprdwpOVEU0TVRGYU1CVXhFekFSQmdOVkJBTU1Dbk5oYm1SaWIzZ3RZMkV3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFRTkZNQzhRS0praWJWQml3MCtONVAwbWl2bWIrZTREQzRMUjRadS9lM0ZnMHBWbUxlNk1rbTAKcEt4eVoyOFFNSm5pcU12dnExWFBTaGlvOXg3U2tLWDhvMEl3UURBZEJnTlZIUTRFRmdRVVVobG9NaHBOSG9WeQo4aW5VcjVtVkJGM3dlem93RHdZRFZSMFRBUUgvQkFVd0F3RUIvekFPQmdOVkhROEJBZjhFQkFNQ0FZWXdDZ1lJCktvWkl6ajBFQXdJRFJ3QXdSQUlnS2x6LzhyNGVIVW9hTWdZVFp6ZkE4UWNsU2FLcG90NHl3MC9XWFVlSkd2Y0MKSUJVYkkvSzlNZVg2TzR1dEt5YXk5QjZLbVVUNndNK0hSa29vVmNCYnhQK2gKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
  metadata: {name: rancher-webhook, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:08Z'}
  spec:
    ports:
    - {name: main, protocol: TCP, port: 25843, targetPort: 25843}
    selector: {app: rancher-webhook}
    clusterIP: 127.77.186.61
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: discovery.k8s.io/v1
  kind: EndpointSlice
  metadata:
    name: rancher-webhook-mpksm
    namespace: cattle-system
    generation: 4
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io, kubernetes.io/service-name: rancher-webhook}
    ownerReferences:
    - {apiVersion: v1, kind: Service, name: rancher-webhook, controller: true}
  addressType: IPv4
- apiVersion: v1
  kind: Secret
  metadata: {name: cattle-webhook-tls, namespace: cattle-system, creationTimestamp: '2026-06-01T11:59:09Z'}
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJ3ekNDQVdpZ0F3SUJBZ0lVRmsyY1FibzkrRHBGdkFKbTNDYWx5RFcyMXF3d0NnWUlLb1pJemowRUF3SXcKRlRFVE1CRUdBMVVFQXd3S2MyRnVaR0p2ZUMxallUQWVGdzB5TmpFeU1qZ3dOVEU0TVRKYUZ3MHlOekV5TWprdwpOVEU0TVRKYU1Cb3hHREFXQmdOVkJBTU1EM0poYm1Ob1pYSXRkMlZpYUc5dmF6QlpNQk1HQnlxR1NNNDlBZ0VHCkNDcUdTTTQ5QXdFSEEwSUFCSXBoUnhIaGVMNHpMY3NLdHU5dkdmQkFnYzdzdnUvVFVhRTFlMDBLQTBud1ZxR0kKTldkdWN4a2NSZXRVQmZ0MC9RZ1V0bnYxUE9mcDltclY4M3BpL0V5amdaQXdnWTB3SFFZRFZSME9CQllFRkh1cApEWUIrRnNqYVcrc0dRWEFadFR4cm5vOFdNQjBHQTFVZEpRUVdNQlFHQ0NzR0FRVUZCd01CQmdnckJnRUZCUWNECkFqQWZCZ05WSFNNRUdEQVdnQlJTR1dneUdrMGVoWEx5S2RTdm1aVUVYZkI3T2pBc0JnTlZIUkVFSlRBamdpRnkKWVc1amFHVnlMWGRsWW1odmIyc3VZMkYwZEd4bExYTjVjM1JsYlM1emRtTXdDZ1lJS29aSXpqMEVBd0lEU1FBdwpSZ0loQU50SkVnU2EwdTQ1NFNnTkNwclBrTGg4TEtiSVUrclp4bk5pYjJweWNMUUhBaUVBNXlpY1VTbmxpSGloCjg3RFU3dzJ3Y0lCaDFFTTRCeXd2TTgzZEZNNGlVN1k9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K,
    tls.key: LS0tLS1CRUdJTiBQUklWQVRFIEtFWS0tLS0tCk1JR0hBZ0VBTUJNR0J5cUdTTTQ5QWdFR0NDcUdTTTQ5QXdFSEJHMHdhd0lCQVFRZ3EzOUVLOU1GZHJubkVXNSsKMWxkNmsxcU5GeEtENlZRZzJBSTZRUUMvK2hXaFJBTkNBQVNLWVVjUjRYaStNeTNMQ3JidmJ4bndRSUhPN0w3dgowMUdoTlh0TkNnTko4RmFoaURWbmJuTVpIRVhyVkFYN2RQMElGTFo3OVR6bjZmWnExZk42WXZ4TQotLS0tLUVORCBQUklWQVRFIEtFWS0tLS0tCg==}
  type: Opaque
