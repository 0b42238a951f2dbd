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
      caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJCakNCcmFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTNNRFl3TVRFeU1EQXdNRm93RFRFTE1Ba0dBMVVFQXd3Q1kyRXdXVEFUQmdjcQpoa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVNaK3VVNUY4R21pMHRnOXF5ZE9tbzBsMVpCMEpDYUt1MEp2bTY4ClFZR3cwa1M3R1VmOFMwUGFXT0NXOFlRTmNVakhnaW15Y290U1FaQm11cGlCS1RweE1Bb0dDQ3FHU000OUJBTUMKQTBnQU1FVUNJUUQ1cEFkRURRNHdDODJ1eDM4T3o0V3JVa01zNS9id0NGd3lMWjFFMGpnbHBBSWdLMTgvaTA5UQo1WVI2Sm5aN1JvcEwvcDNlc2VXb3NOOTJ6TlNTNnBJcE81WT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
  data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJLekNCMGFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTNNRFl3TVRFeU1EQXdNRm93RURFT01Bd0dBMVVFQXd3RlozVmhjbVF3V1RBVApCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFTUHMvN0VyZkUrN0JDM0ltVXRTVWhOUWN2czNFOTNDV2dLCkNGZUNCeVpNei9sOWNPaEJVaVlsRFVUWGxaMEVMamoyL3lNTkhQTUdVbmI0bXlXUFVaRHdveDh3SFRBYkJnTlYKSFJFRUZEQVNnaEJuZFdGeVpDNXdiMnhwWTNrdWMzWmpNQW9HQ0NxR1NNNDlCQU1DQTBrQU1FWUNJUUNxdHUvRQpDZU53WjBzNmxZWG82TE5MRmYwTVBHc1JPQkZHSVJXZ3IxRERPd0loQUljZ1pxcXdCNmpIcXVscEh5Y2NNOEZHCkRRcEgyV0t3SUdCS0ZyNjFFOG4yCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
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
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJLVENCMGFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTJNRFV5T1RFeU1EQXdNRm93RURFT01Bd0dBMVVFQXd3RlozVmhjbVF3V1RBVApCZ2NxaGtqT1BRSUJCZ2dxaGtqT1BRTUJCd05DQUFRcjBIeWhVb2tFWWZpWHVaY0xESlFYMWZPMjI4NTJXaml2Cmc4UUNXb3ZhZ1JMcUd0NU1lckV1UlRlU0dYcEF2V1pXSUgxQzZQOGpEMGdha0hpSnduQ2RveDh3SFRBYkJnTlYKSFJFRUZEQVNnaEJuZFdGeVpDNXdiMnhwWTNrdWMzWmpNQW9HQ0NxR1NNNDlCQU1DQTBjQU1FUUNJRHhoMGZhWQpJcXRGdkVBMG1FRkNlemJNd1NkSGl0WjhiRkgzdDlVRE9vMC9BaUF5WTFtSERHUFFjT2tXenZDTjhTYUg2aHgzCmNMOUw0cUdUbGw0Y3lISVBZQT09Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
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
      data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJMVENCMUtBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01CQXhEakFNQmdOVkJBTU1CVzkwYUdWeU1CNFgKRFRJMU1EUXlOekV5TURBd01Gb1hEVEkzTURZd01URXlNREF3TUZvd0VERU9NQXdHQTFVRUF3d0ZaM1ZoY21RdwpXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBUnIxYjJERnltaFB0QVRZdG9HTHBuMXAvenFzWU13ClQzNG9vRlFOZ0tSdVl4VGY1dHYrQ2pWbG9Bc3l6S3NWYUowN3B6akJKcFVzT0VyVndvMThUT0Urb3g4d0hUQWIKQmdOVkhSRUVGREFTZ2hCbmRXRnlaQzV3YjJ4cFkza3VjM1pqTUFvR0NDcUdTTTQ5QkFNQ0EwZ0FNRVVDSUY2ZgpvZGhmQUdUOTZUL0RwOUh1RGpESS9iZXc5KzJuUmttenFmb2J5OGJRQWlFQWlUR3prWEdrRitXUG8zakwya04vCjErT1ZybkVDNTU0QXVrS0tZbGF6SmVNPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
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
          caBundle: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJCVENCcmFBREFnRUNBZ0VCTUFvR0NDcUdTTTQ5QkFNQ01BMHhDekFKQmdOVkJBTU1BbU5oTUI0WERUSTEKTURReU56RXlNREF3TUZvWERUSTJNRFV5T1RFeU1EQXdNRm93RFRFTE1Ba0dBMVVFQXd3Q1kyRXdXVEFUQmdjcQpoa2pPUFFJQkJnZ3Foa2pPUFFNQkJ3TkNBQVNEUTd5RG5WZmRFWUh4cXhTbFl4QzdONnVlS0c0dVpxY0FTOWp5CjJ1dm5IWTVINjBaYnNqSTQ4cHVSZGFzdHZ5NW5haFM0WitvR2dxaEVYVkMrcnB3N01Bb0dDQ3FHU000OUJBTUMKQTBjQU1FUUNJQ2dhQTlwWmkxSTlabGxQbldLVVE4NGxpaGd1RVhzanhsSElySzVnR2p2TEFpQUsyR0ZxcTRSawpWMGZGbnBZNW9pS1VIcWZhcFVYTk9DZE9MVlJUc2w2cGdBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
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
