about: An upgrade blocked by a killed run succeeds after the fix.
ask: why-stuck release storefront/web
expect:
  verdict: stuck
  cause: helm-release-pending
  culprit: Secret storefront/sh.helm.release.v1.web.v2
  certainty: likely
  plan: helm-unlock
  steps: [patch Secret storefront/sh.helm.release.v1.web.v2]
at: '2026-12-29T05:29:05Z'
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-12-29T05:17:11Z'
    labels: {modifiedAt: '1798521431', name: web, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVTVVcyL2lPQlRIdjBya2ZRWHFKQ1JUTE8wRFlZWnNabHJRZHJxRVpGbU5ITWNFVThlMlluT3QrdDFYVHBkYjUyRTFLQTgrMWptL2MrSDQvd29FcmlsQVlFY0wwQUZNTENWQXIyREpHbTErbEZSeGVhQWxRTUNEWHRoMXZhNDNlSVlCY2o4aDErMzUvVUhnOThQN0hIUUF4Ny9tWDFKTkdxWU1rd0lna0FodE1PY09rYlhpMUZEUUFkcGdzOUVBZ1RQMHJRUElDamZHMWxkVGcwdHNzRDNmTkxDbGpYNW51ajNZZzZBRHNHS3o4K1hXc3hndXlRdEFZc041QnhoYUs0NE4xUUQ5ZldhZEwrOWc3NEJyYmd0dXM0RnNIcWxaUFRzUWoyK0x0YXl5ZWJRamg0SDMrS2RxY0JxOFRGbjBKWjlIdXZDNXlkTUFqbXFYbC9INEpacy9yYWFWckpKNHY4cnFtU1pIK1MwWkRhc2tIdS9JWjFtVjNveU4yTEFxNnJISm56L1k4OGt1U3lkOHlpS1l6eWZ3SVgzc1o4ZEpQUm1xSTRsbjY1Yjd4MWRPNHIzS3ZQRnh5b1o3RzB1OG1jN1RDU3o4SkxSMk1vcE1ObjlhNHk4ZmFoZ04yejZtTFBMek5QbVdqQ0tZcCs2dWlNY3dmejdWK2FHUE5pNWFGWFd3TGVNeHhPbGdRNDZ5b2o0OE00dDR6UEowZjd6NC85eHZNb291UGJ3ejE0VVh3Q3psbTN6KzlUcldKREUzV1ZyYU9Senl0RlRFZnpyUTd3R244ZGlRZU04Zi9KSm5hN2wvV0E4M2o4UHJuTUdxU1A4SzI5eEQrVHZvZ0ZxV2hyVi85YytMQ252aHAyRGd1bUVZNXVEdG53N1lZcjZ4Ky9HK01KcXNhSTF2clFzT1F1aDIyKzhaUXRSK2R0MlhqRjhJLzVNOGRQdHVHTno3dVYzVkdndTJwTm9BQkxyZDdrTDg1bnlYbTRaUTVPeG9jZmR4VHhmaXN1M0l3VXJwdTYyN0VDOU1sTWo1M0Q2a21ncXpFS2YzZ3hiQ2NUZ3VLTmZ0MGJGQkxkdGE5alhjR0ZwaG05cFFiYnJrbnZqTC9rSm9SVWtiMjFERkdjRWFPYTQxTmVXVUdObjh4NjJ4SWF1SDYweTN1VTZ0bk55dkMyeDloWkFHVzczUXlIbDlPMTN6VytJdDAzSE94ZGtma2NKZ0ptaHo4ZTg2ck1ZVlJVNURLNlpOYytqUlBiWWFkTGVqQldvbDVJSitId2RXYWlFVzRscHIzQTQ0VDZkVmovTjRXdjFSL1BDanBtWWxyVEJxamNIYnZ3RUFBUC8vUENHR3huWUZBQUE9}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: storefront
    creationTimestamp: '2026-12-29T05:17:13Z'
    labels: {createdAt: '1798521433', modifiedAt: '1798521431', name: web, owner: helm, status: pending-upgrade, version: '2'}
  data: {release: SDRzSUFBQUFBQUFDLzRSVWJYUGlOaEQrS3g3MUt4QmhZd0thNlFmTUhhN3ZFbWh6S2NZdW5SdFpGa1pFa2pXV2VER1ovUGVPblBLV2RpYU1QbWpGN3ZQc3JwL2RWeUN4b0FDQlBjMUFDekM1S2dGNkJTdFdhZk16cDRxWE5jMEJBaTUwKysydTIzYUh6OUJIM1h2VTdYYTgzdEQzZXYxQkNscUE0OC84M2M1OXZ6L29EV0RQK3VkVWs0b3B3MG9KRVBpOW9ncFhUQmJPVmhVVnppbG9BVzJ3MldxQWdLSXlaN0pvbi81NmF3R3l4cFd4ZVFwcWNJNE50dmViUW5hMDB1L1liZ2QySUdnQnJOajgvTGh6TFF3dnlRdEFjc3Q1Q3hncUZNZUdhb0QrT21PZEgrOWdwOGFDMjhRYk5wQXNBalVYODVxNGZKZHR5aUpaQkh0U0Q5M0hQMVNGWS85bHhvS3Y2U0xRbWNkTkd2dHdMTG84RHljdnllSnBQU3ZLSWdvUDYwVE1OVG1XMzZQeHFJakN5WjU4S1l2Y25iTXhHeFdabUpqMCtZTzltTzZUZU1wbkxJRHBZZ29mNHNkZWNweUs2VWdkU1RqZk5MaS9mZU1rUEtqRW5SeG5iSFN3c2NTZDZ6U2V3c3lMK3RhT3hvRkpGazhiL1BWRER1TlJVOGVNQlY0YVI5K2pjUURUdUx2UHdnbE1uMDk1ZnFpamlRdldtZkIzZVRpQk9CNXV5YkVzcUFmUG1GazRZV2w4T0Y3OC8xdHZOQTR1TmJ4amJqTFhoMG5NdCtuaTIzV3NpVUp1a2ppM2ZhalRPRmZFZTZycEQ1L1RjR0pJZU9BUFhzNlRUVmsvYkViYng5RTFwNy9PNGovN0RmZW8vQlcwZ0Noenc1cFAvWDhDSHd6NlBoejZ3MzRLM3Y1dWdSM21XNnVQZDhGb3NxWUMzMW9YT0FoaHQ5MmNad2hSYzZ6c1Y0eGZFRDRoNy92MzNyM3ZEVk1yVllFbFcxRnRBQUx0ZG5zcGYzRitsTnVLVU9Uc2FYYjNVYWRMZVZFN2NyQlMrbTdYWGNvWEpuUGtmR21tVkZCcGx2STBQMmdwSFlmampITGRYQjBiMUdCYnkwN0RqYUVWdHRTR2F0TW1BK0t0ZWt1cEZTVk5iRVVWWndScjVIU3RxU21ueEpUVnY3Z0NHN0ordUdhNjVUcVZjbksvVHJEeGxiSTAyTzROalp6WHQ5TXp2MFc4eFhTY2MzTDJSMHBwTUpPMHV2aTNIU1p3UVpGVDBZSnBVOVVkZXNCQ2NYcTNweGxxVnNnRityMGRXS21sWE1yclhlTzJ3TGs3emZZNHQ2ZlpQNHJYUHdVMTY5SXVTSzB4ZVBzbkFBRC8vK2xoUUpOK0JRQUE=}
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-12-29T05:17:11Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:17:12Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:17:11Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-7d8767f6d7" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5677d8d76
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-12-29T05:17:11Z'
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
    creationTimestamp: '2026-12-29T05:17:13Z'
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
    name: web-7d8767f6d7-shtfn
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-12-29T05:17:13Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:17:13Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:17:13Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:17:13Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:17:13Z'}
    podIP: 198.18.0.61
    startTime: '2026-12-29T05:17:13Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-12-29T05:17:13Z'}
      ready: true
      restartCount: 0
      image: registry.example/web:2.0.0
