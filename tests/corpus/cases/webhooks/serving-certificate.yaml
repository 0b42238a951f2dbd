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
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJCakNCcmFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTNNRFl3TVRFeU1EQXdNRm93RFRFTE1Ba0dBMVVFQXd3Q1kyRXdXVEFUQmdjcQpoa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVNObkVrMjhqM2hEWlBwTFlDdDh6MGRiRi9zWUtnUTg3Sjl6VUd4CjZDeUk3WWo5ZTFUNXpUWXc1ZUhnczVoY0xwWU4rZ2ZmN0Y1L3ptRG42L2E1M3o2Y01Bb0dDQ3FHU000OUJBTUMKQTBnQU1FVUNJSE12SFYxQmJ0NnNKUUJQYlJoMWE0Q1lJN1Jka1lIVm1JajFlTVM5NDZmNEFpRUEvcE1pdmNwdQpnYVQ1UHFTMGdQT1N4cWpCdWNWb1ZEc2NvNHNxRC9qNWNlMD0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJLakNCMGFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTNNRFl3TVRFeU1EQXdNRm93RURFT01Bd0dBMVVFQXd3RlozVmhjbVF3V1RBVApCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFUc1ZiYTVTZGNKUXExaEpFOHRBcVBRWk1XRE9rS1BjL21jCjAvQWpWelVnazBZcWoxZnY4Mk5rOW0yRlpvU21KSXIzcW04dzRISHhHMWllVVNDZi84UVVveDh3SFRBYkJnTlYKSFJFRUZEQVNnaEJuZFdGeVpDNXdiMnhwWTNrdWMzWmpNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUNJRUhLeXZFWApEeXFpemtFYVlVRnQweTBKcXNGc09LNjRiV3RXZ2FZTmJXRUJBaUVBNmlpcndGck5GS3Uxc3djZXFScXBTUjQ5CngwY3pvTEYyakNVczREQzhGNXM9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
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
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJLekNCMGFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTJNRFV5T1RFeU1EQXdNRm93RURFT01Bd0dBMVVFQXd3RlozVmhjbVF3V1RBVApCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFRZnQ2K01ueEFud2RhNUROdFBNazZCbjRDNlk4NDIxRUxaCmJmMmJkT1VGU0VrcWRUVTE0WXNDdnNza1NJRllPV0J4R21TemYxdmk4QTRwcjNGRDJrdXNveDh3SFRBYkJnTlYKSFJFRUZEQVNnaEJuZFdGeVpDNXdiMnhwWTNrdWMzWmpNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUNJUURNRUQvMQorZEFUeU55Szg5Q3krelNqeE9UV1NUZmVIZzRNWlhvN2ZIREhaZ0loQVBib294V0lZMWRvcWNqcWNWaHVrODVVCm55OG1kaFBJVnFyaVFKMnFMaHJDCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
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
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJMVENCMUtBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01CQXhEakFNQmdOVkJBTU1CVzkwYUdWeU1CNFgKRFRJMU1EUXlOekV5TURBd01Gb1hEVEkzTURZd01URXlNREF3TUZvd0VERU9NQXdHQTFVRUF3d0ZaM1ZoY21RdwpXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBU3BXVTMxVjFoSHY3c0VtUHIxcUhKSWxtVjVEemk5Ckc2VXVtdlh6Qlp4SHBTQ0JkUTJLSUcvZStyeWRUR1ErRXdtQURIM000YTN1bFo2Sk41c2x2RWJXb3g4d0hUQWIKQmdOVkhSRUVGREFTZ2hCbmRXRnlaQzV3YjJ4cFkza3VjM1pqTUFvR0NDcUdTTTQ5QkFNQ0EwZ0FNRVVDSUduTQpIQWgxRkhoS0NMOFpwRzlIc01zcS9ZbHBUMkxCRjhHc0pTVlVxa056QWlFQS9EclVCM1pNRXp1cGVHc1lQYkJJCnBhRUpJMkp0RVovU2NwTStnaDFmRWJVPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
          caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJCVENCcmFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTJNRFV5T1RFeU1EQXdNRm93RFRFTE1Ba0dBMVVFQXd3Q1kyRXdXVEFUQmdjcQpoa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVFiUlhyU2hBWlBkQVNsQVR0RkkyZUt4R3E3OGxwY2FsaHp6UVpHCkVTMDg3YnpLb2FJbHNVc0lScGhjRWdqUUw1NUpqelBZeE4wOU5KWEM3MlNEcmNnaE1Bb0dDQ3FHU000OUJBTUMKQTBjQU1FUUNJR3pWclRraGYydnorUlFqSXB2M1dyZGllcG1CVHdLNkZkR2hYMDk1MHoxckFpQm8wdnZtN2lmaAoyV1VFR1JFYnlTQ28wOUdRby9XSGdvRXRIMU14T2NwTjBnPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
