about: A live release elsewhere keeps its object unless it is taken over.
ask: 'explain -n storefront ''Error: INSTALLATION FAILED: unable to continue with install: ClusterRole "storefront" in namespace
  "" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error: key
  "meta.helm.sh/release-namespace" must equal "storefront": current value is "operators"

  '''
expect:
  verdict: stuck
  cause: helm-owned-by-other-release
  culprit: ClusterRole storefront
  certainty: confirmed
  rows: [helm-owned-by-other-release]
objects:
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  metadata:
    name: storefront
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: operators}
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.web.v1
    namespace: operators
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {modifiedAt: '1798521387', name: web, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVTU1hVL2NQQkNGLzBvMDcyMFNITzhtYkN5OUYxMHFLSlNDbHRMOVNGTWh4L0UyWnYybDJGa1VFUCs5U2xDWFVsV3FLczFGTXBLZm1Ubm5QSUdtaWdPQkIxNUJDRUp2RFpBbjJJclcrYnVhVzJsNlhnTUJqSEFXSlRqQytTMUtTWklSZkJ5bnN5elBabm1lRkJDQ3BQLzRvT2FPdGNKNllUUVFPTmZPVXlrRFpwU1YzSE1Jd1hucU93Y0VEdFRuRUZoRFd6OXNxTGluTmZWMCtINXp3cDYzN29XWnhDaEdFQUsxWW5sbzd2R0FrWWJ0Z09oT3loQThWMVpTengyUXJ3ZldvWG1FNHA0cU9TdzhUb1BOZW02WGF0a3pMUGZWdmZuTzFFV3o2ZE9tWHQrWWFuSmh1VHBGZEpWM2w4cE5XWi9hcXMveHA0VnQ2U3JkWFl2NSsrckQ4ckUrVy9aZlZPNktoZlhGK3FZcHprN1I1dFo4UEQrWmQ1dFZJcS9GSEJYckszUzVXanhlM1MvNjRwMzVIMEpRcHZaaVhPOVA2azdTUE1PVEpEc3U0UGxiQ0hzcXUrR21seU1kYTdpaWIvOWVjUWloSkJyckZpRXkxbURSVnNoWHd0K0dUL1BqR1U1bXhTQ3ZvbHBzdWZOQUlJcWlVdjhYZkRaZHl6Z0pIbmgxOUx1MnBYNTFpQVJ0UlZsTU85K1lWanpTSVI3eGJ1WmlZWTcyU2FsM1F0Y2tPSkdkODd5OU1aS1grbWNTU0ttRFlMQ1BCSjQ3SDlXVGJJcnJVcGY2MTFRazRXaXhzNVM5K094OHRNVjF5cVpqVXF6czd4VDNqUmt5N0J5RjV4OEJBQUQvLzBiNUo1SWlBd0FB}
  type: helm.sh/release.v1
variants:
  helm-owned-by-other-release:
    ask: 'helm adopt ''Error: INSTALLATION FAILED: unable to continue with install: ClusterRole "storefront" in namespace
      "" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error:
      key "meta.helm.sh/release-namespace" must equal "storefront": current value is "operators"

      '''
    expect: {verdict: not-found, cause: helm-owned-by-other-release, culprit: ClusterRole storefront, certainty: confirmed}
  helm-take-over:
    ask: 'helm adopt --take-over ''Error: INSTALLATION FAILED: unable to continue with install: ClusterRole "storefront" in
      namespace "" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation
      error: key "meta.helm.sh/release-namespace" must equal "storefront": current value is "operators"

      '''
    expect:
      verdict: not-found
      cause: requested
      culprit: Release storefront/web
      certainty: confirmed
      plan: helm-take-over
      steps: [patch ClusterRole storefront]
  helm-owned-by-other-release-2:
    ask: 'explain -n storefront ''Error: INSTALLATION FAILED: Unable to continue with install: ClusterRole "storefront" in
      namespace "" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation
      error: key "meta.helm.sh/release-namespace" must equal "storefront": current value is "operators"

      '''
    change:
      Secret operators/sh.helm.release.v1.web.v1:
        metadata:
          labels: {modifiedAt: '1798521384'}
        data: {release: SDRzSUFBQUFBQUFDLzVSUnlXN2JNQkQ5RldGNmxSUkszZ24wNGhSeG5hWU80aWJlcXFLZ3FISEZtaHRFeW9ZUytOOEwyYkM3M0hyakRHZmV2T1VOTkZNSUZBNllRd2hDYnczUU45aUt5dm52QlZwcEdpeUFRa3JTZnBTa1VUcDZKajJhOUduYWpRZWQvckRmR3d5VERZUWcyWDh1RkNqUm4wWlBoZU9Wc0Y0WURSU20ybmttWmNDTnN1MFFoT0E4ODdVREN0Y1R4eEI0eVNyZjBsWG9XY0U4YTk5LzZkbGo1YzZZU1V4aUFpRXdLeGJYNWo1dFlhVGhPNkM2bGpJRWo4cEs1dEVCL1hyRnVqWnZTTnd3SlZ2Q3AydXdYbzN0UWkwYW5zcDkvdFA4NE9xK1hEZTlzbGpOVGQ2NXQ2anVDRnVPNmdmbHVyenAyYndacForZmJNV1d2ZDJqR0gvSVB5NWVpOG1pZVZFanQzbXlmck9hbDV2SkhWay9tMC9UMjNHOVhpYnlVWXpKWmpVakQ4dVh3Mnd5UGN3TzVqMGN2NFd3WjdKdWlaNlpPMTZpWXBkcUsrVGw2eGlDWWxwczBYbWdFRVZScHQ4RlgweGRjYVRCQWZPYmYrVmwrcmRKTktoeXhtTlcrOUpVNHBXMUNjVzdvWXVGdWRrbm1kNEpYZERnVnRiT1l6VTNFak45Q1lObU9naGFCMm5nMGZrSVNUY25nMHovR1VzU25qeDJsdkd6MGM1SHd3NFd5UkNPdndJQUFQLy9nVUxtQXBzQ0FBQT0=}
    expect:
      verdict: stuck
      cause: helm-owned-by-other-release
      culprit: ClusterRole storefront
      certainty: confirmed
      rows: [helm-owned-by-other-release]
  helm-owned-by-other-release-3:
    ask: 'helm adopt ''Error: INSTALLATION FAILED: Unable to continue with install: ClusterRole "storefront" in namespace
      "" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error:
      key "meta.helm.sh/release-namespace" must equal "storefront": current value is "operators"

      '''
    change:
      Secret operators/sh.helm.release.v1.web.v1:
        metadata:
          labels: {modifiedAt: '1798521384'}
        data: {release: SDRzSUFBQUFBQUFDLzVSUnlXN2JNQkQ5RldGNmxSUkszZ24wNGhSeG5hWU80aWJlcXFLZ3FISEZtaHRFeW9ZUytOOEwyYkM3M0hyakRHZmV2T1VOTkZNSUZBNllRd2hDYnczUU45aUt5dm52QlZwcEdpeUFRa3JTZnBTa1VUcDZKajJhOUduYWpRZWQvckRmR3d5VERZUWcyWDh1RkNqUm4wWlBoZU9Wc0Y0WURSU20ybmttWmNDTnN1MFFoT0E4ODdVREN0Y1R4eEI0eVNyZjBsWG9XY0U4YTk5LzZkbGo1YzZZU1V4aUFpRXdLeGJYNWo1dFlhVGhPNkM2bGpJRWo4cEs1dEVCL1hyRnVqWnZTTnd3SlZ2Q3AydXdYbzN0UWkwYW5zcDkvdFA4NE9xK1hEZTlzbGpOVGQ2NXQ2anVDRnVPNmdmbHVyenAyYndacForZmJNV1d2ZDJqR0gvSVB5NWVpOG1pZVZFanQzbXlmck9hbDV2SkhWay9tMC9UMjNHOVhpYnlVWXpKWmpVakQ4dVh3Mnd5UGN3TzVqMGN2NFd3WjdKdWlaNlpPMTZpWXBkcUsrVGw2eGlDWWxwczBYbWdFRVZScHQ4RlgweGRjYVRCQWZPYmYrVmwrcmRKTktoeXhtTlcrOUpVNHBXMUNjVzdvWXVGdWRrbm1kNEpYZERnVnRiT1l6VTNFak45Q1lObU9naGFCMm5nMGZrSVNUY25nMHovR1VzU25qeDJsdkd6MGM1SHd3NFd5UkNPdndJQUFQLy9nVUxtQXBzQ0FBQT0=}
    expect: {verdict: not-found, cause: helm-owned-by-other-release, culprit: ClusterRole storefront, certainty: confirmed}
  helm-take-over-2:
    ask: 'helm adopt --take-over ''Error: INSTALLATION FAILED: Unable to continue with install: ClusterRole "storefront" in
      namespace "" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation
      error: key "meta.helm.sh/release-namespace" must equal "storefront": current value is "operators"

      '''
    change:
      Secret operators/sh.helm.release.v1.web.v1:
        metadata:
          labels: {modifiedAt: '1798521384'}
        data: {release: SDRzSUFBQUFBQUFDLzVSUnlXN2JNQkQ5RldGNmxSUkszZ24wNGhSeG5hWU80aWJlcXFLZ3FISEZtaHRFeW9ZUytOOEwyYkM3M0hyakRHZmV2T1VOTkZNSUZBNllRd2hDYnczUU45aUt5dm52QlZwcEdpeUFRa3JTZnBTa1VUcDZKajJhOUduYWpRZWQvckRmR3d5VERZUWcyWDh1RkNqUm4wWlBoZU9Wc0Y0WURSU20ybmttWmNDTnN1MFFoT0E4ODdVREN0Y1R4eEI0eVNyZjBsWG9XY0U4YTk5LzZkbGo1YzZZU1V4aUFpRXdLeGJYNWo1dFlhVGhPNkM2bGpJRWo4cEs1dEVCL1hyRnVqWnZTTnd3SlZ2Q3AydXdYbzN0UWkwYW5zcDkvdFA4NE9xK1hEZTlzbGpOVGQ2NXQ2anVDRnVPNmdmbHVyenAyYndacForZmJNV1d2ZDJqR0gvSVB5NWVpOG1pZVZFanQzbXlmck9hbDV2SkhWay9tMC9UMjNHOVhpYnlVWXpKWmpVakQ4dVh3Mnd5UGN3TzVqMGN2NFd3WjdKdWlaNlpPMTZpWXBkcUsrVGw2eGlDWWxwczBYbWdFRVZScHQ4RlgweGRjYVRCQWZPYmYrVmwrcmRKTktoeXhtTlcrOUpVNHBXMUNjVzdvWXVGdWRrbm1kNEpYZERnVnRiT1l6VTNFak45Q1lObU9naGFCMm5nMGZrSVNUY25nMHovR1VzU25qeDJsdkd6MGM1SHd3NFd5UkNPdndJQUFQLy9nVUxtQXBzQ0FBQT0=}
    expect:
      verdict: not-found
      cause: requested
      culprit: Release storefront/web
      certainty: confirmed
      plan: helm-take-over
      steps: [patch ClusterRole storefront]
