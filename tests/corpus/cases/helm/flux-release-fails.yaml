about: A HelmRelease fails on an object without marks.
ask: why-stuck release storefront/web
expect:
  verdict: stuck
  cause: helm-ownership-missing
  culprit: ConfigMap storefront/web
  certainty: confirmed
  plan: helm-adopt
  steps: [patch ConfigMap storefront/web]
objects:
- apiVersion: helm.toolkit.fluxcd.io/v2
  kind: HelmRelease
  metadata: {creationTimestamp: '2026-06-01T11:59:10Z', generation: 1, name: web, namespace: storefront}
  spec: {}
  status:
    conditions:
    - {lastTransitionTime: '2026-06-01T11:19:10Z', message: 'Helm install failed for release storefront/web with chart web@1.0.0:
        Unable to continue with install: ConfigMap "web" in namespace "storefront" exists and cannot be imported into the
        current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must
        be set to "Helm"; annotation validation error: missing key "meta.helm.sh/release-name": must be set to "web"; annotation
        validation error: missing key "meta.helm.sh/release-namespace": must be set to "storefront"

        ', reason: InstallFailed, status: 'False', type: Ready}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: web, namespace: storefront, creationTimestamp: '2026-06-01T11:59:07Z'}
variants:
  chart-version-missing:
    about: It fails on its chart.
    ask: why-stuck release storefront/web
    remove: [ConfigMap storefront/web]
    change:
      HelmRelease storefront/web:
        status:
          conditions:
          - {lastTransitionTime: '2026-06-01T11:19:10Z', message: no chart version found for web-9.9.9, reason: ArtifactFailed,
            status: 'False', type: Ready}
    expect:
      verdict: stuck
      cause: peer-failing
      culprit: HelmRelease storefront/web
      certainty: likely
      also: [helm-flux-failing]
