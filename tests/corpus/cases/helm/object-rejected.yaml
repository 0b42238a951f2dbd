about: An upgrade changes a selector to a value that is a password.
ask: why-stuck release storefront/web
expect:
  verdict: stuck
  cause: helm-immutable-field
  culprit: Deployment test-3f450f/shop-front
  certainty: confirmed
  never_says: [zebra, emVicmEtbWFuZS00Mg]
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {modifiedAt: '1798521322', name: web, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVTVlhWT2pTQlNHL3dyVmUrRk5FaHNJY1VMVlhpVFJFS0xSY2xRUU5sdFRUZE1CWW45UWRKT1lXUDczclViem9lWHN6S1M0Z0JQT2U1NXp1bm43QlhERUNIREJtaVNnQlFxK0VNQjlBWXVpa3VwSFNrb3FOaVFGTHJDZzFXdWJWdHZxMzBQSE5SM1hzanBPdCtmWTFwblZpMEVMVVBTSENTbVJ1Q3BLVlFnT1hPQnpxUkNsQmhhc3BFUVIwQUpTSVZWTDRJSzk2bXNMNEJ4VlNoTXlvbENLRk5MM0gxcFlrVXErYVpvZDJJR2dCVkJaQlB2Z3l0SXlWT0FuNFBLYTBoWlFoSlVVS1NLQis4OWVheDg4aFowTllsUUROOVZBOURnc0F4WnNzRVZYeVZKazZmTGlFbG0wanM5RjltQUZTOHdDT0dJbVRiM3hVL1Q0UGIvSlJPWjdUcDZFRHozZmUxN0ZGcTFIL0JwaVJ1c1lmczlUNzZJM0tnWVo5c1piYktjcnpHNTcvaWc5STV0QkhiQ3hUTU5nZThXSE9iYXY3Y1NlUHZrVHN6OWRpNzlCQ3pDUnFxTEIvV3JhMWpjYk9tYjMyN2NZdkxhK2FNejhSV1BSNDNDTk4zMXJkbHRXS0hTZWJvcmhSZnc0bElsTlZSdzZYelQ1bkVjc2tIZ3JMdjNSSVBPOThScWZpMnhxcXpOLzVJUlIrR3pHajdNNllXTVYzdzM3aXp0ODZZK0dkUlNhOUtZWWNHTEw3SXJHZVRJSktONDRUZnk5MmZjQkJsdnNqWmZ4dmNoU0w5aW1JN2lObDdmbXpJc3VzVDJrVVZOM3VOR01LTHpPOFZaa3MxdVIrWk5ybW5qQk12WDZtNFp6Tk1pU2NBd2pLNTlGNFpRbWsxbXpBSC9BRE9QUVhDZmVHTWIzdTE0L3pVTEhSc004WWM0cTljWVFoZjFhOHhBYnZyMnZHYnh4RVlmUDI4UDd2MXQvb0h0YXgrRXg5L1VxNGQ5ekZEb1U4NlA0Q0dZb05QUFlldWo1a3ltTkxicE5KMVBuaWdYZHFPbmhZYVhYK1daNVVjOEd4eHk3RFR0ZTQ4SHZiTGErMmUwNTNXNDNCcS8vdHNBSzBWcC9VRzlmbU1RNVllamowMEVPUW1pMm0rc2VRcmU1dEQ4c0NucFErTlZPdHh5blo1N1pjV01SZ2krSzdNZ1haQzdLOXFJU1hJRVdLSkdVYTFGcGk5cVNwRUp0aGpocGR4dFhZSWdYQ3lJVmNFRzczWjd6djR3N1VWZVl1TWFhSktlZkxXSE9EOGJpR2l0enpwOEtucnJHSGNFVlVYTytjeWgzemcxRG83Z0dGVm5CNTF5cXF1RForZTYvSFpKcm5IeEFPcG56T2Y5ZkVQTUxFRlNXOHZSQWM5NllKeVA4TXhGRkNhR3l1VFYwa211Y0hBWjFjbUQrS2lwTHBHRVVrYXB0TDdvT1hNeTVMQWx1MUNwUzBnSWo2UnFtZnBTRUVxeEU5VjZKSVlYenErUGFQNm0rNjNLWGQ4emVKSEV1Rk5MSGgzU05sOWRkbUg2VS9vbTRZZXh4OVE4THJsREJTWFZJYkJzRlF4bHhqWXBraFZUVnBrT2VrVDZiVHJXZzJZR0hDbTl6UW1XcDErdjRCREpiWUQrdHhucjM0MnBPcFpKdWZqQ2ljcUUzbzVRSXZQNFhBQUQvLzBTSEYyZU9Cd0FB}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {modifiedAt: '1798521322', name: web, owner: helm, status: failed, version: '2'}
  data: {release: SDRzSUFBQUFBQUFDLzR4VjNXN2l2Qlo5RmN2blltNkE1b2ZRRDB0ekFiUUYya0pWMmhLU2s2T1I0emlKcWUxRXNZRkN4YnNmSlJSQzUrdjhvRnc0Tzk1N3I3VnMxbjZIRWdzS0VkelFFRFlnazNFRzBUdU1XYUgwajRqbVBOdlNDQ0pvR1ZhbmFWcE5xL3RzT01oMGtHVzFuSGJIc2ExTHErUERCdVQ0VHdsMnEyMTFPazdidkN6M1IxU1JndVdhWlJJaStKSW5CWTRvQ0VvY0FRUXhacHhHQ0NoYXJHblJWQ3lpQU9jNTMzNThBWEZXZ0N4Y1VxS0Jwa28zN2JqdEdQR0ZTck84R1JlWjFPVjJkYkUyRytDT3llajdWWVZNVUtrUnFOZXRjaE1JWUowV1FNQVVZSEtOT1N2NzU1UzBGT1dVNkt4QVlIeUlnelhtSzRyQWV3QUYxaVM5eHlIbEtvRG9QWUE0endPSUFyaWpZWUdiQWt2YWJGc0IzTzhSaUJubFVWVmVpSlhHSWFld0FaWEdlcVVnZ2dkaWNOK0FKTVdGTGs5QlVJMGpySEc1L25STWExcW9nM0JteTJnWnNBRnh6dWFuNE5vcXkvQ012RUlrVjV3M29LWWk1MWhUQmRGL1Q3Vk93UXVqdGNXQ2w2ZFNkWVBlb3AvUHhYeExMTDRPbDFrU0xhL3ZzTVZYL2xXV3ZGanpKUkZ6WXlCTUhnMXZYcjNGTEgxSXNtUThkTkxRZmVtTWgyOXIzK0tyZ1p3YVJQQ1ZiOHpTYUhqZEdiQmVRb1kzTzJKSGF5SWVPK05CZEVtM3ZkVmMzS2pJbmUvdVpUOGw5dFFPN2R2WDhjanMzbTZ5NzdBQlJSWnBWc0g5NmtZWmhubHBkTHBkeDRmN3hoZkV6RDhROHhiOURkbDJyY2xqWG1EWGVYMWcvV3QvMFZlaHpiWHZPbCtRZkVzOU1WZGtsOTJOQjcxa1BMelprS3NzdWJYMTVYamd1Sjc3WnZxTHllcU1hQkl2REZtU0Q4V045cC8vdmJlS1AvVzc4Uk81R3cvNks4ODFPYkg3cVdlOWRNYWpHU2YybzU1WW5qRjk3b3VCbkc1OGQzSVFVOHczNFpBdnZjV2tNNzY2TG5OM3Z2dkdQWHUySnNzalBqT05odFBzZVhqRGZQZHRWM0VvNDROK1NrYTl2em1FcE1RUUx2cktXOHo0TVQ5MDU0Ym4xZ2Y3b2NVcUZGM0RXOHp5MEhKMkQ2eC9HVCtlK2luUHZlWGhhRkx2SC9RcS9SOVlUMUpiSmZmY1Q4UFJuSk90cy9FVzAxMWtkYmYrNEtoTEx4bVBhdTZIZnROMUtHY3BkaDFPNUhsZEk4R3VtZnFWZnJmY3QvZ3VHdDA2OTJMZTlseHpFdzVmMWxYZjVmVnEwc3RPV09vTGZMTWh2Yis1Zkdibm4vWS9qbW42Y1ArL0JxeE1RUjMvY1lxa1ZPRFBiM1U1d3pETVp2VThHd2FxbnRJVVk4YnJDcjlyYnJXNlhjdXl6ZmFsN1ZlV2tjbVlKV2MrVVRzYWJNQWNLN1hKaXRLV1A5bFNtU213WkRGVkdpTFliRFlEK1Ivd2xLMEtRaEhZMFBEaVo0c0laRzAwQ0t6TlFMNHlHU0h3UkVsQmRTQ1Bqb1VDQ1VBSkJRR2VKVXdHVXVtQ3llVHErTzBJQ1lGdm55QjlDMlFnZnd2RS9BTEloOWNmMGRRRy94TWlYaGwxdFFSbDBoZmRqN0MvMVFxZW9pckhKWjZ6Z1JQSWNrSlVCUXVhYzBhd1FzQXNYMDlENDlEc2JFNThSSDRONE1qMW1Ick9vTXFUTXRPNG5Kd0tnZmY5TWN3L1YvOTFmUUJPb01zZnlhVEdUTktpem0wQ0puQkNFU2hvd3BRdXRpMzZoa1hPNlVWWjAyd1pkWk9EV3VYVWs0RThIMDFXQTU0MHF6ejVKRm8xcm5LKy9TR29UclB5VmlxRjRmNy9BUUFBLy85anJUeWtpd2dBQUE9PQ==}
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: shop-front
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: shop-front, app.kubernetes.io/managed-by: Helm}
    annotations: {deployment.kubernetes.io/revision: '1', meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: shop-front}
    template:
      metadata:
        labels: {app: shop-front}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "shop-front-86c44fd657" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: shop-front-86c44fd657
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: shop-front, pod-template-hash: 86c44fd657}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '1',
      meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: shop-front, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: shop-front, pod-template-hash: 86c44fd657}
    template:
      metadata:
        labels: {app: shop-front, pod-template-hash: 86c44fd657}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: shop-front-86c44fd657-k9tv9
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {app: shop-front, pod-template-hash: 86c44fd657}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: shop-front-86c44fd657, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    podIP: 198.18.0.12
    startTime: '2026-06-01T11:59:08Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:08Z'}
      ready: true
      restartCount: 0
      image: registry.example/app:1.0
