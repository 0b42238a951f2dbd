about: The certificate that the backend mounts is checked without any call.
ask: why-stuck webhook guard
expect: {verdict: healthy}
objects:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks:
  - name: guard.policy.example
    clientConfig:
      service: {namespace: policy, name: guard, port: 443}
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJCakNCcmFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTNNRFl3TVRFeU1EQXdNRm93RFRFTE1Ba0dBMVVFQXd3Q1kyRXdXVEFUQmdjcQpoa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVFjaUl0L2dpY2dGQzVrV21VS3RHUTFkbzVSUCtCWWRjQU5FTFdrClM0bE5uenRHRlhpZzhnUlVlRVZRRmV1c1ZwY2Z6MjluOEllR0VnVWFvS1A1dFpWOU1Bb0dDQ3FHU000OUJBTUMKQTBnQU1FVUNJQUk2c05jMVdVWEZyT2RIYndxK25PNVdSVFRtaTVQOW45UDFET1ZzUUEzdEFpRUFsU0FldlB0cgpQUzgvbGZyTmtMaVhWOElDWmhpM3NRVStVM2FtRUNLblBiYz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
    failurePolicy: Fail
    timeoutSeconds: 10
    rules:
    - apiGroups: ['']
      apiVersions: ['*']
      operations: [CREATE, UPDATE, DELETE]
      resources: [configmaps]
