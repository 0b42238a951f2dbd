about: A young run waits for its migration.
ask: why-stuck release test-e0d1e3/web
expect: {verdict: progressing, look_alike_of: helm-release-pending}
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: test-e0d1e3
    creationTimestamp: '2026-06-01T10:59:08Z'
    labels: {modifiedAt: '1798521469', name: web, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSVVhYT2pOaFQ5SzR6NmloMkI2NlRSVEIrTXMxQjJrM2lhelpxUHV0TVJRc0Z5aEtSQnNyR2Q4WC92aU5UNG8wL0xrNDY0OTV4N0wrZnlBUVN1S1VDZ3BRVndBUk52RXFBUDhNWWFiZjRwcWVKeVIwdUFnQS85MjRIbkQvejdWemhHM2gzNjlYNzQyL2p1YnVSNThEWUhMdUQ0SnhOS3lxbnBRanVnU2NPVVlWSUFCR0toRGViY0liSldOZ2k0UUJ0czFob2cwRXNjWEVDV3VERzIzSm9hWEdLRDdmbWludzF0OUNlbk40UkRDRnlBRlp2M2x4dmYwbkJKM2dFU2E4NWRZR2l0T0RaVUEvUlh6OVZmM3NEaER0ZmNGdHlwZ1N3TjFMeWU3NGpQTjhWS1Zsa2F0R1IzN3ovOXFScWNqTjluTFBpU3A0RXVSdHpreVJoT2E0K1hVZmllcFMvTFdTV3JPTm91czNxdXlWNStpNmVUS283Q2xqeklxdlRuYk1vbVZWR0hKbis5d3Vsem15WFBmTVlDbUtmUDhESDUwZVlQSVg5cTFaNUU4MVhIKzhkWFRxS3R5dnh3UDJPVHJjMGwvbHpueVRNc1J2R3R4ZkUwTUZuNnNzSmZybXFZVHJvK1ppd1k1VW44TFo0R01FKzh0b2hDbUw4ZTY3enFvOHNMbGtVOTNwUlJDSEZ5dnlaN1dkRVI3RG1MS0dSNXN0MmY0di9mYnp3TlRqMThjcTRLZnd5emhLL3o5T3Q1cm9ramJyS2t0SFBZNVVtcHlPaGxSNytQT1kxQ1E2SXRmeHlWUEZ2SjdlTnFzbjZhbkd1T2wwWHk0N2JUbnNqZndlRnZGMnd3WDl1UC91a0NUWmEweGtmMHh2angxY0VGTlJic2pXb0RFQmdNQmd2eGkvTmRyaHRDa2RQUzR1YmFLZ3R4TWh4eXNGTDZadU10eERzVEpYSWVPaS9YVkppRk9Gb1lMWVRqY0Z4UXJydWpZNU02Ym91c0lTK0FWdGhLRzZyTmdNTFNvNk9GMElxU0xyZWhpak9DTlhJOEN6WGxsQmpaL01kYlkwT1dqK2RLbDFySFZvN2g1d1Yyc1VKSWcrM0thdVI4SEk3WC9KTHhrdE54K3VMc1E2UXdtQW5hbk9JSERxdHhSWkhUMElwcDAreUdkSXZ0YitDbXBRWHF0dmhFL1RrT3JOUkNuQys3NTRKK050MzY5c01CaDM4REFBRC8vOW5CK0FqeEJBQUE=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: test-e0d1e3
    creationTimestamp: '2026-06-01T10:59:09Z'
    labels: {modifiedAt: '1798521469', name: web, owner: helm, status: pending-upgrade, version: '2'}
  data: {release: SDRzSUFBQUFBQUFDLzZSV1czUGFPaEQrS3g2ZFZ5QysxQ1I0cGcrWXhDNXBBZzBrK0hMb2RHUloyQUpaMHRneXQwNysreG1aUUVqYVRqTnplRUpyN2JmZjdyZGE2U2Rnc01EQUFSdWNnQllnYk1HQjh4TXNTRm5KSHlrV2xPOXdDaHhnNm1hM2JaaHRzL2VvMjQ1eDZYenFkYTdzeTB2TE1QUnVERnFBd3I4NDJIcm5rM1haTmE2NlY3WnlTREhGc3RuYUxDcFVFaUVKWjhBQjMwb3NZRWxZcHRVaUsyR0tRUXRVRXNxNkFnNFFtS1dFWmUzanArY1dRRGtzcGFKZFlBbFRLS0g2L3lhdk5TNnJBN2JaMFRzNmFBRW95T3hrWEpzS2huSzBBZzZyS1cwQmlRdEJvY1FWY1A0OVlaMk1GM3BuQnd1cWlEZlJRQlM2WWxiTWRzaWs2MlRKc3loME4yalhNKzhmUkFrRGV6VW03azBjdWxWaVVSa0h0ajRvREpyNjNpb0tKL2s0NDluUTMrWlJNYXZRbm44ZER2clowUGMyNkpwbnFUa2pBOUxQa3NLVDhlTzdkVGphUk1HSWpvbXJ4K0ZJdnd1ZU52RzFSKzgzWW8vODJiTEIvWEpMa2I4VmtlbnR4NlMvVmI3SW5GVnhNTklUYTloVjYrSEFsVkU0V2NLYmR4d0cvU2FQTVhHdE9CaCtIUTVjUFE2TVRlSjdldng0NVBrdWo4YlB6WlBDWHFlK3A4T2dWNk05ejdDbG56QVQzeU54c04yLzd2ODEzK0hBZmMzaGdMbE1URnVQQWxySDRlMjVyeHo2VkVaQnF1cXdpNE5VSUd1eXcxT2JZdCtUeU4vU095dWwwWkx2N3BiOStyNS9IdFBPaytDcDI4VHU4OC9ndWZVYnBZMi9LVjE0ZW1SbTYzUjU4eFdhdEk2dmVUWXRldVJYaGIwNktYcDZGRTVFWXRxbkRLQS9xNUtwdlllREhrL01YamttN2dZVlR6SU5YWVlLYnhVLzhET21ob2l0Mnp6MW41UWFkUlFZRkZsdUhwbFAzZUdYQ1VYV2c0d2YzZFY5OExRZnNORW1EdTRiaGFQQ1cwS3pWOFNyclVnQ3FvOUpmNlBzcVQ5VEZWSjRwMDZJdzBrZSs1NGVQZklQS1pZRVZQSFVHNTZEZm9Zc2wwYm5IV1QyNnRUM1JLSnFkbWEvbTdvaUNUeW11aG9WTXdiRGtZN1lxbzdEUEU5Q3Q0cW52Ung5NlhmdnA1ODJCMjR2WEY1T2d1ck1rMTExdVRYSkVaczhKT1pXUk5hcU83eXhhVnJNZG9QczgyZncvTDBGMXBEVzZqZ2Z6bmVGY2x6QTQycEI2UEhUY3dzVWtKRUZyaVJ3UUx2ZG5yTi90Q212UzRRZGJZT1RpL2REWU01ZVI0bWpRU0dxaTdVeFp5dkNVa2U3YmdaaWdabWNzK053Y3VaTTB5aE1NSzJhdjVweWFyRFZTalhnbTBVbG9Bb3RjU1hiV0U4TmJNMVpKVEJxZkVzc0tFR3djalJETFN0TU1aSzhmTUV0b0VUNTNYbWt0N0dPcVJ5M254TnM5akxHSlZSRHVYSzBuODlITTMyTCtCWlQwMDdrMUE5eEppRmh1SHpkMzlaSUFUUHNhQ1hPU0NYTFhRZHZZU0VvdnRqZ3hHbm04eXYwb1J4UWlEa0RMWkJ6dm5vemtRdVNsVkNxKzBIVkd6amdscXR4TDZETUQ3UC80amNuK1V6ZmMra1NWYTB6N1c1NThrNjA4M29jS09hWUZwMHF2MURFSEUyVStIZ3R2VXI1UXZGRGNpWVFyZmhpY1VjS0loMU4vNGhHdnhmakxPai9FVVJoR1grUTQyQW9jU1ZoS2I5eFN0RE8wVVo0alV2UUFuaU5tVlJLZ2JPYWdPOHZ6NFN5WnVxR2JqeHgrZ1BLUDd3WHJycEdWNyswTHkzMVhrQmNVVHJ0VnlybnNGSk5NS2taSXl4VFYvamhVZkZES0Rxa3VieEJnaGU4eEcybFVCdVZ1SkVQZkc4bXd2SCtOMXZnSkUwei9FL2FnT2YvQWdBQS8vOEYyaUh0SVFrQUFBPT0=}
  type: helm.sh/release.v1
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: migrate
    namespace: test-e0d1e3
    generation: 1
    creationTimestamp: '2026-06-01T10:59:09Z'
    labels: {app: migrate, batch.kubernetes.io/controller-uid: bdf91b1a-72f9-443e-a3b2-75a58d78479a, batch.kubernetes.io/job-name: migrate,
      controller-uid: bdf91b1a-72f9-443e-a3b2-75a58d78479a, job-name: migrate}
    annotations: {helm.sh/hook: pre-upgrade}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 0
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: bdf91b1a-72f9-443e-a3b2-75a58d78479a}
    manualSelector: false
    template:
      metadata:
        labels: {app: migrate, batch.kubernetes.io/controller-uid: bdf91b1a-72f9-443e-a3b2-75a58d78479a, batch.kubernetes.io/job-name: migrate,
          controller-uid: bdf91b1a-72f9-443e-a3b2-75a58d78479a, job-name: migrate}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Never
    completionMode: NonIndexed
    suspend: false
    podReplacementPolicy: TerminatingOrFailed
  status:
    startTime: '2026-06-01T10:59:09Z'
    active: 1
    terminating: 0
    uncountedTerminatedPods: {}
    ready: 0
