about: A stalled release is not helped by a plain reconcile.
ask: flux reconcile helmrelease shop/web
objects:
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {name: web, namespace: shop}
  spec:
    interval: 10m
    chart: {spec: {chart: web, sourceRef: {kind: HelmRepository, name: vendor}}}
  status:
    conditions:
    - type: Stalled
      status: 'True'
      reason: RetriesExceeded
      message: Failed to install after 1 attempt(s)
      lastTransitionTime: '2026-06-01T11:00:00Z'
    - type: Ready
      status: 'False'
      reason: InstallFailed
      message: 'Helm install failed for release shop/web with chart web@1.2.0: context deadline exceeded'
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmChart
  metadata: {name: shop-web, namespace: shop}
  spec: {chart: web, sourceRef: {kind: HelmRepository, name: vendor}}
  status:
    conditions:
    - type: Ready
      status: 'True'
      reason: ChartPullSucceeded
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: HelmRepository
  metadata: {name: vendor, namespace: shop}
  spec: {url: 'https://charts.example.com'}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T11:00:00Z'}
expect: {verdict: stuck, plan: flux-reconcile, says: [only `--reset` or `--force`]}
variants:
  reset-with-source:
    about: The repository, then the chart, then the release.
    ask: flux reconcile helmrelease shop/web --reset --with-source
    expect:
      verdict: stuck
      plan: flux-reconcile
      steps: [patch HelmRepository shop/vendor, wait HelmRepository shop/vendor, patch HelmChart shop/shop-web, wait HelmChart
          shop/shop-web, patch HelmRelease shop/web]
      says: [resetAt]
  oci-repository:
    about: No controller would answer for an OCI repository.
    change:
      HelmRepository shop/vendor: {spec: {type: oci, url: 'oci://registry.example.com/charts'}, status: null}
    ask: flux reconcile helmrelease shop/web --with-source
    expect:
      verdict: stuck
      plan: flux-reconcile
      steps: [patch HelmChart shop/shop-web, wait HelmChart shop/shop-web, patch HelmRelease shop/web]
