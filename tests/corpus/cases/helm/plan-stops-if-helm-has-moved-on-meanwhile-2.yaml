about: The plan stops if helm has moved on meanwhile.
ask: why-stuck release storefront/web
expect: {verdict: healthy}
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:48:05Z'
    labels: {modifiedAt: '1798521478', name: web, owner: helm, status: superseded, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSVVhYT3JOaEQ5SzR6NmloMkJCL2RHTTMwd3Z0ZVVlNU40YnBJYVE5M3BDTEhCY29UUUlObll6dmkvZDBUcXp6NlZKeDJ4ZS9hY1paY1BKR2tGaUtBV2N1UWlMdDlxUkQ3UUcyKzArYnNBSmVvZEZJZ2dIL3ZEbnVmMy9QdFhIQkR2VnhKODZYdkRJUTZHT1BpU0lSY0orajhUQ2hCZ3V0QU9hTlp3WlhndEVVR3gxSVlLNGJDNlVqWUl1VWdiYXRZYUVhVFhDaG9OQlJUbzRDSzJwSTJ4Z2lzd3RLQ0cydk9Wb3cwMCtwUFY2K00rUmk2aWlzOU9seHZmMG9pYXZTTWkxMEs0eUVDbEJEV2dFZm56eEhXNnZNUDlIYTJFbGR4VlErazhWTE5xdG1PKzJPU3J1a3puWWN0MjkvN2pUOVhRSkhpZjh2QmJOZzkxUGhBbVN3SThyanhSUkpQM2RQNjhuSloxR1VmYlpWck5OTnZYUCtMeHFJeWpTY3UrMW1YaHovaVlqOHE4bXBqczlRYlBuOW8wZVJKVEh1SnMvb1Fma3JoOTNNZmU0MCsxWjlGczFmSCsvbDJ3YUt0U2Y3S2Y4dEhXNWpKL3ByUGtDZWVEZUdoeFBBNU5PbjllMFc4M0dzYWp6c2VVaDRNc2lYL0U0eEJuaWRmbTBRUm5yMGVkTno2NnZIQ1pWOEdtaUNhWUp2ZHJ0cTlMR09BVFp4NU5lSlpzOStmNC8vcU54K0had3lmbkt2Y0RuQ1ppbmMyL1grYWFPQkltVFFyYmgxMldGSW9Obm5md0VnaUlKb1pGVy9Fd0tFUzZxcmNQcTlINmNYUlpNMWpteVIvRHJ2YW8vZzBkL25MUmhvcTEvZWlmVTZEWkVpcDZSRzljSEY4ZFhGUlJ5ZDlBRzBSUXI5ZGJ5RitjbDNyZE1DQk9DL25kN2FnczVIbmdpRU9WMG5jYmJ5SGZ1U3lJODdWYm1BcWtXY2pqQ0pPRmRCeEJjeEM2T3pvMnFlTzJ5QTdrRmRDSzJ0SUd0T25sZU9BSDNrSnFCYXpMYlVBSnpxZ21qbWVoQmdITTFNMi92QlUxYlBsd1dlbTYxdEhLTWZ4U1lCY3JaVzJvWFZwTm5JL0Q4VnBjTTE1ek9zNUpuSDFZTFEzbEVwcHpmTS9oRlMyQk9BMlVYSnRtMTRjdHRUK0N1eFp5MG0zeG1mcXpIVlNwaGJ4Y2RzOUZwOTUwNjN0cURqcjhFd0FBLy84WkdlaFo4d1FBQUE9PQ==}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: storefront
    creationTimestamp: '2026-06-01T11:48:07Z'
    labels: {createdAt: '1798521480', modifiedAt: '1798521478', name: web, owner: helm, status: pending-upgrade, version: '2'}
  data: {release: SDRzSUFBQUFBQUFDLzRSVFhYT3JOaEQ5SzR6NmloMkJCOTlFTTMwd3Z0ZVVlNU80TjBtTm9lNTBoTmhnT1VKb2tQeVo4WC92aUJSL3BBL2xTVWZhYzNiUHN2dU9KSzBBRWJTRkhMbUl5OWNha1hmMHlodHQvaTVBaVhvUEJTTEl4LzZ3NS9rOS8rNEZCOFQ3UW9MYnZqY2M0bUNJZzlzTXVValEveVBjOWYwdnQ4T0I3K0hBRWdvUVlOclFGbWpXY0dWNExSRkJ2emVnYU1ObDZheFYyZEFDa0l1MG9XYXRFVUVLWk1GbDJldWVqaTVpUzlvWVczWUZoaGJVVUh1KzhyV0JSbjlvKzMzY3g4aEZWUEhaNlhMald4bFJzemRFNUZvSUZ4bW9sS0FHTkNKL25yUk9semU0djZlVnNJVzMyVkE2RDlXc211MlpMemI1cWk3VGViaGwrenYvNGFkcWFCSzhUWG40TFp1SE9oOElreVVCSGxlZUtLTEpXenAvV2s3THVveWozVEt0WnBvZDZoL3hlRlRHMFdUTHZ0Wmw0Yy80bUkvS3ZKcVk3T1VUbmo5dTArUlJUSG1Jcy9ranZrL2k3Y01oOWg1K3FnT0xacXRXOTdmdmdrVTdsZnFUdzVTUGRwYkwvSm5Pa2tlY0QrS2h4ZkU0Tk9uOGFVVy9mYXBoUEdwOVRIazR5Skw0Unp3T2NaWjQyenlhNE95bHEvT1RqNVlYTHZNcTJCVFJCTlBrYnMwT2RRa0RmTkxNb3duUGt0M2hIUDlmdi9FNFBIdjQwRnpsZm9EVFJLeXorZmRMcm9rallkS2tzSDNZWjBtaDJPQnBEOCtCZ0doaVdMUVQ5NE5DcEt0NmY3OGFyUjlHbHptRFpaNzhNV3h6aitwZjBmRXZGMjJvV051Zi9qRUZtaTJob2gxNjVhSjdPcnFvb3BLL2dqYUlvRjZ2dDVDL09NLzF1bUZBbkMza041OUhaU0hQQTBjY3FwUysyWGdMK2NabFFaeXY3ZHBVSU0xQ2RpTk1GdEp4Qk0xQjZQYm9XRktyYlpFZHlDdWdGYldwRFdqVHkvSEFEN3lGMUFwWXkyMUFDYzZvSm81bm9RWUJ6TlROdjdvVk5XeDVmNW5wT2xkbnBRdS9MTENObGJJMjFLNnVKczc3c2JzVzE0clhtbzV6S3M1K3JKYUdjZ25OT2I3bjhJcVdRSndHU3E1TnMrL0RqbFpLd00wV2N0SnU4Vm42b3gxVXFZVzhYSGJmUmFmZXRPdDdhZzQ2L2hNQUFQLy80am5LZGZrRUFBQT0=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v3
    namespace: storefront
    creationTimestamp: '2026-06-01T11:48:08Z'
    labels: {modifiedAt: '1798521481', name: web, owner: helm, status: deployed, version: '3'}
  data: {release: SDRzSUFBQUFBQUFDLzN4VFhYUGlOaFQ5S3g3MTFSRFoxR3lpbVQ1Z2RuRzltNFRaSk1YWXBkT1JaY1VJWkVsakNReGsrTzhkT2NWOGRLWTg2Vnp1T2ZmRDUzNEFnU3NLRUdob0RsekF4THNFNkFPOHMxcWJ2d3VxdU56VEFpRGdRMy9ZOC95ZS8vQUdBK1I5UWNGOTN4c09ZVENFd1gwR1hNRHgveEx1RWZUNncvdGZId0xmK3pLMGhJSnlhdHJVRm1oU00yV1lGQUNCRjhsNWpzbmFNZEx4Z0F1MHdXYWpBUUtkL3RFRlpJbHJZM3V0cU1FRk50aStyNGJaMGxwL0NucDkySWZBQlZpeFdSZmMrbGFHUzdJR1NHdzRkNEdobGVMWVVBM1FuNTFXRjd5RC9UMnV1TzIyclFiU2VhaG0xV3hQZkw3TlY3Sk01MkZEOWcvKzAwOVY0eVJZVDFuNExadUhPaDl3a3lVQkhGY2VMNkxKT3AyL0xLZWxMT05vdDB5cm1TWUgrU01lajhvNG1qVGtxeXdMZjhiR2JGVG0xY1JrYnpkNC90eWt5VE9mc2hCbTgyZjRtTVROMHlIMm5uNnFBNGxtcTFiMzkrK2NSRHVWK3BQRGxJMTJsa3Y4bWM2U1o1Z1A0cUhGOFRnMDZmeGxoYi9kOURBZXRYTk1XVGpJa3ZoSFBBNWhsbmhOSGsxZzluYnE4MmFPbGhjdTh5cllGdEVFNHVSaFF3NnlwQVBZYWViUmhHWEo3bkRPLysrODhUZzh6L0NwdWNyOUFLWUozMlR6NzVkY0UwZmNwRWxoOTdEUGtrS1J3Y3VldmdhY1JoTkRvaDEvSEJROFhjbmQ0MnEwZVJwZDFneVdlZkxIc0swOWtyK0I0MTh1MkdLK3NSLzkwd1dhTEdtRlQraWQ4ZE5mUnhkVVdMQjNxZzFBb05mckxjUXZ6cXZjMUlRaXA2SDUzYTFWRnVKc09PUmdwZlRkMWx1SU5STUZjcjYyWHE2b01BdHhzakJhQ01maE9LZGN0MC9Ia2xwdGk2d2hyNEJXMkpZMlZKdGVEZ2QrNEMyRVZwUzAzSm9xemdqV3lQRXMxSlJUWW1UOXIyNkZEVmsrWGxhNnJuVWE1WlIrMldDYks0UTAyTjZyUnM3SDhSVG0xNHJYbW83VE5XZC9SQXFEbWFEMU9iL25zQXFYRkRrMUxaazI5YjVQZDdoU25ONDFORWZ0RlorbFA5ZUJsVnFJeTJNZnVLRGJUWHUrM1hMQThaOEFBQUQvLzZmd3BzdnVCQUFB}
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 3
    creationTimestamp: '2026-06-01T11:48:05Z'
    labels: {app: web, app.kubernetes.io/managed-by: Helm}
    annotations: {deployment.kubernetes.io/revision: '3', meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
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
    observedGeneration: 3
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:48:05Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:48:05Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-5677d8d76" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5677d8d76
    namespace: storefront
    generation: 3
    creationTimestamp: '2026-06-01T11:48:05Z'
    labels: {app: web, pod-template-hash: 5677d8d76}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '3',
      deployment.kubernetes.io/revision-history: '1', meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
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
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 3}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-7d8767f6d7
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:48:07Z'
    labels: {app: web, pod-template-hash: 7d8767f6d7}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2',
      meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: web, pod-template-hash: 7d8767f6d7}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 7d8767f6d7}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:2.0.0'}
        restartPolicy: Always
  status: {replicas: 0, observedGeneration: 2}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5677d8d76-vpcsm
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:48:08Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:48:08Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:48:08Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:48:08Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:48:08Z'}
    podIP: 198.18.0.77
    startTime: '2026-06-01T11:48:08Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:48:08Z'}
      ready: true
      restartCount: 0
      image: registry.example/web:1.0.0
variants:
  helm-not-pending:
    ask: helm unlock storefront/web
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata: {creationTimestamp: '2026-06-01T11:48:04Z'}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata: {creationTimestamp: '2026-06-01T11:48:06Z'}
      Secret storefront/sh.helm.release.v1.web.v3:
        metadata: {creationTimestamp: '2026-06-01T11:48:07Z'}
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:48:04Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:48:04Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:48:04Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5677d8d76" has successfully progressed.}
      ReplicaSet storefront/web-5677d8d76:
        metadata: {creationTimestamp: '2026-06-01T11:48:04Z'}
      ReplicaSet storefront/web-7d8767f6d7:
        metadata: {creationTimestamp: '2026-06-01T11:48:06Z'}
      Pod storefront/web-5677d8d76-vpcsm:
        metadata: {creationTimestamp: '2026-06-01T11:48:07Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:48:07Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:48:07Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:48:07Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:48:07Z'}
          startTime: '2026-06-01T11:48:07Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-06-01T11:48:07Z'}
            ready: true
            restartCount: 0
            image: registry.example/web:1.0.0
    expect: {verdict: healthy, cause: helm-not-pending, culprit: Release storefront/web, certainty: confirmed}