- apiVersion: v1
  kind: Service
  metadata: {name: guard, namespace: policy}
  spec:
    type: ClusterIP
    selector: {app: guard}
    ports:
    - {port: 443, targetPort: 9443}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: guard
    namespace: policy
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guard}
    template:
      metadata:
        labels: {app: guard}
      spec:
        containers:
        - {name: app, image: 'registry.example/guard:1.0'}
        volumes:
        - name: tls
          secret: {secretName: serving}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', reason: NewReplicaSetAvailable}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: guard-6d4f
    namespace: policy
    generation: 1
    annotations: {deployment.kubernetes.io/revision: '1'}
    labels: {app: guard}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: guard, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: guard}
    template:
      metadata:
        labels: {app: guard}
      spec:
        containers:
        - {name: app, image: 'registry.example/guard:1.0'}
        volumes:
        - name: tls
          secret: {secretName: serving}
  status: {replicas: 1, readyReplicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: guard-6d4f-x2k9p
    namespace: policy
    labels: {app: guard}
    creationTimestamp: '2026-05-12T12:00:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: guard-6d4f, controller: true}
  spec:
    nodeName: node-1
    containers:
    - {name: app, image: 'registry.example/guard:1.0'}
    volumes:
    - name: tls
      secret: {secretName: serving}
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/guard:1.0
      ready: true
      restartCount: 0
      state:
        running: {startedAt: '2026-05-12T12:00:00Z'}
- apiVersion: v1
  kind: Secret
  metadata: {name: serving, namespace: policy}
  type: kubernetes.io/tls
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJLekNCMGFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTNNRFl3TVRFeU1EQXdNRm93RURFT01Bd0dBMVVFQXd3RlozVmhjbVF3V1RBVApCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFSeVBHUE11Tm1jeTBRWUF3cllxRVB0ZmNERE5Zd0hzeUdTCmQwS3dmYkE1dGRKYXpCR2xaU1FzbnhqR0JmLzZNcUZ1YTE1UVJidHZOdEFVaXpvQkNyREhveDh3SFRBYkJnTlYKSFJFRUZEQVNnaEJuZFdGeVpDNXdiMnhwWTNrdWMzWmpNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUNJUURHUlA2cApMR1RMM0o4Y0N0ZVRoYU1NYmc1aTZHTFV1Y0l6VU1SSERram1Gd0loQVBXV1Vrd25yVlE3Kzk5NlBLZDNVTFdkCjF5SEJWZnhsRTNPUmc3bWZZd1h0Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-12T12:00:00Z', lastHeartbeatTime: '2026-06-01T11:59:50Z'}
variants:
  expired:
    about: It has expired.
    add:
    - apiVersion: v1
      kind: Secret
      metadata: {name: serving, namespace: policy}
      type: kubernetes.io/tls
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJLakNCMGFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTJNRFV5T1RFeU1EQXdNRm93RURFT01Bd0dBMVVFQXd3RlozVmhjbVF3V1RBVApCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFUd0tSMmRMcjhxYW1WYWNhOEpJQkRNUGxNZDV2Mm1TMTZmCmtmWnM4eVE1QTVtVDVLVVFWQUhNdW82bTZXMG1wMTh4dnJaR0VxRXhCMldFd1lDVGJkN0xveDh3SFRBYkJnTlYKSFJFRUZEQVNnaEJuZFdGeVpDNXdiMnhwWTNrdWMzWmpNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUNJUURXRDFvZgowT3huNkFwblB1Q1NhQ3F4ZDhaZHFvaXJPcGMxREtZMmhjN0FCd0lnQTArbjM1U3ZhUkNnSkY3VXFiYXc2bGxmCkpjbWlIUFlYRWozakVNYTQyWDA9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
    expect:
      verdict: stuck
      cause: webhook-certificate-invalid
      culprit: Secret policy/serving
      certainty: confirmed
      says: [certificate expired on]
  unreadable:
    about: Secrets may not be read.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    expect: {verdict: unknown}
  unreadable-but-answering:
    about: Every call has been answered, so that hides no outage.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    texts: {/metrics: 'process_start_time_seconds 1780056000

        apiserver_admission_webhook_admission_duration_seconds_count{name="guard.policy.example",type="validating"} 40

        apiserver_admission_webhook_admission_duration_seconds_sum{name="guard.policy.example",type="validating"} 0.1'}
    expect: {verdict: healthy}
  other-ca:
    about: Another CA signed it.
    add:
    - apiVersion: v1
      kind: Secret
      metadata: {name: serving, namespace: policy}
      type: kubernetes.io/tls
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJMVENCMUtBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01CQXhEakFNQmdOVkJBTU1CVzkwYUdWeU1CNFgKRFRJMU1EUXlOekV5TURBd01Gb1hEVEkzTURZd01URXlNREF3TUZvd0VERU9NQXdHQTFVRUF3d0ZaM1ZoY21RdwpXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUlFYUzF1TUErT3ZvU1VpSW1URW0xRmIrb1BRc3NOCk5wdlQzNWkxUHhBZy9Zb1ZUdlp3RUpHK1VPOTk4MzZzMnFwVTFhR1Z1OWVIM01JRkt6UjRmK0xyb3g4d0hUQWIKQmdOVkhSRUVGREFTZ2hCbmRXRnlaQzV3YjJ4cFkza3VjM1pqTUFvR0NDcUdTTTQ5QkFNQ0EwZ0FNRVVDSUNzQgo3dGppWHBLZE5ySTNsSXFFOE9aYU9WYXQ4VVcveEdrZ0dCY2lsb3dpQWlFQXlMZWw2M1VXNmQvWk4xOVRLOVpSCnpQYklLMXZUM0tScVQ5L3lEenVJUXk0PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
    expect:
      verdict: stuck
      cause: webhook-certificate-invalid
      culprit: ValidatingWebhookConfiguration guard
      certainty: confirmed
      says: [not signed by]
  ca-expired:
    about: The `caBundle` has expired.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata: {name: guard}
      webhooks:
      - name: guard.policy.example
        clientConfig:
          service: {namespace: policy, name: guard, port: 443}
          caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJCakNCcmFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTJNRFV5T1RFeU1EQXdNRm93RFRFTE1Ba0dBMVVFQXd3Q1kyRXdXVEFUQmdjcQpoa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVFZV0dtK2tXZ3ppeE0vOW42ODVGRDA2YnQ4VHVrL0ZYNlVKZmErCkx5Y2ZCL1JTK0pxYjFTaDJDdEl1RVFDYUJCTHc0TXlYOFd4U3E1cXA2bDIvTE5wOU1Bb0dDQ3FHU000OUJBTUMKQTBnQU1FVUNJRkZyYmxxTWo3OWtRb0dCQUdTcFNFWnE0Q3ZxZzk1SVMxWnowVE1rZnlJZEFpRUFoVEllMmN4OQpKcTN6U3p1eUYyczJFSFpWQmhmbzZNQWFBTytXUzBmeXRUaz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
        failurePolicy: Fail
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE, UPDATE, DELETE]
          resources: [configmaps]
    expect:
      verdict: stuck
      cause: webhook-certificate-invalid
      culprit: ValidatingWebhookConfiguration guard
      certainty: confirmed
      says: ['`caBundle` expired on']
  never-injected:
    about: Nothing filled the `caBundle` in.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata:
        name: guard
        annotations: {cert-manager.io/inject-ca-from: policy/serving}
      webhooks:
      - name: guard.policy.example
        clientConfig:
          service: {namespace: policy, name: guard, port: 443}
        failurePolicy: Fail
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE, UPDATE, DELETE]
          resources: [configmaps]
    expect:
      verdict: stuck
      cause: webhook-certificate-invalid
      says: [never filled in]
  not-injected-yet:
    about: The configuration is three seconds old.
    add:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      metadata:
        name: guard
        annotations: {cert-manager.io/inject-ca-from: policy/serving}
        creationTimestamp: '2026-06-01T11:59:57Z'
      webhooks:
      - name: guard.policy.example
        clientConfig:
          service: {namespace: policy, name: guard, port: 443}
        failurePolicy: Fail
        timeoutSeconds: 10
        rules:
        - apiGroups: ['']
          apiVersions: ['*']
          operations: [CREATE, UPDATE, DELETE]
          resources: [configmaps]
    expect: {verdict: progressing, cause: backend-starting}
