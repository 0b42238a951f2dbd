about: What an uninstalled release kept is handed over.
ask: 'explain -n storefront ''Error: INSTALLATION FAILED: Unable to continue with install: ConfigMap "data" in namespace "storefront"
  exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error: key "meta.helm.sh/release-name"
  must equal "web": current value is "old"

  '''
expect:
  verdict: stuck
  cause: helm-owned-by-other-release
  culprit: ConfigMap storefront/data
  certainty: confirmed
  rows: [helm-owned-by-other-release]
  plan: helm-adopt
  steps: [patch ConfigMap storefront/data]
objects:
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
variants:
  helm-owned-by-other-release:
    ask: 'explain ''Error: INSTALLATION FAILED: Unable to continue with install: ConfigMap "data" in namespace "storefront"
      exists and cannot be imported into the current release: invalid ownership metadata; annotation validation error: key
      "meta.helm.sh/release-name" must equal "web": current value is "old"

      '''
    expect:
      verdict: stuck
      cause: helm-owned-by-other-release
      culprit: ConfigMap storefront/data
      certainty: confirmed
      rows: [helm-owned-by-other-release]
      plan: helm-adopt
      steps: [patch ConfigMap storefront/data]
