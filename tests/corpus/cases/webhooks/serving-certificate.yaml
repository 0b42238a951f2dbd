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
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJCakNCcmFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTNNRFl3TVRFeU1EQXdNRm93RFRFTE1Ba0dBMVVFQXd3Q1kyRXdXVEFUQmdjcQpoa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVNwdHI5alR2UTFJanZKTzIydURwKytQa04rVkk0bXVvOEE0a1dGCksweDhhVjhobzQ0cFdiOTR1d216UzRPTVlZcTZCdTN6bEc1b3lHTkxyRHBMNFo3Sk1Bb0dDQ3FHU000OUJBTUMKQTBnQU1FVUNJRTU4QVU2VGhDRzd6VTNIZkZSeHpEaDQwc2JiSTNOa285dktzZzJhakdPdkFpRUExaXFCNUVQQwpadFVwU2VMdW9DN21jQzlEWHJGN1YvZW53Zy81YzNGVHR5OD0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJLakNCMGFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTNNRFl3TVRFeU1EQXdNRm93RURFT01Bd0dBMVVFQXd3RlozVmhjbVF3V1RBVApCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFTQzVBYjFsZmROSzVISklUUFlaYjhBZVI1amRJclJsanoyCk5QQXBVaTVtdmFDMzJza1Vmc2syVUl0bFkrbDhQclJNc2hDdzJtUFl3NXhmMmJRM3NUUUtveDh3SFRBYkJnTlYKSFJFRUZEQVNnaEJuZFdGeVpDNXdiMnhwWTNrdWMzWmpNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUNJQURLaHBieApxVW5hMHNCeUNqQWlYYXJjSDl0bmFMY3gvS1NlUnVSeEYvNUxBaUVBa0hROHFPb1dpRUxHejhzZWVKeGRaOGxUCjZYNEcydytadElySTdxWVRsRnM9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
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
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJLakNCMGFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTJNRFV5T1RFeU1EQXdNRm93RURFT01Bd0dBMVVFQXd3RlozVmhjbVF3V1RBVApCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFRcFpBaDAxcXZiUG43ZU1JTk1uaUpLSU9xdmFFZ2U0UTlJCm84SitmZXBmNkhuVEpmSFpoZWlabW1scXJGaUNCdWY5cjZQblVNWll2dGY1N1BzM2dPbWJveDh3SFRBYkJnTlYKSFJFRUZEQVNnaEJuZFdGeVpDNXdiMnhwWTNrdWMzWmpNQW9HQ0NxR1NNNDlCQU1DQTBnQU1FVUNJQk5OV0hLQQpiQ0IwQzNtR3RhMlp5Rys0WFl3b2hIdGl4OVRQTTBMdjAvVDZBaUVBcFcvTDZCUTQxSzRYOUQ2OVdadjI4RGNWCmFhTzlJRG9FSE5VNGhzWlZjc3M9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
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
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJMRENCMUtBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01CQXhEakFNQmdOVkJBTU1CVzkwYUdWeU1CNFgKRFRJMU1EUXlOekV5TURBd01Gb1hEVEkzTURZd01URXlNREF3TUZvd0VERU9NQXdHQTFVRUF3d0ZaM1ZoY21RdwpXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBVDZ1K3doeU5uZlVSeU5yV3hpNE53b3RMdzhtcEplClNQaCtKN29OMko4bWJNenZPR0tubDFlT0RIZi9IZDVkQzhWdVJvN1VXb1BldzVyblNNV041NGdwb3g4d0hUQWIKQmdOVkhSRUVGREFTZ2hCbmRXRnlaQzV3YjJ4cFkza3VjM1pqTUFvR0NDcUdTTTQ5QkFNQ0EwY0FNRVFDSUFSZgp2SVpLU1JDK3ZiK1FZZXY0VDhUdzFNUlJYYk1tUFpNVC9FNlRDWEE2QWlCNFpIUEo1M1RHS2F6Um9MUTNVTXFrCkl6TmZjUzBoVnhrc29VcHMzeGVFakE9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
          caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJCakNCcmFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTJNRFV5T1RFeU1EQXdNRm93RFRFTE1Ba0dBMVVFQXd3Q1kyRXdXVEFUQmdjcQpoa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVNGVXMzcjNORmlLbXNqR2pXZ3hXam5aNW5rNjdhYzRNNE5Xa0tRCnljNk4wc1NmK0NVTHBkaHZaUmFwMzBITHUzcUdIMGFrSDRHY3ZISlFiNEVVdlN1VU1Bb0dDQ3FHU000OUJBTUMKQTBnQU1FVUNJR2JaZGF0V1hWaGJxQkVlZ2d2eHYyaHlMZnZjNEt4UnFrczJKWWhid2ZDT0FpRUFuVG0wT2dqUApmOVV4TFQ2akdnOXZhOHl5NlByMXJqVWZPYnB3QXU3RkYxMD0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