variants:
  helm-release-pending:
    ask: 'explain -n storefront ''Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress

      '''
    expect:
      verdict: stuck
      cause: helm-release-pending
      culprit: Secret storefront/sh.helm.release.v1.web.v2
      certainty: likely
      rows: [helm-release-pending]
      plan: helm-unlock
      steps: [patch Secret storefront/sh.helm.release.v1.web.v2]
  helm-release-pending-2:
    at: '2026-12-29T05:28:57Z'
    remove: [Pod storefront/web-7d8767f6d7-shtfn]
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata:
          creationTimestamp: '2026-12-29T05:17:05Z'
          labels: {modifiedAt: '1798521425'}
        data: {release: SDRzSUFBQUFBQUFDLzVSVTI1TGlOaEQ5RlpmeWFoaGhBbE9vS2crWVhSelB6a0psZG9LeFF5b2x5OElJZEN0TFhLZjQ5NVE4d1Z6eXRIN1NrYnZQNlc2ZjlnZVFXRkNBd0o3bXdBZE1MaFZBSDJESkttUC9LYWptNmtnTGdFQUFnMzZyRTdTQ3dUdnNvYzR6Z3IzMnIvMUJmL0Q4RElNTStJRGpuMHdvS0tlMkRxMkJJUlhUbGlrSkVJaWxzWmh6anlpaFhSRHdnYkhZYmcxQW9KRTQrNENzY0dWZHVZSmFYR0NMM2ZtdW54MnR6Q2RucHczYkVQZ0FhelpyTG5lQm8rR0tiQUNTVzg1OVlLblFIRnRxQVBxcjRXb3VuMkQ3aUFWM0JkZHFJSjJIZWlabVJ4THdYYjVXWlRvUDkrUTRDTDcvb1N1YzlEWlRGbjdONXFISnU5eG1TUStPUkljWDBYaVR6dDlXMDFLVmNYUllwV0pteUVsOWkwZkRNbzdHZS9KRmxVVXdZeU0yTEhNeHR0bjdBNTVQOW1reTRWTVd3bXcrZ2EvSnl5WjdMOFNrMUNjU3pkWTE3Kzh2bkVRSG5RYmowNVFORHk2WEJET1RKUk9ZZCtPK3cvRW90T244YlkyL1B0UXdHdFo5VEZuWXpaTDRXendLWVpaMDluazBodG43cGM2SFB1cThjSldMM3E2SXhoQW5neTA1cVpKMlljT1pSMk9XSllmVE5mNy8vY2FqOE5yREorYzZEM293VGZnMm03L2M1dG80NGpaTkNqZUhZNVlVbW5UZmp2UkhqOU5vYkVsMDRLL2RncWRyZFhoZEQ3ZmZoN2VhdlZXZS9ObXZ0WWZxTjNEKzJ3Yzd6TGZ1bzMrNndKQVZGZmlDbG94ZlhwMTlJTEJrUzJvc1FLRFZhaTNrTDk0UHRhMElSZDZlNWsrUFZsbklxK0dRaDdVMlQ3dk9RbTZZTEpEM3BmYXlvTkl1NU1YQ2FDRTlqK09jY2xNZlBaZFVjenZrREhrSGpNWk8ybEpqVzNsQm41ZjloVFNha2pxM29wb3pnZzN5T2c0YXlpbXhxdnFQVjJCTFZxKzNTdmRhbDFZdTRiY0YxckZTS292ZHlocmtmWnd2MS95ZThaN1Q4NXJpM0VPVXRKaEpXbDNqV3g0VHVLVElxMmpKaksyT2JYckE3amZ3dEtjNXFyZjRTdjA1RHF6MVF0NHVlOGNIeld6cTlXMkdBODcvQmdBQS8vK0k4ekVROFFRQUFBPT0=}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata:
          creationTimestamp: '2026-12-29T05:17:06Z'
          labels: {createdAt: '1798521426', modifiedAt: '1798521425'}
        data: {release: SDRzSUFBQUFBQUFDLzRSVFRaUGlOaEQ5S3k3bGFoaGpGaWlyS2dmTUxvNW5aeUdabVdEc2tFckpjbU1Fc3F5eXhPY1UvejBsVDh4WER1dVRudFR2ZGI5Mjl3Y1NwQUNFMFI1U1pDTW1saVhDSDJqSktxWC95VUR5OGdnWndzaDEzSDZyNDdaYzc5M3A0YzRBTzczMmw3N1g5d1lEeDAyUWpUajVPY0VidUo3WDk3cGZEQ0VERHJvT3JZR2lGWk9hbFFKaDlIc0ZrbFJNNU5aVzVoWEpBTmxJYWFLM0NtRWtRV1JNNUszbTZXd2p1aUtWTm1VWG9FbEdOREhuTzE4N3FOU250dHQyMmc2eUVaRnNkcm5jdVVhR2wzU0RzTmh5YmlNTmhlUkVnMEw0cjR2VzVmTEphUjlKd1UzaGRUWVV6MzA1SzJaSDZ2SmR1aTd6ZU83djZkRnpmL3doS3hMMU5sUG1mMHZtdmtxN1hDZFJ6eGtWSFo0RjQwMDhmMTFOOHpJUGc4TXFMbWFLbnNydjRXaVloOEY0VDcrV2VlYk8ySWdOODdRWTYrVDlBYzhuK3ppYThDbnpuV1ErY1Y2aTUwM3luaFdUWEo1b01Gdlh1cjg5Y3hvY1pPeU9UMU0yUEJndWRXY3FpU1pPMmczN0JvY2pYOGZ6MXpYNTlsRERhRmo3bURLL20wVGg5M0RrTzBuVTJhZkIyRW5lbXpvZmZOUThmNVVXdlYwV2pCMFNlVnQ2S25Qb09oZk5OQml6SkRxY3J2SC85eHVPL0t1SFQ4MTE2dmFjT09MYlpQNTh5OVZod0hVY1phWVB4eVRLSk8yK0h1R3R4eUVZYXhvYytFczM0L0c2UEw2c2g5c2Z3OXVjdlZVYS9kbXZjdy9MWDlINWJ4dnRDTithbi80NUJZcXVvQ0FOV2pMZVBKMXRWQkRCbHFBMHdxalZhaTNFTDlaYnVhMG9ZR3NQNmRQanFDekVkZUN3UmFSVVQ3dk9RbXlZeUxEMXRWNmJBb1JlaUdhRThVSllGaWNwY0ZVZkxVT3F0UTB5QTNrSGxDUW10UWFsVzJrR2cyVi9JWlFFV25NcmtKeFJvckRWTVZBQkI2ckw2ai9kZ21pNmVybk5kSityc2RLRTN4Wll4d3BSYW1KV1YySHI0OXhjODN2RmUwM0x1aFJuUGxvS1RaaUE2aHJmc2xoQmNzQldCVGxUdWpxMjRVQUt5ZUZwRHltdXQvZ3EvZGtPSXVWQzNDNjdhNk5MYityMXZUUUhuZjhOQUFELy96Zzlwcno1QkFBQQ==}
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-12-29T05:17:05Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:17:05Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:17:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-7d8767f6d7" has successfully progressed.}
      ReplicaSet storefront/web-5677d8d76:
        metadata: {creationTimestamp: '2026-12-29T05:17:05Z'}
      ReplicaSet storefront/web-7d8767f6d7:
        metadata: {creationTimestamp: '2026-12-29T05:17:06Z'}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-7d8767f6d7-959qh
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-12-29T05:17:06Z'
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
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:17:06Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:17:06Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:17:06Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:17:06Z'}
        podIP: 198.18.0.58
        startTime: '2026-12-29T05:17:06Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-12-29T05:17:06Z'}
          ready: true
          restartCount: 0
          image: registry.example/web:2.0.0
    expect:
      verdict: stuck
      cause: helm-release-pending
      culprit: Secret storefront/sh.helm.release.v1.web.v2
      certainty: likely
      plan: helm-unlock
      steps: [patch Secret storefront/sh.helm.release.v1.web.v2]
  helm-release-pending-3:
    ask: 'explain -n storefront ''Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress

      '''
    at: '2026-12-29T05:28:57Z'
    remove: [Pod storefront/web-7d8767f6d7-shtfn]
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata:
          creationTimestamp: '2026-12-29T05:17:05Z'
          labels: {modifiedAt: '1798521425'}
        data: {release: SDRzSUFBQUFBQUFDLzVSVTI1TGlOaEQ5RlpmeWFoaGhBbE9vS2crWVhSelB6a0psZG9LeFF5b2x5OElJZEN0TFhLZjQ5NVE4d1Z6eXRIN1NrYnZQNlc2ZjlnZVFXRkNBd0o3bXdBZE1MaFZBSDJESkttUC9LYWptNmtnTGdFQUFnMzZyRTdTQ3dUdnNvYzR6Z3IzMnIvMUJmL0Q4RElNTStJRGpuMHdvS0tlMkRxMkJJUlhUbGlrSkVJaWxzWmh6anlpaFhSRHdnYkhZYmcxQW9KRTQrNENzY0dWZHVZSmFYR0NMM2ZtdW54MnR6Q2RucHczYkVQZ0FhelpyTG5lQm8rR0tiQUNTVzg1OVlLblFIRnRxQVBxcjRXb3VuMkQ3aUFWM0JkZHFJSjJIZWlabVJ4THdYYjVXWlRvUDkrUTRDTDcvb1N1YzlEWlRGbjdONXFISnU5eG1TUStPUkljWDBYaVR6dDlXMDFLVmNYUllwV0pteUVsOWkwZkRNbzdHZS9KRmxVVXdZeU0yTEhNeHR0bjdBNTVQOW1reTRWTVd3bXcrZ2EvSnl5WjdMOFNrMUNjU3pkWTE3Kzh2bkVRSG5RYmowNVFORHk2WEJET1RKUk9ZZCtPK3cvRW90T244YlkyL1B0UXdHdFo5VEZuWXpaTDRXendLWVpaMDluazBodG43cGM2SFB1cThjSldMM3E2SXhoQW5neTA1cVpKMlljT1pSMk9XSllmVE5mNy8vY2FqOE5yREorYzZEM293VGZnMm03L2M1dG80NGpaTkNqZUhZNVlVbW5UZmp2UkhqOU5vYkVsMDRLL2RncWRyZFhoZEQ3ZmZoN2VhdlZXZS9ObXZ0WWZxTjNEKzJ3Yzd6TGZ1bzMrNndKQVZGZmlDbG94ZlhwMTlJTEJrUzJvc1FLRFZhaTNrTDk0UHRhMElSZDZlNWsrUFZsbklxK0dRaDdVMlQ3dk9RbTZZTEpEM3BmYXlvTkl1NU1YQ2FDRTlqK09jY2xNZlBaZFVjenZrREhrSGpNWk8ybEpqVzNsQm41ZjloVFNha2pxM29wb3pnZzN5T2c0YXlpbXhxdnFQVjJCTFZxKzNTdmRhbDFZdTRiY0YxckZTS292ZHlocmtmWnd2MS95ZThaN1Q4NXJpM0VPVXRKaEpXbDNqV3g0VHVLVElxMmpKaksyT2JYckE3amZ3dEtjNXFyZjRTdjA1RHF6MVF0NHVlOGNIeld6cTlXMkdBODcvQmdBQS8vK0k4ekVROFFRQUFBPT0=}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata:
          creationTimestamp: '2026-12-29T05:17:06Z'
          labels: {createdAt: '1798521426', modifiedAt: '1798521425'}
        data: {release: SDRzSUFBQUFBQUFDLzRSVFRaUGlOaEQ5S3k3bGFoaGpGaWlyS2dmTUxvNW5aeUdabVdEc2tFckpjbU1Fc3F5eXhPY1UvejBsVDh4WER1dVRudFR2ZGI5Mjl3Y1NwQUNFMFI1U1pDTW1saVhDSDJqSktxWC95VUR5OGdnWndzaDEzSDZyNDdaYzc5M3A0YzRBTzczMmw3N1g5d1lEeDAyUWpUajVPY0VidUo3WDk3cGZEQ0VERHJvT3JZR2lGWk9hbFFKaDlIc0ZrbFJNNU5aVzVoWEpBTmxJYWFLM0NtRWtRV1JNNUszbTZXd2p1aUtWTm1VWG9FbEdOREhuTzE4N3FOU250dHQyMmc2eUVaRnNkcm5jdVVhR2wzU0RzTmh5YmlNTmhlUkVnMEw0cjR2VzVmTEphUjlKd1UzaGRUWVV6MzA1SzJaSDZ2SmR1aTd6ZU83djZkRnpmL3doS3hMMU5sUG1mMHZtdmtxN1hDZFJ6eGtWSFo0RjQwMDhmMTFOOHpJUGc4TXFMbWFLbnNydjRXaVloOEY0VDcrV2VlYk8ySWdOODdRWTYrVDlBYzhuK3ppYThDbnpuV1ErY1Y2aTUwM3luaFdUWEo1b01Gdlh1cjg5Y3hvY1pPeU9UMU0yUEJndWRXY3FpU1pPMmczN0JvY2pYOGZ6MXpYNTlsRERhRmo3bURLL20wVGg5M0RrTzBuVTJhZkIyRW5lbXpvZmZOUThmNVVXdlYwV2pCMFNlVnQ2S25Qb09oZk5OQml6SkRxY3J2SC85eHVPL0t1SFQ4MTE2dmFjT09MYlpQNTh5OVZod0hVY1phWVB4eVRLSk8yK0h1R3R4eUVZYXhvYytFczM0L0c2UEw2c2g5c2Z3OXVjdlZVYS9kbXZjdy9MWDlINWJ4dnRDTithbi80NUJZcXVvQ0FOV2pMZVBKMXRWQkRCbHFBMHdxalZhaTNFTDlaYnVhMG9ZR3NQNmRQanFDekVkZUN3UmFSVVQ3dk9RbXlZeUxEMXRWNmJBb1JlaUdhRThVSllGaWNwY0ZVZkxVT3F0UTB5QTNrSGxDUW10UWFsVzJrR2cyVi9JWlFFV25NcmtKeFJvckRWTVZBQkI2ckw2ai9kZ21pNmVybk5kSityc2RLRTN4Wll4d3BSYW1KV1YySHI0OXhjODN2RmUwM0x1aFJuUGxvS1RaaUE2aHJmc2xoQmNzQldCVGxUdWpxMjRVQUt5ZUZwRHltdXQvZ3EvZGtPSXVWQzNDNjdhNk5MYityMXZUUUhuZjhOQUFELy96Zzlwcno1QkFBQQ==}
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-12-29T05:17:05Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-12-29T05:17:05Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-12-29T05:17:05Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-7d8767f6d7" has successfully progressed.}
      ReplicaSet storefront/web-5677d8d76:
        metadata: {creationTimestamp: '2026-12-29T05:17:05Z'}
      ReplicaSet storefront/web-7d8767f6d7:
        metadata: {creationTimestamp: '2026-12-29T05:17:06Z'}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-7d8767f6d7-959qh
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-12-29T05:17:06Z'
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
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-12-29T05:17:06Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-12-29T05:17:06Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-12-29T05:17:06Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-12-29T05:17:06Z'}
        podIP: 198.18.0.58
        startTime: '2026-12-29T05:17:06Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-12-29T05:17:06Z'}
          ready: true
          restartCount: 0
          image: registry.example/web:2.0.0
    expect:
      verdict: stuck
      cause: helm-release-pending
      culprit: Secret storefront/sh.helm.release.v1.web.v2
      certainty: likely
      rows: [helm-release-pending]
      plan: helm-unlock
      steps: [patch Secret storefront/sh.helm.release.v1.web.v2]
