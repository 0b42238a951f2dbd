about: 'Four releases: of Helm alone, Argo CD too, Flux and k3s.'
ask: helm releases storefront
expect:
  rows: []
  says: ['"managers": ["helm"]', '"managers": ["argocd"]', '"managers": ["flux"]', '"managers": ["k3s"]', Two sources of truth]
objects:
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.alone.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:03Z'
    labels: {modifiedAt: '1798521340', name: alone, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSU1g0K2JQaEQ4S21oL3I1QUQvMEpPWjZrUFRkb2dtamFuYTNQNVE2a3FBdzV4c3JZUk5xVFJLZCs5Z210bzFiZStlZGZqblprZHY0QmlrZ01GaGxweGNFR292UWI2QW50UkcvdTk0QlhxQ3krQUF2SEp4QXVJUng1V2ZraURrSTc5VVRnT0p2ZjNmamhPd0FWay8vaWc0TWh0RCswTGs5ZWlza0lyb0JBcll4bWlrMnRaZFNCd3dWaG1Hd01VQm9xckMvbUIxYmFUSzdsbEJiT3NPLzl5ZE9ZWnVORHkycnpPREViK3lBY1hXQ1hXUTdNbDNSalUrUW1vYWhCZHNGeFd5Q3czUUw4T3M0Ym1uVCs2TUltZDRKNE5kdHRwdFpiclMwNnd6WTY2TEk3dkYwazA5M2NydllobjAyTkdmclRGTnA3RTBRZFRiSjRYakdDVHZOUGxFM2xvRW9scXRabWZaekxBSXBxZmR0dlBoOGRTbDNFVUhyTE44eVNPNWlZakljN0UyektUYzV0c2wrZmRab21QWXVvbjI2WC9jWFVpeXlqK2YvbWszOEQxbXdzdHc2WVQvdXJFNUFjdTJhM2FDN3hkWFYyUVRJazlOeFlvZUo2WHF2K2NMN3FwYzA2ZE04L3UvcmFicXQ5TG8wNGJwS3B6VDFQbE9MbEczZFRVeWJEaHFUb0pWVkJucHRWZWxKOVlsYXBiTGoyMld5WjErcDkySzAzRk9sTExqZlVlSnVQc1BrelZuNmtGTGd5d1BvY0JCOWVmQVFBQS8vL3l1a1M1dkFJQUFBPT0=}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.fluxed.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:05Z'
    labels: {modifiedAt: '1798521342', name: fluxed, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSU1hZK2JNQkQ4SzJqN0NqbWdJYjM0clpjMmlFYTlxdGRjUGloVlpiQWhKR3NiWVVNdU9lVy9WeVNGVm4zcm0zYzkzcG5aOFN0SUtqZ1F5TEY1NFF4c0tHV3VnTHhDWHRiYS9HUzhRblhpREFqNHJqOXhQTi94cDBzM0lGNUF4dDdvZmpwNUc0ekg5K01ZYkVENm53OFlSMjZ1MEd1aHM3cXNUS2trRUlpa05oVFJ5cFNvT2hEWW9BMDFqUVlDQThYRmhteEhhOVBKRmR4UVJnM3R6cjh0SFhrS05yUzgxcmVaM3NnZHVXQURyY3JWMEd6OWJneXE3QUJFTm9nMkdDNHFwSVpySU4rSFdVUHp6aDJkcU1CTzhKVU50cHVIYWlWV3A4ekhOdDJyZ3UwL0x1Snc3bTZYYWhITkh2YXAvOUt5VFRTSndrK2FyWjhYMU1jbS9xQ0tyLzYwaVFYSzVYcCtuQWtQV1RnL2JEZFB1eStGS3FJdzJLWHI1MGtVeHBwdGRoaS83M3VyY3hiTzkvRlNGU3hjbmRuTURSNzNUK1hqK1hrQmx4ODJ0QlNiVHZqTmljNTJYTkMreWt2c3J5NDJDQ3JMbkdzREJCekhTZVFiNjV0cTZvd1Q2OGpUdTMvdEp2TFAwb2pWZW9uczNKTkVXbGFtVURVMXNWSnNlQ0lQcFdURW1pbVpsOFZuV2lXeXorV0s3WlpKck50WDYydGQwWTdWY0cyYzZXU2N2Z3NTK1hkc25nMEQ3QnJFZ0lQTHJ3QUFBUC8vTm1Hams3NENBQUE9}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.shared.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:04Z'
    labels: {modifiedAt: '1798521341', name: shared, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSU1hZL1RNQkQ4SzlIeTZ2UVM2OUtqZnVNS0RibUtReHo5REVISWlkM1VyVCtpMkVscFQvM3ZLQzBOaURmZXZPdnh6c3lPWDBGVHhZR0EzZEthTTBBZzlNWUFlWVdOcUszN3dYZ2x6WkV6SUlBRFBQUkQ3T1BSTEloSUdKSDdjQkRpMGRzQVJ3L0RGQkJJK3A4UEdKZmNYYUNYd2hhMXFKd3dHZ2drMmpvcXBWY1lWWFVnUUdBZGRZMEZBajNGR1VHeHBiWHI1Q3J1S0tPT2R1ZmZsZzQ4QndRdHIrMTFaamdJQmdFZ29KVlk5TTBXZDJPa0tmWkFkQ01sQXNkVkphbmpGc2kzZmxiZnZBc0dSNnBrSi9qQ0J1dlZZN1ZRaTJPQlpadnZUTWwySDZacFBBbldNek5OeG8rN0hQOXMyU29aSnZHVFpjdjVsR0xacE85TitRV1BtbFJKUFZ0T0RtTVZTaFpQOXV2VnkvWnphY29ranJiNWNqNU1QajZiOWVwSnB1OXV2Y1dwaUNlN2RHWktGaTlPYkJ4RXo3c1g4WHlhVCtIOEhVRkxaZE1KdnpxeHhaWXJlcXMyUXQ2dXpnZ1UxV0xEclFNQ3Z1OW4rbzMzMVRSMXdZbDM0UG5kdjNZei9XZHB4R3ZEVEhmdVNhWTlyekRTTkRYeGN0bndUTytGWnNRYkc3MFI1U2RhWmZxV3l3WGJMWk40MTY5MnEyMUZPMWJIcmZOSHcvdjhJY3IwMzdHRkNIcllKWWdlQitkZkFRQUEvLzk5NkNQWHZnSUFBQT09}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.traefik.v1
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {modifiedAt: '1798521343', name: traefik, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVSUzM0K2FUaEQvVjhoOFg4R0Q5ZFM0eWIzb3QxcHFtc3RkUFJGTDB5ekxndWpzTG1FWHJMbjR2emR3cDlmMHJXL016SWVaejQ5OUJjV2tBQXEyWmlJdmorQkNxWElOOUJYeXNqYjJaeVlxMUdlUkFRWGlrN0VYRUk5TTEvNklCaU42VHdZVE1pRWozeDlPZCtBQ3NuLzhJUk1vYkEvdEM4UHJzcktsVmtBaFZNWXlSSWRyV1hVZ2NNRllaaHNERkc0bkxpN3dQYXR0UjFjS3l6Sm1XZmY5cnVra1VuQ2hGYlY1MnhrTS9JRVBMckNxM055YUxlbldvT1pIb0twQmRNRUtXU0d6d2dEOS91SFB0WG5uRDg1TVlrZTR2d2J4ZGxadDVPYk1DYmJwUVJmWjRkTnF0MXo0OFZxdnd2bnNrSkpmYmJZTngrSHlpOG1pbHhVajJPeisxOFVUbVRZN2lXb2RMVTV6R1dDMlhCemo3ZlArc2RCRnVCenQwK2hsSEg1K1BzZlJSckxJZEx1YU9BcVFEMmY3bVBRejVNTW4rN2lPL2ZqQWczbng4QUNYSHk2MERKdU8vSnNhdy9kQ3NtdVZsM2dkWFZ5UVRKVzVNQllvZUo2WHFQK2NiN3FwdWFET1NhUjNmMHRPMUlkeDFHbURSSFVPMEVRNUR0ZW9tNW82S1RZaVVjZFNaZFNaYTVXWHhWZFdKZXFhVFkvdERLWE8rM3U3Tmt6RnVyTldHT3ROeC9mcFpKU29QN01MWExqQitqUnVPTGo4RGdBQS8vOG1YTDJkeEFJQUFBPT0=}
  type: helm.sh/release.v1
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {creationTimestamp: '2026-06-01T11:59:08Z', generation: 1, name: fluxed, namespace: storefront}
  spec: {}
