about: Someone wants a commit deployed before the interval.
ask: flux reconcile kustomization flux-system/apps
objects:
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata: {name: apps, namespace: flux-system}
  spec:
    interval: 10m
    path: ./apps/prod
    prune: true
    sourceRef: {kind: GitRepository, name: fleet}
  status:
    lastAppliedRevision: main@sha1:77aa
    inventory: {entries: [{id: shop_web_apps_Deployment, v: v1}]}
    conditions:
    - type: Ready
      status: 'True'
      reason: ReconciliationSucceeded
      message: 'Applied revision: main@sha1:77aa'
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: source.toolkit.fluxcd.io/v1
  kind: GitRepository
  metadata: {name: fleet, namespace: flux-system}
  spec: {interval: 1m, url: 'https://git.example.com/fleet', ref: {branch: main}}
  status:
    artifact: {revision: 'main@sha1:9f2c'}
    conditions:
    - {type: Ready, status: 'True', reason: Succeeded, lastTransitionTime: '2026-06-01T11:00:00Z'}
expect:
  verdict: healthy
  plan: flux-reconcile
  steps: [patch Kustomization flux-system/apps]
  says: [deletes what has left it, what it deploys in `shop`]
variants:
  with-source:
    about: The source is fetched first.
    ask: flux reconcile kustomization flux-system/apps --with-source
    expect:
      verdict: healthy
      plan: flux-reconcile
      steps: [patch GitRepository flux-system/fleet, wait GitRepository flux-system/fleet, patch Kustomization flux-system/apps]
  suspend:
    about: Someone wants to change things by hand.
    ask: flux suspend kustomization flux-system/apps
    expect: {verdict: healthy, plan: flux-suspend, steps: [patch Kustomization flux-system/apps]}
  resume:
    about: The work by hand is over.
    change: {Kustomization flux-system/apps: {spec: {suspend: true}}}
    ask: flux resume kustomization flux-system/apps
    expect:
      verdict: unknown
      plan: flux-resume
      steps: [patch Kustomization flux-system/apps]
      says: [may undo changes made by hand]
