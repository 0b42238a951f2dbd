about: The plan stops if helm has moved on meanwhile.
ask: why-stuck release storefront/web
expect:
  verdict: stuck
  cause: helm-release-pending
  culprit: Secret storefront/sh.helm.release.v1.web.v2
  certainty: likely
  plan: helm-unlock
  steps: [patch Secret storefront/sh.helm.release.v1.web.v2]
at: '2026-12-29T05:29:51Z'
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-12-29T05:17:58Z'
    labels: {modifiedAt: '1798521478', name: web, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSVVhYT2pOaFQ5SzR6NmloMkJCM2VqbVQ0WTc1cXltOFN6U1dvKzZrNUhDQVhMRVpJR3ljWjJ4dis5STFMamp6NlZKeDF4N3puM1hzN2xBd2hjVTRCQVN3dmdBaWJlSkVBZjRJMDEydnhkVXNYbG5wWUFBUi82NDRIbkQvejdWeGdnNzFjVWZCbDY0ekVNeGpENGtnTVhjUHcvRTByS3FlbENPNkJKdzVSaFVnQUVZcUVONXR3aHNsWTJDTGhBRzJ3MkdpRFFTeHhkUUZhNE1iYmNtaHBjWW9QdCthcWZMVzMwSjZjM2hFTUlYSUFWVy9TWFc5L1NjRW5lQVJJYnpsMWdhSzA0TmxRRDlHZlAxVi9ld2VFZTE5d1czS21CTEEzVm9sN3NpYyszeFZwV1dScTJaSC92UC81VURVNkM5emtMditWcHFJc1JOM2tTd0dudDhUS2F2V2ZwODJwZXlTcU9kcXVzWG1oeWtEL2k2YVNLbzFsTHZzcXE5QmRzeWlaVlVjOU0vbnFEMDZjMlM1NzRuSVV3VDUvZ1F4SzNqNGZZZS95cERpUmFyRHZlMzc5ekV1MVU1czhPY3piWjJWemlMM1NlUE1GaUZJOHRqcWVoeWRMbk5mNTJVOE4wMHZVeForRW9UK0lmOFRTRWVlSzFSVFNEK2V1cHpwcyt1cnh3VmRUQnRveG1FQ2YzRzNLUUZSM0Juck9JWml4UGRvZHovSC83amFmaHVZZFB6blhoQnpCTCtDWlB2MS9tbWpqaUprdEtPNGQ5bnBTS2pKNzM5Q1hnTkpvWkV1MzR3NmprMlZydUh0YVR6ZVBrVWpOWUZja2Y0MDU3SW44RHg3OWNzTVY4WXovNnB3czBXZEVhbjlBYjQ2ZFhSeGZVV0xBM3FnMUFZREFZTE1VdnpvdmNOSVFpcDZYRjNhMVZsdUpzT09SZ3BmVGQxbHVLZHlaSzVIenR2RnhUWVpiaVpHRzBGSTdEY1VHNTdvNk9UZXE0TGJLR3ZBSmFZU3R0cURhREFvNzh3RnNLclNqcGNodXFPQ05ZSThlelVGTk9pWkhOdjd3MU5tVDFjS2wwclhWcTVSUitXV0FYSzRRMDJLNnNSczdIOFhUTnJ4bXZPUjJuTDg0K1JBcURtYUROT1g3Z3NCcFhGRGtOclpnMnpYNUlkOWorQnU1YVdxQnVpOC9VbitQQVNpM0Y1Yko3THVobjA2MXZQeHh3L0NjQUFQLy9SSGN0WHZFRUFBQT0=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: storefront
    creationTimestamp: '2026-12-29T05:18:00Z'
    labels: {createdAt: '1798521480', modifiedAt: '1798521478', name: web, owner: helm, status: pending-upgrade, version: '2'}
  data: {release: SDRzSUFBQUFBQUFDLzRSVFhYT3JOaEQ5SzR6NmloMkJCOTlFTTMwd3Z0ZVVlNU80TjBtTm9lNTBoTmhnT1VKb2tQeVo4WC92aUJSL3BBL2xTVWZhYzNiUHN2dU9KSzBBRWJTRkhMbUl5OWNha1hmMHlodHQvaTVBaVhvUEJTTEl4LzZ3NS9rOS8rNEZCOFQ3UW9MYnZqY2M0bUNJZzlzTXVValEveVBjOWYwdnQ4T0I3K0hBRWdvUVlOclFGbWpXY0dWNExSRkJ2emVnYU1ObDZheFYyZEFDa0l1MG9XYXRFVUVLWk1GbDJldWVqaTVpUzlvWVczWUZoaGJVVUh1KzhyV0JSbjlvKzMzY3g4aEZWUEhaNlhMald4bFJzemRFNUZvSUZ4bW9sS0FHTkNKL25yUk9semU0djZlVnNJVzMyVkE2RDlXc211MlpMemI1cWk3VGViaGwrenYvNGFkcWFCSzhUWG40TFp1SE9oOElreVVCSGxlZUtLTEpXenAvV2s3THVveWozVEt0WnBvZDZoL3hlRlRHMFdUTHZ0Wmw0Yy80bUkvS3ZKcVk3T1VUbmo5dTArUlJUSG1Jcy9ranZrL2k3Y01oOWg1K3FnT0xacXRXOTdmdmdrVTdsZnFUdzVTUGRwYkwvSm5Pa2tlY0QrS2h4ZkU0Tk9uOGFVVy9mYXBoUEdwOVRIazR5Skw0Unp3T2NaWjQyenlhNE95bHEvT1RqNVlYTHZNcTJCVFJCTlBrYnMwT2RRa0RmTkxNb3duUGt0M2hIUDlmdi9FNFBIdjQwRnpsZm9EVFJLeXorZmRMcm9rallkS2tzSDNZWjBtaDJPQnBEOCtCZ0doaVdMUVQ5NE5DcEt0NmY3OGFyUjlHbHptRFpaNzhNV3h6aitwZjBmRXZGMjJvV051Zi9qRUZtaTJob2gxNjVhSjdPcnFvb3BLL2dqYUlvRjZ2dDVDL09NLzF1bUZBbkMza041OUhaU0hQQTBjY3FwUysyWGdMK2NabFFaeXY3ZHBVSU0xQ2RpTk1GdEp4Qk0xQjZQYm9XRktyYlpFZHlDdWdGYldwRFdqVHkvSEFEN3lGMUFwWXkyMUFDYzZvSm81bm9RWUJ6TlROdjdvVk5XeDVmNW5wT2xkbnBRdS9MTENObGJJMjFLNnVKczc3c2JzVzE0clhtbzV6S3M1K3JKYUdjZ25OT2I3bjhJcVdRSndHU3E1TnMrL0RqbFpLd00wV2N0SnU4Vm42b3gxVXFZVzhYSGJmUmFmZXRPdDdhZzQ2L2hNQUFQLy80am5LZGZrRUFBQT0=}
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-12-29T05:17:58Z'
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
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:17:58Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:17:58Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-7d8767f6d7" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5677d8d76
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-12-29T05:17:58Z'
    labels: {app: web, pod-template-hash: 5677d8d76}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1',
      meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 0
    selector:
      matchLabels: {app: web, pod-template-hash: 5677d8d76}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5677d8d76}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1.0.0'}
        restartPolicy: Always
  status: {replicas: 0, observedGeneration: 2}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-7d8767f6d7
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-12-29T05:18:00Z'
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
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-7d8767f6d7-88wfw
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-12-29T05:18:00Z'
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
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:18:00Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:18:00Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:18:00Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:18:00Z'}
    podIP: 198.18.0.76
    startTime: '2026-12-29T05:18:00Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-12-29T05:18:00Z'}
      ready: true
      restartCount: 0
      image: registry.example/web:2.0.0
