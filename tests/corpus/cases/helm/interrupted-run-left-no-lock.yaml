about: An interrupted run left no lock.
ask: why-stuck release storefront/web
expect: {verdict: stuck, cause: helm-run-cancelled, culprit: Release storefront/web, certainty: confirmed}
objects:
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-5677d8d76" has successfully progressed.}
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
