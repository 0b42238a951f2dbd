about: An upgrade blocked by a killed run succeeds after the fix.
ask: why-stuck release storefront/web
expect: {verdict: healthy}
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:48:03Z'
    labels: {modifiedAt: '1798521431', name: web, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVTVVcyL2lPQlRIdjBya2ZRWHFKQ1JUTE8wRFlZWnNabHJRZHJxRVpGbU5ITWNFVThlMlluT3QrdDFYVHBkYjUyRTFLQTgrMWptL2MrSDQvd29FcmlsQVlFY0wwQUZNTENWQXIyREpHbTErbEZSeGVhQWxRTUNEWHRoMXZhNDNlSVlCY2o4aDErMzUvVUhnOThQN0hIUUF4Ny9tWDFKTkdxWU1rd0lna0FodE1PY09rYlhpMUZEUUFkcGdzOUVBZ1RQMHJRUElDamZHMWxkVGcwdHNzRDNmTkxDbGpYNW51ajNZZzZBRHNHS3o4K1hXc3hndXlRdEFZc041QnhoYUs0NE4xUUQ5ZldhZEwrOWc3NEJyYmd0dXM0RnNIcWxaUFRzUWoyK0x0YXl5ZWJRamg0SDMrS2RxY0JxOFRGbjBKWjlIdXZDNXlkTUFqbXFYbC9INEpacy9yYWFWckpKNHY4cnFtU1pIK1MwWkRhc2tIdS9JWjFtVjNveU4yTEFxNnJISm56L1k4OGt1U3lkOHlpS1l6eWZ3SVgzc1o4ZEpQUm1xSTRsbjY1Yjd4MWRPNHIzS3ZQRnh5b1o3RzB1OG1jN1RDU3o4SkxSMk1vcE1ObjlhNHk4ZmFoZ04yejZtTFBMek5QbVdqQ0tZcCs2dWlNY3dmejdWK2FHUE5pNWFGWFd3TGVNeHhPbGdRNDZ5b2o0OE00dDR6UEowZjd6NC85eHZNb291UGJ3ejE0VVh3Q3psbTN6KzlUcldKREUzV1ZyYU9Senl0RlRFZnpyUTd3R244ZGlRZU04Zi9KSm5hN2wvV0E4M2o4UHJuTUdxU1A4SzI5eEQrVHZvZ0ZxV2hyVi85YytMQ252aHAyRGd1bUVZNXVEdG53N1lZcjZ4Ky9HK01KcXNhSTF2clFzT1F1aDIyKzhaUXRSK2R0MlhqRjhJLzVNOGRQdHVHTno3dVYzVkdndTJwTm9BQkxyZDdrTDg1bnlYbTRaUTVPeG9jZmR4VHhmaXN1M0l3VXJwdTYyN0VDOU1sTWo1M0Q2a21ncXpFS2YzZ3hiQ2NUZ3VLTmZ0MGJGQkxkdGE5alhjR0ZwaG05cFFiYnJrbnZqTC9rSm9SVWtiMjFERkdjRWFPYTQxTmVXVUdObjh4NjJ4SWF1SDYweTN1VTZ0bk55dkMyeDloWkFHVzczUXlIbDlPMTN6VytJdDAzSE94ZGtma2NKZ0ptaHo4ZTg2ck1ZVlJVNURLNlpOYytqUlBiWWFkTGVqQldvbDVJSitId2RXYWlFVzRscHIzQTQ0VDZkVmovTjRXdjFSL1BDanBtWWxyVEJxamNIYnZ3RUFBUC8vUENHR3huWUZBQUE9}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: storefront
    creationTimestamp: '2026-06-01T11:48:05Z'
    labels: {createdAt: '1798521433', modifiedAt: '1798521431', name: web, owner: helm, status: failed, version: '2'}
  data: {release: SDRzSUFBQUFBQUFDQTRWVWJZL2lOaEQrSzFINmRXR2RoR1FoVlQvQTNrRzU3ckxxM1phUWxPcmtPQVlNdGhQRkRoQlcrOTg3RHNmYnR0S2hJSGttTTg4enoyUThiN2JFZ3RxaHZhT3BmV2N6dWNqdDhNMWVzRkxwN3hrdGVGN1RERjY3eUExYWp0dHllNi9JRDUySDBISGFYcWZuZTUyZ20wQWl4eitMZDlzUFFkRHRkRkhIeEdkVWtaSVZtdVVTb3NkUzA3S3NDazJ6WHkyQnl3M05MS3lzQldZY1RtbHRWVkxwaW13Z1VXbXNLd1U1eDVmMis1MU5WcmpVcG1wQk5jNnd4dVo4STJ0TFMzVmtjdHVvamNDREN6WTlPN2V1Z2VFNUVJU3k0dnpPMWxRVUhHc0tSSCtmc2M3T2U5U3VzZUJHUnNObXg3TkJNUlhUbXJoOG02N3pKZGc3VXZmYzV6K0xFa2YrNW9VTlBpZXpnVW85cnBQSVI0L0M0ZGxvdUlsblgxY3Z5M3c1SHUxWHNaZ3Fjc2ovR0QvMndSN3V5S2Q4bWJsVDlzajZ5MVFNZGZMNndaNU5kbkUwNFlDTjRJeWVvdWRPZkppSVNiODRrTkYwM2VEKy9vV1QwYjZJM2VIaGhmWDNKcGU0VTVWRUU1UjY0OERZNDhlQmhqclcrUE9IR3VCdmRBQytsMFJqOEFGUDVPelMwUkJCTFQvcS9LQ2p5UnVzVXVGdndZOXcxS3NBYjBrOWRNYUVmSlpFKzhNbC9yOTZBZU9pNFlpNVRsMGZ4Ukd2a3RtWDYxdzlIbkVkUjVucFE1MUVXVUc4cnpYOTVuTTZHbXJRenArOGpNZnJ2SDVhOTZ2bi9qV252MHFqdjRLR3U1Ly9CbDlUNUpsbXphZit2M0h2ZGdNZjlmeGVrTmp2LzhCTVlWNlorVGdPakNJckt2Q3RkWUZEQ0RtdDVubEZLR3dlY3drV01NRm5oSitRQi82RDkrQjd2Y1NNcXNDU0xhaUNvYmRicmRaYy9tSjl5NnVTME5DQ2ViLy9PS2R6ZVpuMjBNSkZvZTYzemx4dW1NeEM2MU56WndXVmVpNVA5eWVjUzh2aU9LVmNOVWZMSkRYWXhqSzM0Y1pRQlRiVVFLaGJwRXU4UldjdVZVRkprMXNDUGlOWWhaWmpURVU1SlRvdmYrQUtyTW5xNlpycGx1c2s1UlIrWFdBVEsyVU9Dd0dFQWNIYis4bk5ieEZ2TWFHSVUzSG1SM0twTVpQUW5yT3JaVEdCbHlDcHBFdW1kRm0zNlI1RElmUWVJTUptaFZ5Z2orMEFncm1jeSt0ZDQ5N1o1KzQwMitQY25tYi9GTHorRG5wV3VWbVhTbUg3L1Y4c2EvUytqQVVBQUE9PQ==}
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:48:03Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:48:04Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:48:03Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-7d8767f6d7" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5677d8d76
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:48:03Z'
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
    creationTimestamp: '2026-06-01T11:48:05Z'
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
    creationTimestamp: '2026-06-01T11:48:05Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:48:05Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:48:05Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:48:05Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:48:05Z'}
    podIP: 198.18.0.61
    startTime: '2026-06-01T11:48:05Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:48:05Z'}
      ready: true
      restartCount: 0
      image: registry.example/web:2.0.0
