about: Flux gives the run 45 minutes, of which 30 have passed.
ask: why-stuck release storefront/web
expect:
  verdict: progressing
  never_says: [helm rollback]
  look_alike_of: helm-release-pending
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:29:03Z'
    labels: {modifiedAt: '1798521488', name: web, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSVVRaT2pOaEQ5SzVSeXhSN0FpN05XVlE3R3V4QjJaKzNhbVluNWlGTXBJV1NRUjBncUpIOU8rYitueE1UWW5wekNTVTkwdjlmZHZPWU5jTlFRQU1HZUZNQUdsSzhGZ0c5Z1RWdWwveTZKWk9KSVNnQ0I1M2pqZ2VzTnZNbUw0MFAzTTNSK0hYNzZOUG5zVFZ6WHo0RU5HUHFmQ1NWaFJIZWhIVkM0cFZKVHdRRUVNVmNhTVdaaDBVZ1RCR3lnTk5KYkJTRG9KYzQyd0RWcXRTbTNJUnFWU0NOenZ1dG5SMXIxenVrT25hRURiSUFrWGZhWE84L1FNSUZmQWVSYnhteWdTU01aMGtRQitHZlAxVjgrT01NamFwZ3B1Rk1EV1JySVpiTThZby90aW8yb3NqVFk0K1BFKy9GVHRpanhYeGMwK0pxbmdTcEdUT2VKNzh3YWw1VlIrSnFsVC9XaUVsVWNIZXFzV1NwOEV0L2oyYlNLbzNDUHY0aXE5SlowUnFkVjBZUTZmL21BMC9rK1MrWnNRUU1uVCtmT1k1SjU4dzJyczUveWhLUGxwdVA5L1J2RDBVRm1YbmhhME9uQjVHSnZxZkprN2hTamVHeHdQQXQwbGo1dDBOY1BOY3ltWFI4TEdvenlKUDRlendJblQ5eDlFWVZPL25LcDgwTWZYVjVRRjQyL0s2UFFRY2xraTAraUlpT241eXlpa09iSjRYU04vMisvOFN5NDl2RE91U2s4MzhrU3RzM1RiN2U1T282WXpwTFN6T0dZSjZYRW82Y2plZllaaVVLTm93TjdISlVzMjRqRDQyYTYvVEc5MWZUckl2bGozR2xQeFcvZy9KY05kb2h0elVkL2Q0SENOV25RQmEwcHU3dzYyNkJCbks2SjBnQ0N3V0N3NHI5WXoyTGJZZ0t0UFNrZVBscGx4YStHZ3hhU1VqM3MzQlYvcGJ5RTFwZk95dzNoZXNVdkZvWXJibGtNRllTcDdtaVpwSTdiSUdQSU82QWtNdEthS0QxWWo4Y1RoRlpjU1lLNzNKWklSakZTMEhJTlZJUVJyRVg3TDIrRE5LNGZiNVh1dFM2dFhNSnZDK3hpT1JjYW1aVlYwSG83WDY3WlBlTTlwMlgxeFprSEM2NFI1YVM5eGc4czJxQ0tRS3NsRlZXNlBRN0pBWm5md01PZUZMRGI0aXYxK3ppUWxDdCt1K3l1RGZyWmRPdmJEd2VjL3drQUFQLy82Q09xUXZFRUFBQT0=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: storefront
    creationTimestamp: '2026-06-01T11:29:06Z'
    labels: {createdAt: '1798521491', modifiedAt: '1798521488', name: web, owner: helm, status: pending-upgrade, version: '2'}
  data: {release: SDRzSUFBQUFBQUFDLzRSVFRaT2pOaEQ5SzVSeXhSN0Fnek9vS2dmalhSTjJaKzNzN01RWTRsUktpRGFXUndnVmtqK24vTjlUWXVMUEhKYVRudFR2ZGIrbSt4MEpVZ0hDYUFzNXNoRVRpeHJoZDdSZ2pkTC9GQ0I1dlljQ1llUTVYci9qZWgwdmVIVjg3RDVoNTlmdTQyUHc1QVd1NjJmSVJwejhqQkIwZlRkNGRQM0FlVEtFQWpqb05yUUZpalpNYWxZTGhORWZEVWpTTUZGYWExazJwQUJrSTZXSlhpdUVrUVJSTUZGMlRrOUhHOUVsYWJRcHV3Sk5DcUtKT2QvNDJrQ2pQclM5cnROMWtJMklaTlB6NWNZek1yeW1id2lMTmVjMjBsQkpUalFvaFA4NmE1MHZINXp1bmxUY0ZONW1RK2tzbE5OcXVxY2UzK1NydWt4bjRaYnVBKy9iZDltUXhIK2JzUEJ6Tmd0VjN1TTZTM3huV0xtOGlFWnY2ZXhsT1Nuck1vNTJ5N1NhS25xb3Y4YkRRUmxIb3kzOVZKZUZOMlZETmlqemFxU3oxenM4RzIvVFpNd25MSFN5MmRoNVRsSnZ2T0xMOUxzODBHaTZhblYvLzhKcHRKT3BOenBNMkdCbnVOU2JxaXdaTzNrdjdoc2NEME9kemw1VzVQTmREY05CNjJQQ3dsNld4Ri9qWWVoa2lidk5vNUdUdlo3cXZQUFI4c0psWHZtYklobzVKQW5XOUZDWDBIUE9tbmswWWxteU8xemkvKzgzSG9ZWER4K2FxOXp6blRUaDYyejI1WnFyNDRqck5DbE1IL1paVWtqYWU5bkRENTlETk5JMDJ2SG5Yc0hUVmIxL1hnM1czd2JYT2YxbG52elpiM01QNnQvUThXOGJiUWhmbTUvK01RV0tMcUVpSjdSZy9QUjB0RkZGQkZ1QTBnaWpUcWN6Rjc5WVArcDFRd0ZiVzhnZjdrZGxMaTREaHkwaXBYcll1SFB4eGtTQnJVL3QybFFnOUZ5Y1JoalBoV1Z4a2dOWDdkRXlwRmJiSURPUU4wQkpZbEpyVUxxejZQY0RRdVpDU2FBdHR3SEpHU1VLVzY2QkNqaFFYVGYvNlZaRTArWHpkYWJiWENjcnAvRHJBdHRZSVdwTnpPb3FiTDBmVDlmOFZ2RlcwN0xPeFptUDFrSVRKcUM1eEhjc1ZwRVNzTlZBeVpSdTlsM1lrVXB5ZU5oQ2p0c3R2a2gvdElOSU9SZlh5KzdaNk55YmRuM1B6VUhIZndNQUFQLy9sVFkzRy9rRUFBQT0=}
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:29:03Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:29:03Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:29:03Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-7d8767f6d7" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5677d8d76
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:29:03Z'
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
    creationTimestamp: '2026-06-01T11:29:06Z'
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
    name: web-7d8767f6d7-tct7g
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:29:06Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:29:06Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:29:06Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:29:07Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:29:07Z'}
    podIP: 198.18.0.79
    startTime: '2026-06-01T11:29:06Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:29:06Z'}
      ready: true
      restartCount: 0
      image: registry.example/web:2.0.0
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {creationTimestamp: '2026-06-01T11:29:09Z', generation: 1, name: storefront, namespace: storefront}
  spec: {releaseName: web, timeout: 45m}
