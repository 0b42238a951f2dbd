about: An uninstall stopped halfway.
ask: why-stuck release storefront/web
at: '2026-12-29T05:27:05Z'
expect: {verdict: stuck, cause: helm-uninstall-interrupted, culprit: Release storefront/web, certainty: likely}
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: storefront
    creationTimestamp: '2026-12-29T05:15:15Z'
    labels: {modifiedAt: '1798521315', name: web, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFPTkJNMnNFLzVWU1hXK2JRQkQ4SzZmcmEzQ0FKRzdEWTl5YUVxdXEyanJZVUtycTRBNTg5bjBnT0VnZHkvKzl0OWpGVWQ0cThUSzNzenV6c3h5d0lwTGhBT0ZubHVNcmhMa3F0WVVIWFBLbU5iOHBxNFhlTXdvTTMvV25qdWM3L3YzU3ZRczgrQ2J1alRlOXViMzk4RDZGWmtIK3U0VXl3Y3hwUGt5Z3JDMGFYaHV1RlVoR3FqVkVDRlJvV1FNUEtQYkZkQzFVTzhWUGRhNHFmTFNsWWtNYU03aVh6QkJLREJuQW14VjcxclRuK2Q3RW5iZ3dsTlE4dmp6My9qQk82R0puQjZoT0NFc3h6SG9naG9IMHo4T1kyL2g4N1U3MlJJcGhpNU15VHRZUGRTempmZUdMUHQvcWltNC9MZEp3N2laTHZZaG1EOXZjLzlQVGRUU053c2VXcnA0V3hCZGQrbEZYMy96N0xwVkNMVmZ6NTVuMEJBM251MlQ5ZmZPMTBsVVUzbTN5MWRNMCtreEZNdUw0cFFqbjIzUnBOY0w0aGM0OG1hd2VaU3FUQlQ3K3N1WjdJcnJCK1htWnR0Z3dDZW1jY2NuRldJWWtKVkc4WkMyRWlSM0h5ZFE3OUVOM1RjRUNaSCtVNjdkTForb1NZSUI2TDFNUWZwQXBaRThuYkdPQWNtc2dVenV1YUlCbVdwVzgra0xxVFAwNzFNQ0ZRdzBDMEFpZ3JRbEkydENOVTVLOExNdE1RY0NYRTNvV2pVeHcrNHFMajM4QmdSWDJpZDhDQUFBPQ==}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: web
    namespace: storefront
    creationTimestamp: '2026-12-29T05:15:15Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
variants:
  just-begun:
    about: It began a moment ago.
    at: '2026-06-01T12:00:00Z'
    ask: why-stuck release storefront/web
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata: {creationTimestamp: '2026-06-01T11:59:10Z'}
      ConfigMap storefront/web:
        metadata: {creationTimestamp: '2026-06-01T11:59:10Z'}
    expect: {verdict: progressing}
  history-kept:
    about: It ended, and kept the history.
    ask: 'explain -n storefront ''Error: UPGRADE FAILED: "web" has no deployed releases

      '''
    at: '2026-06-01T12:00:00Z'
    remove: [ConfigMap storefront/web]
    change:
      Secret storefront/sh.helm.release.v1.web.v1:
        metadata:
          creationTimestamp: '2026-06-01T11:48:09Z'
          labels: {status: uninstalled}
        data: {release: SDRzSUFBQUFBQUFDLzVTUlRZL2FNQkNHLzBvMHZTWnNrbVZaOEhGcFNWbFVWVzBoa0RSVjVjUk9NUGdqaXAxUWRzVi9yd3hLK2lIMVVNa0h6L2p4Ty9QT3ZJTEVnZ0tDRTgzQkJTWkxCZWdWU3Rabzg1M1FtcXN6SllBZzlNT0pGNFJlT0Z2N0R5aXdaK1RmQjVQNzhYajZtSUlMSFAvbkIwSTVOZjlBSjZOZ2VqOGRUOGVQc3h1cWk0YlZoaWtKQ0RhU1NXMHc1OWdtbkVLSjJpcUJDOXBnMDJwQTBQWUlKWEJ4b2RqanhsaGJnaHBNc01IMi9vZnZqamI2cGg2TS9KRVBMdUNheFVPeUM2ME1WOFVSa0d3NWQ4RlFVWE5zcUFiMGRkQWFrbmYrNkl3RnQ2MWZxMEd5ZTZwakVaK0xrSGY1UVZYazhHNlZSZ3MvV2F2VmN2NTB5TU1mSGRrdEo4dm9XWlB0Wm9WRDNxWnZWZlVwbkxXcDRISzlYWnptSXVBa1doeVQzZWY5eDBwVnkraGhuMjgzaytWN3dwTWhqbCtLYUhGSTE2b2lVZnhDNW9GSXRzOGlGY2tLTHQ5YzZEQnZiZE0zRjdyWVU0SDdxR1M4ZjdxNElMQmtKZFVHRUhpZWw4azN6aGZWTmdWRnpvbm1kMzliemVTdmdTR25DekpwbmFOTU9rNmh1R29iNU9TOHBaazhNa21RTTFleVpOVUhYR2V5MzhtVnRZTzhGdWdEWFdOYjBsQnR2QkxuWlZsbTh2ZDlCUzRNMkhVREF3ZVhud0VBQVAvL1NicUNsdHdDQUFBPQ==}
    expect: {verdict: stuck, cause: helm-no-deployed-release, culprit: Release storefront/web, certainty: confirmed}
