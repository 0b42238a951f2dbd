about: Helm gave up on pods that lack a Secret.
ask: 'explain -n test-b8c024 ''Error: INSTALLATION FAILED: resource Deployment/test-b8c024/web not ready. status: InProgress,
  message: Available: 0/1

  context deadline exceeded

  '''
expect: {verdict: stuck, cause: secret-missing, culprit: Secret test-b8c024/db, certainty: confirmed}
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: test-b8c024
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {modifiedAt: '1798521295', name: web, owner: helm, status: failed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSVmUyL2lPQkQvS3Bidlh4NU9TbEN4ZEg4UXRyRHBkdWtkYlFuSjViUnluQUhjT2s0VW0yZlY3MzV5V0Y2OWxVNFhHY2t6bnZuTlF6TS8zckZpT1dDS041RGlCaFpxWG1ENmp1ZWkwdVpIQnFVc2RwQmhpbDNpZHB1TzIzUjd6OFNqVG9kNm5aYm4zVG8zSGMrTmNRTkw5di9zTTlDOEVxVVJoY0lVVDBBQzA0QVNtMGFDMFp3SkNSbEZGZWhpVlhGQVgycmtISlJwRzlDbW1kNXk0bmJhRzBpUktneXFnR1c3RnRLR21aV21LRkIvVk1XaUFxMGJLQWV0MlFJbzZxK1prQ3lWUUJGcE80bmloVEt3TlNnRGxrbWhBTUdXQTJTUTRRWStBR0dLRDRuZ2p3Ym1TMVlaMjVvY0RNdVlZZlorMWJzMVZQcFFqdE1pTFlJYm1KVmllbEt1WFFzakMvNkdxVnBKMmNBRzhsSXlBeHJUdjA1WUoyV2J0SFlzbDdaWGRUUWN6Znh5bWs5MzNKWHI5TFZZUkROL3czYzk5L3VmWmNWQzcrMVIrSGZ4ek5mcGpUUng2SkZCN3Noc05IeUxacFBsNDZKWUJLUHRNc3FubXUrTGI4R2d2d2hHd3czL1Vpd3lkeW9Hb3I5STg2R0puei9Kcy9FbUNzZnlVZmdrbm8zSlF4aDBvbjEvTis2WGV6NmF2dGE0WCs4bEgyM0x5QjN1SDBWL2EzMjVPOVZ4T0NicFRkQzFjakR3VFRTYnZMSzdUemtNK25VZGo4Sy9pY1BnV3pEd1NSdzZtM1EwSlBIek1jOVBkZFIrL2pMTnZYVTJHaElXOWxaOFh5emdocHd3MDlGUXhPRjJmN2IvZDczQndEL1hjTUI4VFYyUFJLRmN4YlA3UzE4VGpLYXI3QzNlcFM3NVdjL2g5L0RrNytOd3ZJdG5rNmM0aks3ZURqRzlaUnErZElQUlJGeStzZEJaeHU1TDEvWXVkdVUrKzNydlBlVFRUbFRYL3JLdWUvSjZ0L3JlTDM2Qk5kendmdkU3YnVDOHlJeW94K1pYKytiMG5HN1h1M1c5R0gvODNjQnJKbGQyMWc3RHAva1Njbll0bmVFSUlVNnpQcytFMFByWXJaMExlVWI0aitCZDB1dDFQYytKN2RqblRJazVhSU1wYmphYmlmb05QZFdMVGRFRzB2Ym5tVS9VZVhNb1ltV3AyMnNuVVc5Q1pmU0NDaEoxM0VXYUtJUWtTMEhxK29xc1U0MXRKYnRaVjRJdW1RMTl3U1NKMGlYdzJyZUNVZ3JPTkVXT0ZUVkk0S2FvZnVMbXpQRGx3MldrNjFqSFVvN21sd25XdGtvVmhsbmEweFM5Znh6VjhocnhHaE9oVTNMMnM4VEZoSUxxYk45RW9OYkRxc2d2RUpwSUE2L0FUR0Irb2JYZm9SOVpldGFLdktiSUNoWkNtMnJYZ2kzTFN3bHRtNFhUSW1mRGd5c3J5MFFsNnBMem5BWStkYlptc1ZOcmF4NHM1ZTVIRG1aWjJQOEdyUm4rK0NjQUFQLy9Qb1l5bzNrR0FBQT0=}
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: test-b8c024
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, app.kubernetes.io/managed-by: Helm}
    annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: test-b8c024}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: db}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    unavailableReplicas: 1
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable, message: Deployment
        does not have minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
        "web-79df67d7c6" is progressing.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-79df67d7c6
    namespace: test-b8c024
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 79df67d7c6}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1',
      meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: test-b8c024}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 79df67d7c6}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 79df67d7c6}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: db}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-79df67d7c6-625q8
    namespace: test-b8c024
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: web, pod-template-hash: 79df67d7c6}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-79df67d7c6, controller: true}
  spec:
    containers:
    - name: app
      image: registry.example/app:1.0
      envFrom:
      - secretRef: {name: db}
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
    podIP: 198.18.0.7
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "db" not found}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: v1
  kind: Event
  metadata: {name: web-79df67d7c6-625q8.51659efcf4a7e470, namespace: test-b8c024, creationTimestamp: '2026-06-01T11:59:10Z'}
  involvedObject: {kind: Pod, namespace: test-b8c024, name: web-79df67d7c6-625q8, apiVersion: v1}
  reason: Failed
  message: 'Error: secret "db" not found'
  source: {component: kubelet}
  firstTimestamp: '2026-06-01T11:59:10Z'
  lastTimestamp: '2026-06-01T11:59:10Z'
  count: 1
  type: Warning
- apiVersion: v1
  kind: Node
  metadata:
    name: node-1
    creationTimestamp: '2026-06-01T11:58:30Z'
    labels: {beta.kubernetes.io/arch: amd64, beta.kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1,
      kubernetes.io/os: linux}
  spec: {}
  status:
    capacity: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    allocatable: {cpu: '64', ephemeral-storage: 1Ti, memory: 256Gi, pods: 20k}
    conditions:
    - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
      reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
      reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
      reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:30Z', lastTransitionTime: '2026-06-01T11:58:30Z',
      reason: KubeletReady, message: kubelet is posting ready status}
    addresses:
    - {type: InternalIP, address: 127.0.0.1}
    - {type: Hostname, address: node-1}
variants:
  mended-since:
    about: The Secret exists now.
    ask: why-stuck release storefront/web
    remove: [Secret test-b8c024/sh.helm.release.v1.web.v1, Deployment test-b8c024/web, ReplicaSet test-b8c024/web-79df67d7c6,
      Pod test-b8c024/web-79df67d7c6-625q8, Event test-b8c024/web-79df67d7c6-625q8.51659efcf4a7e470, Node node-1]
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v1
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {modifiedAt: '1798521295', name: web, owner: helm, status: failed, version: '1'}
      data: {release: SDRzSUFBQUFBQUFDLzVSVmUyL2lPQkQvS3Bidlh4NU9TbEN4ZEg4UXRyRHBkdWtkYlFuSjViUnluQUhjT2s0VW0yZlY3MzV5V0Y2OWxVNFhHY2t6bnZuTlF6TS8zckZpT1dDS041RGlCaFpxWG1ENmp1ZWkwdVpIQnFVc2RwQmhpbDNpZHB1TzIzUjd6OFNqVG9kNm5aYm4zVG8zSGMrTmNRTkw5di9zTTlDOEVxVVJoY0lVVDBBQzA0QVNtMGFDMFp3SkNSbEZGZWhpVlhGQVgycmtISlJwRzlDbW1kNXk0bmJhRzBpUktneXFnR1c3RnRLR21aV21LRkIvVk1XaUFxMGJLQWV0MlFJbzZxK1prQ3lWUUJGcE80bmloVEt3TlNnRGxrbWhBTUdXQTJTUTRRWStBR0dLRDRuZ2p3Ym1TMVlaMjVvY0RNdVlZZlorMWJzMVZQcFFqdE1pTFlJYm1KVmllbEt1WFFzakMvNkdxVnBKMmNBRzhsSXlBeHJUdjA1WUoyV2J0SFlzbDdaWGRUUWN6Znh5bWs5MzNKWHI5TFZZUkROL3czYzk5L3VmWmNWQzcrMVIrSGZ4ek5mcGpUUng2SkZCN3Noc05IeUxacFBsNDZKWUJLUHRNc3FubXUrTGI4R2d2d2hHd3czL1Vpd3lkeW9Hb3I5STg2R0puei9Kcy9FbUNzZnlVZmdrbm8zSlF4aDBvbjEvTis2WGV6NmF2dGE0WCs4bEgyM0x5QjN1SDBWL2EzMjVPOVZ4T0NicFRkQzFjakR3VFRTYnZMSzdUemtNK25VZGo4Sy9pY1BnV3pEd1NSdzZtM1EwSlBIek1jOVBkZFIrL2pMTnZYVTJHaElXOWxaOFh5emdocHd3MDlGUXhPRjJmN2IvZDczQndEL1hjTUI4VFYyUFJLRmN4YlA3UzE4VGpLYXI3QzNlcFM3NVdjL2g5L0RrNytOd3ZJdG5rNmM0aks3ZURqRzlaUnErZElQUlJGeStzZEJaeHU1TDEvWXVkdVUrKzNydlBlVFRUbFRYL3JLdWUvSjZ0L3JlTDM2Qk5kendmdkU3YnVDOHlJeW94K1pYKytiMG5HN1h1M1c5R0gvODNjQnJKbGQyMWc3RHAva1Njbll0bmVFSUlVNnpQcytFMFByWXJaMExlVWI0aitCZDB1dDFQYytKN2RqblRJazVhSU1wYmphYmlmb05QZFdMVGRFRzB2Ym5tVS9VZVhNb1ltV3AyMnNuVVc5Q1pmU0NDaEoxM0VXYUtJUWtTMEhxK29xc1U0MXRKYnRaVjRJdW1RMTl3U1NKMGlYdzJyZUNVZ3JPTkVXT0ZUVkk0S2FvZnVMbXpQRGx3MldrNjFqSFVvN21sd25XdGtvVmhsbmEweFM5Znh6VjhocnhHaE9oVTNMMnM4VEZoSUxxYk45RW9OYkRxc2d2RUpwSUE2L0FUR0Irb2JYZm9SOVpldGFLdktiSUNoWkNtMnJYZ2kzTFN3bHRtNFhUSW1mRGd5c3J5MFFsNnBMem5BWStkYlptc1ZOcmF4NHM1ZTVIRG1aWjJQOEdyUm4rK0NjQUFQLy9Qb1l5bzNrR0FBQT0=}
      type: helm.sh/release.v1
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: web, app.kubernetes.io/managed-by: Helm}
        annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              envFrom:
              - secretRef: {name: db}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-79df67d7c6" has successfully progressed.}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-79df67d7c6
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: web, pod-template-hash: 79df67d7c6}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1',
          meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
        ownerReferences:
        - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web, pod-template-hash: 79df67d7c6}
        template:
          metadata:
            labels: {app: web, pod-template-hash: 79df67d7c6}
          spec:
            containers:
            - name: app
              image: registry.example/app:1.0
              envFrom:
              - secretRef: {name: db}
            restartPolicy: Always
      status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-79df67d7c6-625q8
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: web, pod-template-hash: 79df67d7c6}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-79df67d7c6, controller: true}
      spec:
        containers:
        - name: app
          image: registry.example/app:1.0
          envFrom:
          - secretRef: {name: db}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.7
        startTime: '2026-06-01T11:59:08Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: stuck, cause: helm-timed-out, culprit: Release storefront/web, certainty: likely}
  cancelled:
    about: Helm was interrupted, and left no lock.
    ask: why-stuck release storefront/web
    remove: [Secret test-b8c024/sh.helm.release.v1.web.v1, Deployment test-b8c024/web, ReplicaSet test-b8c024/web-79df67d7c6,
      Pod test-b8c024/web-79df67d7c6-625q8, Event test-b8c024/web-79df67d7c6-625q8.51659efcf4a7e470, Node node-1]
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v1
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {modifiedAt: '1798521314', name: web, owner: helm, status: failed, version: '1'}
      data: {release: SDRzSUFBQUFBQUFDLzVSVFhYUHFOaEQ5S3hyMUZZaHRhdHBvcGcrWWUzRjlid0p6a3hSajE1Mk9MQzlHUkpZMWx2ak04Tjg3TXVVcmZTcFBPc3Z1T1h2V3V4OVkwZ293d1Z2SWNRZHp1YWd4K2NBTDNtanpkd0ZLMUhzb01NR2U0dzI2cnRmMUh0OGNuN2crY2Z1OXdhUHYvZW82dnd4UzNNR0MvcytDQWdTWU5yVUZtalZjR1Y1TFRQQUxDS0FhVUdhN3lqQmFVQzZnSUlqVjBzRE9JRVlsQXdFRjdtQnRxRmxyVFBBcEJ4ODdtQzFwWTZ5SkNnd3RxS0gyZmVkeUE0MCtLYms5cCtmZ0RxYUt6eTdCaldkcFJNM2VNWkZySVRyWVFLVUVOYUF4K2ZQQ2RRaytPTDA5cllTMTBhcmhaQjZvV1RYYk0wOXM4bFZkSnZOZ3kvYVAzdk1QMWREWWY1L3k0R3M2RDNUZUZ5YU5mV2RVdWFJSXgrL0ovR1U1TGVzeUNuZkxwSnBwZHFpL1I2TmhHWVhqTGZ0U2w0VTM0eU0rTFBOcWJOSzNUM2crMlNieFJFeDU0S1R6aWZNVXo2cm5RK1JNZnFnREMyZXJsdmYzYjRLRk81VjQ0OE9VRDNlMmxua3puY1lUSis5SEE0dWpVV0NTK2N1S2Z2M1V3MmpZK3BqeW9KL0cwZmRvRkRocDdHN3pjT3lrYitjK1AvbG82NEpsWHZtYklodzdOSDVjczBOZFF0KzVjT2JobUtmeDduRE4vNi9mYUJSY1BadzRWN25uTzBrczF1bjgyMjJ0aVVKaGtyaXdjOWluY2FGWS8yVVByNzZBY0d4WXVCTlAvVUlrcTNyM3RCcXVuNGUzbXY0eWovOFl0TnJEK2pkOC9LdUROMVNzN1VjL2JZRm1TNmpvR1MyNE9QOTE3T0NLU3I0QWJUREIzVzQza3oraDEzcmRNQ0JvQy9uRDUxWEo1SFhoQ0tKSzZZZU5tOGwzTGd1Q3ZyUkhWSUUwbVR5dk1Na2tRb0xtSUhUN1JMYW81YmJJTHVRZDBJcGFhUVBhZEdIUjkzNzJNNmtWc0xhMkFTVTRvNW9nMTBJTkFwaXBtMzk1SzJyWTh1bFc2VjdyYk9XY2Z0dGdteXRsYmFnOVpFM1F4L0VjRnZlTTk1d0lYWnF6UDN2bWxFdG9ydmxkeEN0YUFrRU5sRnliWnQrREhhMlVnSWN0NUtTOTRpdjFhUnhVcVV6ZUhydmJ3WmZadE9kN0dRNCsvaE1BQVAvL2VJL3JsQWNGQUFBPQ==}
      type: helm.sh/release.v1
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, app.kubernetes.io/managed-by: Helm}
        annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
      spec:
        replicas: 1
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - {name: app, image: 'registry.example/web:1.0.0'}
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-5677d8d76" has successfully progressed.}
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
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-5677d8d76-w8kd6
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
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
        podIP: 198.18.0.10
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/web:1.0.0
    expect: {verdict: stuck, cause: helm-run-cancelled, culprit: Release storefront/web, certainty: confirmed}