- apiVersion: helm.cattle.io/v1
  kind: HelmChart
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: traefik, namespace: storefront}
  spec: {chart: web}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: alone, namespace: storefront}
  spec:
    destination: {namespace: elsewhere, server: 'https://kubernetes.default.svc'}
    project: default
    source: {chart: web, repoURL: 'https://charts.example', targetRevision: 1.4.0}
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:06Z', generation: 1, name: front, namespace: storefront}
  spec:
    destination: {namespace: storefront, server: 'https://kubernetes.default.svc'}
    project: default
    source:
      chart: web
      helm: {releaseName: shared}
      repoURL: https://charts.example
      targetRevision: 1.4.0
    syncPolicy:
      automated: {selfHeal: true}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: alone
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:03Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: alone, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: fluxed
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:05Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: fluxed, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: shared
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:04Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: shared, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: traefik
    namespace: storefront
    creationTimestamp: '2026-06-01T11:59:06Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: traefik, meta.helm.sh/release-namespace: storefront}
  data: {colour: blue}
variants:
  shared-with-argo-cd:
    about: The one that Argo CD manages too.
    ask: why-stuck release storefront/shared
    remove: [Secret storefront/sh.helm.release.v1.alone.v1, Secret storefront/sh.helm.release.v1.fluxed.v1, Secret storefront/sh.helm.release.v1.traefik.v1,
      ConfigMap storefront/alone, ConfigMap storefront/fluxed, ConfigMap storefront/traefik]
    change:
      Secret storefront/sh.helm.release.v1.shared.v1:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
      HelmRelease storefront/fluxed:
        metadata: {creationTimestamp: '2026-06-01T11:59:07Z'}
      HelmChart storefront/traefik:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Application storefront/alone:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
      Application storefront/front:
        metadata: {creationTimestamp: '2026-06-01T11:59:05Z'}
      ConfigMap storefront/shared:
        metadata: {creationTimestamp: '2026-06-01T11:59:03Z'}
    expect:
      verdict: healthy
      says: [its self-heal overwrites what Helm changes]
