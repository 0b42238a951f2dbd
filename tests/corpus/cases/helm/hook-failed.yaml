about: A hook's pod failed.
ask: 'explain -n test-ee0252 ''Error: INSTALLATION FAILED: failed pre-install: resource Job/test-ee0252/migrate not ready.
  status: Failed, message: Job Failed. failed: 1/1

  '''
expect: {verdict: stuck, cause: container-crashing, culprit: Job test-ee0252/migrate}
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: test-ee0252
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {modifiedAt: '1798521301', name: web, owner: helm, status: failed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSVWEzT3FPaHY5SzVsOFJnMG9XcGpaSDZwN3c3YmRiZC9hZW9IWFRpZUVDS201TUNScTdaNys5ek5CcSsyWmM1bkR3Q2dMbnBWRm52V3MzMUJpUVdFSWR6U0REbVJ5cFdENEc2NVlyYzF6VGl1dTlqU0hJZlNRMTIrNVhzc0xIcEVmdW42SVVOc2J1TjN1d0EvOEZEcVE0LzlZa0ZOTmFsWVpwaVFNNFlSeWlqVUZTeXRrQ2NFS00wN3o4UGdMcXBxMm1OUUdjeDZDbW1xMXFRa0ZWeXJyR0twTmkxTGsrVjVIc0tMR2hnS3BES2dwenZkdG9BMDJHeDJDcU9GeGdLQmE0NEtHdHZZSXRrK0x1UjBYT3ZCUUFrTjRnT0c3QTBtSmEyUDNSVkNEYzJ5dy9mOWw0N2EwMW9jdmNkdW9qYUFEY2NWbUozRHJXUnF1eUJxR2NzTzVBdzBWRmNlR2FoaisvOFIxQWp1b3ZjZUMyMjFxVm9QSllsak54R3hQUEw3TlhsU1JpQWdsWHJITlgzNWNZNDl2MHUrcWVCQUJHd21YNTNHMFRoYVQ4cTVReFRpT05wa0lVTEtZVkpubnZ6WFk2TExBOFV4bkQvNGJIZ1VxODRMNmpnMTNSRXdObnZ0dmVSenA3TkxXK21VMm4vYkhzVnVsM2FzeWo2Zlg0OUZ3azh4ZFRyckRNdkdtL2ZIUENTZmRlNVBPcDd1YmwrbCtKRzkzNmZ5bVAyS1hWdU1MOWdLUnJsK3JiTTdSSGJ2Y1dUeVBaNGJFcjVhdmVXODhHcHAwTVNuVE9FTEpvN3EyK3V5VnhSRkw1NjhuemMwVlJ6dnlYUlhabkVzaUlwVGVINTZSN3BBbmIrZmF4QXMyZVJ4Vm1kMnpUL2l2aDJHVnpTT1pQcXFDaUpuRWkxdEU1SHFUTHNveVd3eDEraENVNU9kbC8rYWh0enRvTzJvUmtiRTF5V0o0eG45ZWNkS2RsRVJPN2pQdnRVcTY2Lzc0aDg5ek1kdVBpbS9mb0FPRnlnMXJXdnVuZWVpRmZ0QytHUFM2bnVmM1Uvais1TUF0NWh0cmg0TS9OQ21wd0Yvdnptd0lJYmZWbkk4SWhjMXBaMnJGK0puaFg5YnVYM2pvNG1MUVM2MHpTNlhXWDV4NEhDWG93RFdUZHA2dmxMVjVoVTE1OEh6bkw3d3FzR1FycWcwTVA3ay9CQmsycE94czNhVzBYTTNvTGVYSEpJVkxDUUNXVWhsc28wQTM5d0NVbEl1MkxqdFdXUGg1L08xanF6RUVSNGtmZ0s0d29TSDRsQWRMcVN0S0dzSU1rN1Zhclg0eHdVd0lrSVUrOUI4WC9LTEhIaHhubE92VExRQzRxcjRzQ3NDSjNoNUVTWU9acFBXNXBnV1lhTUttcGdYVHB0NjM2U3NXRmFjZHkrVzIwWm44OEVtNHFqNmdtbXFEYS9NL3hSblpoK0NXYm1tOWxOQ0JkRXVsc2IyQ24zWUZQaDBUdU41SW0wMU5MYzJmc2ZtYktPNE5CZ2g1YnBQRVJGbE4vL0M2Mi9ZSEZ6N3FCVjVnMzY5S3JLMUhvbE0rNXRUV1AxZFdMR3NpRFdaMHBXcmFzdjFya1pvMnpZVlBqYzgvVXRGMTRLbHhUZmlkT3RmRVo4WDN6NEthVWxuN2FZM2greDhCQUFELy8yTWRRQ090QmdBQQ==}
  type: helm.sh/release.v1
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: migrate
    namespace: test-ee0252
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: migrate, batch.kubernetes.io/controller-uid: a86f8698-2e80-4e3b-a395-91aaf047548f, batch.kubernetes.io/job-name: migrate,
      controller-uid: a86f8698-2e80-4e3b-a395-91aaf047548f, job-name: migrate}
    annotations: {helm.sh/hook: pre-install}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 0
    selector:
      matchLabels: {batch.kubernetes.io/controller-uid: a86f8698-2e80-4e3b-a395-91aaf047548f}
    manualSelector: false
    template:
      metadata:
        labels: {app: migrate, batch.kubernetes.io/controller-uid: a86f8698-2e80-4e3b-a395-91aaf047548f, batch.kubernetes.io/job-name: migrate,
          controller-uid: a86f8698-2e80-4e3b-a395-91aaf047548f, job-name: migrate}
      spec:
        containers:
        - {name: app, image: 'registry.example/app:1.0'}
        restartPolicy: Never
    completionMode: NonIndexed
    suspend: false
    podReplacementPolicy: TerminatingOrFailed
  status:
    conditions:
    - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: BackoffLimitExceeded, message: Job
        has reached the specified backoff limit}
    - {type: Failed, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: BackoffLimitExceeded, message: Job
        has reached the specified backoff limit}
    startTime: '2026-06-01T11:59:09Z'
    failed: 1
    terminating: 0
    uncountedTerminatedPods: {}
    ready: 0
- apiVersion: v1
  kind: Pod
  metadata:
    name: migrate-76ks2
    namespace: test-ee0252
    generation: 1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app: migrate, batch.kubernetes.io/controller-uid: a86f8698-2e80-4e3b-a395-91aaf047548f, batch.kubernetes.io/job-name: migrate,
      controller-uid: a86f8698-2e80-4e3b-a395-91aaf047548f, job-name: migrate}
    ownerReferences:
    - {apiVersion: batch/v1, kind: Job, name: migrate, controller: true}
  spec:
    containers:
    - {name: app, image: 'registry.example/app:1.0'}
    restartPolicy: Never
    serviceAccountName: default
    nodeName: node-1
  status:
    phase: Failed
    conditions:
    - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Initialized, status: 'True', lastTransitionTime: '2026-06-01T11:59:09Z'}
    - {type: Ready, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: PodFailed}
    - {type: ContainersReady, status: 'False', lastTransitionTime: '2026-06-01T11:59:09Z', reason: PodFailed}
    podIP: 198.18.0.9
    startTime: '2026-06-01T11:59:09Z'
    containerStatuses:
    - name: app
      state:
        terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
      ready: false
      restartCount: 0
      image: registry.example/app:1.0
variants:
  hook-deleted:
    about: The hook has been deleted.
    ask: why-stuck release storefront/web
    remove: [Secret test-ee0252/sh.helm.release.v1.web.v1, Job test-ee0252/migrate, Pod test-ee0252/migrate-76ks2]
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v1
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {modifiedAt: '1798521301', name: web, owner: helm, status: failed, version: '1'}
      data: {release: SDRzSUFBQUFBQUFDLzVSVWEzT3FPaHY5SzVsOFJnMG9XcGpaSDZwN3c3YmRiZC9hZW9IWFRpZUVDS201TUNScTdaNys5ek5CcSsyWmM1bkR3Q2dMbnBWRm52V3MzMUJpUVdFSWR6U0REbVJ5cFdENEc2NVlyYzF6VGl1dTlqU0hJZlNRMTIrNVhzc0xIcEVmdW42SVVOc2J1TjN1d0EvOEZEcVE0LzlZa0ZOTmFsWVpwaVFNNFlSeWlqVUZTeXRrQ2NFS00wN3o4UGdMcXBxMm1OUUdjeDZDbW1xMXFRa0ZWeXJyR0twTmkxTGsrVjVIc0tMR2hnS3BES2dwenZkdG9BMDJHeDJDcU9GeGdLQmE0NEtHdHZZSXRrK0x1UjBYT3ZCUUFrTjRnT0c3QTBtSmEyUDNSVkNEYzJ5dy9mOWw0N2EwMW9jdmNkdW9qYUFEY2NWbUozRHJXUnF1eUJxR2NzTzVBdzBWRmNlR2FoaisvOFIxQWp1b3ZjZUMyMjFxVm9QSllsak54R3hQUEw3TlhsU1JpQWdsWHJITlgzNWNZNDl2MHUrcWVCQUJHd21YNTNHMFRoYVQ4cTVReFRpT05wa0lVTEtZVkpubnZ6WFk2TExBOFV4bkQvNGJIZ1VxODRMNmpnMTNSRXdObnZ0dmVSenA3TkxXK21VMm4vYkhzVnVsM2FzeWo2Zlg0OUZ3azh4ZFRyckRNdkdtL2ZIUENTZmRlNVBPcDd1YmwrbCtKRzkzNmZ5bVAyS1hWdU1MOWdLUnJsK3JiTTdSSGJ2Y1dUeVBaNGJFcjVhdmVXODhHcHAwTVNuVE9FTEpvN3EyK3V5VnhSRkw1NjhuemMwVlJ6dnlYUlhabkVzaUlwVGVINTZSN3BBbmIrZmF4QXMyZVJ4Vm1kMnpUL2l2aDJHVnpTT1pQcXFDaUpuRWkxdEU1SHFUTHNveVd3eDEraENVNU9kbC8rYWh0enRvTzJvUmtiRTF5V0o0eG45ZWNkS2RsRVJPN2pQdnRVcTY2Lzc0aDg5ek1kdVBpbS9mb0FPRnlnMXJXdnVuZWVpRmZ0QytHUFM2bnVmM1Uvais1TUF0NWh0cmg0TS9OQ21wd0Yvdnptd0lJYmZWbkk4SWhjMXBaMnJGK0puaFg5YnVYM2pvNG1MUVM2MHpTNlhXWDV4NEhDWG93RFdUZHA2dmxMVjVoVTE1OEh6bkw3d3FzR1FycWcwTVA3ay9CQmsycE94czNhVzBYTTNvTGVYSEpJVkxDUUNXVWhsc28wQTM5d0NVbEl1MkxqdFdXUGg1L08xanF6RUVSNGtmZ0s0d29TSDRsQWRMcVN0S0dzSU1rN1Zhclg0eHdVd0lrSVUrOUI4WC9LTEhIaHhubE92VExRQzRxcjRzQ3NDSjNoNUVTWU9acFBXNXBnV1lhTUttcGdYVHB0NjM2U3NXRmFjZHkrVzIwWm44OEVtNHFqNmdtbXFEYS9NL3hSblpoK0NXYm1tOWxOQ0JkRXVsc2IyQ24zWUZQaDBUdU41SW0wMU5MYzJmc2ZtYktPNE5CZ2g1YnBQRVJGbE4vL0M2Mi9ZSEZ6N3FCVjVnMzY5S3JLMUhvbE0rNXRUV1AxZFdMR3NpRFdaMHBXcmFzdjFya1pvMnpZVlBqYzgvVXRGMTRLbHhUZmlkT3RmRVo4WDN6NEthVWxuN2FZM2greDhCQUFELy8yTWRRQ090QmdBQQ==}
      type: helm.sh/release.v1
    expect: {verdict: stuck, cause: helm-hook-failed, culprit: Release storefront/web, certainty: confirmed}
