about: A changed label unlocks nothing and does not hide the lock.
ask: why-stuck release storefront/web
expect:
  verdict: stuck
  cause: helm-release-pending
  culprit: Secret storefront/sh.helm.release.v1.web.v2
  certainty: likely
  plan: helm-unlock
  steps: [patch Secret storefront/sh.helm.release.v1.web.v2]
  says: [another operation, Helm goes by the payload]
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:07Z'
    labels: {modifiedAt: '1798521472', name: web, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSVTI1TGlOaEQ5RlpmeWFoalpMS1JHVlhuQTdPSjRkeFpxTHNIWUlaV1NaWTBSNkZhV3VFN3g3eWw1Z3Jua0tYN1NrYnZQNlc2ZjlnZVFXRkNBd0k0V3dBZE12aXVBUHNBN3E0Mzl1NlNhcXdNdEFRSWhEQWVkSU95RWoyK3dqNEpmVVQvc0RyN0E4RXNZd3NjYytJRGovNWxRVWs1dEU5b0FRMnFtTFZNU0lKQklZekhuSGxGQ3V5RGdBMk94M1JpQVFDdHg4Z0ZaNHRxNmNnVzF1TVFXdS9OTlAxdGFtMC9Pb0F1N0VQZ0FhelpyTDdlaG8rR0tyQUdTRzg1OVlLblFIRnRxQVBxejVXb3ZIMkQzZ0FWM0JUZHFJSnRIZWlabUJ4THliYkZTVlRhUGR1VHdHUDU4MWpWTysrc3BpNzdsODhnVVBXN3p0QTlISXVCbFBGNW44NWZsdEZKVkV1K1htWmdaY2xRL2t0R3dTdUx4am54VlZSbk8ySWdOcTBLTWJmNTJoK2VUWFpaTytKUkZNSjlQNEZQNnNwNkk1MzMrckk4a25xMGEzdCsvY3hMdmRSYU9qMU0yM0x0Y0VzNU1uazVnMFVzR0RpZWp5R2J6bHhYK2RsZkRhTmowTVdWUkwwK1RIOGtvZ25rYTdJcDREUE8zYzUxM2ZUUjUwYklRL1cwWmp5Rk9IemZrcUNyYWd5MW5FWTlabnU2UGwvai85cHVNb2tzUG41eXJJdXpETE9XYmZQNzlPdGNtTWJkWldybzVIUEswMUtUM2NxQ3ZmVTdqc1NYeG5qLzFTcDZ0MVA1cE5kejhIRjVyOXBkRitzZWcwUjZxMzhEcEx4OXNNZCs0ai83cEFrT1dWT0F6ZW1mOC9PcmtBNEVsZTZmR0FnUTZuYzVDL3VLOXFrMU5LUEoydEhpNHQ4cENYZ3lIUEt5MWVkZ0dDN2xtc2tUZTE4Ykxna3E3a0djTG80WDBQSTRMeWsxejlGeFN3KzJRTStRTk1CbzdhVXVON1pUbG9Bem9RaHBOU1pOYlU4MFp3UVo1Z1lPR2NrcXNxdi9sRmRpUzVkTzEwcTNXdVpWeitIV0JUYXlVeW1LM3NnWjVINmZ6TmI5bHZPWDB2TFk0OXhBbExXYVMxcGY0anNjRXJpanlhbG94WSt0RGwrNngrdzA4N0dpQm1pMitVSCtPQTJ1OWtOZkxIdmlnblUyenZ1MXd3T21mQUFBQS8vK3BJTzRCOFFRQUFBPT0=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {createdAt: '1798521473', modifiedAt: '1798521472', name: web, owner: helm, status: failed, version: '2'}
  data: {release: SDRzSUFBQUFBQUFDLzRSVFRaUGlOaEQ5S3k3bGFoZ2p4bXhRVlE2WVhSenZ6a0ptZG9LeFF5b2x5ejFHSU1zcVMzeE84ZDlUOG9UUEhOWW5QYW5mNjM3dDduY2thUW1Jb0Mxa3lFVmN2bFdJdktNM1htdnpUdzVLVkh2SUVVSFl3NzFXQjdkdy85WHpTZWNUOFhHNzkramhSNHk5Zm9wY0pPalBDTjAyeHIzK3AxLzcvcU1sNUNEQU5LRU4wS3pteXZCS0lvTCtxRUhSbXN2Q1dhdWlwamtnRjJsRHpWb2pnaFRJbk11aWRYbzZ1b2d0YUcxczJTVVltbE5EN2ZuRzF3WnEvYUdOMjE3YlF5Nmlpay9QbHh0c1pVVEZWb2pJdFJBdU1sQXFRUTFvUlA0NmE1MHZIN3oybnBiQ0Z0NWtROGtzVU5OeXVtZFliTEpsVlNTellNdjJmZno5V2RVMDlsY1RIbnhKWjRIT3VzS2tzZThOeTQ3SXc5RXFtYjBzSmtWVlJPRnVrWlJUelE3VnQyZzRLS0p3dEdXZnF5TEhVejdrZ3lJclJ5Wjl2Y096OFRhSngyTENBeStkamIybitHVTFMcDkzNmJNNnNIQzZiSFIvL3lwWXVGTUpIaDBtZkxDelhJYW5PbzNIWHRhTmVoWkh3OEFrczVjbC9YSlh3M0RRK0pqd29KdkcwYmRvR0hocDNObG00Y2hMWDA5MTN2bG9lTUVpSy8xTkhvNDhHdmZYN0ZBVjBQWE9tbGs0NG1tOE8xemkvKzgzR2dZWER4K2F5d3o3WGhLTGRUcjdlczAxVVNoTUV1ZTJEL3MwemhYcnZ1emhoeThnSEJrVzdzUlROeGZKc3RvL0xRZnI3NFByblA0aWkvL3NOYmtIMVcvbytMZUxObFNzN1UvL21BTE5GbERTRTNyajR2UjBkRkZKSlg4RGJSQkJyVlpyTG45eGZsVHJtZ0Z4dHBBOTNJL0tYRjRHampoVUtmMnc2Y3psaXN1Y09KK2J0U2xCbXJrOGpUQ1pTOGNSTkFPaG02TmpTWTIyUlhZZ2I0QlcxS1kyb0UwcnozdDVCK1pTSzJBTnR3WWxPS09hT0IwTE5RaGdwcXIvMHkycFlZdW42MHkzdVU1V1R1SFhCVGF4VWxhRzJ0WFZ4SGsvbnE3RnJlS3RwdU9jaTdNZnE2U2hYRUo5aVc4NXZLUUZFS2VHZ210VDc5dXdvNlVTOExDRmpEUmJmSkgrYUFkVmFpNnZseDI3Nk55YlpuM1B6VUhIZndNQUFQLy83QzhMWFBrRUFBQT0=}
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:07Z'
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
    - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: MinimumReplicasAvailable, message: Deployment
        has minimum availability.}
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:07Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-7d8767f6d7" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5677d8d76
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:07Z'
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
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    name: web-7d8767f6d7-zdnxm
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    podIP: 198.18.0.73
    startTime: '2026-06-01T11:59:08Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:08Z'}
      ready: true
      restartCount: 0
      image: registry.example/web:2.0.0
