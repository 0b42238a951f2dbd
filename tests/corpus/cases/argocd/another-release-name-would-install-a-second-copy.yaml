about: Another release name would install a second copy.
ask: argocd adopt-check argocd-7c2673/app-527b54
expect: {verdict: stuck, cause: argocd-adopt-release-mismatch, culprit: Application argocd-7c2673/app-527b54, certainty: confirmed}
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-527b54, namespace: argocd-7c2673}
  spec:
    destination: {namespace: shop-5947c1, server: 'https://kubernetes.default.svc'}
    project: default
    source:
      chart: sealed-secrets
      helm: {releaseName: sealed}
      repoURL: https://charts.example
      targetRevision: 1.4.0
    syncPolicy:
      syncOptions: [ServerSideApply=true]
  status:
    controllerNamespace: argocd-7c2673
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {kind: ConfigMap, name: keys, namespace: shop-5947c1, status: Synced}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: Synced}
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.keys.v1
    namespace: shop-5947c1
    creationTimestamp: '2026-06-01T11:59:08Z'
    labels: {modifiedAt: '1798521553', name: keys, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVTUzMyL1RNQkRILzVYb2VFMjYycXd0OVNPRFZkVTBJV0IwWFFsQ04rZWFlUFV2eFU2bU12Vi9SODdXQWhJdmUwcnVmTDY3Nytmcko3Qm9DQVRzYUI4Z0IyVzNEc1FUYkZVYjRzK0t2SFo3cWtBQUgvTnB3WGpCNXpmamlXQnp3ZDZPR0p0TjMwM1paTGFCSERTKzhrSkZtdUpRT2dSQnRzcEg1U3dJV05vUVVldE1PdU5URWVRUUlzWXVnSURUaUVNT3NzRTJwblVOUmF3d1l2cC9FUlFJTlZWRklObFNUTko2YXNOemV6WTZINDBoQi9ScWRVcjJQSFhVVHU1QTJFN3JIQ0lacnpGU0FQSDkxUGFVUEpQT2JsVTkycVBSU2NBd0hlN1c3LzNLclBhUzYvNyt3ZFhWdzhjcjVMcmJmSEQxWno3dk5rYmJtOXZMeHd2RGRMVzQzTjJ0dnpTZmFsY3ZGNVBtL3ZiYmRMbUltdGJYVjNENGtVT1B1a3ZUbjljSnNpR0R4MmlyOVBFb2dSaDJTZW85aHZEbzJvUzE2V3lrbGhjdjN3UlIvU0lRL0pDRFFhdTJGQ0lJS0lxaXRHK3lyNjVySlluc1gyNW4vOVZiMmovb1JOYXowdTZVclVSMk1aUmNveS90MFJGUjJpeEw3RVNXbmxocC8zYUM1UVBXNEZFT2xqWE9GNVA1K1V3eU9Qd09BQUQvLzdTL0hZeWFBZ0FB}
  type: helm.sh/release.v1
