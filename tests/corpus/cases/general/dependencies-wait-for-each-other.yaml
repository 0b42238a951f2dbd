about: Two objects depend on each other.
ask: why-stuck kustomization flux-system/apps
expect:
  verdict: stuck
  cause: dependency-cycle
  culprit: Kustomization flux-system/apps
  says: ['`dependsOn`']
objects:
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: apps, namespace: flux-system}
  spec:
    path: ./apps
    sourceRef: {kind: GitRepository, name: fleet}
    dependsOn: [{name: infra}]
  status:
    conditions:
    - type: Ready
      status: 'False'
      reason: DependencyNotReady
      message: dependency 'flux-system/infra' is not ready
      lastTransitionTime: '2026-06-01T10:00:00Z'
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: infra, namespace: flux-system}
  spec:
    path: ./infra
    sourceRef: {kind: GitRepository, name: fleet}
    dependsOn: [{name: apps}]
  status:
    conditions:
    - type: Ready
      status: 'False'
      reason: DependencyNotReady
      message: dependency 'flux-system/apps' is not ready
      lastTransitionTime: '2026-06-01T10:00:00Z'
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: fleet, namespace: flux-system}
  spec: {url: 'https://git.example.com/ops/fleet', ref: {branch: master}}
  status:
    conditions:
    - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T10:00:00Z'}
variants:
  path-missing:
    about: The dependency names a folder that is gone.
    change:
      Kustomization flux-system/infra:
        spec: {dependsOn: null}
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: ArtifactFailed
            message: 'kustomization path not found: stat /tmp/kustomization-1234/infra: no such file or directory'
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: setting-at-fault
      culprit: Kustomization flux-system/infra
      says: ['`spec.path`']
  branch-renamed:
    about: The source has no such branch.
    change:
      Kustomization flux-system/infra:
        spec: {dependsOn: null}
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: ArtifactFailed
            message: Source artifact not found, retrying in 30s
            lastTransitionTime: '2026-06-01T10:00:00Z'
      GitRepository flux-system/fleet:
        status:
          conditions:
          - type: Ready
            status: 'False'
            reason: GitOperationFailed
            message: 'failed to checkout and determine revision: unable to clone ''https://git.example.com/ops/fleet'': couldn''t find
              remote ref "refs/heads/master"'
            lastTransitionTime: '2026-06-01T10:00:00Z'
    expect:
      verdict: stuck
      cause: peer-failing
      culprit: GitRepository flux-system/fleet
      says: ['`spec.ref.branch`']
  suspended:
    about: What is suspended is said to be so.
    change:
      Kustomization flux-system/apps:
        spec: {suspend: true}
        status:
          conditions:
          - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T10:00:00Z'}
    expect:
      verdict: unknown
      cause: reconciliation-paused
      culprit: Kustomization flux-system/apps
      says: ['`spec.suspend`']
