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
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJCakNCcmFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTNNRFl3TVRFeU1EQXdNRm93RFRFTE1Ba0dBMVVFQXd3Q1kyRXdXVEFUQmdjcQpoa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVNwNGI1N2dOKzdVY084Ri9sdzZIRi81WC9DcEFlMmlIZU1pN2pwCk5LbWFid1VTODdZR0VlSTg5b1o0QnZkU0h4eEtlMmc2UDdGakQ3Tk12S3JQK1lMTU1Bb0dDQ3FHU000OUJBTUMKQTBnQU1FVUNJUUNtYSs4QTQ1aXN3dUExTjNIK01MZjFnM1FvRE93d01ndUszREFiM1NRTzF3SWdXTm9WTi9LRgpYdXk4cE90ZUxySndMaFAxaEdkbDJpdWhMbGllVG5ld1dtMD0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJLakNCMGFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTNNRFl3TVRFeU1EQXdNRm93RURFT01Bd0dBMVVFQXd3RlozVmhjbVF3V1RBVApCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFUR29YeWNRNGFUbXVuLzFoTExneURUdUdZZEpvdHRaK1I5Ckg3UW41NWx5M2pLV3k4MzFvMDFkVlV1Y28wOFo0dHpBL0tSSHNGMGdwUC9zTlI0WXVEWmRveDh3SFRBYkJnTlYKSFJFRUZEQVNnaEJuZFdGeVpDNXdiMnhwWTNrdWMzWmpNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUNJRWVzTVRadwpnR1pVdVFBbXpyTWNwa292Vmw2bndCbGU2WFhRYTVLNGF6SnJBaUVBK2xxb09EL3p5VVQ4M29yNUpZYjF5T1ZjCmtqMDduWGdOZWhEWVg5ZDl6a0U9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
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
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJLVENCMGFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTJNRFV5T1RFeU1EQXdNRm93RURFT01Bd0dBMVVFQXd3RlozVmhjbVF3V1RBVApCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFSUmMxY2NIN0pZdVFlUGxGb1pxMmNGNlI4VDhVeFRIeTRLCkJWRlU2WXVzckNPanZkc0hHRkxFZnBnK0w1TDB6SUdZU3ZtQzdabWpvT0F4RXNJZkg1ZDJveDh3SFRBYkJnTlYKSFJFRUZEQVNnaEJuZFdGeVpDNXdiMnhwWTNrdWMzWmpNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUNJQVM3KzJmOApDNHg1WHNjVllyUHlHa0NaQVFkbzNWTFFoK0UvT0FjR0FPZXdBaUFXWlpYL3Z2UXlpZDFNU21GU3ozaUE1bEpvCmJKSmh1U1N6aGNyRXE2U0xSUT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
    expect:
      verdict: stuck
      cause: webhook-certificate-invalid
      culprit: Secret policy/serving
      certainty: confirmed
      says: [certificate expired on]
  other-ca:
    about: Another CA signed it.
    add:
    - apiVersion: v1
      kind: Secret
      metadata: {name: serving, namespace: policy}
      type: kubernetes.io/tls
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJMRENCMUtBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01CQXhEakFNQmdOVkJBTU1CVzkwYUdWeU1CNFgKRFRJMU1EUXlOekV5TURBd01Gb1hEVEkzTURZd01URXlNREF3TUZvd0VERU9NQXdHQTFVRUF3d0ZaM1ZoY21RdwpXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBU3ZnUnh2Rjk3NGl1U1JtMkFWK2ROblQ1TmtBYndvCkFTbGlmejZhOHdHbC9PWWFzdkhDTys0UG9pTkxudS9nZXBwMUp5WG42NEV0c2V0ZitBQkhkM2hMb3g4d0hUQWIKQmdOVkhSRUVGREFTZ2hCbmRXRnlaQzV3YjJ4cFkza3VjM1pqTUFvR0NDcUdTTTQ5QkFNQ0EwY0FNRVFDSURISQpHOXRoOVVOZFFvVUd0Q3pMaEhiVU9pL29sZDN2amlpWlhzNkY2VnFYQWlBbExRMDRjbjRLU1RoU3NTaVhrb1ZECjBsSzZVd2czaXhhRldmZTRjcXdRSnc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
          caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJCakNCcmFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTJNRFV5T1RFeU1EQXdNRm93RFRFTE1Ba0dBMVVFQXd3Q1kyRXdXVEFUQmdjcQpoa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVRoRjZhMnNjQVRiU1dLRWNUbTB6N1UvZFBQM3lBZG9RQUpqa0p1CkpnU3lXbFFKMzVKcmRiY0xtdlY2cGR3Undma3hFUVc5RFkzMGk0MTNmZThad3dHK01Bb0dDQ3FHU000OUJBTUMKQTBnQU1FVUNJRmY0RFB0RmdGckdaZWhpalNvd2NsaVN6eEJEMEFyYWc3YVJYcS9GeVJtbkFpRUF0VzhZSE5xbApETm5oSU9ScGVnVHFKOVkxZU8zY3VnbDB2OU0vaTVyRmUvbz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
