about: A live release elsewhere owns the object.
ask: 'explain -n storefront ''Error: INSTALLATION FAILED: unable to continue with install: ClusterRole "storefront" in namespace
  "" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error: key
  "meta.helm.sh/release-namespace" must equal "storefront": current value is "operators"

  '''
expect: {verdict: stuck, cause: helm-owned-by-other-release, culprit: ClusterRole storefront, certainty: confirmed, look_alike_of: helm-owned-by-other-release}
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
  adopt-asked-for:
    about: Adoption is refused.
    ask: 'helm adopt ''Error: INSTALLATION FAILED: unable to continue with install: ClusterRole "storefront" in namespace
      "" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error:
      key "meta.helm.sh/release-namespace" must equal "storefront": current value is "operators"

      '''
    expect: {verdict: not-found, cause: helm-owned-by-other-release, culprit: ClusterRole storefront, certainty: confirmed}
  taken-over:
    about: Taking it over is high risk.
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
      says: ['"risk": "high"']
  owner-uninstalled:
    about: Its owner was uninstalled, and kept it.
    ask: 'explain -n storefront ''Error: INSTALLATION FAILED: Unable to continue with install: ConfigMap "data" in namespace
      "storefront" exists and cannot be imported into the current release: invalid ownership metadata; annotation validation
      error: key "meta.helm.sh/release-name" must equal "web": current value is "old"

      '''
    remove: [ClusterRole storefront, Secret operators/sh.helm.release.v1.web.v1]
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: data
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app.kubernetes.io/managed-by: Helm}
        annotations: {helm.sh/resource-policy: keep, meta.helm.sh/release-name: old, meta.helm.sh/release-namespace: storefront}
    - apiVersion: v1
      kind: Secret
      metadata:
        name: sh.helm.release.v1.old.v1
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {modifiedAt: '1798521390', name: old, owner: helm, status: uninstalled, version: '1'}
      data: {release: SDRzSUFBQUFBQUFDLzVSU1gyL2FQaFQ5S3RIOXZTYlVNVDlTWVdrUExSdW82MGExbHRFa3l6UTVpUWtHL3hOMndtakZkNThjQnBzbTdXRnZ2c2ZINTk1emoxOUJVY21BZ0JZMWhNRFZTZ041aFJYZldmZXRaa2JvQTZ1QkFFWTRpV0ljNGZFQ2pVaWNrQ0VhNE9RYUo5ZERuT1FRZ3FELytLQm1ncm0vVXErVEdDWGoveE44b3RwcXg0M2pXZ0dCejRvcjY2Z1ExQU5CcGFYeFNoQ0NkZFMxRmdpMFp3cXI0UmhDdGFZNzUyMUo1bWhOSGZYbm43NzNySVFRT3JhekovVjRnQVlJUXFDR0x5OWdoNzJNME5VV2lHcUZDTUV4YVFSMXpBTDVjdEc2Z0Zkb2NLQlMrTkg3YnBDbHQyWXBsNGNLaTY3YzZLYmV2THZQWjFPVUxYVERodWllWXRIbWIzWHpDWS9iWEFxMWVKN3VKeklXOVd5NnpkTEg5VU9qbTd2WnRDM2xHR1hwb3lueDZLWEhKamNOblMxdCtUUjZvWlB4SVUvblhaMiszK1JQOGI3RTMwMDIzQ1ozTXlmeTlPYitibkxiWnMreGVPQzN2ZWFFM3pTbG5MbzhuZSt6NTduSFVaN08wWWZGZEROZkNKazErZzBjdjRiUVVkRjZveWZudGxvelNjL1Zpb3Z6MVRFRVNSVmZNZXVBUUJSRmhmb3ZlTkx0cm1JazJMUHk2cy8xRk9yWGtrblF4WVh5MnlMQjY3RlFXNjVxRWt5MFd2SG1JeldGT2tkSENoVUVWQ250K3ZodFh3ZkJtZ2s1c091ckhiTjl4OGhvd2FzRENiYU1HVS94RVpIQUs1d3JhNmlmekRIcm9yZ2FqVmRsb1g3L0NuRUlGMW9mN29VSHh4OEJBQUQvLy82VU54VTNBd0FB}
      type: helm.sh/release.v1
    expect:
      verdict: stuck
      cause: helm-owned-by-other-release
      culprit: ConfigMap storefront/data
      certainty: confirmed
      plan: helm-adopt
      steps: [patch ConfigMap storefront/data]
      says: ['"risk": "medium"']
  secrets-forbidden:
    about: Whether its owner is installed cannot be read.
    errors:
    - {resource: secrets, namespace: storefront, status: 403, message: 'secrets is forbidden: User "limited-2a756d" cannot
        list resource "secrets" in API group "" in the namespace "storefront"'}
    ask: helm adopt storefront/web cm/marked
    remove: [ClusterRole storefront, Secret operators/sh.helm.release.v1.web.v1]
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: marked
        namespace: storefront
        creationTimestamp: '2026-06-01T11:59:09Z'
        annotations: {meta.helm.sh/release-name: unseen, meta.helm.sh/release-namespace: storefront}
    expect: {verdict: unknown, cause: helm-owned-by-other-release, culprit: ConfigMap storefront/marked, certainty: confirmed}
