about: 'An upgrade has been pending for half an hour, and its pods are not ready: a long timeout would look the same.'
ask: why-stuck release shop/web
expect:
  verdict: stuck
  cause: helm-release-pending
  certainty: likely
  withheld: proved
  also: [secret-missing]
  says: [helm unlock shop/web]
  look_alike_of: helm-release-pending
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1}
  status:
    conditions:
    - {type: Ready, status: 'True', lastTransitionTime: '2026-05-23T12:00:00Z'}
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: shop
    creationTimestamp: '2026-05-26T06:00:00Z'
    labels: {owner: helm, name: web, version: '1', status: deployed}
  type: helm.sh/release.v1
  data: {release: SDRzSUFBQUFBQUFDQTEyT1FVc0VNUXlGLzBySjJhNmRBZWZRc3hmdnNnY3BTSnhtMldLYmxtbGNrV1grdTIwWEZZUWUrbDYrNUwwck1DWUNxK0NUM3VCT0RWa0xyc09yNTF5NmVhR3Roc3pObXBvS2ZNcnRlNFVxS0IrMWc1NUt6Ri9rT3h5eHl1dXYwWWF6bVJkdEh2UzhQSnZGR3RQZVN3YzkxWFVMUlc2WDRZbmJ2UmpWbWxPSkpBUjdZOVl6YmpMQ0VnbDZGQnppWCttL2ZqQWR6TUhBM25jVGNqaFI3ZXVndFhhTUpSeHZwRlZZU3IyL1RJN2ZBM3VySGtmZlJDeU9mNUtzWTZWNmtsVXR4ekhzMzlDcXNhd3VBUUFB}
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: shop
    creationTimestamp: '2026-06-01T11:30:00Z'
    labels: {owner: helm, name: web, version: '2', status: pending-upgrade}
  type: helm.sh/release.v1
  data: {release: SDRzSUFBQUFBQUFDQTEyT1FXc0NNUkNGLzBxWWM2UEpGbnJJMlIvZ29YZ29nVExkakJwMFo0Y2tLaUw3MzV0RXBGRElJZS94M256dkFZd1RnVk53b3g5NFUxMW13YkY3K1RoTE02K1VjcHk1V2tOVmtmZHovVDRnRnl5WDNJSkNIQ0lmOUVVT0NRTzF6aGx6K1E0azUvbE9vV1VHTTN4b1U1Lzl0TmE5RzJmTVZ3c0d5bU9LVXA0QTJDWVNUUFdZZWgxYmFtZzhZaW9kT2xIQmdBVzcrRGYrYnlmWWxWa1pXRnAzUW81N3lxME9XbXZQS0hIM1REcUZJbmw5dFo1UGtZTlRtejU0SWk2ZVh5VG5XYWxHY3FweVBNUHlDMFhjVmJJMkFRQUE=}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: shop
    generation: 1
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: shop}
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
          image: registry.example/web:1
          envFrom:
          - secretRef: {name: web-db}
  status:
    observedGeneration: 1
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - {type: Available, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded, lastTransitionTime: '2026-06-01T11:35:00Z'}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5d9c7
    namespace: shop
    labels: {app: web, pod-template-hash: 5d9c7}
    annotations: {deployment.kubernetes.io/revision: '1'}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 5d9c7}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5d9c7}
      spec:
        containers:
        - name: app
          image: registry.example/web:1
          envFrom:
          - secretRef: {name: web-db}
  status: {replicas: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5d9c7-abcde
    namespace: shop
    labels: {app: web, pod-template-hash: 5d9c7}
    creationTimestamp: '2026-06-01T11:32:00Z'
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5d9c7, controller: true}
  spec:
    nodeName: node-1
    containers:
    - name: app
      image: registry.example/web:1
      envFrom:
      - secretRef: {name: web-db}
  status:
    phase: Pending
    startTime: '2026-06-01T11:32:00Z'
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:35:00Z'}
    containerStatuses:
    - name: app
      image: registry.example/web:1
      ready: false
      restartCount: 0
      state:
        waiting: {reason: CreateContainerConfigError, message: secret "web-db" not found}
