about: A failed hook is followed to its pod while that is left.
ask: 'explain -n test-ee0252 ''Error: INSTALLATION FAILED: failed pre-install: resource Job/test-ee0252/migrate not ready.
  status: Failed, message: Job Failed. failed: 1/1

  '''
expect:
  verdict: stuck
  cause: container-crashing
  culprit: Job test-ee0252/migrate
  certainty: confirmed
  rows: [helm-hook-failed]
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
  helm-hook-failed:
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
  container-crashing:
    ask: "explain -n test-b64dce 'Error: INSTALLATION FAILED: failed pre-install: 1 error occurred:\n\t* job migrate failed:
      BackoffLimitExceeded\n\n\n'"
    remove: [Secret test-ee0252/sh.helm.release.v1.web.v1, Job test-ee0252/migrate, Pod test-ee0252/migrate-76ks2]
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v1
        namespace: test-b64dce
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {modifiedAt: '1798521298', name: web, owner: helm, status: failed, version: '1'}
      data: {release: SDRzSUFBQUFBQUFDLzVSVWEwL2pPQlQ5SzVZL3J0cVNwcStKcGZsQU95UVVabUFwMERiWkltUTdibUxxbDJMM3hZai92bkpLQzBpN0syMmtxUFd4Ny9YSnZlZWUzMUJoeVNDQ1cwWmdBM0sxMUJEOWhrdGVXZmVjTXlQMG51VVF3VEFJKzgxMjJBeWpoNkNIMmwzVUc3UzZnMmpRSFF4NjNRdzJvTUQvTXlCbmdybjZhTDJ3dE9MR2NhMGdnaE1tR0xZTUxEeXJCUVJMekFYTDBmc3ZNQlZyY21VZEZnS0JObUJWcFN1Z0tWMVhGY3ZSUWkzY0grQkZFeUI1VVdISFR1RkRURmQ2dWZ6SkpYY1hPOHBZenZLRldpallnTlpodDdZUXdjTlorTmFBdE1TVjg3V1F6T0VjTyt6L2Z5bldobFgyUUxqZENsb0JiRUJzK1BRRWJrS2ZSbWk2Z2tpdGhXaEF4NlFSMkRFTDBWK25YQ2Z3TEdqdHNSUytHdlZ0TUowUHpWUk85elFVRy9LaWkxVEdRUm9XbS96bDRocUhZcDM5ME1XOWpQaEl0a1dleEt0MFBpbHZDMTJNazNoTlpCU2s4NGtoWWUrMXhrYm5CVTZtbHR6M1h2RW8waVNNcWxzKzNGTDU2UENzOTVvbnNTWG5QclpYa3RsamY1eTBUZGE1S3ZQazhYbzhHcTdUV1Z2UXpyQk13OGYrK0hJaWFPZk9wUzlwa0NVM1lxUnV0dG5zVjMvRXp6M0hGeHhHTWx2dERKbUo0SmFmYnoyZUoxTkhrNTNQVjU4Ymo0WXVtMC9LTEltRDlFRmZlMzcrSlVuTXM5bnV4TGwrazNoTGYraUN6SVNpTWc2eXU4TWU3UXhGK3ZvUm00YlJPazlpUTN6TlB1RS83NGVHekdLVlBlaUN5cW5DODV1QXF0VTZtNWNsbVE5dGRoK1Y5UEs4Lyt1K3V6MXdlK2NpWStkajB2bndBNys4RXJRekthbWEzSkZ3WjlMT3FqKys2SWxjVHZlajR2dDMrUGJVZ0JzczFyN0poNjViV2pLSmo2c2xGOGV0dHdZc3RWNTlVY083Wm1FRHJyanl3M0dsdmRRTWR1VkJkMmYvb0JlSkZWOHk2eUQ2cEVBRUNIYTBQTnUwRjhyblF1QktrNFU2cWhrdEZBQllLZTJ3bnpwYnJ3RW9tWkF0VzU1NVl1anpwUGx0enhFZHgrb0lXSU1wUThBeDY1cWszODBwV3lockdLMFRrazhqaDBEZ29TUC85d3UvOFBHUHdJUUplMW9DZ0kzNWNpa0FwL1Qrb1ZvNXpCV3JQbUthZ0V0Y01BUXFWbkRycW4yTDdiQTBncDM1WE8xVzhKSDg4RW5ZbUNOVU1ldHc1ZjdVZ3RNOUFqZHN3eXJZZ0d6RGxQT2RncDlxQXAvZWZhOWFLKzhPZFNUTG43SDdGd1BzdDhOQjJJbkMwQnNnMVo3U2Y1ei8xaHAwdTRQZ1d4VDEvWGxUWXVzbEVwOHM2bUNoejhaejViV3JRTUtXdW1KTjM3NG1yVmpkVy9oVWkvSm9UTzBHUFBXdDlwOVQ0K0RiM3dFQUFQLy9YZHBldkE4R0FBQT0=}
      type: helm.sh/release.v1
    - apiVersion: batch/v1
      kind: Job
      metadata:
        name: migrate
        namespace: test-b64dce
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: migrate, batch.kubernetes.io/controller-uid: 2dc840d0-7989-48c5-87b9-392385181c77, batch.kubernetes.io/job-name: migrate,
          controller-uid: 2dc840d0-7989-48c5-87b9-392385181c77, job-name: migrate}
        annotations: {helm.sh/hook: pre-install}
      spec:
        parallelism: 1
        completions: 1
        backoffLimit: 0
        selector:
          matchLabels: {batch.kubernetes.io/controller-uid: 2dc840d0-7989-48c5-87b9-392385181c77}
        manualSelector: false
        template:
          metadata:
            labels: {app: migrate, batch.kubernetes.io/controller-uid: 2dc840d0-7989-48c5-87b9-392385181c77, batch.kubernetes.io/job-name: migrate,
              controller-uid: 2dc840d0-7989-48c5-87b9-392385181c77, job-name: migrate}
          spec:
            containers:
            - {name: app, image: 'registry.example/app:1.0'}
            restartPolicy: Never
        completionMode: NonIndexed
        suspend: false
        podReplacementPolicy: TerminatingOrFailed
      status:
        conditions:
        - {type: FailureTarget, status: 'True', lastTransitionTime: '2026-06-01T11:59:10Z', reason: BackoffLimitExceeded,
          message: Job has reached the specified backoff limit}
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
        name: migrate-dz5x7
        namespace: test-b64dce
        generation: 1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app: migrate, batch.kubernetes.io/controller-uid: 2dc840d0-7989-48c5-87b9-392385181c77, batch.kubernetes.io/job-name: migrate,
          controller-uid: 2dc840d0-7989-48c5-87b9-392385181c77, job-name: migrate}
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
        podIP: 198.18.0.8
        startTime: '2026-06-01T11:59:09Z'
        containerStatuses:
        - name: app
          state:
            terminated: {exitCode: 1, reason: Error, startedAt: '2026-06-01T11:59:09Z', finishedAt: '2026-06-01T11:59:09Z'}
          ready: false
          restartCount: 0
          image: registry.example/app:1.0
    expect:
      verdict: stuck
      cause: container-crashing
      culprit: Job test-b64dce/migrate
      certainty: confirmed
      rows: [helm-hook-failed]
  helm-hook-failed-2:
    ask: why-stuck release storefront/web
    remove: [Secret test-ee0252/sh.helm.release.v1.web.v1, Job test-ee0252/migrate, Pod test-ee0252/migrate-76ks2]
    add:
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.web.v1
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:08Z'
        labels: {modifiedAt: '1798521298', name: web, owner: helm, status: failed, version: '1'}
      data: {release: SDRzSUFBQUFBQUFDLzVSVWEwL2pPQlQ5SzVZL3J0cVNwcStKcGZsQU95UVVabUFwMERiWkltUTdibUxxbDJMM3hZai92bkpLQzBpN0syMmtxUFd4Ny9YSnZlZWUzMUJoeVNDQ1cwWmdBM0sxMUJEOWhrdGVXZmVjTXlQMG51VVF3VEFJKzgxMjJBeWpoNkNIMmwzVUc3UzZnMmpRSFF4NjNRdzJvTUQvTXlCbmdybjZhTDJ3dE9MR2NhMGdnaE1tR0xZTUxEeXJCUVJMekFYTDBmc3ZNQlZyY21VZEZnS0JObUJWcFN1Z0tWMVhGY3ZSUWkzY0grQkZFeUI1VVdISFR1RkRURmQ2dWZ6SkpYY1hPOHBZenZLRldpallnTlpodDdZUXdjTlorTmFBdE1TVjg3V1F6T0VjTyt6L2Z5bldobFgyUUxqZENsb0JiRUJzK1BRRWJrS2ZSbWk2Z2tpdGhXaEF4NlFSMkRFTDBWK25YQ2Z3TEdqdHNSUytHdlZ0TUowUHpWUk85elFVRy9LaWkxVEdRUm9XbS96bDRocUhZcDM5ME1XOWpQaEl0a1dleEt0MFBpbHZDMTJNazNoTlpCU2s4NGtoWWUrMXhrYm5CVTZtbHR6M1h2RW8waVNNcWxzKzNGTDU2UENzOTVvbnNTWG5QclpYa3RsamY1eTBUZGE1S3ZQazhYbzhHcTdUV1Z2UXpyQk13OGYrK0hJaWFPZk9wUzlwa0NVM1lxUnV0dG5zVjMvRXp6M0hGeHhHTWx2dERKbUo0SmFmYnoyZUoxTkhrNTNQVjU4Ymo0WXVtMC9LTEltRDlFRmZlMzcrSlVuTXM5bnV4TGwrazNoTGYraUN6SVNpTWc2eXU4TWU3UXhGK3ZvUm00YlJPazlpUTN6TlB1RS83NGVHekdLVlBlaUN5cW5DODV1QXF0VTZtNWNsbVE5dGRoK1Y5UEs4Lyt1K3V6MXdlK2NpWStkajB2bndBNys4RXJRekthbWEzSkZ3WjlMT3FqKys2SWxjVHZlajR2dDMrUGJVZ0JzczFyN0poNjViV2pLSmo2c2xGOGV0dHdZc3RWNTlVY083Wm1FRHJyanl3M0dsdmRRTWR1VkJkMmYvb0JlSkZWOHk2eUQ2cEVBRUNIYTBQTnUwRjhyblF1QktrNFU2cWhrdEZBQllLZTJ3bnpwYnJ3RW9tWkF0VzU1NVl1anpwUGx0enhFZHgrb0lXSU1wUThBeDY1cWszODBwV3lockdLMFRrazhqaDBEZ29TUC85d3UvOFBHUHdJUUplMW9DZ0kzNWNpa0FwL1Qrb1ZvNXpCV3JQbUthZ0V0Y01BUXFWbkRycW4yTDdiQTBncDM1WE8xVzhKSDg4RW5ZbUNOVU1ldHc1ZjdVZ3RNOUFqZHN3eXJZZ0d6RGxQT2RncDlxQXAvZWZhOWFLKzhPZFNUTG43SDdGd1BzdDhOQjJJbkMwQnNnMVo3U2Y1ei8xaHAwdTRQZ1d4VDEvWGxUWXVzbEVwOHM2bUNoejhaejViV3JRTUtXdW1KTjM3NG1yVmpkVy9oVWkvSm9UTzBHUFBXdDlwOVQ0K0RiM3dFQUFQLy9YZHBldkE4R0FBQT0=}
      type: helm.sh/release.v1
    expect: {verdict: stuck, cause: helm-hook-failed, culprit: Release storefront/web, certainty: confirmed}