- apiVersion: v1
  kind: Pod
  metadata:
    name: migrate-ddkl9
    namespace: test-e0d1e3
    generation: 1
    creationTimestamp: '2026-06-01T10:59:09Z'
    labels: {app: migrate, batch.kubernetes.io/controller-uid: bdf91b1a-72f9-443e-a3b2-75a58d78479a, batch.kubernetes.io/job-name: migrate,
      controller-uid: bdf91b1a-72f9-443e-a3b2-75a58d78479a, job-name: migrate}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: migrate, controller: true}
    finalizers: [batch.kubernetes.io/job-tracking]
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Never
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
    podIP: 198.18.0.71
    startTime: '2026-06-01T10:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T10:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: test-e0d1e3
    generation: 1
    creationTimestamp: '2026-06-01T10:59:08Z'
    labels: {app: web, app.kubernetes.io/managed-by: Helm}
    annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: test-e0d1e3}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-5677d8d76" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5677d8d76
    namespace: test-e0d1e3
    generation: 1
    creationTimestamp: '2026-06-01T10:59:09Z'
    labels: {app: web, pod-template-hash: 5677d8d76}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1',
      meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: test-e0d1e3}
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
    name: web-5677d8d76-trkqc
    namespace: test-e0d1e3
    generation: 1
    creationTimestamp: '2026-06-01T10:59:09Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T10:59:09Z'}
    podIP: 198.18.0.70
    startTime: '2026-06-01T10:59:09Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T10:59:09Z'}
      ready: true
      restartCount: 0
      image: registry.example/web:1.0.0
