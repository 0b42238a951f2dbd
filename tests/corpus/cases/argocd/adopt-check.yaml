about: The Application matches the release.
ask: argocd adopt-check argocd/sealed
expect:
  verdict: healthy
  says: [private key]
  never_says: [hunter2]
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: sealed, namespace: argocd}
  spec:
    destination: {namespace: shop-5947c1, server: 'https://kubernetes.default.svc'}
    project: default
    source:
      chart: sealed-secrets
      helm:
        releaseName: keys
        valuesObject: {password: hunter2-hunter2, size: 2}
      repoURL: https://charts.example
      targetRevision: 1.4.0
    syncPolicy:
      syncOptions: [ServerSideApply=true]
  status:
    controllerNamespace: argocd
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
    creationTimestamp: '2026-06-01T11:59:10Z'
    labels: {modifiedAt: '1798521553', name: keys, owner: helm, status: deployed, version: '1'}
  data: {release: SDRzSUFBQUFBQUFDLzVTUzMyL1RNQkRILzVYb2VFMjYycXd0OVNPRFZkVTBJV0IwWFFsQ04rZWFlUFV2eFU2bU12Vi9SODdXQWhJdmUwcnVmTDY3Nytmcko3Qm9DQVRzYUI4Z0IyVzNEc1FUYkZVYjRzK0t2SFo3cWtBQUgvTnB3WGpCNXpmamlXQnp3ZDZPR0p0TjMwM1paTGFCSERTKzhrSkZtdUpRT2dSQnRzcEg1U3dJV05vUVVldE1PdU5URWVRUUlzWXVnSURUaUVNT3NzRTJwblVOUmF3d1l2cC9FUlFJTlZWRklObFNUTko2YXNOemV6WTZINDBoQi9ScWRVcjJQSFhVVHU1QTJFN3JIQ0lacnpGU0FQSDkxUGFVUEpQT2JsVTkycVBSU2NBd0hlN1c3LzNLclBhUzYvNyt3ZFhWdzhjcjVMcmJmSEQxWno3dk5rYmJtOXZMeHd2RGRMVzQzTjJ0dnpTZmFsY3ZGNVBtL3ZiYmRMbUltdGJYVjNENGtVT1B1a3ZUbjljSnNpR0R4MmlyOVBFb2dSaDJTZW85aHZEbzJvUzE2V3lrbGhjdjN3UlIvU0lRL0pDRFFhdTJGQ0lJS0lxaXRHK3lyNjVySlluc1gyNW4vOVZiMmovb1JOYXowdTZVclVSMk1aUmNveS90MFJGUjJpeEw3RVNXbmxocC8zYUM1UVBXNEZFT2xqWE9GNVA1K1V3eU9Qd09BQUQvLzdTL0hZeWFBZ0FB}
  type: helm.sh/release.v1
variants:
  values-as-text:
    about: Its values are given as text.
    ask: argocd adopt-check argocd/sealed
    change:
      Secret shop-5947c1/sh.helm.release.v1.keys.v1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
      Application argocd/sealed:
        spec:
          source:
            helm: {valuesObject: null, values: 'password: hunter2-hunter2

                size: 2'}
    expect:
      verdict: healthy
      says: [private key]
  values-in-git:
    about: Its values are in Git, and so unchecked.
    ask: argocd adopt-check argocd/sealed
    change:
      Application argocd/sealed:
        spec:
          source: null
          sources:
          - chart: sealed-secrets
            helm:
              releaseName: keys
              valueFiles: [$values/keys.yaml]
            repoURL: https://charts.example
            targetRevision: 1.4.0
          - {ref: values, repoURL: 'https://git.example/values.git'}
        status:
          resources:
          - {kind: ConfigMap, name: keys, namespace: shop-5947c1, status: OutOfSync}
          sync: {status: OutOfSync}
      Secret shop-5947c1/sh.helm.release.v1.keys.v1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    add:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: keys
        namespace: shop-5947c1
        creationTimestamp: '2026-06-01T11:59:09Z'
        labels: {app.kubernetes.io/managed-by: Helm}
        annotations: {meta.helm.sh/release-name: keys, meta.helm.sh/release-namespace: shop-5947c1}
    expect:
      verdict: unknown
      says: [helm get values keys, --version 1.4.0, --no-hooks | kubectl diff]
  unsafe:
    about: Every setting is unsafe.
    ask: argocd adopt-check argocd/sealed
    change:
      Application argocd/sealed:
        metadata:
          finalizers: [resources-finalizer.argocd.argoproj.io]
        spec:
          source:
            helm:
              valuesObject: {password: x}
            targetRevision: 1.x
          syncPolicy:
            syncOptions: null
            automated: {prune: true}
        status:
          resources:
          - {kind: ConfigMap, name: renamed, namespace: shop-5947c1, status: OutOfSync}
          sync: {status: OutOfSync}
      Secret shop-5947c1/sh.helm.release.v1.keys.v1:
        metadata: {creationTimestamp: '2026-06-01T11:59:09Z'}
    expect:
      verdict: stuck
      cause: argocd-adopt-version-mismatch
      culprit: Application argocd/sealed
      certainty: confirmed
      also: [argocd-adopt-automated, argocd-adopt-sync-options, argocd-adopt-cascading-finalizer, argocd-adopt-values-differ,
        argocd-adopt-resources-differ]
      says: [at `password`]
      never_says: [hunter2]
  another-name:
    about: Another release name would install a second copy.
    ask: argocd adopt-check argocd/sealed
    change:
      Application argocd/sealed:
        spec:
          source:
            helm: {valuesObject: null, releaseName: sealed}
      Secret shop-5947c1/sh.helm.release.v1.keys.v1:
        metadata: {creationTimestamp: '2026-06-01T11:59:08Z'}
    expect:
      verdict: stuck
      cause: argocd-adopt-release-mismatch
      culprit: Application argocd/sealed
      certainty: confirmed
      says: [/keys]
