about: Values in git are unchecked and the gate is printed.
ask: argocd adopt-check argocd-7c2673/app-8901ae
expect:
  verdict: unknown
  says: [--version 1.4.0, --no-hooks | kubectl diff]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: app-8901ae, namespace: argocd-7c2673}
  spec:
    destination: {namespace: shop-5947c1, server: 'https://kubernetes.default.svc'}
    project: default
    sources:
    - chart: sealed-secrets
      helm:
        releaseName: keys
        valueFiles: [$values/keys.yaml]
      repoURL: https://charts.example
      targetRevision: 1.4.0
    - {ref: values, repoURL: 'https://git.example/values.git'}
    syncPolicy:
      syncOptions: [ServerSideApply=true]
  status:
    controllerNamespace: argocd-7c2673
    health: {status: Healthy}
    reconciledAt: '2026-06-01T11:58:10Z'
    resources:
    - {kind: ConfigMap, name: keys, namespace: shop-5947c1, status: OutOfSync}
    sync: {revision: 4f2a9c1000000000000000000000000000000000, status: OutOfSync}
- apiVersion: v1
  kind: Secret
  metadata:
    name: sh.helm.release.v1.keys.v1
    namespace: shop-5947c1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {modifiedAt: '1798521553', name: keys, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVTUzMyL1RNQkRILzVYb2VFMjYycXd0OVNPRFZkVTBJV0IwWFFsQ04rZWFlUFV2eFU2bU12Vi9SODdXQWhJdmUwcnVmTDY3Nytmcko3Qm9DQVRzYUI4Z0IyVzNEc1FUYkZVYjRzK0t2SFo3cWtBQUgvTnB3WGpCNXpmamlXQnp3ZDZPR0p0TjMwM1paTGFCSERTKzhrSkZtdUpRT2dSQnRzcEg1U3dJV05vUVVldE1PdU5URWVRUUlzWXVnSURUaUVNT3NzRTJwblVOUmF3d1l2cC9FUlFJTlZWRklObFNUTko2YXNOemV6WTZINDBoQi9ScWRVcjJQSFhVVHU1QTJFN3JIQ0lacnpGU0FQSDkxUGFVUEpQT2JsVTkycVBSU2NBd0hlN1c3LzNLclBhUzYvNyt3ZFhWdzhjcjVMcmJmSEQxWno3dk5rYmJtOXZMeHd2RGRMVzQzTjJ0dnpTZmFsY3ZGNVBtL3ZiYmRMbUltdGJYVjNENGtVT1B1a3ZUbjljSnNpR0R4MmlyOVBFb2dSaDJTZW85aHZEbzJvUzE2V3lrbGhjdjN3UlIvU0lRL0pDRFFhdTJGQ0lJS0lxaXRHK3lyNjVySlluc1gyNW4vOVZiMmovb1JOYXowdTZVclVSMk1aUmNveS90MFJGUjJpeEw3RVNXbmxocC8zYUM1UVBXNEZFT2xqWE9GNVA1K1V3eU9Qd09BQUQvLzdTL0hZeWFBZ0FB}
  type: helm.sh/release.v1
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: keys
    namespace: shop-5947c1
    creationTimestamp: '2026-06-01T11:59:09Z'
    labels: {app.kubernetes.io/managed-by: Helm}
    annotations: {meta.helm.sh/release-name: keys, meta.helm.sh/release-namespace: shop-5947c1}
