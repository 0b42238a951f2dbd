about: A healthy release gets no plan.
ask: why-stuck release web -n storefront
expect: {verdict: healthy}
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {modifiedAt: '1798521282', name: web, owner: helm, status: superseded, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSVVRXL2pOaEQ5S3dKN2xSMUt0cHlFUUErV2Q2MXFOMnRqczY1bHFTNFdGTVZJZENpU0VPblBJUCs5b0ZKLzdxR29vUU9IbUhsdlp2ejQzb0RBTlFVSWJHa09YTURFaXdUb0RieXdScHVmQlZWYzdta0JFUENoUCtoNGZzZC9uTUVBZVgzVTk3cVB3VDE4NkFYQklBTXU0UGgvRmhSVWs0WXB3NlFBQ01SQ0c4eTVRMlN0T0RVVXVFQWJiTllhSUtEWGlqYWFGclFBN3k0Z0ZXNk03YkdtQmhmWVlIdStHbUpERy8yQjZuVmhGd0lYWU1YbXA4dU5iMkc0Sks4QWlUWG5MakMwVmh3YnFnSDY2NFIxdXJ5RDNUMnV1VzI1WlFQcElsVHplcjRuUHQva0sxbW1pM0JMOW8vK3QrK3F3VW53T21YaDUyd1I2cnpIVFpZRWNGUjd2SWpHcituaXVacVdzb3lqWFpYV2MwME84bXM4R3BaeE5ONlNUN0lzL0RrYnNXR1oxMk9Uelc3aXhXU2JKaE0rWlNITUZoUDROS3VxZEVYZzVMczZrR2krYW5ILytNSkp0Rk9wUHo1TTJYQm5hNGsvMTFreWdYa3ZIdGc0SG9VbVhUeXY4T2ViSGtiRGRvNHBDM3RaRW4rTlJ5SE1FbStiUjJPWXpZNTkzc3pSMW9WVlhnZWJJaHBEbkR5dXlVR1d0QWRQbUhrMFpsbXlPNXp6ZjUwM0hvWG5HVDR3VjdrZndEVGg2Mnp4NWJMV3hCRTNhVkxZUGV5enBGQ2s5N3luUHdKT283RWgwWTQvOVFxZXJ1VHVhVFZjZnh0ZWNnWlZudnc1YUxtSDhuZmdnbG9XaHJWLzlTOWE5ZjN1Zys5NVFhL3ZCeGw0LzlzRkc4elhWaDhmZ3RHa29qVytqczV3RUVLdjAzNHpDRkg3V2NHL01INUcrQTl5NzM3Z2U5RHJaMWFxTlJic2hXb0RFT2gwT2t2eG0vTkRyaHRDa2JPbCtkMnRUcGZpckhia1lLWDAzY1piaWxjbUN1UjhhaDlvVFlWWml1UDdRVXZoT0J6bmxPdjI2TmlpRnR0RzlqVmNCVnBoUzIyb05wMEhuTi8zZzZYUWlwSzJ0cUdLTTRJMWNqd2Jhc29wTWJMNUY3ZkdobFJQbDB6WFhNZFJqdW1YRGJhNVFraURyV05vNUx5OUg2LzVOZUkxcHVPY21yTS9Jb1hCVE5EbW5OOXhXSTFMaXB5R2xreWJadCtsTzJ4ZDZHNUxjOVJheUJuNll4MVlxYVZZaWt1djhWeHcyazdySHFmMXRQNmorUDVuVFUwbHJUZHFqY0g3UHdFQUFQLy92anNSam5vRkFBQT0=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v2
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {modifiedAt: '1798521282', name: web, owner: helm, status: deployed, version: '2'}
  data: {release: SDRzSUFBQUFBQUFDLzRTVVczUGFPQlRIdjRwSCt3cEV0akVVemV3RHBzRkxtOEkwcFJoNzJlbklzbUtMeUpMR0V0ZE12dnVPbkhKTEg4TDRRVWR6enU5Y09QcS9BSUVyQ2hEWTBReTBBQk5QRXFBWDhNUnFiWDdsVkhGNW9EbEF3SU5lcisxNmJXOHdod0Z5dTZqcmRnWkJIMzd5ZzZDWGdoYmcrS01BdjlQMWUvMyt3SGNERzVCVFRXcW1ESk1DSVBCVEZUWE9xVU5rcFRnMUZMU0FOdGhzTkVEZ1RIMXRBVkxpMnRnS0sycHdqZzIyNTVzV3RyVFdiMHkzNDNZZ2FBR3MyT0o4dWZVc2hrdnlESkRZY040Q2hsYUtZME0xUVArZVdlZkxPOWc1NElyYmdwdHNJRm1HYWxFdERzVGoyMnd0aTJRWjdzaGg0SDM3cm1vY0I4OHpGdDZueTFCblBqZHBITUJSNWZJOEdqOG55OGR5VnNoaUV1M0xwRnBvY3BSZko2TmhNWW5HTy9KWkZybTNZQ00yTExKcWJOTDVPM3M1M1NYeGxNOVlDTlBsRkQ3TXl6SlpFemo5cm80a1dxd2I3ajlmT0luMkt2SEd4eGtiN20wczhSWTZqYWN3OHljOWEwOUdvVW1XajJ0OC82NkcwYkRwWThaQ1A0MG5YeWVqRUtheHU4dWlNVXpucHpyZjlkSEVoV1ZXQmRzOEdrTWNEemJrS0F2cXd6TXppOFlzamZmSGkvK2YvVTVHNGFXSE4rWTY4d0tZeEh5VExyOWN4NXBKeEUwUzUzWU9oelRPRmZFZkQvUkh3R2swTmlUYTh3Yy81OGxhN2gvVzk1dHZ3K3VjUVpuRlAzdE43cUg4RzdSQUpYUERtci82ejAzMU9rSFE5eUFjQkg0S1h2OXJnUzNtRzdzZmJ3dWpTVWtyZkd0ZGNCQkN0OTE4Y3doUjg5bDFmMkw4UXZnZ2VSY0dzTi9yRFZLN3FoVVc3SWxxQXhCb3Q5c3I4WmZ6UTI1cVFwR3pvOW5kK3oxZGljdTJJd2NycGUrMjdrbzhNNUVqNTNQemtDb3F6RXFjM2c5YUNjZmhPS05jTjBmSEJqVnNhOW5YY0dOb2hXMXFRN1ZwZjhKWnZ4dXNoRmFVTkxFMVZad1JySkhqV2xOVFRvbVI5Vzl1aFEwcEg2NHozZVk2dFhKeXZ5Nnc4UlZDR216MVFpUG41ZlYwelcrSnQwekhPUmRuZjBRS2c1bWc5Y1cvN2JBS0Z4UTVOUzJZTnZXaFEvZllhdERkam1hb2taQUwrbTBjV0ttVldJbHJyZkZhNER5ZFJqM080Mm4wUi9IRHI0cWFVbHBsMUJxRDEvOERBQUQvLzJJZHJWNTRCUUFB}
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: web
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:08Z'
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
        - {name: app, image: 'registry.example/web:1.1.0'}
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
    - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:08Z', reason: NewReplicaSetAvailable, message: ReplicaSet
        "web-5f557f6897" has successfully progressed.}
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    name: web-5677d8d76
    namespace: storefront
    generation: 2
    creationTimestamp: '2026-06-01T11:59:08Z'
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
    name: web-5f557f6897
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 5f557f6897}
    annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/max-replicas: '2', deployment.kubernetes.io/revision: '2',
      meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
    ownerReferences:
    - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true}
  spec:
    replicas: 1
    selector:
      matchLabels: {app: web, pod-template-hash: 5f557f6897}
    template:
      metadata:
        labels: {app: web, pod-template-hash: 5f557f6897}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1.1.0'}
        restartPolicy: Always
  status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1, observedGeneration: 1}
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-5f557f6897-wvwsc
    namespace: storefront
    generation: 1
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {app: web, pod-template-hash: 5f557f6897}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5f557f6897, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/web:1.1.0'}
    restartPolicy: Always
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Running
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z'}
    podIP: 198.18.0.5
    startTime: '2026-06-01T11:59:10Z'
    containerStatuses:
    - name: app
      state:
        running: {startedAt: '2026-06-01T11:59:10Z'}
      ready: true
      restartCount: 0
      image: registry.example/web:1.1.0
