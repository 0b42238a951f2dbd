about: A first install was killed, so there is nothing to roll back to.
ask: why-stuck release storefront/web
at: '2026-12-29T05:29:15Z'
expect:
  verdict: stuck
  cause: helm-release-pending
  culprit: Secret storefront/sh.helm.release.v1.web.v1
  certainty: confirmed
  plan: helm-unlock
  steps: [patch Secret storefront/sh.helm.release.v1.web.v1]
  says: [helm upgrade --install]
  never_says: [helm rollback]
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-12-29T05:17:24Z'
    labels: {createdAt: '1798521444', name: web, owner: helm, status: pending-install, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSVDM1T2lPQkQrVjZqY0t6cUFoVnVtNmg3RUhUbDJaOGU2MlRrUnpxdXJFRnFNazRRVWlTSk8rYjlmd1l3LzcybDl5dGQrL1gzZFRmYzdra1FBd3FpR0RObUl5VldKOER0YXNVcWJmM05Rdkd3Z1J4aDVqamZzdVY3UEc3MDZQbmEvWUcvUWQ0Zis2SXZqRFZOa0kwNStqWjhEQjlNeE82QnB4WlJocFVRWVJaSVpScmpGcERhRWMyc3JjNmhxMGlBYmFVUE1WaU9NRk1pY3lhTDN5VUZIRzlFMXFVeGJ1d0JEY21KSSs3NXBiZ2VWL3JCdyswN2ZRVFlpaXMzUHdaM1h5dkNTdmlFc3Q1emJ5SUJRbkJqUUNQOTkxam9ISDV4K1F3UnY2Ky9jVUxJSTFGek1HK3J4WGJZcGkyUVIxTFFaZVQvK1ZCV0ovYmNaQ3g3VFJhQ3pBVGRwN0RzVDRmSThuTDRsaTVmMXJDaUxLTnl2RXpIWDlGQitqeWJqSWdxbk5mMWFGcmszWnhNMkxqSXhOZW5ySFY0ODEwbjh6R2NzY05MRnMvUDBHdm1wZUt6VFFoMW9PTjkwdW45ODR6VGNxOFNiSG1ac3ZHOXpxVGZYYWZ6c1pJTm8yT0pvRXBoazhiSWhqM2MxVE1aZEh6TVdETkk0K2g1TkFpZU4zVG9McDA3NmVxcnpybzh1TDFobnd0L2w0ZFFoOFdoTEQyVUJBK2VzbVlWVGxzYjd3NFgvLzM2alNYRHA0VU56azNtK2s4UjhteTYrWGVlYUtPUW1pZk4yRGswYTU0b09YaHI0NlhNSXA0YUdlLzQweUhteUtmZFBtL0gyeC9qYTAxOW44Vi9Eem50Yy9vNk8vOWhvUi9pMi9lZ2ZXNkRwR2dRNW9SWGpwNytPTmhKRXNoVm9nekRxOVhwTCtadjFzOXhXRkxCVlEvWnd2eXBMZVZrNGJCR2w5TVBPWGNvM0puTnNmZTJPUjRBMFMzbGFZYnlVbHNWSkJseDNUNnRONnJSYjFDN2tEZENLdE5ZR3RPbDVveFZ4Vmt1cEZkQXV0d0xGR1NVYVcyNExOWENncHF3K2RRVXhkUDEwN1hUcmRXcmxSTDh1c09OS1dSclNYckRHMXZ2eEZPYTNpcmVhbG5VdXJ2M1JVaHJDSkZRWGZzOWlnaFNBclFvS3BrM1Y5R0ZQaE9Md1VFT0d1eXUrU0grTWd5aTFsTmZIN3Ryb1BKdnVmTS9EUWNmL0FnQUEvLzk4c3ZRMC9nUUFBQT09}
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-12-29T05:17:24Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:17:24Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:17:24Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-5677d8d76" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5677d8d76
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-12-29T05:17:24Z'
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
    name: web-5677d8d76-knbvc
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-12-29T05:17:24Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:17:24Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:17:24Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:17:24Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:17:24Z'}
    podIP: 198.18.0.63
    startTime: '2026-12-29T05:17:24Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-12-29T05:17:24Z'}
      ready: true
      restartCount: 0
      image: registry.example/web:1.0.0
variants:
  its-record:
    about: The Secret answers for its release.
    ask: why-stuck secret storefront/sh.helm.release.v1.web.v1
    expect: {verdict: stuck, cause: helm-release-pending, plan: helm-unlock}
  its-record-while-the-run-is-young:
    ask: why-stuck secret storefront/sh.helm.release.v1.web.v1
    at: '2026-12-29T05:18:00Z'
    expect: {verdict: progressing, says: [is a record of]}
  a-pod-still-runs-helm:
    about: The pipeline is alive, with a long timeout.
    add:
    - apiVersion: v1
      kind: Pod
      metadata: {name: runner, namespace: ci}
      spec:
        containers:
        - {name: job, image: 'registry.example/ci:1', command: [helm, install, web, ./chart, --timeout, 90m]}
      status: {phase: Running}
    expect: {verdict: stuck, cause: helm-release-pending, withheld: at-rest, look_alike_of: helm-release-pending}