variants:
  for-hours:
    about: After three hours, no run still waits.
    change:
      Secret shop/sh.helm.release.v1.web.v2:
        metadata: {creationTimestamp: '2026-06-01T09:00:00Z'}
        data: {release: SDRzSUFBQUFBQUFDQTExT1FXb0RNUXo4aXRHNVRyMTdLTlRuUHFDSGtrTXhGSFd0SktaWnJiQ2NoQkQyNzdVZFFxRXdCODB3bzVrYk1NNEUzc0NGdnVISmRLcUNVOWYwc0VnVHo1UTFMVnlsc2JMRXU2V2VOOUNDNWFUTktNUXg4ZDZlWko4eFVzc2NVY3RYSkRrdVY0ck5NN3J4eGJxSzRjTzlldWNxUHBzeGtrNDVTYmtYd0hzbXdWeWZtY2V6dFpxbUErYlNTMmNxR0xGZ0ovL0cvKzJFWWVNMkR0YVduWkhUanJURndWb2JHQ1Z0NzA1dlVFU2Z6MFBnbjhUUm03YytlQ1l1Z1I5TlByQXhyY21iMmhNWTFsOU9FZk9LTmdFQUFBPT0=}
    expect: {verdict: stuck, cause: helm-release-pending, certainty: confirmed, plan: helm-unlock}
  in-triage:
    about: Triage finds the lock.
    ask: triage shop
    change:
      Secret shop/sh.helm.release.v1.web.v2:
        metadata: {creationTimestamp: '2026-06-01T09:00:00Z'}
        data: {release: SDRzSUFBQUFBQUFDQTExT1FXb0RNUXo4aXRHNVRyMTdLTlRuUHFDSGtrTXhGSFd0SktaWnJiQ2NoQkQyNzdVZFFxRXdCODB3bzVrYk1NNEUzc0NGdnVISmRLcUNVOWYwc0VnVHo1UTFMVnlsc2JMRXU2V2VOOUNDNWFUTktNUXg4ZDZlWko4eFVzc2NVY3RYSkRrdVY0ck5NN3J4eGJxSzRjTzlldWNxUHBzeGtrNDVTYmtYd0hzbXdWeWZtY2V6dFpxbUErYlNTMmNxR0xGZ0ovL0cvKzJFWWVNMkR0YVduWkhUanJURndWb2JHQ1Z0NzA1dlVFU2Z6MFBnbjhUUm03YytlQ1l1Z1I5TlByQXhyY21iMmhNWTFsOU9FZk9LTmdFQUFBPT0=}
      Deployment shop/web:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status:
          readyReplicas: 1
          availableReplicas: 1
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
      ReplicaSet shop/web-5d9c7:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status: {readyReplicas: 1, availableReplicas: 1}
      Pod shop/web-5d9c7-abcde:
        spec:
          containers:
          - {name: app, image: 'registry.example/web:1'}
        status:
          phase: Running
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          containerStatuses:
          - name: app
            image: registry.example/web:1
            ready: true
            restartCount: 0
            state:
              running: {startedAt: '2026-06-01T11:40:00Z'}
    expect: {verdict: stuck, cause: helm-release-pending, plan: helm-unlock}
  secrets-forbidden:
    about: Secrets may not be read.
    errors:
    - {resource: secrets, status: 403, message: secrets is forbidden}
    change:
      Secret shop/sh.helm.release.v1.web.v2:
        metadata: {creationTimestamp: '2026-06-01T09:00:00Z'}
        data: {release: SDRzSUFBQUFBQUFDQTExT1FXb0RNUXo4aXRHNVRyMTdLTlRuUHFDSGtrTXhGSFd0SktaWnJiQ2NoQkQyNzdVZFFxRXdCODB3bzVrYk1NNEUzc0NGdnVISmRLcUNVOWYwc0VnVHo1UTFMVnlsc2JMRXU2V2VOOUNDNWFUTktNUXg4ZDZlWko4eFVzc2NVY3RYSkRrdVY0ck5NN3J4eGJxSzRjTzlldWNxUHBzeGtrNDVTYmtYd0hzbXdWeWZtY2V6dFpxbUErYlNTMmNxR0xGZ0ovL0cvKzJFWWVNMkR0YVduWkhUanJURndWb2JHQ1Z0NzA1dlVFU2Z6MFBnbjhUUm03YytlQ1l1Z1I5TlByQXhyY21iMmhNWTFsOU9FZk9LTmdFQUFBPT0=}
      Deployment shop/web:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status:
          readyReplicas: 1
          availableReplicas: 1
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
      ReplicaSet shop/web-5d9c7:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status: {readyReplicas: 1, availableReplicas: 1}
      Pod shop/web-5d9c7-abcde:
        spec:
          containers:
          - {name: app, image: 'registry.example/web:1'}
        status:
          phase: Running
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          containerStatuses:
          - name: app
            image: registry.example/web:1
            ready: true
            restartCount: 0
            state:
              running: {startedAt: '2026-06-01T11:40:00Z'}
    expect:
      verdict: unknown
      says: [may not list Secrets]
  failed-for-no-reason-seen:
    about: The run failed, and nothing shows why.
    change:
      Secret shop/sh.helm.release.v1.web.v2:
        metadata:
          labels: {status: failed}
        data: {release: SDRzSUFBQUFBQUFDQTExUHkyckRNQkQ4bFdYUGRTbzVrSVBPYmErOXREMEVRZGxhNjBiRVhndExlWlRnZjQ4a1V3b0ZIVFN6TXp1ek54UWFHUTNnaGIvd0FTcU1nYnJLeGNNVUNubm1PZnBKTXRWbTVLV2Y4dmVHTVZFNnhTTHN5US9zaW5TZ21ENGRoMkg2eVVRZXRhcmROU28vL2FhMTJTcWoxTDRJSGNkdTlpR3RlL0U5Zk0va0dHd3BZaEhXalFaT3d0ZkFYV0lIejY4dnVHUm5kNkE1MVFJakozS1VxSUovaC94MVJyMVJHNFZMOFk0a3Z1ZFk3TmcwalJVSy9tTlZHcUFRNHVOWld6bDZ5ZEZQOVlxUkpWbjVUVEpXQUVxU2dkSlRjTGtEOGhobjQwSUJBQUE9}
      Deployment shop/web:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status:
          readyReplicas: 1
          availableReplicas: 1
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          - {type: Progressing, status: 'True', reason: NewReplicaSetAvailable, lastTransitionTime: '2026-06-01T11:35:00Z'}
      ReplicaSet shop/web-5d9c7:
        spec:
          template:
            spec:
              containers:
              - {name: app, image: 'registry.example/web:1'}
        status: {readyReplicas: 1, availableReplicas: 1}
      Pod shop/web-5d9c7-abcde:
        spec:
          containers:
          - {name: app, image: 'registry.example/web:1'}
        status:
          phase: Running
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:35:00Z'}
          containerStatuses:
          - name: app
            image: registry.example/web:1
            ready: true
            restartCount: 0
            state:
              running: {startedAt: '2026-06-01T11:40:00Z'}
    expect: {verdict: stuck, cause: helm-release-failed, certainty: likely}
