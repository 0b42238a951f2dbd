about: The demo stages a lock that triage finds.
ask: why-stuck release payments/ledger
expect:
  verdict: stuck
  cause: helm-release-pending
  culprit: Secret payments/sh.helm.release.v1.ledger.v2
  certainty: likely
  plan: helm-unlock
  steps: [patch Secret payments/sh.helm.release.v1.ledger.v2]
  says: [left the release locked]
at: '2026-12-29T05:19:17Z'
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.ledger.v1
    namespace: payments
    creationTimestamp: '2026-12-29T05:18:21Z'
    labels: {modifiedAt: '1798521501', name: ledger, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSVVRXL2pOaEQ5SzhMMEtqdVNYS2NiQWoxWTNyV3EzU1JHczZtKzZxS2dLRWFtVFZHRVNIL0lnZjk3UWJteVhXOHUxWWt6bXZmbXplQ1I3eUJ3UlFFQnAwVkpHN0NCaWJjYTBEdThzVWJwdndzcWVkM1NBaEI0am5jL2NMMkI5L0RxakpIN0NYbk8wQjE1N2lmMzUxKzhER3pnK0g4Q0NzcXA3a3E3UUpHR1NjMXFBUWhDb1RUbTNDSjFKVTBSMktBMDFoc0ZDTTR0amphUUpXNjBrVnRSalF1c3NUbmZqclNsalRyUmVzUFIwQUVic0dUUk9ibjFEQk92eVJxUTJIQnVnNmFWNUZoVEJlalBNOTA1ZWVjTVcxeHhvN2xyQ0duaXk2aUtXdUx4YmI2cXl6VHhkNlI5OEo1K2x3Mk94K3M1ODc5a2lhL3lFZGRaUEhhbWxjdUxZTFpPazVmbHZLekxNTmd2MHlwUzVGQi9DNmVUTWd4bU8vSzVMdk1nV21kZTFFN1pwTXlybWM1ZVA4Z2x6N3MwZnVaejV1L1M1TVJQZHZKQWdtalZjZi8ybFpOZ0wxTnZkcGl6eWQ3Z2lCZXBMSDUyOGxGNGIrSnc2dXMwZVZuaEx6YzZwcE51bGpuelZSYS9pQ3dKdjRWVDM4bGlkNWNITXlkNzdmWGV6Tk5oL1dWZWpiZEZNSE53L0xBaGg3cWtJK2ZNbXdjemxzWDd3NlgrNDduRHFYK1o1Y1M3eXIyeGs4WjhreVZmci9FNkRMaE80OExzb3MzaVFwTFJTMHUvanprTlpwb0VlLzdvN1hrV0ZKeXM2dlp4OWJSNW1sejNIaS96K0kvN1RzT2svaFdPZjltd3hYeGpUSEJ5aFNKTFd1RStlbU84LzNXMG9jS0N2VkdsQWNGZ01GaUluNnp2OWFZaEZGa25GOTdkdW1jaExoNUVGcFpTM1czZGhWZ3pVU0RyYytmd2lncTlFTDJ4MFVKWUZzYzU1YW83V2diVTA1dUVzZWx0ckNRMkdpVHV5TlJDS0VsSkIyK281SXhnaFN6WGhJcHlTblRkL0V0ZFlVMldqOWZOZm1qWEQ5UWpybVYyNVVMVUdwdnJySkQxZnV6VC9MK2tQOUJhMWxtaStVZ3ROR2FDTmhmSXdHSVZMaW15R2xveXBadDJTUGZZdkJKM0p4YlVYZkpMZzlOZXNKUUxjZjBXdURhY053UUkraFhCOFo4QUFBRC8vN21oSUx3VEJRQUE=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.ledger.v2
    namespace: payments
    creationTimestamp: '2026-12-29T05:18:25Z'
    labels: {createdAt: '1798521505', modifiedAt: '1798521501', name: ledger, owner: helm, status: pending-upgrade, version: '2'}
  data: {release: SDRzSUFLTkNNMnNFLzMxVTIzTGFNQkQ5RlkvNzJBSzJDTGw0cGc5QWdrdWFTM01wQnBkT1I1WVZJNUJsalNVdUpwTi83OHJHSkNXWjhzUnFkOC9acyt6aDJSWTRwYlpuMlp6R0NjM3RMNWJOeEZNR0w4LzJFOHVWL2hOVHliT0N4cVlJT2VpNDRhSUdPbnQwT3A1NzZpR242YmFSZStvZW5hRFFOSFA4bjVhMmFYRlBteWNuVGdlaHo0N2pPWTVwaWltbnVtS29Ra1Z5SmpYTGhDSDlrVk9KY3lZU2F5bVRITWZVMUNpTjlWS1p0S1FpaG1TalRyNUFsc3h3cmtzTktkVTR4aHFYd1h1dEs1cXJIUTFxSGpYTGFiQmtvOWZuRmJJTklzL0lBakRFa25PSU5FMGx4NXFhQVg0OTczZTRmMjQ1elFLbnZCUlRrZHVUY1UrTzBsRkJFRjlGOHl5QmVFMktNM1I5SjNNY2RCYTNySGNSam5zcWFuTWRCaDJubjdvODlnZUx5ZmgrZHB0a3lkRGZ6Q2JwU0pGdDluM1k3MEk4V0pQekxJbjgwU0pFbzZMUHVrbVVEblQ0K01IYitHWTlDVzQ0Y0t3bjR3cWZyT1dXK0tONWlmM3RraE4vSXlkb3NMMWwzWTNCSW1pa3d1REdpZHJEWXhNUCt6ME5zOHp4eGNFY01JdlJBdGhRZnkvQzhSRG02emxoNEs0amYrREFQTHQ1RC9RWURmM2VMRW83SzlEcDRPQnNDZG9TMm5hcWVzaERQd3VEemJhY3Nhei9XRGZndkdxcGNPY1I2amlUZ0MvRDhlWGJmajMwdVo0RXNkbEZFUWF4Sk8zN2dqNTBPUFVIR25iQXI5Q0doMzdNeVR3cnJ1WjN5K3N1N0g3UDNabEZ3Yy9qY3ZmZDdLdjk4aHVPWVlYNXNyeUUzWEVvTXFPcE9iaGQvTVQ0UG0xT0tjV0NQVkZsN3ROdU5CcFQ4Y2w2eUpZNW9aNVZtYkIxZUVkVDhYcVRub1dsVksyVk94VUxKbUxQT2kvOW1WS2hwNksrZG04cUxJdmppSEpWZnJWTVV3MXZjc1lKaDdHUzJNd2djV0hBMUZRb1NVblpEZ2JrakdEbFdjQnFXUXJzU25TVzc2QlRyTW5zNmkzWk83cGFVTjJ4TStVdWhISWhNakEwT0JFNG5sOE1pZm44bzhBOEhLaUFVZW9SVFpaa1FtTW13THQ3NEliRlVweUFxcHdtVE9tOGFOSU5CdS9TVnJWcXIzUjl6VmZ2QldpbXdwajM5ZThCUVdTV1ZpN0ovSEwxbXV5WHZ5eitaYTVFQlFBQQ==}
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: ledger
    namespace: payments
    generation: 2
    creationTimestamp: '2026-12-29T05:18:21Z'
    labels: {app: ledger, app.kubernetes.io/managed-by: Helm}
    annotations: {deployment.kubernetes.io/revision: '2', meta.helm.sh/release-name: ledger, meta.helm.sh/release-namespace: payments}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: ledger}
    template:
      metadata:
        labels: {app: ledger}
      spec:
        containers:
        - {name: app, image: 'registry.example/ledger:2.4.0'}
        restartPolicy: Always
    strategy:
      type: RollingUpdate
      rollingUpdate: {maxUnavailable: 25%, maxSurge: 25%}
    progressDeadlineSeconds: 600
  status:
    observedGeneration: 2
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:18:21Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:18:21Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "ledger-78bfcf9f97" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: ledger-6d577df66
    namespace: payments
    generation: 2
    creationTimestamp: '2026-12-29T05:18:21Z'
    labels: {app: ledger, pod-template-hash: 6d577df66}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1',
      meta.helm.sh/release-name: ledger, meta.helm.sh/release-namespace: payments}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: ledger, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: ledger, pod-template-hash: 6d577df66}
    template:
      metadata:
        labels: {app: ledger, pod-template-hash: 6d577df66}
      spec:
        containers:
        - {name: app, image: 'registry.example/ledger:2.3.0'}
        restartPolicy: Always
  status: {replicas: 0, observedGeneration: 2}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: ledger-78bfcf9f97
    namespace: payments
    generation: 1
    creationTimestamp: '2026-12-29T05:18:25Z'
    labels: {app: ledger, pod-template-hash: 78bfcf9f97}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2',
      meta.helm.sh/release-name: ledger, meta.helm.sh/release-namespace: payments}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: ledger, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: ledger, pod-template-hash: 78bfcf9f97}
    template:
      metadata:
        labels: {app: ledger, pod-template-hash: 78bfcf9f97}
      spec:
        containers:
        - {name: app, image: 'registry.example/ledger:2.4.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: ledger-78bfcf9f97-4dxmt
    namespace: payments
    generation: 1
    creationTimestamp: '2026-12-29T05:18:25Z'
    labels: {app: ledger, pod-template-hash: 78bfcf9f97}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: ledger-78bfcf9f97, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/ledger:2.4.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:18:25Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:18:25Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:18:26Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:18:26Z'}
    podIP: 198.18.0.81
    startTime: '2026-12-29T05:18:25Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-12-29T05:18:25Z'}
      ready: true
      restartCount: 0
      image: registry.example/ledger:2.4.0
variants:
  report:
    ask: triage payments
    at: '2026-12-29T05:19:18Z'
    expect:
      rows: [helm-release-pending]
      says: [left the release locked]