variants:
  timeout-passed:
    about: That time is over, and Flux is the one to retry.
    ask: why-stuck release storefront/storefront
    at: '2026-12-29T06:05:06Z'
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata: {creationTimestamp: '2026-12-29T05:18:08Z'}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata: {creationTimestamp: '2026-12-29T05:18:11Z'}
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-12-29T05:18:08Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:18:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:18:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-7d8767f6d7" has successfully progressed.}
      ReplicaSet storefront/web-5677d8d76:
        metadata: {creationTimestamp: '2026-12-29T05:18:08Z'}
      ReplicaSet storefront/web-7d8767f6d7:
        metadata: {creationTimestamp: '2026-12-29T05:18:11Z'}
      Pod storefront/web-7d8767f6d7-tct7g:
        metadata: {creationTimestamp: '2026-12-29T05:18:11Z'}
        status:
          conditions:
          - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:18:11Z'}
          - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:18:11Z'}
          - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:18:12Z'}
          - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:18:12Z'}
          startTime: '2026-12-29T05:18:11Z'
          containerStatuses:
          - name: app
            state:
              running: {startedAt: '2026-12-29T05:18:11Z'}
            ready: true
            restartCount: 0
            image: registry.example/web:2.0.0
      HelmRelease storefront/storefront:
        metadata: {creationTimestamp: '2026-12-29T05:18:14Z'}
    expect:
      verdict: stuck
      cause: helm-release-pending
      culprit: Secret storefront/sh.helm.release.v1.web.v2
      certainty: confirmed
      plan: helm-unlock
      steps: [patch Secret storefront/sh.helm.release.v1.web.v2]
      says: [flux reconcile helmrelease storefront]
      never_says: [helm rollback]