variants:
  healthy:
    remove: [Pod storefront/web-7d8767f6d7-shtfn]
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata:
          creationTimestamp: '2026-06-01T11:48:07Z'
          labels: {modifiedAt: '1798521425'}
        data: {release: SDRzSUFBQUFBQUFDLzVSVTI1TGlOaEQ5RlpmeWFoaGhBbE9vS2crWVhSelB6a0psZG9LeFF5b2x5OElJZEN0TFhLZjQ5NVE4d1Z6eXRIN1NrYnZQNlc2ZjlnZVFXRkNBd0o3bXdBZE1MaFZBSDJESkttUC9LYWptNmtnTGdFQUFnMzZyRTdTQ3dUdnNvYzR6Z3IzMnIvMUJmL0Q4RElNTStJRGpuMHdvS0tlMkRxMkJJUlhUbGlrSkVJaWxzWmh6anlpaFhSRHdnYkhZYmcxQW9KRTQrNENzY0dWZHVZSmFYR0NMM2ZtdW54MnR6Q2RucHczYkVQZ0FhelpyTG5lQm8rR0tiQUNTVzg1OVlLblFIRnRxQVBxcjRXb3VuMkQ3aUFWM0JkZHFJSjJIZWlabVJ4THdYYjVXWlRvUDkrUTRDTDcvb1N1YzlEWlRGbjdONXFISnU5eG1TUStPUkljWDBYaVR6dDlXMDFLVmNYUllwV0pteUVsOWkwZkRNbzdHZS9KRmxVVXdZeU0yTEhNeHR0bjdBNTVQOW1reTRWTVd3bXcrZ2EvSnl5WjdMOFNrMUNjU3pkWTE3Kzh2bkVRSG5RYmowNVFORHk2WEJET1RKUk9ZZCtPK3cvRW90T244YlkyL1B0UXdHdFo5VEZuWXpaTDRXendLWVpaMDluazBodG43cGM2SFB1cThjSldMM3E2SXhoQW5neTA1cVpKMlljT1pSMk9XSllmVE5mNy8vY2FqOE5yREorYzZEM293VGZnMm03L2M1dG80NGpaTkNqZUhZNVlVbW5UZmp2UkhqOU5vYkVsMDRLL2RncWRyZFhoZEQ3ZmZoN2VhdlZXZS9ObXZ0WWZxTjNEKzJ3Yzd6TGZ1bzMrNndKQVZGZmlDbG94ZlhwMTlJTEJrUzJvc1FLRFZhaTNrTDk0UHRhMElSZDZlNWsrUFZsbklxK0dRaDdVMlQ3dk9RbTZZTEpEM3BmYXlvTkl1NU1YQ2FDRTlqK09jY2xNZlBaZFVjenZrREhrSGpNWk8ybEpqVzNsQm41ZjloVFNha2pxM29wb3pnZzN5T2c0YXlpbXhxdnFQVjJCTFZxKzNTdmRhbDFZdTRiY0YxckZTS292ZHlocmtmWnd2MS95ZThaN1Q4NXJpM0VPVXRKaEpXbDNqV3g0VHVLVElxMmpKaksyT2JYckE3amZ3dEtjNXFyZjRTdjA1RHF6MVF0NHVlOGNIeld6cTlXMkdBODcvQmdBQS8vK0k4ekVROFFRQUFBPT0=}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata:
          creationTimestamp: '2026-06-01T11:48:08Z'
          labels: {createdAt: '1798521426', modifiedAt: '1798521425'}
        data: {release: SDRzSUFBQUFBQUFDQTRWVDcyL2FNQkQ5VjZMc0s5QVFGaENaOWdGb1lYU1VhbTFIU01ZME9ZNEpCdHVKWWdjSUZmLzd6cUg4M0ljaFJmS2QvZDY3ZDl5OW13SnhZcnJtaG9SbXhhUmlucGp1dXptbm1WUi9JcEt5cENBUlhOdVczYXpXN2FyZGZyTWN0OTV5TGFmMnVkbHV0bHN0eXc0QXlkRC9BZTJXM1FaSTQ3TUdSSVFSVlQ0dEE0a3ptaXFhQ0VnTWhTSlpscWR3L2NYZ0tGdVJ5RURTbUNQSzRCUVdSaTZreXZFS2dGSWhsVXZBSEM3TmZjWEVDNVFwYllJVGhTS2trRDVmdVZ5VFRCNlU3SnBWc3lDRFVqbzVKZGUycG1FSkNMZ2laNnhpS3NKVGhoUUJvVjhucmxQeXpxb1ZpRE50bzFRei9XazNuZkJKZ1cyMkRwZEpEUEVHRjIzNzZVZWFJYzlaUGRQdVF6RHR5ckRCVk9BNVZvL1hXVFRvci96cHkrSTVUdUxoWUx2dytVVGlYZko5Mk90QTNOL2creVNPN0FudDBVNGM4cjRLM203aTZYamplMk1HM0JhY3JaSDN1QXJlSWo2TzB4MGVUSllsNzdkSGhnZmIxTGY3dTJmYTJXb3N0aWN5OE1aVzJCZzJkVHpzZFJYVXNVUVBOelhBcDMwQWZ5UHdocEFESGErK0NRZDlDMnI1cVBQR1I0bnJMa0x1ckNGdklhK2RBMTlNR3RhSkUvQTA4TGE3OC90Ly9RTEgyY09CY3huYWp1VjdMQSttajVkWU5Sd3c1WHVSN2tNUmVGR0tHeThGZVhVWUdmUVZlR2VqUnNUOFpWS01scDM4cVhPcDZTeEM3MmV6MU80a1g4MzlieGdVeEhMOXB4K21RT0lGNGVnWXpXSGVQcTVnV2pnU2RFNGt6SjFaclZabjRwUHhtdVFaSnE0QkkzZDNPeW96Y1I0NDEwQnBLdS9XOVpsWVVSRzV4bjI1Ukp3SU5SUEhFWFpud2pBWUNnbVQ1ZEhRb0pKYlIzb2dyd0taSWkwTmdxb2FScVExYjg2RVRBa3VzUm53VTR5a2E5UjFLR0VQc1VxeUQxNk9GRjZNTHBXdXRZNVdqczh2Q3l6ZkNwSEFUb0l4RUhqZkg5UHNtdkdhRTRvNEZxZC9PQkVLVVFIdE9hV3FCdVVvQmtzWmlhbFVXVkVqV3dTRmtEdWdjTXN0UGxNZjJnRUNNM0c1N0hiRlBQV21YTjlUYzh6OVg2UTAreVFIQlFBQQ==}
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:48:07Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:48:07Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:48:07Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-7d8767f6d7" has successfully progressed.}
      ReplicaSet storefront/web-5677d8d76:
        metadata: {creationTimestamp: '2026-06-01T11:48:07Z'}
      ReplicaSet storefront/web-7d8767f6d7:
        metadata: {creationTimestamp: '2026-06-01T11:48:08Z'}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-7d8767f6d7-959qh
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:48:08Z'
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
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:48:08Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:48:08Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:48:08Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:48:08Z'}
        podIP: 198.18.0.58
        startTime: '2026-06-01T11:48:08Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:48:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/web:2.0.0
    expect: {verdict: healthy}
