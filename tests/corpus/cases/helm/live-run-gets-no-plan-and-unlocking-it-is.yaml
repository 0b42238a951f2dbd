about: A live run gets no plan and unlocking it is high risk.
ask: why-stuck release storefront/web
expect: {verdict: progressing}
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {modifiedAt: '1798521466', name: web, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSVVRaT2pOaEQ5SzVSeXhSN0F3MnlzcWh5TWR5SHN6bzRyczE3ekVhZFNRc2hZSGlHcGtHeGpUL20vcDhURStDT25jTklUcjkvcmJycDVCeHpWQkVDd0p3V3dBZVVyQWVBN1dORkc2YjlMSXBrNGtCSkE0RG5lMDhEMUJ0NTQ3dmpRL1FRZi9lSDQ4ZGZSNDJqOEtRYzJZT2ovOFV2Q2lPNllIVkM0b1ZKVHdRRUVNVmNhTVdaaFVVdERBalpRR3VtdEFoRDBEaWNiNERWcXRFbTJKaHFWU0NOenZxbG1SeHIxb2VrT25hRURiSUFrWGZTWE84L0lNSUhmQU9SYnhteWdTUzBaMGtRQitHZXYxVjgrT01NRHFwbEp1SE1EV1JySVJiMDRZSS90aW8yb3NqVFk0OFBZKy82SGJGRGl2ODFvOENWUEExV01tTTRUMzVuV0xpdWo4QzFMWDllelNsUngxSzZ6ZXFId1VYeUxwNU1xanNJOS9peXEwbHZRS1oxVVJSM3FmSDZIMDVkOWxyeXdHUTJjUEgxeG51Yy8yM3dlYlBKS0huRzAySFM2djM5bE9HcGw1b1hIR1oyMEpoWjdDNVVuTDA0eGlwOE1qcWVCenRMWERmcHlsOE4wMHRVeG84RW9UK0p2OFRSdzhzVGRGMUhvNVBOem5uZDFkSEhCdXFqOVhSbUZEa3JHVzN3VUZSazV2V1lSaFRSUDJ1T0YvOTk2NDJsd3FlRkRjMU40dnBNbGJKdW5YNjlqZFJ3eG5TV2w2Y01oVDBxSlI2OEg4c05uSkFvMWpscjJQQ3BadGhIdDgyYXkvVDY1OXZUWFJmTHpxZk9laU4vQTZTOGI3QkRibW8vK01RVUtyMG1Oem1oRjJmblZ5UVkxNG5SRmxBWVFEQWFESmYvRitpRzJEU2JRMnBQaTRYNVVsdnd5Y05CQ1VxcUhuYnZrYjVTWDBQcmN6WEpOdUY3eTh3akRKYmNzaGdyQ1ZIZTBURkNuYlpBWnlCdWdKRExXbWlnOThGM2k0TldTSzBsd0Y5c1F5U2hHQ2xxdWdZb3dnclZvL3RXdGtjYnI1MnVuVzY5ektXZjZkWUlkbDNPaGtWbFpCYTMzMC9tYTNTcmVhbHBXbjV4NXNPQWFVVTZhQzM5ZzBScFZCRm9OcWFqU3pXRklXbVIrQXc5N1VzQnVpeS9TSCsxQVVpNzU5Yks3TnVoNzA2MXYzeHh3K2ljQUFQLy9yNXhYUnU4RUFBQT0=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {createdAt: '1798521466', modifiedAt: '1798521466', name: web, owner: helm, status: pending-upgrade, version: '2'}
  data: {release: SDRzSUFBQUFBQUFDLzRSVFRaT2pOaEQ5SzVSeXhSNE1neWRXVlE3R3V5YnN6bzZUV2E4eHhLbVVFRzBzanhBcUpIOU8rYitueEFSLzViQ2M5S1R1MSs4MTNlOUlrQklRUmp2SWtJMllXRllJdjZNbHE1WCtKd2ZKcXdQa0NDUFhjZnVkbnR0eEIxUEh4NzBuL09oM0I0Ky9lby9lNENsRk51TGtaL0g5YnQ5NzZnOTZmdDgzQ1RsdzBFMW9BeFN0bWRTc0VnaWpQMnFRcEdhaXNEYXlxRWtPeUVaS0U3MVJDQ01KSW1laTZMUlBKeHZSRmFtMVVWMkNKam5SeEp4dmJHMmhWaC9jYnRmcE9zaEdSTExaK1hMckdocGUwVGVFeFlaekcya29KU2NhRk1KL25ibk9sdzlPOTBCS2JvUTMxVkF5RCtTc25CMm95N2ZadWlxU2ViQ2poNEg3N1U5Wms5aC9tN0RnY3pvUFZPWnhuY2ErTXlwN1BBL0hiOG44ZFRVcHFpSUs5NnVrbkNsNnJMNUdvMkVSaGVNZC9WUVZ1VHRqSXpZc3NuS3MwK2tkbnIvc2t2aUZUMWpncFBNWDUzbjZZNTlPZzNWYXlDTU5aK3VHOS9jdm5JWjdtYmpqNDRRTjl5YVh1ak9WeGk5TzVrVjlnNk5Sb0pQNTY1cDh2dE13R2pZK0ppencwamo2R28wQ0o0MTd1eXdjTyttMDFYbm5vOGtMVmxucGIvTnc3SkI0c0tISHFnRFBPWE5tNFppbDhmNTRpZisvMzJnVVhEeDhjSzR6MTNlU21HL1MrWmZyWEIyRlhDZHhidnB3U09OY1V1LzFBTjk5RHVGWTAzRFBuNzJjSit2cThMd2VicjROcjJ2NnF5eiswVzlxRDZ2ZjBPbHZHMjBKMzVpZi9qRUZpcTZnSkMxYU10NCtuV3hVRXNHV29EVENxTlBwTE1RdjF2ZHFVMVBBMWc2eWgvdFJXWWpMd0dHTFNLa2V0cjJGZUdNaXg5YW5abTFLRUhvaDJoSEdDMkZabkdUQVZYTzBURkxEYlpBWnlCdWdKREdsTlNqZDhYdmcwT1ZDS0FtMHlhMUJja2FKd2xiUFFBVWNxSzdxLzNoTG91bnErYnJTYmEzV1NodCtMYkNKRmFMU3hLeXV3dGI3cWIzbXQ0eTNuSloxRm1jK1dnbE5tSUQ2RXQreFdFa0t3RllOQlZPNlBuUmhUMHJKNFdFSEdXNjIrRUw5MFE0aTVVSmNMN3RybzNOdm12VTlOd2VkL2cwQUFQLy9ZeFZLd3ZnRUFBQT0=}
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, app.kubernetes.io/managed-by: Helm}
    annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:2.0.0'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    replicas: 2
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "web-7d8767f6d7" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5677d8d76
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 5677d8d76}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1',
      meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 5677d8d76}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5677d8d76}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1.0.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-7d8767f6d7
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 7d8767f6d7}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2',
      meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 7d8767f6d7}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 7d8767f6d7}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:2.0.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5677d8d76-p9kt9
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 5677d8d76}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5677d8d76, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/web:1.0.0'}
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
    podIP: 198.18.0.68
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/web:1.0.0
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-7d8767f6d7-2p5nd
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 7d8767f6d7}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-7d8767f6d7, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/web:2.0.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady, message: 'containers
        with unready status: [app]'}
    podIP: 198.18.0.69
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: ContainerCreating}
      ready: false
      restartCount: 0
      image: registry.example/web:2.0.0
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:55:38Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:38Z', lastTransitionTime: '2026-06-01T11:55:38Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:38Z', lastTransitionTime: '2026-06-01T11:55:38Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:38Z', lastTransitionTime: '2026-06-01T11:55:38Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:55:38Z', lastTransitionTime: '2026-06-01T11:55:38Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  helm-unlock:
    ask: helm unlock storefront/web
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ReplicaSetUpdated, message: ReplicaSet
              "web-7d8767f6d7" is progressing.}
      ReplicaSet storefront/web-5677d8d76:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      ReplicaSet storefront/web-7d8767f6d7:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
      Pod storefront/web-5677d8d76-p9kt9:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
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
            image: registry.example/web:1.0.0
      Pod storefront/web-7d8767f6d7-2p5nd:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
          - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ContainersNotReady, message: 'containers
              with unready status: [app]'}
          - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:08Z', reason: ContainersNotReady,
            message: 'containers with unready status: [app]'}
          startTime: '2026-06-01T11:59:08Z'
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:55:37Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:37Z', lastTransitionTime: '2026-06-01T11:55:37Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:37Z', lastTransitionTime: '2026-06-01T11:55:37Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:55:37Z', lastTransitionTime: '2026-06-01T11:55:37Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:55:37Z', lastTransitionTime: '2026-06-01T11:55:37Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    expect:
      verdict: progressing
      cause: requested
      culprit: Release storefront/web
      certainty: confirmed
      plan: helm-unlock
      steps: [patch Secret storefront/sh.helm.release.v1.web.v2]