variants:
  healthy:
    remove: [Pod storefront/web-5f557f6897-wvwsc]
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata:
          creationTimestamp: '2026-06-01T11:59:09Z'
          labels: {modifiedAt: '1798521260'}
        data: {release: SDRzSUFBQUFBQUFDLzVSVVhYUHFOaEQ5S3g3MTFSRGJoUFNpbVQ1ZzdzWDF2U0ZNa3hSamwwNUhsamRHUkpZMGxnQkRodi9la1ZNKyszVDlwQ1B2bmoxbnZlc1BKRWdGQ0tNdDVNaEZUTHhKaEQvUUc2dTErYWNBeGVVT0NvUlI0QVVQSFQvb0JJTlhyNC85ZXh4NDNTRDRjdi9ybC91Qm55RVhjZktUQ1FWd01HMW9DelN0bVRKTUNvUlJMTFFobkR0VVZzb0dJUmRwUTh4YUk0ejBXa0d0b1lBQ0hWeEVsNlEyVm5BRmhoVEVFSHUrY3JTQlduK3krbDJ2NnlFWEVjVm1wOHROWUdtNHBPOElpelhuTGpKUUtVNE1hSVQvT25HZEx1Kzg3bzVVM0VwdXE2RjBIcXBaTmR2UmdHL3lsU3pUZWJpbHUwRXcrVVBWSk9tL1QxbjRMWnVIT3U5eGt5VjliMVQ1dklqRzcrbjhlVGt0WlJsSHpUS3RacHJ1NVk5NE5DemphTHlsWDJWWkJETTJZc015cjhZbWU3M0I4NmR0bWp6eEtRdTliUDdrUGI1eVBsbE5tc2xRN1drMFc3Vzh2My9uTkdwVUdvejNVelpzYkM0TlpqcExucnk4Rno5WUhJOUNrODZmVitUYmpZYlJzUFV4WldFdlMrSWY4U2owc3NUZjV0SFl5MTZQT205OHRIbmhNcS82bXlJYWV5UVpyT2xlbHREelRweDVOR1paMHV6UDhmLzNHNC9DczRkUHpsVWU5TDAwNGV0cy92MHkxOFFSTjJsUzJEN3NzcVJRdFBlOGc1YytoMmhzYU5Ud3gxN0IwNVZzSGxmRDlXUjRXYk8vekpNL0g5cmFRL2tiT3Z6dG9nM2hhL3ZSUDZkQTB5VlU1SWplR0QrK09yaW9Jb0s5Z1RZSW8wNm5zeEMvT0M5eVhWUEF6aGJ5dTl0UldZanp3R0dIS0tYdk52NUN2RE5SWU9kcnV6QVZDTE1ReHhIR0MrRTRuT1RBZFh0MGJGTExiWkVkeUN1Z0ZiR2xEV2pUR1VEUTg3MkYwQXBvbTF1RDRvd1NqUjNmUWcwY3FKSDFmN3dWTVhUNWVGbnB1dGJSeWpIOFVtQWJLNFEweEM2dHhzN0g0WGpOcnhtdk9SM25KTTQrVkFwRG1JRDZITjl4V0VWS3dFNE5KZE9tM25XaElmWkhjTGVGSExkYmZLYitiQWRSYWlFdWw5MTMwYWszN2ZxZW1vTU8vd1lBQVAvLzBrWnJXL01FQUFBPQ==}
      Secret storefront/sh.helm.release.v1.web.v2:
        metadata:
          creationTimestamp: '2026-06-01T11:59:09Z'
          labels: {modifiedAt: '1798521260'}
        data: {release: SDRzSUFBQUFBQUFDLzRSVVhYT2pOaFQ5SzR6NmloMGhoMnlzbVQ0WWIwelpqZU5wTm1zTWRhY2poSUxsQ0VtRDVNK00vM3RIcFA1S0g1WW5IWEhQT2ZkZTd1VWRTRkl6Z01HR0ZjQUhYTDRxZ04vQksyK00vYWRrV3FnZEt3RUdDS0s3VG9BNnFQOENReHpjWWdTN0NOM2Zmcm0vN1FjNThJRWd2eWFFNFQzc0JiZmhGMGNvbVdDMkRXMkJvUTNYbGlzSk1QaXBxNGFVektPcTFpNEkrTUJZWWxjR1lIQ3lPUGlBTGtoalhibzFzNlFrbHJqelZUMXIxcGdQemFBYmRDSHdBZEY4ZXJwY0l5Y2pGSDBEV0s2RThJRmx0UmJFTWdQd1h5ZXQwK1VON081SUxWekNyUnZJWnBHZTF0TWRSV0pkTEZXVnphSU4zZlhSK0UvZGtEUjhtL0RvSVo5RnB1Z0ptNmNoSE5hQktPUFJXelo3WGt3cVZTWHhkcEhWVTBQMzZuc3lIRlJKUE5yUXI2b3EwWlFQK2FBcTZwSE5YejdoMmRNbVM1L0VoRWN3bnozQnh4Y2h4c3Z4ZGp6UWV4cFBsNjN1SDk4RWpiYzZRNlA5aEErMmprdlIxT1RwRXl4NnlaM0R5VEN5MmV4NVNSNCs1VEFjdEhWTWVOVEwwK1I3TW94Z25nYWJJaDdCL09XWTU2YzZXbDYwS09wd1hjWWpTTkwraXU1VnhYcndwRm5FSTU2bjIvMDUvdi8xSnNQb1hNT0g1ckpBSWN4U3NjcG4zeTY1Tm9tRnpkTFM5V0dYcDZXbXZlY2QreEVLRm84c2piZmlzVmVLYkttMmo4dUgxWGh3NlJrdWl2VG5YZXM5VUwrRHc5OCtXQk94Y2gvOVl3b01YYkNhSE5FckY4ZFhCeC9VUlBKWFppekFvTlBwek9WdjNnKzFhaWpEM29ZVk41OUhaUzdQQTRjOW9yVzVXUWR6K2NabGliMnY3U3pYVE5xNVBJNHdua3ZQRTZSZ3dyUkh6NUZhYllmY1FGNEJvNG16dHN6WVRwK2hYZ0RuMG1oR1cyN0R0T0NVR093RkRob21HTFdxK1UrM0pwWXVIaStkcnIyT3BSekRMeE5zWTZWVWxyaVZOZGg3UHh5dnhiWGl0YWJublpKekQxWFNFaTVaYzQ3dmVMd21GY05ld3lwdWJMUHJzaTF4djRHYkRTdHd1OFZuNlk5MkVLM244bkxaa1E5T3ZXblg5OVFjY1BnM0FBRC8vK2k3UDVQeEJBQUE=}
      Deployment storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
        status:
          conditions:
          - {type: Available, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: MinimumReplicasAvailable,
            message: Deployment has minimum availability.}
          - {type: Progressing, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z', reason: NewReplicaSetAvailable,
            message: ReplicaSet "web-5f557f6897" has successfully progressed.}
      ReplicaSet storefront/web-5677d8d76:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      ReplicaSet storefront/web-5f557f6897:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    add:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: web-5f557f6897-7drr4
        namespace: storefront
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: web, pod-template-hash: 5f557f6897}
        ownerReferences:
        - {apiVersion: apps/v1, kind: ReplicaSet, name: web-5f557f6897, controller: true}
      spec:
        containers:
        - {name: app, image: 'registry.example/web:1.1.0'}
        restartPolicy: Always
        serviceAccountName: default
        nodeName: node-1
      status:
        phase: Running
        conditions:
        - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: Ready, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        - {type: ContainersReady, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
        podIP: 198.18.0.3
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            running: {startedAt: '2026-06-01T11:59:09Z'}
          ready: true
          restartCount: 0
          image: registry.example/web:1.1.0
    expect: {verdict: healthy}