variants:
  hook-deleted:
    about: Its latest hook is young, and has been deleted.
    ask: why-stuck release storefront/web
    remove: [Secret test-e0d1e3/sh.helm.release.v1.web.v1, Secret test-e0d1e3/sh.helm.release.v1.web.v2, Job test-e0d1e3/migrate,
      Pod test-e0d1e3/migrate-ddkl9, Deployment test-e0d1e3/web, ReplicaSet test-e0d1e3/web-5677d8d76, Pod test-e0d1e3/web-5677d8d76-trkqc]
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v1
        namespace: storefront
        creationTimestamp: '2026-06-01T11:58:08Z'
        labels: {modifiedAt: '1798521469', name: web, owner: helm, status: deployed, version: '1'}
      data: {release: SDRzSUFBQUFBQUFDLzVSVVhYT2pOaFQ5SzR6NmloMkI2NlRSVEIrTXMxQjJrM2lhelpxUHV0TVJRc0Z5aEtSQnNyR2Q4WC92aU5UNG8wL0xrNDY0OTV4N0wrZnlBUVN1S1VDZ3BRVndBUk52RXFBUDhNWWFiZjRwcWVKeVIwdUFnQS85MjRIbkQvejdWemhHM2gzNjlYNzQyL2p1YnVSNThEWUhMdUQ0SnhOS3lxbnBRanVnU2NPVVlWSUFCR0toRGViY0liSldOZ2k0UUJ0czFob2cwRXNjWEVDV3VERzIzSm9hWEdLRDdmbWludzF0OUNlbk40UkRDRnlBRlp2M2x4dmYwbkJKM2dFU2E4NWRZR2l0T0RaVUEvUlh6OVZmM3NEaER0ZmNGdHlwZ1N3TjFMeWU3NGpQTjhWS1Zsa2F0R1IzN3ovOXFScWNqTjluTFBpU3A0RXVSdHpreVJoT2E0K1hVZmllcFMvTFdTV3JPTm91czNxdXlWNStpNmVUS283Q2xqeklxdlRuYk1vbVZWR0hKbis5d3Vsem15WFBmTVlDbUtmUDhESDUwZVlQSVg5cTFaNUU4MVhIKzhkWFRxS3R5dnh3UDJPVHJjMGwvbHpueVRNc1J2R3R4ZkUwTUZuNnNzSmZybXFZVHJvK1ppd1k1VW44TFo0R01FKzh0b2hDbUw4ZTY3enFvOHNMbGtVOTNwUlJDSEZ5dnlaN1dkRVI3RG1MS0dSNXN0MmY0di9mYnp3TlRqMThjcTRLZnd5emhLL3o5T3Q1cm9ramJyS2t0SFBZNVVtcHlPaGxSNytQT1kxQ1E2SXRmeHlWUEZ2SjdlTnFzbjZhbkd1T2wwWHk0N2JUbnNqZndlRnZGMnd3WDl1UC91a0NUWmEweGtmMHh2angxY0VGTlJic2pXb0RFQmdNQmd2eGkvTmRyaHRDa2RQUzR1YmFLZ3R4TWh4eXNGTDZadU10eERzVEpYSWVPaS9YVkppRk9Gb1lMWVRqY0Z4UXJydWpZNU02Ym91c0lTK0FWdGhLRzZyTmdNTFNvNk9GMElxU0xyZWhpak9DTlhJOEN6WGxsQmpaL01kYlkwT1dqK2RLbDFySFZvN2g1d1Yyc1VKSWcrM0thdVI4SEk3WC9KTHhrdE54K3VMc1E2UXdtQW5hbk9JSERxdHhSWkhUMElwcDAreUdkSXZ0YitDbXBRWHF0dmhFL1RrT3JOUkNuQys3NTRKK050MzY5c01CaDM4REFBRC8vOW5CK0FqeEJBQUE=}
      type: helm.sh/release.v1
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v2
        namespace: storefront
        creationTimestamp: '2026-06-01T11:58:09Z'
        labels: {modifiedAt: '1798521469', name: web, owner: helm, status: pending-upgrade, version: '2'}
      data: {release: SDRzSUFIOUNNMnNFLzZWV1czUGFPaEQrS3g2ZjF3UHhwU2FGbVQ0QUNaUTBseVkwR1B2UTZjaXl3QVpKOXRneWhHVDYzN3NyTUNHMDB6d2NYdkRxc3Z2dGZxdFBlakVsRWN6c0dPYUdSZWEvaHBuS2VRYm1pemxQaTFMOWlGbk9zeTJMY1lWak9hMkc3VFNjOWpmTDY5am5uUS90NWtmdi9OeTFiYXNWNG1aTy9yTGxBMjd4Ykwwd1pweXBuVmZjRjdPU0ZtbXUwa3hpb0s4RnkwbVJ5b1ZSNVl1Q3hBelhsSXFvcXNUcG5Na1lKaHYxNUUrWXBRa3BsTVl0bUNJeFVVUWJKOG10V1ZIdVl6aE5xMm1oWDVLbms5Zmh0V09pTzU3UkZUaVFGZWRnS1NaeVRoVEQ2UCs5SENwMkdENnptbHNpdU01a0Y5a01wcjE4SWlaYjZ2QjF0TXdXWUcvb3R1M2MzT2NGOGIzVlhkcTdES2U5TW5LNUNuM1A2Z3VieDhQQktwZytKSGVMYkRFYVBpV0JtSlQwT2ZzeTZuZkJIbXpvUmJhSW5VbmFUN3VMU0F4VStPM0VudDV1QXYrV2cyOHJuTjVhMS83akpyd1k4SnROL2t5SGs2WDIrL21LMCtGVEhqaUQ1N3UwKzRTK3FETXBRLy9XaXR4UkMrMVJ2NmNBeDVKY25tQUFISmdIK0hkRGZ3UzRJSTV2YjZMaHdBSXNlNXduZVNEMmZpK0poTGVHL0N6aXR5dklhY0ZjYTdjZTVtRi9HdnBQenhxZlh2OTd2dURqTlllZHoyWGtlRmJnOHlxY1hoM3ZWYU1oVjRFZll4MjJvUi9uMUgzWXNySEgyWENnSUhkKzdjWThXR2JiNjJXM3V1bENyUTh4dlNUeUgxdTYxdDNzRTNiQ245aTIzMmRiREt6QVdhemo1ZVVYNGdCQ1lHNHMydW52TEErcVNMUXRxSFlPMlJ5eUlNTkpHWTI5WjlKdlo1SFRMaUNURFJXUEtwNzJKQldEVlhpUEhWS2p0ZlBRdlVyaTRTTXlVZ1cremFuYlN3SUhNdm44QU4vMzBDbTkxWTMvK055WHQ1dlF2OUVzQjJLd0pFNWJoS3VuUFBLNUJkMndRZmJqNFFTcmhQNE8zUkJDVjRiQVhsQ3ovQTVyNEE5eFdob25yQVU4UEtnN0dlekFhVmZRRFhtRUorUm8vSHJjQXl3RGlaMU54VVFTNkdJcVY4Qndra1J3V3NKeE82R2Z1NjJiOFFlTnRXYXVQZzNZbmJzT2hnN0NUbmNmRWlvZjdpTUhPdDVkdFVhWEhvOGhabi94Q2RqOURrZDdUWGlsei9YK3FKYzBZUUsxWTIvUFUzNllSbUVRUktaelZxTFVtSTFHWXliL01jWlpWVkRXTVVCQXowNGxZU1pmNWFWamtEd3Z6OWIyVEs1U0dYZU1DNjJ0Z2trMWs3VnFkV2JTTURpSkdDLzFwNEdidEcrY1FEbDdZNVE1d2RBZ1RhckJyTmhtN2t5V09hTjZMNmdvVHlrcE93YUVOSXdTTkplcXJOajdGVVRSNVBvNDB0dFlkU3IxOHIyczdrMVlLMlVHa2d4eUNnRmVmbUlFL0wzQmpnUEgrQUZFRFE2bmFDWVZTU1dvNzhGcncwZ0ZXVUJLQlZ1a3BTcTJUZlpFUUgzWkdaUzNvMFc3amxTWEF3TE1KR3B2a21XckU0a1dLZHdmU3Q4ZldITms3U3JUOTF4T1ZJTG1XOVplai9ZeDBjY2NSbGkySXhMQjNRbDd4NFhaWVUwWUY4MHlPVU9BSFNNdldIMTE0ZlNPMHozUWV1Q3Z2RWFFcnJMNS9Eb1ZxZW9ZRnU1NWo2dy9zM0lVOVA4d2d3emJUWTBEV2ExVDByenNCZ3JvVDdpZnYyYlFqOXVPY2N2Z0lrYkc0RjhxVFpsNVZCVVRENlorU2hRVnZnZGU4TzR2NExud2craHo5OXM3eExPYUgxdDJ5enIzemwzOXZLQVp0c3pyRG95Vko2VFVENTJIU2twNFB1aDdmdmNPK1pFanNIUjN2NXNSbTJkQUVaTFZvQVhUTFc1KzM2bkY0YUhnZ0Vka1RoT0ZmWFIwQk0yZnZ3Qkhtd0dZVmdrQUFBPT0=}
      type: helm.sh/release.v1
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:58:08Z'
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:58:09Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:58:09Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-5677d8d76" has successfully progressed.}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-5677d8d76
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:58:09Z'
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
        name: web-5677d8d76-trkqc
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:58:09Z'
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
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:58:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:58:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:58:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:58:09Z'}
        podIP: 198.18.0.70
        startTime: '2026-06-01T11:58:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:58:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/web:1.0.0
    expect: {verdict: progressing, look_alike_of: helm-release-pending}
  silent-since:
    about: Nothing has happened since that hook.
    ask: why-stuck release storefront/web
    at: '2026-12-29T05:29:41Z'
    remove: [Secret test-e0d1e3/sh.helm.release.v1.web.v1, Secret test-e0d1e3/sh.helm.release.v1.web.v2, Job test-e0d1e3/migrate,
      Pod test-e0d1e3/migrate-ddkl9, Deployment test-e0d1e3/web, ReplicaSet test-e0d1e3/web-5677d8d76, Pod test-e0d1e3/web-5677d8d76-trkqc]
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v1
        namespace: storefront
        creationTimestamp: '2026-12-29T05:17:49Z'
        labels: {modifiedAt: '1798521469', name: web, owner: helm, status: deployed, version: '1'}
      data: {release: SDRzSUFBQUFBQUFDLzVSVVhYT2pOaFQ5SzR6NmloMkI2NlRSVEIrTXMxQjJrM2lhelpxUHV0TVJRc0Z5aEtSQnNyR2Q4WC92aU5UNG8wL0xrNDY0OTV4N0wrZnlBUVN1S1VDZ3BRVndBUk52RXFBUDhNWWFiZjRwcWVKeVIwdUFnQS85MjRIbkQvejdWemhHM2gzNjlYNzQyL2p1YnVSNThEWUhMdUQ0SnhOS3lxbnBRanVnU2NPVVlWSUFCR0toRGViY0liSldOZ2k0UUJ0czFob2cwRXNjWEVDV3VERzIzSm9hWEdLRDdmbWludzF0OUNlbk40UkRDRnlBRlp2M2x4dmYwbkJKM2dFU2E4NWRZR2l0T0RaVUEvUlh6OVZmM3NEaER0ZmNGdHlwZ1N3TjFMeWU3NGpQTjhWS1Zsa2F0R1IzN3ovOXFScWNqTjluTFBpU3A0RXVSdHpreVJoT2E0K1hVZmllcFMvTFdTV3JPTm91czNxdXlWNStpNmVUS283Q2xqeklxdlRuYk1vbVZWR0hKbis5d3Vsem15WFBmTVlDbUtmUDhESDUwZVlQSVg5cTFaNUU4MVhIKzhkWFRxS3R5dnh3UDJPVHJjMGwvbHpueVRNc1J2R3R4ZkUwTUZuNnNzSmZybXFZVHJvK1ppd1k1VW44TFo0R01FKzh0b2hDbUw4ZTY3enFvOHNMbGtVOTNwUlJDSEZ5dnlaN1dkRVI3RG1MS0dSNXN0MmY0di9mYnp3TlRqMThjcTRLZnd5emhLL3o5T3Q1cm9ramJyS2t0SFBZNVVtcHlPaGxSNytQT1kxQ1E2SXRmeHlWUEZ2SjdlTnFzbjZhbkd1T2wwWHk0N2JUbnNqZndlRnZGMnd3WDl1UC91a0NUWmEweGtmMHh2angxY0VGTlJic2pXb0RFQmdNQmd2eGkvTmRyaHRDa2RQUzR1YmFLZ3R4TWh4eXNGTDZadU10eERzVEpYSWVPaS9YVkppRk9Gb1lMWVRqY0Z4UXJydWpZNU02Ym91c0lTK0FWdGhLRzZyTmdNTFNvNk9GMElxU0xyZWhpak9DTlhJOEN6WGxsQmpaL01kYlkwT1dqK2RLbDFySFZvN2g1d1Yyc1VKSWcrM0thdVI4SEk3WC9KTHhrdE54K3VMc1E2UXdtQW5hbk9JSERxdHhSWkhUMElwcDAreUdkSXZ0YitDbXBRWHF0dmhFL1RrT3JOUkNuQys3NTRKK050MzY5c01CaDM4REFBRC8vOW5CK0FqeEJBQUE=}
      type: helm.sh/release.v1
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v2
        namespace: storefront
        creationTimestamp: '2026-12-29T05:17:50Z'
        labels: {modifiedAt: '1798521469', name: web, owner: helm, status: pending-upgrade, version: '2'}
      data: {release: SDRzSUFIOUNNMnNFLzZWV1czUGFPaEQrS3g2ZjF3UHhwU2FGbVQ0QUNaUTBseVkwR1B2UTZjaXl3QVpKOXRneWhHVDYzN3NyTUNHMDB6d2NYdkRxc3Z2dGZxdFBlakVsRWN6c0dPYUdSZWEvaHBuS2VRYm1pemxQaTFMOWlGbk9zeTJMY1lWak9hMkc3VFNjOWpmTDY5am5uUS90NWtmdi9OeTFiYXNWNG1aTy9yTGxBMjd4Ykwwd1pweXBuVmZjRjdPU0ZtbXUwa3hpb0s4RnkwbVJ5b1ZSNVl1Q3hBelhsSXFvcXNUcG5Na1lKaHYxNUUrWXBRa3BsTVl0bUNJeFVVUWJKOG10V1ZIdVl6aE5xMm1oWDVLbms5Zmh0V09pTzU3UkZUaVFGZWRnS1NaeVRoVEQ2UCs5SENwMkdENnptbHNpdU01a0Y5a01wcjE4SWlaYjZ2QjF0TXdXWUcvb3R1M2MzT2NGOGIzVlhkcTdES2U5TW5LNUNuM1A2Z3VieDhQQktwZytKSGVMYkRFYVBpV0JtSlQwT2ZzeTZuZkJIbXpvUmJhSW5VbmFUN3VMU0F4VStPM0VudDV1QXYrV2cyOHJuTjVhMS83akpyd1k4SnROL2t5SGs2WDIrL21LMCtGVEhqaUQ1N3UwKzRTK3FETXBRLy9XaXR4UkMrMVJ2NmNBeDVKY25tQUFISmdIK0hkRGZ3UzRJSTV2YjZMaHdBSXNlNXduZVNEMmZpK0poTGVHL0N6aXR5dklhY0ZjYTdjZTVtRi9HdnBQenhxZlh2OTd2dURqTlllZHoyWGtlRmJnOHlxY1hoM3ZWYU1oVjRFZll4MjJvUi9uMUgzWXNySEgyWENnSUhkKzdjWThXR2JiNjJXM3V1bENyUTh4dlNUeUgxdTYxdDNzRTNiQ245aTIzMmRiREt6QVdhemo1ZVVYNGdCQ1lHNHMydW52TEErcVNMUXRxSFlPMlJ5eUlNTkpHWTI5WjlKdlo1SFRMaUNURFJXUEtwNzJKQldEVlhpUEhWS2p0ZlBRdlVyaTRTTXlVZ1cremFuYlN3SUhNdm44QU4vMzBDbTkxWTMvK055WHQ1dlF2OUVzQjJLd0pFNWJoS3VuUFBLNUJkMndRZmJqNFFTcmhQNE8zUkJDVjRiQVhsQ3ovQTVyNEE5eFdob25yQVU4UEtnN0dlekFhVmZRRFhtRUorUm8vSHJjQXl3RGlaMU54VVFTNkdJcVY4Qndra1J3V3NKeE82R2Z1NjJiOFFlTnRXYXVQZzNZbmJzT2hnN0NUbmNmRWlvZjdpTUhPdDVkdFVhWEhvOGhabi94Q2RqOURrZDdUWGlsei9YK3FKYzBZUUsxWTIvUFUzNllSbUVRUktaelZxTFVtSTFHWXliL01jWlpWVkRXTVVCQXowNGxZU1pmNWFWamtEd3Z6OWIyVEs1U0dYZU1DNjJ0Z2trMWs3VnFkV2JTTURpSkdDLzFwNEdidEcrY1FEbDdZNVE1d2RBZ1RhckJyTmhtN2t5V09hTjZMNmdvVHlrcE93YUVOSXdTTkplcXJOajdGVVRSNVBvNDB0dFlkU3IxOHIyczdrMVlLMlVHa2d4eUNnRmVmbUlFL0wzQmpnUEgrQUZFRFE2bmFDWVZTU1dvNzhGcncwZ0ZXVUJLQlZ1a3BTcTJUZlpFUUgzWkdaUzNvMFc3amxTWEF3TE1KR3B2a21XckU0a1dLZHdmU3Q4ZldITms3U3JUOTF4T1ZJTG1XOVplai9ZeDBjY2NSbGkySXhMQjNRbDd4NFhaWVUwWUY4MHlPVU9BSFNNdldIMTE0ZlNPMHozUWV1Q3Z2RWFFcnJMNS9Eb1ZxZW9ZRnU1NWo2dy9zM0lVOVA4d2d3emJUWTBEV2ExVDByenNCZ3JvVDdpZnYyYlFqOXVPY2N2Z0lrYkc0RjhxVFpsNVZCVVRENlorU2hRVnZnZGU4TzR2NExud2craHo5OXM3eExPYUgxdDJ5enIzemwzOXZLQVp0c3pyRG95Vko2VFVENTJIU2twNFB1aDdmdmNPK1pFanNIUjN2NXNSbTJkQUVaTFZvQVhUTFc1KzM2bkY0YUhnZ0Vka1RoT0ZmWFIwQk0yZnZ3Qkhtd0dZVmdrQUFBPT0=}
      type: helm.sh/release.v1
    - apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-12-29T05:17:49Z'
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
        - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:17:50Z', reason: MinimumReplicasAvailable,
          message: Deployment has minimum availability.}
        - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:17:50Z', reason: NewReplicaSetAvailable,
          message: ReplicaSet "web-5677d8d76" has successfully progressed.}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata:
        name: web-5677d8d76
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-12-29T05:17:50Z'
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
        name: web-5677d8d76-trkqc
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-12-29T05:17:50Z'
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
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:17:50Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:17:50Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:17:50Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:17:50Z'}
        podIP: 198.18.0.70
        startTime: '2026-12-29T05:17:50Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-12-29T05:17:50Z'}
          ready: true
          restartCount: 0
          image: registry.example/web:1.0.0
    expect:
      verdict: stuck
      cause: helm-release-pending
      culprit: Secret storefront/sh.helm.release.v1.web.v2
      certainty: confirmed
      plan: helm-unlock
      steps: [patch Secret storefront/sh.helm.release.v1.web.v2]