variants:
  error-pasted:
    about: Helm's error, which holds the password, is pasted.
    ask: 'explain -n storefront ''level=WARN msg="upgrade failed" name=web error="server-side apply failed for object storefront/shop-front
      apps/v1, Kind=Deployment: Deployment.apps \"shop-front\" is invalid: spec.selector: Invalid value: {\"matchLabels\":{\"app\":\"zebra-mane-42\"}}:
      field is immutable"

      Error: UPGRADE FAILED: server-side apply failed for object storefront/shop-front apps/v1, Kind=Deployment: Deployment.apps
      "shop-front" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"zebra-mane-42"}}: field is immutable

      '''
    expect:
      verdict: stuck
      cause: helm-immutable-field
      culprit: Deployment test-3f450f/shop-front
      certainty: confirmed
      never_says: [zebra, emVicmEtbWFuZS00Mg]
  in-triage:
    about: Triage shows no value.
    ask: triage storefront
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: login
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app.kubernetes.io/managed-by: Helm}
        annotations: {meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
      data: {password: emVicmEtbWFuZS00Mg==}
      type: Opaque
    expect:
      rows: [helm-immutable-field]
      never_says: [zebra, emVicmEtbWFuZS00Mg]
  in-the-list:
    about: Nor does the list of releases.
    ask: helm releases storefront
    remove: [Deployment storefront/shop-front, ReplicaSet storefront/shop-front-86c44fd657, Pod storefront/shop-front-86c44fd657-k9tv9]
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect:
      rows: []
      never_says: [zebra, emVicmEtbWFuZS00Mg]
  invalid:
    about: An upgrade renders an invalid Service.
    ask: why-stuck release storefront/web
    remove: [Deployment storefront/shop-front, ReplicaSet storefront/shop-front-86c44fd657, Pod storefront/shop-front-86c44fd657-k9tv9]
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata: {creationTimestamp: '2026-06-01T11:59:00Z'}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata: {creationTimestamp: '2026-06-01T11:59:02Z'}
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v3
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:10Z'
        labels: {modifiedAt: '1798521322', name: web, owner: helm, status: failed, version: '3'}
      data: {release: SDRzSUFBQUFBQUFDLzVSVWJXL2JOaEQrS3dUM29TMGdPWHF4MVlwQVA4UnU0empwMGpsTkhWdFZVZEFrSmRHaFNJR2s1TWxGL3ZzZ09YYVNvbGcyUUlDT3g3dmpjMi9QVHloeHlTQ0NXN2FHRHVReVV4RDloQm5YeHY2Z3JCS3FaUlFpR0hoQjVQcUJHOFEzM2dqNUl4UUVnOUV3R29YQjJ5QktvQU1GZnNraEdzUmhOQnlHY2Z5dWM2RE1FTTByeTVXRUNINnRjbzBwQTJrSEpJVWd3MXd3aWg3K3dDcEFOTU9XQWMyTXFqVmhDQmltRzZaZHd5a0R1S3BFZXpET2xBWnF2V0hFQXN1TWRjTnNPUEt5azB3cmFjRko0enZna2t2Ni9ndlREZThDUFFnZ2hiMUpDZ0UzZ01zR0MwNFJNQlVqZzBwcGE3NTUzd2NXNjV6WnY1UzJDTXoySnFEQm9tWUlwUERIanEwMWRrc3NtVHNNVW9oQVdSc0xpSklXY3dtVUZDM0FvaXF3Syt1U2FVNEFLYkRHeERKdHdHdnM3aHpndWZFYkIyQkpRZEZXQlpNR3ZIYmZRQWNhaTIxdElJTDdIT0c5QXp0ZjJ6V3JaQlpUYkhFblArdG13N1RabDljZmVBTVBPaEJYZkhGVU5rRVhSaWh5QjVHc2hYQ2daV1Vsc0dVR29tL0hXRWZsaVRkb2NTbTYzdld2d2RWeVhDM0tSVXNDMGF3M0txZWJqNWM0RUhYeVFlVmZnOFdHbEF0dlV2cUNUcy91VnN2cjRuT3U4dGwwVkt4dnYwYXo2ZDlORW9oNklxODhVb282OGE0TE92MFlUZmhwVHFabk94TFNocFR6YURhaGIxbDdXaS9LTTBOdkY3dFBjbHlROENwY2h4ZDNzM00vdnRpcTk5Q0JwYUtXOTNCL04zaGU1UHR4TkJvbDhONzVUVjcrLzh1cnBhWFlKUFBLSnN2cklwbWVlYXNiZFRtYmpPdlZyUzgrODNGSnlyaW1wNGRjRnpzeVBkc2tOeXFuMDhXT1RyeGRzcG43ZjA1WGx5UWNpOVd1OTkydXd3dVA5UEtwZmF5UlgrRGJZYWZMWitmamhzaDVOUHN3YTY5MmVkdlZhVFlaZTZ2bGhVeVcxL1BPL3pNZlp5dzArU2VSRk92emhTRHRhTHRhWHUxb0VMZkpaQnhuYzVYUHpxL0VlcnJZMEduYzl2MlluT2FyNVhqN0JQZC9xZWU3S0F5amJwSHZ2enV3WHdCekdDSkRDbGJpNTZmSGNKN24rVzcvM1hnZTZyK09EVEl1SGlPODlMZ1hCYU00NkxzSmlaSVp6NStNdmlsVTVmYUxEQjFZWVdPMlNuZUU5R3czTzg4U1M1NHhZeUdDcnV1bThnL3c1WUZadG14OTh1dlVwL0p4ZHhCby9GVGVjVWs3OGlDYTJWUWVsaENsRW9BT0NnSkM1VnltMGxqTlpmN2hjSGVBaE1Dclo1QmVwVEtWL3dyRWZ3Rkl6MksvUmJMbnRZZWpxWEFYK3drMXBySWp1VDI2anVoNnlYM3dMWEdYQkFEN093U0M0TzI3WUs5NFNvYS9jSjhFd0REQmlGVWE3WTF4VlIyQnBQSXBPNFVPUE9McTkvSUlyR2VzU3JRL1NtWUwxWFhSR0F6di93a0FBUC8vd3RvczJyVUdBQUE9}
      type: helm.sh/release.v1
    expect:
      verdict: stuck
      cause: helm-object-rejected
      culprit: Service test-3f450f/front
      certainty: confirmed
      never_says: [zebra, emVicmEtbWFuZS00Mg]
  helm-4:
    about: The selector, with Helm 4.
    ask: why-stuck release storefront/web
    remove: [Pod storefront/shop-front-86c44fd657-k9tv9]
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata:
          labels: {modifiedAt: '1798521317'}
        data: {release: SDRzSUFBQUFBQUFDLzVTVVdXL3FPQlRIdjBya2VlZ0wwQ3czVkZpYUIwaWJFRnBhZFV0S2h0SEljVXdTNmlXS0hTaFUvZTRqcDJWcDFUdHpMMC94OFZsKzUrRC9lUVVjTVFJZ1dKTVVkRURKRndMQVY3QW9hNm4reVVoRnhZWmtBQUxidFB0ZHkrN2Fnd2ZUaFpZTHJiT2VlZWFlT1gzVHNSTFFBUlQ5WmtCR0tGR3RhM3VRdUM0clZRb09JQWk1VkloU0F3dFdhU2ZRQVZJaDFVZ0F3YjdFV3dmZ0F0Vks0ektpVUlZVTB0K2YrbG1SV3I3bnRIcG16d1FkZ0tveTJodFh0azVEQlg0R2tEZVVkb0FpcktKSUVRbmdYL3RjZStPcDJkc2dSalZ3V3czTW5rWlZ4S0lOdHVrcVhZbzhXMTVjSXBzMnlibklIKzFvaVZsa2VzeWlXZUEvejU3dWlwdGM1R0hnRm1uODJBK0RsMVZpMDhiajF5Wm10RW5NdXlJTEx2cGVPY3h4NEcreGs2MHd1KzJIWG5aR05zTW1ZcjdNNG1oN3hVY0ZkcTZkMUprOGgyTnJNRm1MUDhGYjV4dGE2MzlvWjArak5kNE03T2x0VmFQWWZiNHBSeGZKMDBpbURsVko3SDVEL2xMTVdDVHhWbHlHM2pBUEEzK056MFUrY2RSWjZMbnhMSDZ4a3FkcGt6SmZKZmVqd2VJZVg0YmVxSm5GRnIwcGg1dzRNcitpU1pHT0k0bzNibXYvNk9Cakt0RVdCLzR5ZVJCNUZrVGJ6RFBYeWNOd00xMU9MN0V6b3JPMjdtaWpHVkY4WGVDdHlLZTNJZy9IMXpRTm9tVVdERFl0cHpmTTA5ZzNaM1l4bmNVVG1vNm43VlIvZzlsTVltdWRCcjZaUE94Ni9USUxiZk5HUmNyY1ZSYjRKb29IamVZaGp2bnVyeGtDdjB6aWwrM0IvMWZyRDNWUDZ5USs1cjVlcGZ5dVFMRkxNVCt5ZTJhT1lxdEk3TWQrT0o3UXhLYmJiRHh4cjFqMFk5YjI4TGpTLy9QTjhxS1pEbzg1ZHEvUVgrT2hma0YvZDhBSzBVWS8vWGN0U0Z3UWhuYW5SVWwzVjFwNmdpL0svRWh2c2hCVmQxRUxya0FIVkVqS3RhaTF1TGNrclZHWElVNjZQMXExTWNUTEJaRUtRTkR0ZHVmOEQrTmVORFVtMEZpVDlQU3IxT2I4SUZob3JLdzVmeTU1Qm8xN2dtdWk1bnluZkRqbmhxRlJvRUZGWHZJNWw2b3VlWDYrdTlzaFFlUGtFOUxKblA4bmh2VU5CcW9xZVhwZ09XOVhFaVA4S3c5RkthR3kvVFIwRURST0RtTTZPUkIvWjVVVjBqQ0tTTlUxaVduYnpwekxpdUEyVzAwcVdtSWtvV0hwb3lTVVlDWHFqMG9NS1Z4Y0hkZitTZlZkbDd1NFkvWTJpSE9oa0Y3S0VocXZienN6L1p6Nko4a05ZNCtyZjFod2hVcE82a05nMXlnWnlnazBhcEtYVXRXYkhubEJldU9mNm9SV3p6eFVlSjhUcXFvNVA5N3FWZ2ZzWjlWdXZ2Mnd3TnUvQVFBQS8vOHhwcHZrMmdZQUFBPT0=}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata:
          labels: {modifiedAt: '1798521317'}
        data: {release: SDRzSUFBQUFBQUFDLzR4VlhYUGlOaFQ5S3hyMVlWK0ErR09CUmpOOUFCTEEyWkJNeU1iR3Jqc2RXUmEyaUN4N0xCa0hNdm52SFprMWtEVGJyWitrYTUxN3p6MzJQWHFGQW1jVUlsalRDSFlnRStzY29sZTRacVZVZjhlMDRQbU94aEJCeTdBR1hkUHFXcGZmalQ0eSs4Z2M5b3hoZjJnUEROc01ZQWR5L0d2QTRIZGpvQUZERFlncHA2bzUybXdrS1ZtaFdDNGdnazlGVXVLWWdsQ3pDaUZZWThacGpBREJRdVFLRkZpUkZJUlFwbm5SWFplNVVDRUVOVk1wZUdZaUJsY05pWXdLaGM3V1BWd1U4aU9JU2NERUZuTVdJeUFMU25xU2NrcFVYaUxnSE9KZ2kzbEZFWGdOWWFiTDN1S0ljaGxDOUJwQ1hCUWhSQ0hjMDZqRTNRd0wydjFxaGZEdERZRTFvenh1MG1kWnBYREVLZXhBcWJDcUpFVHcwQTk4NjBDUzRsSnB3VE9xY0l3VjF1dDNYMlJMUzNsUXhld1pQUU4ySUM2WWV3eHVMWjJHNStRWklsRngzb0dLWmdYSGlrcUkvanptT2dZdmpONE9aMXhMM2xTRC9tcGN1Sm03SXhiZlJwczhpVGZYMzdERnErQXFUNTRzZDBNeTE1aGtKbzluMDJkL3RVenZrenh4WnYwMDhwNEd6dXhsRzFpOG1vZzdnMlM4Q294bEdzK3VCeE0yU3Noc3VpZDJ2Q1hadzhDWnhFTzZHMVZ1TnBXeDUrNXZ4VGdsOXAwZDJUZlB6dHk4dktuelArQmI1eE8yNWkvWStxdHhUWGFYMXVLaEtMSFhmNzVuNCt0Z05aYVJ6VlhnOVQ5aC9wTDZtU3ZKUHYvbVRFYUpNNXZXNUNwUGJtdzFkQ1o5ei9kZXpHQzFxTTdZSit1VklYUkhVVFpWd2ZkL24yM2lqK1BMOVNQNTVrekdsZStabk5qajFMZWVCczU4eVluOW9CYXpwM3F4Y2ZZVGNWY0gzdUtnVU9iVzBZeHYvTlZpNEZ4ZGErdys4RjY0YnkrM1pOUHlNOU40ZHBkL24wMVo0TDNzbXg1MGZESk95WHowZjVSTk5JZG9OWmIrYXNsYmZPUzVodStkdnRZUExhb291elQ4MWJLSXJQNytubzJINjRkalBlbDdOenlhTDA3bko2TkcvM3MyRXRTV3lTMFAwbWp1Y3JMcjEvN3FiaDlibDd0ZzB1b3lTcHo1cWZkRHZidHRKSllwOXZxY2lQTzhSb0k5TXcwYS9XNTRZUEY5UEwvcDMyYnVWOTh6NjJqMnRHM3FicTZyeFNnL2NqbjlsZE9halBRZjlWY0hOdU1yMjltUUpLVVpibmRyeHR0WGVoUnpzV2JKMmZ5ZG5BSjJZSUdsclBOUzI5VzdjZGZUbDJIQjFsUXFpR0MzMnczRmIrQXhyMHBDRWFocGRQRng5RUp4R21BRXRtWW90R3NoOEVoSlNWVW9XaWRBb1FCQVUwR0E1d2tUb1pDcVpDSzVhdCsxbEJENDhvN1NsMUQ4SnczekV4cmFIQzlPWEU2MitZRVBiK3l2V1FJTitxUjJTL3JMU2I5alZCWlk4MUZVcXE1QkRjdXlRNkY5dDBsWTBvSXpnaVVDcHQ0ZXJmaFE3TXg5ZjBSK1RxRHR0WVdlZDlEZzlEV0M5V1VqRVhoOWE4UDhmZmFmNXdmZ1NGby9KQmNLTTBITEU3WUxXSVlUaWtCSkV5WlZ1ZXZSRjV3Vm5GN29uR2JQT0JVNXFLWHZFbkZ1OTFZSEhoVnJMUEVvR1h6N0p3QUEvLysrVGtOTnRRY0FBQT09}
      Deployment storefront/shop-front:
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "shop-front-86c44fd657" has successfully progressed.}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: shop-front-86c44fd657-fxgnx
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {app: shop-front, pod-template-hash: 86c44fd657}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: shop-front-86c44fd657, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
        podIP: 198.18.0.11
        startTime: '2026-06-01T11:59:08Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:08Z'}
          ready: true
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: helm-immutable-field
      culprit: Deployment test-0e0223/shop-front
      certainty: confirmed
      never_says: [zebra, emVicmEtbWFuZS00Mg]
  invalid-helm-4:
    about: The Service, with Helm 4, pasted.
    ask: 'explain -n storefront ''Error: UPGRADE FAILED: failed to create resource: Service "front" is invalid: spec.ports[0].targetPort:
      Invalid value: "_zebra-mane-42": must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)

      '''
    remove: [Deployment storefront/shop-front, ReplicaSet storefront/shop-front-86c44fd657, Pod storefront/shop-front-86c44fd657-k9tv9]
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata:
          creationTimestamp: '2026-06-01T11:59:06Z'
          labels: {modifiedAt: '1798521317'}
        data: {release: SDRzSUFBQUFBQUFDLzVTVVdXL3FPQlRIdjBya2VlZ0wwQ3czVkZpYUIwaWJFRnBhZFV0S2h0SEljVXdTNmlXS0hTaFUvZTRqcDJWcDFUdHpMMC94OFZsKzUrRC9lUVVjTVFJZ1dKTVVkRURKRndMQVY3QW9hNm4reVVoRnhZWmtBQUxidFB0ZHkrN2Fnd2ZUaFpZTHJiT2VlZWFlT1gzVHNSTFFBUlQ5WmtCR0tGR3RhM3VRdUM0clZRb09JQWk1VkloU0F3dFdhU2ZRQVZJaDFVZ0F3YjdFV3dmZ0F0Vks0ektpVUlZVTB0K2YrbG1SV3I3bnRIcG16d1FkZ0tveTJodFh0azVEQlg0R2tEZVVkb0FpcktKSUVRbmdYL3RjZStPcDJkc2dSalZ3V3czTW5rWlZ4S0lOdHVrcVhZbzhXMTVjSXBzMnlibklIKzFvaVZsa2VzeWlXZUEvejU3dWlwdGM1R0hnRm1uODJBK0RsMVZpMDhiajF5Wm10RW5NdXlJTEx2cGVPY3h4NEcreGs2MHd1KzJIWG5aR05zTW1ZcjdNNG1oN3hVY0ZkcTZkMUprOGgyTnJNRm1MUDhGYjV4dGE2MzlvWjArak5kNE03T2x0VmFQWWZiNHBSeGZKMDBpbURsVko3SDVEL2xMTVdDVHhWbHlHM2pBUEEzK056MFUrY2RSWjZMbnhMSDZ4a3FkcGt6SmZKZmVqd2VJZVg0YmVxSm5GRnIwcGg1dzRNcitpU1pHT0k0bzNibXYvNk9Cakt0RVdCLzR5ZVJCNUZrVGJ6RFBYeWNOd00xMU9MN0V6b3JPMjdtaWpHVkY4WGVDdHlLZTNJZy9IMXpRTm9tVVdERFl0cHpmTTA5ZzNaM1l4bmNVVG1vNm43VlIvZzlsTVltdWRCcjZaUE94Ni9USUxiZk5HUmNyY1ZSYjRKb29IamVZaGp2bnVyeGtDdjB6aWwrM0IvMWZyRDNWUDZ5USs1cjVlcGZ5dVFMRkxNVCt5ZTJhT1lxdEk3TWQrT0o3UXhLYmJiRHh4cjFqMFk5YjI4TGpTLy9QTjhxS1pEbzg1ZHEvUVgrT2hma0YvZDhBSzBVWS8vWGN0U0Z3UWhuYW5SVWwzVjFwNmdpL0svRWh2c2hCVmQxRUxya0FIVkVqS3RhaTF1TGNrclZHWElVNjZQMXExTWNUTEJaRUtRTkR0ZHVmOEQrTmVORFVtMEZpVDlQU3IxT2I4SUZob3JLdzVmeTU1Qm8xN2dtdWk1bnluZkRqbmhxRlJvRUZGWHZJNWw2b3VlWDYrdTlzaFFlUGtFOUxKblA4bmh2VU5CcW9xZVhwZ09XOVhFaVA4S3c5RkthR3kvVFIwRURST0RtTTZPUkIvWjVVVjBqQ0tTTlUxaVduYnpwekxpdUEyVzAwcVdtSWtvV0hwb3lTVVlDWHFqMG9NS1Z4Y0hkZitTZlZkbDd1NFkvWTJpSE9oa0Y3S0VocXZienN6L1p6Nko4a05ZNCtyZjFod2hVcE82a05nMXlnWnlnazBhcEtYVXRXYkhubEJldU9mNm9SV3p6eFVlSjhUcXFvNVA5N3FWZ2ZzWjlWdXZ2Mnd3TnUvQVFBQS8vOHhwcHZrMmdZQUFBPT0=}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata:
          creationTimestamp: '2026-06-01T11:59:08Z'
          labels: {modifiedAt: '1798521317'}
        data: {release: SDRzSUFBQUFBQUFDLzR4VlhYUGlOaFQ5S3hyMVlWK0ErR09CUmpOOUFCTEEyWkJNeU1iR3Jqc2RXUmEyaUN4N0xCa0hNdm52SFprMWtEVGJyWitrYTUxN3p6MzJQWHFGQW1jVUlsalRDSFlnRStzY29sZTRacVZVZjhlMDRQbU94aEJCeTdBR1hkUHFXcGZmalQ0eSs4Z2M5b3hoZjJnUEROc01ZQWR5L0d2QTRIZGpvQUZERFlncHA2bzUybXdrS1ZtaFdDNGdnazlGVXVLWWdsQ3pDaUZZWThacGpBREJRdVFLRkZpUkZJUlFwbm5SWFplNVVDRUVOVk1wZUdZaUJsY05pWXdLaGM3V1BWd1U4aU9JU2NERUZuTVdJeUFMU25xU2NrcFVYaUxnSE9KZ2kzbEZFWGdOWWFiTDN1S0ljaGxDOUJwQ1hCUWhSQ0hjMDZqRTNRd0wydjFxaGZEdERZRTFvenh1MG1kWnBYREVLZXhBcWJDcUpFVHcwQTk4NjBDUzRsSnB3VE9xY0l3VjF1dDNYMlJMUzNsUXhld1pQUU4ySUM2WWV3eHVMWjJHNStRWklsRngzb0dLWmdYSGlrcUkvanptT2dZdmpONE9aMXhMM2xTRC9tcGN1Sm03SXhiZlJwczhpVGZYMzdERnErQXFUNTRzZDBNeTE1aGtKbzluMDJkL3RVenZrenh4WnYwMDhwNEd6dXhsRzFpOG1vZzdnMlM4Q294bEdzK3VCeE0yU3Noc3VpZDJ2Q1hadzhDWnhFTzZHMVZ1TnBXeDUrNXZ4VGdsOXAwZDJUZlB6dHk4dktuelArQmI1eE8yNWkvWStxdHhUWGFYMXVLaEtMSFhmNzVuNCt0Z05aYVJ6VlhnOVQ5aC9wTDZtU3ZKUHYvbVRFYUpNNXZXNUNwUGJtdzFkQ1o5ei9kZXpHQzFxTTdZSit1VklYUkhVVFpWd2ZkL24yM2lqK1BMOVNQNTVrekdsZStabk5qajFMZWVCczU4eVluOW9CYXpwM3F4Y2ZZVGNWY0gzdUtnVU9iVzBZeHYvTlZpNEZ4ZGErdys4RjY0YnkrM1pOUHlNOU40ZHBkL24wMVo0TDNzbXg1MGZESk95WHowZjVSTk5JZG9OWmIrYXNsYmZPUzVodStkdnRZUExhb291elQ4MWJLSXJQNytubzJINjRkalBlbDdOenlhTDA3bko2TkcvM3MyRXRTV3lTMFAwbWp1Y3JMcjEvN3FiaDlibDd0ZzB1b3lTcHo1cWZkRHZidHRKSllwOXZxY2lQTzhSb0k5TXcwYS9XNTRZUEY5UEwvcDMyYnVWOTh6NjJqMnRHM3FicTZyeFNnL2NqbjlsZE9halBRZjlWY0hOdU1yMjltUUpLVVpibmRyeHR0WGVoUnpzV2JKMmZ5ZG5BSjJZSUdsclBOUzI5VzdjZGZUbDJIQjFsUXFpR0MzMnczRmIrQXhyMHBDRWFocGRQRng5RUp4R21BRXRtWW90R3NoOEVoSlNWVW9XaWRBb1FCQVUwR0E1d2tUb1pDcVpDSzVhdCsxbEJENDhvN1NsMUQ4SnczekV4cmFIQzlPWEU2MitZRVBiK3l2V1FJTitxUjJTL3JMU2I5alZCWlk4MUZVcXE1QkRjdXlRNkY5dDBsWTBvSXpnaVVDcHQ0ZXJmaFE3TXg5ZjBSK1RxRHR0WVdlZDlEZzlEV0M5V1VqRVhoOWE4UDhmZmFmNXdmZ1NGby9KQmNLTTBITEU3WUxXSVlUaWtCSkV5WlZ1ZXZSRjV3Vm5GN29uR2JQT0JVNXFLWHZFbkZ1OTFZSEhoVnJMUEVvR1h6N0p3QUEvLysrVGtOTnRRY0FBQT09}
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v3
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {modifiedAt: '1798521317', name: web, owner: helm, status: failed, version: '3'}
      data: {release: SDRzSUFBQUFBQUFDLzVTVWIyL2FPaFRHdjRybCsyS2JsTEQ4R1hSWTJndWdLMDI3dFpldVRTSExOQm5iSkthT0hka08zREQxdTE4NUZOWk8wNTN1Syt4alArWjNUcDV6ZmtDSkt3WVIzTElsOUNDWEt3WFJEN2ppMnRqdmxOVkN0WXhDQktNZ0d2aGg1RWZEMjZDUHdqNEtUM3JCU2Y4a0hnUnhtRUVQQ3Z3SFFSVDB3bUg4dnQ4ZnZPczdBV1dDMmU1cXR6RkU4OXB5SlNHQ2QzV2hNV1VnZDFRNUJDdk1CYVBvNlJkWUJZaG0yREtnbVZHTkpneUJMMHh2T0hHU2xWYlM1aEJ3QTdqY1lNRXBBcVptcEZjcmJjM1g0RnZQWWwwdys3ZlNGb0ZrZndWc3NHZ1lBam44dm1OTGpmMEtTK2EvaTNLSVFOVVlDNGlTRm5NSmxCUXR3S0l1c1MrYmltbE9BQ214eHNReWJjQnI3Tzg4RVBqRE54N0Frb0t5clVzbURYanR2NEVlTkJiYnhrQUU5M25BUnc4NnJYVUZyNWpGRkZ2czFpKyt5SVpwczY5SzJBdDZBZlFncm5sNkRHNGk5NHhRNUFFaTJRamhRY3VxV21ETERFUmZqMjhkZzIrRFhvc3I0VXJlL1J0Y3pNZDFXcVV0aWNSbXVWWUZYWCs4eEpGb3NsTlYzRVhwbWxScE1LbENRYWRuRDR2NVRYbGRxQ0taOXN2bC9kMGdtZjZ6eVNMUlRPUlZRQ3JSWk1GTlNhY2ZCeE0rS3NqMGJFZGl1aUhWYkpCTTZBbHJSMDFhblJsNm4rNCt5WEZKNHF0NEdWODhKT2ZoOEdLclBzQkg3emUwNGYramJXa2wxdG1zdHRuOHBzeW1aOEhpVmwwbWszR3p1QS9GTlI5WHBCbzJkSFRJSU4yUjZkazZ1MVVGbmFZN09nbTIyZTJvL2J6K2ZFbmlzVmpzT3UxMkdWOEVwRnVQN00vTXd4TGZ2M094SWprZmI0aWNEWkxUcEwzYUZhM0xQcG1NZzhYOFFtYnptNW5UWC9QeGlzV20rQ1N5Y25tZUN0TDJ0NHY1MVk1R3d6YWJqSWVybVNxUzh5dXhuS1pyT2gyMlhaVW5vMkl4SDIrZmNYK0FqOTg4MkhuVkhMNjNJU1dyOEdHMzR1Snc1T3lsNUlvWHp6eGxTbFg3WFlkQUQ5YlltSzNTcmdWZm1ONDVxc0tTcjVpeEVFSGY5M1A1Ri9qeTFHbGJ0bno3cTUxeStkT1VDR3pDWEQ1d1NWMVhFczFzTGcvdVJya0V3S0VnSUZUQlpTNk4xVndXcDRlekF4SUNyMTRndmNybGYyS0VmOERvaHNOdk9mYmo0bWxyYXV6ZXRzeFlQMkJCRk1XNWRMTmp6K2JtUjdmeW43UVZkaWtBc0Q5RElJcE8za2Y3d1BNWjg4dElrUUFZSmhpeFNxUDlaVnpYUjVEbkxSOTc4RWpWdGNVUkN6NytHd0FBLy8vTE5zY1d1UVVBQUE9PQ==}
      type: helm.sh/release.v1
    expect:
      verdict: stuck
      cause: helm-object-rejected
      culprit: Service test-0e0223/front
      certainty: confirmed
      never_says: [zebra, emVicmEtbWFuZS00Mg]
