about: A wait that timed out is followed to its root cause.
ask: 'explain -n test-b8c024 ''Error: INSTALLATION FAILED: resource Deployment/test-b8c024/web not ready. status: InProgress,
  message: Available: 0/1

  context deadline exceeded

  '''
expect:
  verdict: stuck
  cause: secret-missing
  culprit: Secret test-b8c024/db
  certainty: confirmed
  rows: [helm-timed-out]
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
  helm-timed-out:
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
  secret-missing:
    ask: 'explain -n test-cff4bd ''Error: INSTALLATION FAILED: context deadline exceeded

      '''
    remove: [Secret test-b8c024/sh.helm.release.v1.web.v1, Deployment test-b8c024/web, ReplicaSet test-b8c024/web-79df67d7c6,
      Pod test-b8c024/web-79df67d7c6-625q8, Event test-b8c024/web-79df67d7c6-625q8.51659efcf4a7e470]
    change:
      Node node-1:
        metadata: {creationTimestamp: '2026-06-01T11:58:34Z'}
        status:
          conditions:
          - {type: MemoryPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:34Z', lastTransitionTime: '2026-06-01T11:58:34Z',
            reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
          - {type: DiskPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:34Z', lastTransitionTime: '2026-06-01T11:58:34Z',
            reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
          - {type: PIDPressure, status: 'False', lastHeartbeatTime: '2026-06-01T11:58:34Z', lastTransitionTime: '2026-06-01T11:58:34Z',
            reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
          - {type: Ready, status: 'True', lastHeartbeatTime: '2026-06-01T11:58:34Z', lastTransitionTime: '2026-06-01T11:58:34Z',
            reason: KubeletReady, message: kubelet is posting ready status}
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v1
        namespace: test-cff4bd
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {modifiedAt: '1798521291', name: web, owner: helm, status: failed, version: '1'}
      data: {release: SDRzSUFBQUFBQUFDLzVSVVhZL3FOaEQ5SzViN0Ntd1NGbG9pOVlGd2w5enMzUXNxdTB1SVMxVTV6Z0FHMjRsaTg3bml2MWNPeTllMkw0MFV5VE9lYzJiT2FEd2ZXRkVKMk1kYlNIRU5jelhMc2YrQlo3elU1dThNQ3BIdkljTSs5aHl2WFhlOXV0ZDVjMXErKytnL2RocS9lcDNmbWs2bjNTUzRoZ1g5bjRBTUJKZ3F0REkwSzNsaGVLNndqMGNnZ0dwQVUxdlZGS01aNVFJeUg3RmNHZGdabEFITkJGZUFZTWNBTXNod0RXdER6VnBqSDUrQzhiR0cyWUtXeHFxUllHaEdEYlhuTzdrYktQVXBwZHR3R2c2dVlWcnc4Y1c1OFN5TnlOa0srMm90UkEwYmtJV2dCalQyLzd4d1had1BUbU5QcGJCNnFtdzRtUVRGV0k3M3pCT2JkSm5QazBtd1pmdU85L09Qb3FSeGF6WGt3Uk9aQkRwdENrUGlsdE9UcnNqQy9pcVpqQmJEZVQ2UHd0MGlrV1BORHZtUHFOZWRSMkYveTc3bDg4d2I4eDd2emxQWk4rVHRpejBaYkpONElJWThjTWhrNEx6RUEwbVdJMDY2eFlHRjQyWEYrLzFac0hCWEpGNy9NT1RkbmNVeWI2eEpQSERTWnRTMmR0UUxURElaTGVuVGx4cDYzVXJIa0FkTkVrYy9vbDdna05qZHBtSGZJVy9uT3Ivb3FIREJJcFd0VFJiMkhScDMxdXlRejZIcFhEalRzTTlKdkR0YzQvK3ROK29GVncwbnptWHF0WndrRm1zeWViN0ZtaWdjcjdNVjJhZWU4Nm5uOUwrOEJnY1NEL1prTW5vbGNYSjNkOHJaV3FUeGV6c0tSL3oyanNidWduanZiZHM3NG9sRDl2MjU5U0xIajBtbC9YMVQ5V1Q1dFA3WnpmK0RxNzlsM2Z4M2ZQeXJoamRVck8wQW5TWktzd1ZJZXJabVhKeXZqalVzcWVJejBBYjd1RjZ2VDlVdjZEVmZsd3g4dElYMDRldllUZFYxZUgxRWkwSS9iTnlwV25HVitlaGI5VElsS0ROVjUrZmdUeFZDZ3FZZ2RIVkVGbFJ4VzhzTzk1MmhDMnBURzlDbXptYXp4elNiS2wwQXE3QWxGSUl6cW4za1dsT0RBR2J5OHBOWFVzTVdMN2VaN25PZHBaekRid3VzWXBYS0RiWGJRZnZvNDNoMmkzdkdlMDZFTHNYWnorNE95aFdVMS9nNkFyWHBsN204WWFnakRhd0VNNExaamRkK3AzNWs2ZFhMSloyRGowcVljMjNLZlFOMlZCWUNIbXdWYnNPNUJwNmd0Q2ltNm5icHVEVjg2V3UxUmk2TnhjZC9BZ0FBLy84Uzd2bTdtQVVBQUE9PQ==}
      type: helm.sh/release.v1
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: test-cff4bd
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, app.kubernetes.io/managed-by: Helm}
        annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: test-cff4bd}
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
        - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasUnavailable,
          message: Deployment does not have minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ReplicaSetUpdated, message: ReplicaSet
            "web-79df67d7c6" is progressing.}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-79df67d7c6
        namespace: test-cff4bd
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 79df67d7c6}
        annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1',
          meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: test-cff4bd}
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
        name: web-79df67d7c6-t9wmh
        namespace: test-cff4bd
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
        - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: ContainersNotReady,
          message: 'containers with unready status: [app]'}
        podIP: 198.18.0.6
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
      metadata: {name: web-79df67d7c6-t9wmh.552cd58a6f96454c, namespace: test-cff4bd, creationTimestamp: '2026-06-01T11:59:09Z'}
      involvedObject: {kind: Pod, namespace: test-cff4bd, name: web-79df67d7c6-t9wmh, apiVersion: v1}
      reason: Failed
      message: 'Error: secret "db" not found'
      source: {component: kubelet}
      firstTimestamp: '2026-06-01T11:59:09Z'
      lastTimestamp: '2026-06-01T11:59:09Z'
      count: 1
      type: Warning
    expect:
      verdict: stuck
      cause: secret-missing
      culprit: Secret test-cff4bd/db
      certainty: confirmed
      rows: [helm-timed-out]
  helm-timed-out-2:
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
        labels: {modifiedAt: '1798521291', name: web, owner: helm, status: failed, version: '1'}
      data: {release: SDRzSUFBQUFBQUFDLzVSVVhZL3FOaEQ5SzViN0Ntd1NGbG9pOVlGd2w5enMzUXNxdTB1SVMxVTV6Z0FHMjRsaTg3bml2MWNPeTllMkw0MFV5VE9lYzJiT2FEd2ZXRkVKMk1kYlNIRU5jelhMc2YrQlo3elU1dThNQ3BIdkljTSs5aHl2WFhlOXV0ZDVjMXErKytnL2RocS9lcDNmbWs2bjNTUzRoZ1g5bjRBTUJKZ3F0REkwSzNsaGVLNndqMGNnZ0dwQVUxdlZGS01aNVFJeUg3RmNHZGdabEFITkJGZUFZTWNBTXNod0RXdER6VnBqSDUrQzhiR0cyWUtXeHFxUllHaEdEYlhuTzdrYktQVXBwZHR3R2c2dVlWcnc4Y1c1OFN5TnlOa0srMm90UkEwYmtJV2dCalQyLzd4d1had1BUbU5QcGJCNnFtdzRtUVRGV0k3M3pCT2JkSm5QazBtd1pmdU85L09Qb3FSeGF6WGt3Uk9aQkRwdENrUGlsdE9UcnNqQy9pcVpqQmJEZVQ2UHd0MGlrV1BORHZtUHFOZWRSMkYveTc3bDg4d2I4eDd2emxQWk4rVHRpejBaYkpONElJWThjTWhrNEx6RUEwbVdJMDY2eFlHRjQyWEYrLzFac0hCWEpGNy9NT1RkbmNVeWI2eEpQSERTWnRTMmR0UUxURElaTGVuVGx4cDYzVXJIa0FkTkVrYy9vbDdna05qZHBtSGZJVy9uT3Ivb3FIREJJcFd0VFJiMkhScDMxdXlRejZIcFhEalRzTTlKdkR0YzQvK3ROK29GVncwbnptWHF0WndrRm1zeWViN0ZtaWdjcjdNVjJhZWU4Nm5uOUwrOEJnY1NEL1prTW5vbGNYSjNkOHJaV3FUeGV6c0tSL3oyanNidWduanZiZHM3NG9sRDl2MjU5U0xIajBtbC9YMVQ5V1Q1dFA3WnpmK0RxNzlsM2Z4M2ZQeXJoamRVck8wQW5TWktzd1ZJZXJabVhKeXZqalVzcWVJejBBYjd1RjZ2VDlVdjZEVmZsd3g4dElYMDRldllUZFYxZUgxRWkwSS9iTnlwV25HVitlaGI5VElsS0ROVjUrZmdUeFZDZ3FZZ2RIVkVGbFJ4VzhzTzk1MmhDMnBURzlDbXptYXp4elNiS2wwQXE3QWxGSUl6cW4za1dsT0RBR2J5OHBOWFVzTVdMN2VaN25PZHBaekRid3VzWXBYS0RiWGJRZnZvNDNoMmkzdkdlMDZFTHNYWnorNE95aFdVMS9nNkFyWHBsN204WWFnakRhd0VNNExaamRkK3AzNWs2ZFhMSloyRGowcVljMjNLZlFOMlZCWUNIbXdWYnNPNUJwNmd0Q2ltNm5icHVEVjg2V3UxUmk2TnhjZC9BZ0FBLy84Uzd2bTdtQVVBQUE9PQ==}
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
        name: web-79df67d7c6-t9wmh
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
        podIP: 198.18.0.6
        startTime: '2026-06-01T11:59:08Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect: {verdict: stuck, cause: helm-timed-out, culprit: Release storefront/web, certainty: likely}
